"""The rule and the fairness of wormholes, gaps, flip, mirror, crates, peaceful, ice and pickups."""

from dataclasses import replace

import pytest
from sketches import sketch, sketched_board, steer

from gridarcade.ai.autoplay import play_out
from gridarcade.engine.board import Board, moves_between
from gridarcade.engine.drivers import SnakeDriver
from gridarcade.engine.game import Ending
from gridarcade.engine.rules import Rules
from gridarcade.engine.run import Run, Setup
from gridarcade.grid import Direction, Point
from gridarcade.modes.classic import CLASSIC
from gridarcade.modes.levels import LEVELS
from gridarcade.modes.twists.crates import CRATE_MOVES
from gridarcade.modes.twists.mirror import Mirror
from gridarcade.modes.twists.pickups import LIFE_MOVES, Power
from gridarcade.modes.twists.registry import TwistedGame
from gridarcade.modes.twists.twist import SAFE_STEPS
from gridarcade.modes.versus import VERSUS

BOARD = Board.blank((15, 11))  # the head starts on (5, 6), heading right
CORNER = Point(15, 11)


def game_with(*names, board=BOARD, seed=1, **rules):
    game = TwistedGame(board, Rules(twists=names, **rules), seed)
    return game, game.snakes[0], game.twists[0]


def put_foods(game, *cells):
    for food, cell in zip(list(game.foods), cells, strict=True):
        game.move_food(food, Point(*cell))


def test_a_wormhole_leads_out_of_the_other_food_and_feeds_once():
    game, snake, _ = game_with("wormholes")
    put_foods(game, (6, 6), (10, 3))
    steer(game, "R")
    assert (snake.head, snake.heading, game.eaten, len(game.foods)) == ((10, 3), Direction.RIGHT, 1, 2)
    assert game.move_ms == 2 * game.rules.move_ms and (6, 6) not in game.foods


@pytest.mark.parametrize("seed", range(10))
def test_wormholes_open_apart_and_away_from_walls(seed):
    game, snake, _ = game_with("wormholes", seed=seed)
    assert all(3 <= food.x <= 13 and 3 <= food.y <= 9 for food in game.foods)
    assert min(moves_between(*game.foods), *(moves_between(snake.head, food) for food in game.foods)) > SAFE_STEPS


def test_a_wormhole_never_leads_into_a_lock():
    game, _, keys = game_with("keys", "wormholes")
    put_foods(game, (6, 6), (10, 3))
    keys.walls = {Point(10, 3)}
    assert game.landing(Point(5, 6), Direction.RIGHT) == (6, 6)


@pytest.mark.parametrize(("moves", "ended"), [("R U L D", None), ("R2 U L D", Ending.SELF)], ids=["gap", "bead"])
def test_only_gaps_can_be_crossed(moves, ended):
    game, snake, _ = game_with("gaps", length=9)
    put_foods(game, CORNER)
    steer(game, moves)
    assert game.ended is ended and len(game.picture().snakes[0].beads) < len(set(snake.body))


def test_eating_swaps_head_and_tail():
    game, snake, _ = game_with("flip", length=3)
    put_foods(game, (5, 5))
    steer(game, "U")
    assert (list(snake.body), snake.heading) == ([(3, 6), (4, 6), (5, 6), (5, 5)], Direction.LEFT)
    assert list(snake.ways)[:3] == [Direction.LEFT, Direction.LEFT, Direction.DOWN]
    assert game.move_ms > game.rules.move_ms


def test_a_boxed_in_tail_stays_a_tail():
    board = sketched_board("###..... ..S..... ###..... ###.....")
    game, snake, _ = game_with("flip", board=board, length=3)
    put_foods(game, (3, 1))
    steer(game, "R")
    assert snake.head == (3, 1) and not game.picture().pieces


def test_a_flip_forgets_queued_turns():
    run = Run(Setup(CLASSIC, BOARD, Rules(twists=("flip",), length=3), 1))
    put_foods(run.game, (5, 5))
    driver = SnakeDriver(run, lambda game: {})
    driver.started = True
    for way in (Direction.UP, Direction.RIGHT, Direction.DOWN):
        driver.steer(way, "keys")
    while run.game.moves < 2:
        driver.advance(10)
    assert run.moves == [(Direction.UP,), (Direction.LEFT,)]


def test_a_twin_is_harmless_at_first():
    game, _, _ = game_with("mirror")
    put_foods(game, CORNER)
    steer(game, "R5")
    assert not game.ended and game.picture().twins[0].warning


def test_a_woken_twin_kills():
    game, snake, _ = game_with("mirror")
    put_foods(game, CORNER)
    steer(game, "U4 R2 D")
    assert not game.picture().twins[0].warning
    assert game.picture().twins[0].body[0] == (16 - snake.head.x, 12 - snake.head.y)
    steer(game, "D4 R")
    assert not game.ended
    steer(game, "R")
    assert (game.ended, game.cause) == (Ending.TWIST, "You hit your twin")


def crate_game(cell, mark):
    game, _, twist = game_with("crates")
    (crate,) = twist.crates
    crate.cell, crate.mark, crate.pushes = Point(*cell), Point(*mark), twist._pushes_to(Point(*mark))
    return game, twist, crate


