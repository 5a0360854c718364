"""The layer that all games share: a run is a setup and a list of moves."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..i18n import _
from ..tilemap.model import TileMap
from .board import Board, Size
from .chance import fresh_seed
from .game import Ending, Event, Game, Mode, Move
from .rules import Rules


@dataclass(frozen=True)
class Setup:
    """Everything about a run that is settled before the first move."""

    mode: Mode
    board: Board
    rules: Rules
    seed: int

    @classmethod
    def of(cls, mode: Mode, rules: Rules, tilemap: TileMap | None, size: Size | None, seed: int | None) -> "Setup":
        """On the map if there is one, or else on the mode's own board."""
        if seed is None:
            seed = fresh_seed() if mode.seed is None else mode.seed
        if tilemap and mode.on_map:
            board, rules = mode.on_map(tilemap, rules)
        else:
            board = mode.board(size, seed)
        return cls(mode, board, mode.game.tuned(rules), seed)

    @property
    def table(self) -> str:
        """The score table of a run that keeps its starting speed."""
        return self.table_at(self.rules.move_ms)

    def table_at(self, slowest_ms: int) -> str:
        """Runs compete only with those that share this. Each counts at the slowest speed that it used."""
        rules = self.rules.at_speed(slowest_ms)
        return f"{self.mode.name} {self.board.family or self.board.fingerprint} {rules.to_json()}"

    @property
    def subtitle(self) -> str:
        """What tells it from other runs of its mode."""
        if self.rules.daily or self.board.name == self.mode.title:
            return self.rules.daily
        if self.board.family:  # made afresh for each run, so its stored name tells no more than its size
            return f"{self.board.grid.width}x{self.board.grid.height}"
        return self.board.title

    def play(self, moves: list[Move]) -> Game:
        """A new game, after as many of these moves as it lasts."""
        game = self.mode.game(self.board, self.rules, self.seed)
        for move in moves:
            if game.ended:
                break
            game.step(move)
        return game


@dataclass(frozen=True)
class Replay:
    """A run's result: its moves up to any help or practice, and what they earned."""

    setup: Setup
    moves: list[Move] = field(repr=False)
    score: int
    ended: Ending

    def fault(self) -> str | None:
        """How the result differs from what the moves earn, if it does."""
        game = self.setup.play(self.moves)
        if game.score != self.score:
            return _(
                "This replay is false: it claims a score of {score}, but its moves earn {earned}.",
                score=self.score,
                earned=game.score,
            )
        if game.moves != len(self.moves):
            return _(
                "This replay is false: the game is over after {moves} of its {total} moves.",
                moves=game.moves,
                total=len(self.moves),
            )
        ended = game.ended or Ending.QUIT
        if ended != self.ended:
            return _(
                "This replay is false: it claims to end with '{ended}', but its moves end with '{actual}'.",
                ended=self.ended,
                actual=ended,
            )
        return None


class Run:
    """A game in play."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.game = setup.play([])
        self.moves: list[Move] = []
        self._settled: Replay | None = None

    @property
    def counts(self) -> bool:
        """Whether further moves still change the result."""
        return self._settled is None

    @property
    def score(self) -> int:
        return self._settled.score if self._settled else self.game.score

    def step(self, move: Move) -> list[Event]:
        self.moves.append(move)
        return self.game.step(move)

    def result(self) -> Replay:
        return self._settled or Replay(self.setup, list(self.moves), self.game.score, self.game.ended or Ending.QUIT)

    def settle(self) -> None:
        """Fix the result as it stands: what follows is practice, or has help."""
        self._settled = self.result()

    def restore(self, moves: list[Move], settled: Replay | None) -> None:
        """Go on from where an earlier run of this setup was left."""
        self.game = self.setup.play(moves)
        self.moves = moves[: self.game.moves]
        self._settled = settled

    def rewind(self, moves: int) -> None:
        self.settle()
        del self.moves[max(0, len(self.moves) - moves) :]
        self.game = self.setup.play(self.moves)


class Playback:
    """A replay being played again, to watch or as a ghost."""

    def __init__(self, replay: Replay) -> None:
        self.replay = replay
        self.game = replay.setup.play([])

    @property
    def finished(self) -> bool:
        return bool(self.game.ended) or self.game.moves >= len(self.replay.moves)

    def seek(self, moves: int) -> list[Event]:
        """Go to the state after this many moves. Returns what happened on the way."""
        if moves < self.game.moves:
            self.game = self.replay.setup.play([])
        events = []
        while self.game.moves < moves and not self.finished:
            events += self.game.step(self.replay.moves[self.game.moves])
        return events


class Tally(NamedTuple):
    """The stored runs of one score table that ended in one way, in brief. Stars and achievements come from these."""

    mode: str
    board: str  # the fingerprint of one run's
    rules: Rules  # with the slowest speed that the runs used
    won: bool
    best_score: int
    fewest_moves: int
