"""What each hook does to a game, and what the first twists do with the hooks."""

import json
from dataclasses import replace

import pytest
from sketches import sketch, sketched_board, steer

from gridarcade.ai.autopilot import Autopilot
from gridarcade.cli.main import main
from gridarcade.engine.board import Board
from gridarcade.engine.drivers import SnakeDriver
from gridarcade.engine.game import Ending
from gridarcade.engine.hooks import Reprieve
from gridarcade.engine.rules import Rules
from gridarcade.engine.run import Run, Setup
from gridarcade.errors import MapError
from gridarcade.grid import Direction, Point
from gridarcade.modes.classic import CLASSIC
from gridarcade.modes.levels import LEVELS
from gridarcade.modes.rush import RUSH
from gridarcade.modes.twists.registry import TWISTS, TwistedGame, TwistError, checked_twists
from gridarcade.modes.twists.twist import Twist

BOARD = Board.blank((15, 11))  # the head starts on (5, 6), heading right


def game_with(*names, board=BOARD, **rules):
    return TwistedGame(board, Rules(twists=names, **rules), 1)


def feed(game):
    game.move_food(game.foods[0], game.snakes[0].head.moved(Direction.RIGHT))
    steer(game, "R")


@pytest.fixture
def hooked(monkeypatch):
    def make(**hooks):
        monkeypatch.setitem(TWISTS, "trial", type("Trial", (Twist,), {"name": "trial", **hooks}))
        return game_with("trial")

    return make


def test_a_set_has_one_score_table_and_no_twists_leave_the_old_one():
    assert Rules(twists=("wings", "dark", "wings")).to_json() == '{"twists": ["dark", "wings"]}'
    assert Rules().to_json() == "{}"


def test_a_bad_set_is_refused_with_the_reason(monkeypatch):
    monkeypatch.setattr(TWISTS["wings"], "conflicts", {"dark": "They would be lost."})
    with pytest.raises(TwistError, match=r"dark and wings do not mix\. They would be lost"):
        checked_twists(["wings", "dark"])
    with pytest.raises(TwistError, match="Did you mean bricks"):
        checked_twists(["brick"])
    with pytest.raises(TwistError, match="takes no twists"):
        checked_twists(["dark"], RUSH)


def test_a_level_names_its_twists():
    rows = "S....... ........ .......E"
    assert LEVELS.on_map(sketch(rows, twists="Wings; dark"), LEVELS.rules)[1].twists == ("dark", "wings")
    with pytest.raises(MapError, match="no twist 'wigs'"):
        LEVELS.on_map(sketch(rows, twists="wigs"), LEVELS.rules)


def test_a_reprieve_stops_a_snake(hooked):
    game = hooked(reprieve=lambda *_: Reprieve.STOP)
    steer(game, "U9")
    assert (game.ended, game.snakes[0].head, game.picture().snakes[0].stopped) == (None, (5, 1), True)


def test_a_crossed_cell_stays_occupied_until_both_parts_have_left(hooked):
    game = hooked(reprieve=lambda *_: Reprieve.PASS)
    steer(game, "U L D D D")
    assert not game.ended and set(game.occupied) == set(game.snakes[0].body)


def test_a_barred_step_kills_with_its_cause_and_is_no_open_way(hooked):
    game = hooked(bars=lambda twist, cell, way, target: way is Direction.UP, death="Not that way")
    assert Direction.UP not in game.open_ways()(Point(5, 6))
    steer(game, "U")
    assert (game.ended, game.cause) == (Ending.TWIST, "Not that way")


def test_the_autopilot_knows_a_twists_short_cut(hooked):
    game = hooked(landing=lambda twist, cell, way, target: Point(14, 2) if target == (5, 7) else target)
    game.foods = [Point(14, 1)]
    assert Autopilot(game).choose() is Direction.DOWN


