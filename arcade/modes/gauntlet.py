"""Gauntlet: ten short stages. After each, one of three cards is chosen, and it lasts for the next few.

In a replay, the move after a cleared stage is the choice: L takes the left card, R the right, and U or D the middle.
The move after a lost life only sets the board up again.
"""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from ..engine.board import Board
from ..engine.game import Caption, Controls, Ending, Event, Happened, Mode, Move, Verdict
from ..engine.rules import TIERS, Rules
from ..engine.run import Tally
from ..engine.snake_area import snake_area_of
from ..engine.snake_body import Snake
from ..grid import Direction
from ..i18n import N_, _, listed
from .arenas import arena
from .bargains import PLAIN_ARENA, SHORT_TAIL, Card, Dealer, UntieredDealer, twists_of
from .twists.registry import TWISTS, TwistedGame, reshaped, with_tuning
from .twists.twist import Twist

STAGES = 10
FIRST_QUOTA = 14  # foods; each stage asks for one more
MOVES_PER_FOOD = 30  # that a stage's clock allows
SPARE_MOVES = 100  # on top, so that the last food has time too
MOVES_PER_POINT = 5  # left on the clock of a cleared stage
POINTS_PER_LIFE = 100  # left at the end

PICKS = (Direction.LEFT, Direction.UP, Direction.RIGHT)  # the move that takes each offer; down is as up


class Tier(NamedTuple):
    lives: int
    card_stages: int  # for which a card lasts
    speed: float


# By `Rules.tier`, so stored runs depend on it. Tier 0 is that of version 0.2.0's runs.
TERMS = (Tier(3, STAGES, 1), Tier(3, 3, 1), Tier(3, 3, 1.1), Tier(3, 4, 1.15), Tier(2, 4, 1.2), Tier(2, 5, 1.3))


class Interlude(Enum):
    CHOICE = auto()
    RETRY = auto()


def highest_open_tier(tallies: Iterable[Tally]) -> int:
    won = (max(1, tally.rules.tier) for tally in tallies if tally.mode == GAUNTLET.name and tally.won)
    return min(TIERS, 1 + max(won, default=0))


class Stakes(Twist):
    """What the tier and the gifts do on the board."""

    name = "stakes"
    title = N_("Stakes")
    rule = N_("Harder twists make each food worth more.")
    game: "Gauntlet"

    def points(self, snake: Snake, points: int) -> int:
        return round(points * self.game.multiplier)

    def tempo(self) -> float:
        return 1 / self.game.terms.speed

    def after_move(self) -> None:
        if any(card.gift.short_tail for card in self.game.in_play):
            for snake in self.game.living:
                self.game.trim(snake, len(snake.body) - SHORT_TAIL)


class Gauntlet(TwistedGame):
    """In an interlude, the next move only picks a card and sets up the board. So a run is one list of moves."""

    CONTROLS = Controls.STAGES

    def __init__(self, board: Board, rules: Rules, seed: int) -> None:
        self.terms = TERMS[rules.tier]
        self.dealer = Dealer(seed) if rules.tier else UntieredDealer(seed)
        self.stage = 1
        self.lives = self.terms.lives
        self.cards = list(self.dealer.opening)  # all that have been in play, in order
        self.offers: list[Card] = []
        self.interlude: Interlude | None = None
        self.lost_to: Ending | None = None  # what took the last life that was lost
        self.bonus = 0  # of the last stage cleared
        self._eaten_before = 0  # this stage
        super().__init__(arena(self.dealer.arenas[0]), replace(rules, twists=tuple(twists_of(self.cards))), seed)
        self._start_clock()

    @classmethod
    def tuned(cls, rules: Rules) -> Rules:
        return with_tuning(rules, TWISTS)

    @property
    def taken(self) -> list[str]:
        """The run's twists, each once, in the order in which they came."""
        return list(dict.fromkeys(twists_of(self.cards)))

    @property
    def in_play(self) -> list[Card]:
        return self.cards[-self.terms.card_stages :]

    @property
    def staying(self) -> list[Card]:
        """The cards that will still be in play on the next stage."""
        return self.cards[1 - self.terms.card_stages :]

    @property
    def multiplier(self) -> float:
        return 1 + sum(card.gift.points for card in self.cards)

    @property
    def quota(self) -> int:
        return FIRST_QUOTA + self.stage - 1

    @property
    def stage_eaten(self) -> int:
        return self.eaten - self._eaten_before

    @property
    def next_arena(self) -> Board:
        return arena(self.dealer.arenas[self.stage])

    def next_boards(self) -> list[Board]:
        """The next arena, as each offer would shape it."""
        return [reshaped(self.next_arena, twists_of([*self.staying, offer])) for offer in self.offers]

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
        """The mildest card on offer."""
        return PICKS[0] if self.interlude else None

    def time_left(self) -> float:
        return self.moves_left / self._moves_allowed

    def caption(self) -> Caption:
        return Caption(
            note=_("Stage {stage}: {name}", stage=self.stage, name=arena(self.dealer.arenas[self.stage - 1]).title)
        )

    def verdict(self, slowest_ms: int) -> Verdict:
        twists = (listed(_(TWISTS[name].title) for name in self.taken),) if self.taken else ()
        if self.ended is not Ending.WON:
            return Verdict(lines=twists)
        opened = (_("Tier {tier} is open.", tier=self.rules.tier + 1),) if 0 < self.rules.tier < TIERS else ()
        return Verdict(_("You ran the gauntlet!"), lines=(*opened, *twists))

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
            self.offers = self.dealer.deal(self.stage, twists_of(self.in_play))
        self.bonus = round(points * self.multiplier)
        self.score += self.bonus

    def _next_stage(self, card: Card) -> None:
        self.cards.append(card)
        if card.gift.life:
            self.lives += 1
        self.rules = replace(self.rules, twists=tuple(twists_of(self.in_play)))
        self.board = self.take_twists(self.next_arena, self.rules)
        self.area = snake_area_of(self.board)
        self.stage += 1
        self._eaten_before = self.eaten


@cache
def _first_board() -> Board:
    """It stands for the whole run in score tables and replays."""
    return replace(arena(PLAIN_ARENA), name="Gauntlet")


GAUNTLET = Mode(
    name="gauntlet",
    title=N_("Gauntlet"),
    rule=N_("Ten stages, and after each a bargain: a hazard with a gift."),
    keys=N_("{move} steer, {pause} pauses. Harder twists score more."),
    game=Gauntlet,
    rules=Rules(move_ms=150, length=4, tier=1),
    board=lambda size, seed: _first_board(),
)
