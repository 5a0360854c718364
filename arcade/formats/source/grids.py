"""Reads the cells of one nested or flat array."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, partial
from itertools import groupby, islice
from typing import NamedTuple

import numpy as np

from ...errors import MapError, PastLimit
from ...i18n import _, ngettext
from ...tilemap.limits import MAX_LAYER_CELLS, check_size, check_total
from ...tilemap.model import Cells
from ..text.cell_values import (
    NUMBER,
    BadCell,
    Character,
    Meaning,
    Name,
    Vocabulary,
    number,
    number_in_text,
    width_needed,
)
from ..text.positions import CellPositions, CellSpan, Found
from .element_types import ElementType, element_type, enclosing
from .layers import stacked
from .parsing.evaluator import Source
from .parsing.ranges import ANY_TYPE
from .parsing.strings import Text
from .parsing.tokens import CELL, Group, split_cells
from .parsing.values import Array, Item, Value
from .widths import Sizes, cells_by_line, has_several_rows_a_line

_WHOLE = re.compile(r"(?s)(.+)")
_FRACTION = re.compile(r"-?\d*\.\d*[1-9]")
_SMALLEST_FLAT = 9  # cells; a shorter list of unknown width is no map
_FEWEST_CELLS = 4  # of a flat array whose width is known
_SMALLEST_INNER, _SHORTEST_INNER_SIDE = 16, 4  # of a flat map that is one row of a list
_MOST_ODD_VALUES, _MOST_ODD_CELLS = 1 / 3, 1 / 4  # the shares that may be fractions, messages or calls
_MOST_COUNTED = 2000  # different values, to tell characters from numbers
_MOST_VARIED = 0.7  # different values to a cell; a list with more is a table of data
_FIRST_VALUES = 200  # different ones, that tell what kind of array it is


class Place(NamedTuple):
    """Where an array stands, and what its declaration says."""

    path: str  # as in levels[2].tiles
    scope: Group
    sizes: list[int | None]
    start: int  # of the declaration


class _CodedRow(NamedTuple):
    array: Array
    codes: Cells
    runs: list[CellSpan]


def _is_phrase(value: Value) -> bool:
    return isinstance(value, Text) and not re.fullmatch(r"-?\w{0,16}|.", value.value)


def _is_letter(text: Text) -> bool:
    return len(text.value) == 1 and not text.value.isdecimal()


def _placed(row: _CodedRow, first: int, room: int) -> list[CellSpan]:
    """A row's runs within its map. The last has room for the cells that the row leaves out."""
    runs = [run._replace(first=first + run.first) for run in row.runs]
    if runs and row.runs[-1].first + row.runs[-1].room == len(row.codes):
        runs[-1] = runs[-1]._replace(room=room - row.runs[-1].first)
    return runs


def _runs_within(row: _CodedRow, first: int, stop: int) -> list[CellSpan]:
    low = bisect_right(row.runs, first, key=lambda run: run.first + run.room)
    return row.runs[low : bisect_left(row.runs, stop, key=lambda run: run.first)]


