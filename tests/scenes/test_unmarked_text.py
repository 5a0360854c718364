"""Walks the screens in the pseudo-language, which puts each marked text «in marks», and looks for other words."""

import re
import shutil
import sys
import traceback
from pathlib import Path

import pytest

from gridarcade import i18n, scenes
from gridarcade.modes.registry import MODES
from gridarcade.paths import MAPS
from gridarcade.scenes.maps.side_view import SideView
from gridarcade.scenes.maps.walking import Walking
from gridarcade.scenes.menus.routes import open_file, open_mode
from gridarcade.scenes.play.ending.end import End
from gridarcade.scenes.play.ending.finale import Finale
from gridarcade.scenes.play.launch import play
from gridarcade.scenes.play.setups import Choice
from gridarcade.ui.canvas import Canvas

SCENES = Path(scenes.__file__).parent
MARKED = re.compile("«[^«»]*»")
MARKED_TWICE = re.compile("««[^«»]*»»")
FILE_NAME = re.compile(r"\S*[/\\]\S*|\S*\.[a-z]{1,4}\b")
CODE = re.compile("--chip|chip=")  # the art settings show a command and a call to copy
SAME_IN_EVERY_LANGUAGE = {"Grid", "Arcade", "English", "Ctrl", "Shift", "Enter", "Esc", "Tab", "utf"}
MOST_CLICKS, MOST_ACTIONS = 12, 45  # a screen


class Reader:
    """Notes each text that is drawn, with the file of the scene that drew it."""

    def __init__(self, app, monkeypatch):
        self.app, self.drawn, self.wrapped = app, {}, set()
        text, wrap = Canvas.text, Canvas.wrap

        def noting_text(canvas, words, *more, **options):
            self.note(words)
            return text(canvas, words, *more, **options)

        def noting_wrap(canvas, words, *more, **options):
            self.note(words)
            lines = wrap(canvas, words, *more, **options)
            self.wrapped |= {" ".join(lines[first:]) for first in range(1, len(lines))} | set(lines) - {words}
            return lines

        monkeypatch.setattr(Canvas, "text", noting_text)
        monkeypatch.setattr(Canvas, "wrap", noting_wrap)
        monkeypatch.setattr(Canvas, "darken", lambda *_: None)  # slow, and no text depends on it

    def note(self, words):
        if words in self.drawn:
            return
        callers = (frame.f_code.co_filename for frame, _ in traceback.walk_stack(sys._getframe(2)))
        self.drawn[words] = next((Path(file).name for file in callers if Path(file).is_relative_to(SCENES)), "")

    def redraw(self):
        i18n.use_language(i18n.PSEUDO)
        self.app.toast(self.app.toast_text)
        self.app.frame(20)

    def unmarked(self, names=frozenset()):
        """The texts with a word outside the marks, and those that were translated twice."""
        assert self.drawn
        found = []
        for words, file in self.drawn.items():
            if words in names:
                continue
            outside, count = words, 1
            while count:
                outside, count = MARKED.subn(" ", outside)
            bare = set(re.findall("[A-Za-z]{2,}", FILE_NAME.sub(" ", outside))) - SAME_IN_EVERY_LANGUAGE - names
            if (bare or MARKED_TWICE.search(words)) and words not in self.wrapped and not CODE.search(words):
                found.append(f"{file}: {words}")
        return sorted(found)

    def unmarked_after_a_change_of_language(self):
        """Of the screen on top, which was opened in English, and of its list of keys."""
        scene = self.app.scenes[-1]
        i18n.use_language(i18n.PSEUDO)
        scene.resume()  # as when the settings close
        self.drawn.clear()
        self.app.toast("")
        self.app.frame(0)
        self.app.help()
        self.app.frame(0)
        self.app.scenes[-1].close()
        i18n.use_language("en")
        self.app.scenes[-1].resume()
        return self.unmarked()


def walk(reader, seen):
    """Tries each command and button of each kind of screen once."""
    app = reader.app
    scene = app.scenes[-1]
    title = getattr(scene, "title", None)
    kind = (type(scene), title() if callable(title) else title)
    if kind in seen:
        return
    seen.add(kind)
    reader.redraw()
    stack = list(app.scenes)
    for number in range(MOST_ACTIONS):
        # An action can change what the screen offers, so they are listed afresh.
        actions = [app.help, *(spot.click for spot in app.canvas.hotspots[:MOST_CLICKS])]
        actions += [command.run for command in scene.commands() if command.run != scene.close]
        if number >= len(actions):
            break
        actions[number]()
        if app.scenes and app.scenes[-1] not in stack:
            walk(reader, seen)
        app.scenes[:] = stack
        reader.redraw()


@pytest.fixture
def reader(player, monkeypatch):
    return Reader(player.app, monkeypatch)


@pytest.fixture
def look(reader):
    return reader.unmarked_after_a_change_of_language


def test_every_word_on_the_screens_is_marked(player, reader, monkeypatch, tmp_path):
    monkeypatch.setattr(player.app, "quit", lambda: None)
    monkeypatch.setattr(player.app, "toggle_fullscreen", lambda: None)
    for walk_scene in (SideView, Walking):  # closed screens are put back, so one can be left twice
        monkeypatch.setattr(walk_scene, "leave", lambda scene: None)
    monkeypatch.setattr("pygame.scrap.get_text", lambda: "")  # or what was copied elsewhere is pasted as a name
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("LANGUAGE", i18n.PSEUDO)
    i18n.use_language(i18n.PSEUDO)
    player.scene.resume()  # as when the settings close
    seen = set()
    walk(reader, seen)
    open_file(player.app, Path(shutil.copy(MAPS / "examples" / "island.csv", tmp_path)))
    walk(reader, seen)
    assert len(seen) > 20
    assert reader.unmarked({"island", "crossing", "crossing-map"}) == []  # two maps, and a picture of one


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
    player.press("e")
    assert look() == []
    player.press("esc", "esc")
    player.pick("Scores")
    player.pick("Classic")
    player.wait(200)
    assert look() == []


def test_the_finale(player, look):
    player.app.push(Finale(player.app))
    assert look() == []
