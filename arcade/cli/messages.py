"""Errors and notices on the terminal, each with the command line's advice for its type."""

import sys
import unicodedata

from .. import errors

ADVICE: dict[type, str] = {
    errors.WidthNeeded: "Give the width with --width.",
    errors.EncodingNeeded: "If it is a map, name its encoding with --encoding.",
    errors.GuessedEncoding: "If the map looks wrong, name its encoding with --encoding.",
    errors.FileExists: "Use --force to replace it.",
    errors.WouldLose: "`gridarcade convert --lossy` writes the rest.",
    errors.NoDisplay: "`info`, `render` and `convert` work without one.",
    errors.UnknownRun: "`gridarcade scores` lists the runs.",
}


def say(*messages: object) -> None:
    for message in messages:
        advice = ADVICE.get(type(message))
        text = f"{str(message).rstrip('.')}. {advice}" if advice else str(message)
        print(f"gridarcade: {printable(text)}", file=sys.stderr)


def printable(text: str) -> str:
    """`text` with nothing in it that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(mark if mark.isprintable() or unicodedata.category(mark) == "Zs" else "?" for mark in text)
