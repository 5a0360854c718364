import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from gridarcade.engine.game import Ending
from gridarcade.engine.run import Replay, Setup
from gridarcade.grid import Direction
from gridarcade.modes.classic import CLASSIC
from gridarcade.storage.store import Store

PAGE, RUNS, LONG_RUN = 4096, 40, 7
TABLE_LEAF = 13


def contents(path):
    with closing(sqlite3.connect(path)) as database:
        return {
            (table, row)
            for table in ("runs", "boards", "settings")
            for row in database.execute(f"SELECT * FROM {table}")
        }


@pytest.fixture
def store():
    store, setup = Store(), Setup.of(CLASSIC, CLASSIC.rules, None, None, 1)
    for number in range(1, RUNS + 1):
        moves = [(Direction.UP,)] * (9000 if number == LONG_RUN else 200)
        store.record(f"run {number}", Replay(setup, moves, number * 10, Ending.QUIT), 180, number / 2)
        store.remember(f"map:ステージ{number % 25}", [number] * 60)
    with closing(store.database):
        yield store


@pytest.fixture
def file(store):
    store.database.close()
    return store.database.path


def reopened(file, data):
    file.write_bytes(data)
    with closing(Store().database):
        return contents(file)


def test_a_zeroed_page_loses_only_the_rows_on_it(file):
    whole, rows = file.read_bytes(), contents(file)
    for at in range(0, len(whole), PAGE):
        page = whole[at : at + PAGE]
        found = reopened(file, whole[:at] + bytes(PAGE) + whole[at + PAGE :])
        if page[0] == TABLE_LEAF:
            assert found <= rows
            assert len(rows - found) == int.from_bytes(page[3:5])
        elif page.endswith(b"UUUU") or page[4:8] == b"UUUU":  # the long run's moves
            assert {(table, row[:14]) for table, row in found} == {(table, row[:14]) for table, row in rows}
        else:
            assert found == rows


def test_what_was_only_in_the_log_is_kept(store, tmp_path, monkeypatch):
    store.database.run("PRAGMA wal_checkpoint")
    store.remember("volume", 30)
    file = tmp_path / "arcade.sqlite"
    for suffix in ("", "-wal"):
        shutil.copyfile(f"{store.database.path}{suffix}", f"{file}{suffix}")
    monkeypatch.setenv("GRIDARCADE_HOME", str(tmp_path))
    assert reopened(file, bytes(PAGE) + file.read_bytes()[PAGE:]) == contents(store.database.path)


def test_a_file_that_is_cut_short_keeps_its_first_rows(file):
    rows = contents(file)
    assert set() < reopened(file, file.read_bytes()[: -2 * PAGE]) < rows


def test_noise_never_stops_the_store(file):
    whole, random = file.read_bytes(), Random(1)
    for _ in range(15):
        data = bytearray(bytes(100) + whole[100:])
        for _ in range(200):
            data[random.randrange(len(data))] = random.randrange(256)
        file.write_bytes(data)
        store = Store()
        with closing(store.database):
            assert store.database.saving
            assert store.scores()
