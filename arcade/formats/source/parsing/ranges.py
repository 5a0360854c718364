"""The numbers that a type keeps as they are. Any other is changed by the compiler, in a way that we do not follow."""

import re
from collections import defaultdict
from functools import cached_property

from ..language import Language

ANY_TYPE = range(1 << 7)

_RANGES = {  # the first that a declaration names is its type
    r"bool(?:ean)?_?": range(2),
    r"unsigned\s+char|char\s+unsigned|u_?int8\w*|u8|ubyte|uchar|byte(?:s|array)?": range(1 << 8),
    r"char|sbyte|int8\w*|[is]8": range(-(1 << 7), 1 << 7),
    r"unsigned\s+short|short\s+unsigned|u_?int16\w*|u16|ushort": range(1 << 16),
    r"short|int16\w*|[is]16": range(-(1 << 15), 1 << 15),
    r"unsigned|uint(?:32\w*|64\w*|max_t|ptr_t|[cp])?|u32|ulong|size_t": range(1 << 32),
    r"int(?:32\w*|64\w*|max_t|ptr_t)?|long|[is]32": range(-(1 << 31), 1 << 32),  # the top bits may be flips
}
_PATTERNS = [(re.compile(rf"(?i)\b(?:{names})\b"), numbers) for names, numbers in _RANGES.items()]
_AT_LEAST = re.compile(r"(?<=int)_(?:least|fast)(?=\d)")  # uint_fast8_t is sure to hold only what uint8_t does
_LONGEST_CHAIN = 8  # typedefs of typedefs
# These read the whole file. With \b in front of its word, a search is many times slower than with a look behind it.
_ALIAS = re.compile(
    r"typedef(?<!\wtypedef)\s+([^;{]{1,80}?)\s+(\w+)\s*;"
    r"|using(?<!\wusing)\s+(\w+)\s*=([^;]{1,200});"
    r"|#[ \t]*define[ \t]+(\w+)(.*)"
)
_STRUCT = re.compile(r"struct(?<!\wstruct)\s+(?P<tag>\w+)?\s*\{(?P<fields>[^{}]{0,2000})\}\s*(?P<name>\w+)?")
_GRID_FIELD = re.compile(r"(\w[\w ]{0,60}) \w+\[[^\]]*\]\[")


def is_kept(number: int, kept: range | None) -> bool:
    """Whether a type with this range keeps `number` as it is. One that is not known is taken to."""
    return kept is None or number in kept


class Types:
    """The well-known types, the language's own, and the names that a file gives to them."""

    def __init__(self, text: str, language: Language) -> None:
        self._code = text if language.type_first else ""
        self._own = language.ranges

    @cached_property
    def _aliases(self) -> dict[str, set[str]]:
        aliases = defaultdict(set)
        for of_typedef, typedef, using, of_using, macro, of_macro in _ALIAS.findall(self._code):
            aliases[typedef or using or macro].add(of_typedef or of_using or of_macro)
        return aliases

    @cached_property
    def _grids(self) -> dict[str, str]:
        """A struct stands for the type of its grids."""
        structs = _STRUCT.findall(self._code)
        return {name: " ".join(_GRID_FIELD.findall(fields)) for tag, fields, alias in structs for name in (tag, alias)}

    @cached_property
    def records(self) -> set[str]:
        """The names of the structs that have several plain fields."""
        names = set()
        for tag, fields, alias in _STRUCT.findall(self._code):
            if len(re.findall("[;,]", fields)) > 1 and not re.search(r"[\[(]", fields):
                names |= {tag, alias}
        return names

    def written_out(self, declaration: str) -> str:
        """With what each of the file's names stands for, other than an enum's."""

        def meaning(word: re.Match[str]) -> str:
            name = word[0]
            for _ in range(_LONGEST_CHAIN):
                meanings = " or ".join(sorted(self._aliases.get(name, ())))
                if not meanings or "enum" in meanings:
                    break
                name = meanings.strip()
            return name

        return re.sub(r"\w+", meaning, declaration)

    def range_of(self, declaration: str) -> range | None:
        """For the type that a declaration or a cast names, if it is known."""
        words = re.findall(r"\w+", f"{declaration} {self.written_out(self.written_out(declaration))}")
        return self.well_known(" ".join(self._grids.get(word, word) for word in words))

    def well_known(self, declaration: str) -> range | None:
        if named := next((word for word in re.findall(r"\w+", declaration) if word in self._own), None):
            return self._own[named]
        exact = _AT_LEAST.sub("", declaration)
        return next((numbers for pattern, numbers in _PATTERNS if pattern.search(exact)), None)
