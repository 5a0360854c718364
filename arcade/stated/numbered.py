"""Numbered pictures whose path the code builds, as in `"tiles/" + map[y][x] + ".png"`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path, PureWindowsPath

from ..formats.picture_files import is_picture, named_chips, pictures_in
from ..formats.source.parsing.tokens import Node
from ..tilemap.art import Art
from ..tilemap.model import TileMap
from .code import CodeFile, is_cell, unquoted
from .project import Project, shared_ending
from .statement import Statement, covers, names_tiles

_ENDING = r"""["'`}d]\.(?:png|bmp|gif|jpe?g)"""
# What leads up to the number, which is a placeholder in the string or else stands before it.
_BUILT = re.compile(r"(?P<lead>.*?)(?:\$?\{[\w.:\[\]]*\}|%\d*d|^)(?P<suffix>\.\w+)")


def numbered_pictures(project: Project, tilemap: TileMap) -> Iterator[Statement]:
    """The sets of numbered pictures that the code draws the map with.

    A hero's frames are numbered too, so a cell must give the number, or the path must speak of tiles.
    """
    if tilemap.characters:
        return
    for code in project.code_with(_ENDING):
        for position, lead, suffix, by_cell in _built_paths(code):
            start = PureWindowsPath(lead + "0")
            if by_cell or names_tiles(f"{start.parent.name} {start.name}"):
                for pictures in _pictures_like(project, start, suffix):
                    if len(pictures) > 1 and covers(pictures, tilemap):
                        yield Statement(code.place(position), numbered_art(pictures))


def numbered_art(pictures: dict[int, Path]) -> Art:
    """Their folder, if its names number them just so. Then a picture that is added there shows too."""
    folder = next(iter(pictures.values())).parent
    if pictures.items() <= named_chips(pictures_in(folder), characters=False).items():
        return Art((folder,))
    return Art(pictures=tuple(sorted(pictures.items())))


def _built_paths(code: CodeFile) -> Iterator[tuple[int, str, str, bool]]:
    """Where each is, what comes before and after its number, and whether its line reads a cell."""
    line: list[Node] = []
    by_cell = False
    for group, index, node in code.nodes:
        if node.opens_line or node.text in (";", "="):
            line = []
            by_cell = False
        by_cell |= is_cell(group.nodes, index)
        built = _BUILT.fullmatch(unquoted(node)) if node.kind == "string" else None
        if built and is_picture(built["suffix"]) and not _is_shifted(line):
            lead = "".join("/" if each.text == "/" else unquoted(each) for each in line)
            yield node.start, lead + built["lead"], built["suffix"], by_cell or "][" in node.text
        line.append(node)


def _is_shifted(line: list[Node]) -> bool:
    """Whether a number is added or taken away, so that the picture's is not the chip's."""
    return any(sign.text in ("+", "-") and number.text.isdecimal() for sign, number in pairwise(line))


def _pictures_like(project: Project, start: PureWindowsPath, suffix: str) -> list[dict[int, Path]]:
    """By number, for each folder that the path may mean. `start` has 0 for the number."""
    name = re.compile(rf"{re.escape(start.name[:-1])}(\d{{1,6}}){re.escape(suffix)}", re.IGNORECASE)
    named_folders = [part for part in start.parent.parts if part.strip("./\\") and "{" not in part]
    folders = defaultdict[Path, dict[int, Path]](dict)
    for path in project.pictures:
        if (match := name.fullmatch(path.name)) and (not named_folders or shared_ending(path.parent, start.parent)):
            folders[path.parent][int(match[1])] = path
    return [folders[folder] for folder in sorted(folders, key=lambda each: -shared_ending(each, start.parent))]
