from dataclasses import replace
from datetime import date

import pygame
import pytest
from sketches import sketched_board
from window import Player

from gridarcade.ai.bots import BOTS
from gridarcade.ai.demo import Demo
from gridarcade.app.settings import OPTIONS, Option, Settings
from gridarcade.engine.game import Controls
from gridarcade.engine.run import Setup
from gridarcade.engine.snake import SnakeGame
from gridarcade.engine.walk import Walk
from gridarcade.grid import Direction
from gridarcade.modes.maze import MAZE
from gridarcade.modes.registry import MODES
from gridarcade.modes.versus import PLAYER_NAMES
from gridarcade.scenes.menus.calendar import month_away
from gridarcade.scenes.menus.options import SHORTCUTS
from gridarcade.scenes.mode_table import MODE_TABLE, ModeRow, load_screen
from gridarcade.storage.store import Store


def pad(player, *buttons):
    for button in buttons:
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            player.post(kind, instance_id=3, button=getattr(pygame, f"CONTROLLER_BUTTON_{button}"))


@pytest.mark.parametrize("size", [(400, 300), (1280, 720)])
def test_every_entry_previews_opens_lists_its_keys_and_comes_back(size):
    player = Player(size)
    for row in player.scene.rows():
        player.press(*player.keys_to(row.label))
        player.wait(400, 100)
        player.press("enter")
        player.wait(100)
        assert len(player.stack) == 2
        player.press("f1")
        assert player.stack[-1] == "Help"
        player.press("esc", "esc")
        assert player.stack == ["Title"]


def test_modes_added_to_the_registry_get_tiles_that_the_arrows_reach(monkeypatch):
    for name in "abcde":
        monkeypatch.setitem(MODES, name, replace(MAZE, name=name, title=f"Mode {name}"))
    player = Player()
    places = player.scene.places(player.app.canvas)
    assert all(place.collidelistall(places) == [at] for at, place in enumerate(places))
    player.choose("Mode e")
    assert player.scene.setup.mode.name == "e"


def test_every_setting_has_a_row(monkeypatch):
    monkeypatch.setitem(OPTIONS, "tongue", Option("Tongue", "pink", {"pink": "Pink", "blue": "Blue"}))
    player = Player()
    player.pick("Classic")
    labels = {row.label for row in player.scene.rows()}
    player.press("esc")
    player.pick("Settings")
    assert labels | {row.label for row in player.scene.rows()} >= {option.title for option in OPTIONS.values()}


def test_the_mouse_picks_a_mode(player):
    player.click(player.app.canvas.hotspots[1].pixels.center)
    player.click(player.app.canvas.hotspots[0].pixels.center)
    assert player.scene.setup.mode.name == "wrap"


def test_the_title_rests_when_unfocused_or_motion_is_reduced(player):
    def frames():
        return sum(player.app.frame(20) for _ in range(100))

    while not all(preview.value for preview in player.scene._previews.values()):
        frames()
    player.post(pygame.WINDOWFOCUSGAINED)  # an earlier test's window may have taken the focus
    assert 0 < frames() < 10
    player.post(pygame.WINDOWFOCUSLOST)
    assert frames() == 0
    player.app.settings["reduced_motion"] = True
    player.post(pygame.WINDOWFOCUSGAINED)
    assert frames() == 0


def test_settings_change_the_game_and_its_score_table_and_are_kept(player):
    player.choose("Classic")
    usual = player.scene.setup.table
    player.press("esc")
    player.choose("Settings")
    player.choose("Theme")
    player.press("esc")
    player.pick("Classic")
    for label in ("Board", "Board", "Speed", "Foods", "Bonus stars"):
        player.choose(label)
    player = Player()
    player.choose("Classic")
    game = player.scene.run.game
    assert isinstance(game, SnakeGame)
    assert (len(game.area.cells), game.rules.move_ms, len(game.foods), game.rules.bonus) == (90, 160, 2, True)
    assert (player.app.theme.name, player.scene.setup.table != usual) == ("dusk", True)


