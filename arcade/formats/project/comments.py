"""Keeping a TOML file's comments through an edit.

tomlkit takes a comment above a header for the end of the table before, and drops one whose value is removed.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator

Header = tuple[int, str]  # which [[maps]] table it is in, and its text

HEADER = re.compile(r"[ \t]*(\[\[?[ \t]*maps\b[^#]*)")
STRING_OR_COMMENT = re.compile(r""""(?:[^"\\]|\\.)*"|'[^']*'|(#.*)""")


def keeping_comments(text: str, edit: Callable[[str], str]) -> str:
    lines = text.removesuffix("\n").split("\n")
    above: dict[Header, list[str]] = {}
    bare: list[str] = []
    for line, header in _with_headers(lines):
        if header:
            above[header] = _cut_end(bare, ("", "#"))
        bare.append(line)
    edited: list[str] = []
    for line, header in _with_headers(edit("\n".join(bare) + "\n").removesuffix("\n").split("\n")):
        if header:
            _cut_end(edited, ("",))
            edited += above.get(header, [""])
        edited.append(line)
    return "\n".join(_with_lost_comments(lines, edited)) + "\n"


def _with_headers(lines: list[str]) -> Iterator[tuple[str, Header | None]]:
    tables = 0
    for line in lines:
        match = HEADER.match(line)
        if match and match[1].startswith("[["):
            tables += 1
        yield line, (tables, match[1].strip()) if match else None


def _cut_end(lines: list[str], starts: tuple[str, ...]) -> list[str]:
    """Remove and return the last lines that have one of these first characters."""
    cut = []
    while lines and lines[-1].lstrip()[:1] in starts:
        cut.append(lines.pop())
    return cut[::-1]


def _with_lost_comments(before: list[str], after: list[str]) -> list[str]:
    """Put back each comment that the edit dropped, on a line of its own."""
    kept = Counter(map(_comment, after))
    lines = list(after)
    for number, comment in enumerate(map(_comment, before)):
        kept[comment] -= 1
        if comment and kept[comment] < 0:
            lines.insert(number, comment)
    return lines


def _comment(line: str) -> str:
    return "".join(STRING_OR_COMMENT.findall(line)).rstrip()
