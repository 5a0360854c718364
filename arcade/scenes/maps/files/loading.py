"""Reading a file in the background, and asking what it leaves open."""

from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial
from math import isqrt
from pathlib import Path
from typing import Any

from ....app.loop import App
from ....app.scene import Command
from ....errors import EncodingNeeded, LooksLikeArtwork, MapError, WidthNeeded
from ....i18n import _, listed, ngettext, sentences
from ....storage.map_choices import MapChoices
from ....ui.widgets import Row
from ...common.dialog import Dialog
from ...common.prompt import Prompt
from ...common.waiting import Waiting
from ..document.reading import Pick, Reading, read
from .encoding_list import choose_encoding

Loaded = Callable[[Reading], object]

MOST_HEIGHTS_OFFERED = 4
MOST_DIGITS = 9


def load(app: App, path: Path, choices: MapChoices, pick: Pick, loaded: Loaded, extra: Sequence[Command] = ()) -> None:
    """`extra` is offered too if the file cannot be read."""

    def again(**changes: Any) -> None:
        load(app, path, replace(choices, **changes), pick, loaded, extra)

    def in_encoding(encoding: str | None) -> None:
        again(encoding=encoding)

    def done(reading: Reading) -> None:
        origin = reading.tilemap.origin
        if origin and origin.guess:
            choose_encoding(app, path, choices, origin.guess, in_encoding, reading.index, partial(loaded, reading))
        else:
            loaded(reading)

    def failed(error: MapError) -> None:
        if isinstance(error, WidthNeeded):
            ask_width(app, path.name, error, lambda width: again(width=width))
            return
        offers = [Command("", _("OK"), lambda: None), Command("r", _("Try again"), again), *extra]
        if isinstance(error, EncodingNeeded):
            ask = partial(choose_encoding, app, path, choices, None, in_encoding)
            offers.append(Command("e", _("Choose its encoding…"), ask))
        offers += _other_readings(error, choices, again)
        text = with_line(error) if error.path in (path, None) else error.within(path)
        app.push(Dialog(app, _("{name} cannot be opened", name=path.name), text, offers))

    waiting = Waiting(app, _("Opening {name}", name=path.name), done, failed)
    waiting.start(partial(read, path, deepcopy(choices), app.theme, pick, waiting.show_stage))


def with_line(error: MapError) -> str:
    return _("Line {line}: {cause}", line=error.line, cause=error.cause) if error.line else error.cause


def _other_readings(error: MapError, choices: MapChoices, again: Callable[..., None]) -> Iterator[Command]:
    """Offers to read the file again with other choices."""
    if isinstance(error, LooksLikeArtwork):
        yield Command("o", _("Open it as a map anyway"), partial(again, width=error.width))
    if choices.width or choices.encoding:
        plainly = partial(again, width=None, encoding=None)
        yield Command("", _("Try without the width and encoding that you chose"), plainly)
    if choices.layers or choices.joined:
        yield Command("", _("Open it without the other layers"), partial(again, layers={}, joined=False))


def ask_width(app: App, name: str, error: WidthNeeded, answered: Callable[[int], object]) -> None:
    count = error.cell_count
    heights = [height for height in range(isqrt(count), 1, -1) if count % height == 0][:MOST_HEIGHTS_OFFERED]
    widths = list(dict.fromkeys(width for height in heights for width in (count // height, height)))
    shapes = listed(f"{width}x{count // width}" for width in widths)

    def accept(text: str) -> None:
        width = whole_number(text)
        if count % width:
            uneven = ngettext(
                "{count:,} cell does not make whole rows of {width}.",
                "{count:,} cells do not make whole rows of {width}.",
                count,
                width=width,
            )
            raise ValueError(sentences(uneven, _("Try {sizes}.", sizes=shapes or count)))
        answered(width)

    text = ngettext(
        "{name} has a flat array of {count:,} cell, and does not say how it forms rows.",
        "{name} has a flat array of {count:,} cells, and does not say how they form rows.",
        count,
        name=name,
    )
    if shapes:
        text = sentences(text, _("It could be {sizes}.", sizes=shapes))
    app.push(Prompt(app, _("How wide is the map?"), text, accept, str(widths[0] if widths else count)))


def whole_number(text: str) -> int:
    if not text.isdecimal() or len(text) > MOST_DIGITS or not int(text):
        raise ValueError(_("Type a whole number, 1 or more."))
    return int(text)


def two_numbers(text: str) -> tuple[int, int]:
    """A size, as 20x15, or as 16 for a square."""
    sides = text.lower().translate(str.maketrans("x×*,", "    ")).split()
    if len(sides) not in (1, 2) or not all(side.isdecimal() for side in sides):
        raise ValueError(_("Type a width and a height, such as 20x15."))
    return whole_number(sides[0]), whole_number(sides[-1])


class MapList(Dialog):
    """The maps of a file. There may be thousands, so its rows are made once."""

    def __init__(self, app: App, names: list[str], index: int, chosen: Callable[[int], object]) -> None:
        super().__init__(app, ngettext("{count:,} map in this file", "{count:,} maps in this file", len(names)))
        self._rows = [
            Row(name, partial(self._finish, partial(chosen, place)), str(place + 1)) for place, name in enumerate(names)
        ]
        self.list.index = index

    def rows(self) -> list[Row]:
        return self._rows
