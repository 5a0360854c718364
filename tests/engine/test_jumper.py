import pytest

from gridarcade import TileMap
from gridarcade.engine.board import Board
from gridarcade.engine.jumper import TICK, Feat, HeldKeys, Jumper, start_on


def jumper_on(*rows, jump=3):
    tilemap = TileMap.of("level", [list(map(ord, row)) for row in rows], characters=True)
    jumper = Jumper(tilemap, start_on(Board.of(tilemap)), jump)
    jumper.advance(0.3, HeldKeys())
    return jumper


def peak(jumper, held):
    ground = jumper.rect.bottom
    jumper.ask_to_jump()
    jumper.advance(held, HeldKeys(jump=True))
    jumper.advance(3, HeldKeys())
    return (ground - min(y for _, y in jumper.arc)) / jumper.cell


@pytest.mark.parametrize("height", [0.5, 3, 12])
def test_a_held_jump_is_just_over_the_set_height(height):
    assert peak(jumper_on("...", "###", jump=height), 2) == pytest.approx(height + 0.2, abs=0.01)


def test_a_tap_is_a_hop():
    assert 1 < peak(jumper_on("...", "###", jump=4), 0.05) < 2.5


@pytest.mark.parametrize(("height", "wins"), [(2.5, False), (3, True)])
def test_a_jump_of_three_gets_onto_a_wall_of_three(height, wins):
    jumper = jumper_on("....E", "..###", "..###", "S.###", "#####", jump=height)
    jumper.ask_to_jump()
    assert (Feat.WON in jumper.advance(2, HeldKeys(1, True))) == wins


def test_a_jump_just_after_the_ledge_counts_and_a_second_in_the_air_does_not():
    jumper = jumper_on("S.......", "##......", *["........"] * 9)
    while jumper.on_ground:
        jumper.advance(TICK, HeldKeys(1))
    jumper.advance(0.05, HeldKeys(1))
    for expected in ([Feat.JUMPED], []):
        jumper.ask_to_jump()
        assert jumper.advance(0.2, HeldKeys(1, True)) == expected


@pytest.mark.parametrize("rows", [("S......", "####..."), ("S...~..", "#######")])
def test_a_pit_or_a_hazard_returns_you_to_firm_ground(rows):
    jumper = jumper_on(*rows)
    while not jumper.falls:
        jumper.advance(TICK, HeldKeys(1))
    jumper.advance(1, HeldKeys())
    assert (jumper.falls, jumper.on_ground, jumper.rect.centerx // 32) == (1, True, pytest.approx(2.5, abs=0.5))


def test_a_walk_does_not_begin_at_the_bottom_of_a_shaft():
    tilemap = TileMap.of("shaft", [[0, 0, 1] + [0] * 12] * 12 + [[1] * 15])
    tilemap.builtin = True
    assert start_on(Board.of(tilemap)) == (3, 11)
