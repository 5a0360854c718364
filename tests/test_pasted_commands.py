"""The manual's commands must work when pasted into bash, zsh, cmd or PowerShell 5.1."""

import re
import shutil
from pathlib import Path

import pytest

from gridarcade.app.loop import App
from gridarcade.cli.main import main

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
PROGRAMS = ("gridarcade ", "python", "py ", "cmd ", "pip", "uv ", ".venv")


def commands(page):
    blocks = re.findall(r"^```\w*\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)
    return [line for block in blocks for line in block.splitlines() if line.startswith(PROGRAMS)]


def test_no_command_ends_in_a_comment_which_cmd_and_zsh_would_pass_on():
    lines = [line for page in [README, *ROOT.glob("docs/**/*.md")] for line in commands(page)]
    assert lines
    assert [line for line in lines if " #" in line] == []


def test_ci_runs_the_readmes_test_command():
    (line,) = (line for line in commands(README) if "bin/pytest" in line)
    assert line in (ROOT / ".ci" / "run").read_text(encoding="utf-8")


@pytest.mark.parametrize("line", [line for line in commands(README) if line.startswith("gridarcade ")])
def test_the_readmes_examples_run_in_a_clone(line, tmp_path, monkeypatch):
    for folder in ("maps/examples", "docs/examples"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(App, "run", lambda app: (app.store.database.close(), app.window.native.destroy()))
    words = line.split()[1:]
    assert main(words) == 0
    assert all(Path(word).exists() for word in words if "." in word)


def test_the_japanese_readme_has_the_same_commands():
    assert sorted(commands(ROOT / "README.ja.md")) == sorted(commands(README))