@pytest.mark.parametrize("walls", [[(1, 1)], [(1, 2), (2, 1)], [(2, 1)]], ids=["covered", "cut off", "dead end"])
def test_food_is_moved_back_into_reach(hooked, walls):
    game = hooked()
    game.foods, game.twists[0].walls = [Point(1, 1)], {Point(*cell) for cell in walls}
    steer(game, "R")
    assert len(game.foods) == 1 and game.foods != [(1, 1)]


def test_no_wall_may_shut_a_corridor():
    twist = game_with(
        "bricks", board=sketched_board("S....#..... ........... .....#..... .....#..... .....#.....")
    ).twists[0]
    assert not twist.can_wall(Point(5, 1)) and twist.can_wall(Point(8, 2))


def test_every_other_food_leaves_a_brick_once_the_snake_is_clear():
    game = game_with("bricks", length=1)
    feed(game)
    feed(game)
    assert [(piece.cell, piece.warning) for piece in game.picture().pieces] == [((6, 6), True)]
    steer(game, "R5")
    assert game.terrain.walls() == {(6, 6)}


def test_borderless_opens_the_wall_and_joins_the_edges():
    game = game_with("borderless")
    steer(game, "U7")
    assert (game.ended, game.snakes[0].head) == (None, (5, 12))


def test_winged_food_moves_and_says_where_from():
    game = game_with("wings")
    (before,) = game.foods
    steer(game, "R2")
    assert game.picture().food_origins == {game.foods[0]: before} and game.foods != [before]


def test_the_driver_follows_a_quickened_game_and_ranks_it_at_its_chosen_speed():
    driver = SnakeDriver(Run(Setup(CLASSIC, BOARD, replace(CLASSIC.rules, twists=("quicken",)), 1)), lambda game: {})
    feed(driver.game)
    driver.started = True
    driver.advance(10)
    assert (round(driver.pace.ms), driver.game.move_ms, driver.ranked_ms) == (170, 170, 180)


def test_eating_widens_the_glow():
    game = game_with("dark")
    before = game.picture().lights[0].radius
    feed(game)
    assert game.picture().lights[0].radius > before


def test_poison_reverses_the_keys_for_a_while():
    driver = SnakeDriver(Run(Setup(CLASSIC, BOARD, replace(CLASSIC.rules, twists=("poison",)), 1)), lambda game: {})
    game = driver.game
    game.twists[0].cells = [Point(6, 6)]
    steer(game, "R")
    driver.steer(Direction.UP, "keys")
    assert driver.people[0].peek() is Direction.DOWN
    game.moves += 20
    assert game.pressed(game.snakes[0], Direction.UP) is Direction.UP


def test_a_food_is_a_wall_until_its_key_is_fetched():
    game = game_with("keys")
    (food,), (key,), pilot = game.foods, game.goals(), Autopilot(game)
    while game.snakes[0].head != key:
        assert game.is_wall(food)
        game.step((pilot.choose(),))
    assert game.goals() == [food]


def test_a_sentry_kills_a_head_and_the_ai_sees_it_coming():
    game = game_with("sentries")
    game.twists[0].guards[0].going_to = Point(6, 6)
    assert Direction.RIGHT not in game.next_steps(game.snakes[0])
    steer(game, "R")
    assert game.cause == "A sentry caught you"


def test_the_command_line_lists_plays_and_exports(tmp_path, capsys):
    assert main(["twists", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert [twist["name"] for twist in listed] == sorted(TWISTS) and list(listed[0]) == [
        "name",
        "title",
        "rule",
        "conflicts",
    ]
    call = "autoplay wrap --twist keys --twist Bricks --games 1 --seed 4 --moves 90 --json --export"
    assert main([*call.split(), str(tmp_path / "runs")]) == 0
    result, (path,) = json.loads(capsys.readouterr().out), (tmp_path / "runs").iterdir()
    assert result["mean_moves"] == 90 and result["mean_score"] == json.loads(path.read_text("utf-8"))["score"] > 0
    assert main(["replay", str(path), "--check"]) == 0
