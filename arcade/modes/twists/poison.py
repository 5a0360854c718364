"""Poison: marked look-alikes of food reverse your steering for a while."""

from collections.abc import Iterator

from ...engine.picture import FOOD_SPRITE, Depth, Piece
from ...engine.snake_body import Snake
from ...grid import Direction, Point
from ...i18n import N_
from .twist import Twist

DIZZY_MOVES = 20
MOST = 8
CELLS_PER_POISON = 30
NEAR_FOOD = 3  # cells along each axis


class Poison(Twist):
    name = "poison"
    title = N_("Poison")
    rule = N_("Food with a skull reverses your steering for a while.")
    icon = "skull"
    weight = 2

    def start(self) -> None:
        self.cells: list[Point] = []  # oldest first
        self.dizzy_until: dict[Snake, int] = {}

    def served(self, food: Point) -> None:
        game = self.game
        near = self.near_heads()
        offsets = range(-NEAR_FOOD, NEAR_FOOD + 1)
        for cell in self.chance.shuffled([Point(food.x + dx, food.y + dy) for dx in offsets for dy in offsets]):
            vacant = cell in game.board.grid and game.is_vacant(cell)
            if vacant and cell not in near and self.can_wall(cell, self.cells):
                self.cells.append(cell)
                del self.cells[: -min(MOST, 1 + len(game.area.cells) // CELLS_PER_POISON)]
                return

    def suits_food(self, cell: Point) -> bool:
        return not any(near in self.cells for near in self.game.board.grid.neighbours(cell))

    def entered(self, snake: Snake, cell: Point) -> None:
        if cell in self.cells:
            self.cells.remove(cell)
            self.dizzy_until[snake] = self.game.moves + DIZZY_MOVES
            self.announce(cell, "dizzy")

    def pressed(self, snake: Snake, way: Direction) -> Direction:
        return way.opposite if self._dizziness(snake) > 0 else way

    def claimed(self) -> list[Point]:
        return self.cells

    def shunned(self) -> list[Point]:
        return self.cells

    def pieces(self) -> Iterator[Piece]:
        for cell in self.cells:
            yield from (Piece(FOOD_SPRITE, cell), Piece("skull", cell))
        for snake in self.game.living:
            if (left := self._dizziness(snake)) > 0:
                yield Piece("dizzy", snake.head, snake.came_from, layer=Depth.TOP, time_left=left)

    def _dizziness(self, snake: Snake) -> float:
        return (self.dizzy_until.get(snake, 0) - self.game.moves) / DIZZY_MOVES
