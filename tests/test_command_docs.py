"""The commands of every page run, and can be pasted into bash, zsh, cmd or PowerShell 5.1."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from manual import PAGES, README, ROOT, blocks, make_map

from gridarcade.app.loop import App
from gridarcade.cli.arguments import parse
from gridarcade.cli.main import main
from gridarcade.formats.project.reader import ProjectFile
from gridarcade.storage import replay_file
from gridarcade.storage.store import Store

PROGRAMS = ("gridarcade ", "python", "py ", "cmd ", "pip", "uv ", ".venv")
BRIEFLY = ["--games", "1", "--moves", "50"]


def commands(page):
    lines = (line.strip() for block in blocks(page) for line in block.splitlines())
    return [line for line in lines if line.startswith(PROGRAMS)]


def calls(page):
    """The arguments of each `gridarcade` command."""
    return [shlex.split(line)[1:] for line in commands(page) if line.startswith("gridarcade ")]


def inputs(args):
    """The files that a command reads."""
    named = [getattr(args, "file", None), *getattr(args, "paths", ()), *(getattr(args, "layers", None) or ())]
    return [path for path in named if path]


@pytest.fixture
def in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    make_map(Path("mine.csv"))  # for a command that reads the whole folder
    monkeypatch.setattr(App, "run", lambda app: (app.store.database.close(), app.window.native.destroy()))


def store_runs(count):
    assert main(["autoplay", "classic", "--seed", "1", "--export", "played", *BRIEFLY]) == 0
    replay = replay_file.load_replay(Path("played/classic-1.replay"))
    store = Store()
    for number in range(count):
        store.record(str(number), replay, 100, 1)
    store.database.close()


def prepare(words):
    """Supply the files and runs that a command names: a clone's are copied, and the reader's own are made up."""
    args = parse(words)
    if getattr(args, "run", "").isdigit():
        store_runs(int(args.run))
    sheets = [Path(word) for word in words if word.endswith(".png") and Path(word) != getattr(args, "out", None)]
    for path in inputs(args) + sheets:
        if path.parts[:1] in (("maps",), ("docs",)):
            folder = Path(*path.parts[:2])
            shutil.copytree(ROOT / folder, folder, dirs_exist_ok=True)
        else:
            make_map(path)


@pytest.mark.parametrize("page", [page for page in PAGES if calls(page)], ids=lambda page: page.name)
def test_a_pages_commands_run_in_their_order(page, in_folder):
    for words in calls(page):
        if not {"--help", "--version"} & set(words):
            prepare(words)
        assert main(words + BRIEFLY if words[0] == "autoplay" else words) == 0, words


def test_every_project_file_is_understood(tmp_path):
    texts = [text for page in PAGES for text in blocks(page, "toml")]
    assert texts
    for text in texts:
        whole = text if "[[maps]]" in text else f'[[maps]]\nfiles = ["*.csv"]\n{text}'
        ProjectFile.parse(tmp_path / "gridarcade.toml", whole.encode())


def test_every_script_that_is_named_exists():
    texts = (page.read_text("utf-8") for page in PAGES)
    scripts = {name for text in texts for name in re.findall(r"\b(?:assets|benchmarks|tools)/[\w/]+\.py", text)}
    assert scripts
    assert {name for name in scripts if not (ROOT / name).exists()} == set()


def test_no_command_ends_in_a_comment_which_cmd_and_zsh_would_pass_on():
    assert [line for page in PAGES for line in commands(page) if " #" in line] == []


def test_ci_runs_the_readmes_test_command():
    (line,) = (line for line in commands(README) if "bin/pytest" in line)
    assert line in (ROOT / ".ci" / "run").read_text(encoding="utf-8")


def test_the_japanese_readme_has_the_same_commands():
    assert sorted(commands(ROOT / "README.ja.md")) == sorted(commands(README))
