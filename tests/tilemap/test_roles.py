from dataclasses import replace
from pathlib import Path

import numpy as np
import pygame
import pytest
from sketches import roles_of

from gridarcade import load_map, save_map
from gridarcade.modes.maze import maze_map
from gridarcade.tilemap.chips import EXIT, WALL, Role
from gridarcade.tilemap.model import Layer, Legend, TileMap
from gridarcade.tilemap.puzzle import is_puzzle
from gridarcade.tilemap.roles import builtin_chips, settle, translate, used_roles, uses_builtin


def drawn(row):
    return TileMap.of("map", [list(map(ord, row))], characters=True)


def test_the_built_in_ids_have_their_roles():
    assert roles_of(TileMap.of("map", [[0, 1, 2, 337, 63, 51, 100, 101, 115, -1]])) == ".#~~EES*O."


def test_characters_have_theirs_and_the_tutorials_letters_are_walls():
    tilemap = drawn(" a#gmtb~E@*")
    assert roles_of(tilemap) == "..#####~ES*"
    assert {builtin_chips(tilemap)[ord(letter)] for letter in "gmb"} == {WALL}


def test_another_games_numbering_means_nothing_unless_the_user_says_so():
    tilemap = TileMap.of("map", [[2, 51, 40, 41]])
    assert (roles_of(tilemap), builtin_chips(tilemap)) == ("....", {})
    tilemap.builtin = True
    assert roles_of(tilemap) == "~E.."


@pytest.mark.parametrize("sign", [337, 63, 100, 101, 110])
def test_a_sign_among_built_in_chips_shows_our_numbering(sign):
    assert uses_builtin(TileMap.of("map", [[0, 1, 2, sign]]))
    assert uses_builtin(TileMap.of("map", [[0] * 38 + [sign, 40]]))
    assert not uses_builtin(TileMap.of("map", [[0] * 17 + [sign, 40, 40]]))


def test_small_numbers_alone_are_any_games_unless_spelled_or_stated_as_ours():
    tilemap = TileMap.of("map", [[0, 1, 2, 3, 4, 5]])
    assert not uses_builtin(tilemap)
    assert uses_builtin(replace(tilemap, spellings={3: "003"}))
    assert not uses_builtin(replace(tilemap, spellings={3: "03"}))
    assert uses_builtin(replace(tilemap, headers={"chips": "Built-in"}))
    assert not uses_builtin(replace(tilemap, spellings={3: "003"}, headers={"chips": "own"}))


def test_our_chips_never_apply_under_the_users_art(tmp_path):
    (tmp_path / "map.csv").write_text("# chips: built-in\n0,2,63\n0,2,337\n")
    pygame.image.save(pygame.Surface((32, 32)), tmp_path / "sheet.png")
    assert uses_builtin(load_map(tmp_path / "map.csv"))
    assert not uses_builtin(load_map(tmp_path / "map.csv", sheets=[tmp_path / "sheet.png"]))


def test_every_map_that_we_ship_or_make_shows_that_it_is_ours():
    files = [path for path in (Path(__file__).parents[2] / "maps").rglob("*") if path.suffix in (".csv", ".txt", ".c")]
    files = [path for path in files if not path.with_suffix(".png").exists()]  # an example of a game's own art
    assert files
    maps = [*map(load_map, files), maze_map((9, 9), 1)]
    assert all(uses_builtin(tilemap) or is_puzzle(tilemap) for tilemap in maps)


@pytest.mark.parametrize("suffix", [".csv", ".txt", ".json", ".c", ".py", ".tmx"])
@pytest.mark.parametrize(("ours", "chip"), [(True, 2), (False, 100), (True, 100), (False, 2)])
def test_a_written_map_keeps_its_numbering(tmp_path, suffix, ours, chip):
    tilemap = replace(TileMap.of("map", [[0, 1, 1], [0, chip, 3], [0, 0, 3]]), builtin=ours)
    save_map(tilemap, path := tmp_path / f"map{suffix}")
    assert uses_builtin(load_map(path)) == ours
    if ours == (chip == 100):
        assert "chips" not in load_map(path).headers


def test_blank_cells_of_upper_layers_are_no_sign_of_the_built_in_ids():
    tilemap = TileMap.of("map", [[0] * 17 + [100, 40, 40]])
    tilemap.layers += [Layer("top", np.zeros((1, 20), np.int32), blank=0)] * 2
    assert not uses_builtin(tilemap)


def test_a_layer_named_for_walls_is_solid_until_the_user_says_otherwise():
    tilemap = TileMap.of("ground", [[7, 8, 7, 7]])
    tilemap.layers.append(Layer("map_Collision", np.array([[-1, -1, 9, -1]], np.int32)))
    assert roles_of(tilemap) == "..#."
    assert used_roles(tilemap) == {7: Role.FLOOR, 8: Role.FLOOR, 9: Role.SOLID}
    tilemap.layer_roles["map_Collision"] = Role.HAZARD
    assert roles_of(tilemap) == "..~."


def test_settled_guesses_outlast_painting():
    tilemap = TileMap.of("map", [[9, 9, 9], [9, 8, 9], [9, 9, 9]])
    settle(tilemap)
    tilemap.layers[0].cells[:, 1:] = 8
    assert roles_of(tilemap) == "#.. #.. #.."


def test_a_legend_replaces_the_table_and_the_user_has_the_last_word():
    tilemap = drawn("#.$")
    tilemap.legend = Legend({ord("."): Role.EXIT, ord("$"): Role.SOLID})
    assert builtin_chips(tilemap)[ord(".")] == EXIT
    tilemap.roles[ord("$")] = Role.FOOD
    assert roles_of(tilemap) == ".E*"


def test_the_topmost_chip_that_is_more_than_floor_decides():
    tilemap = TileMap.of("map", [[2, 2, 2, 0]])
    tilemap.layers.append(Layer("top", np.array([[1, 0, -1, 63]], np.int32)))
    assert roles_of(tilemap) == "#~~E"


def test_translating_takes_any_id():
    cells = np.array([[-1, 5, 2**28 - 1, 6]], np.int32)
    assert translate(cells, {5: 1, 2**28 - 1: 2}, 9).tolist() == [[9, 1, 2, 9]]
