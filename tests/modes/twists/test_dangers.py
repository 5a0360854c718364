"""The rules and the fairness of mines, statues, shields, tide and squeeze."""

from dataclasses import replace

import pytest
from sketches import sketched_board, steer

from gridarcade.ai.autopilot import Autopilot
from gridarcade.engine.board import Board
from gridarcade.engine.game import Ending
from gridarcade.engine.rules import Rules
from gridarcade.engine.run import Setup
from gridarcade.engine.snake_area import snake_area_of
from gridarcade.grid import Direction, Point, flood
from gridarcade.modes.campaign import campaign_levels
from gridarcade.modes.levels import LEVELS
from gridarcade.modes.twists.registry import TwistedGame
from gridarcade.modes.twists.stages import stages_of
from gridarcade.modes.twists.twist import WARNING_MOVES

BOARD = Board.blank((21, 15))


def start(name, seed=1, **rules):
    """A game whose food is out of the way, its twist, and its head, which goes right."""
    game = TwistedGame(BOARD, Rules(twists=(name,), **rules), seed)
    game.move_food(game.foods[0], Point(1, 1))
    return game, game.twists[0], game.snakes[0].head


def piloted(game, moves):
    pilot = Autopilot(game)
    while not game.ended and game.moves < moves:
        yield game.step((pilot.choose(),))


def test_a_mine_is_lit_only_by_passing_next_to_it():
    game, mines, (x, y) = start("mines")
    mines.arming, mines.walls = {}, {Point(x + 2, y - 1), Point(x + 1, y + 2)}
    steer(game, "R")
    assert mines.fuses == {Point(x + 2, y - 1): WARNING_MOVES}


@pytest.mark.parametrize(("route", "cause"), [("R7", ""), ("R3 U2 L2", "A mine blew you up")])
def test_a_blast_kills_only_a_head_on_the_cells_that_were_shown(route, cause):
    game, mines, (x, y) = start("mines", length=8)
    mines.arming, mines.walls = {}, {Point(x + 2, y - 1)}
    steer(game, route)
    assert (game.cause, game.score, mines.walls) == (cause, 0 if cause else 5, set())


def test_a_blast_lights_the_next_mine_with_a_whole_fuse():
    game, mines, (x, y) = start("mines")
    mines.arming, mines.walls = {}, {Point(x + 2, y - 1), Point(x + 2, y - 3)}
    steer(game, "R7")
    assert mines.fuses == {Point(x + 2, y - 3): WARNING_MOVES}


def test_a_statue_copies_the_body_once_it_is_clear_and_then_crumbles():
    game, statues, head = start("statues")
    game.move_food(game.foods[0], head.moved(Direction.RIGHT))
    steer(game, "R")
    game.move_food(game.foods[0], Point(1, 1))
    body = set(game.snakes[0].body)
    assert set(statues.stones) == body and not statues.walls
    steer(game, "R9")
    assert statues.walls == body
    steer(game, "D2 L2 U2 R2" * (statues.standing_moves // 8 + 1))
    assert not statues.walls and not statues.stones


def test_statues_never_cut_the_board_in_two():
    game = TwistedGame(Board.blank((9, 9)), Rules(twists=("statues",)), 2)
    for _ in piloted(game, game.twists[0].standing_moves):
        reached = dict(flood(game.snakes[0].head, lambda cell: game.open_ways()(cell).values()))
        assert set(reached) == set(game.area.cells) - game.twists[0].walls
    assert game.twists[0].walls


@pytest.mark.parametrize(("side", "cause"), [(Direction.LEFT, "You hit a shield"), (Direction.RIGHT, "")])
def test_a_shield_kills_only_from_its_own_side(side, cause):
    game, shields, head = start("shields")
    game.move_food(game.foods[0], food := head.moved(Direction.RIGHT))
    shields.notes[food] = shields.raised[food] = (side,)
    steer(game, "R")
    assert (game.cause, game.eaten) == (cause, 0 if cause else 1)


def test_shields_grow_to_three_and_always_leave_a_way_in():
    game, counts = TwistedGame(Board.blank((11, 11)), Rules(twists=("shields", "bricks")), 3), set()
    for _ in piloted(game, 200):
        ways, food = game.open_ways(), game.foods[0]
        counts.add(len(game.twists[1].notes.get(food, ())))
        assert any(food in ways(near).values() for near in ways(food).values())
    assert max(counts) == 3


@pytest.mark.parametrize("name", ["tide", "squeeze"])
def test_floor_closes_only_after_a_whole_warning_and_never_on_a_head(name):
    game, twist, _ = start(name)
    shown, walls, changes = {}, set(), set()
    for events in piloted(game, 300):
        assert all(shown[cell] >= WARNING_MOVES for cell in twist.walls - walls)
        assert twist.walls.isdisjoint([game.snakes[0].head, *game.foods])
        shown = {piece.cell: shown.get(piece.cell, 0) + 1 for piece in game.picture().pieces if piece.warning}
        walls, changes = set(twist.walls), changes | {event.sound for event in events}
    assert {twist.closing_sound, twist.opening_sound} <= changes and not game.ended


def test_the_tide_takes_the_lowest_rows_and_kills():
    game, tide, _ = start("tide")
    steer(game, "R2 D2 L2 U2" * 3)
    assert {cell.y for cell in tide.walls} == {game.area.cells[-1].y, game.area.cells[-1].y - 1}
    while not game.ended:
        steer(game, "R" if game.snakes[0].heading is Direction.UP else "D")
    assert game.cause == "The tide took you"


def test_a_food_pushes_two_sides_back():
    game, squeeze, head = start("squeeze")
    steer(game, "R2 D2 L2 U2" * 4)
    assert squeeze.stage == 4
    game.move_food(game.foods[0], head.moved(Direction.RIGHT))
    steer(game, "R")
    assert squeeze.stage == 2


def test_a_strip_takes_the_dead_ends_that_it_makes():
    area = snake_area_of(sketched_board("....... ....... ....... .#####. ......."))
    closed = stages_of(area, [[Point(3, 4)]], 0.5)[1]
    assert closed == {cell for cell in area.cells if cell.y > 2}


@pytest.mark.parametrize("name", ["tide", "squeeze"])
def test_all_opens_with_a_levels_exit(name):
    game = Setup.of(LEVELS, replace(LEVELS.rules, twists=(name,)), campaign_levels()[8].tilemap, None, 0).play([])
    closed = [len(game.twists[1].walls) for _ in piloted(game, 600)]
    assert game.ended is Ending.WON and max(closed) > closed[-1] == 0


def test_a_corridor_closes_with_the_room_that_it_leads_to():
    area = snake_area_of(sketched_board("....###.. ......... ....##### ....#####"))
    closed = stages_of(area, [[Point(8, 0), Point(8, 1)]], 0.5)[1]
    assert closed == {Point(7, 0), Point(8, 0), *(Point(x, 1) for x in range(4, 9))}


def test_no_room_shrinks_until_it_is_a_trap():
    area = snake_area_of(Board.blank((5, 5)))
    columns = [[cell for cell in area.cells if cell.x == x] for x in range(1, 6)]
    assert [len(closed) for closed in stages_of(area, columns, 0.1)] == [0, 5]
