"""Tiled maps are drawn as Tiled draws them. Pictures are written in letters, with a space between rows."""

import base64

import numpy as np
import pygame
import pytest
from tiled_files import FLIP_DIAGONAL, FLIP_X, FLIP_Y, layer, letters, read, save_image, tileset, tmx

from gridarcade import MapView
from gridarcade.tilemap.art import Art


@pytest.fixture
def view_of(tmp_path):
    def make(*parts, sheet="rggg bygg", **more):
        save_image(tmp_path / "sheet.png", sheet)
        return MapView(read(tmp_path, tmx(*parts, **more)), background="black")

    return make


@pytest.fixture
def drawn(view_of):
    return lambda *parts, **more: letters(view_of(*parts, **more).picture())


def thing(**values):
    return "<object " + " ".join(f'{name}="{value}"' for name, value in values.items()) + "/>"


def things(*objects, order="topdown"):
    return f'<objectgroup draworder="{order}">{"".join(objects)}</objectgroup>'


@pytest.mark.parametrize(
    ("flips", "picture"),
    [(0, "rg by"), (FLIP_X, "gr yb"), (FLIP_Y, "by rg"), (FLIP_DIAGONAL, "rb gy"), (FLIP_DIAGONAL | FLIP_X, "br yg")],
)
def test_flips(drawn, flips, picture):
    assert drawn(tileset(), layer([[flips | 1]]), width=1) == picture


def test_margin_spacing_and_colour_key(drawn):
    sheet = tileset(image='source="sheet.png" trans="ff00ff"', margin=1, spacing=1)
    assert drawn(sheet, layer([[2, 1]]), sheet="yyyyyy yrrybm yrrybb") == "b.rr bbrr"


def test_a_collection_with_a_part_of_an_image_and_an_embedded_one(drawn, tmp_path):
    data = base64.b64encode(save_image(tmp_path / "a.png", "b").read_bytes()).decode()
    tiles = '<tile id="4" x="1" y="1" width="2" height="1"><image source="sheet.png"/></tile>'
    tiles += f'<tile id="9"><image format="png"><data encoding="base64">{data}</data></image></tile>'
    assert drawn(tileset(tiles, image=None), layer([[5, 10]])) == ".... ygb."


@pytest.mark.parametrize(("order", "picture"), [("right-down", "rgg"), ("left-down", "rrg")])
def test_large_tiles_overlap_in_render_order(drawn, order, picture):
    grid = {"width": 3, "tilewidth": 1, "tileheight": 1, "renderorder": order}
    assert drawn(tileset(), layer([[1, 2, 0]]), sheet="bbbb rrgg", **grid) == picture


def test_a_tile_offset_moves_tiles_and_a_layer_offset_widens_the_picture(drawn):
    assert drawn(tileset('<tileoffset x="1" y="-1"/>'), layer([[1, 0]])) == ".by. ...."
    assert drawn(tileset(), layer([[1]]), layer([[2]], offsetx=-1, offsety=1), width=1) == ".rg ggy gg."


@pytest.mark.parametrize(("fill", "picture"), [("stretch", "rrgg rrgg"), ("preserve-aspect-fit", ".rg. .rg.")])
def test_tiles_drawn_at_the_grids_size(drawn, fill, picture):
    sheet = tileset(tilerendersize="grid", fillmode=fill)
    assert drawn(sheet, layer([[1]]), sheet="rg rg", width=1, tilewidth=4) == picture


def test_opacity_and_tint_multiply_and_hidden_layers_are_left_out(view_of):
    tinted = layer([[1]], tintcolor="#ff80ff", opacity=0.5)
    picture = view_of(tileset(), tinted, layer([[2]], visible=0), sheet="yybb yybb", width=1).picture()
    assert abs(np.subtract(picture.get_at((0, 0)), (200, 100, 0, 128))).max() <= 2


def test_the_maps_background_shows_in_a_window_and_not_in_a_picture(view_of):
    view, surface = view_of(backgroundcolor="#c80000", width=1), pygame.Surface((4, 1))
    view.draw(surface, (1, 1))
    assert (letters(surface), letters(view.picture())) == (".rr.", ".. ..")


