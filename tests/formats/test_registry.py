"""The registry, and the format in docs/extending/lvl.py, which works as it is written."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from gridarcade import MapError, TileMap, formats, load_map, save_map
from gridarcade.cli.main import main
from gridarcade.errors import CannotSaveInPlace, WouldLose
from gridarcade.formats.format import Format
from gridarcade.formats.registry import FORMATS, Plugin, titles

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def lvl(tmp_path, monkeypatch):
    (line,) = re.findall(r"`(Plugin\(.*?\))`", (DOCS / "contributing.md").read_text("utf-8"))
    (tmp_path / "lvl.py").write_bytes((DOCS / "extending/lvl.py").read_bytes())
    monkeypatch.setattr(formats, "__path__", [*formats.__path__, str(tmp_path)])
    FORMATS.insert(0, eval(line, {"Plugin": Plugin}))
    yield tmp_path / "a.lvl"
    del FORMATS[0]
    sys.modules.pop("gridarcade.formats.lvl", None)


def test_the_command_line_and_the_browser_know_a_new_format(lvl, capsys):
    lvl.with_suffix(".csv").write_text("1,1,1\n1,0,7\n")
    assert main(["convert", str(lvl.with_suffix(".csv")), str(lvl)]) == 0
    assert lvl.read_bytes() == b"LVL1\3\2\1\1\1\1\0\7"
    assert main(["info", str(lvl)]) == 0
    assert "3x2" in capsys.readouterr().out
    assert "Level files" in titles()
    assert main(["maze", str(lvl.with_stem("maze"))]) == 0


def test_a_new_format_saves_in_place_only_what_reads_back(lvl):
    lvl.write_bytes(b"LVL1\2\1\1\2music")
    tilemap = load_map(lvl)
    saved = b"LVL1\2\1\1\5music"
    tilemap.layers[0].cells[0, 1] = 5
    save_map(tilemap)
    assert lvl.read_bytes() == saved
    tilemap.layers[0].cells[0, 1] = 300
    with pytest.raises(CannotSaveInPlace):
        save_map(tilemap)
    assert lvl.read_bytes() == saved


def test_a_new_format_names_its_losses_and_bad_files(lvl):
    with pytest.raises(WouldLose, match="above 255"):
        save_map(TileMap.of("a", [[1, 300]]), lvl)
    for data in (b"LVL1", b"LVL1\2\2\1"):
        lvl.write_bytes(data)
        with pytest.raises(MapError, match=r"a\.lvl: the file is cut short"):
            load_map(lvl)


def test_a_text_format_may_stand_before_a_binary_one(lvl, monkeypatch):
    FORMATS[0].load()
    monkeypatch.setattr(sys.modules["gridarcade.formats.lvl"], "LVL", Format(lambda file: "LEVEL" in file.text))
    save_map(TileMap.of("a", [[1, 200]]), lvl.with_suffix(".fmf"))
    assert load_map(lvl.with_suffix(".fmf")).notices == []


@pytest.mark.parametrize("plugin", FORMATS, ids=lambda plugin: plugin.home)
def test_each_line_says_what_its_format_does(plugin):
    assert bool(plugin.suffixes) == bool(plugin.load().write)
    assert bool(plugin.title) == (plugin.load().read is not Format().read)


def test_listing_the_formats_imports_none():
    code = "import sys, gridarcade.formats.registry as r; r.writers(), r.titles(); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
