import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from gridarcade.errors import MapError
from gridarcade.storage.drafts import VERSION, DraftKeeper, orphans
from gridarcade.tilemap.model import TileMap

KILLED = """
import os
from gridarcade.storage.drafts import DraftKeeper
from gridarcade.tilemap.model import TileMap

keeper = DraftKeeper()
for chip in (1, 2):
    keeper.keep(TileMap.of("stage", [[chip, 3]]), TileMap.of("stage", [[3, 3]]), 0)
assert keeper.kept()
os._exit(9)
"""


def keep(name="stage"):
    keeper, tilemap = DraftKeeper(), TileMap.of(name, [[1, 3]])
    keeper.keep(tilemap, tilemap, 0)
    assert keeper.kept()
    return keeper


def test_the_last_edit_outlives_a_killed_process():
    assert subprocess.run([sys.executable, "-c", KILLED], check=False).returncode == 9
    assert [draft.tilemap().layers[0].cells.tolist() for draft in orphans()] == [[[2, 3]]]


def test_a_running_editors_draft_is_not_offered():
    keeper = keep()
    assert orphans() == []
    keeper.close()
    assert len(orphans()) == 1


def test_a_dropped_draft_leaves_nothing(home):
    keeper = keep()
    keeper.drop()
    keeper.close()
    assert list((home / "drafts").iterdir()) == []


def test_the_latest_comes_first():
    for name in "abc":
        keep(name).close()
    for draft in orphans():
        os.utime(draft.file, (0, 1e9 + "bca".index(draft.name)))
    assert [draft.name for draft in orphans()] == ["a", "c", "b"]


def test_damaged_and_newer_drafts_are_left_alone(home):
    keep().close()
    with closing(sqlite3.connect(orphans()[0].file)) as database:
        database.execute(f"PRAGMA user_version = {VERSION + 1}")
    (home / "drafts" / "damaged.sqlite").write_bytes(b"not a database")
    assert (orphans(), len(list((home / "drafts").iterdir()))) == ([], 2)


@pytest.mark.parametrize("change", ["name = CAST(x'ff' AS TEXT)", "cells = 'text'", "flips = 7"])
def test_a_draft_with_a_damaged_layer_is_explained(change):
    keep().close()
    with closing(sqlite3.connect(orphans()[0].file)) as database, database:
        database.execute(f"UPDATE layers SET {change}")
    with pytest.raises(MapError, match="cannot be read"):
        orphans()[0].tilemap()


@pytest.mark.parametrize("headers", ["5", '"ab"', '{"name": 5}'])
def test_a_draft_with_damaged_headers_is_not_offered(home, headers):
    keep().close()
    (file,) = (home / "drafts").glob("*.sqlite")
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE map SET about = json_set(about, '$.headers', json(?))", [headers])
    assert (orphans(), file.exists()) == ([], True)
