"""The document on its own, with no app and no window."""

import numpy as np
import pytest

from gridarcade.editing.history import snapshot
from gridarcade.scenes.maps.document.map_document import Changed, Contents, MapDocument
from gridarcade.storage.map_choices import MapChoices
from gridarcade.tilemap.art import Art
from gridarcade.tilemap.chips import Role
from gridarcade.tilemap.lines import Lines
from gridarcade.tilemap.model import TileMap

ROWS = [[1, 1, 1], [1, 2, 1]]


def contents(rows=ROWS, name="stage", choices=None):
    tilemap = TileMap.of(name, rows)
    return Contents(tilemap, snapshot(tilemap), choices or MapChoices(), [name], 0)


def paint(document, chip):
    document.history.paint(document.tilemap.layers[0], np.array([0]), chip)
    document.history.commit()


@pytest.fixture
def document():
    return MapDocument(contents())


@pytest.fixture
def told(document):
    changes = []
    document.watchers.append(changes.append)
    return changes


def test_a_stroke_is_told_once_it_is_committed(document, told):
    document.history.paint(document.tilemap.layers[0], np.array([0]), 5)
    assert told == []
    document.history.commit()
    assert told == [Changed.CELLS]
    assert document.original.layers[0].cells.tolist() == ROWS


def test_a_resize_and_its_undo_tell_of_the_size(document, told):
    document.history.resize(Lines.of(document.tilemap.width, document.tilemap.height, right=1), [0])
    document.history.commit()
    paint(document, 5)
    document.history.undo()
    document.history.undo()
    resized = Changed.CELLS | Changed.SIZE
    assert told == [resized, Changed.CELLS, Changed.CELLS, resized]


def test_roles_reach_the_map_and_the_choices_and_are_no_edit(document, told):
    document.set_roles({2: Role.HAZARD})
    document.set_roles({1: Role.FLOOR})
    assert document.tilemap.roles == {2: Role.HAZARD, 1: Role.FLOOR}
    assert document.copy_choices().roles == {"stage": {"2": "hazard", "1": "floor"}}
    document.forget_roles()
    assert document.tilemap.roles == {}
    assert told == [Changed.CHOICES | Changed.MEANING] * 3
    assert not document.history.unsaved


def test_a_copy_of_the_choices_changes_nothing(document):
    document.set_roles({2: Role.HAZARD})
    document.copy_choices().roles["stage"].clear()
    assert document.copy_choices().roles["stage"] == {"2": "hazard"}


def test_the_users_roles_win_over_those_found_with_the_art(document):
    document.set_roles({2: Role.HAZARD})
    document.wear(Art(), {}, {1: Role.SOLID, 2: Role.SOLID}, {})
    assert document.tilemap.roles == {1: Role.SOLID, 2: Role.HAZARD}


def test_a_map_saved_under_another_name_keeps_its_roles(document):
    document.set_roles({2: Role.EXIT})
    former = document.tilemap
    document.adopt(contents(name="copy", choices=document.copy_choices()))
    document.inherit_roles(former)
    assert document.tilemap.roles == {2: Role.EXIT}


@pytest.mark.parametrize(("first", "same_map", "undone"), [(5, True, 1), (6, True, 6), (5, False, 5)])
def test_undo_outlasts_a_reading_of_the_same_cells_only(document, told, first, same_map, undone):
    paint(document, 5)
    document.mark_saved()
    document.adopt(contents([[first, 1, 1], [1, 2, 1]]), same_map)
    assert Changed.SAVED in told[1] and Changed.MAP in told[2]
    assert not document.history.unsaved
    document.history.undo()
    assert document.tilemap.layers[0].cells[0, 0] == undone


def test_a_hidden_layer_stays_hidden_in_another_reading(document, told):
    document.toggle(document.tilemap.layers[0])
    assert told == [Changed.VISIBILITY]
    document.adopt(contents())
    assert not document.tilemap.layers[0].visible


def test_a_watcher_that_leaves_does_not_hide_the_change_from_the_next(document, told):
    document.watchers.insert(0, lambda changed: document.watchers.pop(0))
    document.follow({})
    assert told == [Changed.PROJECT | Changed.MEANING]
