"""Errors and notices on the terminal, each with the command line's advice for its type."""

import sys
import unicodedata

from .. import errors
from ..i18n import N_, _, sentences

# A name in braces is an attribute of the error.
ADVICE: dict[type, str] = {
    errors.WidthNeeded: N_("Give the width with --width."),
    errors.LooksLikeArtwork: N_("If each pixel is a cell, open it with --width {width}."),
    errors.EncodingNeeded: N_("If it is a map, name its encoding with --encoding."),
    errors.GuessedEncoding: N_("If the map looks wrong, name its encoding with --encoding."),
    errors.FileExists: N_("Use --force to replace it."),
    errors.WouldLose: N_("`gridarcade convert --lossy` writes the rest."),
    errors.NoDisplay: N_("`info`, `render` and `convert` work without one."),
    errors.UnknownRun: N_("`gridarcade scores` lists the runs."),
}


def say(*messages: object) -> None:
    for message in messages:
        advice = ADVICE.get(type(message))
        text = sentences(_with_full_stop(str(message)), _(advice, **vars(message))) if advice else str(message)
        print(f"gridarcade: {printable(text)}", file=sys.stderr)


def _with_full_stop(text: str) -> str:
    return text if text.endswith((".", "?", "。", "？")) else f"{text}."


def printable(text: str) -> str:
    """`text` with nothing in it that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(mark if _is_harmless(mark) else "?" for mark in text)


def _is_harmless(mark: str) -> bool:
    joins_emoji = mark == "\N{ZERO WIDTH JOINER}"
    return mark.isprintable() or joins_emoji or unicodedata.category(mark) == "Zs"
