"""Grid Arcade: any tile map becomes a game."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .errors import MapError
    from .formats.load import load_map, load_maps
    from .formats.save import save_map
    from .render.mapview import MapView
    from .tilemap.chips import Role
    from .tilemap.collision.collider import Collider
    from .tilemap.finding import find_cells
    from .tilemap.model import TileMap
    from .tilemap.objects import MapObject

__version__ = "0.3.0"

__all__ = [
    "Collider",
    "MapError",
    "MapObject",
    "MapView",
    "Role",
    "TileMap",
    "find_cells",
    "load_map",
    "load_maps",
    "save_map",
]

_HOMES = {
    "Collider": ".tilemap.collision.collider",
    "MapError": ".errors",
    "MapObject": ".tilemap.objects",
    "MapView": ".render.mapview",
    "Role": ".tilemap.chips",
    "TileMap": ".tilemap.model",
    "find_cells": ".tilemap.finding",
    "load_map": ".formats.load",
    "load_maps": ".formats.load",
    "save_map": ".formats.save",
}


def __dir__() -> list[str]:
    return __all__


def __getattr__(name: str) -> Any:
    # Imported on first use, so that reading a map does not start pygame.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)
