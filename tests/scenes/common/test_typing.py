"""Typing into a prompt and into the browser."""

import pygame
import pytest

from gridarcade.app.clipboard import copy_text
from gridarcade.scenes.common.prompt import Prompt
from gridarcade.scenes.maps.files.browser import Browser


@pytest.fixture(params=["prompt", "browser"])
def typist(request, player):
    app = player.app
    app.push(Prompt(app, "Name", "", print) if request.param == "prompt" else Browser(app, print))
    player.type("第1")
    return player


def text_of(scene):
    return scene.value if isinstance(scene, Prompt) else scene.query


def compose(player, text):
    player.post(pygame.TEXTEDITING, text=text, start=len(text), length=0)


def test_a_composition_is_drawn_at_its_candidates_and_typed_only_when_chosen(typist, monkeypatch):
    placed = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", placed.append)
    app = typist.app
    compose(typist, "")
    compose(typist, "dongku")
    caret, composed = pygame.Rect(placed[0]), pygame.Rect(placed[-1])
    assert composed.left == pytest.approx(caret.left, abs=2)
    letters = app.window.surface.subsurface(composed)
    assert pygame.mask.from_threshold(letters, pygame.Color(app.theme.text), (60, 60, 60)).count() > 20
    assert text_of(typist.scene) == "第1"
    typist.type("洞窟")
    assert (text_of(typist.scene), typist.scene.composition) == ("第1洞窟", "")


def test_keys_belong_to_the_input_method_while_it_composes(typist):
    scene = typist.scene
    compose(typist, "ど")
    typist.press("backspace", "enter", "esc")
    assert (typist.scene, text_of(scene)) == (scene, "第1")
    compose(typist, "")
    typist.press("backspace")
    assert text_of(scene) == "第"


def test_pasting_gives_one_line(typist, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "cave\r\n")
    typist.press("ctrl+v")
    assert text_of(typist.scene) == "第1cave"


def test_a_locked_clipboard_is_reported(typist, monkeypatch):
    def locked():
        raise pygame.error("Couldn't open clipboard")

    monkeypatch.setattr(pygame.scrap, "get_text", locked)
    typist.press("ctrl+v")
    assert "clipboard cannot be used" in typist.app.toast_text
    assert text_of(typist.scene) == "第1"


def test_copying_a_name_that_is_not_utf8_is_reported(player):
    copy_text(player.app, "caf\udce9.csv", "Copied.")
    assert "clipboard cannot be used" in player.app.toast_text
