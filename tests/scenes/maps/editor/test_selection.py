import random

import pygame
import pytest
import tiled_files as tiled

from gridarcade.editing.turns import ALL_FLIPS, Turn
from gridarcade.formats.convert import same_cells
from gridarcade.formats.load import load_map
from gridarcade.render.mapview import MapView
from gridarcade.tilemap.chips import DIAGONAL, HORIZONTAL, THIRD_TURN, hexagon_turn
from gridarcade.tilemap.geometry import Layout, turned

YARD = "1,1,0,0,1\n1,0,0,0,1\n0,0,0,0,0\n"
COINS = (
    '<objectgroup name="coins"><object id="1" gid="1" x="0.25" y="2" width="2" height="2"/>'
    '<object id="2" x="7" y="1"><point/></object><object id="3" name="sea" x="-9" width="20" height="2"/></objectgroup>'
)


def cells(maker, layer=0):
    return maker.map.tilemap.layers[layer].cells.tolist()


def spots(tilemap):
    return [(thing.rect.x, thing.rect.y) for thing in tilemap.objects]


def copy_all(maker, name, content, *keys):
    maker.open(name, content)
    maker.press("e", *keys, "ctrl+a", "ctrl+c")


def paste_into(maker, name, content):
    maker.open(name, content)
    maker.press("e")
    maker.move(maker.place(0, 0))
    maker.press("ctrl+v")


@pytest.fixture
def yard(maker):
    maker.open("yard.csv", YARD)
    maker.press("e")
    return maker


@pytest.fixture
def island(maker):
    """The left cell has a chip in three layers, of which one is hidden, and a coin."""
    tiled.save_image(maker.folder / "sheet.png", "rgbb bbrg")
    layers = [tiled.layer([[1, 0, 0, 0]], name=name, visible=int(name != "hidden")) for name in ("a", "b", "hidden")]
    maker.open("island.tmx", tiled.tmx(tiled.tileset(), *layers, COINS, width=4))
    maker.press("e", "8")
    maker.click_on("All layers")
    maker.stroke((0, 0))
    return maker


@pytest.mark.parametrize("way", ["mouse", "keys"])
def test_a_selection_moves_in_one_step(yard, way):
    yard.press("8")
    if way == "mouse":
        yard.stroke((0, 0), (1, 1))
        yard.stroke((1, 1), (4, 1), (2, 2))
    else:
        yard.press("enter", "right", "down", "enter", "enter", "right", "down", "enter")
    assert yard.cells == "oooo# o##o# o#ooo"
    yard.press("ctrl+z")
    assert (yard.cells, yard.map.document.history.unsaved) == ("##oo# #ooo# ooooo", False)


def test_escape_puts_a_moving_selection_back(yard):
    yard.press("9", "enter", "enter", "right", "esc")
    assert (yard.cells, yard.scene.brush.selection.box) == ("##oo# #ooo# ooooo", (0, 0, 2, 2))


@pytest.mark.parametrize(("tool", "left"), [("9", "oooo# oooo# ooooo"), ("ctrl+9", "ooooo ooooo ooooo")])
def test_an_area_or_a_chip_is_selected(yard, tool, left):
    yard.press(tool, "enter", "delete")
    assert yard.cells == left


@pytest.mark.parametrize(
    ("tool", "box", "painted"),
    [
        ("5", [(2, 0), (4, 1)], "##tt# #ott# ooooo"),
        ("ctrl+5", [(2, 0), (2, 2)], "##to# #oto# ootoo"),
        ("ctrl+5", [], "##tt# #ttt# ttttt"),
        ("5", [(0, 0), (1, 1)], "##oo# #ooo# ooooo"),
    ],
)
def test_fill_and_replace_stay_inside_a_selection(yard, tool, box, painted):
    if box:
        yard.press("8")
        yard.stroke(*box)
    yard.press("c")
    yard.answer("4")
    yard.press(tool)
    yard.stroke((2, 0))
    assert yard.cells == painted


def test_a_plain_table_is_flipped_without_flip_bits(yard):
    yard.press("ctrl+f")
    assert "no flip bits" in yard.app.toast_text
    yard.press("ctrl+a", "ctrl+f", "ctrl+shift+f", "ctrl+s")
    assert (yard.folder / "yard.csv").read_text() == "0,0,0,0,0\n1,0,0,0,1\n1,0,0,1,1\n"


def test_a_copy_turns_while_it_is_pasted(yard):
    yard.press("8")
    yard.stroke((0, 0), (2, 0))
    yard.press("ctrl+c", "ctrl+v", "z", "right", "enter")
    assert (yard.cells, len(yard.map.document.history.done)) == ("##o## #oo## ooooo", 1)


def test_all_visible_layers_move_with_their_objects_and_undo_gives_the_bytes_back(island):
    path = island.folder / "island.tmx"
    before = path.read_text()
    island.stroke((0, 0), (1, 0), (2, 0))
    island.press("ctrl+s")
    saved = load_map(path)
    assert [layer.cells.tolist() for layer in saved.layers] == [[[-1, -1, 0, -1]]] * 2 + [[[0, -1, -1, -1]]]
    assert spots(saved) == [(4.25, 0), (7, 1), (-9, 0)]
    island.press("ctrl+z", "ctrl+s")
    assert path.read_text() == before


def test_a_move_with_its_objects_comes_back_after_a_crash(island, restart):
    island.stroke((0, 0), (2, 0))
    again = restart()
    again.drop(again.folder / "island.tmx")
    again.choose("Bring the edits back")
    assert (cells(again, 1), spots(again.map.tilemap)[0]) == ([[-1, -1, 0, -1]], (4.25, 0))


