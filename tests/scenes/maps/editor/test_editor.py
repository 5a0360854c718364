import random

import numpy as np
import pygame
import pytest
import tiled_files as tiled
from mapmaker import FIELD, STAGE, drawn, on_disk

from gridarcade.formats.load import load_map

BLANK = "...... ...... ...... ......"
SHAPES = {  # by each tool's key, from (1, 0) three cells right and then three down
    "1": ".####. ....#. ....#. ....#.",
    "2": ".#.... ..#... ...#.. ....#.",
    "3": ".####. .#..#. .#..#. .####.",
    "4": ".####. .####. .####. .####.",
    "5": "###### ###### ###### ######",
    "6": ".####. ....#. ....#. ....#.",
}


@pytest.fixture
def editor(maker):
    """On a blank field, with a wall in hand."""
    maker.open("field.csv", FIELD)
    maker.press("e")
    return maker


@pytest.mark.parametrize("way", ["mouse", "keys"])
@pytest.mark.parametrize("tool", SHAPES)
def test_each_tool_paints_one_step_by_mouse_and_by_keys(editor, tool, way):
    editor.press("b", tool)  # the wall is the background too, so that the eraser shows
    if way == "mouse":
        editor.stroke((1, 0), (4, 0), (4, 3))
    else:
        editor.press("right")
        editor.hold("space")
        editor.press(*["right"] * 3, *["down"] * 3)
        editor.release("space")
    assert editor.cells == SHAPES[tool]
    editor.press("ctrl+z")
    assert (editor.cells, editor.map.document.history.unsaved) == (BLANK, False)
    editor.press("ctrl+y")
    assert editor.cells == SHAPES[tool]


def test_a_shape_takes_a_tap_at_each_corner_and_escape_drops_it(editor):
    editor.press("4", "enter", "right", "down")
    assert "Finish | Esc | Cancel" in editor.words
    editor.press("esc")
    assert (editor.cells, editor.stack[-1]) == (BLANK, "Editor")
    editor.press("enter", "shift+right", "enter")
    assert editor.cells == "...... .##### ...... ......"


def test_a_stroke_that_leaves_the_map_or_the_window_keeps_what_it_painted(editor):
    editor.move(editor.place(3, 1))
    editor.post(pygame.MOUSEBUTTONDOWN, pos=editor.place(3, 1), button=1)
    editor.move(editor.place(9, 1))
    editor.post(pygame.WINDOWFOCUSLOST)
    editor.move(editor.place(0, 3))
    assert editor.cells == "...... ...### ...... ......"


def test_the_palette_has_the_maps_own_chips_first_and_each_way_takes_one(maker):
    maker.open()
    maker.press("e")
    brush, chips = maker.scene.brush, maker.scene.palette.chips
    assert (chips[:3], 1 in chips[3:]) == ([3, 51, 337], True)
    maker.click_on("4")
    assert brush.chip == 4
    maker.stroke((5, 2), button=3)
    assert brush.chip == 51
    maker.press("]")
    assert brush.chip == 337
    maker.press("tab", "home", "enter")
    assert brush.chip == 3
    maker.press("7", "up", "up", "enter")
    assert brush.chip == 337
    maker.press("c")
    maker.answer("063")
    assert (brush.chip, maker.map.document.history.unsaved) == (51, False)


def test_a_sheet_on_a_map_of_characters_offers_only_characters(maker):
    maker.open("crates.xsb", "######\n#@$ .#\n#    #\n######\n")
    pygame.image.save(pygame.Surface((32 * 34, 32)), sheet := maker.folder / "sheet.png")
    maker.drop(sheet)
    maker.press("e")
    offered = "".join(map(chr, maker.scene.palette.chips))
    assert (offered[:6], offered.isprintable()) == (" #$.@!", True)


def test_a_selection_is_cut_and_pasted_as_far_as_it_fits(editor):
    editor.stroke((0, 0), (1, 0), (1, 1))
    editor.press("8")
    editor.stroke((0, 0), (1, 1))
    editor.press("ctrl+x")
    editor.choose("003")
    editor.press("ctrl+v")
    editor.stroke((3, 0))
    assert editor.cells == "...##. ....#. ...... ......"
    editor.press("ctrl+v", "shift+right", "shift+down", "enter")
    assert editor.cells == "...##. ....#. ...... .....#"
    editor.press("ctrl+v", "left", "esc")
    assert editor.cells == "...##. ....#. ...... .....#"


