from dataclasses import replace

import pytest

from gridarcade.modes.daily import DAILY
from gridarcade.modes.gauntlet import GAUNTLET
from gridarcade.scenes.play.launch import play, play_setup
from gridarcade.scenes.play.setups import Choice
from gridarcade.storage.daily_record import DailyRecord, today


@pytest.mark.parametrize("mode", [GAUNTLET, DAILY])
def test_v_slows_the_game_and_gives_it_a_table_of_its_own(player, mode):
    play(player.app, Choice(mode))
    player.frame(0)
    full = player.scene
    player.press("v", "enter")
    player.wait(1000)
    slow = player.scene
    assert type(slow) is type(full) and slow.table != full.table
    assert (slow.driver.slowest_ms, len(slow.run.moves)) == (240, 5)
    assert DailyRecord(player.app.store).streak(today()) == int(mode is DAILY)
    assert ("streaks" in player.app.toast_text) == (mode is DAILY)


@pytest.mark.parametrize("mode", [GAUNTLET, DAILY])
def test_a_shared_game_is_played_at_the_speed_that_the_player_chooses(player, mode):
    full = Choice(mode).setup(player.app)
    slow = replace(full, rules=full.rules.at_speed(240))
    play_setup(player.app, slow)
    player.settle()
    assert player.scene.setup == full
    player.press("v")
    player.settle()
    assert player.scene.setup == slow
