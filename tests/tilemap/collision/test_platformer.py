"""One-way platforms, ramps and lifts, as a game with gravity meets them."""

import random

import pytest
from pygame import FRect, Rect

from gridarcade import Collider, MapObject, Role, TileMap
from gridarcade.tilemap.scenery import ChipShapes, Outline

RAMPS = {"/": [(0, 16), (16, 0), (16, 16)], "L": [(0, 0), (16, 16), (0, 16)]}
both_kinds = pytest.mark.parametrize("kind", [Rect, FRect])
both_roles = pytest.mark.parametrize("role", [Role.SOLID, Role.PLATFORM])


def stage(*rows, objects=(), ramps=Role.SOLID):
    tilemap = TileMap.of("stage", [list(map(ord, row)) for row in rows], characters=True)
    tilemap.chip_size = 16, 16
    tilemap.roles = {ord("."): Role.FLOOR, ord("#"): Role.SOLID, ord("="): Role.PLATFORM}
    for letter, corners in RAMPS.items():
        tilemap.roles[ord(letter)] = ramps
        tilemap.scenery.chip_shapes[ord(letter)] = ChipShapes((16, 16), [Outline(corners)])
    tilemap.objects.extend(objects)
    return tilemap


@both_kinds
@pytest.mark.parametrize("is_object", [False, True])
def test_a_platform_blocks_only_from_above_and_can_be_dropped_through(kind, is_object):
    plank = MapObject((16, 16, 16, 16), role=Role.PLATFORM)
    walls = Collider(stage("...", "..." if is_object else ".=.", "...", "###", objects=[plank] if is_object else []))
    assert walls.move(kind(0, 12, 10, 10), (36, 0)).x == 36
    above = walls.move(kind(18, 38, 10, 10), (0, -37))
    assert above.y == 1
    standing = walls.move(above, (0, 999))
    assert standing.bottom == 16
    assert [walls.blocked(standing, by) for by in ((0, 1), (0, 0), (0, -1), (1, 0))] == [True, False, False, False]
    dropped = walls.move(standing, (0, 1), drop=True)
    assert not walls.blocked(dropped, (0, 1))
    assert walls.move(dropped, (0, 99)).bottom == walls.move(standing, (0, 99), drop=True).bottom == 48


def test_rounding_does_not_sink_a_hero_through_a_platform():
    assert Collider(stage(".", "=")).move(FRect(0, 6.001, 10, 10), (0, 5)).y == pytest.approx(6, abs=0.01)


def test_walls_and_platforms_are_chosen_by_name():
    things = [MapObject((0, 16, 16, 4), name="plank"), MapObject((0, 40, 16, 4), name="gate")]
    walls = Collider(stage(".", objects=things), solid=["gate", "plank"], platforms=["plank"])
    assert walls.move(Rect(0, 0, 8, 8), (0, 99)).bottom == 16
    assert walls.move(Rect(0, 0, 8, 8), (0, 99), drop=True).bottom == 40


@both_kinds
@both_roles
@pytest.mark.parametrize("speed", [1, 2.25, -3, 11])
@pytest.mark.parametrize("by_axis", [False, True])
def test_a_hero_is_on_the_ground_all_the_way_over_a_hill(kind, role, speed, by_axis):
    walls = Collider(stage("..........", ".../=L....", "../...L...", "##########", ramps=role))
    rect = walls.move(kind(4 if speed > 0 else 130, 30, 10, 10), (0, 99))
    highest = rect.bottom
    for _ in range(int(125 / abs(speed))):
        for move in [(speed, 0), (0, 0.25)] if by_axis else [(speed, 0.25)]:
            rect = walls.move(rect, move)
        highest = min(highest, rect.bottom)
        assert walls.blocked(rect, (0, 1))
    assert (highest, rect.bottom) == (16, 48)


def test_a_sloping_platform_is_passed_from_below_and_behind():
    walls = Collider(stage("./.", ramps=Role.PLATFORM))
    assert walls.move(FRect(40, 6, 10, 10), (-38, 0)).topleft == (2, 6)
    assert walls.move(FRect(18, 20, 4, 4), (0, -30)).y == -10


def test_a_jump_a_ledge_and_a_view_from_above_are_not_pulled_down():
    tilemap, rect = stage("....", "#L..", "##.."), FRect(16, 6, 10, 10)
    assert Collider(tilemap).move(rect, (4, 1)).y == 10
    assert Collider(tilemap).move(rect, (4, -1)).y == 5
    assert Collider(tilemap).move(rect, (4, 0)).y == 6
    assert Collider(tilemap).move(FRect(31, 21, 10, 10), (4, 1)).y == 22
    tilemap.view = "top"
    assert Collider(tilemap).move(rect, (4, 1)).y == 7


