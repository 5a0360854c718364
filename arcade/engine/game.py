"""What every game is: rules that turn a board, a seed and moves into a score."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from ..grid import Direction, Point
from ..tilemap.model import TileMap
from .board import Board, Size
from .rules import Rules

Move = tuple[Direction, ...]  # one direction for each player


class Ending(StrEnum):
    WALL = auto()
    SELF = auto()
    HAZARD = auto()
    RIVAL = auto()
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


class Event(NamedTuple):
    """Something that a step did, for the screen to show and sound."""

    what: Happened
    cell: Point
    points: int = 0


class Game(ABC):
    """A subclass holds rules only. Timing, scores, replays, ghosts and rewinding come from `Run`."""

    def __init__(self, board: Board, rules: Rules, seed: int) -> None:
        """Raises MapError if the board cannot be played."""
        self.board, self.rules, self.seed = board, rules, seed
        self.score = 0
        self.moves = 0
        self.ended: Ending | None = None

    def step(self, move: Move) -> list[Event]:
        self.moves += 1
        return self.play(move)

    @abstractmethod
    def play(self, move: Move) -> list[Event]:
        """Apply one move. `moves` counts it already."""

    def status(self) -> dict[str, str]:
        """Labelled figures to show beside the score."""
        return {}

    def pieces(self) -> dict[Point, int]:
        """Built-in chips to draw over the board, for things that the game has put there."""
        return {}

    def time_left(self) -> float | None:
        """The share of the time that is left, in a game with a limit."""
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
    adjustable: bool = False  # the settings and speed keys apply
    seed: int | None = None  # its seed when none is chosen; None is a new one for each run
    start_key: str = ""  # starts a snake straight ahead, whatever the key does afterwards
    end_key: str = ""  # ends a run, as Esc does
