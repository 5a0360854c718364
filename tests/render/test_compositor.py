"""Sprites, backgrounds and parallax. Pictures are written in letters, with a space between rows."""

import random
from types import SimpleNamespace

import numpy as np
import pygame
import pytest
from tiled_files import COLORS, FLIP_X, layer, letters, read, save_image, tileset, tmx

from gridarcade import MapView
from gridarcade.render import compositor, roofed_viewport, viewport
from gridarcade.render.opaque_layer import OpaqueLayer

GROUND, ROOF = layer([[1, 1]]), layer([[2, 0]], name="roof")
TREES = '<objectgroup name="trees"><object gid="3" x="0" y="2" width="2" height="2"/></objectgroup>'


@pytest.fixture
def view_of(tmp_path):
    def make(*parts, background="black", tiles="", **more):
        save_image(tmp_path / "sheet.png", "ggb.yyhrrg ggb.yy.hby")
        return MapView(read(tmp_path, tmx(tileset(tiles), *parts, **more)), background=background)

    return make


def sprite(letter, *rect):
    image = pygame.Surface(rect[2:], pygame.SRCALPHA)
    image.fill(COLORS[letter])
    return SimpleNamespace(image=image, rect=pygame.FRect(rect))


def frame(view, center=(2, 1), zoom=1, size=(4, 2), time_ms=0, **more):
    surface = pygame.Surface(size)
    surface.fill(COLORS["m"])
    view.draw(surface, center, zoom, time_ms, **more)
    return surface


def shown(*arguments, **more):
    return letters(frame(*arguments, **more))


def test_sprites_go_on_top_or_below_a_layer_even_a_hidden_one(view_of):
    view, hero = view_of(GROUND, ROOF), [sprite("r", 0, 0, 3, 1)]
    assert shown(view, sprites=hero) == "rrrg bggg"
    assert shown(view, sprites=hero, below="roof") == "brrg bggg"
    assert shown(view, sprites=hero, below="ground") == shown(view) == "bggg bggg"
    view.tilemap.layer("roof").visible = False
    assert shown(view, sprites=hero, below="roof") == "rrrg gggg"


def test_patching_a_frame_gives_what_drawing_it_in_layers_does(view_of, monkeypatch):
    view, pictures = view_of(GROUND, TREES, layer([[4, 4]], name="roof")), []
    crowd = [sprite("b", -1, -1, 3, 2), sprite("h", 1, 0, 2, 2), sprite("h", 2, 1, 5, 5)]
    for limit in (0, 99):
        monkeypatch.setattr(compositor, "MAX_PATCHED", limit)
        pictures.append(pygame.image.tobytes(frame(view, sprites=crowd, below="roof"), "RGB"))
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("zoom", [1, 2.5])
def test_patches_follow_scrolling_and_changes(view_of, monkeypatch, zoom):
    monkeypatch.setattr(roofed_viewport, "BLOCK", 16)
    monkeypatch.setattr(viewport, "SLACK", 8)
    chance = random.Random(2)
    ground, roof = ([chance.choices(gids, k=40) for _ in range(40)] for gids in ([1, 3, 5], [0, 2, 4]))
    view = view_of(layer(ground), layer(roof, name="roof"), layer(roof, name="top"), width=40, height=40)
    center = pygame.Vector2(40, 40)
    for step in range(60):
        center += chance.uniform(-5, 5), chance.uniform(-5, 5)
        cells = chance.choice(view.tilemap.layers).cells
        cells[chance.randrange(40)] = cells[chance.randrange(40)]
        crowd = [sprite("h", center.x + chance.uniform(-9, 6), center.y + chance.uniform(-9, 6), 4, 3) for _ in "abc"]
        options = {"sprites": crowd, "below": "roof" if step < 40 else "top"}
        patched = pygame.surfarray.array3d(frame(view, center, zoom, (50, 40), **options))
        with monkeypatch.context() as patch:
            patch.setattr(compositor, "MAX_PATCHED", 0)
            layered = pygame.surfarray.array3d(frame(view, center, zoom, (50, 40), **options))
        assert np.abs(patched.astype(int) - layered).max() <= 3


