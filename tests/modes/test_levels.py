import re
from pathlib import Path

import pytest
from mapfiles import level_paths
from sketches import follow, route, sketch

from gridarcade import load_map
from gridarcade.engine.game import Ending, Event, Happened
from gridarcade.errors import MapError
from gridarcade.grid import Direction, Point
from gridarcade.modes.levels import LEVELS, Level
from gridarcade.tilemap.chips import Role


def routes_in(name):
    return dict(re.findall(r"(?m)^(\d[\w-]+): (.*)", Path(__file__).with_name(name).read_text()))


ROUTES = routes_in("level_routes.txt")
THREE_STAR_ROUTES = ROUTES | routes_in("three_star_routes.txt")
ROOM = """
    ...S.*.*.E
    ..........
    ..........
"""

every_level = pytest.mark.parametrize("path", level_paths(), ids=lambda path: path.stem)


def level(tilemap):
    return Level(*LEVELS.on_map(tilemap, LEVELS.rules), LEVELS.seed)


def test_the_campaign_is_72_numbered_levels_with_names_of_their_own():
    assert level_paths() == sorted(level_paths()[0].parent.iterdir())
    assert [int(path.name[:2]) for path in level_paths()] == list(range(1, 73))
    assert len({load_map(path).headers["name"] for path in level_paths()}) == 72


@every_level
def test_each_level_has_a_route_that_earns_three_stars_under_a_par_that_is_not_slack(path):
    game = level(load_map(path))
    follow(game, route(THREE_STAR_ROUTES[path.stem]))
    assert game.ended is Ending.WON and game.verdict(game.rules.move_ms).stars == 3
    assert game.rules.par <= 1.7 * game.moves


def test_the_routes_take_well_over_half_an_hour():
    assert sum(len(route(text)) for text in ROUTES.values()) * LEVELS.rules.move_ms > 36 * 60_000


@every_level
def test_no_route_needs_turns_on_two_moves_running(path):
    game, turns = level(load_map(path)), ""
    for way in route(ROUTES[path.stem]):
        turns += "." if way is game.snakes[0].heading else "T"
        game.step((way,))
    assert game.ended is Ending.WON and "TT" not in turns[1:]


@every_level
def test_each_level_starts_with_all_its_foods_and_a_clear_runway(path):
    game = level(load_map(path))
    if not game.rules.twists:  # a twist may take a food's cell
        assert sorted(game.foods) == sorted(game.board.cells(Role.FOOD))
    assert game.foods
    assert len(game.snakes[0].body) + game.snakes[0].growth == game.rules.length
    follow(game, [game.snakes[0].heading] * 7)
    assert not game.ended


@every_level
def test_each_file_is_its_terms_over_a_small_plain_array(path):
    lines = path.read_text().splitlines()
    assert [line.split(":")[0] for line in lines[:5]] == ["# name", "# quota", "# par", "# edges", "# heading"]
    rows = [line for line in lines if not line.startswith("#")]
    assert len(rows) <= 21 and all(re.fullmatch(r"\d{3}(,\d{3}){,30}", row) for row in rows)


def test_the_modes_own_board_is_the_first_level():
    first = level(load_map(level_paths()[0]))
    assert (LEVELS.board(None, 0).fingerprint, LEVELS.rules) == (first.board.fingerprint, first.rules)
    with pytest.raises(MapError, match="size"):
        LEVELS.board((20, 20), 0)


def test_the_quota_opens_the_exit_and_no_more_food_comes():
    game = level(sketch(ROOM, quota="2", par="10"))
    follow(game, route("R3"))
    assert game.terrain.walls() and game.status() == {"Food": "1/2", "Moves": "3", "Par": "10"}
    assert follow(game, route("R"))[-1] == Event(Happened.OPENED, Point(9, 0))
    assert (game.terrain.walls(), game.foods, game.ended) == (set(), [], None)


def test_a_locked_exit_is_a_wall():
    game = level(sketch(ROOM, quota="3"))
    follow(game, route("D R6 U"))
    assert game.ended is Ending.WALL


def test_food_is_served_when_the_maps_own_runs_short():
    game = level(sketch(ROOM, quota="3"))
    follow(game, route("R4"))
    assert game.terrain.walls() and len(game.foods) == 1


@pytest.mark.parametrize(("par", "bonus"), [("3", 50), ("6", 50), ("7", 55), ("10", 70)])
def test_the_bonus_grows_with_each_move_under_par(par, bonus):
    game = level(sketch(ROOM, par=par))
    follow(game, route("R6"))
    assert (game.ended, game.score) == (Ending.WON, 20 + bonus)


def test_a_quota_of_0_leaves_the_exit_open():
    assert not level(sketch(ROOM, quota="0")).terrain.walls()


def test_the_lines_on_top_set_the_terms():
    game = level(sketch(ROOM, name="Mine", quota="4", par="44", edges="Wrap", heading="Down"))
    assert (game.board.name, game.rules.quota, game.rules.par, game.board.wraps) == ("Mine", 4, 44, True)
    assert game.snakes[0].heading is Direction.DOWN


def test_a_long_snake_grows_to_the_length_on_top():
    game = level(sketch(ROOM, length="7", quota="2"))
    follow(game, route("D R4"))
    assert len(game.snakes[0].body) == 7


def test_missing_lines_have_defaults():
    game = level(sketch(ROOM))
    assert (game.board.name, game.rules.quota, game.rules.par, game.board.wraps) == ("sketch", 2, 16, False)
    assert level(sketch(ROOM.replace("*", "."))).rules.quota == 5


@pytest.mark.parametrize(
    ("tilemap", "cause"),
    [
        (sketch(ROOM, quota="many"), "quota is 'many', but must be a whole number"),
        (sketch(ROOM, quota="-1"), "quota is '-1'"),
        (sketch(ROOM, quota="26"), "room to eat only 25"),
        (sketch(ROOM, par="1.5"), "par is '1.5'"),
        (sketch(ROOM, par="10000000"), "from 0 to 9999999"),
        (sketch(ROOM, length="0"), "length is '0', but must be a whole number from 1 to 99"),
        (sketch(ROOM, edges="soft"), "must be wall or wrap"),
        (sketch(ROOM, heading="north"), "must be up, down, left or right"),
        (sketch("S... ...."), "needs an exit"),
        (sketch("S..~E ...~."), "no exit can be reached"),
    ],
)
def test_a_map_that_is_no_level_says_why(tilemap, cause):
    with pytest.raises(MapError, match=cause):
        level(tilemap)
