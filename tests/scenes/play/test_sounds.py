"""Which sound each event asks for, and which music each screen."""

import pygame
import pytest

from gridarcade import load_map
from gridarcade.engine.game import Event, Happened
from gridarcade.grid import Direction, Point
from gridarcade.modes.registry import MODES
from gridarcade.scenes.play.launch import play
from gridarcade.scenes.play.setups import Choice
from gridarcade.scenes.play.sounds import sounds_of


@pytest.fixture
def heard(player, monkeypatch):
    names, sound = [], player.app.sound
    sound.start()
    read = sound._clip
    monkeypatch.setattr(sound, "_clip", lambda name: names.append(name) or read(name))
    yield names
    pygame.mixer.quit()


def begin(player, mode, **options):
    play(player.app, Choice(MODES[mode], **options))
    player.app.frame(0)
    return player.scene.run.game


def test_every_kind_of_event_has_a_sound_of_its_own_which_is_played_once(player, heard):
    kinds = [what for what in Happened if what is not Happened.TWIST]
    for name in sounds_of(Event(what, Point(0, 0)) for what in kinds * 2):
        player.app.play_sound(name)
    assert heard == ["eat-1", "bonus", "portal", "crash", "splash", "open", "round"]


def test_eating_climbs_and_a_new_run_starts_low(player, heard):
    for _ in range(2):
        game = begin(player, "classic")
        game.foods[:] = [Point(game.snakes[0].head.x + step, game.snakes[0].head.y) for step in (1, 2, 3)]
        heard.clear()
        player.press("right")
        player.wait(5000)
        assert (heard[:3], heard[-1]) == (["eat-1", "eat-2", "eat-3"], "crash")


def test_the_upper_octave_repeats(player, heard):
    for _ in range(17):
        player.app.play_sound("eat")
    assert heard[-3:] == ["eat-15", "eat-9", "eat-10"]


def test_water_splashes(player, heard, tmp_path):
    (tmp_path / "pond.csv").write_text("# chips: built-in\n" + "0,0,0,0,0,0,2\n" * 7)
    game = begin(player, "classic", tilemap=load_map(tmp_path / "pond.csv"))
    assert game.snakes[0].heading is not Direction.LEFT
    player.press("right")
    player.wait(3000)
    assert heard[-1] == "splash" and "crash" not in heard


def test_a_pause_is_quieter_and_ends_with_a_countdown(player, heard):
    begin(player, "wrap").foods.clear()
    player.press("right")
    player.wait(600)
    playing = pygame.mixer.music.get_volume()
    heard.clear()
    player.press("escape")
    player.wait(600)
    assert 0 < pygame.mixer.music.get_volume() < playing / 2
    player.press("escape")
    player.wait(1540)
    assert [name for name in heard if name != "back"] == ["pause", "count", "count", "count", "go"]
    assert pygame.mixer.music.get_volume() == playing


@pytest.mark.parametrize(("mode", "music"), [("classic", "meadow"), ("versus", "tense"), ("maze", "calm")])
def test_the_title_fades_into_a_games_music(player, heard, mode, music):
    player.wait(500)
    begin(player, mode)
    player.wait(200)
    assert (player.app.music.playing, pygame.mixer.music.get_volume()) == ("title", pytest.approx(0.3, abs=0.02))
    player.wait(700)
    assert (player.app.music.playing, pygame.mixer.music.get_busy()) == (music, True)


def test_music_has_its_own_volume_and_is_muted(player, heard):
    player.app.settings["volume"], player.app.settings["music"] = 0, 50
    player.wait(500)
    assert pygame.mixer.music.get_volume() == 0.5
    player.press("m")
    player.wait(500)
    assert not pygame.mixer.music.get_busy()


def test_maps_are_silent(player, heard, tmp_path):
    (tmp_path / "room.csv").write_text("1,1,1\n1,0,1\n1,1,1\n")
    player.wait(500)
    player.app.open_file(player.app, tmp_path / "room.csv")
    player.wait(600)
    assert (type(player.scene).__name__, pygame.mixer.music.get_busy()) == ("Viewer", False)
