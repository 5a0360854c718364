"""Unsaved edits, kept in the data folder so that a crash or a kill loses none.

A draft is a SQLite file. That makes each write atomic, and its lock tells a running editor's draft from an orphan.
Its version is SQLite's `user_version`. The table `map` holds one JSON object about the map. `layers` has a row for
each layer from the bottom up, with cells as little-endian 32-bit IDs and flips as bytes, both packed with zlib.
"""

import json
import os
import sqlite3
import zlib
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from ..errors import MapError
from ..i18n import _
from ..jobs import Later
from ..paths import data_folder
from ..tilemap.lines import Lines
from ..tilemap.model import Layer, TileMap
from ..tilemap.object_changes import ObjectChanges, object_changes
from ..tilemap.puzzle import give_puzzle_legend
from .draft_objects import as_json, from_json

VERSION = 1
SCHEMA = f"""
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA user_version = {VERSION};
CREATE TABLE IF NOT EXISTS map (about TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS layers (name TEXT NOT NULL, cells BLOB NOT NULL, flips BLOB);
"""
_UNREADABLE = sqlite3.Error, OSError, ValueError, TypeError, KeyError


class DraftKeeper:
    """Writes one open map's draft, in the background."""

    def __init__(self, report: Callable[[str], object] = lambda problem: None) -> None:
        self._report = report
        self.file = data_folder() / "drafts" / f"{os.urandom(8).hex()}.sqlite"
        self._database: sqlite3.Connection | None = None
        self._writing = Later[str]()  # its value says why the last write failed

    def keep(self, edited: TileMap, original: TileMap, index: int) -> None:
        self._start(partial(self._write, edited, original, index))

    def drop(self) -> None:
        self._start(self._delete)

    def kept(self) -> bool:
        """Wait until the draft is on disk. False if it could not be written."""
        self._writing.wait()
        return not self._writing.value

    def close(self) -> None:
        """Finish writing, and leave any draft to be found."""
        self._writing.wait()
        self._unlock()

    def _start(self, work: Callable[[], None]) -> None:
        self._writing.start(partial(self._attempt, work), self._finish)

    def _finish(self, problem: str) -> None:
        if problem:
            self._report(problem)

    def _attempt(self, work: Callable[[], None]) -> str:
        try:
            work()
        except Exception as error:  # no failure of a spare copy may close the editor
            folder = self.file.parent
            return _("No spare copy of the edits could be kept in {folder} ({error}).", folder=folder, error=error)
        return ""

    def _write(self, edited: TileMap, original: TileMap, index: int) -> None:
        about = {
            "path": edited.path and str(edited.path),
            "index": index,
            "name": edited.name,
            "width": edited.width,
            "height": edited.height,
            "characters": edited.characters,
            "original": checksum(original),
            "headers": edited.headers,
            "builtin": bool(edited.builtin),
            "lines": [sources.tolist() for sources in edited.loaded_lines.since(original.loaded_lines)],
            "objects": as_json(object_changes(original, edited)),
        }
        layers = [
            (json.dumps(layer.name), _packed(layer.cells, "<i4"), _packed(layer.flips, "u1")) for layer in edited.layers
        ]
        if not self._database:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            self._database = sqlite3.connect(self.file, check_same_thread=False)
        self._database.executescript(SCHEMA)
        with self._database as database:
            database.execute("DELETE FROM map")
            database.execute("DELETE FROM layers")
            database.execute("INSERT INTO map VALUES (?)", [json.dumps(about)])
            database.executemany("INSERT INTO layers VALUES (?, ?, ?)", layers)

    def _delete(self) -> None:
        if self._database:
            self._unlock()
            self.file.unlink(missing_ok=True)

    def _unlock(self) -> None:
        if self._database:
            self._database.close()
            self._database = None


@dataclass(frozen=True)
class Draft:
    """Edits that an earlier run left behind."""

    file: Path
    edited_at: datetime
    path: Path | None  # of the map's file; None for a new map
    index: int
    name: str
    width: int
    height: int
    characters: bool
    original: int  # the checksum of the cells that were edited
    headers: dict[str, str] | None = None  # None in a draft that kept only the cells
    lines: Lines | None = None  # where its columns and rows are in the file
    objects: ObjectChanges = field(default_factory=dict)
    builtin: bool = True  # whether a map that has no file is painted in the built-in chips

    def __post_init__(self) -> None:
        headers = dict(self.headers or {})
        if not all(isinstance(text, str) for text in (*headers, *headers.values())):
            raise TypeError("A draft's headers must be text.")

    def tilemap(self) -> TileMap:
        shape = self.height, self.width
        try:
            with closing(sqlite3.connect(self.file, timeout=0)) as database:
                rows = database.execute("SELECT name, cells, flips FROM layers ORDER BY rowid").fetchall()
            layers = [
                Layer(json.loads(name), _unpacked(cells, "<i4", shape), flips and _unpacked(flips, "u1", shape))
                for name, cells, flips in rows
            ]
        except (*_UNREADABLE, zlib.error) as error:
            raise MapError(_("These edits cannot be read ({error}).", error=error), path=self.file) from None
        tilemap = TileMap(self.name, "table", self.width, self.height, layers, characters=self.characters)
        tilemap.headers = dict(self.headers or {})
        tilemap.builtin = None if self.path else self.builtin
        give_puzzle_legend(tilemap)
        return tilemap

    def delete(self) -> None:
        with suppress(OSError):
            self.file.unlink()
            self.file.with_suffix(".sqlite-journal").unlink()


def draft_files() -> list[Path]:
    try:
        return list((data_folder() / "drafts").glob("*.sqlite"))
    except OSError:
        return []


def orphans() -> list[Draft]:
    """The drafts that no running editor holds, latest first. One that is damaged or of another version is left."""
    drafts = []
    for file in draft_files():
        with suppress(*_UNREADABLE), closing(sqlite3.connect(file, timeout=0)) as database:
            if database.execute("PRAGMA user_version").fetchone() == (VERSION,):
                about = json.loads(database.execute("SELECT about FROM map").fetchone()[0])
                edited_at = datetime.fromtimestamp(file.stat().st_mtime)
                drafts.append(Draft(file, edited_at, **about | _decoded(about)))
    return sorted(drafts, key=lambda draft: draft.edited_at, reverse=True)


def _decoded(about: dict[str, Any]) -> dict[str, Any]:
    """The values that JSON has no type for. Older drafts have no lines and no objects."""
    return {
        "path": about["path"] and Path(about["path"]),
        "lines": Lines(*(np.array(sources, np.intp) for sources in about["lines"])) if "lines" in about else None,
        "objects": from_json(about.get("objects", [])),
    }


def checksum(tilemap: TileMap) -> int:
    total = tilemap.width
    for layer in tilemap.layers:
        total = zlib.crc32(np.ascontiguousarray(layer.cells, "<i4").data, total)
    return total


def _packed(array: Any, kind: str) -> bytes | None:
    return None if array is None else zlib.compress(np.ascontiguousarray(array, kind).data, 1)


def _unpacked(data: bytes, kind: str, shape: tuple[int, int]) -> Any:
    return np.frombuffer(zlib.decompress(data), kind).reshape(shape).copy()
