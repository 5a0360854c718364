"""Sentries: guards walk fixed beats."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from ...engine.picture import Depth, Piece
from ...engine.snake_body import Snake
from ...grid import Direction, Point
from ...i18n import N_
from .twist import Twist

CELLS_PER_GUARD = 80
MOST_GUARDS = 8
SHORTEST_BEAT, LONGEST_BEAT = 3, 7
MOVES_PER_STEP = 2


@dataclass
class Guard:
    beat: list[Point]
    cell: Point
    facing: Direction
    came_from: Point
    going_to: Point  # on the next move


class Sentries(Twist):
    name = "sentries"
    title = N_("Sentries")
    rule = N_("Guards walk their beats. Keep your head away from them.")
    icon = "sentry"
    weight = 2
    death = N_("A sentry caught you")

    def start(self) -> None:
        self.guards: list[Guard] = []
        self.beats: set[Point] = set()
        for _ in range(min(MOST_GUARDS, 1 + len(self.game.area.cells) // CELLS_PER_GUARD)):
            self._post_guard(self.chance.choice((Direction.RIGHT, Direction.DOWN)))

    def _post_guard(self, way: Direction) -> None:
        game = self.game
        near = self.near_heads()

        def is_open(cell: Point) -> bool:
            """A guard in a corridor could not be passed."""
            return cell not in near and game.is_vacant(cell) and len(game.open_ways()(cell)) > 2

        def beat_from(post: Point) -> list[Point]:
            return list(takewhile(is_open, game.area.lane(post, way, LONGEST_BEAT)))

        if post := self.fair_cell(lambda cell: len(beat_from(cell)) >= SHORTEST_BEAT):
            beat = beat_from(post)
            self.guards.append(Guard(beat, beat[0], way, beat[0], beat[0]))
            self.beats.update(beat)

    def strikes(self, snake: Snake, way: Direction, target: Point) -> bool:
        return any(
            target == guard.going_to or (target, snake.head) == (guard.cell, guard.going_to) for guard in self.guards
        )

    def after_move(self) -> None:
        game = self.game
        for guard in self.guards:
            guard.came_from = guard.cell
            guard.cell = guard.going_to
            if game.moves % MOVES_PER_STEP:
                continue
            ahead = game.board.grid.step(guard.cell, guard.facing)
            if ahead and ahead in guard.beat and ahead not in game.occupied and not game.is_wall(ahead):
                guard.going_to = ahead
            else:
                guard.facing = guard.facing.opposite
                if ahead in game.occupied:
                    self.announce(guard.cell, "whistle")

    def claimed(self) -> set[Point]:
        return self.beats

    def shunned(self) -> list[Point]:
        return [cell for guard in self.guards for cell in (guard.cell, guard.cell.moved(guard.facing))]

    def pieces(self) -> Iterator[Piece]:
        yield from (Piece("beat", cell, layer=Depth.GROUND) for cell in self.beats)
        yield from (Piece("sentry", guard.cell, guard.came_from, guard.facing, Depth.TOP) for guard in self.guards)
