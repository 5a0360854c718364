import numpy as np
import pygame
import pytest

from gridarcade import MapView
from gridarcade.render.chip_art import SheetTile, builtin_picture, tile_picture
from gridarcade.tilemap.chips import CHIPS, GRASS, SAND, TREE, WALL, WATER
from gridarcade.tilemap.looks import LOOKS
from gridarcade.tilemap.model import TileMap

# How red and green are confused, in linear light (Machado, Oliveira and Fernandes, 2009).
VISIONS = {
    "full": np.eye(3),
    "protan": np.array([[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    "deutan": np.array([[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
}


def built_in(rows, look="meadow"):
    tilemap = TileMap.of("map", rows)
    tilemap.builtin, tilemap.headers["look"] = True, look
    return tilemap


def frame(view, zoom=1, time_ms=0, center=(160, 128)):
    surface = pygame.Surface((320, 256))
    view.draw(surface, center, zoom, time_ms)
    return pygame.surfarray.array3d(surface)


def lightness(tile, look, vision):
    picture = tile_picture(tile, look)
    colors = pygame.surfarray.array3d(picture)[pygame.surfarray.array_alpha(picture) > 250] / 255
    return 116 * np.cbrt((colors**2.2 @ VISIONS[vision].T @ (0.2126, 0.7152, 0.0722)).mean()) - 16


def test_walls_side_by_side_have_no_edge_between_them():
    def between(neighbour):
        return MapView(built_in([[WALL, neighbour]]), "contrast").picture().get_at((31, 16)).r

    assert between(WALL) > 200 > between(GRASS)


def test_a_wall_casts_a_shadow_below_it_only():
    picture = MapView(built_in([[GRASS], [WALL], [GRASS]])).picture()
    assert picture.get_at((16, 66)).g < picture.get_at((16, 29)).g - 20


@pytest.mark.parametrize("zoom", [0.4, 1, 1.37])
def test_painting_and_scrolling_show_what_a_fresh_view_does(zoom):
    chance = np.random.default_rng(1)
    tilemap = built_in(chance.choice([*CHIPS, 77, -1, *[WALL, SAND, WATER] * 5], (30, 30)))
    view = MapView(tilemap)
    for step in range(12):
        x, y = chance.integers(2, 12, 2)
        tilemap.layers[0].cells[y, x] = chance.choice([GRASS, WALL, SAND, WATER, TREE])
        moment = {"zoom": zoom, "time_ms": step // 4 * 200, "center": (160 + 17 * step, 128 + 9 * step)}
        assert np.array_equal(frame(view, **moment), frame(MapView(tilemap), **moment))


def test_only_water_moves():
    pond, lawn = (MapView(built_in(np.pad([[chip] * 4] * 4, 2))) for chip in (WATER, TREE))
    assert pond.animated and not np.array_equal(frame(pond), frame(pond, time_ms=500))
    assert not lawn.animated and np.array_equal(frame(lawn), frame(lawn, time_ms=500))


def test_each_look_differs_but_high_contrast_stays_as_it_is():
    def pictures(style):
        return {
            frame(MapView(built_in([[GRASS, WALL, WATER, TREE]], look), style), center=(0, 0)).tobytes()
            for look in LOOKS
        }

    assert (len(pictures("meadow")), len(pictures("contrast"))) == (len(LOOKS), 1)


def test_a_look_is_named_in_any_case_and_an_unknown_one_is_the_meadow():
    for header, look in (("Snow", "snow"), ("../moon", "meadow")):
        shown = MapView(built_in([[GRASS]], header)).picture().get_at((1, 1))
        assert shown[:3] == pytest.approx(builtin_picture(GRASS, look).get_at((1, 1))[:3], abs=3)


@pytest.mark.parametrize("look", LOOKS)
def test_food_and_trees_differ_in_lightness_in_any_colour_vision(look):
    for vision in VISIONS:
        for tree in (SheetTile.TREES, SheetTile.TREES + 1):
            assert abs(lightness(SheetTile.FOOD, look, vision) - lightness(tree, look, vision)) > 10