class GridReader:
    def __init__(self, source: Source, place: Place, array: Array) -> None:
        self.source, self.place, self.array = source, place, array
        self.vocabulary = Vocabulary()
        self._expressions: dict[str, Value] = {}
        self._rows: dict[int, _CodedRow] = {}
        self._doubtful: set[str] = set()  # expressions that may not be one cell each
        self._starts: dict[CellSpan, list[int]] = {}  # of the cells in the run last looked at

    def nested(self, arrays: list[Array]) -> Found | None:
        """A list of rows. C fills what they leave out of a declared size with zeros."""
        height, width = self._declared()
        check_size(len(self._row(arrays[0]).codes), len(arrays))
        rows = [self._row(array) for array in arrays]
        if not self._mostly_cells(rows) or self._holds_flat_maps(rows) or (len(rows) == 1 < (height or 0)):
            return None
        lengths = Counter(len(row.codes) for row in rows)
        values = [value for word in islice(self.vocabulary, _FIRST_VALUES) if (value := self._value(word)) is not None]
        lettered = bool(values) and all(isinstance(value, Text) and _is_letter(value) for value in values)
        padded = bool(width) or lettered
        width = None if lettered else width  # a char array is often wider than its rows, for the closing zero
        width = width or max(lengths, key=lambda length: (lettered or lengths[length], length))
        if not width or (not padded and lengths[width] < len(rows) / 2):
            return None  # lists of all lengths
        sized_elsewhere = not padded and self.source.language.fills_rows and len(self.place.sizes) > 1
        if sized_elsewhere:
            width, padded = max(lengths), True
        for row in rows:
            if len(row.codes) > width or (len(row.codes) < width and not padded):
                raise self._uneven(len(row.codes), width, row.array.start)
        if height and len(rows) > height:
            raise self.source.error(
                ngettext(
                    "{path} is declared with {count} row, but has more.",
                    "{path} is declared with {count} rows, but has more.",
                    height,
                    path=self.place.path,
                ),
                arrays[height].start,
            )
        check_size(width, height or len(rows))
        codes = np.full((height or len(rows), width), self.vocabulary["' '" if lettered else "0"], np.int32)
        runs = []
        for y, (row, item) in enumerate(zip(rows, self.array.items, strict=True)):
            codes[y, : len(row.codes)] = row.codes
            runs += [] if item.computed else _placed(row, y * width, width)
        found = self._found(codes, runs, rows)
        if found and sized_elsewhere and len(lengths) > 1:
            line = self.source.line_at(next(row.array.start for row in rows if len(row.codes) != len(rows[0].codes)))
            found.tilemap.notices.append(
                ngettext(
                    "Line {line}: The rows differ in length, so 0 fills them to {count} cell.",
                    "Line {line}: The rows differ in length, so 0 fills them to {count} cells.",
                    width,
                    line=line,
                )
            )
        return found

    def flat(self, asked: int | None) -> list[Found | None]:
        """One list of cells. It holds several maps if it is declared like `maps[N][H][W]`."""
        row = self._row(self.array)
        count = len(row.codes)
        if count < _FEWEST_CELLS or not row.runs or not self._mostly_cells([row]):
            return []
        lines = cells_by_line(self.source.text, self.array)
        if lines[0][1] == 2 < len(lines) and (stated := self._stated_size(row)):
            return [self._part(row, 2, count, lines[1][1] if lines[1][1] in stated else stated[0])]
        usual, agreeing = Counter(cells for _, cells in lines).most_common(1)[0]
        by_layout = usual if agreeing == len(lines) > 1 and usual > 1 else None
        if by_layout and has_several_rows_a_line(row.codes.reshape(-1, by_layout)):
            by_layout = None
        height, declared = self._declared()
        if height and declared and len(self.place.sizes) > 2 and not count % (each := height * declared):
            check_total(count // each, count)
            return [self._part(row, first, first + each, declared) for first in range(0, count, each)]
        if not (declared or asked) and (size := self._sizes.layered(count, by_layout)):
            return [self._layers(row, *size)]
        width = declared or asked or self._sizes.width(count, by_layout)
        odd = [line for line in lines[:-1] if line[1] != usual]
        if len(odd) == 1 and agreeing == len(lines) - 1 > 2 and (not width or count % width):
            raise self._uneven(odd[0][1], usual, odd[0][0])
        if width and (declared or not count % width):
            check_size(width, height := max(height or 0, -(-count // width)))
            codes = np.full(height * width, self.vocabulary["0"], np.int32)
            codes[:count] = row.codes
            found = self._found(codes.reshape(height, width), _placed(row, 0, codes.size), [row])
            guessed = not (declared or asked)
            if found and guessed and by_layout and (stated_width := self._sizes.disputed(count, by_layout)):
                found.tilemap.notices.append(
                    ngettext(
                        "The array has {count} cell a line, but a constant gives a width of {stated_width}. It "
                        "is shown {width} wide.",
                        "The array has {count} cells a line, but a constant gives a width of {stated_width}. It"
                        " is shown {width} wide.",
                        by_layout,
                        stated_width=stated_width,
                        width=width,
                    )
                )
            return [found]
        if count < _SMALLEST_FLAT or (len(self.vocabulary) > _MOST_VARIED * count and not asked):
            return []
        self._check_closed()
        raise width_needed(self.place.path, count, width, self.source.line_at(self.array.start))

    def _layers(self, row: _CodedRow, width: int, height: int) -> Found | None:
        count, each = len(row.codes), width * height
        check_size(width, height, count // each)
        layers = [found for first in range(0, count, each) if (found := self._part(row, first, first + each, width))]
        if len(layers) < count // each or len({found.tilemap.characters for found in layers}) > 1:
            return None
        for place, found in enumerate(layers, 1):
            found.tilemap.name = str(place)
        found = stacked(layers)
        found.tilemap.name = ""
        return found

    def _stated_size(self, row: _CodedRow) -> list[int]:
        """The first two numbers of a flat array, if they are the width and height of the rest."""
        words = list(islice(self.vocabulary, 2))
        size = [side for code in row.codes[:2] if isinstance(side := self._value(words[code]), int) and side > 2]
        return size if len(size) == 2 and size[0] * size[1] == len(row.codes) - 2 else []

    def _part(self, row: _CodedRow, first: int, stop: int, width: int) -> Found | None:
        """Some of a flat array's cells as a map."""
        check_size(width, (stop - first) // width)
        runs = []
        for run in _runs_within(row, first, stop):
            low, high = max(run.first, first), min(run.first + run.room, stop)
            end = self._position(row, high) if high < run.first + run.room else run.end
            runs.append(CellSpan(low - first, high - low, self._position(row, low), end, run.pattern))
        part = _CodedRow(row.array, row.codes[first:stop], runs)
        return self._found(part.codes.reshape(-1, width), runs, [part])

    def _declared(self) -> Sequence[int | None]:
        """The height and width in a declaration like `map[H][W]`."""
        return self.place.sizes[-2:] if self.source.language.sized and len(self.place.sizes) > 1 else (None, None)

    def _row(self, array: Array) -> _CodedRow:
        if id(array) in self._rows:
            return self._rows[id(array)]
        parts, runs, count = [np.empty(0, np.int32)], [], 0
        for item, repeats in groupby(array.items):
            parts.append(np.tile(self.vocabulary.codes(self._words(item)), times := len(list(repeats))))
            if not item.computed and times == 1:
                runs.append(CellSpan(count, len(parts[-1]), item.start, item.end, CELL if item.several else _WHOLE))
            if (count := count + len(parts[-1])) > MAX_LAYER_CELLS:
                raise PastLimit(_("The array is past the limit of {limit:,} cells a layer.", limit=MAX_LAYER_CELLS))
        return self._rows.setdefault(id(array), _CodedRow(array, np.concatenate(parts), runs))

    def _words(self, item: Item) -> list[str]:
        text = self.source.text[item.start : item.end]
        if not item.several:
            self._expressions[text] = item.value
            if not item.single:
                self._doubtful.add(text)
            return [text]
        return split_cells(text)

    def _value(self, word: str) -> Value:
        if word in self._expressions:
            return self._expressions[word]
        return self.source.word(word, self._scope, self.array.start)

    @cached_property
    def _scope(self) -> Group:
        """The array's own brackets, which may be the body of an arrow function."""
        inner = enclosing(self.place.scope, self.array.start)[-1]
        return inner if isinstance(inner, Group) else self.place.scope

    @cached_property
    def _type(self) -> ElementType:
        return element_type(self.source, self.place.start, self.array.start, self.array.end)

    def _meaning(self, word: str, lettered: bool, numbered: bool) -> Meaning:
        """In a `lettered` array a number is a character's code, and in a `numbered` one a character is its code."""
        language = self.source.language
        value: Value = None if language.guessed else number(word, language.octal)
        if value and language.bans_leading_zeros and re.fullmatch(r"0\d+", word):
            raise MapError(
                _("{word} is an error in this language, which allows no leading zeros. Remove them.", word=word)
            )
        if value is None:
            self._check_cell(word)
            value = self._value(word)
        if isinstance(value, int):
            if lettered:
                return Character(chr(value)) if value in ANY_TYPE else Name(word)
            return value if value in (0, 1) or value in (self._type.keeps or [value]) else Name(word)
        if not isinstance(value, Text) or value.unknown:
            return Name(" ".join(word.split()))
        if numbered and len(value.value) == 1 and (language.character_numbers or _is_letter(value)):
            return ord(value.value)
        digits = number_in_text(value.value)
        return digits if digits is not None else Character(value.value) if len(value.value) == 1 else value.value

    def _check_cell(self, word: str) -> None:
        if word in ("{", "[", "("):
            raise MapError(_("Two commas have no cell between them."))
        if _FRACTION.match(word) and NUMBER.fullmatch(word.replace(".", "0.", 1)):
            raise MapError(_("{word} is not a whole number.", word=word[:40]))
        if word in self._doubtful or self.source.is_several(word, self.array.start):
            shown = " ".join(word[:40].split())
            raise MapError(
                _("{shown} is not one cell: a comma is missing, or it is code, which is never run.", shown=shown)
            )

    def _mostly_cells(self, rows: list[_CodedRow]) -> bool:
        """Whether the items are cells at all, and not a table of fractions, messages or calls."""
        words = list(islice(self.vocabulary, _FIRST_VALUES))
        odd = [word for word in words if not CELL.fullmatch(word) and self._expressions.get(word) is None]
        odd += [word for word in words if _FRACTION.match(word) or _is_phrase(self._expressions.get(word))]
        if len(odd) <= max(len(words) * _MOST_ODD_VALUES, 1):
            return len(odd) < len(words)
        codes = np.concatenate([row.codes for row in rows])
        return bool(np.isin(codes, self.vocabulary.codes(odd)).mean() < _MOST_ODD_CELLS)

    def _count_kinds(self, codes: Cells) -> tuple[int, int]:
        """How many cells are single characters, and how many are numbers."""
        words = list(islice(self.vocabulary, _MOST_COUNTED))
        values = [0 if word[0].isdigit() else self._value(word) for word in words]
        if not any(isinstance(value, Text) for value in values):
            return 0, codes.size
        counted = list(zip(values, np.bincount(codes.ravel(), minlength=len(words)).tolist(), strict=False))
        characters = sum(count for value, count in counted if isinstance(value, Text) and len(value.value) == 1)
        return characters, sum(count for value, count in counted if isinstance(value, int))

    def _holds_flat_maps(self, rows: list[_CodedRow]) -> bool:
        """Whether each row is a whole map, as in `levels[3][W * H]`."""
        count = len(rows[0].codes)
        if count < _SMALLEST_INNER or count in self._sizes.widths:
            return False
        lines = [cells for _, cells in cells_by_line(self.source.text, rows[0].array)]
        laid_out = len(set(lines)) == 1 and min(len(lines), lines[0]) >= _SHORTEST_INNER_SIDE
        return laid_out or bool(self._sizes.paired(count) and len(rows) != count)

    @cached_property
    def _sizes(self) -> Sizes:
        return Sizes(self.source, self.place.scope, self.array.start)

    def _found(self, codes: Cells, runs: list[CellSpan], rows: list[_CodedRow]) -> Found | None:
        self._check_closed()
        if len(self.place.sizes) > 1 and self.source.types.records & set(self._type.name.split()):
            raise self.source.error(
                _("These numbers are the fields of structs, and not one cell each."), self.array.start
            )
        characters, numbers = self._count_kinds(codes)
        lettered = self.source.language.character_numbers and characters > numbers > 0
        meaning = partial(self._meaning, lettered=lettered, numbered=numbers > 0 and not lettered)
        try:
            tilemap, words = self.vocabulary.spell_out(codes, meaning, self.source.language.name)
        except BadCell as bad:
            if not bad.stray:
                return None
            y, x = divmod(bad.index, codes.size if rows[0].array is self.array else codes.shape[1])
            raise self.source.error(bad.cause, self._position(rows[y], x)) from None
        if len(tilemap.unknown) > max(codes.size / 2, 2) or (len(tilemap.unknown) == len(words) and not runs):
            return None  # a list of names, few of which come twice
        return Found(tilemap, [CellPositions(runs, ",", words)])

    def _check_closed(self) -> None:
        if not self.array.closed:
            raise self.source.error(_("The array that starts here is never closed."), self.array.start)

    def _position(self, row: _CodedRow, x: int) -> int:
        for run in _runs_within(row, x, x + 1):
            if run not in self._starts:
                cells = run.pattern.finditer(self.source.text, run.start, run.end)
                self._starts = {run: [cell.start() for cell in cells]}
            if x - run.first < len(self._starts[run]):
                return self._starts[run][x - run.first]
        return row.array.start

    def _uneven(self, count: int, usual: int, position: int) -> MapError:
        return self.source.error(
            ngettext(
                "This row has {count} cell, but the others have {usual}.",
                "This row has {count} cells, but the others have {usual}.",
                count,
                usual=usual,
            ),
            position,
        )
