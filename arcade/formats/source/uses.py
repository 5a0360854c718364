"""What the rest of a file does with a map: where it sets a cell, and at which characters it splits a string."""

import re
from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from ...i18n import _
from ...tilemap.model import Cells
from .parsing.evaluator import SourceCode
from .parsing.symbols import last_part
from .parsing.tokens import Group, Node, index_at, text_at

_SETS = {"=", "+=", "-=", "*=", "|=", "&=", "^=", "++", "--"}
_SPLITS = re.compile(r"(?i)split\w*|strtok\w*|getline|gmatch|components|StringTokenizer")
_SEPARATOR = re.compile(r"""(?:["'/]\\{0,2}|\[\^)([^\w\\"'])(?=["'/\]](?!\w))""")  # as in ":", /:/ and "[^:]+"
_CHAINED = re.compile(r"(?i)\)?(?:\s*\.\w+\(\))*\s*\.split(\(.{0,20})")  # straight after the string
_PATH = re.compile(r"(?P<name>\w*)(?P<subscripts>(?:\[\d+\])*)\Z")
_LONGEST_CHARACTER = 5  # with its quotes and escape
_LONGEST_CALL = 200  # characters on each side of its bracket


class Uses:
    def __init__(self, source: SourceCode) -> None:
        self.source = source
        self._sets: dict[tuple[str, int], int] = {}  # where it is last set, by name and number of subscripts
        self._splits: dict[str, dict[str, int]] = defaultdict(dict)  # where, by separator and each word in the call
        self._collect(source.root)

    def notices(self, path: str, end: int) -> list[str]:
        """A notice, if code sets a cell of the map at `path` after its text stops at `end`."""
        name, depth = _named(path)
        position = max(self._sets.get((name, depth + more), 0) for more in (1, 2, 3))
        if position < end:
            return []
        notice = _(
            "Line {line}: Code sets a cell of {name}. It is never run, so the map is shown as it is written.",
            line=self.source.line_at(position),
            name=name,
        )
        return [notice]

    def check_unsplit(self, characters: Cells, path: str, end: int) -> None:
        """Refuse a map in strings that stop at `end`, if one of its characters is a separator to the code."""
        for mark, calls in self._splits.items():
            marked = characters == ord(mark)
            chained = _CHAINED.match(self.source.text, end)
            position = end if chained and mark in _SEPARATOR.findall(chained[1]) else calls.get(_named(path)[0])
            if position is None and _divides_rows(marked):
                position = min(calls.values())
            if position is not None and marked.any():
                cause = _('Code splits this string at "{mark}", and code is never run.', mark=mark)
                raise self.source.error(cause, position)

    def _collect(self, group: Group) -> None:
        nodes = group.nodes
        for index, node in enumerate(nodes[: index_at(nodes, self.source.own_end)]):
            if node.text in _SETS and text_at(nodes, index - 1) == "[":
                self._note_set(nodes, index)
            elif isinstance(node, Group):
                if node.text == "(" and _SPLITS.fullmatch(re.split("[.:]", text_at(nodes, index - 1))[-1]):
                    self._note_split(node)
                self._collect(node)

    def _note_set(self, nodes: list[Node], index: int) -> None:
        value = text_at(nodes, index + 1)
        if value in ("{", "[", "new") or (value.endswith(("'", '"', "`", "]")) and len(value) > _LONGEST_CHARACTER):
            return  # an array is defined
        first = index
        while text_at(nodes, first - 1) == "[":
            first -= 1
        self._sets[last_part(text_at(nodes, first - 1)), index - first] = nodes[index].start

    def _note_split(self, arguments: Group) -> None:
        text, start = self.source.text, arguments.start
        inside = text[start : min(arguments.end, start + _LONGEST_CALL)]
        before = re.split(r"[\n;=]", text[max(0, start - _LONGEST_CALL) : start])[-1]
        for mark in _SEPARATOR.findall(inside):
            self._splits[mark] |= dict.fromkeys(re.findall(r"\w+", before + inside), start)


def _named(path: str) -> tuple[str, int]:
    """The last name in a path such as `game.levels[2]`, and the number of subscripts after it."""
    last = _PATH.search(path)
    return (last["name"], last["subscripts"].count("[")) if last else ("", 0)


def _divides_rows(marked: NDArray[np.bool_]) -> bool:
    """Whether the marked cells stand as separators do: evenly spaced, or apart and as many in each row but the last."""
    gaps = np.diff(np.flatnonzero(marked), prepend=-1)
    if len(gaps) > 1 and gaps.min() == gaps.max() and gaps[0] > 1 and gaps.sum() + gaps[0] > marked.size:
        return True
    counts = set(marked[: max(len(marked) - 1, 1)].sum(axis=1).tolist())
    return len(counts) == 1 and 0 not in counts and not (marked[:, 1:] & marked[:, :-1]).any()
