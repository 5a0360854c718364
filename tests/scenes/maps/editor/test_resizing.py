import pytest
from mapmaker import on_disk

from gridarcade import load_map

GAME = '#include "sizes.h"\nint map[ROWS][COLUMNS] = {\n  {1,1,1,1},\n  {1,0,2,1}, // coin\n  {1,1,1,1}\n};\n'
SIZES = "#define COLUMNS 4 /* cells */\n#define ROWS 3\n"


@pytest.fixture
def room(maker):
    maker.open("room.csv", "1,1,1,1\n1,0,2,1\n1,1,1,1\n")
    maker.press("e")
    return maker


@pytest.fixture
def game(maker):
    maker.write("sizes.h", SIZES)
    maker.write("draw.c", "void draw(void) {\n  for (int x = 0; x < COLUMNS; x++) put(x);\n}\n")
    maker.open("game.c", GAME)
    maker.press("e")
    return maker


def cells(maker):
    return maker.map.tilemap.layers[0].cells.tolist()


def test_the_card_grows_one_side_and_cuts_another_in_one_step(room):
    before = cells(room)
    room.press("ctrl+r", "down", "right", "down", "left", "end", "enter")
    assert cells(room) == [[0, 1, 0, 2, 1], [0, 1, 1, 1, 1]]
    room.press("ctrl+z")
    assert (cells(room), room.map.document.history.unsaved) == (before, False)


def test_a_side_takes_a_typed_number_that_leaves_some_cells(room):
    room.press("ctrl+r", "down", "enter")
    room.answer("-4")
    assert "at least one" in room.scene.error
    room.press("ctrl+u")
    room.answer("-3")
    room.press("enter")
    assert cells(room) == [[1], [1], [1]]


def test_lines_are_inserted_at_the_cursor_and_a_selection_gives_their_number(room):
    room.scene.brush.move(room.scene.brush.cursor._replace(x=1, y=1))
    room.press("ctrl+j", "8", "enter", "right", "enter", "ctrl+shift+k")
    assert cells(room) == [[1, 1], [0, 0], [1, 1], [1, 1]]


def test_a_constant_is_shown_with_its_uses_and_changed_only_on_a_yes(game):
    game.press("ctrl+k")
    assert "sizes.h, line 1: #define COLUMNS 4 must become 5." in game.scene.text
    assert [row.detail for row in game.scene.rows()[2:]] == ["game.c:2", "draw.c:2"]
    game.press("esc")
    assert game.map.tilemap.width == 4
    game.press("ctrl+k", "y")
    assert (game.folder / "sizes.h").read_text() == SIZES
    game.press("ctrl+s")
    assert (game.folder / "sizes.h").read_text() == SIZES.replace("4", "5")
    assert load_map(game.folder / "game.c").layers[0].cells.tolist() == cells(game)
    game.press("ctrl+z", "ctrl+s")
    assert [(game.folder / name).read_text() for name in ("sizes.h", "game.c")] == [SIZES, GAME]


def test_a_resize_comes_back_after_a_crash_and_saving_asks_again(game, restart):
    game.press("ctrl+r", "down", "down", "right", "end", "enter", "y")
    again = restart()
    again.drop(again.folder / "game.c")
    again.press("enter", "ctrl+s", "y")
    assert (again.folder / "game.c").read_text() == GAME.replace("{\n", "{\n  {0,0,0,0},\n")


def test_a_map_that_was_all_in_view_still_is_when_it_has_grown(maker):
    maker.open("strip.csv", "1,0,0,1\n1,0,0,1\n1,1,1,1\n")
    maker.press("e", "ctrl+r", "enter")
    maker.answer("90x3")
    maker.wait(100)
    assert maker.map.tilemap.width == 90
    assert maker.map.camera.shows_all


@pytest.fixture
def sized_by_header(maker):
    maker.write("size.h", "#define W 4\n")
    maker.open("hall.c", '#include "size.h"\nint hall[3][W] = {{1, 1, 1}, {1, 3, 1}, {1, 1, 1}};\n')
    maker.paint((3, 1))
    return maker


def test_a_header_that_was_edited_meanwhile_still_takes_the_new_size(sized_by_header):
    maker = sized_by_header
    maker.press("ctrl+k")
    header = maker.write("size.h", "#define LIVES 3\n#define W 4\n")
    maker.press("y", "ctrl+s")
    assert header.read_text() == "#define LIVES 3\n#define W 5\n"
    assert on_disk(maker.folder / "hall.c") == maker.cells


def test_saving_asks_if_a_header_has_given_the_map_another_size(sized_by_header):
    maker = sized_by_header
    maker.write("size.h", "#define W 3\n")
    maker.press("ctrl+s")
    assert "size.h has changed on disk" in maker.words
    assert on_disk(maker.folder / "hall.c") == "### #.# ###"


def test_the_size_is_checked_again_once_the_file_has_changed(room):
    room.press("ctrl+k")
    room.press("ctrl+s")
    room.write("room.csv", "#define W 4\nint room[3][W] = {{1,1,1,1}, {1,0,2,1}, {1,1,1,1}};\n")
    room.notice_files()
    room.press("ctrl+k")
    assert "must become 5" in room.words
