"""Starting runs and replays, and what can follow one."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...app.input.actions import Action
from ...app.loop import App
from ...app.scene import Command
from ...engine.chance import fresh_seed
from ...engine.game import Ending, Move
from ...engine.run import Replay, Setup
from ...errors import ArcadeError
from ...i18n import N_, _
from ...modes.campaign import CampaignLevel, campaign_levels, find_level
from ...modes.puzzles.chapters import built_in_puzzles, find_puzzle
from ...storage.kept_runs import take_run
from ...storage.replay_file import SUFFIX, save_replay
from ..common.dialog import Dialog
from ..common.folders import free_name, typed_path
from ..common.hud import scenery_area
from ..common.prompt import Prompt
from ..common.waiting import Waiting
from ..mode_table import load_screen, row_of
from .art.stage import Stage
from .ending.finale import Finale
from .play import Exits, Play
from .setups import Choice
from .sharing import share_command, share_run
from .slow_speed import at_chosen_speed
from .watch import WatchReplay

Start = Callable[[], object]


def play(app: App, choice: Choice, next_level: Start | None = None) -> None:
    """Start a run, or say why it cannot be played."""
    again = partial(play, app, choice, next_level)
    _when_laid_out(app, partial(choice.setup, app), lambda setup: _start(app, setup, again, next_level=next_level))


def _when_laid_out(app: App, make: Callable[[], Setup], begin: Callable[[Setup], object]) -> None:
    """A trial start beside the loop fills the caches of the board and its art, so that the real one is quick."""
    canvas, stage = app.canvas, Stage.of(app)
    size = canvas.pixels(scenery_area(canvas)).size

    def lay_out() -> Setup:
        game = (setup := make()).play([])
        stage.load_art(game)
        stage.load_scenery(game.board, size, canvas.scale)
        return setup

    def failed(error: ArcadeError) -> None:
        app.push(Dialog(app, _("This cannot be played"), str(error)))

    Waiting(app, _("Laying out the board"), begin, failed).start(lay_out)


def race(app: App, ghost: Replay, next_level: Start | None = None) -> None:
    again = partial(race, app, ghost, next_level)
    _when_laid_out(app, lambda: ghost.setup, lambda setup: _start(app, setup, again, ghost, next_level))


def play_setup(app: App, setup: Setup) -> None:
    again = partial(play_setup, app, setup)
    _when_laid_out(app, partial(at_chosen_speed, app, setup), lambda chosen: _start(app, chosen, again))


def resume(app: App, mode: str | None = None) -> bool:
    """Take up the latest run that was in play when the window closed, if there is one."""
    try:
        if not (kept := take_run(app.store, mode)):
            return False
        setup, again, next_level = _in_context(app, kept.played.setup)
        _start(app, setup, partial(race, app, kept.ghost) if kept.ghost else again, kept.ghost, next_level).restore(
            kept
        )
    except ArcadeError as error:
        app.push(Dialog(app, _("Your last run cannot be resumed"), str(error)))
    return True


def _in_context(app: App, setup: Setup) -> tuple[Setup, Start, Start | None]:
    """A stored setup with its level's own map, what plays it again, and what starts the level after it."""
    mode = setup.mode
    if row_of(mode).picker and (level := find_level(setup.board.fingerprint, setup.rules)):
        choice = Choice(replace(mode, rules=mode.rules.at_speed(setup.rules.move_ms)), level.tilemap)
        again = partial(play_level, app, choice, level)
        return replace(setup, board=choice.setup(app).board), again, _after_level(app, choice, level)
    if setup.board.family or not mode.on_map:  # each run has a board of its own
        return setup, partial(play, app, Choice(mode, tier=setup.rules.tier)), None
    return setup, partial(_with_new_seed, app, setup), None


def play_level(app: App, choice: Choice, level: CampaignLevel) -> None:
    play(app, replace(choice, tilemap=level.tilemap), _after_level(app, choice, level))


def _after_level(app: App, choice: Choice, level: CampaignLevel) -> Start:
    later = campaign_levels()[level.number :]
    return partial(play_level, app, choice, later[0]) if later else lambda: app.push(Finale(app))


def _after_puzzle(app: App, setup: Setup) -> Start | None:
    puzzle = find_puzzle(setup.board.fingerprint)
    later = built_in_puzzles()[puzzle.number :] if puzzle else ()
    return partial(play, app, Choice(setup.mode, later[0].tilemap)) if later else None


def _with_new_seed(app: App, setup: Setup) -> None:
    seed = fresh_seed() if setup.mode.seed is None else setup.seed
    _start(app, replace(setup, seed=seed), partial(_with_new_seed, app, setup))


def watch(app: App, replay: Replay) -> None:
    offers = [Command("x", N_("Export"), partial(export, app, replay))]
    offers.append(share_command(partial(share_run, app, lambda: replay)))
    if len(replay.setup.rules.players) == 1:
        offers.insert(0, Command("g", N_("Race it"), partial(race, app, replay)))
    screen = load_screen(row_of(replay.setup.mode).watch)
    _when_laid_out(app, lambda: replay.setup, lambda setup: app.push(screen(app, replay, offers)))


