"""The skin and the food that the player has chosen, and a sample of each for a menu."""

from typing import NamedTuple

from pygame import Rect, Surface

from ....engine.picture import SnakeSprite
from ....grid import Direction, Grid, Point
from ....storage.store import Store
from ....ui.theme import Theme
from .camera import Camera
from .foods import DEFAULT_FOOD, FOODS, food_picture
from .skins import DEFAULT_SKIN, SKINS, chosen_skin
from .snake import SnakeShape, draw_face, draw_snake

_GRID = Grid(5, 2, False)
_BODY = [Point(4, 0), Point(3, 0), Point(3, 1), Point(2, 1), Point(1, 1), Point(1, 0), Point(0, 0)]
_HEADINGS = [Direction[name] for name in ("RIGHT", "UP", "RIGHT", "RIGHT", "DOWN", "RIGHT", "RIGHT")]
_MARGIN = 0.2  # cells, for the outline


class Outfit(NamedTuple):
    skin: str = DEFAULT_SKIN
    food: str = DEFAULT_FOOD

    @classmethod
    def recalled(cls, store: Store) -> "Outfit":
        skin, food = str(store.recall("skin")), str(store.recall("food"))
        return cls(skin if skin in SKINS else DEFAULT_SKIN, food if food in FOODS else DEFAULT_FOOD)


PLAIN = Outfit()


def draw_skin(surface: Surface, rect: Rect, name: str, theme: Theme) -> None:
    """The rect is in pixels."""
    cell = max(1, int(min(rect.width / (_GRID.width + _MARGIN), rect.height / (_GRID.height + _MARGIN))))
    board = Rect(0, 0, _GRID.width * cell, _GRID.height * cell)
    camera = Camera(cell, board.move_to(center=rect.center))
    skin = chosen_skin(name, theme)
    shape = SnakeShape(SnakeSprite(_BODY, _HEADINGS, None, False, False), _GRID, 1)
    draw_snake(surface, camera, shape, skin.color, skin.pattern, outline=skin.outline)
    draw_face(surface, camera.at(_BODY[0]), cell, shape.facing, shape.facing)


def draw_food_sample(surface: Surface, rect: Rect, name: str, theme: Theme) -> None:
    """The rect is in pixels."""
    picture = food_picture(name, theme.name, max(1, min(rect.size)))
    surface.blit(picture, picture.get_rect(center=rect.center))
