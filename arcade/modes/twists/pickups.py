"""Pickups: slow time, trim the tail, or pass through a body once."""

from collections.abc import Iterator
from enum import StrEnum, auto

from ...engine.game import Ending
from ...engine.hooks import Reprieve
from ...engine.picture import Depth, Piece
from ...engine.snake_body import Snake
from ...grid import Point
from ...i18n import N_
from .twist import Twist

MEALS_PER_PICKUP = 2
LIFE_MOVES = 40  # for which a pickup lies
FARTHEST = 12  # steps from a head
SLOW_MOVES = 24
SLOW_TEMPO = 1.6
TRIMMED = 4  # fewer cells than the meals between two trims add, so that a snake still grows
SHORTEST = 3  # cells that a trim leaves
PASSING_MOVES = 3  # so that one pass gets through a coil


class Power(StrEnum):
    """Its value names its sprite and its sound."""

    SLOW = auto()
    SNIP = auto()
    PHASE = auto()


class Pickups(Twist):
    name = "pickups"
    title = N_("Pickups")
    rule = N_("Clocks slow time, scissors trim you, ghosts cross a body once.")
    icon = "slow"
    weight = 0

    def start(self) -> None:
        self.lying: dict[Point, tuple[Power, int]] = {}  # with the move on which each goes
        self.deck: list[Power] = []
        self.meals = MEALS_PER_PICKUP - 1
        self.slow_until = 0
        self.slowed_by = self.game.snakes[0]
        self.ghosts: dict[Snake, int | None] = {}  # with the move on which a pass that has begun ends

    def ate(self, snake: Snake, food: Point) -> None:
        self.meals += 1

    def entered(self, snake: Snake, cell: Point) -> None:
        if cell not in self.lying:
            return
        power, _ = self.lying.pop(cell)
        self.announce(cell, power.value)
        if power is Power.SLOW:
            self.slow_until = self.game.moves + SLOW_MOVES
            self.slowed_by = snake
        elif power is Power.SNIP:
            self.game.trim(snake, min(TRIMMED, len(snake.body) - SHORTEST))
        else:
            self.ghosts[snake] = None

    def reprieve(self, snake: Snake, target: Point | None, fate: Ending) -> Reprieve | None:
        meets_body = fate in (Ending.SELF, Ending.RIVAL) and target in self.game.occupied
        return Reprieve.PASS if meets_body and snake in self.ghosts else None

    def reprieved(self, snake: Snake, target: Point | None) -> None:
        if self.ghosts[snake] is None:
            self.ghosts[snake] = self.game.moves + PASSING_MOVES - 1
            self.announce(target or snake.head, Power.PHASE.value)

    def after_move(self) -> None:
        game = self.game
        self.ghosts = {snake: end for snake, end in self.ghosts.items() if end is None or game.moves < end}
        self.lying = {
            cell: (power, end)
            for cell, (power, end) in self.lying.items()
            if game.moves < end and not game.is_wall(cell) and game.in_reach(cell)
        }
        if self.meals >= MEALS_PER_PICKUP:
            self.meals = 0
            self._drop()

    def _drop(self) -> None:
        game = self.game
        cells = self.chance.shuffled(sorted(self.near_heads(FARTHEST) - self.near_heads()))
        if cell := next((cell for cell in cells if game.is_vacant(cell) and game.in_reach(cell)), None):
            self.deck = self.deck or list(self.chance.shuffled(list(Power)))
            self.lying[cell] = self.deck.pop(), game.moves + LIFE_MOVES

    def tempo(self) -> float:
        """It eases back over the second half, so that full speed is no surprise."""
        return 1 + (SLOW_TEMPO - 1) * min(1, 2 * self._slowness())

    def _slowness(self) -> float:
        return max(0, self.slow_until - self.game.moves) / SLOW_MOVES

    def claimed(self) -> list[Point]:
        return list(self.lying)

    def goals(self) -> list[Point]:
        return self.claimed()

    def pieces(self) -> Iterator[Piece]:
        for cell, (power, end) in self.lying.items():
            yield Piece(power.value, cell, time_left=(end - self.game.moves) / LIFE_MOVES)
        for snake in self.game.living:
            if snake in self.ghosts:
                yield Piece("aura", snake.head, snake.came_from, layer=Depth.TOP, warning=bool(self.ghosts[snake]))
            if snake is self.slowed_by and (left := self._slowness()):
                yield Piece("slowed", snake.head, snake.came_from, layer=Depth.TOP, time_left=left)