@both_kinds
@both_roles
@pytest.mark.parametrize("speed", [(0, -1), (0, 3), (2, 0), (-0.3, -0.7), (0.6, 0.45), (9, -12)])
def test_a_lift_carries_all_its_riders(kind, role, speed):
    lift = MapObject((0, 100, 64, 4), role=role)
    walls = Collider(stage(".", objects=[lift]))
    riders = [walls.move(kind(x, 80, 10, 10), (0, 20)) for x in (5, 40)]
    for frame in range(60):
        if frame < 50:
            lift.rect.move_ip(speed)
        assert all(walls.blocked(rider, (0, 1)) for rider in riders)
        riders = [walls.move(rider, (0, 0.25)) for rider in riders]
        for rider, x in zip(riders, (5, 40), strict=True):
            assert rider.bottomleft == pytest.approx((lift.rect.x + x, lift.rect.y), abs=1 if kind is Rect else 0.01)
            assert not walls.blocked(rider)


@both_roles
def test_a_lift_raises_a_rectangle_that_was_only_placed_on_it(role):
    lift = MapObject((0, 100, 64, 4), role=role)
    walls = Collider(stage(".", objects=[lift]))
    lift.rect.y -= 1
    assert walls.move(Rect(5, 90, 10, 10), (0, 1)).bottom == 99


@both_roles
@pytest.mark.parametrize("has_moved", [False, True])
def test_a_lift_that_is_appended_and_rises_at_once_raises_its_rider(role, has_moved):
    tilemap = stage(".")
    walls = Collider(tilemap)
    rider = walls.move(Rect(5, 89, 10, 10), (0, 1)) if has_moved else Rect(5, 90, 10, 10)
    tilemap.objects.append(lift := MapObject((0, 100, 64, 4), role=role))
    lift.rect.y -= 2
    assert walls.move(rider, (0, 1)).bottom == 98


def test_an_old_move_does_not_push_a_rectangle_that_is_placed_later():
    door = MapObject((0, 0, 4, 16), role=Role.SOLID)
    walls = Collider(stage(".", objects=[door]))
    door.rect.x += 40
    assert walls.move(Rect(20, 0, 8, 8), (1, 0)).x == 21


def test_a_game_that_carries_its_hero_itself_is_not_helped():
    lift = MapObject((0, 100, 64, 4), role=Role.SOLID)
    walls, rect = Collider(stage(".", objects=[lift])), FRect(5, 90, 10, 10)
    for step in [1] * 10 + [-1] * 10:
        lift.rect.x += step
        rect = walls.move(rect.move(step, 0), (0, 1))
        assert rect.x == lift.rect.x + 5


def test_an_object_neither_drags_what_has_no_weight_nor_takes_a_rider_far_away():
    crate = MapObject((0, 100, 64, 4), role=Role.SOLID)
    walls = Collider(stage(".", objects=[crate]))
    rect = walls.move(FRect(5, 90, 10, 10), (0, 0))
    crate.rect.x += 2
    assert walls.move(rect, (0, 0)) == walls.move(rect, (0, 1)) == rect
    crate.rect.y -= 80
    assert walls.move(rect, (0, 1)).y == 91


@both_kinds
def test_an_object_pushes_as_far_as_a_wall_and_then_crushes(kind):
    crate = MapObject((0, 0, 16, 16), role=Role.SOLID)
    walls, rect = Collider(stage("....#", "#####", objects=[crate])), kind(20, 6, 10, 10)
    while crate.rect.right < 52:
        crate.rect.x += 1.5
        rect = walls.move(rect, (-1, 1))
        assert 0 <= rect.left - crate.rect.right < 2
    crate.rect.x += 5
    rect = walls.move(rect, (0, 1))
    assert (rect.right, walls.blocked(rect)) == (64, True)


@both_kinds
def test_a_hero_who_plays_around_a_moving_block_is_never_inside_it(kind):
    chance = random.Random(25)
    block = MapObject((0, 0, 30, 20), role=Role.SOLID)
    walls = Collider(stage(".", objects=[block]))
    rect = kind(5, -10, 10, 10)
    for _ in range(600):
        block.rect.move_ip(chance.uniform(-4, 4), chance.uniform(-4, 4))
        toward = (block.rect.centerx - rect.centerx) / 8, (block.rect.centery - rect.centery) / 8
        rect = walls.move(rect, [pull + chance.uniform(-6, 6) for pull in toward])
        assert not walls.blocked(rect)
