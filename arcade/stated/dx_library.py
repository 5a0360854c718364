"""The sheets that DX Library's LoadDivGraph cuts, each as the call cuts it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ..errors import MapError
from ..formats.picture_files import picture_size
from ..formats.source.parsing.strings import Text
from ..formats.source.parsing.symbols import last_part
from ..formats.source.parsing.tokens import Group, Node, text_at
from ..render import pixels
from ..tilemap.art import LARGEST_CHIP, Art, Color
from ..tilemap.tileset import Image
from .code import Call, CodeFile, is_cell
from .project import Project

_ARGUMENTS = 7  # the file, how many in all, across and down, their width and height, and the array
_DEFAULT_KEY = (0, 0, 0)


class DividedSheet(NamedTuple):
    code: CodeFile
    position: int
    art: Art
    pieces: int
    array: str  # that gets the pieces


def divided_sheets(project: Project) -> Iterator[DividedSheet]:
    for code in project.code_with("LoadDivGraph", with_headers=True):
        for call in code.calls:
            if call.name == "LoadDivGraph" and len(call.arguments) >= _ARGUMENTS:
                yield from _divided(project, code, call)


def shift_of_cells(project: Project, array: str) -> int | None:
    """What is taken from a map's cell to index `array`: 1 for `array[map[y][x] - 1]`. None if no cell indexes it."""
    for code in project.code_with(rf"\b{array}\s*\["):
        cells = {
            last_part(text_at(group.nodes, index - 2))
            for group, index, _node in code.nodes
            if text_at(group.nodes, index - 1) == "=" and is_cell(group.nodes, index)
            if text_at(group.nodes, index + 3) == ";"
        }
        for group, index, node in code.nodes:
            if isinstance(node, Group) and node.text == "[" and last_part(text_at(group.nodes, index - 1)) == array:
                rest = _after_cell(code, node.nodes, cells)
                shift = code.value(rest, group) if rest else 0
                if rest is not None and isinstance(shift, int):
                    return -shift
    return None


def _after_cell(code: CodeFile, nodes: list[Node], cells: set[str]) -> list[Node] | None:
    """What follows the cell that `nodes` start with, if they do. `cells` are the variables that hold one."""
    if nodes and code.written(nodes[0]) in cells:
        return nodes[1:]
    if nodes and is_cell(nodes, 0):
        return nodes[4:] if text_at(nodes, 3) == "[" else nodes[3:]
    return None


def _divided(project: Project, code: CodeFile, call: Call) -> Iterator[DividedSheet]:
    name, *values = (code.value(argument, call.brackets) for argument in call.arguments[: _ARGUMENTS - 1])
    numbers = [value for value in values if isinstance(value, int) and value > 0]
    array, first = _destination(code, call)
    if not isinstance(name, Text) or len(numbers) < len(values) or first is None:
        return
    count, columns, _rows, width, height = numbers
    for path in project.pictures_named(name.value)[:1]:
        if (size := picture_size(path)) and max(width, height) <= LARGEST_CHIP:
            key = None if _has_alpha(Image(path)) else _color_key(project, code, call)
            own_columns = None if columns == size[0] // width else columns
            art = Art((path,), (width, height), first, color_key=key, columns=own_columns)
            yield DividedSheet(code, call.brackets.start, art, count, array)


def _destination(code: CodeFile, call: Call) -> tuple[str, int | None]:
    """The array's name, and the index of the first piece in it, as in `chips + 1` or `&chips[1]`."""
    nodes = call.arguments[_ARGUMENTS - 1]
    by_address = nodes[0].text == "&" and len(nodes) > 1
    name, *rest = nodes[1:] if by_address else nodes
    if by_address and len(rest) == 1 and isinstance(rest[0], Group):
        rest = rest[0].nodes
    elif text_at(rest, 0) != "+":
        rest = []
    first = code.value(rest, call.brackets) if rest else 0
    return last_part(name.text) if name.kind == "word" else "", first if isinstance(first, int) else None


def _color_key(project: Project, code: CodeFile, load: Call) -> Color:
    """The last that is set above the call, or else the first in another file."""
    settings = [(code, call) for call in reversed(code.calls) if call.brackets.start < load.brackets.start]
    others = (other for other in project.code_with("SetTransColor", with_headers=True) if other is not code)
    settings += [(other, call) for other in others for call in other.calls]
    settings += [(code, call) for call in code.calls if call.brackets.parent is not load.brackets.parent]
    for owner, call in settings:
        if call.name == "SetTransColor":
            match [owner.value(argument, call.brackets) for argument in call.arguments]:
                case [int(red), int(green), int(blue)]:
                    return red & 0xFF, green & 0xFF, blue & 0xFF
    return _DEFAULT_KEY


def _has_alpha(image: Image) -> bool:
    """DX Library applies its colour key only to a picture with no alpha of its own."""
    with suppress(MapError):
        return pixels.has_alpha(pixels.flattened(pixels.load(image)))
    return False
