"""Starting runs and replays, and what can follow one."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...app.input.actions import Action
from ...app.loop import App
from ...app.scene import Command
from ...engine.game import Controls, Ending, Move
from ...engine.run import Replay, Setup
from ...errors import ArcadeError
from ...grid import Direction
from ...storage.replay_file import SUFFIX, save_replay
from ..common.dialog import Dialog
from ..common.folders import free_name, typed_path
from ..common.prompt import Prompt
from .play import Play
from .setups import Choice
from .snake_play import SnakePlay
from .versus_play import VersusPlay
from .walk_play import WalkPlay
from .watch import WatchReplay

SCREENS: dict[Controls, Callable[[App, Setup, Replay | None], Play]] = {
    Controls.STEER: SnakePlay,
    Controls.MATCH: VersusPlay,
    Controls.STEP: WalkPlay,
}

Start = Callable[[], object]


def play(app: App, choice: Choice, next_level: Start | None = None) -> None:
    """Start a run, or say why it cannot be played."""
    try:
        _start(app, choice.setup(app), partial(play, app, choice, next_level), next_level=next_level)
    except ArcadeError as error:
        app.push(Dialog(app, "This cannot be played", str(error)))


def race(app: App, ghost: Replay, next_level: Start | None = None) -> None:
    _start(app, ghost.setup, partial(race, app, ghost, next_level), ghost, next_level)


def watch(app: App, replay: Replay) -> None:
    offers = [Command("x", "Export", partial(export, app, replay))]
    if len(replay.setup.rules.players) == 1:
        offers.insert(0, Command("g", "Race it", partial(race, app, replay)))
    app.push(WatchReplay(app, replay, offers))


def export(app: App, replay: Replay) -> None:
    def save(name: str) -> None:
        path = typed_path(name, Path())
        if os.path.lexists(path):
            raise ValueError("That name is taken. Choose another.")
        save_replay(replay, path)
        app.toast(f"The replay was saved as {path.absolute()}.")

    free = free_name(Path.home(), f"{replay.setup.mode.name}-{replay.score}", SUFFIX)
    app.push(Prompt(app, "Export the replay", "Anyone with this file can watch the run, or race it.", save, str(free)))


def _start(app: App, setup: Setup, again: Start, ghost: Replay | None = None, next_level: Start | None = None) -> None:
    scene = SCREENS[setup.mode.game.CONTROLS](app, setup, ghost)
    scene.offers = partial(_offers, again=again, next_level=next_level)
    if (setup.table, setup.seed) in app.routes_shown:
        scene.run.settle()  # following a route that has been shown is practice
    app.push(scene)


def _show_route(app: App, setup: Setup, route: list[Direction]) -> None:
    app.routes_shown.add((setup.table, setup.seed))
    lit, moves = replace(setup, rules=replace(setup.rules, torch=False)), list[Move](zip(route))
    app.push(WatchReplay(app, Replay(lit, moves, lit.play(moves).score, Ending.WON), [], show_route=True))


def _offers(scene: Play, again: Start, next_level: Start | None) -> list[Command]:
    app, setup = scene.app, scene.setup

    def instead(start: Start) -> Start:
        def run() -> None:
            scene.close()
            start()
            if setup.mode.adjustable and isinstance(fresh := app.scenes[-1], Play):
                fresh.driver.pace.move_ms = scene.driver.pace.move_ms  # a speed that was chosen stays

        return run

    offers = [
        Command(Action.CONFIRM, "Play again", instead(again), also="y"),
        Command(Action.BACK, "Leave", scene.close, also=f"n,{setup.mode.end_key}".rstrip(",")),
    ]
    if scene.run.game.ended is Ending.WON and next_level:
        offers[0] = Command(Action.CONFIRM, "Next level", instead(next_level))
        offers.append(Command("y", "Play again", instead(again)))
    extras = []
    if scene.solution:
        extras += [
            Command("t", "Same layout again", instead(partial(_start, app, setup, again))),
            Command("v", "Show the route", partial(_show_route, app, setup, scene.solution)),
        ]
    extras += scene.own_offers()
    if (result := scene.run.result()).moves:
        extras.append(Command("r", "Watch the replay", partial(watch, app, result)))
        extras.append(Command("x", "Export the replay", partial(export, app, result)))
    if len(setup.rules.players) == 1 and (best := app.store.best(scene.table)):
        race_best = partial(with_stored, app, best.id, partial(race, next_level=next_level))
        extras.append(Command("g", "Race your best", instead(race_best)))
    return offers + [replace(extra, in_bar=False) for extra in extras]


def with_stored(app: App, run_id: int, use: Callable[[App, Replay], None]) -> None:
    try:
        use(app, app.store.replay(run_id))
    except ArcadeError as error:
        app.push(Dialog(app, "This run cannot be opened", str(error)))