def test_a_cut_takes_the_coins_and_a_paste_brings_them(island):
    island.press("ctrl+x")
    assert spots(island.map.tilemap) == [(7, 1), (-9, 0)]
    island.press("ctrl+v", "right", "enter", "ctrl+s")
    assert sorted(spots(load_map(island.folder / "island.tmx"))) == [(-9, 0), (2.25, 0), (7, 1)]


def test_a_chip_is_replaced_on_all_visible_layers(island):
    island.press("esc", "c")
    island.answer("1")
    island.press("ctrl+5", "enter")
    assert [cells(island, layer)[0][0] for layer in range(3)] == [1, 1, 0]


def test_a_pasted_object_is_never_dropped_by_a_save(island):
    island.press("ctrl+c", "ctrl+v", "right", "enter", "ctrl+s")
    assert island.map.document.history.unsaved or len(load_map(island.folder / "island.tmx").objects) == 4


def test_objects_change_places_in_a_flip(island):
    island.press("ctrl+a", "ctrl+f")
    assert spots(island.map.tilemap) == [(5.75, 0), (1, 1), (-9, 0)]


def test_the_turned_brush_is_shown_and_painted(island):
    def hand():
        return pygame.image.tobytes(island.app.window.surface.subsurface(600, 160, 46, 40), "RGB")

    island.press("1")
    upright = hand()
    island.press("z")
    island.stroke((3, 0))
    assert (hand() != upright, island.map.tilemap.layers[0].flips[0, 3]) == (True, HORIZONTAL | DIAGONAL)


@pytest.mark.parametrize("turn", Turn)
def test_flip_bits_turn_a_chip_as_its_picture_would_be_turned(island, turn):
    view = MapView(island.map.tilemap)

    def pixels(flips):
        return pygame.surfarray.array3d(view.chip_picture(0, 2, flips=flips)).swapaxes(0, 1)

    for flips in ALL_FLIPS[::2]:
        assert pixels(turn.flips(flips, Layout())).tolist() == turn.arranged(pixels(flips)).tolist()


@pytest.mark.parametrize(("turn", "signs"), [(Turn.LEFT_TO_RIGHT, (-1, 1)), (Turn.TOP_TO_BOTTOM, (1, -1))])
def test_a_turned_hexagon_is_mirrored(turn, signs):
    def spot(flips):
        return turned(-1 if flips & HORIZONTAL else 1, -3 if flips & 4 else 3, hexagon_turn(flips))

    for flips in (0, DIAGONAL, THIRD_TURN | HORIZONTAL, DIAGONAL | THIRD_TURN):
        x, y = spot(flips)
        assert spot(turn.flips(flips, Layout("hexagonal"))) == pytest.approx((x * signs[0], y * signs[1]))


def test_a_copy_is_pasted_into_another_file(maker):
    copy_all(maker, "one.csv", "7,8\n9,7\n")
    paste_into(maker, "two.csv", "7,7,7\n7,7,7\n")
    maker.press("enter")
    assert cells(maker) == [[7, 8, 7], [9, 7, 7]]


def test_named_chips_follow_their_names(maker):
    copy_all(maker, "one.c", "enum {AIR, WALL};\nint map[2][2] = {{WALL, AIR}, {AIR, WALL}};")
    paste_into(maker, "two.c", "enum {WALL, AIR};\nint map[2][2] = {{AIR, WALL}, {AIR, AIR}};")
    maker.press("enter", "ctrl+s")
    assert "{{WALL, AIR}, {AIR, WALL}}" in (maker.folder / "two.c").read_text()


def test_tiles_and_objects_follow_their_tileset_and_other_tiles_need_a_yes(island):
    island.press("ctrl+c")
    tiled.save_image(island.folder / "other.png", "rrgg rrgg")
    other = tiled.tileset(image='source="other.png"', name="other")
    layers = [tiled.layer([[0, 0]], name=name) for name in "ba"]
    paste_into(island, "both.tmx", tiled.tmx(other, tiled.tileset(firstgid=3), *layers, '<objectgroup name="coins"/>'))
    assert (cells(island), [thing.chip for thing in island.map.tilemap.objects]) == ([[2, -1]], [2])
    island.press("esc")
    paste_into(island, "other.tmx", tiled.tmx(other, *layers))
    assert ("another picture" in island.scene.text, "left out" in island.scene.text) == (True, True)
    assert cells(island) == [[-1, -1]]
    island.choose("Paste anyway")
    assert cells(island) == [[0, -1]]


@pytest.mark.parametrize("order", [1, -1])
def test_characters_and_numbers_are_never_mixed(maker, order):
    source, target = [("level.txt", "#####\n#S.E#\n#####\n"), ("yard.csv", YARD)][::order]
    copy_all(maker, *source)
    paste_into(maker, *target)
    assert (maker.scene.title, maker.map.document.history.unsaved) == ("The copy cannot be pasted here", False)


@pytest.mark.parametrize("seed", range(2))
def test_random_moves_and_turns_are_saved_as_shown_and_undone_to_the_same_bytes(island, seed):
    chance, path = random.Random(seed), island.folder / "island.tmx"
    before = path.read_bytes()
    for _ in range(10):
        island.stroke((chance.randrange(4), 0), (chance.randrange(4), 0))
        island.press(chance.choice(["ctrl+f", "ctrl+shift+f", "z", "8"]), "ctrl+s")
        shown, saved = island.map.tilemap, load_map(path)
        assert (same_cells(saved, shown), spots(saved)) == (True, spots(shown))
    island.press(*["ctrl+z"] * 20, "ctrl+s")
    assert path.read_bytes() == before
