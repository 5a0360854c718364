import pygame
import pytest
import tiled_files as tiled
from mapmaker import FIELD, STAGE, TWO_MAPS

from gridarcade.i18n import PSEUDO, use_language
from gridarcade.scenes.maps.document.map_camera import Overlay
from gridarcade.tilemap.chips import Role

LARGE = ("3," * 199 + "1\n") * 200


def color_at(maker, x, y):
    return tuple(maker.app.window.surface.get_at(maker.place(x, y)))[:3]


def picture(maker):
    return pygame.image.tobytes(maker.app.window.surface.subsurface(maker.map.camera.area), "RGB")


def open_tiled(maker, *parts, **attributes):
    tiled.save_image(maker.folder / "sheet.png", "rrgg rrgg")
    return maker.open("map.tmx", tiled.tmx(*parts, **attributes))


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)])
def test_a_map_opens_fitted_and_pointing_names_a_cell(restart, size):
    maker = restart(size)
    maker.open()
    assert maker.map.camera.shows_all
    maker.move(maker.place(5, 2))
    assert "x | 5 | y | 2 | index | 17 | chip | 063 = 51" in maker.words
    assert "337 | river × 15" in maker.words


def test_scrolling_by_keys_points_at_the_middle_of_the_view(maker):
    maker.open()
    maker.press("left", "up")
    assert "x | 2 | y | 1" in maker.words
    maker.press("e")
    assert maker.scene.brush.cursor == (2, 1)


def test_the_wheel_zooms_about_the_pointer_and_a_drag_pans(maker):
    maker.open("large.csv", LARGE)
    camera, pointer = maker.map.camera, maker.place(40, 150)
    maker.move(pointer)
    spot, zoom = camera.spot(pointer), camera.zoom
    maker.scroll(0, 9, pygame.KMOD_LCTRL)
    assert camera.zoom > 6 * zoom
    assert camera.spot(pointer).distance_to(spot) < 32
    spot = camera.spot((300, 300))
    maker.drag((300, 300), (200, 250))
    assert camera.spot((200, 250)).distance_to(spot) < 3
    maker.press("f")
    assert camera.zoom == zoom


def test_held_keys_scroll_and_the_minimap_jumps(maker):
    maker.open("large.csv", LARGE)
    camera = maker.map.camera
    maker.press("0")
    before = camera.center.copy()
    maker.hold("d")
    maker.wait(200)
    maker.release("d")
    assert (camera.center.x > before.x + 100, camera.center.y) == (True, before.y)
    maker.click((camera.area.right - 16, camera.area.bottom - 16))
    assert min(camera.cell_under(camera.area.center)) > 190


def test_a_drag_on_the_minimap_pans_on_once_the_minimap_has_gone(maker):
    maker.open("large.csv", LARGE)
    camera = maker.map.camera
    maker.press("0")
    maker.move(corner := (camera.area.right - 16, camera.area.bottom - 16))
    maker.post(pygame.MOUSEBUTTONDOWN, pos=corner, button=1)
    maker.press("f")
    left = camera.bounds.left
    maker.move((corner[0] - 20, corner[1]))
    assert camera.bounds.left == left - 20


@pytest.mark.parametrize(("key", "overlay"), [*zip("girp", Overlay, strict=False)])
def test_each_overlay_switches_by_its_key_and_its_button(maker, key, overlay):
    maker.open()
    plain = picture(maker)
    maker.press(key)
    assert picture(maker) != plain
    maker.click_on(overlay.value)
    assert picture(maker) == plain


@pytest.mark.parametrize(
    "layout",
    [
        {"orientation": "isometric"},
        {"orientation": "staggered", "staggeraxis": "y", "staggerindex": "odd"},
        {"orientation": "hexagonal", "staggeraxis": "x", "staggerindex": "even", "hexsidelength": 8},
    ],
    ids=lambda layout: layout["orientation"],
)
def test_the_mouse_finds_cells_in_every_orientation(maker, layout):
    size = {"width": 3, "height": 3, "tilewidth": 16, "tileheight": 16}
    open_tiled(maker, tiled.tileset(), tiled.layer([[1] * 3] * 3), **size, **layout)
    maker.press("g", "i", "r")
    maker.paint((2, 1))
    assert maker.cells == "ooo oo# ooo"


def test_choosing_a_chip_in_the_legend_dims_the_others(maker):
    maker.open()
    river, field = color_at(maker, 0, 0), color_at(maker, 0, 1)
    maker.click_on("003")
    assert sum(color_at(maker, 0, 0)) < sum(river) / 2
    assert sum(color_at(maker, 0, 1)) >= sum(field)
    maker.press("esc")
    assert (color_at(maker, 0, 0), maker.stack[-1]) == (river, "Viewer")


def test_a_role_set_in_the_legend_counts_and_is_remembered(restart):
    maker = restart()
    path = maker.open()
    assert "Shortest way out: 6 steps" in maker.words
    maker.click_on("floor")
    maker.choose("Solid")
    assert "cannot be walked" in maker.words
    maker.press("tab", "down", "down", "left", "left")
    assert "No exit can be reached" in maker.words
    maker = restart()
    maker.drop(path)
    assert maker.map.tilemap.roles == {3: Role.SOLID, 337: Role.FLOOR}
    maker.press("o")
    maker.choose("Forget the roles")
    maker.press("esc")
    assert maker.map.analysis.way_out.verdict == "Shortest way out: 6 steps"


