import json
from datetime import UTC, datetime
from pathlib import Path

import pygame
import pytest

from gridarcade.ai.autopilot import Autopilot
from gridarcade.engine.game import Ending
from gridarcade.grid import Direction, Point
from gridarcade.storage.replay_file import load_replay
from gridarcade.storage.store import Store


def feed(player):
    """Put the food right in front of the snake."""
    game = player.scene.run.game
    game.foods[:] = [game.snakes[0].head.moved(game.snakes[0].heading)]


def end_run(player):
    player.press("esc")
    player.choose("Quit")


def give_up(player):
    """Leaves the route on screen."""
    player.press("esc")
    player.choose("Give up")


def crash(player):
    player.press("up")
    player.wait(3500, 50)


def test_the_snake_waits_for_a_key_and_escape_goes_back_then_quits(player):
    player.choose("Classic")
    player.wait(600)
    assert player.scene.run.moves == []
    player.press("esc")
    assert (player.stack, Store().scores()) == (["Title"], [])
    player.press("esc")
    assert player.stack == []


@pytest.mark.parametrize(
    ("key", "stack"),
    [("enter", ["Title", "SnakePlay"]), ("y", ["Title", "SnakePlay"]), ("n", ["Title"]), ("esc", ["Title"])],
)
def test_a_crash_is_recorded_and_the_end_screen_answers(player, key, stack):
    player.choose("Classic")
    player.press("f4", "-")
    crash(player)
    assert player.scene.outcome.ending is Ending.WALL
    player.press(key)
    assert player.stack == stack
    assert [(run.ended, run.moves, run.slowest_ms) for run in Store().scores()] == [("wall", 13, 220)]


def test_a_score_is_stored_the_moment_it_is_made(player):
    player.choose("Wraparound")
    feed(player)
    player.press("d")
    assert Store().scores()[0].score == 10
    end_run(player)
    assert player.scene.outcome.ending is Ending.QUIT
    player.press("esc")
    assert player.stack == ["Title"]


def test_closing_the_window_records_the_run(player):
    player.choose("Wraparound")
    player.press("d")
    player.wait(500)
    player.post(pygame.QUIT)
    assert (player.stack, Store().scores()[0].moves) == ([], 5)


@pytest.mark.parametrize(
    "pause",
    [
        *(lambda player, key=key: player.press(key) for key in ("space", "esc", "p", "pause")),
        lambda player: player.post(pygame.WINDOWFOCUSLOST),
        lambda player: player.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0),
        lambda player: player.press("f1", "esc"),
    ],
)
def test_a_pause_rests_and_resuming_counts_down(player, pause):
    player.choose("Wraparound")
    player.press("up")
    pause(player)
    assert [row.label for row in player.scene.rows()] == ["Resume", "Restart", "Settings", "Quit"]
    assert not any(player.app.frame(100) for _ in range(10))
    player.press("space")
    player.wait(1400)
    assert len(player.scene.run.moves) == 1
    player.wait(300)
    assert len(player.scene.run.moves) == 2


def test_help_ends_the_scoring(player):
    player.choose("Classic")
    feed(player)
    player.press("right", "tab", "y", *["f3"] * 6)
    player.wait(1000)
    assert player.scene.run.game.score > 10
    assert player.scene.stage.route
    end_run(player)
    assert [(run.score, run.moves) for run in Store().scores()] == [(10, 1)]


def test_the_coach_hints_at_a_safe_move(player):
    player.choose("Classic")
    player.press("h", "y", "up")
    player.wait(2000)
    assert player.scene.run.game.snakes[0].head.y == 1
    assert player.scene.stage.hint in (Direction.LEFT, Direction.RIGHT)
    assert Store().scores() == []


def test_practice_rewinds_and_keeps_the_first_result(player):
    player.choose("Classic")
    player.press("right")
    player.wait(5000, 50)
    player.press("p")
    assert (player.stack[-1], player.scene.run.game.moves) == ("SnakePlay", 4)
    feed(player)
    player.press("right")
    end_run(player)
    assert [(run.ended, run.moves) for run in Store().scores()] == [("wall", 21)]


def test_a_run_can_be_watched_exported_and_raced(player, tmp_path):
    player.choose("Classic")
    seed = player.scene.setup.seed
    crash(player)
    player.press("e", "space", "right", "right")
    assert player.scene.playback.game.moves == 3
    player.press("end", "x", "ctrl+u")
    player.type(str(tmp_path / "mine.replay"))
    player.press("enter", "esc", "g", "down")
    assert load_replay(tmp_path / "mine.replay").fault() is None
    assert (player.scene.setup.seed, player.scene.ghost.game.snakes[0].heading) == (seed, Direction.UP)
    player.post(pygame.DROPFILE, file=str(tmp_path / "mine.replay"))
    assert player.stack[-1] == "WatchReplay"


