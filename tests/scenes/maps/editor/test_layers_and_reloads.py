"""The editor changes the layer and the map that the user means, and no other."""

from contextlib import contextmanager
from threading import Event
from unittest.mock import patch

import pytest
import tiled_files as tiled
from mapmaker import FIELD, on_disk

from gridarcade.scenes.maps.document.reading import read
from gridarcade.scenes.maps.parts.role_choice import set_roles
from gridarcade.tilemap.chips import Role

CHANGED_FIELD = FIELD.replace("003", "004", 1)


def cells(maker):
    """Each layer's row, in Tiled's numbers."""
    return [(layer.cells[0] + 1).tolist() for layer in maker.map.tilemap.layers]


def write_layers(maker, *layers):
    tiled.save_image(maker.folder / "sheet.png", "rrggbb rrggbb")
    return maker.write("map.tmx", tiled.tmx(tiled.tileset(), *layers, width=3))


def edit_layers(maker, *layers):
    maker.drop(write_layers(maker, *layers))
    maker.press("e")


@contextmanager
def slow_reload(maker, name, content):
    """The file has been read again when the block begins, and the window learns of it when the block ends."""
    was_read, released = Event(), Event()

    def held(*arguments):
        reading = read(*arguments)
        was_read.set()
        released.wait(10)
        return reading

    maker.patient = False
    with patch("gridarcade.scenes.maps.document.reloader.read", held):
        maker.write(name, content)
        maker.wait(300, 100)
        assert was_read.wait(10)
        yield
        released.set()
    maker.patient = True
    maker.settle()


def test_a_finished_reload_keeps_strokes_painted_meanwhile(maker):
    maker.open("field.csv", FIELD)
    maker.press("e")
    with slow_reload(maker, "field.csv", CHANGED_FIELD):
        maker.stroke((1, 1))
    assert (maker.cells, maker.map.reloader.outdated) == ("...... .#.... ...... ......", True)


def test_a_role_set_during_a_reload_is_kept(maker):
    maker.open("field.csv", FIELD)
    with slow_reload(maker, "field.csv", CHANGED_FIELD):
        set_roles(maker.map, {3: Role.HAZARD})
    assert (maker.cells[0], maker.map.tilemap.roles) == ("t", {3: Role.HAZARD})


def test_after_a_reload_the_brush_paints_the_new_map(maker):
    path = maker.open("field.csv", FIELD)
    maker.press("e")
    maker.write("field.csv", CHANGED_FIELD)
    maker.notice_files()
    maker.paint((1, 1))
    maker.press("ctrl+s")
    assert on_disk(path) == "t..... .#.... ...... ......"


def test_undo_never_brings_in_the_cells_of_another_map(maker):
    maker.open("two.c", "int one[2][3] = {{1,1,1}, {1,3,1}};\nint two[2][3] = {{4,4,4}, {3,3,3}};\n")
    maker.press("e", "ctrl+a", "ctrl+c", "e", "page down", "e", "ctrl+v", "shift+up", "shift+left", "enter", "ctrl+s")
    assert (maker.map.tilemap.name, maker.cells, maker.map.document.history.unsaved) == ("two", "### #.#", False)
    maker.press("e", "page up", "e", "ctrl+z")
    assert (maker.map.tilemap.name, maker.cells) == ("one", "### #.#")


def test_undo_never_brings_in_the_cells_of_another_layer(maker):
    low, high = tiled.layer([[1, 1, 1]], name="low"), tiled.layer([[1, 1, 1]], name="high")
    edit_layers(maker, tiled.layer([[1, 2, 1]], name="low"), high)
    maker.paint((1, 0), chip="0")
    maker.press("ctrl+s")
    write_layers(maker, high, low)
    maker.notice_files()
    maker.press("ctrl+z")
    assert cells(maker) == [[1, 1, 1], [1, 1, 1]]


@pytest.mark.parametrize("names", ["ab", "aa"])
def test_a_reload_keeps_the_active_layer_and_the_hidden_one(maker, names):
    low, high = tiled.layer([[1, 1, 1]], name=names[0]), tiled.layer([[2, 0, 0]], name=names[1])
    edit_layers(maker, low, high)
    maker.map.document.toggle(maker.map.tilemap.layers[1])
    write_layers(maker, high, tiled.layer([[0, 0, 0]], name="new"), low)
    maker.notice_files()
    assert maker.scene.brush.layer_number == 2
    assert [layer.visible for layer in maker.map.tilemap.layers] == [False, True, True]


def test_layers_of_one_name_have_their_own_backgrounds(maker):
    low, high = tiled.layer([[1, 1, 3]]), tiled.layer([[2, 2, 2]])
    edit_layers(maker, low, high)
    maker.stroke((0, 0), button=3)
    maker.press("b")
    write_layers(maker, high, low)
    maker.notice_files()
    maker.press("ctrl+a", "delete", "l", "ctrl+a", "delete")
    assert cells(maker) == [[2, 2, 2], [0, 0, 0]]


def test_a_background_goes_with_a_map_that_is_saved_under_another_name(maker):
    maker.choose("New map")
    maker.choose("A blank board")
    maker.press("b", "ctrl+s")
    maker.answer("mine.csv")
    assert (maker.map.document.title, maker.scene.brush.background) == ("mine.csv", 1)


def test_the_brush_and_the_picker_follow_a_layers_offset(maker):
    edit_layers(maker, tiled.layer([[1, 1, 1]]), tiled.layer([[2, 0, 0]], name="roof", offsetx=2))
    maker.stroke((1, 0), button=3)
    maker.stroke((2, 0))
    assert cells(maker) == [[1, 1, 1], [2, 2, 0]]


@pytest.mark.parametrize("keys", [["delete"], ["ctrl+x"], ["6", "enter"], ["ctrl+a", "ctrl+c", "right", "ctrl+v"]])
@pytest.mark.parametrize("state", ["hidden", "locked", "in a locked group"])
def test_a_hidden_or_locked_layer_is_not_changed_without_a_word(maker, state, keys):
    row = [[1, 2, 3]]
    layers = {
        "hidden": tiled.layer(row, visible=0),
        "locked": tiled.layer(row, locked=1),
        "in a locked group": f'<group locked="1">{tiled.layer(row)}</group>',
    }
    edit_layers(maker, layers[state])
    maker.press(*keys)
    assert cells(maker) == row
    if state == "hidden":
        assert "was hidden" in maker.words
    else:
        maker.choose("Unlock")
    maker.press(keys[-1])
    assert cells(maker) != row


def test_a_resize_adds_zeros_even_where_they_are_walls_and_a_smaller_size_asks_nothing(maker):
    maker.open("ring.csv", "0,1,1\n1,1,1\n")
    set_roles(maker.map, {0: Role.SOLID, 1: Role.FLOOR})
    maker.press("e", "ctrl+r", "enter")
    maker.answer("4x2")
    assert maker.cells == "o##o ###o"
    maker.press("ctrl+s")
    maker.open("field.csv", FIELD)
    maker.press("e", "ctrl+r", "enter")
    maker.answer("2x2")
    assert maker.cells == ".. .."
