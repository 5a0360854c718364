"""The examples in docs/library.md run as they are written."""

import re
from pathlib import Path

import pygame
import pytest
from tiled_files import layer as tile_layer
from tiled_files import letters, save_image, tileset, tmx

from gridarcade.formats.tiled.roles import ROLE_OF_WORD

PAGE = (Path(__file__).parents[1] / "docs/library.md").read_text("utf-8")
SCROLLING, EDITING = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture(autouse=True)
def in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_the_ten_line_example_draws_the_map(monkeypatch):
    save_image("sheet.png", "rg by")
    Path("stage.tmx").write_text(tmx(tileset(), tile_layer([[1, 0]])))
    monkeypatch.setattr(pygame.event, "get", iter([[], [pygame.Event(pygame.QUIT)]]).__next__)
    monkeypatch.setattr(pygame.mouse, "get_pos", lambda: (0, 0))
    exec(SCROLLING, names := {})
    assert len(SCROLLING.splitlines()) == 10
    assert letters(names["screen"].subsurface(480, 270, 4, 4)) == "rrgg rrgg bbyy bbyy"


def test_the_editing_example_changes_one_number():
    Path("stage.c").write_text("int map[2][3] = {\n  {1, 1, 1},\n  {0, 0, 0},  // river\n};\n")
    exec(EDITING, {})
    assert Path("stage.c").read_text() == "int map[2][3] = {\n  {1, 1, 1},\n  {0, 0, 337},  // river\n};\n"


def test_the_table_of_roles_lists_the_words_that_count():
    rows = re.findall(r"(?m)^\| ([a-z]+) \| ([a-z, ]+) \|$", PAGE)
    listed = {word: role for role, words in rows for word in words.split(", ")}
    assert listed == {word: role.name.lower() for word, role in ROLE_OF_WORD.items()}
