"""Gauntlet: ten short stages on three lives. After each, one of three twists is chosen, and they stack."""

from dataclasses import replace
from enum import Enum, auto
from functools import cache
from itertools import islice

from ..engine.board import Board
from ..engine.chance import Chance
from ..engine.game import Caption, Controls, Ending, Event, Happened, Mode, Move, Verdict
from ..engine.rules import Rules
from ..engine.snake_area import snake_area_of
from ..engine.snake_body import Snake
from ..grid import Direction
from ..i18n import N_, _, listed
from .arenas import arena
from .twists.registry import TWISTS, TwistedGame, conflict, reshaped
from .twists.twist import Twist

STAGES = 10
LIVES = 3
FIRST_QUOTA = 14  # foods; each stage asks for one more
MOVES_PER_FOOD = 30  # that a stage's clock allows
SPARE_MOVES = 100  # on top, so that the last food has time too
MOVES_PER_POINT = 5  # left on the clock of a cleared stage
POINTS_PER_LIFE = 100  # left at the end
MULTIPLIER_PER_WEIGHT = 0.5
ARENA_STREAM, OFFER_STREAM = 4, 5

# Stored runs depend on these lists, so a new arena or twist does not join them.
FIRST_ARENA = "clearing"
OPEN_ARENAS = ("pillars", "millpond", "gatehouse", "crossroads", "open-range", "wishing-wells")
TIGHT_ARENAS = ("grove", "courtyard", "lagoon", "diamond", "two-fords", "racetrack", "four-springs")
OPEN_STAGES = 4
OFFERED = (
    *("borderless", "bricks", "combo", "crates", "dark", "flip", "gaps", "hunger", "ice", "keys", "magnet", "mines"),
    *("mirror", "pickups", "poison", "quicken", "sentries", "shields", "squeeze", "statues", "tide", "wings"),
    "wormholes",
)

PICKS = (Direction.LEFT, Direction.UP, Direction.RIGHT)  # the move that takes each offer; down is as up


class Interlude(Enum):
    CHOICE = auto()
    RETRY = auto()


def multiplier(twists: tuple[str, ...]) -> float:
    return 1 + MULTIPLIER_PER_WEIGHT * sum(TWISTS[name].weight for name in twists)


class Stakes(Twist):
    name = "stakes"
    title = N_("Stakes")
    rule = N_("Harder twists make each food worth more.")

    def points(self, snake: Snake, points: int) -> int:
        return round(points * multiplier(self.game.rules.twists))


