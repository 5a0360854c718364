"""String literals: their characters, and where in the file each one stands."""

import re
from functools import cache
from typing import NamedTuple

from ...text.positions import CHARACTER
from ..language import Language
from .tokens import Node, Token

_OPENING = re.compile(r"""(?P<prefix>[\w@]*)(?:(?<=R)"\w*\(|\#*\"""|'''|\#*"|['`]|\[=*\[)""")
_CONTROLS = dict(zip("0abfnrstv", "\0\a\b\f\n\r \t\v", strict=True))
_AS_THEY_ARE = "\\'\"`?/$"


class Text(NamedTuple):
    value: str
    start: int  # between the quotes
    end: int
    pattern: re.Pattern[str] | None  # finds each character there; None if the string is computed
    unknown: tuple[tuple[int, str], ...] = ()  # the place in `value` and the spelling of each escape that is not read


def is_raw(prefix: str, quoted: str, language: Language) -> bool:
    return bool(set(prefix) & set("rR@")) or quoted.startswith(language.raw_quotes)


def text_of(token: Node, language: Language) -> Text:
    opening = _OPENING.match(token.text)
    prefix = opening["prefix"] if opening else ""
    skip = opening.end() if opening else 1
    inside = token.text[skip : len(token.text) - (skip - len(prefix))]
    raw = is_raw(prefix, token.text, language)
    if not raw and (continued := re.match(r"\\\r?\n", inside)):
        inside, skip = inside[continued.end() :], skip + continued.end()
    start, end = token.start + skip, token.start + skip + len(inside)
    if raw:
        return Text(inside, start, end, CHARACTER)
    pattern = _one_character(language)
    if "\\" not in inside:
        return Text(inside, start, end, pattern)
    characters: list[str] = []
    unknown: list[tuple[int, str]] = []
    for spelling in pattern.findall(inside):
        character = _unescaped(spelling, language, wide=prefix in ("L", "u", "U"))
        if character is None:
            unknown.append((len(characters), spelling))
        characters += "\N{REPLACEMENT CHARACTER}" if character is None else character
    return Text("".join(characters), start, end, pattern, tuple(unknown))


def lines_of(token: Node, language: Language) -> list[Text]:
    """A string, or each line of one that goes on over backslashes."""
    whole = text_of(token, language)
    inside = token.text[whole.start - token.start : whole.end - token.start]
    if "\n" not in inside or whole.pattern is CHARACTER or re.search(r"(?<!\\)(?<!\\\r)\n", inside):
        return [whole]
    indent = r"\s*+" if language.skips_continued_indent else ""
    lines = [match.span(1) for match in re.finditer(rf"{indent}(.+?)(?:\\\r?\n|\Z)", inside)]
    quoted = [Token("string", f'"{inside[start:end]}"', whole.start + start - 1, 0) for start, end in lines]
    return [text_of(line, language) for line in quoted] or [whole]


@cache
def _one_character(language: Language) -> re.Pattern[str]:
    escaped = rf"""[\\'"{language.escapes}]""" if language.other_escape else "."  # a backslash that stays is a cell
    return re.compile(rf"(?s)(\\(?:{language.coded_escapes}|\r?\n|{escaped})|.)")


def _unescaped(spelling: str, language: Language, wide: bool) -> str | None:
    code = spelling[1:]
    if not code:
        return spelling
    if code.endswith("\n"):
        return ""
    if code in _AS_THEY_ARE:
        return code
    if code in language.escapes and len(code) == 1:
        return _CONTROLS[code]
    if not re.fullmatch(language.coded_escapes, code):
        return None if language.other_escape is None else code
    if code[0] == "N":
        return None
    point = int(code, 10 if language.decimal_escapes else 8) if code[0].isdigit() else int(code[1:].strip("{}"), 16)
    is_byte = language.byte_strings and not wide and code[0] not in "uU"
    return chr(point) if point <= (0x7F if is_byte else 0x10FFFF) else None
