"""Tables of tiles, which give each chip a picture and say whether it blocks."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from ..formats.picture_files import is_picture
from ..formats.source.parsing.symbols import last_part
from ..formats.source.parsing.tokens import Group, Node, text_at
from ..tilemap.art import Art
from ..tilemap.chips import Role
from ..tilemap.model import TileMap
from .code import Call, CodeFile, strings_in
from .numbered import numbered_art
from .project import Project, small_file
from .statement import Statement, covers, names_tiles

_TRUTHS = {"true": True, "false": False}
_BLOCKS = re.compile("(?i)collision|collid|solid|block|impassable|unwalkable")
_OPEN = re.compile("(?i)walkable|passable")
_NUMBERED_ENTRY = r"""\(\s*\d+\s*,\s*["']|\[\d+\]\s*\.\w|\[\d+\]\s*=.*\.(?:png|bmp|gif|jpg)"""
_FEWEST_ENTRIES = 2


@dataclass
class _Table:
    place: str
    pictures: dict[int, str] = field(default_factory=dict)  # as the project spells them
    blocks: dict[int, bool] = field(default_factory=dict)


def tile_tables(project: Project, tilemap: TileMap) -> Iterator[Statement]:
    if tilemap.characters:
        return
    tables = list(_listed_tables(project))
    for code in project.code_with(_NUMBERED_ENTRY):
        tables += [*_tables_of_calls(code), *_tables_of_assignments(code)]
    for table in tables:
        if len(table.pictures) >= _FEWEST_ENTRIES and covers(table.pictures, tilemap):
            roles = {chip: Role.SOLID if blocks else Role.FLOOR for chip, blocks in table.blocks.items()}
            stems = {chip: PureWindowsPath(name).stem for chip, name in table.pictures.items()}
            names = {chip: stem for chip, stem in stems.items() if not stem.isdecimal()}
            yield Statement(table.place, _art(project, table.pictures), roles, names)


def _listed_tables(project: Project) -> Iterator[_Table]:
    """A text file in which each picture is followed by true or false. The entries count from 0."""
    for path in project.own_files:
        if path.suffix.lower() not in (".txt", ".csv") or "tile" not in path.stem.lower():
            continue
        words = re.findall(r"[^\s,;]+", small_file(path).decode("utf-8-sig", "replace"))
        pictures, flags = words[::2], [word.lower() for word in words[1::2]]
        if flags and all(map(is_picture, pictures)) and set(flags) <= _TRUTHS.keys():
            readers = project.code_with(re.escape(path.name))
            words = [node.text for code in readers for _group, _index, node in code.nodes if node.kind == "word"]
            true_blocks = _true_blocks(" ".join(words)) is not False
            blocks = {chip: _TRUTHS[flag] == true_blocks for chip, flag in enumerate(flags)}
            yield _Table(project.name_of(path), dict(enumerate(pictures)), blocks)


def _tables_of_calls(code: CodeFile) -> Iterator[_Table]:
    """Such as `setup(1, "wall", true)`. The function's parameters tell what true means."""
    by_name = defaultdict(list)
    for call in code.calls:
        by_name[call.name].append(call)
    for name, calls in by_name.items():
        entries = {chip: call for call in calls if (chip := _entry_number(code, call)) is not None}
        if not entries:
            continue
        words = [node.text for call in calls for item in call.arguments for node in item if node.kind == "word"]
        true_blocks = _true_blocks(" ".join(words))
        if true_blocks is None and not names_tiles(f"{name} {code.path.stem}"):
            continue
        table = _Table(code.place(min(call.brackets.start for call in entries.values())))
        for chip, call in entries.items():
            table.pictures[chip] = strings_in(call.arguments[1])[0]
            flags = [_TRUTHS[word] for item in call.arguments if (word := item[-1].text.lower()) in _TRUTHS]
            if true_blocks is not None and len(flags) == 1:
                table.blocks[chip] = flags[0] == true_blocks
        yield table


def _entry_number(code: CodeFile, call: Call) -> int | None:
    if len(call.arguments) < 2 or not strings_in(call.arguments[1]):
        return None
    chip = code.value(call.arguments[0], call.brackets)
    return chip if isinstance(chip, int) and chip >= 0 else None


def _tables_of_assignments(code: CodeFile) -> Iterator[_Table]:
    """Such as `tile[1].image = read("wall.png")` and `tile[1].collision = true`. Only exceptions need be written."""
    tables: dict[str, _Table] = {}
    for array, chip, rest in _numbered_lines(code):
        table = tables.setdefault(array, _Table(code.place(rest[0].start)))
        marks = [node.text.lower() for node in rest]
        if pictures := list(filter(is_picture, strings_in(rest))):
            table.pictures[chip] = pictures[0]
        elif marks[::2] == [".", "="] and marks[-1] in _TRUTHS and (true_blocks := _true_blocks(marks[1])) is not None:
            table.blocks[chip] = _TRUTHS[marks[-1]] == true_blocks
    for array, table in tables.items():
        if table.blocks:
            table.blocks = dict.fromkeys(table.pictures, not any(table.blocks.values())) | table.blocks
        if table.blocks or names_tiles(array):
            yield table


def _numbered_lines(code: CodeFile) -> Iterator[tuple[str, int, list[Node]]]:
    """The name, the number and the rest of each statement that starts like `tile[1]`."""
    for group, index, node in code.nodes:
        starts = node.kind == "word" and (node.opens_line or text_at(group.nodes, index - 1) in ("", ";"))
        subscript = group.nodes[index + 1] if starts and text_at(group.nodes, index + 1) == "[" else None
        chip = code.value(subscript.nodes, group) if isinstance(subscript, Group) else None
        if isinstance(chip, int) and chip >= 0:
            end = index + 2
            while text_at(group.nodes, end) not in ("", ";") and not group.nodes[end].opens_line:
                end += 1
            if rest := group.nodes[index + 2 : end]:
                yield last_part(node.text), chip, rest


def _true_blocks(words: str) -> bool | None:
    """Whether a flag that goes by these words marks what blocks or what is open. None if they say neither, or both."""
    blocks = bool(_BLOCKS.search(words))
    is_open = bool(_OPEN.search(_BLOCKS.sub("", words)))
    return blocks if blocks != is_open else None


def _art(project: Project, written: dict[int, str]) -> Art:
    """Where several folders have a picture of one name, the one that has most of the table's is meant."""
    named = {chip: paths for chip, name in written.items() if (paths := project.pictures_named(name))}
    if 2 * len(named) <= len(written):
        return Art()
    held = Counter[Path](path.parent for paths in named.values() for path in paths)
    return numbered_art({chip: max(paths, key=lambda path: held[path.parent]) for chip, paths in named.items()})