def test_a_layer_that_the_map_lacks_is_named(view_of):
    with pytest.raises(KeyError, match=r"no layer named 'Roof'.*'ground', 'roof'"):
        frame(view_of(GROUND, ROOF), sprites=[], below="Roof")


def test_lower_feet_are_in_front(view_of):
    tall, short = sprite("r", 0, 0, 2, 2), sprite("b", 1, 0, 2, 1)
    assert shown(view_of(GROUND), sprites=[tall, short]) == "rrbg rrgg"


@pytest.mark.parametrize("below", [None, "trees", "top"])
def test_a_sprite_walks_around_a_tile_object(view_of, below):
    view = view_of(GROUND, TREES, layer([[0, 0]], name="top") if below else "")
    assert shown(view, sprites=[sprite("r", 1, 0, 2, 1)], below=below) == "yyrg yygg"
    assert shown(view, sprites=[sprite("r", 1, 1, 2, 2)], below=below) == "yygg yrrg"


def test_sorting_leaves_a_cup_on_its_table(view_of):
    view = view_of(GROUND, TREES, '<objectgroup><object gid="2" x="0" y="1" width="2" height="1"/></objectgroup>')
    assert shown(view, sprites=[]) == shown(view) == "bygg yygg"


def test_changes_show_in_the_next_frame(view_of):
    view, hero = view_of(GROUND, TREES, ROOF), sprite("r", 3, 1, 1, 1)
    (tree,) = view.tilemap.objects
    assert shown(view, sprites=[hero], below="roof") == "bygg bygr"
    tree.rect.x += 1
    hero.image.fill(COLORS["b"])
    view.tilemap.layer("roof").cells[0, 0] = -1
    assert shown(view, sprites=[hero], below="roof") == "gyyg gyyb"
    tree.remove()
    assert shown(view, sprites=[hero], below="roof") == "gggg gggb"


def test_an_object_among_sprites_is_animated(view_of):
    frames = '<frame tileid="2" duration="10"/><frame tileid="1" duration="10"/>'
    view = view_of(GROUND, TREES, tiles=f'<tile id="2"><animation>{frames}</animation></tile>')
    assert [shown(view, time_ms=ms, sprites=[]) for ms in (0, 10)] == ["yygg yygg", "bggg bggg"]


def test_sprites_are_zoomed_with_their_colour_key(view_of):
    hero = SimpleNamespace(image=pygame.Surface((2, 1)), rect=pygame.Rect(1, 0, 2, 1))
    hero.image.set_colorkey("black")
    hero.image.set_at((1, 0), COLORS["r"])
    assert shown(view_of(GROUND), zoom=2, size=(8, 3), sprites=[hero]) == "ggggrrgg gggggggg gggggggg"


def test_only_what_shows_of_a_sprite_is_scaled(view_of):
    vast, far = sprite("r", -498, -500, 500, 1000), sprite("b", 1e9, 0, 9, 9)
    assert shown(view_of(GROUND, TREES), zoom=4096, sprites=[vast, far]) == "rrgg rrgg"


@pytest.mark.parametrize("zoom", [1, 1.5, 3])
def test_a_sprite_that_is_followed_does_not_shake(view_of, zoom):
    view, hero, seen = view_of(layer([[0, 0]])), sprite("r", 0, 0, 3, 2), set()
    for _ in range(20):
        hero.rect.move_ip(0.25, 0.3)
        seen.add(shown(view, hero.rect.center, zoom, (12, 9), sprites=[hero]))
    assert len(seen) == 1


