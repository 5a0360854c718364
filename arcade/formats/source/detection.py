"""Which language a file is in."""

import re
from dataclasses import replace
from functools import cache

from .language import Language
from .languages import C_SHARP, JAVA, JAVASCRIPT, JSON, PYTHON, C, by_suffix

_FRAGMENTS = ("", ".txt", ".md", ".inc")  # which hold a piece of a program, in no language of their own
_DECLARATION = re.compile(
    r"""(?mx) ^[ \t]* (?P<left> [^\W\d][\w \t\[\]<>:,.*&+/()$-]{0,200}? )
    (?: = | (?<=[\w\]]) (?<![ \t]\w) (?=[ \t]*\{\s*[{\d]) | (?<=export[ ]default) ) \s{0,80}
    (?P<right> (?: [\w.<>\[\], ]{0,60}? [\[{(] \s{0,200} (?:[\[{("'\#/\d-] | \w+\s*[,:]) ) | `|\"""|''' )"""
)
_CODE = re.compile(r"=|::|\b(?:return|include|define|ifndef|import|typedef|class|void|fn|func?)\b")
_BARE_ARRAY = re.compile(r"""(?m)^[ \t]*(?:[\w.]{1,30}\()?(?:[\[{(]\s*[\[{(]\s*[-\w"'\[{]|\{\s*"[^"\n]*"\s*:)""")
_ONE_LIST = re.compile(r"""\s*(?:(?:\#|//|```).*\s*)*+[\[{]\s*[-\d"'][^\[{]*\Z""")


def language_of(text: str, suffix: str) -> Language | None:
    """The language of the arrays in `text`, or None if it has none. The suffix only tells languages apart."""
    named = by_suffix(suffix)
    if named and named.scripts and not re.search(r"[\[`]", code_in(text, named)):
        named = None  # a page may quote code, as an article does
    language = _by_content(text, named)
    foreign = not by_suffix(suffix) and suffix.lower() not in _FRAGMENTS and "=" in text
    return _as_guess(language) if language and foreign else language


def code_in(text: str, language: Language) -> str:
    """With spaces for all that is outside a page's scripts."""
    if not language.scripts:
        return text
    parts = re.split(language.scripts, text)  # in threes: the page, a tag, and its script
    return "".join((part or "") if index % 3 == 2 else re.sub(".", " ", part) for index, part in enumerate(parts))


@cache
def _as_guess(language: Language) -> Language:
    return replace(language, guessed=True)


def _by_content(text: str, named: Language | None) -> Language | None:
    if named and not named.bare and _CODE.search(text):
        return named
    if not (named and named.bare) and (declaration := _DECLARATION.search(text)):
        return named or _guess(text, declaration)
    return JSON if _BARE_ARRAY.search(text) or _ONE_LIST.match(text) else None


def _guess(text: str, declaration: re.Match[str]) -> Language:
    if "[,]" in text or "using System" in text:
        return C_SHARP
    if re.search(r"\b(?:let|var|export)\b|^const \w+\W*$", declaration["left"]):
        return JAVASCRIPT
    if re.fullmatch(r"[\w.]+\s*(?::.*)?", declaration["left"]) and not declaration["right"].startswith(("{", "new ")):
        return PYTHON
    return JAVA if re.search(r"\w\[\][\[\] ]+\w", declaration["left"]) else C