def test_a_typed_size_replaces_the_suggested_one_and_undo_brings_cells_back(editor):
    editor.stroke((5, 3))
    editor.press("ctrl+r", "enter")
    editor.answer("7x2")
    editor.choose("003")
    assert editor.cells == "....... ......."
    editor.press("ctrl+z")
    assert editor.cells == "...... ...... ...... .....#"
    editor.press("ctrl+r", "enter", "backspace")
    editor.answer("99999999")
    assert editor.scene.value == "6x99999999"
    assert "limit" in editor.scene.error


def test_only_the_active_layer_is_painted(maker):
    tiled.save_image(maker.folder / "sheet.png", "rrgg rrgg")
    maker.open("map.tmx", tiled.tmx(tiled.tileset(), tiled.layer([[1, 1]]), tiled.layer([[0, 0]], name="roof")))
    maker.press("e", "l")
    maker.paint((1, 0))
    assert [drawn(layer.cells) for layer in maker.map.tilemap.layers] == ["oo", "_#"]


def test_the_way_out_is_sought_again_once_painting_pauses(maker):
    maker.open("large.csv", ("003," * 299 + "003\n") * 299 + "3," * 299 + "63\n")
    maker.press("e", "c")
    maker.answer("1")
    maker.press("down", "enter", "up", "right", "enter")
    assert maker.map.analysis.way_out.way is not None
    maker.wait(100)
    assert "No exit can be reached" in maker.words


def test_a_walk_does_not_wait_for_that_pause(maker):
    maker.open("large.csv", ("003," * 299 + "003\n") * 300)
    maker.press("e", "enter", "t")
    assert maker.scene.game.position == (1, 0)


@pytest.mark.parametrize(("kind", "corner"), [("A blank board", 3), ("A blank board inside", 1), ("A maze", 1)])
def test_a_new_map_is_painted_and_saved(maker, kind, corner):
    maker.choose("New map")
    maker.press("right")
    maker.choose(kind)
    maker.paint((3, 3), chip="337")
    maker.press("ctrl+s")
    maker.answer("mine.c")
    cells = load_map(maker.folder / "mine.c").layers[0].cells
    assert (cells.shape, cells[0, 0], cells[3, 3]) == ((21, 31), corner, 337)
    assert (maker.map.document.title, maker.map.document.history.unsaved) == ("mine.c", False)


def test_a_gamepad_alone_opens_paints_and_saves(maker):
    path = maker.open("field.csv", FIELD)
    maker.pad("b")
    maker.pad_choose("Map viewer")
    maker.pad_choose("field.csv")
    for command in ("Edit", "Solid box"):
        maker.pad("y")
        maker.pad_choose(command)
    maker.pad("a", "dpad_right", "dpad_down", "a", "b", "b")
    maker.pad_choose("Save")
    assert (on_disk(path), maker.stack) == ("##.... ##.... ...... ......", ["Title", "Browser"])


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("name", "content"),
    [("stage.c", STAGE), ("field.csv", "\ufeff# title\r\n" + FIELD.replace("\n", "\r\n"))],
    ids=["c", "csv"],
)
def test_any_edits_undos_and_saves_agree_with_a_list_of_states(maker, seed, name, content):
    chance, path = random.Random(seed), maker.open(name, content)
    maker.press("e", "b")  # so that the eraser asks nothing
    states, at, saved = [maker.cells], 0, maker.cells
    for _ in range(25):
        match chance.choice(["paint", "paint", "paint", "undo", "undo", "redo", "save"]):
            case "paint":
                maker.press(chance.choice("[]"), chance.choice("123456"))
                before = maker.map.tilemap.layers[0].cells.copy()
                maker.stroke(*((chance.randrange(6), chance.randrange(4)) for _ in range(2)))
                if not np.array_equal(before, maker.map.tilemap.layers[0].cells):
                    states[at + 1 :], at = [maker.cells], at + 1
            case "undo":
                maker.press("ctrl+z")
                at = max(0, at - 1)
            case "redo":
                maker.press("ctrl+y")
                at = min(len(states) - 1, at + 1)
            case "save":
                maker.press("ctrl+s")
                maker.notice_files()
                saved = states[at]
        assert (maker.cells, on_disk(path)) == (states[at], saved)
        assert maker.map.document.history.unsaved or maker.cells == saved
    maker.press(*["ctrl+z"] * at, "ctrl+s")
    assert on_disk(path) == states[0]
    assert path.read_bytes().splitlines(keepends=True)[0] == content.encode().splitlines(keepends=True)[0]
