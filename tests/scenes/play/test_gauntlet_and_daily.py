from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import pygame
import pytest

from gridarcade.ai.autopilot import Autopilot
from gridarcade.ai.targets import Targets
from gridarcade.cli.main import main
from gridarcade.engine.game import Ending
from gridarcade.modes.daily import DAILY
from gridarcade.modes.gauntlet import GAUNTLET, Gauntlet
from gridarcade.scenes.menus.daily import DailyMenu
from gridarcade.scenes.menus.top_ten import TopTen
from gridarcade.scenes.play.launch import play, race, watch
from gridarcade.scenes.play.setups import Choice
from gridarcade.storage.daily_record import store_targets, stored_targets, today
from gridarcade.storage.replay_file import load_replay
from gridarcade.ui.canvas import line_pitch
from gridarcade.ui.layout import SMALL, SMALL_GAP
from gridarcade.ui.widgets import page_body

FRAME_MS = 100


def steer_until(player, done):
    """Press the keys that the autopilot would."""
    scene = player.scene
    pilot = Autopilot(scene.run.game)
    while not done(scene.run.game):
        assert player.scene is scene
        player.press(scene.run.game.pressed(scene.run.game.snakes[0], pilot.choose()).name.lower())
        player.app.frame(FRAME_MS)


@pytest.fixture
def gauntlet(player, monkeypatch):
    monkeypatch.setattr(Gauntlet, "quota", 1)
    play(player.app, Choice(GAUNTLET, seed=1))
    return player.scene


def test_a_twist_is_chosen_with_the_keys_and_shown_again_in_the_replay(player, gauntlet):
    steer_until(player, lambda game: game.interlude)
    player.press("left", "enter")  # too soon: they were meant for the snake
    player.wait(1500, FRAME_MS)
    last = gauntlet.game.offers[-1]
    player.press("right", "enter")
    assert (gauntlet.game.cards[1:], gauntlet.driver.started) == ([last], False)
    watch(player.app, gauntlet.run.result())
    while not player.scene.choice:
        player.app.frame(FRAME_MS)
    assert player.scene.choice.index == 2
    player.wait(2200, FRAME_MS)
    assert (player.scene.game.cards[1:], player.scene.choice) == ([last], None)


def test_two_keys_move_on_from_the_selected_card_and_leave_no_ring_on_the_game(player, gauntlet):
    steer_until(player, lambda game: game.interlude)
    player.wait(1500, FRAME_MS)
    following = gauntlet.game.offers[gauntlet.choice.index + 1]
    player.press(".", "enter")
    assert (gauntlet.game.cards[1:], player.app.focus.index) == ([following], None)


def test_each_life_waits_for_a_key_and_the_last_ends_the_run(player, gauntlet):
    for lives in (3, 2, 1):
        assert (gauntlet.game.lives, gauntlet.driver.started) == (lives, False)
        player.press("up")
        player.wait(4000, FRAME_MS)
    assert player.stack[-1] == "End"
    (stored,) = player.app.store.scores()
    assert (stored.ended, player.app.store.replay(stored.id).fault()) == ("wall", None)


def test_a_win_opens_the_next_tier_and_the_top_ten_has_its_stage_and_twists(player):
    player.pick("Gauntlet")
    player.press("down", "enter")
    assert (player.stack[-1], player.app.toast_text) == ("TierMenu", "Win tier 1 to open it.")
    store, old_run = player.app.store, load_replay(Path(__file__).parents[2] / "samples" / "gauntlet-v1.replay")
    store.record("won", replace(old_run, ended=Ending.WON), 150, 1)
    player.press("esc")
    player.pick("Gauntlet")
    player.press("enter")
    assert player.scene.setup.rules.tier == 2
    player.app.push(top_ten := TopTen(player.app, store.scores()[0]))
    player.settle()
    game = old_run.setup.play(old_run.moves)
    assert [story[1:] for story in top_ten.stories.values()] == [(f"{game.stage}/10", game.taken)]
    assert page_body(player.app.canvas).bottom - top_ten.list.rect.bottom >= SMALL_GAP + 2 * line_pitch(SMALL)


def test_the_autopilot_chooses_and_plays_on(player, gauntlet):
    gauntlet.toggle_autopilot()
    while gauntlet.game.stage < 2:
        player.app.frame(FRAME_MS)
    moves = gauntlet.game.moves
    player.wait(500, FRAME_MS)
    assert gauntlet.game.moves > moves


def test_autoplay_exports_a_gauntlet_that_checks(tmp_path, capsys):
    assert not main(
        ["autoplay", "gauntlet", "--seed", "1", "--games", "1", "--moves", "400", "--export", str(tmp_path)]
    )
    path = tmp_path / "gauntlet-1.replay"
    assert not main(["replay", str(path), "--check"])
    replay = load_replay(path)
    assert "400 moves of gauntlet" in capsys.readouterr().out
    assert replay.setup.play(replay.moves).taken


def test_the_targets_are_worked_out_over_many_frames_and_kept(player):
    player.app.push(menu := DailyMenu(player.app, Choice(DAILY)))
    player.app.frame(20)
    assert not menu.search.targets
    player.settle()
    while not menu.search.targets:
        menu.update(0)
    assert stored_targets(player.app.store, today().isoformat()) == menu.search.targets


def test_the_calendar_goes_back_but_not_past_today(player):
    player.app.push(menu := DailyMenu(player.app, Choice(DAILY)))
    player.press("down", "right", "up", "left", "enter")
    assert player.scene.setup.rules.daily == (menu.today - timedelta(days=8)).isoformat()


def test_a_medal_is_shown_and_copied_and_a_locked_clipboard_is_a_message(player, monkeypatch):
    monkeypatch.setattr("gridarcade.scenes.menus.daily.today", lambda: today().replace(2026, 12, 31))
    store_targets(player.app.store, "2026-12-31", Targets(10, 500, 900))
    player.app.push(menu := DailyMenu(player.app, Choice(DAILY)))
    player.press("enter")
    steer_until(player, lambda game: game.score)
    player.scene.close()
    assert menu.record.medals == {menu.today: 1}
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    player.press("c")
    assert copied == ["Grid Arcade daily 2026-12-31\nCrossroads · Squeeze · Wings\n🥉 Bronze: 10"]

    def locked(text):
        raise pygame.error("in use")

    monkeypatch.setattr(pygame.scrap, "put_text", locked)
    player.press("c")
    assert player.app.toast_text == "The clipboard cannot be used (in use)."


def test_an_old_daily_is_raced_under_its_own_rules(player):
    race(player.app, load_replay(Path(__file__).parents[2] / "samples" / "daily-v1.replay"))
    game = player.scene.run.game
    assert (player.stack[-1], game.twists, game.time_left(), game.move_ms) == ("SnakePlay", [], None, 180)
