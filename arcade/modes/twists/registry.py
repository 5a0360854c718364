"""The table of twists, the one check of a set of them, and the snake game that plays them."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from difflib import get_close_matches
from itertools import combinations

from ...engine.board import Board
from ...engine.game import Game, Mode
from ...engine.rules import Rules
from ...engine.snake import SnakeGame
from ...errors import ArcadeError
from ...i18n import _, listed, sentences
from .bonus import Bonus
from .borderless import Borderless
from .bricks import Bricks
from .combo import Combo
from .crates import Crates
from .dark import Dark
from .flip import Flip
from .gaps import Gaps
from .hunger import Hunger
from .ice import Ice
from .keys import Keys
from .magnet import Magnet
from .mines import Mines
from .mirror import Mirror
from .peaceful import Peaceful
from .pickups import Pickups
from .poison import Poison
from .quicken import Quicken
from .sentries import Sentries
from .shields import Shields
from .squeeze import Squeeze
from .statues import Statues
from .tide import Tide
from .twist import Twist
from .wings import Wings
from .wormholes import Wormholes

# Hooks run in this order. Stored replays depend on it, so add anywhere but never reorder.
_IN_ORDER: tuple[type[Twist], ...] = (
    Borderless,
    Tide,
    Squeeze,
    Bricks,
    Statues,
    Mines,
    Sentries,
    Ice,
    Gaps,
    Mirror,
    Keys,
    Poison,
    Wings,
    Magnet,
    Wormholes,
    Pickups,
    Quicken,
    Shields,
    Dark,
    Crates,
    Peaceful,
    Flip,
    Combo,
    Hunger,
)
TWISTS = {twist.name: twist for twist in _IN_ORDER}


class TwistError(ArcadeError):
    """A set of twists that cannot be played."""


def conflict(name: str, other: str) -> str | None:
    """Why two twists do not mix, if they do not."""
    return TWISTS[name].conflicts.get(other) or TWISTS[other].conflicts.get(name)


def takes_twists(mode: Mode) -> bool:
    return issubclass(mode.game, TwistedGame)


def twists_for(mode: Mode) -> list[str]:
    """Those that do something on the mode's own board, whose edges may join already."""
    wraps = mode.board(None, 0).wraps
    return [name for name, twist in TWISTS.items() if not (wraps and twist is Borderless)]


def twists_in(game: Game) -> list[Twist]:
    """Those in play that a player can choose."""
    twists = game.twists if isinstance(game, SnakeGame) else []
    return [twist for twist in twists if isinstance(twist, Twist) and twist.name in TWISTS]


def checked_twists(names: Iterable[str], mode: Mode | None = None) -> tuple[str, ...]:
    """A set as `Rules` holds it. Raises TwistError if it cannot be played, or not in this mode."""
    chosen = tuple(sorted(set(names)))
    if chosen and mode and not takes_twists(mode):
        raise TwistError(_("The {name} mode takes no twists.", name=mode.name))
    for name in chosen:
        if name not in TWISTS:
            if close := get_close_matches(name, TWISTS, 1):
                raise TwistError(_("There is no twist {name!r:.40}. Did you mean {close}?", name=name, close=close[0]))
            raise TwistError(
                _("There is no twist {name!r:.40}. Choose from {names}.", name=name, names=listed(sorted(TWISTS)))
            )
    for name, other in combinations(chosen, 2):
        if reason := conflict(name, other):
            refusal = _("The twists {name} and {other} do not mix.", name=name, other=other)
            raise TwistError(sentences(refusal, _(reason)))
    return chosen


def with_tuning(rules: Rules, twists: Collection[str]) -> Rules:
    for name, twist in TWISTS.items():
        if name in twists:
            rules = replace(rules, **twist.tuning)
    return rules


def reshaped(board: Board, twists: Collection[str]) -> Board:
    """The board that is played on under these twists."""
    for name, twist in TWISTS.items():
        if name in twists:
            board = twist.reshape(board)
    return board


class TwistedGame(SnakeGame):
    """The snake rules, with the twists that its `Rules` name."""

    def __init__(self, board: Board, rules: Rules, seed: int) -> None:
        super().__init__(self.take_twists(board, rules), rules, seed)

    @classmethod
    def tuned(cls, rules: Rules) -> Rules:
        return with_tuning(rules, rules.twists)

    def take_twists(self, board: Board, rules: Rules) -> Board:
        """Use these rules' twists from the next `lay_out` on. Returns the board as they shape it."""
        chosen = checked_twists(rules.twists)
        self._kinds = [twist for name, twist in TWISTS.items() if name in chosen]
        return reshaped(board, chosen)

    def make_twists(self) -> list[Twist]:
        twists = [twist(self) for twist in self._kinds]
        return [*twists, Bonus(self)] if self.rules.bonus else twists
