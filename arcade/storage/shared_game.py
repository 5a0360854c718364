"""A game as text to paste: a puzzle with its moves, or else a replay. One with no moves is a board to play."""

import json
from typing import Any

from ..engine.game import Ending
from ..engine.run import Replay, Setup
from ..errors import ReplayError
from ..modes.puzzles.chapters import find_puzzle
from ..modes.puzzles.drawing import puzzle_map
from ..modes.puzzles.game import PUZZLES
from .replay_file import decode_moves, encode_moves, explained, from_document, to_document
from .share_code import pack, unpack

_HEADERS = ("name", "look", "idea")
MOST_HEADER_LETTERS = 300


def unplayed(setup: Setup) -> Replay:
    return Replay(setup, [], setup.play([]).score, Ending.QUIT)


def code_of(run: Replay) -> str:
    document = _puzzle_document(run) if run.setup.mode is PUZZLES else to_document(run)
    return pack(json.dumps(document, separators=(",", ":")).encode())


def run_in(message: str) -> Replay | None:
    """None if the message has no code. Raises ReplayError unless the moves earn what is claimed for them."""
    if (data := unpack(message)) is None:
        return None
    with explained(None):
        document = json.loads(data)
        run = _puzzle_run(document) if "puzzle" in document else from_document(document, foreign=True)
    if fault := run.fault():
        raise ReplayError(fault)
    return run


def _puzzle_document(run: Replay) -> dict[str, object]:
    """The receiver works out the fewest moves and the score, and knows a built-in puzzle by its rows."""
    board = run.setup.board
    document: dict[str, object] = {"puzzle": board.drawing}
    if not find_puzzle(board.fingerprint):
        idea = board.source.headers.get("idea", "") if board.source else ""
        document |= {"name": board.name, "idea": idea, "look": board.look}
    return document | {"moves": encode_moves(run.moves)}


def _puzzle_run(document: Any) -> Replay:
    headers = {key: " ".join(document[key].split())[:MOST_HEADER_LETTERS] for key in _HEADERS if document.get(key)}
    setup = Setup.of(PUZZLES, PUZZLES.rules, puzzle_map(list(map(str, document["puzzle"])), headers), None, None)
    if built_in := find_puzzle(setup.board.fingerprint):
        setup = Setup.of(PUZZLES, PUZZLES.rules, built_in.tilemap, None, None)
    moves = decode_moves(document["moves"], players=1)
    game = setup.play(moves)
    return Replay(setup, moves, game.score, game.ended or Ending.QUIT)
