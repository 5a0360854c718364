"""The program's entry: arguments in, an exit status out."""

import gc
import os
import sys
from contextlib import redirect_stderr, redirect_stdout

from .arguments import parse
from .streams import Output, reserve_standard_descriptors


def main(words: list[str] | None = None) -> int:
    reserve_standard_descriptors()
    with redirect_stdout(Output(sys.stdout)) as output, redirect_stderr(Output(sys.stderr)) as messages:
        try:
            status = _run(sys.argv[1:] if words is None else words)
        except SystemExit as stop:  # how argparse ends after --help or a wrong call
            status = int(stop.code or 0)
        except KeyboardInterrupt:
            status = 130
        output.flush()
        if error := output.failure:
            print(f"gridarcade: the output cannot be written: {error.strerror or error}", file=sys.stderr)
            status = status or 1
        messages.flush()
    return status


def _run(words: list[str]) -> int:
    args = parse(words)
    gc.set_threshold(50_000)  # imports make many objects and no garbage
    # These are read on import. Nothing here needs numpy's threads, which are slow to start.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from ..errors import MapError
    from .commands import COMMANDS, say

    try:
        COMMANDS[args.command](args)
    except MapError as error:
        say(error)
        return 1
    return 0
