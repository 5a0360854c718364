"""What a project's code says about its pictures and walls. These are only hints for the offers, and nothing is run."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from ....tilemap.art import LARGEST_CHIP, Art
from ....tilemap.chips import Role
from ....tilemap.names import named_role, split_name

LONGEST_LINE = 300  # characters
LONGEST_BLOCK = 40  # lines
BLACK = (0, 0, 0)
FILLER_WORDS = {"tile", "chip", "cell", "type", "id"}

_NUMBER = r"\s*(\d{1,4})\s*"
_DIVIDED = re.compile(
    rf'LoadDivGraph\s*\([^"\n]{{0,20}}"([^"\n]{{1,200}})"[^,\n]{{0,9}}(?:,[^,\n]{{1,40}}){{3}},{_NUMBER},{_NUMBER},'
    rf"[^;+\[\n]{{0,80}}(?:[+\[]{_NUMBER})?"
)
_KEY = re.compile(rf"SetTransColor\s*\({_NUMBER},{_NUMBER},{_NUMBER}\)")
_NAME = re.compile(r"""["']([^"'\n]{2,})["']""")
_CHIP = re.compile(r"""(?<![\w.])(\d{1,5})(?![\w.])|["'](.)["']""")
_FLAG = re.compile(r"\b(true|false)\b", re.I)
_BLOCKS = re.compile("collision|collid|solid", re.I)
_OPEN = re.compile("(?<!im)(?<!un)(?:walkable|passable)", re.I)
_OBSTACLES = r"(?:obstacle|collision|collider|solid)\w{0,40}"
# In a sprite's list of groups, or added to a collection. A player is only handed the obstacles.
_JOINS_OBSTACLES = re.compile(
    rf"[\s,(]\[[\w., ]{{0,200}}{_OBSTACLES}[\w., ]{{0,200}}\]|{_OBSTACLES}\.(?:add|append|push)", re.I
)
_CONSTANT = re.compile(r"\b([A-Z]\w{2,40})(?: {0,40}= {0,9}|[ \t]{1,40})(\d{1,5})[ \t]{0,9}(?=[,;}/\r\n])")


class Hint(NamedTuple):
    art: Art
    roles: dict[int, Role]


def divided_sheets(code: Sequence[str], pictures: Sequence[Path]) -> dict[Path, Art]:
    """The sheets that DX Library's LoadDivGraph cuts, each as the call cuts it."""
    keys = (tuple(min(255, int(part)) for part in match) for text in code for match in _KEY.findall(text))
    red, green, blue = next(keys, BLACK)
    sheets: dict[Path, Art] = {}
    for name, width, height, first in (match for text in code for match in _DIVIDED.findall(text)):
        # Letters that were in another encoding match any.
        parts = re.split(r"[^\0-\x7f].*(?=\.)", PureWindowsPath(name).name)
        pattern = re.compile("[^\0-\x7f].*".join(map(re.escape, parts)), re.I)
        size = (int(width), int(height))
        for path in pictures:
            if pattern.fullmatch(path.name) and min(size) > 0 and max(size) <= LARGEST_CHIP:
                sheets.setdefault(path, Art((path,), size, int(first or 0), color_key=(red, green, blue)))
    return sheets


def paired_pictures(code: Sequence[str], pictures: Sequence[Path], characters: bool) -> Iterator[Hint]:
    """Lines such as `setup(3, "tree")` or `'#': load("wall.png")`, gathered by source file and by folder."""
    by_name = defaultdict(list)
    for path in pictures:
        by_name[path.stem].append(path)
    for text in code:
        pairs = []
        flags: dict[int, bool] = {}
        for line in text.splitlines():
            match = _CHIP.search(line) if len(line) <= LONGEST_LINE else None
            if not match:
                continue
            spelled = match[1] or match[2]
            rest = line[match.end() :]
            is_chip = len(spelled) == 1 if characters else spelled.isdecimal()
            if is_chip:
                chip = ord(spelled) if characters else int(spelled)
                paths = [path for name in _NAME.findall(rest) for path in by_name.get(PureWindowsPath(name).stem, ())]
                pairs += [(chip, path) for path in paths]
                said = _FLAG.findall(rest)
                if len(said) == 1 and (paths or _BLOCKS.search(rest) or _OPEN.search(rest)):
                    flags[chip] = said[0].lower() == "true"
        for art in _by_folder(pairs):
            yield Hint(art, _flagged_roles(text, flags, [chip for chip, _ in art.pictures]))


def named_pictures(code: Sequence[str], pictures: Sequence[Path]) -> Iterator[Hint]:
    """Constants such as `Grass = 10` or `#define TILE_WALL 1`, with the pictures that are named after them."""
    by_name = defaultdict(list)
    for path in pictures:
        by_name["".join(_words(path.stem))].append(path)
    for text in code:
        pairs = []
        names: dict[tuple[int, Path], str] = {}
        constants = [(name, int(number)) for name, number in _CONSTANT.findall(text)]
        for name, chip in constants:
            words = _words(name)
            if not words:
                continue
            for path in by_name.get("".join(words)) or by_name.get(words[0], []):
                pairs.append((chip, path))
                names[chip, path] = name
        for art in _by_folder(pairs):
            # Another constant may have the number of a pictured one, so that one's own name comes last and wins.
            spelled = {chip: name for name, chip in constants} | {pair[0]: names[pair] for pair in art.pictures}
            yield Hint(art, {chip: role for chip, name in spelled.items() if (role := named_role(name)) is not None})


def is_obstacle_layer(code: Sequence[str], name: str) -> bool:
    """Whether code gives the layer's file a key, and under a test for that key adds something to the obstacles."""
    keyed = re.compile(rf"""["'](\w{{1,40}})["'] ?:[^\n]{{0,120}}\b{re.escape(name)}\.\w""")
    return any(
        _JOINS_OBSTACLES.search(block)
        for text in code
        if name in text
        for key in set(keyed.findall(text))
        for block in _blocks_under(re.compile(rf"""(?:==|case) ?["']{key}["']"""), text)
    )


def _blocks_under(heading: re.Pattern[str], text: str) -> Iterator[str]:
    """Each line that matches, with the lines after it that are indented further."""
    lines = [line for line in text.splitlines() if line.strip() and len(line) <= LONGEST_LINE]
    depths = [len(line) - len(line.lstrip()) for line in lines]
    for start in (number for number, line in enumerate(lines) if heading.search(line)):
        last = min(len(lines), start + LONGEST_BLOCK)
        end = next((number for number in range(start + 1, last) if depths[number] <= depths[start]), last)
        yield "\n".join(lines[start:end])


def _words(name: str) -> list[str]:
    return [word for word in split_name(name) if word not in FILLER_WORDS]


def _by_folder(pairs: list[tuple[int, Path]]) -> Iterator[Art]:
    folders: dict[Path, dict[int, Path]] = defaultdict(dict)
    for chip, path in pairs:
        folders[path.parent].setdefault(chip, path)
    return (Art(pictures=tuple(sorted(found.items()))) for found in folders.values() if len(set(found.values())) > 1)


def _flagged_roles(text: str, flags: dict[int, bool], chips: list[int]) -> dict[int, Role]:
    """A chip's true or false, if the file speaks either of blocking or of walking. One with neither has the default."""
    true_blocks = bool(_BLOCKS.search(text))
    if not flags or true_blocks == bool(_OPEN.search(text)):
        return {}
    default = not any(flags.values())  # only the exceptions are written
    return {chip: Role.SOLID if flags.get(chip, default) == true_blocks else Role.FLOOR for chip in chips}
