"""MapView on plain maps: where things land, what it notices, and that its shortcuts never show."""

import math
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pygame
import pytest
from tiled_files import BLUE, GREEN, RED, letters, save_image

from gridarcade import MapError, MapView, TileMap
from gridarcade.render import painter, viewport
from gridarcade.tilemap.art import Art
from gridarcade.tilemap.chips import stable_color
from gridarcade.tilemap.geometry import Layout
from gridarcade.tilemap.model import Layer
from gridarcade.tilemap.scenery import Look

LAYOUTS = [
    Layout(),
    Layout("isometric"),
    Layout("oblique", skew=(3, 0)),
    Layout("staggered"),
    Layout("hexagonal", stagger_x=True, side=8),
]


@pytest.fixture
def colored(tmp_path):
    """Makes maps whose chips 0, 1 and 2 are plain red, green and blue, and 3 is half clear."""
    sheet = save_image(tmp_path / "sheet.png", " ".join(["".join(letter * 16 for letter in "rgbh")] * 16))
    return lambda cells, **more: replace(TileMap.of("map", cells), art=Art((sheet,)), chip_size=(16, 16), **more)


def noise(side, chips=3):
    return np.random.default_rng(1).integers(0, chips, (side, side))


def frame(view, center, zoom, size=(120, 90)):
    surface = pygame.Surface(size)
    view.draw(surface, center, zoom)
    return pygame.surfarray.array3d(surface).astype(int)


