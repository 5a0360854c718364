"""Source text as a tree of tokens and bracketed groups. It is tolerant: the code may be a fragment among prose."""

import re
from bisect import bisect_left
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from ....errors import PastLimit
from ....i18n import _
from ....tilemap.limits import MAX_NESTING, MAX_TOKENS
from ...text.document import line_at
from ..language import Language

_WORD = r"(?:\d[\w.]*+(?:'\d[\w.]*+|'[a-fA-F]\w++)*+(?:(?<=[eE])[-+]\d+)?|[\w$]++(?:(?:\.|::|->)[\w$]+)*+)"
_OPENER_OF = {")": "(", "]": "[", "}": "{"}

CELL = re.compile(rf"""(-?(?>{_WORD})|'(?:[^'\\\n]|\\.)'|"(?:[^"\\\n]|\\.)?")""")


class Token(NamedTuple):
    kind: str  # word, string, mark, or cells: a whole stretch of plain list items, which keeps large maps quick
    text: str
    start: int
    end: int
    opens_line: bool = False


@dataclass(eq=False, slots=True)
class Group:
    text: str  # its opening bracket; nothing for the whole file
    start: int
    end: int
    opens_line: bool = True
    parent: "Group | None" = None
    nodes: "list[Node]" = field(default_factory=list)
    closed: bool = False
    kind: str = "group"

    def items(self) -> "list[list[Node]]":
        """Its nodes, as commas divide them."""
        items: list[list[Node]] = [[]]
        for node in self.nodes:
            if node.text == ",":
                items.append([])
            else:
                items[-1].append(node)
        return items if items[-1] else items[:-1]


Node = Token | Group


def parse(text: str, language: Language) -> Group:
    token_pattern, cells_pattern = _patterns(language)
    group = root = Group("", 0, len(text))
    depth = position = 0
    for _unused in range(MAX_TOKENS):
        match = None
        if depth and (not group.nodes or group.nodes[-1].text == ","):
            match = cells_pattern.match(text, position)
        match = match or token_pattern.match(text, position)
        if not match or not match.lastgroup:
            return root
        kind = match.lastgroup
        start, end = match.span(kind)
        opens_line = not position or text.find("\n", position, start) >= 0
        word = "" if kind == "cells" else "=" if match[kind] == ":=" else match[kind]
        position = end
        if word in ("(", "[", "{"):
            if (depth := depth + 1) > MAX_NESTING:
                raise PastLimit(
                    _("Brackets nest past the limit of {limit} deep.", limit=MAX_NESTING), line_at(text, start)
                )
            group.nodes.append(group := Group(word, start, len(text), opens_line, group))
        elif word in _OPENER_OF:
            closing, levels = group, 1
            while closing.parent and closing.text != _OPENER_OF[word]:
                closing, levels = closing.parent, levels + 1
            if closing.parent:
                closing.end, closing.closed = end, True
                group, depth = closing.parent, depth - levels
        elif word == ";" and group.text == "{" and language.semicolon_lists:
            group.nodes.append(Token(kind, ",", start, end, opens_line))
        else:
            group.nodes.append(Token(kind, word, start, end, opens_line))
    raise PastLimit(_("The file is past the limit of {limit:,} tokens of code.", limit=MAX_TOKENS))


def split_cells(text: str) -> list[str]:
    return CELL.findall(text) if "'" in text or '"' in text else text.replace(",", " ").split()


def index_at(nodes: list[Node], position: int) -> int:
    """Of the first node from `position` on."""
    return bisect_left(nodes, position, key=lambda node: node.start)


def text_at(nodes: list[Node], index: int) -> str:
    return nodes[index].text if 0 <= index < len(nodes) else ""


@cache
def _patterns(language: Language) -> tuple[re.Pattern[str], re.Pattern[str]]:
    skipped = rf"(?:\s+|\\\r?\n|```.*|{language.comments})*+"
    marks = r"(?:<<|>>|\*\*|//|[-+*/%^|&=!<>:])=|<<|>>|\*\*|//|&&|\|\||\+\+|--|=>|\#[ \t]*(?:define|undef|include.*)|\S"
    string = rf"(?<!\\)(?:[rbu]?(?:{language.long_strings})|{language.short_strings})"
    word = rf"(?:{language.list_calls})(?=\()|{_WORD}"
    joins = "" if language.joins == "+" else re.escape(language.joins) + "|"
    token = rf"{skipped}(?:(?P<string>{string})|(?P<word>{word})|(?P<mark>{joins}{marks}))?"
    cell = f"(?:{CELL.pattern[1:-1]})"
    between = r"(?:\s*+,\s*+|\s++)" if language.bare else r"\s*+,\s*+"  # numpy prints no commas
    cells = rf"{skipped}(?P<cells>{cell}(?:{between}{cell}){{0,9999}})(?={skipped}[,\]}})])"
    return re.compile(token), re.compile(cells)
