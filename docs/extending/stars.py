"""Stars: each food leaves a star to collect."""

from ...engine.picture import Piece
from ...engine.snake_body import Snake
from ...grid import Point
from .twist import Twist


class Stars(Twist):
    name = "stars"
    title = "Stars"
    rule = "Each food leaves a star, which is worth 25."

    def start(self) -> None:
        self.cells: list[Point] = []

    def ate(self, snake: Snake, food: Point) -> None:
        if cell := self.fair_cell():
            self.cells.append(cell)

    def entered(self, snake: Snake, cell: Point) -> None:
        if cell in self.cells:
            self.cells.remove(cell)
            self.announce(cell, "bonus", points=25)

    def claimed(self) -> list[Point]:
        return self.cells

    def goals(self) -> list[Point]:
        return self.cells

    def pieces(self) -> list[Piece]:
        return [Piece("star", cell) for cell in self.cells]