def test_export_never_replaces_a_file(player, tmp_path):
    (tmp_path / "taken").write_text("mine")
    player.choose("Classic")
    crash(player)
    player.press("x", "ctrl+u")
    player.type(str(tmp_path / "taken"))
    player.press("enter")
    assert "taken" in player.scene.error
    assert (tmp_path / "taken").read_text() == "mine"


@pytest.mark.parametrize("name", ["a" * 300, "shut/a.replay"], ids=["long", "shut"])
def test_export_to_a_place_that_takes_no_file_says_why(player, tmp_path, shut, name):
    (tmp_path / "shut").mkdir()
    shut(tmp_path / "shut")
    player.choose("Classic")
    crash(player)
    player.press("x", "ctrl+u")
    player.type(str(tmp_path / name))
    player.press("enter")
    assert "cannot be written" in player.scene.error


def test_rush_has_the_usual_keys_and_offers_its_layout_and_route_again(player):
    player.choose("Rush")
    foods = list(player.scene.run.game.foods)
    player.press("s", "e", "d")
    player.wait(320)
    assert player.scene.run.moves == [(Direction.DOWN,), (Direction.RIGHT,)]
    give_up(player)
    player.press("end")
    assert player.scene.playback.game.ended is Ending.WON
    player.press("esc", "t")
    assert player.scene.run.game.foods == foods
    player.press("left")
    assert player.scene.run.moves == [(Direction.LEFT,)]


@pytest.mark.parametrize(("keys", "counts"), [(["t"], True), (["v", "esc", "t"], False), (["v", "esc", "y"], True)])
def test_a_layout_whose_route_was_shown_is_practice(player, keys, counts):
    player.choose("Rush")
    player.press("up")
    player.wait(26_000, 250)
    player.press(*keys)
    assert player.scene.run.counts is counts


def test_a_chosen_speed_stays_for_the_next_run(player):
    player.choose("Classic")
    player.press("f3", "f3", "up", "esc")
    player.choose("Restart")
    assert player.scene.figures()["Speed"] == "Quick"


def test_quitting_sooner_with_the_same_score_is_no_new_best(player):
    player.choose("Classic")
    for wait, standing in ((600, "Your first score here"), (0, "Equal to your best")):
        feed(player)
        player.press("right")
        player.scene.run.game.foods[:] = [Point(1, 1)]
        player.wait(wait)
        end_run(player)
        assert (player.scene.outcome.new_best, player.scene.outcome.standing) == (False, standing)
        player.press("enter")


@pytest.mark.parametrize("entry", ["Maze", "Torchlight"])
def test_a_maze_is_walked_to_its_exit(player, entry):
    player.app.settings["maze"] = "21x15"
    player.pick("Maze")
    player.choose(entry)
    route = player.scene.solution
    player.press(*({"UP": "k", "DOWN": "j", "LEFT": "h", "RIGHT": "l"}[way.name] for way in route))
    player.wait(700, 100)
    figures = player.scene.outcome.figures
    assert (figures["Steps"], figures["Shortest"], figures["Score"]) == (str(len(route)), str(len(route)), "1000")
    player.press("enter", "esc")
    assert player.stack == ["Title"]


def test_a_cleared_level_leads_to_the_next_and_shows_in_the_picker(player):
    player.choose("Campaign")
    player.press("enter")
    for then in ("g", "enter"):  # racing the best run is still part of the campaign
        scene = player.scene
        pilot = Autopilot(scene.run.game)
        while player.scene is scene:
            moves = scene.run.game.moves
            player.press(pilot.choose().name.lower())
            while scene.run.game.moves == moves:
                player.app.frame(100)
        player.press(then)
    assert player.scene.title() == "2. Orchard"
    player.press("esc")
    assert (player.scene.progress.cleared, player.scene.level.number) == (1, 2)


def test_a_run_shares_the_rank_of_one_with_the_same_score(player):
    player.choose("Classic")
    for meals in (2, 1, 1):
        game = player.scene.run.game
        for _ in range(meals):
            feed(player)
            player.scene.run.step((Direction.RIGHT,))
        assert game.score == meals * game.POINTS_PER_FOOD
        end_run(player)
        standing = player.scene.outcome.standing
        player.press("enter")
    assert standing == "Rank 2 of your 3 runs"


