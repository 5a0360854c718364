"""Stored data: every run, and small named values. The format's version is SQLite's `user_version`."""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import lru_cache, partial
from itertools import islice
from math import isfinite
from typing import Any, NamedTuple

from ..engine.rules import Rules
from ..engine.run import Replay, Tally
from ..errors import UnknownRun
from ..i18n import _
from ..paths import data_folder
from . import replay_file
from .database import Database
from .salvage import SalvagedRow

VERSION = 1
SCHEMA = """
CREATE TABLE IF NOT EXISTS runs (
    id INTEGER PRIMARY KEY, token TEXT NOT NULL UNIQUE, score_table TEXT NOT NULL,
    mode TEXT NOT NULL, map TEXT NOT NULL, board TEXT NOT NULL, rules TEXT NOT NULL, seed INTEGER NOT NULL,
    score INTEGER NOT NULL, moves INTEGER NOT NULL, ended TEXT NOT NULL, played_at TEXT NOT NULL,
    slowest_ms INTEGER NOT NULL, seconds REAL NOT NULL, steps TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS ranking ON runs (score_table, score DESC, moves, seconds);
CREATE TABLE IF NOT EXISTS boards (fingerprint TEXT PRIMARY KEY, board TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)
"""
_RUN_COLUMNS = 15


class Score(NamedTuple):
    id: int
    mode: str
    map: str
    score: int
    moves: int
    ended: str
    played_at: str
    slowest_ms: int
    seconds: float
    rules: str
    score_table: str

    @property
    def intact(self) -> bool:
        """SQLite checks a file's structure, but not the values in it."""
        if [*map(type, self)] != [*Score.__annotations__.values()]:
            return False
        try:
            datetime.fromisoformat(self.played_at).astimezone()
            _rules_at(self.rules, self.slowest_ms)
        except (ValueError, TypeError, AttributeError, OverflowError, OSError):
            return False
        return isfinite(self.seconds)


