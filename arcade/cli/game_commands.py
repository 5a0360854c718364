"""The commands that play games and list their runs. Like the map commands, they import as they run."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from ..errors import MapError, ReplayError
from .map_commands import chosen_map, in_window
from .messages import printable, say

if TYPE_CHECKING:
    from ..engine.run import Setup
    from ..engine.snake import SnakeGame
    from ..storage.store import Store

PROGRESS_WIDTH = 30


def menu(args: Namespace) -> None:
    from ..scenes.maps.opening import offer_drafts

    in_window(offer_drafts)


def play(args: Namespace) -> None:
    from ..scenes.menus.routes import start
    from ..scenes.play.setups import Choice

    setup = _setup(args)
    tilemap = setup.board.source if args.file else None
    in_window(lambda app: start(app, Choice(setup.mode, tilemap, args.size, args.seed)))


def scores(args: Namespace) -> None:
    fields = ("id", "mode", "map", "score", "moves", "ended", "played_at", "slowest_ms")
    runs = [{field: getattr(run, field) for field in fields} for run in _from_store(lambda store: store.scores())]
    if args.json:
        print(json.dumps(runs))
    elif runs:
        rows = [fields, *([printable(str(value)) for value in run.values()] for run in runs)]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        print(*("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows), sep="\n")
    else:
        print("No runs yet.")


def replay(args: Namespace) -> None:
    from ..storage.replay_file import load_replay, save_replay

    path = None if args.run.isdecimal() and not os.path.isfile(args.run) else Path(args.run)  # noqa: PTH113
    run = load_replay(path) if path else _from_store(lambda store: store.replay(int(args.run[:30])))
    if args.check:
        if fault := run.fault():
            raise ReplayError(fault, path=path)
        print(f"Checked: its {len(run.moves)} moves of {run.setup.mode.name} earn its score of {run.score}.")
    if args.export:
        say(*save_replay(run, args.export, args.force))
        print(f"{args.export}: {len(run.moves)} moves of {run.setup.mode.name}, score {run.score}")
    if not args.check and not args.export:
        from ..scenes.play.launch import watch

        in_window(lambda app: watch(app, run))


def autoplay(args: Namespace) -> None:
    from ..ai.autoplay import autoplay
    from ..engine.game import Controls

    setup = _setup(args)
    if setup.mode.game.CONTROLS is not Controls.STEER or len(setup.rules.players) > 1:
        args.wrong_call(f"The autopilot steers a snake on its own, so it cannot play {args.mode}.")
    kind = cast("type[SnakeGame]", setup.mode.game)
    games = autoplay(kind, setup.board, setup.rules, range(setup.seed, setup.seed + args.games))
    results = list(_with_progress(games, args.games))
    won, mean_moves = sum(result.won for result in results), sum(result.moves for result in results) / args.games
    if args.json:
        print(json.dumps({"games": args.games, "won": won, "mean_moves": mean_moves}))
    else:
        print(f"Won {won} of {args.games} games, in a mean of {mean_moves:,.0f} moves (seeds from {setup.seed}).")


def _setup(args: Namespace) -> "Setup":
    """The game that the arguments ask for, under its mode's own rules, checked to be playable."""
    from ..engine.run import Setup
    from ..modes.registry import MODES

    if args.mode not in MODES:
        args.wrong_call(f"There is no mode {args.mode!r}. Choose from {', '.join(MODES)}.")
    mode = MODES[args.mode]
    if not mode.on_map and (args.file or args.size or args.seed is not None):
        args.wrong_call(f"The {mode.name} mode is the same for everyone, so it takes no map, size or seed.")
    try:
        setup = Setup.of(mode, mode.rules, chosen_map(args) if args.file else None, args.size, args.seed)
        setup.play([])
    except MapError as error:
        if not args.file:
            args.wrong_call(str(error))
        raise
    return setup


def _from_store(read: Callable[["Store"], Any]) -> Any:
    from ..storage.store import Store

    store = Store()
    try:
        return read(store)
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
