import random

import numpy as np
import pytest
from pygame import FRect, Rect

from gridarcade import Collider, MapObject, Role, TileMap, find_cells, load_map
from gridarcade.tilemap.geometry import Layout
from gridarcade.tilemap.scenery import ChipShapes, Look, Outline

RAMP = ord("/")


def stage(*rows):
    tilemap = TileMap.of("stage", [list(map(ord, row)) for row in rows], characters=True)
    tilemap.chip_size, tilemap.roles = (16, 16), {RAMP: Role.SOLID}
    tilemap.scenery.chip_shapes[RAMP] = ChipShapes((16, 16), [Outline([(0, 16), (16, 0), (16, 16)])])
    return tilemap


def room():
    return stage("######", "#....#", "#.*~.#", "#....#", "######")


def depth(rect, corners):
    """How far a rectangle is inside a convex polygon, by separating axes."""
    x, y, width, height = rect
    box, corners = (
        np.array([(x, y), (x + width, y), (x + width, y + height), (x, y + height)]),
        np.array(corners, float),
    )
    sides = (np.roll(corners, 1, 0) - corners)[:, ::-1] * (1, -1)
    axes = np.vstack([np.eye(2), sides / np.hypot(*sides.T)[:, None]]).T
    a, b = box @ axes, corners @ axes
    return np.minimum(a.max(0) - b.min(0), b.max(0) - a.min(0)).min()


@pytest.mark.parametrize("kind", [Rect, FRect])
@pytest.mark.parametrize("orientation", ["orthogonal", "isometric", "staggered", "hexagonal"])
def test_a_moved_rectangle_never_ends_inside_a_wall(kind, orientation):
    chance, moves = random.Random(15), 0
    for _ in range(6):
        chips = "....." * 2 + ("#/" if orientation == "orthogonal" else "#")
        tilemap = stage(*("".join(chance.choices(chips, k=9)) for _ in range(9)))
        tilemap.layout = Layout(orientation, side=8 if orientation == "hexagonal" else 0)
        for shape in ("rectangle", "ellipse"):
            box = *(chance.uniform(0, 120) for _ in "xy"), *(chance.uniform(1, 30) for _ in "wh")
            tilemap.objects.append(MapObject(box, shape=shape, rotation=chance.choice([0, 33]), role=Role.SOLID))
        outline, walls = tilemap.geometry().outline, Collider(tilemap)
        solids = [outline(cell.x, cell.y) for cell in find_cells(tilemap, "#")]
        solids += [outline(cell.x, cell.y)[1:] for cell in find_cells(tilemap, "/")]
        solids += [thing.outline for thing in tilemap.objects]
        for _ in range(8):
            rect = kind(*(chance.uniform(0, 130) for _ in "xy"), *(chance.uniform(1, 20) for _ in "wh"))
            inside = max(depth(rect, solid) for solid in solids) > 1e-7
            assert walls.blocked(rect) == inside
            for _ in range(0 if inside else 8):
                speed = chance.choice([2, 9, 40])
                rect = walls.move(rect, (chance.uniform(-speed, speed), chance.uniform(-speed, speed)))
                moves += 1
                assert max(depth(rect, solid) for solid in solids) < 1e-7
    assert moves > 100


@pytest.mark.parametrize("kind", [Rect, FRect])
def test_it_stops_at_the_pixel_slides_and_never_tunnels(kind):
    walls, rect = Collider(room()), kind(20, 20, 10, 10)
    assert walls.move(rect, (-9, 7)) == (16, 27, 10, 10)
    assert walls.move(rect, (1e9, 1e9)).bottomright == (80, 64)
    assert walls.move(rect, (3, -2)) == rect.move(3, -2)
    assert (type(walls.move(rect, (0, 0))), rect.topleft) == (kind, (20, 20))


def test_a_thin_line_stops_any_speed():
    tilemap = stage("....")
    tilemap.objects.append(MapObject((40, -99, 0, 200), shape="polyline", corners=[(0, 0), (0, 200)], role=Role.SOLID))
    assert Collider(tilemap).move(Rect(0, 0, 4, 4), (10**6, 0)).right == 40


def test_a_body_as_wide_as_a_gap_passes_and_rounding_does_not_snag_on_the_floor():
    walls = Collider(stage("#.#...", "#.#...", "######"))
    assert walls.move(Rect(16, 0, 16, 16), (3, 99)).topleft == (16, 16)
    assert walls.move(FRect(50, 22.001, 10, 10), (30, 1)).x == 80


