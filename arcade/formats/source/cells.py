"""What the cells of one array in source code mean, and where each is written."""

import re
from bisect import bisect_left, bisect_right
from functools import cached_property, partial
from itertools import groupby, islice
from typing import NamedTuple

import numpy as np

from ...errors import MapError, PastLimit
from ...i18n import _
from ...tilemap.limits import MAX_LAYER_CELLS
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
)
from ..text.positions import CellPositions, CellSpan, LocatedMap
from .element_types import ElementType, element_type
from .parsing.evaluator import SourceCode
from .parsing.ranges import ANY_TYPE, is_kept
from .parsing.strings import Text
from .parsing.tokens import CELL, Group, enclosing, split_cells
from .parsing.values import Array, Item, Value

_WHOLE = re.compile(r"(?s)(.+)")
_FRACTION = re.compile(r"-?\d*\.\d*[1-9]")
_MOST_ODD_VALUES, _MOST_ODD_CELLS = 1 / 3, 1 / 4  # the shares that may be fractions, messages or calls
_MOST_COUNTED = 2000  # different values, to tell characters from numbers
_FIRST_VALUES = 200  # different ones, that tell what kind of array it is


class ArraySite(NamedTuple):
    """Where an array stands, and what its declaration says."""

    path: str  # as in levels[2].tiles
    scope: Group
    sizes: list[int | None]
    start: int  # of the declaration
    unknown_size: str = ""  # as it is written, if it cannot be worked out


class CodedRow(NamedTuple):
    array: Array
    codes: Cells
    runs: list[CellSpan]


def _is_phrase(value: Value) -> bool:
    return isinstance(value, Text) and not re.fullmatch(r"-?\w{0,16}|.", value.value)


def _is_letter(text: Text) -> bool:
    return len(text.value) == 1 and not text.value.isdecimal()


def _meaning_of_string(text: str) -> Meaning:
    digits = number_in_text(text)
    if digits is not None:
        return digits
    return Character(text) if len(text) == 1 else text


def runs_within(row: CodedRow, first: int, stop: int) -> list[CellSpan]:
    low = bisect_right(row.runs, first, key=lambda run: run.first + run.room)
    return row.runs[low : bisect_left(row.runs, stop, key=lambda run: run.first)]


