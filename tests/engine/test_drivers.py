import pytest
from sketches import WAYS, sketched_board, snake_game

from gridarcade.ai.bots import seat_bots
from gridarcade.engine.board import Board
from gridarcade.engine.drivers import SnakeDriver, WalkDriver
from gridarcade.engine.game import Ending
from gridarcade.engine.rules import Rules
from gridarcade.engine.run import Run, Setup
from gridarcade.modes.classic import CLASSIC
from gridarcade.modes.maze import MAZE
from gridarcade.modes.versus import VERSUS


def started(on=None, **rules):
    driver = SnakeDriver(Run(Setup(CLASSIC, on or Board.blank((100, 20), wraps=True), Rules(**rules), 1)), seat_bots)
    driver.started = True
    return driver


def wait(driver, ms, frame=10):
    for _ in range(ms // frame):
        driver.advance(frame)


def press(driver, letters, device="arrows"):
    for letter in letters:
        driver.steer(WAYS[letter], device)


def played(driver):
    return "".join(move[0].name[0] for move in driver.run.moves)


@pytest.mark.parametrize("frame", [4, 10, 16, 40, 100])
def test_speed_does_not_depend_on_the_frame_rate(frame):
    driver = started()
    wait(driver, 9200, frame)
    assert driver.game.moves == 52


def test_a_run_stops_counting_once_a_move_is_made_with_hints():
    driver = started()
    wait(driver, 200)
    counted = list(driver.run.moves)
    driver.hinted = True
    wait(driver, 1000)
    assert len(driver.run.moves) > len(counted) and driver.run.result().moves == counted


@pytest.mark.parametrize("stall", [170, 250, 5000])
def test_a_stall_plays_one_move_and_the_next_takes_its_full_time(stall):
    driver = started()
    wait(driver, 170)
    driver.advance(stall)
    wait(driver, 170)
    assert driver.game.moves == 2


def test_a_fast_u_turn_is_two_turns():
    driver = started()
    press(driver, "UL")
    wait(driver, 400)
    assert (played(driver), driver.game.ended) == ("ULL", None)


def test_reversals_repeats_and_a_fourth_turn_are_dropped():
    driver = started()
    press(driver, "LRUUDRDL")
    wait(driver, 600)
    assert played(driver) == "URDD"


@pytest.mark.parametrize(("late", "ended"), [(70, None), (100, Ending.WALL)])
def test_a_turn_a_moment_late_still_saves_you(late, ended):
    driver = started(snake_game("*..... ....S. ......").board)
    wait(driver, 180 + late)
    press(driver, "U")
    wait(driver, 20)
    assert driver.game.ended is ended


@pytest.mark.parametrize(
    ("rows", "moves", "ended"),
    [
        ("...... .##.## ..S..* ######", "RUU", None),
        ("...... .~~.~~ ..S..* ~~~~~~", "RUU", None),
        ("...... .###.# ..S..* ######", "U", Ending.WALL),  # two moves early
        ("...... .#..## ..S..* ######", "UU", None),  # safe at once
        ("*..... .##... ..S#.. ......", "U", Ending.WALL),  # straight on is fatal too
    ],
)
def test_a_turn_that_is_fatal_now_and_safe_next_waits_one_move(rows, moves, ended):
    driver = started(snake_game(rows).board, length=2)
    press(driver, "U")
    while len(driver.run.moves) < len(moves) and not driver.game.ended:
        driver.advance(10)
    assert (played(driver), driver.game.ended) == (moves, ended)


def test_speed_has_limits_and_the_slowest_used_is_kept():
    driver = started()
    driver.change_speed(-99)
    assert driver.pace.move_ms == 360
    driver.change_speed(2)
    wait(driver, 50)
    driver.change_speed(99)
    wait(driver, 500)
    assert (driver.pace.move_ms, driver.slowest_ms) == (60, 320)


def test_each_half_of_the_keyboard_steers_its_own_snake():
    rules = Rules(players=("wasd", "arrows", "keys"))
    driver = SnakeDriver(Run(Setup.of(VERSUS, rules, None, None, 1)), seat_bots)
    press(driver, "U", "wasd")
    press(driver, "D", "arrows")
    press(driver, "L", "pad1")
    assert [person.peek() for person in driver.people.values()] == [WAYS[letter] for letter in "UDL"]


def test_a_walker_runs_round_bends_to_the_next_junction():
    driver = WalkDriver(Run(Setup(MAZE, sketched_board("S..#. ##.#. ##... ###E#"), Rules(), 1)))
    driver.step(WAYS["U"])
    driver.step(WAYS["R"], running=True)
    wait(driver, 1000)
    assert played(driver) == "RRDDR"
