"""The commands that play games and list their runs. Like the map commands, they import as they run."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from ..errors import MapError, ReplayError
from ..i18n import N_, _, language, listed, pgettext
from .columns import table
from .map_commands import chosen_map, in_window
from .messages import printable, say

if TYPE_CHECKING:
    from ..app.loop import App
    from ..engine.run import Setup
    from ..storage.store import Store

PROGRESS_WIDTH = 30
SCORE_COLUMNS = {
    "id": N_("id"),
    "mode": N_("mode"),
    "map": N_("map"),
    "score": N_("score"),
    "moves": N_("moves"),
    "ended": N_("ended"),
    "played_at": N_("played_at"),
    "slowest_ms": N_("slowest_ms"),
}


def menu(args: Namespace) -> None:
    from ..scenes.maps.opening import offer_drafts
    from ..storage.kept_runs import has_kept_runs

    def begin(app: "App") -> None:
        if has_kept_runs(app.store):
            from ..scenes.play.launch import resume

            resume(app)
        offer_drafts(app)

    in_window(begin)


def play(args: Namespace) -> None:
    from ..scenes.menus.routes import start
    from ..scenes.play.launch import resume
    from ..scenes.play.setups import Choice

    setup = _setup(args)
    tilemap = setup.board.source if args.file else None
    choice = Choice(setup.mode, tilemap, args.size, args.seed, twists=tuple(args.twists))

    def begin(app: "App") -> None:
        if choice != Choice(setup.mode) or not resume(app, setup.mode.name):
            start(app, choice)

    in_window(begin)


def twists(args: Namespace) -> None:
    from ..modes.twists.registry import TWISTS, conflict

    names = sorted(TWISTS)
    conflicts = {name: [other for other in names if conflict(name, other)] for name in names}
    if args.json:
        records = [{"name": name, "title": TWISTS[name].title, "rule": TWISTS[name].rule} for name in names]
        print(json.dumps([{**record, "conflicts": conflicts[record["name"]]} for record in records]))
        return
    width = max(map(len, names))
    for name in names:
        print(f"{name:{width}}  {_(TWISTS[name].rule)}")
        if conflicts[name]:
            print(" " * width, _("It does not mix with: {names}.", names=listed(conflicts[name])), sep="  ")


def scores(args: Namespace) -> None:
    with _opened_store() as store:
        runs = [{field: getattr(run, field) for field in SCORE_COLUMNS} for run in store.scores()]
    for run in runs:
        run["played_at"] = f"{datetime.fromisoformat(run['played_at']).astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
    if args.json:
        print(json.dumps(runs))
    elif runs:
        if language() != "en":  # English keeps the stored words, which commands take and scripts look for
            runs = list(map(_translated, runs))
        rows = [[printable(str(value)) for value in run.values()] for run in runs]
        print(table([list(map(_, SCORE_COLUMNS.values())), *rows]))
    else:
        print(_("No runs yet."))


def _translated(run: dict[str, Any]) -> dict[str, Any]:
    from ..modes.registry import MODES, board_name

    mode = run["mode"]
    title = _(MODES[mode].title) if mode in MODES else mode
    return run | {"mode": title, "map": board_name(mode, run["map"]), "ended": _ending_name(run["ended"])}


def _ending_name(ended: str) -> str:
    names = {
        "wall": pgettext("how a run ended", "wall"),
        "self": pgettext("how a run ended", "self"),
        "hazard": pgettext("how a run ended", "hazard"),
        "rival": pgettext("how a run ended", "rival"),
        "twist": pgettext("how a run ended", "twist"),
        "time": pgettext("how a run ended", "time"),
        "won": pgettext("how a run ended", "won"),
        "quit": pgettext("how a run ended", "quit"),
    }
    return names.get(ended, ended)


def replay(args: Namespace) -> None:
    from ..storage.replay_file import load_replay, save_replay

    path = None if args.run.isdecimal() and not os.path.isfile(args.run) else Path(args.run)  # noqa: PTH113
    if path:
        run = load_replay(path)
    else:
        with _opened_store() as store:
            run = store.replay(int(args.run[:30]))
    facts = {"moves": len(run.moves), "mode": run.setup.mode.name, "score": run.score}
    if args.check:
        if fault := run.fault():
            raise ReplayError(fault, path=path)
        print(_("Checked: its {moves} moves of {mode} earn its score of {score}.", **facts))
    if args.export:
        say(*save_replay(run, args.export, args.force))
        print(_("Saved {moves} moves of {mode}, score {score}, as {path}.", path=args.export, **facts))
    if not args.check and not args.export:
        from ..scenes.play.launch import watch

        in_window(lambda app: watch(app, run))


def autoplay(args: Namespace) -> None:
    from ..ai.autoplay import autoplay, play_out
    from ..engine.run import Replay
    from ..engine.snake import SnakeGame
    from ..formats.files import make_folder
    from ..storage.replay_file import SUFFIX, save_replay

    setup = _setup(args)
    if not issubclass(setup.mode.game, SnakeGame) or len(setup.rules.players) > 1:
        args.wrong_call(_("The autopilot steers a snake on its own, so it cannot play {mode}.", mode=args.mode))
    kind = cast("type[SnakeGame]", setup.mode.game)
    if args.export:
        make_folder(args.export)
    seeds = range(setup.seed, setup.seed + args.games)
    play = partial(play_out, most_moves=args.moves, keep_steps=bool(args.export))
    games = autoplay(kind, setup.board, setup.rules, seeds, play)
    won = moves = score = 0
    for result in _with_progress(games, args.games):
        if result.won:
            won += 1
        moves += result.moves
        score += result.score
        if args.export:
            run = Replay(replace(setup, seed=result.seed), result.steps, result.score, result.ended)
            name = "-".join((setup.mode.name, *setup.rules.twists, str(result.seed)))
            say(*save_replay(run, args.export / f"{name}{SUFFIX}", args.force))
    mean_moves, mean_score = moves / args.games, score / args.games
    if args.json:
        print(json.dumps({"games": args.games, "won": won, "mean_moves": mean_moves, "mean_score": mean_score}))
        return
    facts = {"won": won, "games": args.games, "mean_moves": mean_moves, "seed": setup.seed}
    print(_("Won {won} of {games} games, in a mean of {mean_moves:,.0f} moves (seeds from {seed}).", **facts))
    print(_("The mean score was {mean_score:,.0f}.", mean_score=mean_score))


def _setup(args: Namespace) -> "Setup":
    """The game that the arguments ask for, under its mode's own rules, checked to be playable."""
    from ..engine.run import Setup
    from ..modes.daily import daily_setup
    from ..modes.registry import MODES
    from ..modes.twists.registry import TwistError, checked_twists
    from ..storage.daily_record import today

    if args.mode not in MODES:
        args.wrong_call(_("There is no mode {mode!r}. Choose from {names}.", mode=args.mode, names=listed(MODES)))
    mode = MODES[args.mode]
    if mode.daily and (args.file or args.size or args.seed is not None):
        args.wrong_call(
            _("The {name} mode is the same for everyone, so it takes no map, size or seed.", name=mode.name)
        )
    if args.twists and mode.daily:
        args.wrong_call(_("The {name} mode is the same for everyone, so its twists cannot be chosen.", name=mode.name))
    if mode.daily:
        return daily_setup(today())
    if not mode.on_map and (args.file or args.size or args.twists):
        args.wrong_call(
            _("The {name} mode has its own maps and twists, so it takes no map, size or twist.", name=mode.name)
        )
    try:
        rules = replace(mode.rules, twists=checked_twists(args.twists, mode))
    except TwistError as error:
        args.wrong_call(str(error))
    try:
        setup = Setup.of(mode, rules, chosen_map(args) if args.file else None, args.size, args.seed)
        setup.play([])
    except MapError as error:
        if not args.file:
            args.wrong_call(str(error))
        raise
    return setup


@contextmanager
def _opened_store() -> Iterator["Store"]:
    from ..storage.store import Store

    store = Store()
    try:
        yield store
    finally:
        say(*store.database.problems)
        store.database.close()


def _with_progress(results: Iterable[Any], total: int) -> Iterable[Any]:
    def show(done: int) -> None:
        if sys.stderr.isatty():
            bar = ("#" * (PROGRESS_WIDTH * done // total)).ljust(PROGRESS_WIDTH, ".")
            print(f"\r[{bar}] {done}/{total}", end="\n" if done == total else "", file=sys.stderr, flush=True)

    show(0)
    for done, result in enumerate(results, 1):
        show(done)
        yield result
