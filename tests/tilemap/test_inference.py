import numpy as np
import pytest

from gridarcade import Collider
from gridarcade.tilemap.chips import Role
from gridarcade.tilemap.floor_plan import largest_area
from gridarcade.tilemap.inference import guess
from gridarcade.tilemap.model import Layer, Legend, TileMap
from gridarcade.tilemap.names import named_role
from gridarcade.tilemap.roles import cell_roles, is_platformer


def numbers(text):
    return TileMap.of("map", [[int(digit) for digit in row] for row in text.split()])


def walls(tilemap):
    roles = guess(tilemap).roles
    return "".join(tilemap.label(chip) for chip in tilemap.chip_counts() if roles.get(chip) is Role.SOLID)


LEVELS = {
    "0 is the wall, with a tunnel": ("000000000 011111110 010010010 111121111 010010010 011111110 000000000", "0"),
    "0 on both sides of a wall": ("000000000 000111100 011100100 010020110 010302010 011111110 000000000", "1"),
    "a filling outside the wall": ("111111177 100000177 100000177 100000177 100000111 100000001 111111111", "1"),
    "blocks among pillars": (
        "555555555 511333115 515353515 533333335 535353535 533333335 515353515 511333115 555555555",
        "35",
    ),
    "textures": ("1111112222 1000000002 1003003002 1000000002 1000090002 1000000002 1000000002 1111112222", "123"),
    "a wall of pieces": ("5333333336 4111111114 4153333614 4173333814 4111111114 4111211114 7333333338", "345678"),
    "a platformer": ("0000000000 0000090000 0002222000 0000000000 0900000000 1111101111 1111101111", "12"),
    "open ground": ("555555 555555 556555 555555 555555", ""),
}


@pytest.mark.parametrize(("text", "solid"), LEVELS.values(), ids=LEVELS)
def test_walls_are_found_by_shape(text, solid):
    assert walls(numbers(text)) == solid


def test_only_a_platformer_has_a_sky():
    assert [name for name, (text, _) in LEVELS.items() if guess(numbers(text)).side_view] == ["a platformer"]


def test_the_usual_characters():
    rows = ["XXXXXXX", "X P o X", "X  ~  X", "XXXXXXX"]
    tilemap = TileMap.of("map", [list(map(ord, row)) for row in rows], characters=True)
    roles = guess(tilemap).roles
    assert [roles.get(ord(mark), Role.FLOOR).name for mark in "XPo~"] == ["SOLID", "START", "FLOOR", "HAZARD"]


def test_the_files_own_names_come_before_the_shape():
    tilemap = numbers("111 121 111")
    tilemap.spellings = {1: "Tile.FLOOR", 2: "壁"}
    assert walls(tilemap) == "壁"


def test_a_name_is_judged_by_its_last_known_word():
    names = ["T_WALL", "waterWall", "外墙", "Wall::Goal", "ENEMY_SPAWN", "wallet"]
    assert list(map(named_role, names)) == [Role.SOLID, Role.SOLID, Role.SOLID, Role.EXIT, None, None]


def test_a_large_map_is_judged_by_its_corners():
    assert walls(TileMap.of("map", np.pad(np.full((600, 900), 4), 1, constant_values=9))) == "9"


def test_an_area_is_followed_round_its_bends():
    mask = numbers("11101 00101 11100 10001").layers[0].cells == 1
    assert largest_area(mask).sum() == 8


def test_a_floating_row_of_mixed_blocks_is_a_ledge_but_single_items_are_not():
    assert walls(numbers("0000000000 0007000000 0000000000 0023232000 0000000000 0004005000 1111111111")) == "123"


def test_a_crowded_platformer_in_a_frame_has_a_sky():
    level = numbers("111111111 100000001 100220001 100000001 100000221 100002111 102221111 111111111")
    assert guess(level).side_view


@pytest.mark.parametrize("legend", [None, Legend()])
def test_a_platformers_fullest_layer_is_its_ground_and_its_ids_say_nothing_of_the_other_layers(legend):
    tilemap = TileMap.of("land", [[-1, -1, -1, -1], [-1, -1, 7, -1], [-1, -1, -1, -1], [0, 0, 0, 0]])
    tilemap.layers.insert(0, Layer("pickups", np.full((4, 4), -1, np.int32)))
    tilemap.layers[0].cells[2, 0], tilemap.legend = 0, legend
    assert cell_roles(tilemap).tolist() == [[0, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 0], [1, 1, 1, 1]]
    assert is_platformer(tilemap)


def gapped(text, name="map"):
    """With a dot for -1."""
    return TileMap.of(name, [[-1 if digit == "." else int(digit) for digit in row] for row in text.split()])


def solid_cells(tilemap):
    return " ".join("".join("#" if role == Role.SOLID else "." for role in row) for row in cell_roles(tilemap))


ISLANDS = "............ .1223....... .4556...123. ............ ....12223... ............"


@pytest.mark.parametrize("backdrop", [False, True])
def test_floating_islands_are_solid_where_the_file_states_no_roles(backdrop):
    tilemap = gapped(ISLANDS)
    tilemap.legend = Legend()
    if backdrop:
        tilemap.layers.insert(0, Layer("Background", np.full((6, 12), 9, np.int32)))
    assert solid_cells(tilemap) == "".join("#" if mark.isdecimal() else mark for mark in ISLANDS)
    assert is_platformer(tilemap)


def test_minus_one_can_be_given_the_role_of_a_wall():
    maze = "......... .1234567. .8..9..1. 234567891 .2..3..4. .5678912. ........."
    tilemap = gapped(maze)
    tilemap.roles[-1] = Role.SOLID
    assert solid_cells(tilemap) == "".join("." if mark.isdecimal() else mark.replace(".", "#") for mark in maze)
    side = tilemap.chip_size[0]
    assert [Collider(tilemap).blocked((x * side + 1, side + 1, 2, 2)) for x in (0, 1)] == [True, False]
    tilemap.layer_roles[tilemap.layers[0].name] = Role.FLOOR
    assert not cell_roles(tilemap).any()


def test_minus_one_is_no_wall_on_both_sides_of_an_outline():
    tilemap = gapped("......... .7777777. .7.....7. .7.77..7. .7.....7. .7777777. .........")
    assert not cell_roles(tilemap)[tilemap.layers[0].cells == -1].any()


@pytest.mark.parametrize(
    ("name", "middle"),
    [("map_Objects", "#.#..#"), ("bushes", "#.#..#"), ("Details", "#....#"), ("b", "#....#")],
)
def test_objects_on_a_floor_are_solid_but_details_are_not(name, middle):
    tilemap = numbers("777777 700007 700007 700007 777777")
    tilemap.layers += gapped("...... ...... ..8... ...... ......", name).layers
    tilemap.layers[1].name = name
    assert solid_cells(tilemap).split()[2] == middle
    assert solid_cells(tilemap).split()[0] == "######"
