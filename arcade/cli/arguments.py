"""The command line's grammar. A command is a function, declared once in `parse` under its own name."""

import os
import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from .. import __version__
from ..engine.chance import SEEDS
from ..formats.registry import writers
from ..i18n import N_, _
from . import game_commands, init_command, map_commands
from .argparse_words import WideHelp, translate_argparse
from .art_arguments import add_art_options, matched

Runner = Callable[[Namespace], None]


def parse(arguments: list[str]) -> Namespace:
    translate_argparse()
    parser = ArgumentParser(
        prog="gridarcade",
        formatter_class=WideHelp,
        description=_(
            "An arcade in which any tile map becomes a game. With no command it opens the title menu, "
            "and with only a file it views that file."
        ),
        epilog=_(
            "Exit status: 0; 1 for a bad file, or output that cannot be written; 2 for a wrong call. "
            "GRIDARCADE_HOME sets where data is stored."
        ),
    )
    version = f"gridarcade {__version__}"
    parser.add_argument("--version", action="version", version=version, help=_("show the version and exit"))
    parser.set_defaults(command=game_commands.menu)
    commands = parser.add_subparsers(metavar="COMMAND")

    def command(run: Runner, summary: str, reads_map: bool = False, writes: bool = False) -> ArgumentParser:
        own = commands.add_parser(run.__name__, help=summary, description=summary, formatter_class=WideHelp)
        own.set_defaults(command=run, wrong_call=own.error)
        if writes:
            own.add_argument("--force", action="store_true", help=_("replace the output file if it exists"))
        if reads_map:
            _add_map_options(own)
        return own

    play = command(game_commands.play, _("play a mode"), reads_map=True)
    _add_game_options(play, _("such as classic, wrap, puzzles, rush, maze, torch, levels, versus, gauntlet or daily"))

    twists = command(game_commands.twists, _("list the twists, which change a snake game's rules"))
    twists.add_argument("--json", action="store_true", help=_("as JSON"))

    view = command(map_commands.view, _("see, walk and paint a map"), reads_map=True)
    view.add_argument("file", type=Path, metavar="FILE")

    info = command(map_commands.info, _("describe the maps in a file, or list the levels in a folder"), reads_map=True)
    info.add_argument("file", type=Path, metavar="FILE")
    info.add_argument("--json", action="store_true", help=_("as JSON"))
    info.add_argument("--cells", action="store_true", help=_("with every cell"))

    _add_check_options(command(map_commands.check, _("say whether maps can be finished; exit 1 if one cannot")))

    render = command(map_commands.render, _("draw a map as a PNG, or as terminal text"), reads_map=True, writes=True)
    render.add_argument("file", type=Path, metavar="FILE")
    render.add_argument("out", type=Path, nargs="?", metavar="OUT.png")

    convert = command(map_commands.convert, _("write a map in another format"), reads_map=True, writes=True)
    convert.add_argument("file", type=Path, metavar="IN")
    convert.add_argument("out", type=Path, metavar="OUT", help=" ".join(writers()))
    convert.add_argument("--lossy", action="store_true", help=_("drop what the format cannot hold"))

    init = command(init_command.init, _("write the walls and art that a game's code states into gridarcade.toml"))
    searched = _("a map, or a folder of them (default: this folder)")
    init.add_argument("file", type=Path, nargs="?", default=Path(), metavar="MAP", help=searched)

    maze = command(map_commands.maze, _("save the maze that `play maze` gives for a size and seed"), writes=True)
    maze.add_argument("out", type=Path, metavar="OUT", help=_("its extension picks the format"))
    maze.add_argument("--size", type=_size, metavar="WxH", help=_("of the whole map (default: 31x21)"))
    maze.add_argument("--seed", type=_seed, metavar="N")

    command(game_commands.scores, _("list every run")).add_argument("--json", action="store_true", help=_("as JSON"))

    replay = command(game_commands.replay, _("watch, check or export a replay"), writes=True)
    replay.add_argument("run", metavar="FILE_OR_RUN_ID")
    replay.add_argument("--check", action="store_true", help=_("exit 1 if its score is not what its moves earn"))
    replay.add_argument("--export", type=Path, metavar="OUT", help=_("save it as a file"))

    autoplay = command(
        game_commands.autoplay, _("let the autopilot play, without a window"), reads_map=True, writes=True
    )
    _add_game_options(autoplay, _("classic, wrap, rush, levels, gauntlet or daily"))
    autoplay.add_argument("--games", type=_count, default=10, metavar="N", help=_("how many (default: 10)"))
    autoplay.add_argument("--moves", type=_count, metavar="N", help=_("at most this many a game (with twists: 20000)"))
    autoplay.add_argument("--export", type=Path, metavar="FOLDER", help=_("save a replay of each game there"))
    autoplay.add_argument("--json", action="store_true", help=_("the result as JSON"))

    if arguments and arguments[0] not in commands.choices and _names_a_file(arguments[0]):
        arguments = ["view", *arguments]
    return parser.parse_args(arguments)