class CellReader:
    def __init__(self, source: SourceCode, site: ArraySite, array: Array) -> None:
        self.source = source
        self.site = site
        self.array = array
        self.vocabulary = Vocabulary()
        self._expressions: dict[str, Value] = {}
        self._rows: dict[int, CodedRow] = {}
        self._doubtful: set[str] = set()  # expressions that may not be one cell each
        self._starts: dict[CellSpan, list[int]] = {}  # of the cells in the run last looked at

    def row(self, array: Array) -> CodedRow:
        if id(array) in self._rows:
            return self._rows[id(array)]
        parts, runs = [np.empty(0, np.int32)], []
        count = 0
        for item, repeats in groupby(array.items):
            times = len(list(repeats))
            codes = np.tile(self.vocabulary.codes(self._words(item)), times)
            parts.append(codes)
            if not item.computed and times == 1:
                runs.append(CellSpan(count, len(codes), item.start, item.end, CELL if item.several else _WHOLE))
            count += len(codes)
            if count > MAX_LAYER_CELLS:
                raise PastLimit(_("The array is past the limit of {limit:,} cells a layer.", limit=MAX_LAYER_CELLS))
        return self._rows.setdefault(id(array), CodedRow(array, np.concatenate(parts), runs))

    def value(self, word: str) -> Value:
        if word in self._expressions:
            return self._expressions[word]
        return self.source.word(word, self._scope, self.array.start)

    def are_letters(self) -> bool:
        values = [value for word in islice(self.vocabulary, _FIRST_VALUES) if (value := self.value(word)) is not None]
        return bool(values) and all(isinstance(value, Text) and _is_letter(value) for value in values)

    def mostly_cells(self, rows: list[CodedRow]) -> bool:
        """Whether the items are cells at all, and not a table of fractions, messages or calls."""
        words = list(islice(self.vocabulary, _FIRST_VALUES))
        odd = [word for word in words if not CELL.fullmatch(word) and self._expressions.get(word) is None]
        odd += [word for word in words if _FRACTION.match(word) or _is_phrase(self._expressions.get(word))]
        if len(odd) <= max(len(words) * _MOST_ODD_VALUES, 1):
            return len(odd) < len(words)
        codes = np.concatenate([row.codes for row in rows])
        return bool(np.isin(codes, self.vocabulary.codes(odd)).mean() < _MOST_ODD_CELLS)

    def as_map(self, codes: Cells, runs: list[CellSpan], rows: list[CodedRow]) -> LocatedMap | None:
        self.check_closed()
        if len(self.site.sizes) > 1 and self.source.types.records & set(self._type.name.split()):
            raise self.source.error(
                _("These numbers are the fields of structs, and not one cell each."), self.array.start
            )
        characters, numbers = self._count_kinds(codes)
        lettered = self.source.language.character_numbers and numbers > 0 and characters > numbers
        meaning = partial(self._meaning, lettered=lettered, numbered=numbers > 0 and not lettered)
        try:
            tilemap, words = self.vocabulary.spell_out(codes, meaning, self.source.language.name)
        except BadCell as bad:
            if not bad.stray:
                return None
            y, x = divmod(bad.index, codes.size if rows[0].array is self.array else codes.shape[1])
            raise self.source.error(bad.cause, self.position(rows[y], x)) from None
        if len(tilemap.unknown) > max(codes.size / 2, 2) or (len(tilemap.unknown) == len(words) and not runs):
            return None  # a list of names, few of which come twice
        return LocatedMap(tilemap, [CellPositions(runs, ",", words)])

    def check_closed(self) -> None:
        if not self.array.closed:
            raise self.source.error(_("The array that starts here is never closed."), self.array.start)

    def position(self, row: CodedRow, x: int) -> int:
        for run in runs_within(row, x, x + 1):
            if run not in self._starts:
                cells = run.pattern.finditer(self.source.text, run.start, run.end)
                self._starts = {run: [cell.start() for cell in cells]}
            if x - run.first < len(self._starts[run]):
                return self._starts[run][x - run.first]
        return row.array.start

    def _words(self, item: Item) -> list[str]:
        text = self.source.text[item.start : item.end]
        if not item.several:
            self._expressions[text] = item.value
            if not item.single:
                self._doubtful.add(text)
            return [text]
        return split_cells(text)

    @cached_property
    def _scope(self) -> Group:
        """The array's own brackets, which may be the body of an arrow function."""
        inner = enclosing(self.site.scope, self.array.start)[-1]
        return inner if isinstance(inner, Group) else self.site.scope

    @cached_property
    def _type(self) -> ElementType:
        return element_type(self.source, self.site.start, self.array.start, self.array.end)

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
            value = self.value(word)
        if isinstance(value, int):
            if lettered:
                return Character(chr(value)) if value in ANY_TYPE else Name(word)
            return value if value in (0, 1) or is_kept(value, self._type.keeps) else Name(word)
        if not isinstance(value, Text) or value.unknown:
            return Name(" ".join(word.split()))
        if numbered and len(value.value) == 1 and (language.character_numbers or _is_letter(value)):
            return ord(value.value)
        return _meaning_of_string(value.value)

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

    def _count_kinds(self, codes: Cells) -> tuple[int, int]:
        """How many cells are single characters, and how many are numbers."""
        words = list(islice(self.vocabulary, _MOST_COUNTED))
        values = [0 if word[0].isdigit() else self.value(word) for word in words]
        if not any(isinstance(value, Text) for value in values):
            return 0, codes.size
        counted = list(zip(values, np.bincount(codes.ravel(), minlength=len(words)).tolist(), strict=False))
        characters = sum(count for value, count in counted if isinstance(value, Text) and len(value.value) == 1)
        return characters, sum(count for value, count in counted if isinstance(value, int))
