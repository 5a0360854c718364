import os

import pygame
import pytest

from gridarcade.app.window import Window, first_size
from gridarcade.scenes.common.prompt import Prompt


@pytest.fixture
def retina(player, monkeypatch):
    """A window of 800x600 points, with two pixels to a point."""
    monkeypatch.setattr(Window, "surface", pygame.Surface((1600, 1200)))
    player.app.frame(0)
    return player


def test_a_click_on_a_retina_display_lands_on_what_is_drawn_there(retina):
    answers = []
    retina.app.push(Prompt(retina.app, "Name", "", answers.append, "cave"))
    retina.app.frame(0)
    ok = next(spot for spot in retina.app.canvas.hotspots if spot.click == retina.scene.submit)
    retina.click((ok.pixels.centerx // 2, ok.pixels.centery // 2))
    assert answers == ["cave"]


def test_candidates_are_placed_in_points(retina, monkeypatch):
    placed = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", placed.append)
    retina.app.window.place_candidates(pygame.Rect(400, 600, 80, 40))
    assert placed == [[200, 300, 40, 20]]


@pytest.mark.parametrize(
    ("desktop", "size"), [((1366, 768), [1100, 691]), ((1920, 1080), [1100, 820]), ((3840, 2160), [2200, 1640])]
)
def test_the_first_window_suits_the_desktop(desktop, size):
    assert first_size(desktop) == size


def test_windows_is_asked_for_real_pixels_before_the_display_starts(monkeypatch):
    monkeypatch.delenv("SDL_WINDOWS_DPI_AWARENESS", raising=False)
    seen, init = [], pygame.display.init
    monkeypatch.setattr(pygame.display, "init", lambda: (seen.append(os.environ["SDL_WINDOWS_DPI_AWARENESS"]), init()))
    Window().native.destroy()
    assert seen[0] == "permonitorv2"
