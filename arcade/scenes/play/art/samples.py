"""A skin or a food by itself, for a menu. Rects are in pixels."""

from pygame import Rect, Surface

from ....engine.picture import SnakeSprite
from ....grid import Direction, Grid, Point
from ....ui.theme import Theme
from .camera import Camera
from .foods import food_picture
from .skins import chosen_skin
from .snake import SnakeShape, draw_face, draw_snake

_GRID = Grid(5, 2, False)
_BODY = [Point(4, 0), Point(3, 0), Point(3, 1), Point(2, 1), Point(1, 1), Point(1, 0), Point(0, 0)]
_WAYS = [Direction[name] for name in ("RIGHT", "UP", "RIGHT", "RIGHT", "DOWN", "RIGHT", "RIGHT")]
_MARGIN = 0.2  # cells, for the outline


def draw_skin(surface: Surface, rect: Rect, name: str, theme: Theme) -> None:
    cell = max(1, int(min(rect.width / (_GRID.width + _MARGIN), rect.height / (_GRID.height + _MARGIN))))
    board = Rect(0, 0, _GRID.width * cell, _GRID.height * cell)
    camera, skin = Camera(cell, board.move_to(center=rect.center)), chosen_skin(name, theme)
    shape = SnakeShape(SnakeSprite(_BODY, _WAYS, None, False, False), _GRID, 1)
    draw_snake(surface, camera, shape, skin.color, skin.pattern, outline=skin.outline)
    draw_face(surface, camera.at(_BODY[0]), cell, shape.facing, shape.facing)


def draw_food_sample(surface: Surface, rect: Rect, name: str, theme: Theme) -> None:
    picture = food_picture(name, theme.name, max(1, min(rect.size)))
    surface.blit(picture, picture.get_rect(center=rect.center))
