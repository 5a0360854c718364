import threading

import pygame
import pytest

from gridarcade import MapView, load_map
from gridarcade.render.placeholder import SKY
from gridarcade.scenes.maps.art import finder
from gridarcade.scenes.maps.art.offers import find_offers
from gridarcade.stated.project import Project
from gridarcade.tilemap.art import Art
from gridarcade.tilemap.chips import Role
from gridarcade.tilemap.roles import chip_roles

STAGE = "1,1,1,1\n1,0,2,1\n1,1,1,1\n"


def sheet(path, columns=3, rows=1, side=16):
    picture = pygame.Surface((columns * side, rows * side))
    for tile in range(columns * rows):
        color = tile * 97 % 256, tile * 57 % 256, tile * 151 % 256
        picture.fill(color, (tile % columns * side, tile // columns * side, side, side))
    path.parent.mkdir(parents=True, exist_ok=True)
    pygame.image.save(picture, path)
    return path


@pytest.fixture
def game(tmp_path):
    for folder in (".git", "levels"):
        (tmp_path / "game" / folder).mkdir(parents=True)
    (tmp_path / "game/levels/one.csv").write_text(STAGE)
    return tmp_path / "game"


def best(game):
    return find_offers(load_map(game / "levels/one.csv"), Project(game / "levels"))[0].art


def test_a_sheet_is_found_and_cut_at_its_seams(game):
    sheet(game / "art/player.png")
    tiles = sheet(game / "art/tiles.png", 8, 8)
    assert best(game) == Art((tiles,), (16, 16))


def test_two_keys_walk_a_dropped_map_in_its_art_which_its_neighbours_then_share(maker, game):
    tiles = sheet(game / "art/tiles.png")
    maker.drop(game / "levels/one.csv")
    maker.wait(40)
    maker.settle()
    assert "Is this your art? Press Y." not in maker.words  # it is only a guess
    maker.press("y", "t")
    assert (maker.map.tilemap.sheets, maker.stack[-2]) == ([tiles], "Viewer")
    maker.map.document.set_roles({2: Role.HAZARD})
    (two := game / "levels/two.csv").write_text(STAGE)
    maker.drop(two)
    assert (maker.map.document.path, maker.map.tilemap.sheets) == (two, [tiles])
    assert maker.map.tilemap.roles == {2: Role.HAZARD}
    maker.press("y", "down", "right")
    assert maker.map.tilemap.art.first_id == 1
    maker.choose("tiles.png")
    maker.drop(game / "levels/one.csv")
    assert maker.map.tilemap.art == Art((tiles,), (16, 16))
    maker.drop(two)
    assert maker.map.tilemap.sheets == []


def test_a_picture_dropped_on_a_highlighted_chip_is_that_chips(maker, game):
    maker.drop(game / "levels/one.csv")
    maker.viewer.legend.highlighted = maker.viewer.legend.chip_at(2)
    maker.drop(wall := sheet(game / "wall.png", 1))
    assert maker.map.tilemap.art == Art(pictures=((2, wall),))
    assert chip_roles(maker.map.tilemap)[2] is Role.SOLID


def test_layer_files_are_offered_stacked_and_each_in_its_own_art(maker, game):
    floor, trees = sheet(game / "art/floor.png"), sheet(game / "art/trees.png")
    (game / "levels/one.csv").unlink()
    (game / "levels/map_Trees.csv").write_text("-1,-1,-1,-1\n-1,2,-1,-1\n-1,-1,-1,-1\n")
    (path := game / "levels/map_Floor.csv").write_text(STAGE)
    maker.drop(path)
    maker.wait(40)
    maker.settle()
    maker.press("y", "enter")
    assert [layer.art.sheets for layer in maker.map.tilemap.layers] == [(floor,), (trees,)]


def test_layers_share_the_stated_chip_size_and_background_scenery_lies_lowest(maker, game):
    sheet(game / "art/terrain.png", side=64)
    sheet(game / "art/trees.png", 6, 2, 32)
    (game / "main.py").write_text('TILE_SIZE = 64\nload("art/terrain.png")\n')
    (game / "levels/one.csv").unlink()
    (game / "levels/map_bg_trees.csv").write_text("-1,-1,-1,-1\n-1,2,-1,-1\n-1,-1,-1,-1\n")
    (path := game / "levels/map_terrain.csv").write_text(STAGE)
    maker.drop(path)
    maker.wait(40)
    maker.settle()
    maker.press("y", "enter")
    cuts = [(layer.name, layer.art.chip) for layer in maker.map.tilemap.layers]
    assert cuts == [("map_bg_trees", (64, 64)), ("map_terrain", (64, 64))]


def test_a_walk_with_no_start_begins_inside_the_level(maker):
    maker.open("island.txt", ".......\n.#####.\n.#...#.\n.#...#.\n.#####.\n.......\n")
    maker.press("enter")
    assert maker.scene.game.position == (3, 3)


def test_a_table_of_tiles_gives_the_card_the_art_and_the_walls(maker, game):
    for name in ("aa", "bb", "cc"):
        sheet(game / f"res/{name}.png", 1)
    code = 'add(0, "aa", false);\nadd(1, "bb", false);\nadd(2, "cc", true);\nvoid add(boolean collision)'
    (game / "Tiles.java").write_text(code)
    maker.drop(game / "levels/one.csv")
    maker.wait(40)
    maker.settle()
    assert "Is this your art? Press Y. | game/res | Tiles.java:1" in maker.words
    maker.press("y", "enter")
    assert maker.map.analysis.census.roles == {0: Role.FLOOR, 1: Role.FLOOR, 2: Role.SOLID}


def test_walls_are_offered_where_no_art_is_stated_and_only_until_they_are_taken(maker, game):
    (game / "tiles.h").write_text("enum Kind { Air, Grass, Wall };")
    for asked in (True, False):
        maker.drop(game / "levels/one.csv")
        maker.wait(40)
        maker.settle()
        assert ("Are these your walls? Press Y." in maker.words) == asked
        if asked:
            maker.press("y", "enter")
        assert maker.map.tilemap.roles == {0: Role.FLOOR, 1: Role.FLOOR, 2: Role.SOLID}


def test_no_two_offers_look_alike_and_a_projectile_is_no_tile(maker, game):
    for name in ("art/projectile.png", "art/tiles.png", "build/copy_of_tiles.png"):
        sheet(game / name)
    assert best(game).sheets[0].name == "tiles.png"
    maker.drop(game / "levels/one.csv")
    maker.press("y")
    arts = [offer.art for offer, _picture in maker.scene.finder.offers]
    assert [(art.sheets[0].name, art.first_id) for art in arts if art.chip] == [("tiles.png", 0), ("tiles.png", 1)]


def test_layers_are_drawn_in_their_own_art_and_a_collision_mask_blocks_unseen(maker, game):
    layers = {
        "ground": "0,1,2\n" * 3,
        "plants": "-1,-1,1\n-1,-1,-1\n-1,-1,-1\n",
        "walls": "-1,-1,-1\n" * 2 + "2,-1,2\n",
    }
    (game / "map").mkdir()
    for name, cells in layers.items():
        (game / f"map/a_{name}.csv").write_text(cells)
    for name in ("ground", "plants"):
        sheet(game / f"art/{name}.png")
    maker.drop(game / "map/a_ground.csv")
    maker.press("y", "enter")
    assert [layer.name for layer in maker.map.tilemap.layers if not layer.visible] == ["a_walls"]
    assert maker.map.analysis.way_out.roles[2].tolist() == [Role.SOLID, Role.FLOOR, Role.SOLID]
    assert (1, "a_ground") in [row.subject for row in maker.map.analysis.census.legend]
    maker.press("y")
    assert "a_ground" in maker.words.split(" | ")


def test_a_picture_dropped_on_a_legend_row_is_that_chips(maker, game, monkeypatch):
    maker.drop(game / "levels/one.csv")
    rect, scale = maker.viewer.legend.rect, maker.map.camera.scale
    monkeypatch.setattr(maker.app.window, "pointer", lambda: (rect.centerx * scale, (rect.top + 80) * scale))
    maker.drop(picture := sheet(game / "x.png", 1))
    assert maker.map.tilemap.art == Art(pictures=((1, picture),))


def test_a_platformer_has_a_sky_and_is_walked_from_the_side_until_you_say_otherwise(maker):
    maker.open("hills.csv", "-1,-1,-1,-1\n" * 3 + "7,7,7,7\n")
    assert maker.map.view.thumbnail(64).get_at((8, 8)) == SKY
    maker.press("t")
    assert maker.stack[-1] == "SideView"
    maker.press("v", "esc", "t")
    assert maker.stack[-1] == "Walking"


def test_t_during_the_search_walks_when_it_ends(maker, game, monkeypatch):
    tiles, go_on, search = sheet(game / "art/tiles.png"), threading.Event(), finder._search
    monkeypatch.setattr(finder, "_search", lambda *given: go_on.wait() and search(*given))
    maker.patient = False
    maker.drop(game / "levels/one.csv")
    while maker.stack[-1] != "Viewer":
        maker.wait(20)
    maker.wait(20)
    maker.press("y", "t")
    go_on.set()
    maker.settle()
    assert (maker.stack[-1], maker.map.tilemap.sheets) == ("Walking", [tiles])


def test_one_chips_picture_leaves_the_others_drawn_by_role(game):
    stage, floor = game / "levels/one.csv", sheet(game / "x.png", 1, side=32)
    bare, dressed = (MapView(load_map(stage, pictures=pictures)).chip_picture(1, 32) for pictures in ({}, {0: floor}))
    assert pygame.image.tobytes(bare, "RGB") == pygame.image.tobytes(dressed, "RGB")


def spaced_sheet(path, margin, spacing, extruded=False):
    """Eight columns and four rows of 16x16."""
    picture = pygame.Surface([2 * margin + count * (16 + spacing) - spacing for count in (8, 4)], pygame.SRCALPHA)
    for tile in range(32):
        box = pygame.Rect(margin + tile % 8 * (16 + spacing), margin + tile // 8 * (16 + spacing), 16, 16)
        picture.fill((tile * 97 % 256, tile * 57 % 256, 200), box.inflate(2 * extruded, 2 * extruded))
        picture.fill("white", box.inflate(-2, -2))
    pygame.image.save(picture, path)
    return path


@pytest.mark.parametrize(("margin", "spacing", "extruded"), [(0, 1, 0), (1, 1, 0), (1, 2, 0), (2, 2, 0), (1, 2, 1)])
def test_a_sheets_margin_and_spacing_are_seen(maker, game, margin, spacing, extruded):
    tiles = spaced_sheet(game / "tiles.png", margin, spacing, extruded)
    maker.drop(game / "levels/one.csv")
    maker.drop(tiles)
    assert maker.map.tilemap.art == best(game) == Art((tiles,), (16, 16), margin=margin, spacing=spacing)


def test_setting_the_margin_and_spacing_works_the_size_out_again_unless_it_was_typed(maker, game):
    maker.drop(game / "levels/one.csv")
    maker.drop(spaced_sheet(game / "tiles.png", 6, 5))
    maker.press("y")

    def size_after(*settings):
        for label, value in settings:
            maker.choose(label)
            maker.answer(value)
        return maker.map.tilemap.chip_size

    assert size_after(("Margin", "6"), ("Spacing", "5")) == (16, 16)
    assert size_after(("Chip size", "15"), ("Spacing", "5")) == (15, 15)
