"""Runs that were in play when the window closed.

They are one setting: a list, latest last. Each entry has `version`, `mode`, the fields of KeptRun with its replays
as JSON, and `source`, which is the map's file and its place there, or null.
"""

from contextlib import suppress
from dataclasses import replace
from math import isfinite
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ..engine.board import Board
from ..engine.rules import SPEEDS
from ..engine.run import Replay
from ..errors import MapError, ReplayError
from ..i18n import _
from .map_choices import MapChoices
from .replay_file import from_document, to_document
from .store import Store

NAME = "kept_runs"
VERSION = 1
SPEED_RANGE = range(SPEEDS[0], SPEEDS[-1] + 1)


class KeptRun(NamedTuple):
    token: str  # of its row among the scores
    played: Replay  # every move so far
    settled: Replay | None  # what counts, if help or practice came after it
    ghost: Replay | None
    move_ms: int
    slowest_ms: int
    seconds: float


def keep_run(store: Store, run: KeptRun) -> None:
    fields = {name: to_document(value) if isinstance(value, Replay) else value for name, value in run._asdict().items()}
    source = run.played.setup.board.source
    fields["source"] = [str(source.origin.path), source.origin.place] if source and source.origin else None
    store.remember(NAME, [*_entries(store), {"version": VERSION, "mode": run.played.setup.mode.name, **fields}])


def has_kept_runs(store: Store) -> bool:
    return bool(_entries(store))


def take_run(store: Store, mode: str | None = None) -> KeptRun | None:
    """The latest, of one mode or of any. It leaves the store, so that no two copies play it."""
    entries = _entries(store)
    for entry in reversed(entries):
        if isinstance(entry, dict) and entry.get("version") == VERSION and mode in (None, entry.get("mode")):
            entries.remove(entry)
            store.remember(NAME, entries)
            run = _decode(entry)
            setup = run.played.setup
            board = _with_source(store, setup.board, entry.get("source"))
            return run._replace(played=replace(run.played, setup=replace(setup, board=board)))
    return None


def _with_source(store: Store, board: Board, source: object) -> Board:
    """The board with its map again, for that map's art, if the file still holds the same one."""
    match source:
        case [str(file), int(place)]:
            with suppress(MapError):
                choices = MapChoices.recall(store, Path(file))
                for tilemap in choices.read_maps(Path(file)):
                    if tilemap.origin and tilemap.origin.place == place:
                        choices.apply(tilemap)
                        if np.array_equal(Board.of(tilemap).chips, board.chips):
                            return replace(board, source=tilemap)
    return board


def _entries(store: Store) -> list[Any]:
    entries = store.recall(NAME)
    return entries if isinstance(entries, list) else []


def _decode(entry: dict[str, Any]) -> KeptRun:
    match [entry.get(name) for name in KeptRun._fields]:
        case [str(token), played, settled, ghost, int(move_ms), int(slowest_ms), float(seconds)] if (
            move_ms > 0 and slowest_ms in (0, *SPEED_RANGE) and isfinite(seconds)
        ):
            settled, ghost = (from_document(each) if each else None for each in (settled, ghost))
            return KeptRun(token, from_document(played), settled, ghost, move_ms, slowest_ms, seconds)
    raise ReplayError(_("The stored run is damaged."))
