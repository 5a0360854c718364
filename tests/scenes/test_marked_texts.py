"""The games' and menus' screens show no text that is unmarked, or left over from another language."""

import re

import pytest

from gridarcade import i18n
from gridarcade.modes.registry import MODES
from gridarcade.scenes.menus.routes import open_mode
from gridarcade.scenes.play.end import End
from gridarcade.scenes.play.finale import Finale
from gridarcade.scenes.play.launch import play
from gridarcade.scenes.play.setups import Choice
from gridarcade.ui.canvas import Canvas


def unmarked(words):
    """The words outside «», and a text that was translated twice. A letter or F1 on a key's cap is no word."""
    twice = re.findall("««[^«»]*»»", words)
    while (shorter := re.sub("«[^«»]*»", "", words)) != words:
        words = shorter
    return twice + re.findall("[A-Za-z]{2,}", words)


@pytest.fixture
def look(player, monkeypatch):
    """Draws the screen in the pseudo-language, which it was not opened in, and returns its unmarked texts."""
    texts, lines = set(), set()
    draw, wrap = Canvas.text, Canvas.wrap

    def noting_text(canvas, words, *more, **named):
        texts.add(words)
        return draw(canvas, words, *more, **named)

    def noting_wrap(canvas, words, *more, **named):
        wrapped = wrap(canvas, words, *more, **named)
        texts.add(words)
        lines.update(" ".join(wrapped[at:]) for at in range(1, len(wrapped)))
        lines.update(line for line in wrapped if line != words)
        return wrapped

    monkeypatch.setattr(Canvas, "text", noting_text)
    monkeypatch.setattr(Canvas, "wrap", noting_wrap)

    def look():
        i18n.use_language(i18n.PSEUDO)
        player.scene.resume()  # as when the settings close
        texts.clear()
        player.app.toast("")
        player.app.frame(0)
        player.app.help()
        player.app.frame(0)
        player.scene.close()
        i18n.use_language("en")
        player.scene.resume()
        assert texts
        return sorted(words for words in texts - lines if unmarked(words))

    return look


def play_to_the_end(player, mode):
    play(player.app, Choice(MODES[mode], size=(10, 9), seed=1))
    player.press("right")
    player.wait(4000, 200)
    assert isinstance(player.scene, End)


def test_the_title_and_its_pages(player, look):
    assert look() == []
    for page in ("Scores", "Settings", "Collection"):
        player.pick(page)
        assert look() == []
        player.press("esc")


@pytest.mark.parametrize("mode", MODES)
def test_the_screen_on_which_a_mode_opens(player, look, mode):
    open_mode(player.app, MODES[mode])
    player.wait(100)
    assert look() == []


@pytest.mark.parametrize("mode", MODES)
def test_a_game_and_its_pause_menu(player, look, mode):
    play(player.app, Choice(MODES[mode], seed=1))
    assert look() == []
    player.press("p")
    assert look() == []


def test_the_end_card_the_replay_and_the_top_ten(player, look):
    play_to_the_end(player, "classic")
    assert look() == []
    player.press("r")
    assert look() == []
    player.press("esc", "esc")
    player.pick("Scores")
    player.pick("Classic")
    player.wait(200)
    assert look() == []


def test_the_finale(player, look):
    player.app.push(Finale(player.app))
    assert look() == []
