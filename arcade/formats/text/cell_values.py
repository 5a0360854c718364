"""Turns the values written in a file's cells into chips. Each distinct value is worked out only once."""

import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from ...errors import MapError, PastLimit, WidthNeeded
from ...i18n import _, listed, ngettext
from ...tilemap.chips import EMPTY
from ...tilemap.limits import MAX_CHIP, MAX_WORDS, MIN_CHIP, check_size
from ...tilemap.model import FLIP_SHIFT, Cells, Layer, TileMap
from .sequences import cell_count, sequence_pattern

NARROW = {0xFF01 + n: 0x21 + n for n in range(94)} | {0x3000: 0x20, 0x3001: 0x2C, 0x2212: 0x2D, 0xA0: 0x20}
NUMBER = re.compile(
    r"(?i)[-+]?(?:0x[0-9a-f][0-9a-f_]*|0b[01][01_]*|0o[0-7][0-7_]*|(?P<whole>\d[\d_]*)(?P<fraction>(?:[.,]\d*)?(?:e[-+]?\d\d?)?))"
    r"(?P<suffix>[ulfdn]{0,3})"
)
LONGEST_NUMBER = 63  # characters
_PRIVATE_USE = range(0xE000, 0xF900)
_SEQUENCE_IDS = range(0xF0000, 0x10FFFE)  # the planes for private use
_STAND_INS = range(1000, 65_000)
HEXAGON_TURN = 1  # the lowest flip bit, which means nothing in a table, so 2**28 is no flipped chip
_FEWEST_LETTERS = 3  # among digits, fewer letters are names
_CELLS_A_LETTER = 10  # and so are rarer ones
_CELLS_A_NAME = 3  # at least, in a map of names
_CELLS_A_VALUE = 2  # at least, in a map of numbers that has words
_LARGEST_FLIPPED = (1 << 20) - 1


class Name(str):
    """A name or an expression in code whose number the file does not settle."""


class Character(str):
    """A character literal, which is its code point when it stands among numbers."""


Meaning = int | str


class BadCell(MapError):
    """A cell that is no chip. The reader knows its line from its index."""

    def __init__(self, cause: str, index: int, stray: bool) -> None:
        super().__init__(cause)
        self.index = index
        self.stray = stray  # most other cells are chips


def number(word: str, octal: bool = False) -> int | None:
    """The whole number that `word` spells, or None."""
    match = NUMBER.fullmatch(word) if len(word) <= LONGEST_NUMBER else None
    if not match:
        return None
    digits = word[: match.start("suffix")].replace("_", "")
    if match["fraction"]:
        value = float(digits.replace(",", "."))
        return int(value) if value.is_integer() else None
    if match["whole"] and octal and match["whole"].startswith("0"):
        if not set(match["whole"]) <= set("01234567_"):
            raise MapError(
                _("{word} is not a valid octal number, which its leading zero makes it. Remove the zero.", word=word)
            )
        return int(digits, 8)
    return int(digits, 10 if match["whole"] else 0)


def number_in_text(word: str) -> int | None:
    """As `number`, outside code, where the letter of 1F or 2U is no type's suffix."""
    return None if re.fullmatch(r"(?i)[-+]?\d+[ulfdn]+", word) else number(word)


def width_needed(name: str, count: int, tried: int | None, line: int) -> WidthNeeded:
    """`name` is empty for an array that has none."""
    if not name and tried:
        return WidthNeeded(
            _("The {count} cells of the array do not make rows of {width}.", count=count, width=tried), count, line
        )
    if not name:
        return WidthNeeded(
            _("The {count} cells of the array could be rows of several widths.", count=count), count, line
        )
    if tried:
        return WidthNeeded(
            _("The {count} cells of {name} do not make rows of {width}.", count=count, name=name, width=tried),
            count,
            line,
        )
    return WidthNeeded(
        _("The {count} cells of {name} could be rows of several widths.", count=count, name=name), count, line
    )


def uneven_row(count: int, usual: int) -> str:
    return ngettext(
        "This row has {count} cell, but the others have {usual}.",
        "This row has {count} cells, but the others have {usual}.",
        count,
        usual=usual,
    )


def table_numbers(layer: Layer) -> NDArray[np.int32]:
    """A layer's cells with their flip bits on top, as Tiled writes them in CSV."""
    if layer.flips is None:
        return layer.cells
    return layer.cells | (layer.flips.astype(np.uint32) << FLIP_SHIFT).view(np.int32)


