"""Source text as a tree of tokens and bracketed groups. It is tolerant: the code may be a fragment among prose."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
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
    depth: int = 0
    nodes: "list[Node]" = field(default_factory=list)
    closed: bool = False
    kind: str = "group"

    def outwards(self) -> "Iterator[Group]":
        """Itself, and the groups around it."""
        group: Group | None = self
        while group:
            yield group
            group = group.parent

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


def parse(text: str, language: Language, header_starts: Sequence[int] = ()) -> Group:
    """A bracket or a comment that is left open ends with the file that it is in."""
    root = Group("", 0, len(text))
    for start, stop in pairwise([0, *header_starts, len(text)]):
        _parse_file(text, language, root, start, stop)
    return root


def _parse_file(text: str, language: Language, group: Group, first: int, stop: int) -> None:
    token_pattern, cells_pattern = _patterns(language)
    position = first
    for _unused in range(MAX_TOKENS):
        starts_item = group.parent and (not group.nodes or group.nodes[-1].text == ",")
        match = cells_pattern.match(text, position, stop) if starts_item else None
        match = match or token_pattern.match(text, position, stop)
        if not match or not match.lastgroup:
            return
        kind = match.lastgroup
        start, end = match.span(kind)
        opens_line = position == first or text.find("\n", position, start) >= 0
        word = "" if kind == "cells" else match[kind]
        position = end
        if word in ("(", "[", "{"):
            if group.depth == MAX_NESTING:
                cause = _("Brackets nest past the limit of {limit} deep.", limit=MAX_NESTING)
                raise PastLimit(cause, line_at(text, start))
            inner = Group(word, start, stop, opens_line, group, group.depth + 1)
            group.nodes.append(inner)
            group = inner
        elif word in _OPENER_OF:
            group = _close(group, _OPENER_OF[word], end)
        elif word == ";" and group.text == "{" and language.semicolon_lists:
            group.nodes.append(Token(kind, ",", start, end, opens_line))
        else:
            group.nodes.append(Token(kind, "=" if word == ":=" else word, start, end, opens_line))
    raise PastLimit(_("The file is past the limit of {limit:,} tokens of code.", limit=MAX_TOKENS))


def _close(group: Group, opener: str, end: int) -> Group:
    """Close the innermost group that `opener` began, and return the group around it. A stray bracket is ignored."""
    for closing in group.outwards():
        if closing.parent and closing.text == opener:
            closing.end = end
            closing.closed = True
            return closing.parent
    return group


def enclosing(root: Group, position: int) -> list[Node]:
    """The groups around a position from the outermost in, and then the token at it."""
    path: list[Node] = [root]
    while isinstance(group := path[-1], Group):
        index = index_at(group.nodes, position + 1)
        if not index or group.nodes[index - 1].end <= position:
            break
        path.append(group.nodes[index - 1])
    return path


def split_cells(text: str) -> list[str]:
    return CELL.findall(text) if "'" in text or '"' in text else text.replace(",", " ").split()


def index_at(nodes: list[Node], position: int) -> int:
    """The index of the first node from `position` on."""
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
