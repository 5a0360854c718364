"""A puzzle as a game, which gives it replays, ghosts and scores."""

from dataclasses import replace

import numpy as np

from ...engine.board import Board, Size
from ...engine.game import Caption, Controls, Ending, Event, Game, Happened, Mode, Move, Verdict
from ...engine.picture import Picture
from ...engine.rules import Rules
from ...errors import MapError
from ...grid import Direction
from ...i18n import N_, _
from ...tilemap import chips
from ...tilemap.looks import look_of
from ...tilemap.model import TileMap
from .chapters import PUZZLE_STARS, built_in_puzzles, find_puzzle, puzzle_stars
from .drawing import rows_of, start_of
from .rules import EXIT, WALL, WATER, step
from .showing import events_of, picture_of
from .solver import solve

PERFECT_SCORE = 1000
_CHIPS = {WALL: chips.WALL, WATER: chips.WATER, EXIT: chips.EXIT}


class PuzzleGame(Game):
    """Its `par` is the fewest moves that solve it, or 0 if it is too large to tell."""

    CONTROLS = Controls.THINK

    def __init__(self, board: Board, rules: Rules, seed: int) -> None:
        super().__init__(board, rules, seed)
        self.history = [start_of(board.drawing or ("",))]

    def play(self, move: Move) -> list[Event]:
        before = self.history[-1]
        state = step(before, move[0]) or before  # only a made-up replay holds a refused move
        self.history.append(state)
        if state.won:
            self.ended = Ending.WON
            self.score = max(1, PERFECT_SCORE * min(self.rules.par, self.moves) // self.moves)
        return events_of(before, move[0], state) if state != before else []

    def bump(self, direction: Direction) -> Event | None:
        """What to show in place of a move that is refused."""
        state = self.history[-1]
        if step(state, direction):
            return None
        return Event(Happened.BUMPED, state.point(state.ahead(direction)), sound="bump")

    def picture(self) -> Picture:
        return picture_of(self.history[max(0, self.moves - 1)], self.history[-1])

    def scores(self) -> dict[str, str]:
        return {}

    def status(self) -> dict[str, str]:
        fewest = {_("Fewest"): str(self.rules.par)} if self.rules.par else {}
        return {_("Moves"): str(self.moves)} | fewest

    def caption(self) -> Caption:
        if puzzle := find_puzzle(self.board.fingerprint):
            return Caption(_("{number}. {name}", number=puzzle.number, name=_(puzzle.name)), _(puzzle.world.title))
        return Caption(self.board.title, _("Puzzles"))

    def verdict(self, slowest_ms: int) -> Verdict:
        if self.ended is not Ending.WON:
            return Verdict()
        par = self.rules.par
        stars = puzzle_stars(par, self.moves)
        if stars == PUZZLE_STARS:
            line = _("It cannot be done in fewer moves.")
        elif par:
            line = _("You took {moves} moves. Finish in {par} for two stars.", moves=self.moves, par=par)
        else:
            line = _("This puzzle is too large to tell its fewest moves.")
        return Verdict(_("Solved!"), stars, (line,), PUZZLE_STARS)

    def solution(self) -> list[Direction] | None:
        return solve(self.history[0]).moves or None

    def idea(self) -> str:
        """Its `# idea:` line. A replay has no map, but a built-in puzzle is known by its board."""
        if puzzle := find_puzzle(self.board.fingerprint):
            return _(puzzle.tilemap.headers["idea"])
        return self.board.source.headers.get("idea", "") if self.board.source else ""


def puzzle_board(tilemap: TileMap) -> Board:
    rows = rows_of(tilemap)
    start_of(rows)  # refuses a faulty or huge drawing
    ground = [
        [_CHIPS.get(piece, chips.FIELD if (x + y) % 2 else chips.GRASS) for x, piece in enumerate(row)]
        for y, row in enumerate(rows)
    ]
    name = tilemap.headers.get("name") or tilemap.name
    return Board(name, np.array(ground, np.int32), source=tilemap, look=look_of(tilemap), drawing=rows)


def _on_map(tilemap: TileMap, rules: Rules) -> tuple[Board, Rules]:
    try:
        board = puzzle_board(tilemap)
    except MapError as error:
        raise MapError(error.cause, path=tilemap.path) from None
    if puzzle := find_puzzle(board.fingerprint):
        return board, puzzle.rules
    finding = solve(start_of(board.drawing))
    if finding.solvable is False:
        raise MapError(_("This puzzle has no solution."), path=tilemap.path)
    return board, replace(rules, par=len(finding.moves))


def _first_board(size: Size | None, seed: int) -> Board:
    if size:
        raise MapError(_("A level has the size of its map, so no other can be chosen."))
    return puzzle_board(built_in_puzzles()[0].tilemap)


PUZZLES = Mode(
    name="puzzles",
    title=N_("Puzzles"),
    rule=N_("The snake waits while you think. Eat every food, then reach the exit."),
    keys=N_("Each key is one move. Z undoes, R restarts, H gives a hint"),
    game=PuzzleGame,
    rules=Rules(par=9),  # the first puzzle's
    board=_first_board,
    on_map=_on_map,
    seed=0,
)
