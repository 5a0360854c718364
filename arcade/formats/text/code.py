"""Tells code and markup from the titles, comments and settings that stand around a map."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice

from .lines import Line

_SAMPLE = 2000  # lines
_CODE_SHARE = 1 / 4  # of the lines that have words
_NAME = re.compile(r"(?i)([a-z])(?!\1)([a-z])(?!\1|\2)[a-z]")  # three different letters; rows of cells seldom have them
_COMMENT = re.compile(r"\s*(?://|/?\*|;|--|%|#(?!include|define|if|!))")
_STATEMENT = re.compile(
    r"""[a-z_]\w[a-z\d]!?\((?!s\))                                         # a call
    | [\w)>:=]\s+\{\s*$ | ^\s*[\w.#-]+\{\s*$ | ["']\s*:\s*[\[{"]           # a block, or a member of one
    | ^[^;]*[\s=:.(][^;]*[\w)\]"'];\s*$                                    # a statement's end
    | \w\s*=\s*(?:\[\[|<<|\{\}|["']{3}|`)                                  # a long string, or an empty table
    | \s(?::=|==|!=|=>|\+=|&&|\|\||::)\s                                   # an operator
    | </\w+> | <[\w:?]+\s+[\w:-]+=["'] | ^\s*[\w:-]+="[^"]*"\s*/?>?$       # markup
    | ^\s*(?:\#include|\#define|\#!/|(?:import|package|def|func|function|fn|local|var|let|const|return|elif)\s+\S)
    | ^\s*(?:if|for|while)\s.*(?:\sthen|\sdo|:)\s*$
    | ^\s*(?:\w+:?\s+)?(?:\.?d[bw]|\.byte|\.word|mov|ld[axy]?|jmp|jsr)\s+[\w$\#%(\[]  # assembly
    """,
    re.VERBOSE,
)
_STRING_START = re.compile(r"""\s*(["'`])[^"'`]+$""")
_STRING_END = re.compile(r"""[^"'`]+(["'`])[).,;\]]+\s*$""")
_NUMBERS = re.compile(r"\d[, ]+-?\d+[, ]+-?\d")


def is_code(lines: Iterable[Line]) -> bool:
    """Whether many of the lines that have words are statements. An article that fences its code off is not code."""
    texts = [line.text[:200] for line in islice(lines, _SAMPLE)]
    if any(text.startswith("```") for text in texts):
        return False
    worded = [text for text in texts if _NAME.search(text) and not _COMMENT.match(text)]
    statements = sum(bool(_STATEMENT.search(text)) for text in worded)
    return statements >= max(min(2, len(worded)), len(worded) * _CODE_SHARE, 1)


def is_markup(lines: Iterable[Line]) -> bool:
    return next((line.text.lstrip().startswith("<") for line in lines if line.text.strip()), False)


def leaves_bracket_open(lines: Iterable[Line]) -> bool:
    text = "".join(line.text for line in lines if not _COMMENT.match(line.text))
    return sum(map(text.count, "([{")) > sum(map(text.count, ")]}"))


def is_string(rows: Sequence[Line]) -> bool:
    """Whether rows are one string in some language, so that its quotes and indent would become cells."""
    start, end = _STRING_START.match(rows[0].text), _STRING_END.match(rows[-1].text)
    return bool(start and end and start[1] == end[1])


def has_cells(line: Line) -> bool:
    """Whether a line of code beside a table may hold another of its rows."""
    return bool(_NUMBERS.search(line.text, 0, 200))
