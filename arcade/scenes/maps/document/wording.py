"""How the window words an open map's errors and notices."""

from collections.abc import Iterable
from pathlib import Path

from ....errors import EncodingNeeded, GuessedEncoding, MapError, WidthNeeded
from ....i18n import N_, _, sentences

ADVICE: dict[type, str] = {
    WidthNeeded: N_("Give the width under Options."),
    EncodingNeeded: N_("Choose its encoding under Options."),
    GuessedEncoding: N_("If the map looks wrong, choose its encoding under Options."),
}


def worded(message: str | MapError, files: Iterable[Path | None]) -> str:
    """With the window's advice, and with these files by name alone, so that the cause fits on a line."""
    text, advice = str(message), ADVICE.get(type(message))
    for path in filter(None, files):
        text = text.replace(str(path), path.name)
    return sentences(text, _(advice)) if advice else text


def changed_under_edits(name: str, stacked: bool) -> str:
    if stacked:
        return _("{name} has changed on disk. Your edits are still here. Saving will ask if they are in it.", name=name)
    return _("{name} has changed on disk. Your edits are still here, and saving will ask what to do.", name=name)


def choice_notices(width: int | None) -> list[str]:
    return [_("Read with a width of {width}, as you chose.", width=width)] if width else []


def stacking_notices(count: int) -> list[str]:
    """For a map with this many likely layers beside it."""
    if not count:
        return []
    return [_("Press U to stack this with the files of its size beside it: {count} found.", count=count)]
