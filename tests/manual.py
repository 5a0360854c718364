"""The pages of the manual, and the code that they show."""

import re
import shutil
from pathlib import Path

from gridarcade import TileMap, save_map
from gridarcade.formats.registry import writers

ROOT = Path(__file__).resolve().parents[1]
DOCS = ROOT / "docs"
README = ROOT / "README.md"
PAGES = sorted([*ROOT.glob("README*.md"), *DOCS.glob("**/*.md")])

_FENCED = re.compile(r"(?ms)^ *```(\w*)\n(.*?)^ *```")


def prose(page):
    return _FENCED.sub("", page.read_text("utf-8"))


def blocks(page, language=None):
    """Its fenced blocks, of one language or of all."""
    return [code for named, code in _FENCED.findall(page.read_text("utf-8")) if language in (None, named)]


def make_map(path):
    """Stands in for a file or a folder of the reader's own: a chip sheet, or a level that can be finished."""
    if path.exists():
        return
    if not path.suffix:
        make_map(path / "stage1.csv")
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".png":
        shutil.copy(DOCS / "examples/chips.png", path)
        return
    rows = [[1] * 12, *[[1, *[0] * 10, 1]] * 6, [1, 0, 0, 0, 100, 0, 0, 0, 0, 0, 63, 1], [1] * 12]
    stage = TileMap.of(path.stem, rows)
    stage.builtin = True
    written = path if path.suffix in writers() else path.with_name("stand-in.csv")
    save_map(stage, written)
    written.rename(path)  # a format is told by its content
