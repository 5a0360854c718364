"""A replay as a small, self-contained JSON file. docs/stored-data.md has the format."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np

from ..engine.board import Board
from ..engine.chance import SEEDS
from ..engine.game import Ending, Mode, Move
from ..engine.rules import Rules
from ..engine.run import Replay, Setup
from ..errors import ArcadeError, ReplayError
from ..formats.files import read_file, write_file
from ..grid import Direction, Point
from ..i18n import _, sentences
from ..modes.offered import unoffered_rule
from ..modes.registry import MODES
from ..modes.twists.registry import checked_twists
from ..tilemap.chips import CHIPS
from ..tilemap.limits import check_size
from ..tilemap.looks import known_look

FORMAT = "gridarcade-replay"
VERSION = 1
SUFFIX = ".replay"
MOST_STEPS = 2_000_000

_DIRECTIONS = {direction.name[0]: direction for direction in Direction}
_LETTERS = {direction: letter for letter, direction in _DIRECTIONS.items()}


def save_replay(replay: Replay, path: Path, force: bool = False) -> list[str]:
    return write_file(path, f"{json.dumps(to_document(replay))}\n".encode(), force=force)


def to_document(replay: Replay) -> dict[str, object]:
    setup = replay.setup
    return {
        "format": FORMAT,
        "version": VERSION,
        "mode": setup.mode.name,
        "map": setup.board.name,
        "rules": json.loads(setup.rules.to_json()),
        "seed": setup.seed,
        "score": replay.score,
        "ended": replay.ended.value,
        "board": encode_board(setup.board),
        "moves": encode_moves(replay.moves),
    }


def is_replay(path: Path) -> bool:
    """By its name, or by how it starts."""
    if path.suffix.lower() == SUFFIX:
        return True
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return FORMAT.encode() in file.read(64)
    return False


def load_replay(path: Path) -> Replay:
    """The replay in a file, checked for form. `Replay.fault` checks its score."""
    with explained(path):
        return from_document(json.loads(read_file(path)), foreign=True)


def from_document(document: Any, foreign: bool = False) -> Replay:
    """A `foreign` one was not stored by this program, so it must have rules that the game offers."""
    with explained(None):
        if not isinstance(document, dict) or document.get("format") != FORMAT:
            raise ReplayError(_("This is not a Grid Arcade replay."))
        version = document["version"]
        if version > VERSION:
            raise ReplayError(
                _("This replay is version {version}, from a newer Grid Arcade. Upgrade to play it.", version=version)
            )
        if foreign:
            _refuse_unoffered(document["mode"], document["rules"])
        return _decode(*(document[key] for key in ("mode", "map", "rules", "seed", "board", "moves", "score", "ended")))


def from_stored(mode: str, name: str, rules: str, seed: int, board: str, moves: str, score: int, ended: str) -> Replay:
    with explained(None):
        return _decode(mode, name, json.loads(rules), seed, json.loads(board), moves, score, ended)


def encode_moves(moves: list[Move]) -> str:
    return "".join(_LETTERS[direction] for move in moves for direction in move)


def decode_moves(letters: str, players: int) -> list[Move]:
    if len(letters) % players or set(letters) - set(_DIRECTIONS):
        raise _damaged(_("Its moves must be the letters U, D, L and R, one for each player."))
    directions = [_DIRECTIONS[letter] for letter in letters]
    return [tuple(directions[at : at + players]) for at in range(0, len(directions), players)]


def encode_board(board: Board) -> dict[str, object]:
    return {
        "width": board.grid.width,
        "height": board.grid.height,
        "wraps": board.wraps,
        "family": board.family,
        "heading": board.heading and _LETTERS[board.heading],
        "chips": b64encode(zlib.compress(board.chips.astype("<u2").tobytes())).decode(),
        "portals": [[*cell, *landing] for cell, landing in board.portals.items()],
        "starts": [[*cell, way and _LETTERS[way]] for cell, way in board.starts.items()],
        "look": board.look,
        **({"drawing": board.drawing} if board.drawing else {}),
    }


def _mode(name: str) -> Mode:
    if name not in MODES:
        raise ReplayError(_("This Grid Arcade does not have the replay's mode, {mode!r:.40}.", mode=name))
    return MODES[name]


def _refuse_unoffered(mode_name: str, rules: Any) -> None:
    """Before the board is laid out, since made-up rules can make that very slow."""
    mode = _mode(mode_name)
    if rule := unoffered_rule(mode, _decode_rules(rules, mode.rules)):
        raise _damaged(_("The {name} mode is never played with this value of {rule}.", name=mode.name, rule=rule))


def _decode(mode_name: str, name: str, rules: Any, seed: int, board: Any, moves: str, score: int, ended: str) -> Replay:
    mode = _mode(mode_name)
    if type(seed) is not int or seed not in SEEDS or type(score) is not int:
        raise _damaged(_("Its seed and its score must be whole numbers."))
    if len(moves) > MOST_STEPS:
        raise ReplayError(_("This replay is past the limit of {most_steps:,} moves.", most_steps=MOST_STEPS))
    setup = Setup(mode, _decode_board(str(name), board), _decode_rules(rules, mode.rules), seed)
    checked_twists(setup.rules.twists, setup.mode)
    steps = decode_moves(moves, len(setup.rules.players))
    setup.play([])
    return Replay(setup, steps, score, Ending(ended))


def _decode_rules(data: Any, usual: Rules) -> Rules:
    if unknown := set(data) - set(vars(usual)):
        raise _damaged(_("There is no rule {unknown!r:.40}.", unknown=min(unknown)))
    try:
        rules = Rules.from_json(json.dumps(data))
    except ValueError as error:
        raise _damaged(str(error)[:120]) from None
    either_is_solo = len(rules.players) == 1 or len(usual.players) == 1
    if either_is_solo and rules.players != usual.players:
        raise _damaged(_("Its players are not those of its mode."))
    return rules


def _decode_board(name: str, data: Any) -> Board:
    width, height = data["width"], data["height"]
    check_size(width, height)
    packed = zlib.decompressobj()
    chips = np.frombuffer(packed.decompress(b64decode(data["chips"]), 2 * width * height + 1), "<u2")
    is_whole = packed.eof and chips.size > 0 and chips.size == width * height
    if not is_whole or not np.isin(chips, list(CHIPS)).all():
        raise _damaged(_("Its board is incomplete."))
    portals = {Point(x, y): Point(to_x, to_y) for x, y, to_x, to_y in data["portals"]}
    starts = {Point(x, y): _heading(way) for x, y, way in data["starts"]}
    cells = chips.reshape(height, width).astype(np.int32)
    heading = _heading(data["heading"])
    look = known_look(str(data.get("look")))
    drawing = tuple(map(str, data.get("drawing", ())))
    if drawing and [len(row) for row in drawing] != [width] * height:
        raise _damaged(_("Its board is incomplete."))
    family = str(data["family"])
    board = Board(name, cells, bool(data["wraps"]), portals, starts, family, heading, look=look, drawing=drawing)
    marked = [*portals, *portals.values(), *starts]
    if not all(type(cell.x) is int and type(cell.y) is int and cell in board.grid for cell in marked):
        raise _damaged(_("A start or portal is off its board."))
    return board


def _heading(letter: str | None) -> Direction | None:
    return None if letter is None else _DIRECTIONS[letter]


def _damaged(cause: str, path: Path | None = None) -> ReplayError:
    return ReplayError(sentences(_("This replay is damaged."), cause), path=path)


@contextmanager
def explained(path: Path | None) -> Iterator[None]:
    """Turns whatever goes wrong with a document into a ReplayError."""
    try:
        yield
    except ArcadeError as error:
        raise ReplayError(error.cause, path=path) from None
    except (json.JSONDecodeError, UnicodeError):
        raise _damaged(_("It is cut short, or is not JSON."), path) from None
    except KeyError as error:
        raise _damaged(_("The value {error} is missing or wrong.", error=error), path) from None
    except (ValueError, TypeError, IndexError, AttributeError, RecursionError, zlib.error):
        raise _damaged(_("One of its values is not of the right kind."), path) from None