def _names_a_file(argument: str) -> bool:
    """Anything else is taken for a mistyped command."""
    return not argument.startswith("-") and (bool(re.search(r"[./\\]", argument)) or os.path.lexists(argument))


def _add_game_options(parser: ArgumentParser, modes: str) -> None:
    parser.add_argument("mode", type=str.lower, metavar="MODE", help=modes)
    board = parser.add_mutually_exclusive_group()
    board.add_argument("--map", dest="file", type=Path, metavar="FILE", help=_("play on this map"))
    board.add_argument("--size", type=_size, metavar="WxH", help=_("a snake's area inside any wall, or a whole maze"))
    parser.add_argument("--seed", type=_seed, metavar="N", help=_("the same seed gives the same game"))
    parser.add_argument(
        "--twist",
        dest="twists",
        action="append",
        default=[],
        type=str.lower,
        metavar="NAME",
        help=_("a rule to add; repeatable"),
    )


def _add_check_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths", type=Path, nargs="*", metavar="PATH", help=_("a file or folder (default: the project)")
    )
    parser.add_argument("--json", action="store_true", help=_("as JSON"))
    parser.add_argument("--side", action="store_true", help=_("see the maps from the side, with gravity"))
    parser.add_argument("--jump", type=_cells, metavar="N", help=_("the highest wall that a jump gets onto, in cells"))
    parser.add_argument("--distance", type=_cells, metavar="N", help=_("the widest gap that a jump clears, in cells"))


def _add_map_options(parser: ArgumentParser) -> None:
    add_art_options(parser)
    group = parser.add_argument_group(_("reading the map"))
    group.add_argument("--width", type=_count, metavar="N", help=_("the width of a flat array"))
    group.add_argument("--encoding", metavar="NAME", help=_("the file's encoding, if it is guessed wrongly"))
    over = _("a file to lay over the first; repeatable")
    group.add_argument("--layer", dest="layers", action="append", type=Path, metavar="FILE", help=over)
    group.add_argument("--pick", metavar="NAME_OR_NUMBER", help=_("which map, of a file with several"))


def _size(text: str) -> tuple[int, int]:
    match = matched(r"\s*(\d{1,9})\s*[x×]\s*(\d{1,9})\s*", text, N_("{text!r} is not a size such as 17x15."))
    return int(match[1]), int(match[2])


def _cells(text: str) -> float:
    from ..formats.project.values import LEAST_JUMP, MOST_JUMP

    if not re.fullmatch(r"\d*\.?\d+", text) or not LEAST_JUMP <= float(text) <= MOST_JUMP:
        raise ArgumentTypeError(_("Give a number from {least} to {most}.", least=LEAST_JUMP, most=MOST_JUMP))
    return float(text)


def _seed(text: str) -> int:
    return _whole(text, SEEDS[0], SEEDS[-1])


def _count(text: str) -> int:
    return _whole(text, 1, 1_000_000)


def _whole(text: str, least: int, most: int) -> int:
    if not re.fullmatch(r"\d{1,20}", text) or not least <= int(text) <= most:
        cause = _("{text!r} is not a whole number from {least} to {most}.", text=text, least=least, most=most)
        raise ArgumentTypeError(cause)
    return int(text)