def collapsed(texts: Sequence[str]) -> tuple[Sequence[str], dict[int, str]]:
    """The texts with one code point in place of each emoji sequence, and the sequence that each stands for."""
    if not (pattern := sequence_pattern(texts)):
        return texts, {}
    sequences = {sequence for text in texts for sequence in pattern.findall(text)}
    chips = _free_ids(sequences, map(ord, set[str]().union(*texts)), _SEQUENCE_IDS)
    short = [pattern.sub(lambda match: chr(chips[match[0]]), text) for text in texts]
    return short, {chip: sequence for sequence, chip in chips.items()}


def character_map(rows: Sequence[str], width: int, format: str) -> TileMap:
    """Rows of characters, padded with spaces. If they are all digits, it is a map of numbers."""
    check_size(width, len(rows))
    rows, sequences = collapsed(rows)
    text = "".join(row[:width].ljust(width) for row in rows)
    digits = text.isdecimal() and text.translate(NARROW).isascii()
    codes = np.frombuffer((text.translate(NARROW) if digits else text).encode("utf-32-le", "replace"), "<i4")
    tilemap = TileMap.of("", codes.reshape(-1, width) - (ord("0") if digits else 0), format, characters=not digits)
    tilemap.spellings = sequences
    return tilemap


class Vocabulary(dict[str, int]):
    """Numbers each distinct word as it is first seen."""

    def __missing__(self, word: str) -> int:
        if len(self) >= MAX_WORDS:
            raise PastLimit(_("The map is past the limit of {limit:,} different values.", limit=MAX_WORDS))
        return self.setdefault(word, len(self))

    def codes(self, words: Sequence[str]) -> Cells:
        return np.fromiter(map(self.__getitem__, words), np.int32, len(words))

    def spell_out(
        self, codes: Cells, meaning_of: Callable[[str], Meaning], format: str
    ) -> tuple[TileMap, dict[int, str]]:
        """The map whose cells have these codes, and the commonest spelling of each chip."""
        used = self._counts(codes)
        meanings: dict[str, Meaning] = {}
        chips: dict[str, int] = {}
        word = ""
        try:
            for word in used:
                meanings[word] = meaning_of(word)
            reading = _Reading(meanings, used)
            for word in used:
                if word not in reading.names:
                    chips[word] = reading.chip(meanings[word])
            made_up = stand_ins(reading.names.values(), chips.values(), reading.characters)
        except MapError as error:
            bad = [code for spaced, code in self.items() if spaced.strip() == word]
            lettered = sum(used[word] for word, meaning in meanings.items() if isinstance(meaning, str))
            raise BadCell(error.cause, int(np.isin(codes, bad).argmax()), lettered <= codes.size / 4) from None

        chips |= {word: made_up[name] for word, name in reading.names.items()}
        numbers = np.array([chips.get(spaced.strip(), EMPTY) for spaced in self], np.int32)[codes]
        tilemap = TileMap.of("", numbers, format, characters=reading.characters)
        words = {chips[word]: word for word in sorted(used, key=used.__getitem__)}
        tilemap.spellings = reading.sequences if reading.characters else _labels(words)
        _note_flips_and_negatives(tilemap, list(words))
        if made_up:
            mark_unknown(tilemap, made_up)
        return tilemap, words

    def _counts(self, codes: Cells) -> Counter[str]:
        """How many cells have each word, whatever spaces stand around it."""
        counts = np.bincount(codes.ravel(), minlength=len(self)).tolist()
        used: Counter[str] = Counter()
        for spaced, code in self.items():
            if counts[code]:
                used[spaced.strip()] += counts[code]
        return used


class _Reading:
    """Whether a map's cells are characters or numbers, and which of its words are names with no known number."""

    def __init__(self, meanings: dict[str, Meaning], used: Counter[str]) -> None:
        known = [(meaning, used[word]) for word, meaning in meanings.items() if not isinstance(meaning, Name)]
        texts = [(meaning, count) for meaning, count in known if isinstance(meaning, str) and meaning]
        self.characters = _are_characters(texts, known)
        named = set() if self.characters else _names_among(texts, known)
        self.names = {word: str(text) for word, text in meanings.items() if isinstance(text, Name) or text in named}
        letters = [text for text, _count in texts] if self.characters else []
        singles, self.sequences = collapsed(letters)
        self._code_points = dict(zip(letters, map(ord, singles), strict=True))

    def chip(self, meaning: Meaning) -> int:
        if self.characters:
            return self._code_points.get(str(meaning)) or ord(str(meaning) or " ")
        return _chip(meaning)


