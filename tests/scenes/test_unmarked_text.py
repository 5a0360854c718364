"""Walks the screens in the pseudo-language, which puts each marked text «in marks», and looks for other words."""

import re
import shutil
import sys
import traceback
from pathlib import Path

import pytest

from gridarcade import i18n, scenes
from gridarcade.paths import MAPS
from gridarcade.scenes.menus.routes import open_file
from gridarcade.ui.canvas import Canvas

SCENES = Path(scenes.__file__).parent
MARKED = re.compile("«[^«»]*»")
FILE_NAME = re.compile(r"\S*[/\\]\S*|\S*\.[a-z]{1,4}\b")
CODE = re.compile("--chip|chip=")  # the art settings show a command and a call to copy
SAME_IN_EVERY_LANGUAGE = {"Grid", "Arcade", "English", "Ctrl", "Shift", "Enter", "Esc", "Tab", "utf"}
MOST_CLICKS, MOST_ACTIONS = 12, 45  # a screen


class Walker:
    """Tries each command and button of each kind of screen once."""

    def __init__(self, app, monkeypatch):
        self.app, self.seen, self.drawn, self.wrapped = app, set(), {}, set()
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
        monkeypatch.setattr(app, "quit", lambda: None)
        monkeypatch.setattr(app, "toggle_fullscreen", lambda: None)

    def note(self, words):
        if words in self.drawn:
            return
        callers = (frame.f_code.co_filename for frame, _ in traceback.walk_stack(sys._getframe(2)))
        self.drawn[words] = next((Path(file).name for file in callers if Path(file).is_relative_to(SCENES)), "")

    def redraw(self):
        i18n.use_language(i18n.PSEUDO)
        self.app.toast(self.app.toast_text)
        self.app.frame(20)

    def walk(self):
        scene = self.app.scenes[-1]
        kind = (type(scene), getattr(scene, "title", None))
        if kind in self.seen:
            return
        self.seen.add(kind)
        self.redraw()
        stack = list(self.app.scenes)
        for number in range(MOST_ACTIONS):
            # An action can change what the screen offers, so they are listed afresh.
            actions = [self.app.help, *(spot.click for spot in self.app.canvas.hotspots[:MOST_CLICKS])]
            actions += [command.run for command in scene.commands() if command.run != scene.close]
            if number >= len(actions):
                break
            actions[number]()
            if self.app.scenes and self.app.scenes[-1] not in stack:
                self.walk()
            self.app.scenes[:] = stack
            self.redraw()

    def unmarked(self, names):
        found = {}
        for words, file in self.drawn.items():
            outside, count = words, 1
            while count:
                outside, count = MARKED.subn(" ", outside)
            bare = set(re.findall(r"[A-Za-z][a-z]{2,}", FILE_NAME.sub(" ", outside)))
            if bare - SAME_IN_EVERY_LANGUAGE - names and words not in self.wrapped and not CODE.search(words):
                found[words] = file
        return found


@pytest.fixture
def walker(player, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    monkeypatch.setenv("LANGUAGE", i18n.PSEUDO)
    i18n.use_language(i18n.PSEUDO)
    player.scene.resume()  # as after the settings
    return Walker(player.app, monkeypatch)


def test_every_word_on_the_screens_is_marked(walker, tmp_path):
    walker.walk()
    open_file(walker.app, Path(shutil.copy(MAPS / "examples" / "island.csv", tmp_path)))
    walker.walk()
    assert len(walker.seen) > 20
    unmarked = walker.unmarked({"island", "crossing", "table"})  # two maps, and a format as `info --json` names it
    if unmarked:
        pytest.fail("\n".join(sorted(f"{file}: {words}" for words, file in unmarked.items())))
