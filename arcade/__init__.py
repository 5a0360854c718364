"""Grid Arcade: any tile map becomes a game."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .errors import MapError
    from .formats.load import load_map, load_maps
    from .formats.save import save_map
    from .render.mapview import MapView
    from .tilemap.model import TileMap

__all__ = ["MapError", "MapView", "TileMap", "load_map", "load_maps", "save_map"]

_HOMES = {
    "MapError": ".errors",
    "MapView": ".render.mapview",
    "TileMap": ".tilemap.model",
    "load_map": ".formats.load",
    "load_maps": ".formats.load",
    "save_map": ".formats.save",
}


def __getattr__(name: str) -> Any:
    # Imported on first use, so that reading a map does not start pygame.
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name], __name__), name)
