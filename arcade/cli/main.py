"""The program's entry: arguments in, an exit status out."""

import gc
import os
import sys
from contextlib import redirect_stderr, redirect_stdout

from ..errors import ArcadeError
from .arguments import parse
from .messages import say
from .streams import Output, reserve_standard_descriptors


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
            say(f"The output cannot be written ({error.strerror or error}).")
            status = status or 1
        messages.flush()
    return status


def _run(arguments: list[str]) -> int:
    args = parse(arguments)
    gc.set_threshold(50_000)  # imports make many objects and no garbage
    # These are read on import. Nothing here needs numpy's threads, which are slow to start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        args.command(args)
    except ArcadeError as error:
        say(error)
        return 1
    return 0