@pytest.mark.parametrize("cell", [1, 2, 3, 7, 16, 23, 49])
def test_a_cell_lands_exactly_where_the_formula_says(colored, cell):
    cells, center, zoom = noise(300), (2400.5, 2391), cell / 16
    view = MapView(colored(cells))
    left, top = (math.floor(side / 2 - middle * zoom) for side, middle in zip((121, 90), center, strict=True))
    shown = cells[(np.arange(90) - top) // cell, (np.arange(121)[:, None] - left) // cell]
    assert abs(frame(view, center, zoom, (121, 90)) - np.array([RED, GREEN, BLUE])[shown]).max() <= 3
    assert view.to_screen((150 * 16, 149 * 16), (121, 90), center, zoom) == (left + 150 * cell, top + 149 * cell)


@pytest.mark.parametrize("zoom", [0.02, 0.07, 0.11, 0.37, 1.3, 140.7])
def test_the_cell_under_a_pixel_is_the_one_drawn_there(colored, zoom):
    cells, center = noise(500), (4000, 4000)
    view = MapView(colored(cells))
    drawn = frame(view, center, zoom).argmax(axis=2)
    for x in range(90):
        cell = view.cell_at(view.to_map((x, x), (120, 90), center, zoom))
        assert drawn[x, x] == cells[cell.y, cell.x]


@pytest.mark.parametrize("zoom", [0.03, 0.1, 0.23, 0.5, 0.77, 1, 1.6, 2, 3.3])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_zoom_shows_the_background_between_cells(layout, zoom):
    tilemap = replace(TileMap.of("map", np.full((400, 400), 9)), layout=layout, builtin=True)  # so 9 is a swatch
    tilemap.spellings[9] = " "
    view = MapView(tilemap, background="magenta")
    color = pygame.Color(stable_color(9) << 8)[:3]
    assert abs(frame(view, view.cell_center((200, 200)), zoom) - color).max() <= 12


@pytest.mark.parametrize("zoom", [0.1, 0.77, 1.6])
def test_translucent_chips_never_overlap(colored, zoom):
    assert np.ptp(frame(MapView(colored(np.full((99, 99), 3))), (800, 800), zoom), axis=(0, 1)).max() <= 2


@pytest.mark.parametrize("zoom", [0.04, 0.37, 1, 2.5])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_scrolling_and_editing_show_what_a_new_view_shows(colored, layout, zoom):
    tilemap, random = colored(noise(60, 6) - 1, layout=layout), np.random.default_rng(2)
    tilemap.layers.append(Layer("top", noise(60, 5).T.astype(np.int32) - 1, blank=0, look=Look((3, -5))))
    view = MapView(tilemap)
    center = np.array(view.size) / 2
    for step in range(16):
        center += random.uniform(-45, 45, 2) / zoom * (step % 4 > 0)
        x, y = view.cell_at(center) or (0, 0)
        tilemap.layers[step % 2].cells[y, x] = 1000 * step
        tilemap.layers[1].visible = step != 11
        assert (frame(view, center, zoom) == frame(MapView(tilemap), center, zoom)).all()


def test_a_change_of_flips_shows_at_once(tmp_path):
    tilemap = replace(TileMap.of("map", [[0]]), art=Art((save_image(tmp_path / "a.png", "rg by"),)), chip_size=(2, 2))
    view, surface, seen = MapView(tilemap), pygame.Surface((2, 2)), []
    for flips in (None, 8, 4):
        tilemap.layers[0].flips = flips and np.full((1, 1), flips, np.uint8)
        view.draw(surface, (1, 1))
        seen.append(letters(surface))
    assert seen == ["rg by", "gr yb", "by rg"]


def test_among_too_many_cells_to_watch_a_change_shows_soon_or_when_told(colored, monkeypatch):
    monkeypatch.setattr(viewport, "MAX_WATCHED", 100)
    tilemap = colored(np.zeros((200, 200)))
    view, place = MapView(tilemap), ((1600, 1600), 1 / 16)
    frame(view, *place)
    tilemap.layers[0].cells[:] = 1
    assert ([frame(view, *place) for _ in range(viewport.SWEEP_FRAMES)][-1].argmax(axis=2) == 1).all()
    tilemap.layers[0].cells[:] = 2
    view.invalidate()
    assert (frame(view, *place).argmax(axis=2) == 2).all()


def test_chips_are_scaled_again_once_too_many_are_kept(monkeypatch):
    monkeypatch.setattr(painter, "MAX_ATLAS_BYTES", 50_000)
    tilemap = TileMap.of("map", np.arange(10_000).reshape(100, 100) * 9973)
    view = MapView(tilemap)
    for step in range(20):
        last = frame(view, (100 * step, 500), 1)
    assert (last == frame(MapView(tilemap), (1900, 500), 1)).all()
    (compositor,) = view._compositors.values()
    (kept,) = compositor._viewports.values()
    assert sum(atlas.bytes for atlas in kept.painter._atlases.values()) < 50_000 + 64 * 4200


@pytest.mark.parametrize("flags", [(0, 16), (0, 24), (pygame.SRCALPHA, 32)])
def test_it_fills_any_subsurface_and_nothing_around_it(colored, flags):
    surface = pygame.Surface((4, 1), *flags)
    surface.fill("white")
    MapView(colored([[-1, 1]]), background="black").draw(surface.subsurface(1, 0, 2, 1), (16, 8))
    assert [[channel > 150 for channel in surface.get_at((x, 0))] for x in range(4)] == [
        [True, True, True, True],
        [False, False, False, True],
        [False, True, False, True],
        [True, True, True, True],
    ]


def test_sheets_are_numbered_on_and_keyed(tmp_path):
    sheets = [save_image(tmp_path / "a.png", "rg mb"), save_image(tmp_path / "b.png", "yr")]
    tilemap = replace(
        TileMap.of("map", [[0, 1, 2, 3, 4]]), art=Art(tuple(sheets), color_key=(255, 0, 255)), chip_size=(1, 1)
    )
    view = MapView(tilemap)
    assert (letters(view.picture()), view.files, view.notices) == ("rg.by", sheets, [])


@pytest.mark.parametrize(
    ("data", "notice"),
    [
        (None, "no such file"),
        (b"hello", "cannot be read as an image"),
        (b"\x89PNG" + bytes(12) + b"\0\1\0\0" * 2, "past the limit"),
    ],
)
def test_a_bad_sheet_gives_a_notice_and_placeholders(tmp_path, data, notice):
    if data:
        (tmp_path / "a.png").write_bytes(data)
    view = MapView(replace(TileMap.of("map", [[9]]), art=Art((tmp_path / "a.png",))))
    assert "a.png" in view.notices[0] and notice in view.notices[0]
    assert view.picture().get_at((0, 0)) == pygame.Color(stable_color(9) << 8 | 255)


def test_a_sheet_that_the_chip_size_does_not_divide_is_noticed(tmp_path):
    view = MapView(replace(TileMap.of("map", [[0]]), art=Art((save_image(tmp_path / "a.png", "rgb"),))))
    assert "3x1 is not a whole number of 32x32 chips" in view.notices[0]


@pytest.mark.parametrize("label", ["063", "木"])
def test_a_placeholder_shows_its_label(label):
    tilemap = TileMap.of("map", [[9]])
    tilemap.spellings[9] = label
    assert pygame.surfarray.array3d(MapView(tilemap).chip_picture(9, 48)).min(axis=2).max() > 200


def test_built_in_art_follows_the_style_and_serves_characters():
    numbers, characters = TileMap.of("map", [[1]]), TileMap.of("map", [[ord("m")]], characters=True)
    numbers.builtin = characters.builtin = True
    wall, mountain, dusk = (
        frame(view, (16, 16), 1) for view in (MapView(numbers), MapView(characters), MapView(numbers, "dusk"))
    )
    assert (wall == mountain).all() and (wall != dusk).any()


@pytest.mark.parametrize(("shape", "size"), [((1, 2), (100, 50)), ((900, 300), (33, 100)), ((1, 5000), (100, 1))])
def test_a_thumbnail_is_the_whole_map_in_its_proportions(colored, shape, size):
    thumbnail = MapView(colored(np.ones(shape))).thumbnail(100)
    assert thumbnail.size == size
    assert abs(pygame.surfarray.array3d(thumbnail).astype(int) - GREEN).max() <= 8


def test_a_picture_keeps_alpha_and_has_a_limit(colored):
    color = MapView(colored([[3]])).picture().get_at((0, 0))
    assert abs(np.subtract(color, (200, 0, 0, 128))).max() <= 1
    with pytest.raises(MapError, match="16000x16000 is past the limit"):
        MapView(colored(np.zeros((1000, 1000)))).picture()


def test_it_works_in_a_thread_with_no_display_and_after_pygame_quits():
    program = """
import pygame, gridarcade
from concurrent.futures import ThreadPoolExecutor
view = ThreadPoolExecutor().submit(gridarcade.MapView, gridarcade.TileMap.of("map", [[1, 77]])).result()
view.picture(), pygame.quit()
print(view.picture().size, pygame.display.get_init())
"""
    assert "(64, 32) False" in subprocess.check_output([sys.executable, "-c", program], text=True)


def test_an_unknown_style_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match=r"meadow.*dusk.*contrast.*'dark'"):
        MapView(TileMap.of("stage", [[7]]), style="dark")