def test_a_hidden_layer_stays_hidden_through_a_reload(maker):
    path = open_tiled(maker, tiled.tileset(), tiled.layer([[1, 1]]), tiled.layer([[2, 0]], name="roof"))
    assert color_at(maker, 0, 0) == tiled.GREEN
    maker.click_on("roof")
    assert color_at(maker, 0, 0) == tiled.RED
    path.write_text(path.read_text().replace("1,1", "1, 2"))
    maker.notice_files()
    assert (color_at(maker, 0, 0), color_at(maker, 1, 0)) == (tiled.RED, tiled.GREEN)


def test_animated_chips_move_and_a_still_map_rests(maker):
    frames = '<frame tileid="0" duration="100"/><frame tileid="1" duration="100"/>'
    open_tiled(maker, tiled.tileset(f'<tile id="0"><animation>{frames}</animation></tile>'), tiled.layer([[1, 2]]))
    assert color_at(maker, 0, 0) == tiled.RED
    assert sum(maker.app.frame(10) for _ in range(15)) == 3
    assert color_at(maker, 0, 0) == tiled.GREEN
    maker.open("dry.csv", "003,003,001\n003,004,001\n")
    assert not any(maker.app.frame(50) for _ in range(10))


def test_built_in_water_moves_unless_motion_is_reduced(maker):
    def looks():
        maker.wait(500, 50)
        return pygame.image.tobytes(maker.app.canvas.surface, "RGB")

    maker.open()
    assert looks() != looks()
    maker.app.settings["reduced_motion"] = True
    assert not any(maker.app.frame(50) for _ in range(10))


def test_the_maps_of_one_file_are_listed(maker):
    maker.open("both.c", TWO_MAPS)
    maker.press("page down")
    assert maker.cells == "##### #...# #...# #####"
    maker.click_on("one")
    assert maker.cells == "#### #.## #### ####"
    maker.press("k")
    maker.choose("two")
    assert maker.map.tilemap.name == "two"


def test_a_dropped_sheet_its_size_and_its_colour_key_are_remembered(restart):
    maker = restart()
    path = maker.open("map.csv", "0,1,2\n2,1,0\n")
    maker.drop(tiled.save_image(maker.folder / "first.png", "rrmm rrmm"))
    maker.drop(tiled.save_image(maker.folder / "second.png", "bb bb"))
    maker.press("y")
    maker.choose("Chip size")
    maker.answer("2")
    maker.choose("Colour key")
    maker.answer("ff00ff")
    maker = restart()
    maker.drop(path)
    background = tuple(pygame.Color(maker.app.theme.background))[:3]
    assert [color_at(maker, x, 0) for x in range(3)] == [tiled.RED, background, tiled.BLUE]
    tiled.save_image(maker.folder / "second.png", "yyyy yyyy")
    maker.notice_files()
    assert color_at(maker, 2, 0) == tiled.YELLOW


@pytest.mark.parametrize("by_rename", [False, True])
def test_a_saved_file_is_shown_again_from_the_same_place(maker, by_rename):
    path = maker.open()
    maker.press("=", "right")
    camera = maker.map.camera.center.copy(), maker.map.camera.zoom
    saved = maker.write("stage.tmp" if by_rename else "stage.c", STAGE.replace("063", "1"))
    saved.replace(path)
    maker.notice_files()
    assert maker.cells == "~~~~~~ ...~.. ~~...# ~~~~~~"
    assert (maker.map.camera.center, maker.map.camera.zoom) == camera


def test_a_half_typed_file_shows_its_error_over_the_last_good_map(maker):
    maker.open()
    cells = maker.cells
    maker.write("stage.c", STAGE.replace("063", "019 "))
    maker.notice_files()
    assert "stage.c: line 6" in maker.words
    assert maker.cells == cells
    maker.write("stage.c", STAGE)
    maker.notice_files()
    assert "line 6" not in maker.words


def test_a_typo_in_one_of_several_maps_shows_its_error_and_no_other_map(maker):
    maker.open("two.c", TWO_MAPS)
    maker.press("page down")
    maker.write("two.c", TWO_MAPS.replace("1,3,3,3,1", "1,3 3,3,1", 1))
    maker.notice_files()
    assert (maker.map.tilemap.name, "line 2" in str(maker.map.reloader.error)) == ("two", True)


def test_a_notice_shows_until_it_is_read(maker):
    maker.open()
    assert "octal" in maker.words
    maker.press("q", "enter")
    assert "octal" not in maker.words


def test_a_png_never_replaces_another(maker):
    maker.open("field.csv", FIELD)
    maker.press("f12", "f12")
    sizes = {path.name: pygame.image.load(path).size for path in maker.folder.glob("*.png")}
    assert sizes == {"field-map.png": (192, 128), "field-map-2.png": (192, 128)}


def test_f1_lists_the_keys_and_runs_the_one_chosen(maker):
    maker.open()
    maker.press("f1")
    maker.choose("Grid")
    assert (maker.stack[-1], maker.map.camera.overlays) == ("Viewer", {Overlay.GRID})


@pytest.mark.parametrize("edited", [False, True])
def test_the_verdict_follows_a_change_of_language(maker, edited):
    maker.open()
    if edited:
        maker.paint((0, 0))
    cells = maker.cells
    use_language(PSEUDO)
    maker.settle()
    maker.notice_files()
    assert "«Shortest way out: 6 steps»" in maker.words
    assert (maker.cells, maker.map.document.history.unsaved) == (cells, edited)


def test_asking_for_the_way_on_a_map_with_no_exit_says_so(maker):
    maker.open("field.csv", "003,003\n003,003\n")
    maker.press("p")
    assert "no exit" in maker.app.toast_text
