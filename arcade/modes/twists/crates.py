"""Crates: push a crate onto its mark, and its food comes out."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ...engine.picture import FOOD_SPRITE, Depth, Light, Picture, Piece
from ...engine.snake_body import Snake
from ...engine.terrain import board_ways, without
from ...grid import DIRECTIONS, Direction, Point
from ...i18n import N_
from ...tilemap.chips import Role
from .twist import TRIES, Twist

KINDS = 3  # of crate, each with its own colour
FIRST_PUSHES = range(2, 5)  # from a new crate to its mark
MOST_PUSHES = 7  # a crate that needs more breaks
FARTHEST_MARK = 10  # steps from a head, so that it is in view on a large map
MARKS_TRIED = 3
CRATE_MOVES = 200  # moves, after which a plain food takes a crate's place
GLOW = 1.5  # cells, in the dark

Pushes = dict[Point, tuple[Direction, int]]  # for each cell that a crate can come from: the next push, and how many


@dataclass
class Crate:
    cell: Point
    mark: Point
    kind: int
    pushes: Pushes
    expires: int
    origin: Point | None = None


class Crates(Twist):
    """A crate never kills. One that is crushed, or can no longer get to its mark, breaks and is replaced."""

    name = "crates"
    title = N_("Crates")
    rule = N_("Push each crate onto its mark to get the food out.")
    icon = "crate-0"
    weight = 3
    conflicts = {"wormholes": N_("A crate holds one food, and a wormhole needs two.")}  # noqa: RUF012

    def start(self) -> None:
        self.crates: list[Crate] = []
        self.pushed: list[Crate] = []
        self.shut = self._shut_cells()
        for _ in range(min(KINDS, self.game.rules.foods)):
            self._add_crate()

    def foods_wanted(self, count: int) -> int:
        return count - len(self.crates)

    def ate(self, snake: Snake, food: Point) -> None:
        if len(self.crates) < KINDS and len(self.crates) + len(self.game.foods) <= self.game.rules.foods:
            self._add_crate()

    def entered(self, snake: Snake, cell: Point) -> None:
        for crate in [crate for crate in self.crates if crate.cell == cell]:
            ahead = self.game.board.grid.step(cell, snake.heading)
            if ahead is None or ahead not in crate.pushes or not self._is_clear(ahead):
                self._break(crate)
                self._add_crate()
            elif ahead == crate.mark:
                self.crates.remove(crate)
                self.game.add_food(ahead)
                self.announce(ahead, "unlock")
            else:
                crate.origin = cell
                crate.cell = ahead
                self.pushed.append(crate)
                self.announce(cell, "scrape")

    def after_move(self) -> None:
        before = self.shut
        self.shut = self._shut_cells()
        for crate in list(self.crates):
            crate.origin = crate.origin if crate in self.pushed else None
            if before != self.shut:
                crate.pushes = self._pushes_to(crate.mark) if self.game.in_reach(crate.mark) else {}
            if crate.cell not in crate.pushes or self.game.moves >= crate.expires:
                self._break(crate)
        self.pushed = []

    def _break(self, crate: Crate) -> None:
        self.crates.remove(crate)
        self.announce(crate.cell, "crack")

    def _add_crate(self) -> None:
        """Where none fits, the game serves a plain food."""
        game = self.game
        near = self.near_heads(1)

        def is_free(cell: Point) -> bool:
            in_the_open = len(without(board_ways(game.board)(cell), self.shut)) == len(DIRECTIONS)
            return in_the_open and cell not in near and game.is_vacant(cell) and game.in_reach(cell)

        candidates = self.chance.shuffled(sorted(self.near_heads(FARTHEST_MARK)))
        for mark in islice(filter(is_free, islice(candidates, TRIES)), MARKS_TRIED):
            pushes = self._pushes_to(mark)
            cells = self.chance.shuffled([cell for cell, (_, count) in pushes.items() if count in FIRST_PUSHES])
            if cell := next(filter(is_free, cells), None):
                kind = min(set(range(KINDS)) - {crate.kind for crate in self.crates})
                self.crates.append(Crate(cell, mark, kind, pushes, game.moves + CRATE_MOVES))
                return

    def _pushes_to(self, mark: Point) -> Pushes:
        """A search back from the mark. Each push needs floor behind the crate for the head."""
        step = self.game.board.grid.step
        pushes: Pushes = {mark: (DIRECTIONS[0], 0)}
        queue = deque([mark] if self._is_floor(mark) else [])
        while queue:
            cell = queue.popleft()
            last_way, count = pushes[cell]
            for way in (last_way, last_way.clockwise, last_way.anticlockwise, last_way.opposite):
                before = step(cell, way.opposite)
                if not before or before in pushes or count == MOST_PUSHES:
                    continue
                if self._is_floor(before) and self._can_push_from(step(before, way.opposite)):
                    pushes[before] = way, count + 1
                    queue.append(before)
        return pushes

    def _shut_cells(self) -> set[Point]:
        return self.game.terrain.walls() | self.game.slippery()

    def _is_floor(self, cell: Point | None) -> bool:
        game = self.game
        return bool(cell and cell in game.area.room and cell not in self.shut and game.board.role(cell) != Role.PORTAL)

    def _can_push_from(self, cell: Point | None) -> bool:
        """A head needs a way in and a way out, besides the crate."""
        return bool(cell and self._is_floor(cell) and len(without(board_ways(self.game.board)(cell), self.shut)) > 2)

    def _is_clear(self, cell: Point) -> bool:
        game = self.game
        return cell not in game.occupied and cell not in game.foods and all(c.cell != cell for c in self.crates)

    def _next_cell(self, crate: Crate) -> Point:
        """Where a head should go: behind the crate, and from there into it."""
        game = self.game
        way, _ = crate.pushes[crate.cell]
        behind = game.board.grid.step(crate.cell, way.opposite) or crate.cell
        return crate.cell if any(snake.head == behind for snake in game.living) else behind

    def goals(self) -> list[Point]:
        return [self._next_cell(crate) for crate in self.crates]

    def shunned(self) -> set[Point]:
        """A body left in a crate's way would crush it."""
        waiting = [crate for crate in self.crates if self._next_cell(crate) != crate.cell]
        return {cell for crate in waiting for cell in islice(self._track(crate), 2)}.difference(self.goals())

    def _track(self, crate: Crate) -> Iterator[Point]:
        """The cells from a crate to its mark, with both."""
        cell: Point | None = crate.cell
        while cell:
            yield cell
            cell = None if cell == crate.mark else self.game.board.grid.step(cell, crate.pushes[cell][0])

    def claimed(self) -> list[Point]:
        return [cell for crate in self.crates for cell in (crate.cell, crate.mark)]

    def pieces(self) -> Iterator[Piece]:
        for crate in self.crates:
            for cell in list(self._track(crate))[1:-1]:
                yield Piece(f"push-{crate.kind}", cell, facing=crate.pushes[cell][0], layer=Depth.GROUND)
            yield Piece(f"mark-{crate.kind}", crate.mark, layer=Depth.GROUND)
            yield Piece(FOOD_SPRITE, crate.cell, crate.origin)
            yield Piece(f"crate-{crate.kind}", crate.cell, crate.origin, layer=Depth.OVER)

    def decorate(self, picture: Picture) -> Picture:
        """In the dark, crates and marks glow as foods do."""
        glows = [Light(cell, GLOW) for cell in self.claimed()]
        return picture._replace(lights=[*picture.lights, *glows]) if picture.lights else picture
