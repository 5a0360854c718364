"""The ways through the screens that frames.py times."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import pygame
from timed_player import SIZE, TimedPlayer

from gridarcade import load_map, save_map
from gridarcade.ai.autopilot import Autopilot
from gridarcade.engine.run import Run, Setup
from gridarcade.modes.registry import MODES
from gridarcade.scenes.menus.routes import open_mode
from gridarcade.scenes.menus.setup_card import SetupCard
from gridarcade.scenes.play.ending.finale import Finale
from gridarcade.scenes.play.launch import play
from gridarcade.scenes.play.play import Play
from gridarcade.scenes.play.setups import Choice

MIDDLE = (SIZE[0] // 2, SIZE[1] // 2)
REPLAY_MOVES = 5000
OBJECTS = 1000


def at_title(player: TimedPlayer) -> None:
    player.on("").until(lambda: all(preview.value for preview in player.scene._previews.values()))


def menus(player: TimedPlayer) -> None:
    player.on("title").wait(1500)
    player.until(lambda: all(preview.value for preview in player.scene._previews.values()))
    player.press("right", "right", "down", "left", "up")
    player.on("title, at rest").wait(2000)
    for label in ("Classic", "Versus", "Daily", "Collection", "Settings", "New map"):
        player.on(label.lower()).pick(label)
        player.settle()
        player.wait(300)
        player.press("down", "right", "down", "left", "tab")
        player.on("").wait(300)
        if label in ("Classic", "Settings"):
            player.on(f"{label.lower()}, at rest").wait(1000)
        player.on("title").do(partial(player.app.remove, player.app.scenes[1]))
    player.on("help").press("f1", "esc")


def pickers(player: TimedPlayer) -> None:
    at_title(player)
    player.on("level picker").pick("Campaign")
    for _ in range(6):
        player.wait(700)
        player.press("right", "down", "tab")
    player.on("").wait(1000)
    player.on("level picker, at rest").wait(1000)
    player.on("twist picker").press("esc")
    player.pick("Classic")
    player.press("up")
    for key in (*["right"] * 3, "enter", "right", "enter", "down", "enter", "r", "r", "r"):
        player.press(key)
        player.wait(100)
    player.do(partial(player.app.remove, player.app.scenes[1]))
    player.on("arena picker").pick("Versus")
    player.pick("Arena")
    player.wait(700)


def through_a_run(player: TimedPlayer) -> None:
    """From the key that asked for the game."""
    player.until(lambda: any(isinstance(scene, Play) for scene in player.app.scenes))
    player.wait(200)
    if not isinstance(player.scene, Play):
        player.press("enter")
    scene = next(scene for scene in player.app.scenes if isinstance(scene, Play))
    player.on("play").press("down", "right")
    player.wait(500)
    if player.scene is scene:
        player.on("pause").press("esc")
        player.wait(150)
        player.press("down", "up", "enter")
    player.on("end")
    if not scene.over:
        player.do(scene._end)
    player.wait(900)
    player.on("again").press("enter")
    player.settle()


def mode(name: str, player: TimedPlayer) -> None:
    at_title(player)
    player.on("start").do(partial(open_mode, player.app, MODES[name]))
    if player.stack[-1] in ("SetupCard", "Lobby", "Levels", "DailyMenu", "PuzzlePicker", "TierMenu"):
        player.wait(200)
        player.press("p" if player.stack[-1] == "Lobby" else "enter")
    through_a_run(player)


def large_board(player: TimedPlayer) -> None:
    at_title(player)
    player.on("card").do(partial(play_from_card, player, Choice(MODES["classic"], size=(200, 200))))
    player.wait(300)
    player.on("start").press("enter")
    player.reach("SnakePlay")
    player.wait(200)
    player.on("autopilot").press("tab", "y")
    player.reach("SnakePlay")
    player.wait(2500)
    player.on("autopilot at top speed").press(*["="] * 8)
    player.wait(1500)
    player.press("tab")
    through_a_run(player)


def play_from_card(player: TimedPlayer, choice: Choice) -> None:
    player.app.push(SetupCard(player.app, choice))


def twisted_board(player: TimedPlayer) -> None:
    at_title(player)
    player.on("start").do(
        partial(play, player.app, Choice(MODES["classic"], size=(100, 100), twists=("tide", "shields")))
    )
    through_a_run(player)


def replays(player: TimedPlayer) -> None:
    at_title(player)
    run = Run(Setup.of(MODES["classic"], MODES["classic"].rules, None, None, 1))
    pilot = Autopilot(run.game)
    while len(run.moves) < REPLAY_MOVES and not run.game.ended:
        run.step((pilot.choose(),))
    player.app.store.record("benchmark", run.result(), run.setup.rules.move_ms, 1)
    player.on("scores").pick("Scores")
    while player.stack[-1] != "TopTen":
        player.press("enter")
        player.wait(400)
    player.on("replay").press("enter")
    player.reach("WatchReplay")
    player.wait(400)
    for key in ("end", "left", "left", "home", "right"):
        player.on("seeking").press(key)
        player.wait(300)


def gauntlet_stages(player: TimedPlayer) -> None:
    at_title(player)
    player.do(partial(play, player.app, Choice(MODES["gauntlet"], seed=1)))
    player.reach("GauntletPlay")
    player.on("stages and choices").press("tab", "y")
    player.settle()
    player.press(*["="] * 8)
    player.until(lambda: player.stack[-1] == "End" or player.scene.run.game.stage > 4)


def rewinding(player: TimedPlayer) -> None:
    at_title(player)
    player.do(partial(play, player.app, Choice(MODES["classic"], size=(8, 8))))
    player.reach("SnakePlay")
    player.on("crash").press("up")
    player.reach("End")
    player.wait(900)
    player.on("rewind").press("p")
    player.settle()
    player.on("finale").do(lambda: player.app.push(Finale(player.app)))
    player.wait(1500)


def written_map(side: int) -> Path:
    """Open ground with scattered walls and water, in a project that has a chip sheet."""
    folder = Path(os.environ["GRIDARCADE_HOME"]) / "game"
    (folder / ".git").mkdir(parents=True)
    chance = np.random.default_rng(0)
    cells = chance.choice(3, (side, side), p=(0.9, 0.07, 0.03))
    cells[side // 2 - 8 : side // 2 + 8, side // 2 - 8 : side // 2 + 8] = 0
    np.savetxt(folder / "world.csv", cells, "%d", ",")
    pygame.image.save(pygame.surfarray.make_surface(chance.integers(0, 255, (128, 128, 3))), folder / "tiles.png")
    return folder / "world.csv"


def maps(side: int, player: TimedPlayer) -> None:
    at_title(player)
    path = written_map(side)
    os.chdir(path.parent)
    player.on("browser").pick("Map viewer")
    player.settle()
    player.wait(300)
    player.press("down", "down")
    player.wait(300)
    player.on("opening").post(pygame.DROPFILE, file=str(path))
    player.reach("Viewer")
    player.wait(600)
    player.on("viewer").hold("right")
    player.wait(300)
    player.release("right")
    player.press(*"--==")
    player.on("art offers").press("y")
    player.wait(800)
    player.press("right", "esc")
    player.on("walking").press("t")
    player.settle()
    player.press("right", "down", "left", "up", "esc")
    player.on("editor").press("e", "c")
    player.type("2")
    player.press("enter", "space", "right", "space")
    player.wait(300)
    player.on("flood fill").press("5", "down", "down")
    player.click(MIDDLE)
    player.wait(800)
    player.on("undo").press("ctrl+z")
    player.wait(600)
    terrain(player)
    selecting(player)
    resizing(player)
    player.on("saving").press("ctrl+s")
    player.settle()
    assert player.stack[-1] == "Editor" and not player.scene.map.document.history.unsaved, player.stack


def terrain(player: TimedPlayer) -> None:
    """A quick stroke across the whole map, with each tool. The map is learned again after each."""
    player.on("").press("c")
    player.type("1")
    player.press("enter")
    player.do(player.scene.camera.fit)
    points = [(MIDDLE[0] + step * 60, MIDDLE[1] + step * 20) for step in range(-7, 8)]
    for screen, key in (("terrain brush", "ctrl+1"), ("terrain eraser", "ctrl+6")):
        player.on(screen).press(key)
        player.until(player.scene.toolbox.tool.lessons.terrains)
        steps = len(player.scene.map.document.history.done)
        player.post(pygame.MOUSEBUTTONDOWN, pos=MIDDLE, button=1)
        for point in points:
            player.post(pygame.MOUSEMOTION, pos=point, rel=(0, 0), buttons=(1, 0, 0))
        player.post(pygame.MOUSEBUTTONUP, pos=points[-1], button=1)
        player.wait(800)
        assert len(player.scene.map.document.history.done) == steps + 1


def selecting(player: TimedPlayer) -> None:
    """Each command on nearly all of the map."""
    player.on("menu").press("f2", "right", "down", "esc")
    player.on("scrolling").post(pygame.MOUSEWHEEL, x=1, y=1, precise_x=1.5, precise_y=1.5)
    for screen, key in (("select an area", "9"), ("select a chip", "ctrl+9")):
        player.on(screen).press(key)
        player.click(MIDDLE)
        player.wait(200)
        player.press("esc")
    for screen, keys in {
        "select all": ("ctrl+shift+a", "ctrl+a"),
        "moving": ("enter", "right", "down", "enter"),
        "flipping": ("ctrl+f", "ctrl+shift+f"),
        "turning": ("z",),
        "cutting": ("ctrl+c", "ctrl+x"),
        "pasting": ("ctrl+v", "left", "enter"),
        "replacing": ("ctrl+5", "enter"),
    }.items():
        for key in keys:
            player.on(screen).press(key)
            player.wait(200)


def resizing(player: TimedPlayer) -> None:
    player.on("size card").press("ctrl+r", "down", "right", "down", "left", "end")
    player.on("resizing").press("enter")
    player.settle()
    for screen, keys in {"inserting": ("ctrl+j", "ctrl+k"), "deleting": ("ctrl+shift+j", "ctrl+shift+k")}.items():
        for key in keys:
            player.on(screen).press(key)
            player.settle()
            player.wait(200)
    assert player.stack[-1] == "Editor" and player.scene.map.tilemap.lines, player.stack
    player.on("undoing a resize").press("ctrl+z")
    player.wait(200)


def written_objects(side: int) -> Path:
    """A Tiled map with coins all over it."""
    path = written_map(side).with_suffix(".tmx")
    save_map(load_map(path.with_suffix(".csv")), path)
    places = np.random.default_rng(0).integers(0, side * 32, (OBJECTS, 2)).tolist()
    coin = '<object id="{}" name="coin" x="{}" y="{}" width="32" height="32"/>'
    coins = "".join(coin.format(number, *place) for number, place in enumerate(places, 1))
    path.write_text(path.read_text().replace("</map>", f"<objectgroup>{coins}</objectgroup></map>"))
    return path


def objects(player: TimedPlayer) -> None:
    at_title(player)
    path = written_objects(1024)
    player.on("").post(pygame.DROPFILE, file=str(path))
    player.reach("Viewer")
    player.wait(600)
    player.press("e")
    for screen, keys in {
        "object tool": ("ctrl+8", "f8"),
        "moving one": ("enter", "right", "down", "enter"),
        "resizing one": ("ctrl+b", "right", "enter"),
        "properties": ("ctrl+e", "down", "esc"),
        "adding": ("insert", "enter", "left", "enter"),
        "copying one": ("ctrl+c", "ctrl+v", "left", "enter"),
        "moving all": ("ctrl+a", "enter", "right", "enter"),
        "deleting all": ("delete", "ctrl+z"),
    }.items():
        for key in keys:
            player.on(screen).press(key)
            player.wait(200)
    assert len(player.scene.map.document.history.done) == 5, player.stack
    player.on("saving").press("ctrl+s")
    player.settle()
    assert not player.scene.map.document.history.unsaved, player.stack


def snake_on_large_map(player: TimedPlayer) -> None:
    at_title(player)
    player.on("card").do(partial(open_mode, player.app, MODES["classic"], load_map(written_map(1024))))
    player.wait(500)
    player.on("start").press("enter")
    through_a_run(player)


TOURS: dict[str, Callable[[TimedPlayer], None]] = {
    "menus": menus,
    "pickers": pickers,
    **{name: partial(mode, name) for name in MODES},
    "gauntlet-stages": gauntlet_stages,
    "rewind": rewinding,
    "replays": replays,
    "board-200": large_board,
    "twists-100": twisted_board,
    "snake-1024": snake_on_large_map,
    "map-40": partial(maps, 40),
    "map-1024": partial(maps, 1024),
    "objects-1024": objects,
}