@pytest.mark.parametrize("kind", [Rect, FRect])
def test_a_ramp_is_climbed_and_holds_what_stands_on_it(kind):
    walls, rect = Collider(stage("......", "../###", "./####", "######")), kind(0, 38, 10, 10)
    for _ in range(10):
        rect = walls.move(rect, (2, 1))
    assert rect.bottomright == (30, 34)
    assert walls.move(rect, (0, 5)) == rect
    assert walls.move(rect, (40, 1)).bottomright == (70, 16)


def test_a_flipped_chip_has_a_flipped_shape():
    tilemap = stage("/")
    tilemap.layers[0].flips = np.array([[8]], np.uint8)
    assert [Collider(tilemap).blocked((x, 2, 2, 2)) for x in (0, 14)] == [True, False]


def test_a_rectangle_that_starts_in_a_wall_can_leave_it():
    assert Collider(room()).move(Rect(10, 20, 10, 10), (12, 0)).x == 22


@pytest.mark.parametrize("kind", [Rect, FRect])
def test_a_rectangle_passes_through_the_wall_that_it_starts_in_and_stops_at_the_next(kind):
    walls = Collider(stage("#.#"))
    assert walls.move(kind(2, 2, 4, 4), (99, 0)).right == 32
    assert Collider(stage("/.#")).move(kind(10, 11, 4, 4), (99, 0)).topright == (32, 11)


def test_walls_move_with_their_layer():
    tilemap = stage("#....")
    tilemap.layers[0].look = Look(offset=(48, 32))
    assert Collider(tilemap).move(Rect(0, 34, 10, 10), (99, 0)).right == 48


def test_it_says_what_is_touched_and_changes_count_at_once():
    tilemap, rect = room(), Rect(40, 36, 10, 10)
    walls = Collider(tilemap)
    assert walls.touching(rect) == {Role.FOOD, Role.HAZARD}
    (coin,) = walls.find(rect, role=Role.FOOD)
    coin.remove()
    assert walls.touching(rect) == {Role.HAZARD}
    tilemap.layers[0].cells[2, 4] = ord("#")
    assert walls.move(rect, (99, 0)).right == 64
    tilemap.objects.append(crate := MapObject((20, 36, 8, 8), role=Role.SOLID))
    assert walls.move(rect, (-99, 0)).left == 28
    crate.rect.x += 3
    assert walls.move(rect, (-99, 0)).left == 31
    crate.remove()
    assert walls.move(rect, (-99, 0)).left == 16


def test_a_game_may_say_what_is_solid():
    tilemap, rect = room(), Rect(16, 36, 10, 10)
    assert Collider(tilemap, [Role.HAZARD]).move(rect, (99, 0)).right == 48
    assert Collider(tilemap, [ord("*")]).move(rect, (99, 0)).right == 32


def test_a_layer_of_walls_blocks_as_it_does_in_the_games():
    tilemap = TileMap.of("ground", [[70, 70, 70]])
    tilemap.layers += TileMap.of("walls", [[-1, -1, 71]]).layers
    assert Collider(tilemap).move(Rect(0, 0, 8, 8), (99, 0)).right == 64
    tilemap.layer_roles["walls"] = Role.FLOOR
    assert Collider(tilemap).move(Rect(0, 0, 8, 8), (99, 0)).left == 99


def test_a_tiled_map_collides_by_its_tiles_shapes_and_its_objects(tmp_path):
    (tmp_path / "a.tmx").write_text("""<map width="2" height="1" tilewidth="16" tileheight="16">
      <tileset firstgid="1" tilewidth="16" tileheight="32">
        <tile id="0"><objectgroup><object x="6" y="4" width="4" height="28"/></objectgroup></tile></tileset>
      <layer><data encoding="csv">0,1</data></layer>
      <objectgroup name="Walls" offsetx="-20"><object x="0" y="-20" width="5" height="40"/></objectgroup>
      <objectgroup><object gid="1" x="100" y="16" width="32" height="32"/></objectgroup></map>""")
    walls = Collider(load_map(tmp_path / "a.tmx"))
    assert walls.move(Rect(0, -12, 4, 4), (50, 0)).right == 22
    assert walls.move(Rect(0, 0, 4, 4), (-50, 0)).left == -15
    assert walls.move(Rect(50, 0, 4, 4), (500, 0)).right == 112


def test_a_name_that_the_map_lacks_gives_a_warning_with_the_nearest():
    stage = TileMap.of("Terrain", [[1, 0]])
    with pytest.warns(UserWarning, match="'terain'.*'Terrain'") as caught:
        Collider(stage, solid=["terain", "Terrain", "1", 7])
    assert [warning.filename for warning in caught] == [__file__]
