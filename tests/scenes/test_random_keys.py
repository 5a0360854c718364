"""A clumsy user presses, clicks, types and drops at random. No screen may raise."""

import errno
import os
import random
from pathlib import Path

import pygame
import pytest
from window import SlowScaling, write_pictured_map

from gridarcade.app.input.actions import Action, Press
from gridarcade.paths import MAPS

MAP_FILES = {
    "one.csv": "0\n",
    "empty.csv": "",
    "room.txt": "######\n#S...#\n#...G#\n######\n",
    "unknown.c": "int a[2][3] = {{WALL, 0, 1}, {1, 0, 0}};\nint b[2][2] = {{1, 0}, {0, 1}};\n",
    "sized1.c": '#include "sized.h"\nint stage[ROWS][5] = {{0}, {0}, {2, 0, 0, 0, 3}, {1, 1, 0, 1, 1}};\n',
    "sized.h": "#define ROWS 5\n",
    "gridarcade.toml": '[[maps]]\nfiles = ["sized*.c"]\nview = "side"\n'
    "roles = { solid = [1], start = [2], exit = [3] }\n",
    "bare.tmx": '<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16"></map>',
    "❤\ufe0f.js": 'const map = [["🧱", "🧱", "🧱"], ["🧱", "❤\ufe0f", "🧱"], ["🧱", "👨\u200d🌾", "🧱"]];\n',
}
OBJECTS = (
    '<objectgroup name="things"><object id="1" name="player" x="16" y="288" width="16" height="16"/>'
    '<object id="2" name="exit" gid="2" x="96" y="304" width="16" height="16"/>'
    '<object id="3" x="48" y="32"><polygon points="0,0 32,0 0,32"/></object></objectgroup>'
)
KEYS = ["up", "down", "left", "right", "enter"] * 3 + ["esc", "tab", "space", "end", "page down", "f1"]
TEXTS = ["", "0", "3", "2x2", "-1", "copy.csv", "copy.tmx", "地図", "\ufe0f", "⭐\ufe0f.csv", "a\u200b"]
STEPS = 60
OVERLAP_SEEDS = os.environ.get("OVERLAP_SEEDS", "0").split()  # name more for a longer run


@pytest.fixture
def folder(tmp_path, home, monkeypatch):
    """The maps' folder. Browsing cannot leave it, and nothing can be saved outside it and the data folder."""

    def guard(name, *allowed):
        real = getattr(os, name)

        def call(path, *more, **options):
            if not any(Path(path).resolve().is_relative_to(root.resolve()) for root in allowed):
                raise PermissionError(errno.EACCES, "Permission denied")
            return real(path, *more, **options)

        patch.setattr(os, name, call)

    for name, text in MAP_FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    pictured = write_pictured_map(tmp_path).read_text(encoding="utf-8")
    (tmp_path / "things.tmx").write_text(pictured.replace("</map>", f"{OBJECTS}</map>"), encoding="utf-8")
    (tmp_path / "⭐\ufe0fお気に入り").mkdir()
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    with monkeypatch.context() as patch:
        guard("scandir", tmp_path, home, MAPS)
        guard("open", tmp_path, home)  # every save begins by making a scratch file with it
        yield tmp_path


def blunder(player, chance, folder):
    app, scene = player.app, player.scene

    def anywhere():
        return [chance.randrange(side) for side in app.window.surface.size]

    def command():
        if offered := [each for each in scene.commands() if each.trigger not in (Action.BACK, "")]:
            trigger = chance.choice(offered).trigger
            scene.dispatch(Press(trigger) if isinstance(trigger, Action) else Press(None, trigger.split(",")[0]))
            player.post(pygame.WINDOWEXPOSED)

    def click():
        spots = [spot.pixels.center for spot in app.canvas.hotspots]
        player.click(chance.choice([*spots, anywhere()]))

    def drag():
        player.post(pygame.MOUSEBUTTONDOWN, pos=anywhere(), button=chance.choice([1, 3]))
        player.post(pygame.MOUSEMOTION, pos=anywhere(), rel=(1, 1), buttons=(1, 0, 0))

    weights = {
        command: 8,
        click: 4,
        drag: 2,
        lambda: player.press(chance.choice(KEYS)): 10,
        lambda: player.type(chance.choice(TEXTS)): 10 if scene.takes_text else 0,
        lambda: player.wait(750, 250): 2,
        lambda: player.post(pygame.DROPFILE, file=str(folder / chance.choice([*MAP_FILES, "pictured.tmx"]))): 0.5,
        lambda: player.post(pygame.QUIT): 0.2,
    }
    chance.choices(list(weights), list(weights.values()))[0]()


@pytest.mark.parametrize("start", ["Classic", "Gauntlet", "Settings", "one.csv", "room.txt", "unknown.c", "bare.tmx"])
def test_no_screen_raises(folder, player, start):
    chance, seen = random.Random(start), set()
    player.app.window.native.size = (400, 300)
    if start in MAP_FILES:
        player.post(pygame.DROPFILE, file=str(folder / start))
        player.press("e")
    else:
        player.choose(start)
    for _ in range(STEPS):
        if player.app.scenes:
            seen.update(player.stack)
            blunder(player, chance, folder)
    assert len(seen) > 2


@pytest.mark.parametrize("seed", OVERLAP_SEEDS)
@pytest.mark.parametrize("start", ["pictured.tmx", "❤\ufe0f.js", "room.txt", "sized1.c", "things.tmx"])
def test_nothing_raises_while_jobs_overlap_the_frames(folder, player, start, seed):
    chance = random.Random(start + seed)
    player.app.window.native.size = (400, 300)
    player.post(pygame.DROPFILE, file=str(folder / start))
    player.press("e", "0")
    assert player.stack[-1] == "Editor"
    player.stop_waiting()
    with SlowScaling(seconds=0.005):
        for _ in range(2 * STEPS):
            if player.stack[-1:] == ["Waiting"] and chance.random() < 0.7:
                player.settle()  # or most steps would go to the card
            if "Editor" not in player.stack and chance.random() < 0.3:
                player.press("e" if player.stack[-1:] == ["Viewer"] else "esc")  # or most would go to other screens
            if player.app.scenes and chance.random() < 0.3:
                player.click((chance.randrange(250), chance.randrange(50, 250)))  # on the map, if one is open
            if chance.random() < 0.05:
                with (folder / start).open("a") as file:  # another program saves it
                    file.write("\n")
            if player.app.scenes:
                blunder(player, chance, folder)
    player.settle()
