import pytest
from side_levels import course_of

from gridarcade import TileMap
from gridarcade.engine.board import Board
from gridarcade.engine.gravity.course import HeldKeys
from gridarcade.engine.gravity.jumper import Feat, Jumper, start_on

FRAME = 1 / 120


def jumper_on(*rows, **jump):
    return Jumper(*course_of(*rows, **jump))


def peak(jumper, held):
    _x, ground = jumper.feet
    jumper.ask_to_jump()
    jumper.advance(held, HeldKeys(jump=True))
    jumper.advance(3, HeldKeys())
    return (ground - min(y for _, y in jumper.trail)) / 32


@pytest.mark.parametrize("height", [0.5, 3, 12, 30])
def test_a_held_jump_has_the_set_height(height):
    assert peak(jumper_on("S..", "###", height=height), 2) == pytest.approx(height)


def test_a_tap_is_a_hop():
    assert 1 <= peak(jumper_on("S..", "###", height=4), 0.05) < 2


def test_a_jump_just_after_the_ledge_counts_and_a_second_in_the_air_does_not():
    jumper = jumper_on("S.......", "##......", *["........"] * 9)
    while jumper.on_ground:
        jumper.advance(FRAME, HeldKeys(1))
    jumper.advance(0.05, HeldKeys(1))
    for expected in ([Feat.JUMPED], []):
        jumper.ask_to_jump()
        assert jumper.advance(0.2, HeldKeys(1, True)) == expected


@pytest.mark.parametrize("rows", [("S......", "####..."), ("S...^..", "#######")])
def test_a_pit_or_a_hazard_returns_you_to_firm_ground(rows):
    jumper = jumper_on(*rows)
    while not jumper.falls:
        jumper.advance(FRAME, HeldKeys(1))
    jumper.advance(1, HeldKeys())
    assert (jumper.falls, jumper.on_ground, jumper.feet[0] // 32) == (1, True, pytest.approx(2.5, abs=0.5))


def test_a_platform_is_jumped_through_stood_on_and_dropped_through():
    jumper = jumper_on("...", "===", "S..", "###")
    jumper.ask_to_jump()
    jumper.advance(2, HeldKeys(jump=True))
    assert (jumper.on_ground, jumper.feet[1]) == (True, pytest.approx(32))
    jumper.advance(2, HeldKeys(drop=True))
    assert (jumper.on_ground, jumper.feet[1]) == (True, pytest.approx(96))


def test_a_slope_is_walked_up_and_down_without_leaving_the_ground():
    jumper = jumper_on(".....", "../##", "S/###", "#####")
    for direction, ground in ((1, 32), (-1, 96)):
        assert jumper.advance(2, HeldKeys(direction)) == []
        assert jumper.feet[1] == pytest.approx(ground)


def test_a_walk_does_not_begin_at_the_bottom_of_a_shaft():
    tilemap = TileMap.of("shaft", [[0, 0, 1] + [0] * 12] * 12 + [[1] * 15])
    tilemap.builtin = True
    assert start_on(Board.of(tilemap)) == (3, 11)
