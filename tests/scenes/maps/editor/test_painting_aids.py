import json

import pygame
import pytest
import tiled_files as tiled

from gridarcade.scenes.maps.parts.map_frame import STATUS_HEIGHT, body_of
from gridarcade.tilemap.art import Art

ROOM = "9,9,9,9,9,9\n9,7,7,7,7,9\n9,7,7,7,7,9\n9,7,7,7,7,9\n9,9,9,9,9,9\n"
LEVEL = "########\n#S.....#\n#......#\n#......#\n#.....E#\n########\n"


def cells(maker, layer=0):
    return maker.map.tilemap.layers[layer].cells.tolist()


@pytest.fixture
def room(maker):
    maker.open("room.csv", ROOM)
    maker.press("e")
    return maker


def test_the_first_brush_is_the_maps_own_and_the_eraser_asks_once(room):
    room.stroke((2, 2))
    room.press("6")
    room.stroke((0, 0))
    assert (room.scene.title, cells(room)[0][0]) == ("What is the background of room?", 9)
    room.choose("7")
    room.stroke((0, 0))
    assert (cells(room)[2][2], cells(room)[0][0]) == (9, 7)


def test_a_background_that_was_set_fills_a_resize_and_is_remembered(room, restart):
    room.press("b")
    again = restart()
    again.drop(again.folder / "room.csv")
    again.press("e", "ctrl+r", "enter")
    again.answer("7x6")
    assert cells(again)[5] == [9] * 7


def test_the_active_layer_is_in_sight_among_many(maker):
    layers = [[[number, -1], [-1, -1]] for number in range(14)]
    maker.open("deep.json", json.dumps({"layers": layers}))
    maker.press("e")
    picker = maker.scene.layers
    assert picker.count() == 14
    for _ in range(14):
        assert any(map(picker.is_chosen, range(picker.top, picker.top + picker.rows)))
        maker.press("l")


def test_a_block_of_the_sheet_is_stamped_and_repeats_as_a_pattern(room):
    sheet = pygame.Surface((128, 96))
    sheet.fill("red")
    pygame.image.save(sheet, path := room.folder / "chips.png")
    room.map.document.set_art({None: Art((path,), (32, 32))})
    room.wait(20)
    room.press("v", "up", "up", "shift+right", "shift+down", "enter")
    room.stroke((1, 1), (3, 1))
    assert [row[1:5] for row in cells(room)[1:4]] == [[1, 2, 1, 2], [5, 6, 5, 6], [7, 7, 7, 7]]
    room.press("ctrl+z", "4")
    room.stroke((3, 3), (1, 1))
    assert [row[1:5] for row in cells(room)[1:4]] == [[1, 2, 1, 7], [5, 6, 5, 7], [1, 2, 1, 7]]


def test_a_levels_terms_are_set_undone_saved_and_played(maker):
    path = maker.open("level.txt", LEVEL)
    maker.press("e", "ctrl+l")
    for label, text in [("Name", "The yard"), ("Quota", "2"), ("Par", "30")]:
        maker.choose(label)
        maker.answer(text)
    maker.choose("Edges")
    maker.press("esc", "ctrl+z", "ctrl+s")
    assert path.read_text() == "# name: The yard\n# quota: 2\n# par: 30\n" + LEVEL
    maker.press("n")
    assert (maker.scene.setup.mode.name, maker.scene.setup.rules.quota) == ("levels", 2)


def test_a_levels_terms_come_back_after_a_crash(maker, restart):
    path = maker.open("level.txt", LEVEL)
    maker.press("e", "ctrl+l")
    maker.choose("Par")
    maker.answer("12")
    again = restart()
    again.drop(path)
    again.choose("Bring the edits back")
    assert again.map.tilemap.headers == {"par": "12"}


def test_a_map_with_a_start_and_an_exit_plays_as_a_level(maker):
    maker.open("level.txt", LEVEL)
    maker.press("n")
    assert maker.scene.setup.mode.name == "levels"


def test_walking_and_snake_start_at_the_cursor_but_not_in_a_wall(maker):
    maker.open("level.txt", LEVEL)
    maker.press("e")
    maker.move(maker.place(0, 0))
    maker.press("ctrl+t")
    assert maker.stack[-1] == "Editor"
    maker.move(maker.place(4, 2))
    maker.press("ctrl+t")
    assert maker.scene.game.position == (4, 2)
    maker.press("esc", "ctrl+n")
    assert maker.scene.run.game.snakes[0].head == (4, 2)


def test_a_map_with_no_exit_is_not_told_so(room):
    assert "no exit" not in room.words


def test_object_layers_do_not_push_tile_layers_out_of_sight(maker):
    tiled.save_image(maker.folder / "sheet.png", "rrgg rrgg")
    groups = [f'<objectgroup name="things {number}"/>' for number in range(9)]
    maker.open("map.tmx", tiled.tmx(tiled.tileset(), tiled.layer([[1, 1]], name="paving"), *groups))
    words = maker.words
    assert words.rindex("paving") < words.index("things 8")


def test_a_stamp_shows_its_chips_before_it_is_put_down(room):
    sheet = pygame.Surface((128, 96))
    sheet.fill("red", (32, 0, 32, 32))
    sheet.fill("blue", (64, 32, 32, 32))
    pygame.image.save(sheet, path := room.folder / "chips.png")
    room.map.document.set_art({None: Art((path,), (32, 32))})
    room.wait(20)
    room.press("v", "up", "up", "shift+right", "shift+down", "enter")
    room.move(room.place(2, 2))
    first, last, beside = (room.app.window.surface.get_at(room.place(*cell)) for cell in ((2, 2), (3, 3), (1, 1)))
    assert min(first.r, last.b) > 200
    assert (beside, room.map.document.history.unsaved) == (pygame.Color("black"), False)


@pytest.mark.parametrize("keys", [[], ["e"], ["t"], ["t", "v"]])
def test_a_toast_leaves_the_status_line_clear(maker, keys):
    maker.open("room.csv", ROOM)
    maker.press(*keys)
    canvas = maker.app.canvas
    line = canvas.pixels((0, body_of(canvas).bottom, canvas.rect.width, STATUS_HEIGHT))
    pictures = []
    for text in ("", "Something has happened."):
        maker.app.toast(text)
        maker.frame(0)
        pictures.append(pygame.image.tobytes(maker.app.window.surface.subsurface(line), "RGB"))
    assert len(set(pictures)) == 1