def export(app: App, replay: Replay) -> None:
    def save(name: str) -> None:
        path = typed_path(name, Path())
        if os.path.lexists(path):
            raise ValueError(_("That name is taken. Choose another."))
        save_replay(replay, path)
        app.toast(_("The replay was saved as {path}.", path=path.absolute()))

    free = free_name(Path.home(), f"{replay.setup.mode.name}-{replay.score}", SUFFIX)
    app.push(
        Prompt(app, _("Export the replay"), _("Anyone with this file can watch the run, or race it."), save, str(free))
    )


def _start(app: App, setup: Setup, again: Start, ghost: Replay | None = None, next_level: Start | None = None) -> Play:
    scene: Play = load_screen(row_of(setup.mode).play)(app, setup, ghost)
    scene.exits = Exits(_instead(scene, again), partial(_show_route, scene), partial(_offers, scene, again, next_level))
    if (setup.table, setup.seed) in app.routes_shown:
        scene.run.settle()  # following a route that has been shown is practice
    app.push(scene)
    return scene


def _show_route(scene: Play) -> None:
    app, setup = scene.app, scene.setup
    app.routes_shown.add((setup.table, setup.seed))
    lit, moves = replace(setup, rules=replace(setup.rules, torch=False)), list[Move](zip(scene.solution or ()))
    app.push(WatchReplay(app, Replay(lit, moves, lit.play(moves).score, Ending.WON), [], show_route=True))


def _instead(scene: Play, start: Start) -> Start:
    def run() -> None:
        scene.close()
        start()
        if isinstance(waiting := scene.app.scenes[-1], Waiting):
            waiting.afterwards = keep_speed
        else:
            keep_speed()

    def keep_speed() -> None:
        chosen = scene.setup.mode.adjustable and scene.driver.pace.move_ms != scene.setup.rules.move_ms
        if chosen and isinstance(fresh := scene.app.scenes[-1], Play):
            fresh.driver.pace.move_ms = scene.driver.pace.move_ms  # a speed that was chosen stays

    return run


def _offers(scene: Play, again: Start, next_level: Start | None) -> list[Command]:
    """The likeliest next step comes first."""
    app, setup, ended, instead = scene.app, scene.setup, scene.run.game.ended, partial(_instead, scene)
    next_level = next_level or _after_puzzle(app, setup)
    if ended is Ending.WON and next_level:
        offers = [Command(Action.CONFIRM, _onward_label(setup), instead(next_level))]
        extras = [Command("r,y", _("Play again"), instead(again))]
    else:
        label = _("Try again") if row_of(setup.mode).must_win and ended is not Ending.WON else _("Play again")
        offers, extras = [Command(Action.CONFIRM, label, instead(again), also="r,y")], []
    offers.append(Command(Action.BACK, _("Leave"), scene.close, also="n,q"))
    if scene.solution:
        extras += [
            Command("t", _("Same layout again"), instead(partial(_start, app, setup, again))),
            Command("v", _("Show the route"), scene.exits.show_route),
        ]
    extras += scene.own_offers()
    if (result := scene.run.result()).moves:
        offers.append(Command("e", _("Watch the replay"), partial(watch, app, result)))
        offers.append(Command("x", _("Export the replay"), partial(export, app, result)))
    extras.append(share_command(scene.share))
    has_best = scene.standing.best or not row_of(setup.mode).must_win  # a lost level is no best
    if len(setup.rules.players) == 1 and has_best and (best := app.store.best(scene.table)):
        race_best = partial(with_stored, app, best.id, partial(race, next_level=next_level))
        offers.append(Command("g", _("Race your best"), instead(race_best)))
    return offers + [replace(extra, in_bar=False) for extra in extras]


def _onward_label(setup: Setup) -> str:
    if level := find_level(setup.board.fingerprint, setup.rules):
        later = campaign_levels()[level.number :]
        if not later:
            return _("Claim the crown")
        if later[0].world != level.world:
            return _("On to {world}", world=_(later[0].world.title))
    if puzzle := find_puzzle(setup.board.fingerprint):
        following = built_in_puzzles()[puzzle.number]
        if following.world != puzzle.world:
            return _("On to {world}", world=_(following.world.title))
    return _("Next puzzle") if setup.board.drawing else _("Next level")


def with_stored(app: App, run_id: int, use: Callable[[App, Replay], None]) -> None:
    def failed(error: ArcadeError) -> None:
        app.push(Dialog(app, _("This run cannot be opened"), str(error)))

    try:
        read = app.store.replay_reader(run_id)
    except ArcadeError as error:
        failed(error)
    else:
        Waiting(app, _("Laying out the board"), partial(use, app), failed).start(read)
