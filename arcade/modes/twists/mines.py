"""Mines: passing near one lights its fuse."""

from collections.abc import Iterator

from ...engine.board import moves_between
from ...engine.picture import Depth, Piece
from ...engine.snake_body import Snake
from ...grid import Direction, Point
from ...i18n import N_
from .twist import WARNING_MOVES, Twist

CELLS_PER_MINE = 45
MOST = 12
BLAST = 2  # steps from the mine
NEAR_FOOD = 3  # steps
ARMING_MOVES = 2
MOVES_TO_FLEE = 4
POINTS = 5


class Mines(Twist):
    name = "mines"
    title = N_("Mines")
    rule = N_("Passing a mine lights its fuse. Get clear of the blast.")
    icon = "mine-lit"
    weight = 3
    death = N_("A mine blew you up")

    def start(self) -> None:
        self.fuses: dict[Point, int] = {}  # moves until each lit mine goes off
        self.flames: list[Point] = []  # of the last move; they do no more harm
        self.arming: dict[Point, int] = {}  # harmless mines, with the first move on which each may arm
        self.most = min(MOST, 1 + len(self.game.area.cells) // CELLS_PER_MINE)
        for _ in range(self.most // 2):
            if cell := self.fair_cell(self._has_room):
                self._lay(cell)

    def suits_food(self, cell: Point) -> bool:
        return self.walls.union(self.arming).isdisjoint(self.game.board.grid.neighbours(cell))

    def served(self, food: Point) -> None:
        """Each food brings a mine to guard it."""
        game = self.game
        near = self.near_heads()
        if len(self.walls) + len(self.arming) < self.most:
            for cell in self.chance.shuffled(self._around(food, NEAR_FOOD)):
                if moves_between(cell, food) > 1 and cell not in near and game.is_vacant(cell) and self._has_room(cell):
                    self._lay(cell)
                    return

    def _has_room(self, cell: Point) -> bool:
        return self.can_wall(cell, self.arming)

    def _lay(self, cell: Point) -> None:
        self.arming[cell] = self.game.moves + ARMING_MOVES

    def strikes(self, snake: Snake, way: Direction, target: Point) -> bool:
        return any(left == 1 and moves_between(mine, target) <= BLAST for mine, left in self.fuses.items())

    def after_move(self) -> None:
        self.build_due_walls(self.arming)
        spent = [mine for mine, left in self.fuses.items() if left == 1]
        self.fuses = {mine: left - 1 for mine, left in self.fuses.items() if left > 1}
        self.flames = [cell for mine in spent for cell in self._around(mine, BLAST)]
        for mine in spent:
            self.walls.remove(mine)
            self.announce(mine, "boom", POINTS if self.game.living else 0)
        heads = [snake.head for snake in self.game.living]
        for mine in sorted(self.walls.difference(self.fuses)):
            if mine in self.flames or any(max(abs(x - mine.x), abs(y - mine.y)) <= 1 for x, y in heads):
                self.fuses[mine] = WARNING_MOVES
                self.announce(mine, "fuse")

    def claimed(self) -> dict[Point, int]:
        return self.arming

    def shunned(self) -> list[Point]:
        """A blast that is soon due; for a head inside it, all but the steps that lead outward."""
        heads = [snake.head for snake in self.game.living]
        return [
            cell
            for mine, left in self.fuses.items()
            if left <= MOVES_TO_FLEE
            for cell in self._around(mine, min([BLAST, *(moves_between(head, mine) for head in heads)]))
        ]

    def pieces(self) -> Iterator[Piece]:
        for mine, left in self.fuses.items():
            yield from (Piece("blast", cell, layer=Depth.GROUND, warning=True) for cell in self._around(mine, BLAST))
            yield Piece("mine-lit", mine, time_left=left / WARNING_MOVES)
        yield from (Piece("mine", mine) for mine in sorted(self.walls.difference(self.fuses)))
        yield from (Piece("mine", cell, warning=True) for cell in self.arming)
        yield from (Piece("flame", cell, layer=Depth.TOP) for cell in self.flames)

    def _around(self, middle: Point, steps: int) -> list[Point]:
        board = self.game.board
        offsets = range(-steps, steps + 1)
        cells = (Point(middle.x + dx, middle.y + dy) for dx in offsets for dy in offsets if abs(dx) + abs(dy) <= steps)
        return [cell for cell in cells if cell in board.grid and board.is_safe(cell)]