def _note_flips_and_negatives(tilemap: TileMap, chips: list[int]) -> None:
    """Numbers outside the range of chips have flip bits. Small negative ones are kept, with a notice."""
    if any(not MIN_CHIP <= chip <= MAX_CHIP for chip in chips):
        _split_flips(tilemap.layers[0])
    negative = [chip for chip in chips if MIN_CHIP <= chip < EMPTY]
    if negative:
        tilemap.notices.append(_("Chips below -1, such as {chip}, are kept but have no picture.", chip=negative[-1]))


def mark_unknown(tilemap: TileMap, chips: dict[str, int]) -> None:
    tilemap.unknown = {chip: name for name, chip in chips.items()}
    names = listed(name[:40] for name in list(chips)[:6])
    tilemap.notices.append(_("The file does not settle the numbers of {names}, so they have stand-ins.", names=names))


def stand_ins(names: Iterable[str], real: Iterable[int], characters: bool) -> dict[str, int]:
    return _free_ids(names, real, _PRIVATE_USE if characters else _STAND_INS)


def _free_ids(names: Iterable[str], real: Iterable[int], ids: range) -> dict[str, int]:
    """An ID for each name that no real chip has. It comes from the name's letters, so it stays as the map changes."""
    wanted = sorted(set(names))
    taken = {chip & MAX_CHIP for chip in real} if wanted else set()
    if wanted and len(wanted) + sum(chip in ids for chip in taken) > len(ids) / 2:
        raise MapError(_("Too many of the cells are names that this file gives no numbers for."))
    chips = {}
    for name in wanted:
        turn = zlib.crc32(name.encode(errors="replace"))
        while (chip := ids[turn % len(ids)]) in taken:
            turn += 1
        chips[name] = chip
        taken.add(chip)
    return chips


def _labels(words: dict[int, str]) -> dict[int, str]:
    labels = {chip: word.strip("\"'") for chip, word in words.items() if 0 <= chip <= MAX_CHIP}
    return {chip: label for chip, label in labels.items() if _worth_showing(label)}


def _worth_showing(label: str) -> bool:
    return not re.fullmatch(r"(?i)(0|[1-9]\d*)([.,]\d*)?(e[-+]?\d+)?[ulf]*", label.translate(NARROW))


def _are_characters(texts: list[tuple[str, int]], cells: list[tuple[Meaning, int]]) -> bool:
    """Each list has values with their counts. A few letters among digits are names."""
    lettered = sum(count for _, count in texts)
    total = sum(count for _, count in cells)
    enough = min(total, max(_FEWEST_LETTERS, total / _CELLS_A_LETTER))
    meant = any(isinstance(text, Character) for text, _ in texts) or lettered >= enough
    return bool(texts) and meant and all(cell_count(str(meaning)) <= 1 for meaning, _ in cells)


def _names_among(texts: list[tuple[str, int]], cells: list[tuple[Meaning, int]]) -> set[str]:
    """The texts that name chips. In a table of records, unlike a map, few values repeat."""
    if _are_names(texts, cells):
        return {text for text, _ in texts}
    if len(cells) > sum(count for _, count in cells) / _CELLS_A_VALUE:
        return set()
    return {text for text, _ in texts if text.isidentifier() and not isinstance(text, Character)}


def _are_names(texts: list[tuple[str, int]], cells: list[tuple[Meaning, int]]) -> bool:
    """Most cells are a few names, again and again. A fraction is no name."""
    lettered = sum(count for _, count in texts)
    total = sum(count for _, count in cells)
    repeated = len(texts) <= total / _CELLS_A_NAME
    return lettered > total / 2 and repeated and not any(NUMBER.fullmatch(text) for text, _ in texts)


def _chip(meaning: Meaning) -> int:
    if isinstance(meaning, Character):
        return ord(meaning)
    if isinstance(meaning, str):
        if meaning:
            raise MapError(_("{meaning!r} is not a whole number.", meaning=meaning[:40]))
        return EMPTY
    if MIN_CHIP <= meaning <= MAX_CHIP:
        return meaning
    if -(1 << 31) <= meaning < 1 << 32 and meaning & (MAX_CHIP | HEXAGON_TURN << FLIP_SHIFT) <= _LARGEST_FLIPPED:
        return meaning - (1 << 32) if meaning >= 1 << 31 else meaning
    raise MapError(
        _(
            "{meaning} is not a chip. IDs run from {lowest:,} to the limit of {limit:,}.",
            meaning=meaning,
            lowest=MIN_CHIP,
            limit=MAX_CHIP,
        )
    )


def _split_flips(layer: Layer) -> None:
    filled = (layer.cells >= 0) | (layer.cells < MIN_CHIP)
    layer.flips = np.where(filled, layer.cells.view(np.uint32) >> FLIP_SHIFT, 0).astype(np.uint8)
    layer.cells[filled] &= MAX_CHIP
