"""What a project's code says about its pictures. These are only hints for the offers, and nothing is run."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path, PureWindowsPath

from ....tilemap.art import LARGEST_CHIP, Art

LONGEST_LINE = 300
BLACK = (0, 0, 0)

_NUMBER = r"\s*(\d{1,4})\s*"
_DIVIDED = re.compile(
    rf'LoadDivGraph\s*\([^"\n]{{0,20}}"([^"\n]{{1,200}})"[^,\n]{{0,9}}(?:,[^,\n]{{1,40}}){{3}},{_NUMBER},{_NUMBER},'
    rf"[^;+\[\n]{{0,80}}(?:[+\[]{_NUMBER})?"
)
_KEY = re.compile(rf"SetTransColor\s*\({_NUMBER},{_NUMBER},{_NUMBER}\)")
_NAME = re.compile(r"""["']([^"'\n]{2,})["']""")
_CHIP = re.compile(r"""(?<![\w.])(\d{1,5})(?![\w.])|["'](.)["']""")


def divided_sheets(code: Sequence[str], pictures: Sequence[Path]) -> dict[Path, Art]:
    """The sheets that DX Library's LoadDivGraph cuts, each as the call cuts it."""
    keys = (tuple(min(255, int(part)) for part in match) for text in code for match in _KEY.findall(text))
    red, green, blue = next(keys, BLACK)
    found: dict[Path, Art] = {}
    for name, width, height, first in (match for text in code for match in _DIVIDED.findall(text)):
        # Letters that were in another encoding match any.
        parts = re.split(r"[^\0-\x7f].*(?=\.)", PureWindowsPath(name).name)
        pattern, size = re.compile("[^\0-\x7f].*".join(map(re.escape, parts)), re.I), (int(width), int(height))
        for path in pictures:
            if pattern.fullmatch(path.name) and min(size) > 0 and max(size) <= LARGEST_CHIP:
                found.setdefault(path, Art((path,), size, int(first or 0), color_key=(red, green, blue)))
    return found


def paired_pictures(code: Sequence[str], pictures: Sequence[Path], characters: bool) -> Iterator[Art]:
    """Lines such as `setup(3, "tree")` or `'#': load("wall.png")`, gathered by source file and by folder."""
    by_name = defaultdict(list)
    for path in pictures:
        by_name[path.stem].append(path)
    for text in code:
        folders: dict[Path, dict[int, Path]] = defaultdict(dict)
        for line in text.splitlines():
            if len(line) > LONGEST_LINE or not (chip := _CHIP.search(line)):
                continue
            spelled = chip[1] or chip[2]
            if len(spelled) == 1 if characters else spelled.isdecimal():
                for name in _NAME.findall(line[chip.end() :]):
                    for path in by_name.get(PureWindowsPath(name).stem, ()):
                        folders[path.parent].setdefault(ord(spelled) if characters else int(spelled), path)
        for pairs in folders.values():
            if len(set(pairs.values())) > 1:
                yield Art(pictures=tuple(sorted(pairs.items())))