def test_a_round_hurries_only_once_every_person_is_out(player):
    player.choose("Versus")
    player.scene.seats = ["wasd", "arrows", "easy", "easy"]
    player.press("enter")
    boosts = []
    for snake in player.scene.match.snakes[:2]:
        snake.fate = Ending.WALL
        player.frame(0)
        boosts.append(player.scene.driver.pace.boost)
    assert boosts == [1, 8]


def test_a_match_goes_through_its_rounds(player):
    player.choose("Versus")
    player.choose("Snake 3")
    player.choose("Start")
    assert len(player.scene.run.game.snakes) == 3
    player.press("esc")
    player.scene.seats[2], player.scene.rounds = "", 2
    player.press("enter", "up")
    player.wait(30_000, 100)
    assert player.scene.outcome.ending is Ending.RIVAL
    assert player.app.store.replay(1).fault() is None
    player.press("e", "end")
    assert player.scene.playback.game.wins == [0, 2]


def test_a_match_starts_the_way_that_was_pressed_and_never_with_a_snake_that_has_no_keys(player):
    player.choose("Versus")
    player.scene.seats = ["keys", "wasd", "arrows", ""]
    player.press("enter")
    assert (player.stack[-1], "no keys" in player.app.toast_text) == ("Lobby", True)
    player.scene.seats = ["keys", "easy", "", ""]
    player.press("enter", "up")
    player.wait(1600)
    assert player.scene.run.moves[0][0] is Direction.UP


def test_the_daily_game_ignores_settings_and_takes_its_seed_from_the_date(player):
    player.app.settings["board"], player.app.settings["foods"] = "10x9", 5
    player.choose("Daily")
    player.press("enter")
    setup = player.scene.setup
    assert (setup.rules.foods, setup.board.grid.width) == (1, 24)
    assert setup.seed == int(setup.rules.daily.replace("-", ""))
    assert abs(datetime.fromisoformat(setup.rules.daily).date() - datetime.now(UTC).date()).days <= 1


@pytest.mark.parametrize("keys", [[], ["space", "enter"], ["space", "enter", "space", "space"], ["enter", "up"]])
def test_no_keys_between_rounds_hurry_the_next_round_or_take_its_steering(player, keys):
    player.choose("Versus")
    player.press("enter", "up")
    match = player.scene.match
    while not match.between_rounds:
        player.app.frame(100)
    player.press(*keys)
    assert not player.scene.paused
    for _ in range(200):
        if match.round == 2 and match.round_moves:
            break
        player.app.frame(20)
    player.press("up")
    player.wait(100)
    assert (match.round, match.round_moves) == (2, 1)
    player.wait(60)
    assert (match.round_moves, match.snakes[0].heading) == (2, Direction.UP)


def test_a_slowed_run_is_no_best_at_its_starting_speed(player):
    player.app.settings["move_ms"] = 60
    player.choose("Classic")
    feed(player)
    player.press("right")
    end_run(player)
    player.press("enter")
    assert player.scene.figures()["Best"] == "10"
    player.scene.run.game.foods[:] = [Point(1, 1)]
    player.press("right", *["f4"] * 15)
    feed(player)
    player.wait(380)
    player.press(*["f3"] * 15)
    end_run(player)
    slowed, store = player.app.scenes[-2], player.app.store
    assert (slowed.standing.best_before, slowed.standing.new_best) == (0, False)
    assert [[run.slowest_ms for run in store.top(table)] for table in (slowed.setup.table, slowed.table)] == [
        [60],
        [360],
    ]
    player.press("g")
    assert len(player.scene.ghost.replay.moves) == len(slowed.run.moves)


@pytest.mark.parametrize("place", ["map", "board.family", "rules.daily"])
def test_a_replay_with_a_lone_surrogate_is_watched_raced_and_ranked(player, tmp_path, place):
    document = json.loads((Path(__file__).parents[2] / "samples/classic-v1.replay").read_text())
    part, _, key = place.rpartition(".")
    document.get(part, document)[key] = "a\ud800"
    (tmp_path / "odd.replay").write_text(json.dumps(document))
    player.post(pygame.DROPFILE, file=str(tmp_path / "odd.replay"))
    player.press("g", "up")
    player.wait(5000, 100)
    store = player.app.store
    assert store.replay(store.best(player.app.scenes[-2].table).id).fault() is None
    player.press("esc", "esc")
    player.choose("Scores")
    player.press("enter")
    assert len(player.scene.top) == 1


def test_a_click_on_the_timeline_seeks(player):
    player.choose("Classic")
    crash(player)
    player.press("e", "space")
    player.click((775, 535))
    assert player.scene.playback.finished
    player.click((24, 535))
    assert player.scene.playback.game.moves == 0
