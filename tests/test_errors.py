import ast
import copy
import json
import re
from pathlib import Path

import pytest

import gridarcade
from gridarcade.cli.main import main
from gridarcade.errors import GuessedEncoding, MapError, NoDisplay, ReplayError

PACKAGE = Path(gridarcade.__file__).parent
OPTION = re.compile(r"(?<![\w-])--[a-z]{2,}|\b\w+=(True|False)\b|`gridarcade ")
FLAT = "int map[] = {" + ",".join("1203" * 6) + "};"


def test_no_text_outside_the_command_line_names_an_option():
    named = [
        f"{file.relative_to(PACKAGE)}:{node.lineno}"
        for file in PACKAGE.rglob("*.py")
        if file.parent.name != "cli"
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and OPTION.search(node.value)
    ]
    assert named == []


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        ("info flat.c", "--width"),
        ("info wide.txt", "--encoding"),
        ("convert flat.c flat.c --width 6", "--force"),
        ("convert layers.json out.csv", "--lossy"),
        ("replay 7 --check", "gridarcade scores"),
    ],
)
def test_the_command_line_adds_its_advice_once(tmp_path, monkeypatch, capsys, call, advice):
    monkeypatch.chdir(tmp_path)
    Path("flat.c").write_text(FLAT)
    Path("wide.txt").write_text("1,2,1\n2,1,2\n", "utf-16-le")
    layers = [{"type": "tilelayer", "name": name, "width": 2, "height": 2, "data": [1, 2, 2, 1]} for name in "ab"]
    sizes = {"width": 2, "height": 2, "tilewidth": 8, "tileheight": 8}
    Path("layers.json").write_text(json.dumps({"type": "map", "layers": layers, "tilesets": [], **sizes}))
    assert main(call.split()) == 1
    assert capsys.readouterr().err.count(advice) == 1


def test_a_typed_notice_is_still_a_string():
    (notice,) = copy.deepcopy([GuessedEncoding("read as cp932")])
    assert (type(notice), json.dumps(notice)) == (GuessedEncoding, '"read as cp932"')


def test_an_error_leaves_out_only_the_file_that_was_named_already():
    error = MapError("it is cut short", 3, Path("chips.tsx"))
    assert error.within(Path("chips.tsx")) == "line 3: it is cut short"
    assert error.within(Path("world.tmx")) == str(error) == "chips.tsx: line 3: it is cut short"


@pytest.mark.parametrize("kind", [NoDisplay, ReplayError])
def test_a_program_that_catches_map_errors_catches_no_others(kind):
    assert not issubclass(kind, MapError)
