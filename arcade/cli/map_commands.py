"""The commands that read or write a map. Each imports its libraries as it runs, so none waits for another's."""

import io
import json
from argparse import Namespace
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from ..errors import MapError
from ..i18n import _
from .messages import say

if TYPE_CHECKING:
    from ..app.loop import App
    from ..tilemap.model import TileMap


def view(args: Namespace) -> None:
    from ..scenes.menus.routes import open_file

    in_window(lambda app: open_file(app, args.file, **_map_options(args, "pick", "layers")))


def info(args: Namespace) -> None:
    from ..stated.levels import candidates, holds_levels, levels_of
    from .report import info_json, info_text, levels_json, levels_text

    if holds_levels(args.file):
        if not (levels := levels_of(candidates(args.file))):
            raise MapError(_("No level was found here."), path=args.file)
        print(json.dumps(levels_json(levels)) if args.json else levels_text(levels))
        return
    maps = _chosen_maps(args)
    say(*dict.fromkeys(notice for tilemap in maps for notice in tilemap.notices))
    print(json.dumps(info_json(maps, args.cells)) if args.json else info_text(maps))


def check(args: Namespace) -> None:
    from dataclasses import asdict

    from ..tilemap.model import Jump
    from .checking import Overrides, check_paths, summary

    checked = check_paths(args.paths, Overrides(args.side, Jump(args.jump, args.distance)))
    if not checked:
        raise MapError(_("No map was found to check."))
    if args.json:
        print(json.dumps({"maps": [asdict(one) for one in checked]}))
    else:
        print(*(line for one in checked for line in one.lines()), sep="\n")
        if len(checked) > 1:
            print(summary(checked))
    if any(one.fails for one in checked):
        raise SystemExit(1)


def render(args: Namespace) -> None:
    if not args.out:
        from .report import as_text

        print(as_text(chosen_map(args)))
        return
    import pygame

    from ..formats.files import write_file
    from ..formats.picture_files import is_folder, pictures_in
    from ..render import pixels
    from ..render.mapview import MapView
    from ..tilemap.tileset import Image

    if args.out.suffix.lower() != ".png":
        args.wrong_call(_("The picture's name must end in .png. `convert` writes other formats."))
    tilemap = chosen_map(args)
    for sheet in tilemap.sheets:
        pixels.load(Image(pictures_in(sheet)[0] if is_folder(sheet) else sheet))  # the view would only give a notice
    map_view, png = MapView(tilemap), io.BytesIO()
    pygame.image.save(map_view.picture(), png, "png")
    say(*(notice for notice in map_view.notices if notice not in tilemap.notices))
    say(*write_file(args.out, png.getvalue(), force=args.force))


def convert(args: Namespace) -> None:
    from ..formats.convert import convert

    say(*convert(chosen_map(args), args.out, force=args.force, lossy=args.lossy))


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
    size = f"{tilemap.width}x{tilemap.height}"
    print(_("Saved a maze of {size}, seed {seed}, as {path}.", size=size, seed=seed, path=args.out))


def chosen_map(args: Namespace) -> "TileMap":
    maps = _chosen_maps(args)
    if len(maps) > 1:
        count = len(maps)
        say(_("{file} holds {count} maps, and this is the first. --pick chooses another.", file=args.file, count=count))
    say(*maps[0].notices)
    return maps[0]


def _chosen_maps(args: Namespace) -> list["TileMap"]:
    from ..formats.load import load_map, load_maps

    if args.pick is None and not args.layers:
        return load_maps(args.file, **_map_options(args))
    return [load_map(args.file, **_map_options(args, "pick", "layers"))]


def in_window(begin: Callable[["App"], object]) -> None:
    from ..app.window import Window
    from ..scenes.menus.title import new_app

    app = new_app(Window())
    begin(app)
    app.run()


def _map_options(args: Namespace, *more: str) -> dict[str, Any]:
    names = ("width", "encoding", *more)
    return {name: getattr(args, name) for name in names if getattr(args, name) is not None} | (args.art or {})