class Gauntlet(TwistedGame):
    """In an interlude, the next move only picks a twist and sets up the board. So a run is one list of moves."""

    CONTROLS = Controls.STAGES

    def __init__(self, board: Board, rules: Rules, seed: int) -> None:
        chance = Chance(seed, ARENA_STREAM)
        self._arenas = [FIRST_ARENA, *islice(chance.shuffled(OPEN_ARENAS), OPEN_STAGES), *chance.shuffled(TIGHT_ARENAS)]
        self.stage = 1
        self.lives = LIVES
        self.taken = list(rules.twists)  # in the order of choosing
        self.offers: list[str] = []
        self.interlude: Interlude | None = None
        self.lost_to: Ending | None = None  # what took the last life that was lost
        self.bonus = 0  # of the last stage cleared
        self._eaten_before = 0  # this stage
        super().__init__(board, rules, seed)
        self._start_clock()

    @property
    def quota(self) -> int:
        return FIRST_QUOTA + self.stage - 1

    @property
    def stage_eaten(self) -> int:
        return self.eaten - self._eaten_before

    @property
    def next_arena(self) -> Board:
        return arena(self._arenas[self.stage])

    def next_boards(self) -> list[Board]:
        """The next arena, as each offer would shape it."""
        return [reshaped(self.next_arena, (*self.taken, offer)) for offer in self.offers]

    def make_twists(self) -> list[Twist]:
        return [*super().make_twists(), Stakes(self)]

    def place_picked(self, way: Direction) -> int:
        """Which of the offers a move takes."""
        return min(1 + way.dx, len(self.offers) - 1)

    def play(self, move: Move) -> list[Event]:
        if not self.interlude:
            self.moves_left -= 1
            return super().play(move)
        if self.interlude is Interlude.CHOICE:
            self._next_stage(self.offers[self.place_picked(move[0])])
        self.interlude = None
        self.offers = []
        self.cause = ""
        self.lay_out(self.area.starts(1))
        self._start_clock()
        return []

    def judge(self) -> list[Event]:
        snake = self.snakes[0]
        if self.stage_eaten >= self.quota:
            self._clear_stage()
        elif snake.fate or not self.moves_left:
            self.lives -= 1
            self.lost_to = snake.fate or Ending.TIME
            if self.lives:
                self.interlude = Interlude.RETRY
            else:
                self.ended = self.lost_to
        return [Event(Happened.ROUND_OVER, snake.head)] if self.interlude else []

    def advice(self) -> Direction | None:
        """The mildest twist on offer."""
        if not self.interlude:
            return None
        weights = [TWISTS[name].weight for name in self.offers] or [0]
        return PICKS[weights.index(min(weights))]

    def time_left(self) -> float:
        return self.moves_left / self._moves_allowed

    def caption(self) -> Caption:
        return Caption(
            note=_("Stage {stage}: {name}", stage=self.stage, name=arena(self._arenas[self.stage - 1]).title)
        )

    def verdict(self, slowest_ms: int) -> Verdict:
        twists = (listed(_(TWISTS[name].title) for name in self.taken),) if self.taken else ()
        return Verdict(_("You ran the gauntlet!") if self.ended is Ending.WON else "", lines=twists)

    def scores(self) -> dict[str, str]:
        return super().scores() | {_("Stage"): f"{self.stage}/{STAGES}", _("Lives"): str(self.lives)}

    def status(self) -> dict[str, str]:
        return {_("Food"): f"{self.stage_eaten}/{self.quota}"} | self.twist_status()

    def _start_clock(self) -> None:
        """What was eaten before a lost life still counts, so the clock is for the rest."""
        self._moves_allowed = self.moves_left = SPARE_MOVES + MOVES_PER_FOOD * (self.quota - self.stage_eaten)

    def _clear_stage(self) -> None:
        points = self.moves_left // MOVES_PER_POINT
        if self.stage == STAGES:
            points += POINTS_PER_LIFE * self.lives
            self.ended = Ending.WON
        else:
            self.interlude = Interlude.CHOICE
            self.offers = self._draw_offers()
        self.bonus = round(points * multiplier(self.rules.twists))
        self.score += self.bonus

    def _draw_offers(self) -> list[str]:
        """Three that mix with those in play, mildest first, and of different weights where that is possible."""
        deck = [
            name
            for name in Chance(self.seed, OFFER_STREAM, self.stage).shuffled(OFFERED)
            if name not in self.taken and not any(conflict(name, other) for other in self.taken)
        ]
        first_of_weight = {TWISTS[name].weight: name for name in reversed(deck)}.values()
        offers = sorted(deck, key=lambda name: name not in first_of_weight)[: len(PICKS)]
        return sorted(offers, key=lambda name: TWISTS[name].weight)

    def _next_stage(self, twist: str) -> None:
        self.taken.append(twist)
        self.rules = replace(self.rules, twists=tuple(self.taken))
        self.board = self.take_twists(self.next_arena, self.rules)
        self.area = snake_area_of(self.board)
        self.stage += 1
        self._eaten_before = self.eaten


@cache
def _first_board() -> Board:
    """It stands for the whole run in score tables and replays."""
    return replace(arena(FIRST_ARENA), name="Gauntlet")


GAUNTLET = Mode(
    name="gauntlet",
    title=N_("Gauntlet"),
    rule=N_("Ten stages, three lives, and one more twist after each stage."),
    keys=N_("{move} steer, {pause} pauses. Harder twists score more."),
    game=Gauntlet,
    rules=Rules(move_ms=150, length=4),
    board=lambda size, seed: _first_board(),
    preview_arena="four-springs",
    preview_twists=("mines", "sentries"),
)
