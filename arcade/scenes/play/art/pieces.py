"""What twists put on a board: sprites that glide, warn and count down, and each twist's icon."""

import math
from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from pygame import Surface, Vector2

from ....engine.board import moves_between
from ....engine.picture import FOOD_SPRITE, Depth, Piece
from ....grid import Point
from ....modes.twists.registry import TWISTS
from ....modes.twists.twist import Twist
from ....render.picture_cache import picture_cache
from ....ui.shapes import disc
from . import sprites
from .camera import Camera
from .items import draw_food
from .snake import INK
from .vector import Drawing, fitted, rendered

LONGEST_GLIDE = 2  # steps: whatever went further has jumped
WARNING_OPACITY = 130
WARNING_PULSE = 50
CLOCK_DOTS = 12


@cache
def drawings() -> dict[str, Drawing]:
    """The `SPRITES` of every file in sprites/."""
    modules = [import_module(f"{sprites.__name__}.{module.name}") for module in iter_modules(sprites.__path__)]
    return {name: drawing for module in modules for name, drawing in module.SPRITES.items()}


def gliding(cell: Point, origin: Point | None, progress: float) -> Vector2:
    """Where something is shown on its way from `origin` to `cell`."""
    if origin and moves_between(cell, origin) <= LONGEST_GLIDE:
        return Vector2(origin).lerp(cell, progress)
    return Vector2(cell)


def warning_opacity(pulse: float) -> int:
    return round(WARNING_OPACITY + WARNING_PULSE * pulse)


def draw_warning(surface: Surface, camera: Camera, cell: Point) -> None:
    """What is faint cannot stand out on every ground, so its cell gets a mark that does."""
    picture = rendered(drawings()["warning"], camera.cell)
    surface.blit(picture, picture.get_rect(center=camera.at(cell)))


def draw_sprite(
    surface: Surface, camera: Camera, piece: Piece, progress: float, style: str, pulse: float, food: str
) -> None:
    """`pulse` swings between -1 and 1."""
    place = gliding(piece.cell, piece.origin, progress)
    center = camera.at(place)
    if piece.sprite == FOOD_SPRITE:
        draw_food(surface, camera, place, style, food=food)
    else:
        picture = rendered(drawings()[piece.sprite], camera.cell, piece.facing)
        picture.set_alpha(warning_opacity(pulse) if piece.warning else 255)
        surface.blit(picture, picture.get_rect(center=center))
    if piece.warning and piece.layer is not Depth.TOP:  # what is on top is worn by a snake, and marks no cell
        draw_warning(surface, camera, piece.cell)
    for dot in range(math.ceil(CLOCK_DOTS * piece.time_left)):
        away = Vector2(0, -0.8).rotate(-360 / CLOCK_DOTS * dot)
        disc(surface, INK, center + away * camera.cell, camera.cell * 0.14 + 2)
        disc(surface, "#ffffff", center + away * camera.cell, camera.cell * 0.14)


@picture_cache(maxsize=64)
def sprite_icon(sprite: str, pixels: int) -> Surface:
    """It fills a square of this size as far as its shape allows."""
    return fitted(drawings()[sprite], pixels)


def twist_icon(name: str, pixels: int) -> Surface:
    return sprite_icon(TWISTS.get(name, Twist).icon, pixels)
