"""Runs that were in play when the window closed. docs/stored-data.md has the format."""

from typing import Any, NamedTuple

from ..engine.run import Replay
from ..errors import ReplayError
from .replay_file import from_document, to_document
from .store import Store

NAME, VERSION = "kept_runs", 1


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
    store.remember(NAME, [*_entries(store), {"version": VERSION, "mode": run.played.setup.mode.name, **fields}])


def take_run(store: Store, mode: str | None = None) -> KeptRun | None:
    """The latest, of one mode or of any. It leaves the store, so that no two copies play it."""
    entries = _entries(store)
    for entry in reversed(entries):
        if isinstance(entry, dict) and entry.get("version") == VERSION and mode in (None, entry.get("mode")):
            entries.remove(entry)
            store.remember(NAME, entries)
            return _decode(entry)
    return None


def _entries(store: Store) -> list[Any]:
    entries = store.recall(NAME)
    return entries if isinstance(entries, list) else []


def _decode(entry: dict[str, Any]) -> KeptRun:
    match [entry.get(name) for name in KeptRun._fields]:
        case [str(token), played, settled, ghost, int(move_ms), int(slowest_ms), float(seconds)] if move_ms > 0:
            settled, ghost = (from_document(each) if each else None for each in (settled, ghost))
            return KeptRun(token, from_document(played), settled, ghost, move_ms, slowest_ms, seconds)
    raise ReplayError("The stored run is damaged.")
