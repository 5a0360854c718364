"""The program's entry: arguments in, an exit status out."""

import gc
import os
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress

from ..errors import ArcadeError
from ..i18n import _, use_language
from ..paths import working_folder
from ..storage.language import chosen_language
from . import game_commands, map_commands
from .arguments import parse
from .messages import printable, say
from .streams import Output, reserve_standard_descriptors

_WINDOW_COMMANDS = (game_commands.menu, game_commands.play, map_commands.view)


def main(arguments: list[str] | None = None) -> int:
    reserve_standard_descriptors()
    with redirect_stdout(Output(sys.stdout)) as output, redirect_stderr(Output(sys.stderr)) as messages:
        try:
            status = _run(sys.argv[1:] if arguments is None else arguments)
        except SystemExit as stop:  # how argparse ends after --help or a wrong call
            status = int(stop.code or 0)
        except KeyboardInterrupt:
            status = 130
        output.flush()
        if error := output.failure:
            say(_("The output cannot be written ({reason}).", reason=error.strerror or error))
            status = status or 1
        messages.flush()
    return status


def _run(arguments: list[str]) -> int:
    use_language(chosen_language())
    args = parse(arguments)
    if getattr(args, "json", False):
        use_language("en")  # programs read it
    gc.set_threshold(50_000)  # imports make many objects and no garbage
    # These are read on import. Nothing here needs numpy's threads, which are slow to start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        args.command(args)
    except ArcadeError as error:
        say(error)
        if sys.__stderr__ is None and args.command in _WINDOW_COMMANDS:
            _show(error)
        return 1
    except FileNotFoundError:
        if working_folder():
            raise
        say(ArcadeError(_("This folder cannot be read ({reason}).", reason=_("no such file or folder"))))
        return 1
    return 0


def _show(error: ArcadeError) -> None:
    """Under pythonw, or after a double click, there is no console to say why the window did not open."""
    import pygame

    with suppress(pygame.error):
        pygame.display.message_box("Grid Arcade", printable(str(error)), message_type="error")
