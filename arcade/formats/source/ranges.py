"""The numbers that a type keeps as they are. Any other is changed by the compiler, in a way that we do not follow."""

import re
from collections.abc import Mapping

ANY_TYPE = range(1 << 7)

_RANGES = {  # the first that a declaration names is its type
    r"bool(?:ean)?_?": range(2),
    r"unsigned\s+char|char\s+unsigned|u_?int8\w*|u8|ubyte|uchar|byte(?:s|array)?": range(1 << 8),
    r"char|sbyte|int8\w*|[is]8": range(-(1 << 7), 1 << 7),
    r"unsigned\s+short|short\s+unsigned|u_?int16\w*|u16|ushort": range(1 << 16),
    r"short|int16\w*|[is]16": range(-(1 << 15), 1 << 15),
    r"unsigned|uint\w*|u32|ulong|size_t": range(1 << 32),
    r"int(?:32\w*|64\w*)?|long|[is]32": range(-(1 << 31), 1 << 32),  # the top bits may be flips
}
_PATTERNS = [(re.compile(rf"(?i)\b(?:{names})\b"), numbers) for names, numbers in _RANGES.items()]


def range_of(declaration: str, own: Mapping[str, range]) -> range | None:
    """For the type that a declaration or a cast names, if it is a well-known one or one of the language's `own`."""
    if named := next((word for word in re.findall(r"\w+", declaration) if word in own), None):
        return own[named]
    return next((numbers for pattern, numbers in _PATTERNS if pattern.search(declaration)), None)
