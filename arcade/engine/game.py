"""What every game is: rules that turn a board, a seed and moves into a score."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from ..grid import Direction, Point
from ..i18n import _
from ..tilemap.model import TileMap
from .board import Board, Size
from .picture import Picture
from .rules import Rules

Move = tuple[Direction, ...]  # one direction for each player


class Ending(StrEnum):
    WALL = auto()
    SELF = auto()
    HAZARD = auto()
    RIVAL = auto()
    TWIST = auto()  # `Game.cause` says how
    TIME = auto()
    WON = auto()
    QUIT = auto()


class Happened(Enum):
    ATE = auto()
    BONUS = auto()
    PORTAL = auto()
    CRASHED = auto()
    DROWNED = auto()
    OPENED = auto()
    ROUND_OVER = auto()
    TWIST = auto()
    BUMPED = auto()  # a move into this cell was refused
    HEARD = auto()  # a sound, with nothing to see


class Controls(Enum):
    """How a game is played, which picks its row in scenes/mode_table.py."""

    STEER = auto()
    MATCH = auto()  # steering, in rounds
    STAGES = auto()  # steering, with choices between stages
    STARS = auto()  # steering, through levels that earn stars
    TARGETS = auto()  # steering, for medals
    STEP = auto()
    THINK = auto()  # one move a key, with undo and hints


class Event(NamedTuple):
    """Something that a step did, for the screen to show and sound."""

    what: Happened
    cell: Point
    points: int = 0
    sound: str = ""  # in place of the usual one


class Caption(NamedTuple):
    """The heading over a game. What is left empty is the mode's title, or the board's name."""

    title: str = ""
    note: str = ""


class Verdict(NamedTuple):
    """What a game adds to the end card."""

    headline: str = ""  # in place of the usual one
    stars: int | None = None  # None in a game that gives none
    lines: tuple[str, ...] = ()
    most_stars: int = 3


class Game(ABC):
    """A subclass holds rules only. Timing, scores, replays, ghosts and rewinding come from `Run`."""

    CONTROLS: Controls

    def __init__(self, board: Board, rules: Rules, seed: int) -> None:
        """Raises MapError if the board cannot be played."""
        self.board = board
        self.rules = rules
        self.seed = seed
        self.move_ms = rules.move_ms  # twists may change it from move to move
        self.pause: float = 1  # the factor of `move_ms` that lasts for this move alone
        self.cause = ""  # a headline for how the first player died, if the ending does not say it all
        self.score = 0
        self.moves = 0
        self.ended: Ending | None = None

    @classmethod
    def tuned(cls, rules: Rules) -> Rules:
        """The rules for a new run, with today's balance. A stored run keeps the rules that it had."""
        return rules

    def step(self, move: Move) -> list[Event]:
        self.moves += 1
        return self.play(move)

    @abstractmethod
    def play(self, move: Move) -> list[Event]:
        """Apply one move. `moves` counts it already."""

    @abstractmethod
    def picture(self) -> Picture:
        """What to draw on `board`."""

    def scores(self) -> dict[str, str]:
        """Each player's score, with its label."""
        return {_("Score"): str(self.score)}

    def status(self) -> dict[str, str]:
        """Labelled figures to show beside the score."""
        return {}

    def caption(self) -> Caption:
        return Caption()

    def verdict(self, slowest_ms: int) -> Verdict:
        """Asked when the run is over, with the slowest speed at which it made a move."""
        return Verdict()

    def pieces(self) -> dict[Point, int]:
        """Built-in chips to draw over the board, for things that the game has put there."""
        return {}

    def time_left(self) -> float | None:
        """The share of the time that is left, in a game with a limit."""
        return None

    def advice(self) -> Direction | None:
        """The move for a bot to make, while the game waits for a choice and not for a step."""
        return None

    def solution(self) -> list[Direction] | None:
        """Moves that win from the start, if the game knows some."""
        return None


@dataclass(frozen=True)
class Mode:
    """A game as the menu and the command line offer it."""

    name: str
    title: str
    rule: str  # in one line
    keys: str
    game: type[Game]
    rules: Rules
    board: Callable[[Size | None, int], Board]  # its own board, from a chosen size and the seed
    on_map: Callable[[TileMap, Rules], tuple[Board, Rules]] | None = None  # how it plays a user's map
    map_hint: str = ""  # with one, "Snake on a map" offers the mode
    campaign: bool = False  # with no map, it offers the campaign's levels
    adjustable: bool = False  # the settings for speed, foods and board apply, and so do the speed keys
    fills_window: bool = False  # its board is as large as the window, unless the maze setting gives a size
    daily: bool = False  # its board, twists and seed come from the date
    preview_size: Size | None = None  # a board small enough to be seen in the menu
    preview_growth: int = 0  # cells added there, so that there is a snake to look at
    preview_arena: str = ""  # shown instead, if its own first board says little about it
    seed: int | None = None  # its seed when none is chosen; None is a new one for each run
    close_up: bool = False  # once the snake moves, the camera leaves the whole board to follow it