@pytest.mark.parametrize(("repeat", "picture"), [(0, ".rg.. ....."), (1, "grgrg .....")])
def test_image_layers_lie_between_the_others_and_may_repeat(drawn, tmp_path, repeat, picture):
    save_image(tmp_path / "sky.png", "rg")
    sky = f'<imagelayer offsetx="1" repeatx="{repeat}"><image source="sky.png"/></imagelayer>'
    assert drawn(sky) == picture
    assert drawn(tileset(), layer([[1, 0]]), sky, layer([[0, 2]])).startswith(("rrgg", "grgg")[repeat])


@pytest.mark.parametrize(
    ("values", "alignment", "picture"),
    [
        ({"x": 1, "y": 2}, "unspecified", ".rg. .by."),
        ({"x": 1, "y": 1}, "center", "rg.. by.."),
        ({"x": 0, "y": 2, "width": 4, "height": 2}, "unspecified", "rrgg bbyy"),
        ({"x": 1, "y": 0, "rotation": 90}, "unspecified", ".br. .yg."),
        ({"x": 1, "y": 2, "visible": 0}, "unspecified", ".... ...."),
    ],
)
def test_tile_objects(drawn, values, alignment, picture):
    assert drawn(tileset(objectalignment=alignment), things(thing(gid=1, **values))) == picture


@pytest.mark.parametrize(("order", "picture"), [("topdown", "rg by"), ("index", "gg by")])
def test_tile_objects_are_drawn_from_the_top_down_or_in_order(drawn, order, picture):
    assert drawn(tileset(), things(thing(gid=1, y=2), thing(gid=2, y=1), order=order), width=1) == picture


@pytest.mark.parametrize(
    ("grid", "picture"),
    [
        ({"orientation": "isometric"}, "..rrrr.. bbbbgggg bbyyyygg ..yyyy.."),
        ({"orientation": "staggered"}, "rrrrgggg.. rrbbbbyyyy ..bbbbyyyy"),
        ({"orientation": "staggered", "staggeraxis": "x"}, "rrrr.. rrgggg bbbbgg bbyyyy ..yyyy"),
        ({"orientation": "hexagonal", "hexsidelength": 2}, "rrrrgggg.. rrrrgggg.. ..bbbbyyyy ..bbbbyyyy"),
    ],
)
def test_other_orientations(drawn, grid, picture):
    sheet = "rrrrggggbbbbyyyy " * 2
    assert drawn(tileset(tilewidth=4), layer([[1, 2], [3, 4]]), sheet=sheet, height=2, tilewidth=4, **grid) == picture


def test_a_hexagon_turns_by_sixths(drawn):
    half_turn = FLIP_DIAGONAL | 1 << 28
    assert drawn(tileset(), layer([[half_turn | 1]]), width=1, orientation="hexagonal") == "yb gr"


def test_animated_tiles_and_objects_move(view_of):
    frames = '<frame tileid="1" duration="100"/><frame tileid="0" duration="50"/>'
    moving = tileset(f'<tile id="0"><animation>{frames}</animation></tile>')
    view, surface = (
        view_of(moving, layer([[1] + [0] * 29]), things(thing(gid=1, x=58, y=2)), width=30),
        pygame.Surface((60, 1)),
    )
    seen = []
    for time in (0, 99, 100, 150):
        view.draw(surface, (30, 0.5), time_ms=time)
        seen.append(letters(surface).replace(".", ""))
    assert seen == ["gggg", "gggg", "rgrg", "gggg"]
    assert view.animated and not view_of(moving, layer([[2, 0]])).animated


def test_a_few_large_tiles_keep_their_size_far_out(view_of):
    gids = np.zeros((40, 40), int)
    gids[39, 0] = 1
    view = view_of(
        tileset(tilewidth=40, tileheight=80), layer(gids.tolist()), sheet=("r" * 40 + " ") * 80, width=40, height=40
    )
    surface = pygame.Surface((8, 8))
    view.draw(surface, (40, 40), 0.1)
    assert pygame.mask.from_threshold(surface, (200, 0, 0), (9, 9, 9)).count() == 32


def test_a_users_sheet_wins_over_the_tileset(tmp_path):
    save_image(tmp_path / "sheet.png", "rrrr rrrr")
    tilemap = read(tmp_path, tmx(tileset(), layer([[1, 2]])))
    tilemap.art = Art((save_image(tmp_path / "mine.png", "bb bb"),))
    assert letters(MapView(tilemap).picture()) == "bbrr bbrr"