class Store:
    def __init__(self) -> None:
        self.database = Database(data_folder() / "arcade.sqlite", SCHEMA, VERSION, _restore)
        self._damage_reported = False
        self._rank_at_slowest_speed()

    def recall(self, name: str) -> Any:
        """The value remembered under a name, or None."""
        rows = self.database.run("SELECT CAST(value AS BLOB) FROM settings WHERE name = ?", [name])
        try:
            return json.loads(rows[0][0].decode()) if rows else None
        except ValueError:
            return None

    def names_from(self, prefix: str) -> list[str]:
        """The names of the remembered values that start like this."""
        rows = self.database.run("SELECT name FROM settings WHERE instr(name, ?) = 1", [prefix])
        return [name for (name,) in rows]

    def remember(self, name: str, value: object) -> None:
        self.database.run("REPLACE INTO settings VALUES (?, ?)", [name, json.dumps(value)])

    def record(self, token: str, replay: Replay, slowest_ms: int, seconds: float) -> None:
        """Store a run as it stands. The same token again brings that run up to date."""
        setup = replay.setup
        if not self.database.run("SELECT 1 FROM boards WHERE fingerprint = ?", [setup.board.fingerprint]):
            board = json.dumps(replay_file.encode_board(setup.board))
            self.database.run("INSERT OR IGNORE INTO boards VALUES (?, ?)", [setup.board.fingerprint, board])
        fixed = {
            "token": token,
            "mode": setup.mode.name,
            "map": setup.board.name,
            "board": setup.board.fingerprint,
            "rules": setup.rules.to_json(),
            "seed": setup.seed,
            "played_at": datetime.now().astimezone().isoformat(timespec="seconds"),
        }
        growing = {
            "score_table": setup.table_at(slowest_ms),
            "score": replay.score,
            "moves": len(replay.moves),
            "ended": replay.ended.value,
            "slowest_ms": slowest_ms,
            "seconds": round(seconds, 2),
            "steps": replay_file.encode_moves(replay.moves),
        }
        row = fixed | growing
        self.database.run(
            f"INSERT INTO runs ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) "
            f"ON CONFLICT (token) DO UPDATE SET {', '.join(f'{name} = excluded.{name}' for name in growing)}",
            list(row.values()),
        )

    def scores(self) -> list[Score]:
        return list(self._scores("ORDER BY id"))

    def scores_in(self, mode: str) -> list[Score]:
        return list(self._scores("WHERE mode = ? ORDER BY id", mode))

    def top(self, table: str, count: int = 10) -> list[Score]:
        """Best first. Of equal scores, fewer moves and then less time rank higher."""
        return list(islice(self._scores("WHERE score_table = ? ORDER BY score DESC, moves, seconds, id", table), count))

    def others(self, table: str, token: str) -> list[Score]:
        """The runs that the one with this token competes with, best first."""
        return list(
            self._scores("WHERE score_table = ? AND token != ? ORDER BY score DESC, moves, seconds", table, token)
        )

    def best(self, table: str) -> Score | None:
        return next(iter(self.top(table, 1)), None)

    def tallies(self) -> list[Tally]:
        """Every run, summed up by score table. Damaged values are left out."""
        rows = self.database.run(
            "SELECT mode, board, rules, slowest_ms, ended = 'won' AS won, MAX(score), MIN(moves) FROM runs "
            "WHERE typeof(score) = 'integer' AND typeof(moves) = 'integer' GROUP BY mode, score_table, won"
        )
        tallies = []
        for mode, board, rules, slowest_ms, won, score, moves in rows:
            with suppress(ValueError, TypeError, AttributeError):
                tallies.append(Tally(mode, board, Rules.from_json(rules).at_speed(slowest_ms), bool(won), score, moves))
        return tallies

    def boards_played(self) -> dict[str, set[str]]:
        """The fingerprints of the boards that have runs, by the map's name."""
        played: dict[str, set[str]] = {}
        for name, fingerprint in self.database.run("SELECT DISTINCT map, board FROM runs"):
            played.setdefault(name, set()).add(fingerprint)
        return played

    def tables(self) -> list[Score]:
        """The latest run of each score table, latest first."""
        latest = {run.score_table: run for run in self.scores()}
        return sorted(latest.values(), key=lambda run: run.id, reverse=True)

    def replay(self, run_id: int) -> Replay:
        return self.replay_reader(run_id)()

    def replay_reader(self, run_id: int) -> Callable[[], Replay]:
        """Reading lays the board out, which may be slow. This function can do it on any thread."""
        rows = self.database.run(
            "SELECT mode, map, rules, seed, boards.board, steps, score, ended "
            "FROM runs JOIN boards ON runs.board = fingerprint WHERE id = ?",
            [str(run_id)],
        )
        if not rows:
            raise UnknownRun(_("There is no run {run_id}.", run_id=run_id))
        return partial(replay_file.from_stored, *rows[0])

    def _scores(self, clause: str, *values: object) -> Iterator[Score]:
        for run in map(Score._make, self.database.run(f"SELECT {', '.join(Score._fields)} FROM runs {clause}", values)):
            if run.intact:
                yield run
            elif not self._damage_reported:
                self._damage_reported = True
                self.database.problems.append(
                    _("Some runs in {path} are damaged, and are left out.", path=self.database.path)
                )

    def _rank_at_slowest_speed(self) -> None:
        """Version 0.1.0 put every run in the table of its starting speed."""
        for run in self._scores("GROUP BY score_table, rules, slowest_ms"):
            ranked = _rules_at(run.rules, run.slowest_ms)
            if ranked != run.rules and run.score_table.endswith(run.rules):
                self.database.run(
                    "UPDATE runs SET score_table = ? WHERE score_table = ? AND rules = ? AND slowest_ms = ?",
                    [run.score_table.removesuffix(run.rules) + ranked, run.score_table, run.rules, run.slowest_ms],
                )


def _restore(connection: sqlite3.Connection, row: SalvagedRow) -> None:
    """A salvaged row does not name its table, so its shape tells. A run whose moves are lost keeps its score."""
    match row.values:
        case [None, *run] if len(row.values) == _RUN_COLUMNS:
            marks = ", ".join("?" * _RUN_COLUMNS)
            connection.execute(f"INSERT OR IGNORE INTO runs VALUES ({marks})", [row.rowid, *run])
        case [str(name), str(value)] if "\0" not in value:
            table = "boards" if value.startswith('{"width":') and '"chips":' in value else "settings"
            connection.execute(f"INSERT OR IGNORE INTO {table} VALUES (?, ?)", [name, value])


@lru_cache(maxsize=256)
def _rules_at(rules: str, slowest_ms: int) -> str:
    return Rules.from_json(rules).at_speed(slowest_ms).to_json()
