"""How to write a chip into a file so that it looks like its neighbours and means the right number."""

import re
import sys
from collections.abc import Mapping

from ...errors import MapError
from ...i18n import _
from ...tilemap.limits import MIN_CHIP
from .cell_values import NARROW
from .document import Edit
from .positions import CellPositions, Literal

_WIDE = {narrow: wide for wide, narrow in NARROW.items() if wide > 0xFF00}
_WIDE_SPACE = 0x3000
_STYLE = re.compile(
    r"""(?i)(?P<quote>["']?)-?(?:(?P<hex>0x)(?P<nibbles>[0-9a-f]+)|(?P<bin>0b)(?P<bits>[01]+)|(?P<digits>\d+)"""
    r"""(?:(?P<point>[.,])(?P<zeros>\d*))?(?P<exponent>e[-+]?\d+)?)(?P<suffix>[ulfn]*)(?P=quote)"""
)
_QUOTED = re.compile(r"""(?P<prefix>[bLuU]?)(?P<quote>["'`]).+(?P=quote)""")
_NAME = re.compile(r"(?!__)[^\W\d]\w*(?:(?:\.|::)\w+)*")  # __LINE__ is another number on another line
_STRING = re.compile(r"""(["'])[^\\"']*\1""")


class Speller:
    def __init__(
        self,
        layout: CellPositions,
        characters: bool,
        present: set[int],
        unknown: Mapping[int, str],
        sequences: Mapping[int, str],
    ) -> None:
        self.layout = layout
        self.characters = characters
        self.present = present
        self.unknown = unknown
        self.sequences = sequences  # the characters that take several code points
        self.code = layout.code() if layout.code else None
        self._words = layout.words | (self.code.members if self.code else {})
        self._numbers = [word for word in layout.words.values() if _STYLE.fullmatch(word)][-100:]
        literals = self.code and all(re.fullmatch(r"'\d'", word) for word in layout.words.values())
        self._one_digit = not layout.separator or literals
        padded = re.compile(r"0+[1-9]\d*" if self.code else r"0\d+")  # Python allows 00, but not 05
        matches = (padded.fullmatch(word.strip("\"'")) for word in self._numbers)
        self.zero_width = max((len(match[0]) for match in matches if match), default=0)

    def word(self, chip: int, replaced: str, literal: Literal | None) -> str:
        """`literal` is the string that the cell is in, if its row is a string in source code."""
        if chip in self.unknown:
            return self._unknown(chip, literal)
        if self.code and self._words.get(chip) == "0" and not literal:
            self._check_held(chip)  # the word may only stand for the cells that a short row leaves out
        if chip in self._words:
            word = self._words[chip]
        elif self.characters:
            return self._character(chip, replaced, literal)
        elif self._one_digit and not 0 <= chip <= 9:
            raise MapError(_("This map has one digit a cell, so it cannot hold chip {chip}.", chip=chip))
        else:
            value = self._with_flips(chip)
            if not literal:
                self._check_held(value)
            word = self._number(value, replaced.translate(NARROW))
        return word.translate(_WIDE) if re.search("[０-９]", replaced) else word

    def _unknown(self, chip: int, literal: Literal | None) -> str:
        """A name means the same throughout one array. A call or a sum may not."""
        if (word := self._words.get(chip)) is None:
            raise MapError(
                _("The number of {name} is not known, and this layer does not use it.", name=self.unknown[chip])
            )
        if self.code and not literal and not (_NAME.fullmatch(word) or _STRING.fullmatch(word)):
            raise MapError(_("{word} is code that may give another number in another cell.", word=word))
        return word

    def _check_held(self, chip: int) -> None:
        if not self.code or chip in self.code.holds:
            return
        holds = self.code.holds
        if not holds:
            raise MapError(
                _("The type of this array may be an enum, so it cannot hold chip {chip}, which has no name.", chip=chip)
            )
        if self.code.typed:
            raise MapError(_("The type of this array cannot hold chip {chip}.", chip=chip))
        raise MapError(
            _(
                "The type of this array is not known for sure, so it takes chips from {lowest} to {highest} and"
                " cannot hold chip {chip}.",
                lowest=holds[0],
                highest=holds[-1],
                chip=chip,
            )
        )

    def _character(self, chip: int, replaced: str, literal: Literal | None) -> str:
        known = chip in self.present or chip in self.sequences or chip == _WIDE_SPACE
        if not 0 <= chip <= sys.maxunicode or not (known or chr(chip).isprintable()):
            raise MapError(_("A map of characters cannot hold chip {chip}.", chip=chip))
        character = self.sequences.get(chip, chr(chip))
        if literal:
            return self._in_string(chip, character, literal)
        models = (match for word in [replaced, *self._words.values()] if (match := _QUOTED.fullmatch(word)))
        prefix, quote = next((match.group("prefix", "quote") for match in models), ("", "'" if self.code else ""))
        if not self.code:
            return quote + character + quote
        self._check_held(chip)
        return prefix + quote + escaped(character, quote) + quote

    def _in_string(self, chip: int, character: str, literal: Literal) -> str:
        if chip not in self.present and (chip >= literal.characters or chip in self.sequences):
            raise MapError(_("The type of this string cannot hold {character} in one cell.", character=character))
        if character in literal.reserved:
            raise MapError(
                _("This string cannot hold {character!r}, which means something else in it.", character=character)
            )
        if chip < ord(" ") and not literal.raw:
            return {"\t": "\\t", "\0": "\\0"}.get(character) or f"\\{chip:03o}"
        return character if literal.raw else escaped(character, literal.quote)

    def _with_flips(self, chip: int) -> int:
        """A flipped chip has its top bit set, which a file writes either as a large number or as a negative one."""
        unsigned = (other < MIN_CHIP and not word.startswith("-") for other, word in self._words.items())
        return chip + (1 << 32) if chip < MIN_CHIP and any(unsigned) else chip

    def _number(self, chip: int, replaced: str) -> str:
        style = _STYLE.fullmatch(replaced) or _STYLE.fullmatch(self._numbers[-1] if self._numbers else "0")
        if not style or (chip < 0 and (not style["digits"] or "u" in style["suffix"].lower())):
            return str(chip)
        if style["hex"]:
            small = any(re.search("[a-f]", word[2:]) for word in self._numbers)
            digits = style["hex"] + format(chip, f"0{len(style['nibbles'])}{'x' if small else 'X'}")
        elif style["bin"]:
            digits = style["bin"] + format(chip, f"0{len(style['bits'])}b")
        elif style["exponent"]:
            digits = format(chip, f".{max(len(style['zeros'] or ''), len(str(chip)) - 1)}e")
        else:
            digits = self._padded(chip) + (style["point"] or "") + (style["zeros"] or "")
        return style["quote"] + digits + style["suffix"] + style["quote"]

    def _padded(self, chip: int) -> str:
        """With leading zeros if the file has them, unless its compiler would then read another number."""
        return str(chip) if chip < 0 or (self.layout.octal and chip > 7) else str(chip).zfill(self.zero_width)


def escaped(text: str, quote: str) -> str:
    """`text` for the inside of a string literal."""
    return text.replace("\\", "\\\\").replace(quote, "\\" + quote)


def check_apart(text: str, edits: list[Edit], literal: Literal) -> None:
    """Refuses a string in which a painted character has joined its neighbours. `edits` have made `text`."""
    borders: set[int] = set()
    growth = 0
    for start, end, word in edits:
        borders |= {start + growth, start + growth + len(word)}
        growth += len(word) - (end - start)
    for sequence in literal.sequences.finditer(text):
        if not borders.isdisjoint(range(sequence.start() + 1, sequence.end())):
            raise MapError(
                _(
                    "The program would read {sequence} as one thing, not as the characters painted.",
                    sequence=sequence[0],
                )
            )
