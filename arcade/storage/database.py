"""An SQLite file that is never overwritten, and whose troubles never stop a game."""

import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from ..i18n import _, sentences
from .salvage import SalvagedRow, readable_rows

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_OPEN_ATTEMPTS = 20
_NEW_FILE_BYTES = 4096  # one page
# SQLite's own message can quote damaged bytes, on which Python fails before it can raise the real error.
_FAILURES = (OSError, sqlite3.Error, UnicodeDecodeError)


class _Damaged(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


class Database:
    def __init__(
        self, path: Path, schema: str, version: int, restore: Callable[[sqlite3.Connection, SalvagedRow], None]
    ) -> None:
        """`restore` puts a row of a damaged file into the table that it came from."""
        self.path = path
        self._schema = schema
        self._version = version
        self._restore = restore
        self.problems: list[str] = []  # for the user; whoever shows one takes it
        self.saving = True
        self._connection = self._open()

    def run(self, statement: str, values: Sequence[object] = ()) -> list[Any]:
        """One statement, committed at once. If it fails, that is a problem and there are no rows."""
        values = [_storable(value) for value in values]
        try:
            try:
                return self._connection.execute(statement, values).fetchall()
            except _FAILURES as error:
                if _code(error) not in _DAMAGE:
                    raise
                self._connection.close()
                self._connection = self._open(damaged=True)
                return self._connection.execute(statement, values).fetchall()
        except _FAILURES as error:
            self._report(error)
            return []

    def close(self) -> None:
        self._connection.close()

    def _open(self, damaged: bool = False) -> sqlite3.Connection:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            return self._rebuilt() if damaged else self._connect()
        except _FAILURES as error:
            if _code(error) in _DAMAGE and not damaged:
                return self._open(damaged=True)
            self._report(error)
            return self._in_memory()

    def _rebuilt(self) -> sqlite3.Connection:
        """A new file in place of the damaged one, with every row that can still be read."""
        rows = readable_rows(self._set_aside())
        with closing(self._connect()) as connection, connection:
            connection.execute("BEGIN IMMEDIATE")
            for row in rows:
                self._restore(connection, row)
        return self._connect()

    def _connect(self, attempts: int = _OPEN_ATTEMPTS) -> sqlite3.Connection:
        connection = _connection_to(self.path)
        try:
            if connection.execute("PRAGMA quick_check").fetchone()[0] != "ok":
                raise _Damaged(_("The file is damaged."))
            version = connection.execute("PRAGMA user_version").fetchone()[0]
            if version > self._version:
                raise OSError(_("The file was made by a newer Grid Arcade."))
            if version == self._version:
                self._check_columns(connection)
            # A write-ahead log commits without waiting for the disk, and still survives a kill.
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
            if version < self._version:
                connection.executescript(
                    f"BEGIN IMMEDIATE; {self._schema}; PRAGMA user_version={self._version}; COMMIT"
                )
        except _FAILURES as error:
            connection.close()
            # Two copies that create the file together can refuse each other at once, without the timeout.
            if _code(error) == sqlite3.SQLITE_BUSY and attempts and self.path.stat().st_size <= _NEW_FILE_BYTES:
                return self._connect(attempts - 1)
            raise
        return connection

    def _check_columns(self, connection: sqlite3.Connection) -> None:
        """A damaged schema can still be valid SQL, which SQLite's own check passes."""
        with closing(self._blank()) as blank:
            for (table,) in blank.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
                columns = f"PRAGMA table_info({table})"
                if not set(blank.execute(columns)) <= set(connection.execute(columns)):
                    raise _Damaged(_("The file is damaged."))

    def _blank(self) -> sqlite3.Connection:
        memory = _connection_to(":memory:")
        memory.executescript(self._schema)
        return memory

    def _in_memory(self) -> sqlite3.Connection:
        """A stand-in for this run of the program, with whatever can still be read."""
        memory = self._blank()
        address = f"{self.path.absolute().as_uri()}?immutable=1&mode=ro"
        with suppress(*_FAILURES), closing(sqlite3.connect(address, uri=True)) as stored:
            if stored.execute("PRAGMA user_version").fetchone()[0] == self._version:
                self._check_columns(stored)
                stored.backup(memory)
        return memory

    def _set_aside(self) -> Path:
        aside = f"{self.path}.damaged-{datetime.now():%Y%m%d}-{os.urandom(3).hex()}"
        for suffix in ("-wal", "-shm", "-journal", ""):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{suffix}").rename(aside + suffix)
        self.problems.append(
            _("The stored scores were damaged. What could be read was kept. The old file is {aside}.", aside=aside)
        )
        return Path(aside)

    def _report(self, error: Exception) -> None:
        if self.saving:
            reason = getattr(error, "strerror", None) or error
            refusal = _("Scores and settings cannot be saved in {path}.", path=self.path)
            self.problems.append(sentences(refusal, _("The cause is: {reason}", reason=reason)))
        self.saving = False


def _connection_to(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=2, isolation_level=None)
    connection.text_factory = partial(bytes.decode, errors="replace")  # one bad byte must not hide every row
    return connection


def _storable(value: object) -> object:
    """Undecodable file names, and strings from JSON, can hold surrogates, which SQLite refuses."""
    return value.encode(errors="backslashreplace").decode() if isinstance(value, str) else value


def _code(error: Exception) -> int:
    if isinstance(error, UnicodeDecodeError):
        return sqlite3.SQLITE_CORRUPT
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
