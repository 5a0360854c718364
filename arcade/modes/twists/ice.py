"""Ice: patches on which a snake cannot turn."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ...engine.picture import Depth, Piece
from ...engine.snake_body import Snake
from ...grid import Direction, Point
from ...i18n import N_
from .twist import SAFE_STEPS, TRIES, Twist

CELLS_PER_PATCH = 45
MOST_PATCHES = 14
SIZES = ((SAFE_STEPS, SAFE_STEPS), (SAFE_STEPS, 2), (2, SAFE_STEPS), (2, 2))  # so that a slide's end is always near
SMALLEST = 1, 1
MEALS_PER_THAW = 2


class IcePatch(NamedTuple):
    cells: frozenset[Point]
    with_rim: frozenset[Point]


class Ice(Twist):
    """Each patch has a rim of open floor, so no slide ends in a wall and there is always a way round."""

    name = "ice"
    title = N_("Ice")
    rule = N_("You cannot turn on ice. Line up before you slide.")
    icon = "ice-glint"

    def start(self) -> None:
        self.patches: list[IcePatch] = []  # oldest first
        self.cells: set[Point] = set()
        self.meals = 0
        self.wanted = min(MOST_PATCHES, 1 + len(self.game.area.cells) // CELLS_PER_PATCH)
        for _ in range(self.wanted):
            self._freeze()

    def _freeze(self) -> None:
        game = self.game
        near = self.near_heads()
        shut = game.terrain.walls() | self.cells

        def fits(patch: IcePatch) -> bool:
            is_open = patch.with_rim <= game.area.room.keys() and shut.isdisjoint(patch.with_rim)
            return is_open and near.isdisjoint(patch.cells) and all(map(game.is_vacant, patch.cells))

        for size in (self.chance.choice(SIZES), SMALLEST):
            cells = islice(self.chance.shuffled(game.area.cells), TRIES)
            if patch := next(filter(fits, (_patch(cell, *size) for cell in cells)), None):
                self._keep([*self.patches, patch])
                return

    def _keep(self, patches: list[IcePatch]) -> None:
        self.patches = patches
        self.cells = {cell for patch in patches for cell in patch.cells}

    def steer(self, snake: Snake, way: Direction) -> Direction:
        return snake.heading if snake.head in self.cells and not snake.stopped else way

    def ate(self, snake: Snake, food: Point) -> None:
        self.meals += 1

    def entered(self, snake: Snake, cell: Point) -> None:
        if cell in self.cells and snake.came_from not in self.cells:
            self.announce(cell, "skid")

    def after_move(self) -> None:
        """A patch melts when a wall comes beside it, and every few meals the oldest moves."""
        walls = self.game.terrain.walls()
        if walls:
            self._keep([patch for patch in self.patches if walls.isdisjoint(patch.with_rim)])
        if self.meals >= MEALS_PER_THAW:
            self.meals = 0
            self._freeze()
            self._keep(self.patches[-self.wanted :])

    def slippery(self) -> set[Point]:
        return self.cells

    def claimed(self) -> set[Point]:
        return self.cells

    def shunned(self) -> Iterator[Point]:
        """The start of each slide that would end in a body, or that a rival could cut off."""
        game = self.game
        for snake in (snake for snake in game.living if snake.head not in self.cells):
            rivals = [rival for rival in game.living if rival is not snake]
            for way, first in game.open_ways()(snake.head).items():
                slide = [first]
                while slide[-1] in self.cells:
                    slide.append(slide[-1].moved(way))
                if len(slide) > 1:
                    contested = self.near_heads(len(slide), rivals) if rivals else set()
                    if any(cell in game.occupied or cell in contested for cell in slide):
                        yield first

    def pieces(self) -> Iterator[Piece]:
        for cell in sorted(self.cells):
            yield Piece("ice" if (cell.x + cell.y) % 2 else "ice-glint", cell, layer=Depth.GROUND)


def _patch(corner: Point, width: int, height: int) -> IcePatch:
    def block(rim: int) -> frozenset[Point]:
        across, down = range(-rim, width + rim), range(-rim, height + rim)
        return frozenset(Point(corner.x + dx, corner.y + dy) for dx in across for dy in down)

    return IcePatch(block(0), block(1))