@pytest.mark.parametrize("zoom", [1, 1.5, 3])
@pytest.mark.parametrize("point", ["center", "midbottom"])
def test_a_sprite_does_not_shake_when_its_feet_are_followed(view_of, zoom, point):
    view, hero, seen = view_of(layer([[0, 0]])), sprite("r", 0, 0, 3, 4), set()
    feet = pygame.FRect(1000, 1000, 2, 1)
    for _ in range(30):
        feet.move_ip(0.35, 0.3)
        hero.rect.midbottom = feet.midbottom
        seen.add(shown(view, getattr(feet, point), zoom, (12, 27), sprites=[hero]))
    assert len(seen) == 1


def test_without_a_background_the_surface_shows_through(view_of):
    view = view_of(layer([[2, 0]]), background=None, backgroundcolor="#00c800")
    assert shown(view, size=(6, 2), sprites=[sprite("r", 3, 0, 1, 1)]) == "mbmmrm mbmmmm"


def test_clamp(view_of):
    view = view_of(layer([[1] * 10] * 2), width=10, height=2)
    assert view.clamp((-5, 0), (8, 8)) == (4, 2)
    assert view.clamp((99, 99), (8, 4), 2) == (18, 3)
    assert view.clamp((7.5, 2), (8, 4), 2) == (7.5, 2)
    for zoom in (1.3, 2, 2.75):
        for corner in ((-9, -9), (99, 99)):
            assert "." not in shown(view, view.clamp(corner, (7, 5), zoom), zoom, (7, 5))


def test_parallax_is_measured_from_the_origin_to_the_middle_of_the_view(view_of):
    view = view_of(layer([[2, 0]], parallaxx=0.5), layer([[0, 3]]), parallaxoriginx=2, backgroundcolor="#00c800")
    assert shown(view, (2, 1), size=(8, 1)) == "..bgyy.."
    assert shown(view, (4, 1), size=(8, 1)) == "gbyy...."
    assert shown(view, (4, 1), size=(8, 1), parallax=False) == "bgyy...."


def test_a_repeated_sky_has_no_end(view_of, tmp_path):
    save_image(tmp_path / "sky.png", "rb rb")
    view = view_of('<imagelayer parallaxx="0" repeatx="1"><image source="sky.png"/></imagelayer>', GROUND)
    assert shown(view, (500, 1)) == shown(view, (-77, 1)) == "rbrb rbrb"


@pytest.mark.parametrize("zoom", [0.5, 1, 2, 2.5])
def test_every_way_of_drawing_gives_the_same_picture(view_of, monkeypatch, zoom):
    chance = random.Random(1)
    ground, roof = ([chance.choices(gids, k=150) for _ in range(150)] for gids in ([1, 3, 5, 5 | FLIP_X], [0, 0, 2, 4]))
    trees = "".join(
        f'<object gid="4" x="{n * 7}" y="{n * 6}" width="9" height="6" rotation="{n % 2 * 30}"/>' for n in range(40)
    )
    parts = layer(ground), f"<objectgroup>{trees}</objectgroup>", layer(roof, name="roof")
    divided, plain = (view_of(*parts, width=150, height=150) for _ in range(2))
    for step in range(0, 320, 20):
        quick = pygame.surfarray.array3d(frame(divided, (step, step), zoom, (41, 30), sprites=[], below="roof"))
        with monkeypatch.context() as patch:
            patch.setattr(OpaqueLayer, "suits", lambda *_: False)
            slow = pygame.surfarray.array3d(frame(plain, (step, step), zoom, (41, 30)))
        assert np.abs(quick.astype(int) - slow).max() <= 3


def test_a_sprites_rect_may_be_just_its_top_left_corner(view_of):
    view, hero = view_of(GROUND, TREES), sprite("r", 1, 1, 2, 2)
    cornered = SimpleNamespace(image=hero.image, rect=(1, 1))
    assert shown(view, sprites=[cornered]) == shown(view, sprites=[hero]) == "yygg yrrg"
