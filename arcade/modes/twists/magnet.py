"""Magnet: foods creep toward you."""

from collections.abc import Iterator
from itertools import takewhile

from ...engine.board import moves_between
from ...engine.picture import Depth, Piece
from ...engine.snake_body import Snake
from ...grid import Direction, Point, flood
from ...i18n import N_
from .twist import Twist

PULL = 9  # steps
MOVES_PER_CREEP = 2


class Magnet(Twist):
    """A food's note is the way it was last pulled."""

    name = "magnet"
    title = N_("Magnet")
    rule = N_("Foods that are near creep toward you.")
    icon = "magnet"
    weight = 0

    def after_move(self) -> None:
        game = self.game
        if game.moves % MOVES_PER_CREEP:
            return
        fields = {snake: self._field(snake) for snake in game.living}
        for food in list(game.foods):
            was_pulled = self.notes.pop(food, None)
            pulling = [snake for snake, field in fields.items() if food in field]
            if snake := min(pulling, key=lambda snake: fields[snake][food], default=None):
                cell = self._pull(food, snake, fields[snake])
                if cell and not was_pulled:
                    self.announce(cell, "hum")

    def _field(self, snake: Snake) -> dict[Point, int]:
        """The steps from a head to each cell within its pull, round walls and bodies."""
        ways_from = self.game.open_ways()
        occupied = self.game.occupied
        cells = flood(snake.head, lambda cell: (near for near in ways_from(cell).values() if near not in occupied))
        return dict(takewhile(lambda reached: reached[1] <= PULL, cells))

    def _pull(self, food: Point, snake: Snake, field: dict[Point, int]) -> Point | None:
        """One step nearer, and into the snake's lane if there is a choice."""
        ahead = snake.head.moved(snake.heading)
        steps: dict[Direction, Point] = {
            way: cell
            for way, cell in self.game.board.ways(food).items()
            if field.get(cell, PULL) < field[food] and self.can_move_food(food, cell)
        }
        if not steps:
            return None
        along = snake.heading, snake.heading.opposite
        way = min(steps, key=lambda way: (moves_between(steps[way], ahead), way in along))
        self.notes[food] = way
        self.game.move_food(food, steps[way])
        return steps[way]

    def pieces(self) -> Iterator[Piece]:
        for food, way in self.notes.items():
            yield Piece("pull", food, self.game.food_origins.get(food), way, Depth.GROUND)
        for snake in self.game.living:
            yield Piece("magnet", snake.head, snake.came_from, snake.heading, Depth.OVER)
