"""Typing into a prompt and into the browser."""

import pygame
import pytest

from gridarcade.scenes.common.prompt import Prompt
from gridarcade.scenes.maps.files.browser import Browser


@pytest.fixture(params=["prompt", "browser"])
def typist(request, player, tmp_path):
    app = player.app
    app.push(Prompt(app, "Name", "", print) if request.param == "prompt" else Browser(app, print, tmp_path))
    player.type("第1")
    return player


def text_of(scene):
    return scene.value if isinstance(scene, Prompt) else scene.query


def compose(player, text):
    player.post(pygame.TEXTEDITING, text=text, start=len(text), length=0)


def test_a_composition_is_drawn_at_its_candidates_and_typed_only_when_chosen(typist, monkeypatch):
    placed = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", placed.append)
    surface = typist.app.window.surface
    before = surface.copy()
    compose(typist, "どうくつ")
    changed = pygame.mask.from_threshold(surface, 0, (1, 1, 1, 255), before)
    changed.invert()
    first, *rest = changed.get_bounding_rects()
    assert pygame.Rect(placed[-1]).inflate(8, 0).contains(first.unionall(rest))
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
