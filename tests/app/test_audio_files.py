"""The effects and the music, as the mixer decodes them."""

from importlib.resources import files

import numpy as np
import pygame
import pytest

from gridarcade.app.sound import BITES
from gridarcade.assets.audio.effects import EFFECTS
from gridarcade.assets.audio.instruments import RATE, hertz
from gridarcade.assets.audio.mixing import loudness
from gridarcade.assets.audio.sequencer import DECIBELS, STEPS
from gridarcade.assets.audio.songs import SONGS
from gridarcade.assets.audio.twist_effects import TWIST_EFFECTS
from gridarcade.tilemap.looks import LOOKS

ASSETS = files("gridarcade.assets")
ALL_EFFECTS = EFFECTS | TWIST_EFFECTS


@pytest.fixture(autouse=True, scope="module")
def mixer():
    pygame.mixer.quit()
    pygame.mixer.init(RATE, channels=1, allowedchanges=0)
    yield
    pygame.mixer.quit()


def decoded(folder, name):
    samples = pygame.sndarray.array(pygame.mixer.Sound(str(ASSETS / folder / f"{name}.ogg"))) / 32768
    assert np.abs(samples).max() < 0.8 and abs(samples.mean()) < 0.001
    return samples


def test_the_files_are_those_that_the_script_makes():
    for folder, names in (("sounds", ALL_EFFECTS), ("music", SONGS)):
        assert {path.name for path in (ASSETS / folder).iterdir()} == {f"{name}.ogg" for name in names}
    assert set(LOOKS) <= set(SONGS)


@pytest.mark.parametrize("name", ALL_EFFECTS)
def test_an_effect_has_its_loudness_and_no_click(name):
    samples = decoded("sounds", name)
    assert 20 * np.log10(loudness(samples, 0.1)) == pytest.approx(ALL_EFFECTS[name].decibels, abs=2)
    assert np.abs(samples[[0, -1]]).max() < 0.02


@pytest.mark.parametrize("name", SONGS)
def test_a_loop_keeps_the_beat_and_joins_without_a_click(name):
    samples, song = decoded("music", name), SONGS[name]
    assert len(samples) == len(song.chords.split()) * STEPS * round(30 / song.tempo * RATE)
    assert 20 * np.log10(loudness(samples, len(samples) / RATE)) == pytest.approx(DECIBELS, abs=1)
    assert abs(samples[0] - samples[-1]) < np.percentile(np.abs(np.diff(samples)), 90)


def test_the_bites_climb_a_major_scale():
    scale = [pitch for pitch in range(60, 85) if pitch % 12 in (0, 2, 4, 5, 7, 9, 11)]
    heard = [np.abs(np.fft.rfft(decoded("sounds", f"eat-{step + 1}"), RATE)).argmax() for step in range(BITES)]
    assert heard == pytest.approx([hertz(pitch) for pitch in scale], rel=0.01)
