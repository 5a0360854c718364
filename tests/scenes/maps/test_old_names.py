"""Roles and drafts as version 0.1.0 stored them, for maps that it named otherwise."""

import os
import sqlite3
from contextlib import closing

import pytest

from gridarcade import Role, load_maps
from gridarcade.storage.drafts import DraftKeeper, orphans
from gridarcade.tilemap.model import TileMap


def room(chip):
    return [[1, 1, 1, 1, 1], [1, 0, chip, 0, 1], [1, 0, 0, 0, 1], [1, 1, 1, 1, 1]]


def table(rows):
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


TABLES = table(room(2)) + "\n" + table(room(3))
ASSIGNED = f"levels = {{}}\nlevels[1] = {room(2)}\nlevels['last'] = {room(3)}\n"


def leave_old_draft(path, name, original, edited):
    keeper, tilemap = DraftKeeper(), TileMap.of(name, edited)
    tilemap.path = path
    keeper.keep(tilemap, TileMap.of(name, original), 0)
    keeper.close()
    with closing(sqlite3.connect(keeper.file)) as database, database:
        database.execute("UPDATE map SET about = json_remove(about, '$.headers', '$.lines', '$.objects')")


def cells(path):
    return [tilemap.layers[0].cells.tolist() for tilemap in load_maps(path)]


@pytest.mark.parametrize(
    ("file", "text", "roles", "expected"),
    [
        ("stage.csv", TABLES, {"stage": {"2": "hazard"}}, {2: Role.HAZARD}),
        ("stage.py", ASSIGNED, {"levels": {"2": "hazard"}}, {2: Role.HAZARD}),
        ("stage.py", ASSIGNED, {"levels": {"2": "hazard"}, "levels[1]": {}}, {}),
        ("stage.py", f"cave = {room(2)}\nstage = {room(3)}\n", {"stage": {"2": "hazard"}}, {}),
    ],
)
def test_a_map_takes_the_roles_of_its_former_name(maker, file, text, roles, expected):
    maker.app.store.remember(f"map:{os.path.realpath(maker.folder / file)}", {"roles": roles})
    maker.open(file, text)
    assert maker.map.tilemap.roles == expected


def test_a_draft_goes_to_its_own_map_though_another_has_its_name(maker):
    (path := maker.folder / "stage.py").write_text(ASSIGNED)
    leave_old_draft(path, "levels", room(2), room(7))
    maker.drop(path)
    maker.choose("Bring the edits back")
    maker.press("ctrl+s")
    assert (cells(path), orphans()) == ([room(7), room(3)], [])


def test_a_draft_of_two_tables_goes_to_both(maker):
    (path := maker.folder / "stage.csv").write_text(TABLES)
    leave_old_draft(path, "stage", room(2) + room(3), room(7) + room(8))
    for _table in range(2):
        maker.drop(path)
        maker.choose("Bring the edits back")
        maker.press("ctrl+s")
    assert (cells(path), orphans()) == ([room(7), room(8)], [])