def test_rebinding_catches_conflicts_and_can_be_reset(player):
    player.choose("Settings")
    player.choose("Keys")
    player.choose("Pause")
    player.press("w")
    assert "already" in player.scene.remark
    player.press("f1")
    assert "cannot" in player.scene.remark
    player.press("h")
    assert "Hints" in player.scene.remark
    player.press("h")
    other = Player()
    other.choose("Classic")
    other.press("up", "esc")
    other.press("esc")
    assert other.stack[-1] == "SnakePlay"
    other.press("h")
    assert other.stack[-1] == "Pause"
    other.press("esc")
    assert [other.scene.button(each).key for each in other.scene.commands() if each.label == "Hints"] == ["F1"]
    player.choose("Reset")
    assert Settings(Store()).keys == {}


def test_rebinding_knows_every_letter_that_a_game_uses(player):
    letters = set()
    for mode in ("Classic", "Rush"):
        player.choose(mode)
        player.press("up")
        commands = player.scene.commands()
        player.wait(9000, 100)
        commands += player.scene.commands()
        letters |= {key for each in commands for key in f"{each.trigger},{each.also}".split(",") if len(key) == 1}
        player.press("esc")
    assert letters <= set(SHORTCUTS)


def test_a_preview_starts_again_when_its_solution_does_not_end_the_game():
    class Endless(Walk):
        def solution(self):
            return [Direction.RIGHT]

    demo = Demo(Setup(replace(MAZE, game=Endless), sketched_board("S...E"), MAZE.rules, 0))
    assert [demo.step() or demo.game.moves for _ in range(3)] == [1, 0, 1]


def test_m_mutes(player, monkeypatch):
    volumes = []
    monkeypatch.setattr(player.app.sound, "play", lambda name, volume: volumes.append(volume))
    player.press("down", "m", "down")
    assert (volumes, Settings(Store())["muted"]) == ([0.7], True)


def test_no_audio_device_is_silent(player, monkeypatch, capfd):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    player.app.sound.start()
    player.press("down")
    assert (pygame.mixer.get_init(), capfd.readouterr().err) == (None, "")


def test_a_gamepad_plays_and_reaches_every_command(player):
    pad(player, "DPAD_DOWN", "A", "A", "DPAD_UP")
    assert player.scene.run.moves == [(Direction.UP,)]
    pad(player, "Y")
    pad(player, *(f"DPAD_{key.upper()}" for key in player.keys_to("Faster")), "A")
    assert player.app.scenes[2].driver.pace.move_ms == 100


def test_an_unwritable_store_is_reported_on_screen_and_the_game_plays(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("GRIDARCADE_HOME", str(home / "file"))
    player = Player()
    assert "cannot be saved" in player.app.toast_text
    player.choose("Classic")
    player.press("up")
    assert player.scene.run.moves


def test_every_way_of_playing_has_a_row_whose_screens_exist():
    assert set(MODE_TABLE) == set(Controls)
    names = [name for row in MODE_TABLE.values() for name in (row.play, row.watch, row.card, row.picker) if name]
    assert all(callable(load_screen(name)) for name in names)


def test_one_row_gives_a_new_mode_its_title_picker_play_screen_and_music(monkeypatch):
    class Riddle(MAZE.game):
        CONTROLS = "riddles"

    row = ModeRow("play.games.walk_play:WalkPlay", picker="menus.setup_card:SetupCard", music="tense", title="Riddles")
    monkeypatch.setitem(MODE_TABLE, Riddle.CONTROLS, row)
    monkeypatch.setitem(MODES, "riddle", replace(MAZE, name="riddle", game=Riddle))
    player = Player()
    player.pick("Riddles")
    player.press("enter")
    assert (player.stack, player.scene.music) == (["Title", "SetupCard", "WalkPlay"], "tense")


def test_a_volume_stops_at_its_ends(player):
    player.pick("Settings")
    player.press(*["left"] * 12)
    assert player.app.settings["volume"] == 0


def test_the_first_snake_of_a_match_is_never_a_bot(player):
    player.pick("Versus")
    player.press(*player.keys_to("Snake 1"))
    seats = set()
    for _turn in PLAYER_NAMES:
        player.press("right")
        seats.add(player.scene.seats[0])
    assert seats == set(PLAYER_NAMES) - set(BOTS)


@pytest.mark.parametrize(
    ("day", "way", "expected"),
    [("2027-01-15", 1, "2027-02-01"), ("2027-02-28", 1, "2027-03-01"), ("2027-01-15", -1, "2026-12-31")],
)
def test_the_calendar_turns_one_month(day, way, expected):
    assert month_away(date.fromisoformat(day), way).isoformat() == expected
