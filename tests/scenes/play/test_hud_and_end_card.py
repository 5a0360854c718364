from dataclasses import replace

import pygame
import pytest

from gridarcade.ai.autopilot import Autopilot
from gridarcade.engine.game import Ending
from gridarcade.grid import Point
from gridarcade.i18n import LANGUAGES, use_language
from gridarcade.modes.achievements import ACHIEVEMENTS
from gridarcade.modes.arenas import arena, arena_names
from gridarcade.modes.campaign import campaign_levels
from gridarcade.modes.gauntlet import Interlude
from gridarcade.modes.registry import MODES
from gridarcade.modes.twists.registry import TWISTS
from gridarcade.scenes.common.hud import HEIGHT, draw_hud
from gridarcade.scenes.play.ending.awards import Award, draw_awards, reward_title
from gridarcade.scenes.play.ending.outcome import cause
from gridarcade.scenes.play.launch import play, play_level
from gridarcade.scenes.play.play import RULE_MS
from gridarcade.scenes.play.setups import Choice
from gridarcade.ui.canvas import Canvas


@pytest.fixture
def written(monkeypatch):
    """Each text that is drawn, with its place."""
    places, draw = {}, Canvas.text

    def noting(canvas, words, *arguments, **options):
        places[words] = draw(canvas, words, *arguments, **options)
        return places[words]

    monkeypatch.setattr(Canvas, "text", noting)
    return places


@pytest.mark.parametrize("mode", ["rush", "gauntlet", "daily"])
def test_a_game_with_a_limit_shows_its_time_as_a_bar_and_a_figure(player, mode):
    play(player.app, Choice(MODES[mode]))
    player.wait(20)
    canvas = player.app.canvas
    assert canvas.surface.get_at((canvas.px(400), canvas.px(HEIGHT - 2))) == pygame.Color(canvas.theme.accent)
    assert "Time left" in player.scene.figures()


@pytest.mark.parametrize("twists", [("squeeze", "wings"), ("bricks", "combo", "ice", "keys", "mines", "sentries")])
def test_every_rule_is_shown_above_the_board_before_the_first_move(player, written, twists):
    classic = MODES["classic"]
    play(player.app, Choice(replace(classic, rules=replace(classic.rules, twists=twists))))
    player.wait(RULE_MS * len(twists), 100)
    assert max(written[TWISTS[name].rule].bottom for name in twists) < 100


def test_a_lost_level_shows_how_far_it_got_and_no_best(player):
    play_level(player.app, Choice(MODES["levels"]), campaign_levels()[0])
    player.press("right")
    player.wait(4000, 100)
    assert player.scene.outcome.figures == {"Food": "1/3", "Moves": "13", "Par": "32"}
    assert "Race your best" not in [offer.label for offer in player.scene.commands()]


@pytest.mark.parametrize(("number", "label"), [(11, "Next level"), (12, "On to Treasure Coast")])
def test_the_last_level_of_a_world_names_the_next_world(player, number, label):
    play_level(player.app, Choice(MODES["levels"]), campaign_levels()[number - 1])
    player.scene.run.game.ended = Ending.WON
    assert player.scene.exits.offers()[0].label == label


def test_a_lost_life_has_the_cause_that_its_world_shows(player, written):
    play(player.app, Choice(MODES["gauntlet"], seed=1))
    game = player.scene.game
    cave = next(board for board in map(arena, arena_names()) if board.look == "cave")
    game.board = replace(cave, source=None)  # as in a replay, or a run that is resumed
    assert cause(game, Point(1, 1), Ending.HAZARD) == "You fell into lava"
    game.interlude, game.lost_to = Interlude.RETRY, Ending.HAZARD
    player.wait(20)
    assert "You fell into lava" in written


def test_the_clock_stays_steady_when_a_twist_slows_a_move(player):
    play(player.app, Choice(MODES["daily"]))
    player.scene.driver.pace.tempo = 2
    assert player.scene.figures()["Time left"] == "2:00"


def test_a_figure_in_wide_characters_does_not_overlap_the_next(player, written):
    play(player.app, Choice(MODES["classic"]))
    draw_hud(player.app.canvas, "", "", {"Moves": "0/179", "Speed": "電光石火"}, player.scene.run.game)
    assert written["0/179"].right < written["電光石火"].left


@pytest.mark.parametrize("twist", ["wormholes", "flip"])
def test_the_speed_keeps_its_name_during_the_pause_after_a_meal(player, twist):
    play(player.app, Choice(MODES["classic"], twists=(twist,), seed=1))
    scene, name = player.scene, player.scene.figures()["Speed"]
    game, pace = scene.run.game, scene.driver.pace
    pilot = Autopilot(game)
    while not game.eaten:
        scene.run.step((pilot.choose(),))
    pace.follow(game)
    assert pace.ms > pace.move_ms
    assert scene.figures()["Speed"] == name


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_achievement_is_cut_short_among_three_awards(player, monkeypatch, language):
    use_language(language)
    canvas, spare = player.app.canvas, {}

    def measuring(words, _at, size, _color, _anchor, width):
        spare[words] = width - canvas.text_width(words, size)

    monkeypatch.setattr(canvas, "text", measuring)
    for name in ACHIEVEMENTS:
        award = Award("achievement", name)
        draw_awards(canvas, pygame.Rect(0, 0, 444, 52), [award] * 3)
        assert spare[reward_title(*award)] >= 0
