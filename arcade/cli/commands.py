"""The commands. Each imports what it needs when it runs, so that none waits for another's libraries."""

import io
import json
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..errors import MapError
from ..tilemap.model import TileMap
from .report import as_text, info_json, info_text, printable

if TYPE_CHECKING:
    from ..app.loop import App
    from ..engine.run import Setup
    from ..storage.store import Store

SNAKE_SIDES = range(4, 201)
PROGRESS_WIDTH = 30


def menu(args: Namespace) -> None:
    from ..scenes.maps.opening import offer_drafts

    _in_window(offer_drafts)


def play(args: Namespace) -> None:
    from ..scenes.menus.routes import start
    from ..scenes.play.setups import Choice

    setup = _setup(args)
    tilemap = setup.board.source if args.file else None
    _in_window(lambda app: start(app, Choice(setup.mode, tilemap, args.size, args.seed)))


def view(args: Namespace) -> None:
    from ..scenes.menus.routes import open_file

    _in_window(lambda app: open_file(app, args.file, **_map_options(args, "pick")))


def info(args: Namespace) -> None:
    from ..formats.load import load_maps, pick_map

    maps = load_maps(args.file, **_map_options(args))
    maps = maps if args.pick is None else [pick_map(maps, args.pick)]
    say(*dict.fromkeys(notice for tilemap in maps for notice in tilemap.notices))
    print(json.dumps(info_json(maps, args.cells)) if args.json else info_text(maps))


def render(args: Namespace) -> None:
    if not args.out:
        print(as_text(_load(args)))
        return
    import pygame

    from ..formats.files import write_file
    from ..render import pixels
    from ..render.mapview import MapView
    from ..tilemap.tileset import Image

    if args.out.suffix.lower() != ".png":
        args.wrong_call("the picture's name must end in .png; `convert` writes other formats")
    tilemap = _load(args)
    for sheet in tilemap.sheets:
        pixels.load(Image(sheet))  # the view would only give a notice
    map_view, png = MapView(tilemap), io.BytesIO()
    pygame.image.save(map_view.picture(), png, "png")
    say(*(notice for notice in map_view.notices if notice not in tilemap.notices))
    say(*write_file(args.out, png.getvalue(), force=args.force))


def convert(args: Namespace) -> None:
    from ..formats.convert import convert

    say(*convert(_load(args), args.out, force=args.force, lossy=args.lossy))


def maze(args: Namespace) -> None:
    from ..engine.chance import fresh_seed
    from ..formats.convert import convert
    from ..modes.maze import maze_map

    seed = fresh_seed() if args.seed is None else args.seed
    try:
        tilemap = maze_map(args.size, seed)
    except MapError as error:
        args.wrong_call(str(error))
    say(*convert(tilemap, args.out, force=args.force))
    print(f"{args.out}: a maze of {tilemap.width}x{tilemap.height}, seed {seed}")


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
            raise MapError(f"this replay is false: {fault}", path=path)
        print(f"Checked: its {len(run.moves)} moves of {run.setup.mode.name} earn its score of {run.score}.")
    if args.export:
        say(*save_replay(run, args.export, args.force))
        print(f"{args.export}: {len(run.moves)} moves of {run.setup.mode.name}, score {run.score}")
    if not args.check and not args.export:
        from ..scenes.play.launch import watch

        _in_window(lambda app: watch(app, run))


def autoplay(args: Namespace) -> None:
    from ..ai.autoplay import autoplay
    from ..engine.snake import SnakeGame

    setup = _setup(args)
    if not issubclass(setup.mode.game, SnakeGame) or len(setup.rules.players) > 1:
        args.wrong_call(f"the autopilot steers a snake on its own, so it cannot play {args.mode}")
        return
    games = autoplay(setup.mode.game, setup.board, setup.rules, range(setup.seed, setup.seed + args.games))
    results = list(_with_progress(games, args.games))
    won, mean_moves = sum(result.won for result in results), sum(result.moves for result in results) / args.games
    if args.json:
        print(json.dumps({"games": args.games, "won": won, "mean_moves": mean_moves}))
    else:
        print(f"Won {won} of {args.games} games, in a mean of {mean_moves:,.0f} moves (seeds from {setup.seed}).")


COMMANDS: dict[str | None, Callable[[Namespace], None]] = {None: menu} | {
    command.__name__: command for command in (play, view, info, render, convert, maze, scores, replay, autoplay)
}


def _in_window(begin: Callable[["App"], object]) -> None:
    from ..app.window import NoDisplay, Window

    try:
        window = Window()
    except NoDisplay as error:
        raise MapError(str(error)) from None
    from ..scenes.menus.title import new_app

    app = new_app(window)
    begin(app)
    app.run()


def _setup(args: Namespace) -> "Setup":
    """The game that the arguments ask for, under its mode's own rules, checked to be playable."""
    from ..engine.run import Setup
    from ..engine.snake import SnakeGame
    from ..modes.registry import MODES

    if args.mode not in MODES:
        args.wrong_call(f"there is no mode {args.mode!r}; choose from {', '.join(MODES)}")
    mode = MODES[args.mode]
    if args.size and issubclass(mode.game, SnakeGame) and not all(side in SNAKE_SIDES for side in args.size):
        args.wrong_call(f"a snake's board has {SNAKE_SIDES[0]} to {SNAKE_SIDES[-1]} cells a side")
    if not mode.on_map and (args.file or args.size or args.seed is not None):
        args.wrong_call(f"{mode.name} is the same for everyone, so it takes no map, size or seed")
    try:
        setup = Setup.of(mode, mode.rules, _load(args) if args.file else None, args.size, args.seed)
        setup.play([])
    except MapError as error:
        if not args.file:
            args.wrong_call(str(error))
        raise
    return setup


def _map_options(args: Namespace, *more: str) -> dict[str, Any]:
    names = ("sheets", "chip", "width", "encoding", *more)
    return {name: getattr(args, name) for name in names if getattr(args, name) is not None}


def _load(args: Namespace) -> TileMap:
    from ..formats.load import load_maps, pick_map

    maps = load_maps(args.file, **_map_options(args))
    tilemap = pick_map(maps, args.pick)
    if len(maps) > 1 and args.pick is None:
        say(f"{args.file} holds {len(maps)} maps, and this is the first; --pick chooses another")
    say(*tilemap.notices)
    return tilemap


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
            print(f"\r[{bar}] {done}/{total}", end="\n" * (done == total), file=sys.stderr, flush=True)

    show(0)
    for done, result in enumerate(results, 1):
        show(done)
        yield result


def say(*messages: object) -> None:
    for message in messages:
        print(f"gridarcade: {printable(str(message))}", file=sys.stderr)