def test_a_crate_on_its_mark_gives_food_and_then_comes_another():
    game, twist, crate = crate_game((6, 6), (8, 6))
    steer(game, "R")
    assert (crate.cell, game.foods) == ((7, 6), [])
    steer(game, "R")
    assert (twist.crates, game.foods) == ([], [(8, 6)])
    steer(game, "R")
    assert (game.eaten, len(twist.crates), game.foods) == (1, 1, [])


def test_a_crate_pushed_out_of_reach_of_its_mark_is_replaced():
    game, twist, crate = crate_game((5, 2), (5, 4))
    events = steer(game, "U4")
    assert not game.ended and "crack" in [event.sound for event in events]
    assert len(twist.crates) == 1 and twist.crates[0] is not crate


def test_a_crate_left_too_long_gives_way_to_food():
    game, twist, _ = crate_game((10, 6), (12, 6))
    steer(game, "U L2 D R2" * (CRATE_MOVES // 6 + 1))
    assert not twist.crates and (game.foods or game.eaten)


def test_a_peaceful_snake_stops_and_goes_on():
    game, snake, _ = game_with("peaceful")
    steer(game, "U9")
    game.kill(snake, Ending.TWIST, "A blow")
    assert (snake.fate, snake.head, snake.stopped) == (None, (5, 1), True)
    steer(game, "R")
    assert snake.head == (6, 1)


def test_a_peaceful_snake_sheds_its_tail_to_leave_a_dead_end():
    game, snake, _ = game_with("peaceful", board=sketched_board("....#### ..S..... ....#### ....####"), length=3)
    steer(game, "R12 L2")
    assert (game.ended, snake.head) == (None, (5, 1))


@pytest.mark.parametrize("other", ["peaceful", "hunger", "sentries", "mirror"])
def test_a_peaceful_game_ends(other):
    game, _, _ = game_with("peaceful", other, board=Board.blank((8, 6)))
    assert play_out(game, 1000).won and game.eaten == 16


def test_a_peaceful_snake_does_not_starve():
    game, _, _ = game_with("peaceful", "hunger")
    steer(game, "U400")
    assert not game.ended


def test_no_turn_is_made_on_ice():
    game, snake, ice = game_with("ice")
    ice.cells = {Point(6, 6), Point(7, 6)}
    steer(game, "R U3")
    assert snake.head == (8, 5)


@pytest.mark.parametrize("seed", range(10))
def test_ice_forms_away_from_heads_and_walls_and_melts_beside_a_new_wall(seed):
    game, snake, ice = game_with("ice", seed=seed)
    assert ice.cells and ice.cells.isdisjoint(game.foods)
    assert all(moves_between(cell, snake.head) > SAFE_STEPS and len(BOARD.ways(cell)) == 4 for cell in ice.cells)
    patch = ice.patches[0]
    ice.walls.add(min(patch.with_rim))
    steer(game, "R")
    assert ice.cells.isdisjoint(patch.cells)


def picked_up(power, **rules):
    game, snake, pickups = game_with("pickups", **rules)
    put_foods(game, CORNER)
    pickups.lying[Point(6, 6)] = power, LIFE_MOVES
    steer(game, "R")
    return game, snake


def test_a_clock_slows_time_for_a_while():
    game, _ = picked_up(Power.SLOW, length=3)
    assert game.move_ms == 288
    steer(game, "U L D R" * 6)
    assert game.move_ms == 180


def test_scissors_leave_three_cells_at_least():
    assert len(picked_up(Power.SNIP)[1].body) == 3


def test_a_ghost_passes_through_a_body_once_and_never_a_wall():
    game, _ = picked_up(Power.PHASE, length=12)
    steer(game, "U L D3 R U")
    assert not game.ended
    steer(game, "U")
    assert game.ended is Ending.SELF
    game, _ = picked_up(Power.PHASE)
    steer(game, "U6")
    assert game.ended is Ending.WALL


@pytest.mark.parametrize("name", ["wormholes", "gaps", "flip", "mirror", "crates", "ice", "pickups"])
def test_the_autopilot_lives_and_feeds(name):
    game, _, _ = game_with(name)
    play_out(game, 400)
    assert not game.ended and game.eaten >= 15


def test_a_twin_never_harms_a_rival():
    game = Setup.of(VERSUS, replace(VERSUS.rules, twists=("mirror",)), None, (15, 11), 1).play([])
    first, second = game.snakes
    mirror = game.twists[0]
    mirror.awake = [first, second]
    twin_head = game.picture().twins[0].body[0]
    assert mirror.strikes(first, first.heading, twin_head) and not mirror.strikes(second, second.heading, twin_head)


@pytest.mark.parametrize("bridge", ["###", "####"])
def test_a_twin_fades_where_the_centre_is_the_only_way(bridge):
    room, road = f"......{bridge}......", "S" + "." * (11 + len(bridge))
    game, snake, mirror = game_with("mirror", board=sketched_board(f"{room} {road} {room}"), length=3)
    mirror.awake = [snake]
    game.foods = [Point(0, 0)]
    steer(game, "R12")
    assert not game.ended


def test_an_exit_in_the_centre_is_not_deadly():
    tilemap = sketch("S........ ......... ....E.... ......... .........")
    game = Setup.of(LEVELS, replace(LEVELS.rules, twists=("mirror",)), tilemap, None, 1).play([])
    mirror = next(twist for twist in game.twists if isinstance(twist, Mirror))
    mirror.awake = game.snakes
    assert not mirror.strikes(game.snakes[0], Direction.RIGHT, Point(4, 2)) and not mirror.shunned()
