import argparse
import inspect
import sys

import pytest

from gridarcade.cli.argparse_words import WORDS
from gridarcade.cli.columns import columns, table, wrapped
from gridarcade.cli.main import main
from gridarcade.i18n import LANGUAGES, PSEUDO, language, use_language
from gridarcade.modes.campaign import campaign_levels
from gridarcade.modes.registry import MODES, board_name
from gridarcade.paths import MAPS
from gridarcade.scenes.play.launch import play_level
from gridarcade.scenes.play.setups import Choice
from gridarcade.storage.language import remember_language

OTHERS = [*sorted(LANGUAGES.keys() - {"en"}), PSEUDO]


@pytest.fixture
def run(monkeypatch, capsys):
    def run(code, *arguments):
        monkeypatch.setenv("LANGUAGE", code)
        return main(list(map(str, arguments))), *capsys.readouterr()

    return run


@pytest.mark.parametrize("code", OTHERS)
def test_json_and_exit_statuses_are_the_same_in_every_language(run, tmp_path, code):
    ragged = tmp_path / "ragged.csv"
    ragged.write_text("1,1,1\n1,0\n1,1,1\n")
    for call in (["twists", "--json"], ["info", ragged, "--json"], ["info", MAPS / "examples/crossing.c", "--json"]):
        assert run(code, *call)[:2] == run("en", *call)[:2]
    assert [run(code, *call)[0] for call in (["info", tmp_path / "absent.csv"], ["info"], ["--help"])] == [1, 2, 0]


@pytest.mark.parametrize("code", OTHERS)
def test_written_files_are_the_same_in_every_language(run, tmp_path, code):
    def written(code):
        folder = tmp_path / code
        for mode in ("classic", "levels", "gauntlet"):
            assert run(code, "autoplay", mode, "--games", 1, "--moves", 5, "--seed", 1, "--export", folder)[0] == 0
        for suffix in ("csv", "tmx", "json", "c"):
            assert run(code, "maze", folder / f"maze.{suffix}", "--seed", 1)[0] == 0
            assert run(code, "convert", MAPS / "examples/island.csv", folder / f"island.{suffix}", "--lossy")[0] == 0
        return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}

    assert written(code) == written("en")


def test_the_setting_overrides_the_system(run):
    remember_language("ko")
    run("ja", "scores")
    assert language() == "ko"
    remember_language(None)
    run("ja", "scores")
    assert language() == "ja"


def test_scores_and_info_translate_the_stored_words(player, run):
    player.choose("Classic")
    player.press("up", "esc")
    assert {"«Classic»", "«quit»"} <= set(run(PSEUDO, "scores")[1].split())
    assert {"classic", "quit"} <= set(run("en", "scores")[1].split())
    assert "«table»" in run(PSEUDO, "info", MAPS / "examples/island.csv")[1]


def test_scores_translates_a_built_in_map_but_not_in_json(player, run):
    play_level(player.app, Choice(MODES["levels"]), campaign_levels()[0])
    player.press("right")
    player.wait(4000, 100)
    assert "«First Bite»" in run(PSEUDO, "scores")[1]
    assert '"map": "First Bite"' in run(PSEUDO, "scores", "--json")[1]


def test_only_our_own_boards_change_their_names():
    use_language(PSEUDO)
    assert board_name("maze", "Maze 31x19") == "«Maze» 31x19"
    assert board_name("versus", "Gatehouse") == "«Gatehouse»"
    assert board_name("classic", "Back") == "Back"


def test_argparse_speaks_the_language(run):
    messages = run(PSEUDO, "info")[2]
    assert "«usage: »" in messages
    assert "«the following arguments are required: FILE»" in messages


@pytest.mark.skipif(sys.version_info >= (3, 15), reason="its words may have changed")
def test_the_words_are_those_of_argparse():
    source = inspect.getsource(argparse)
    assert [words for words in WORDS if words.strip() not in source] == []


def test_help_wraps_by_columns():
    assert wrapped("マップを開く。保存する", 12) == ["マップを開", "く。保存する"]
    assert wrapped("play a mode", 6) == ["play a", "mode"]


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_lines_of_the_usage_start_in_one_column(run, code):
    first, second = run(code, "play", "--help")[1].splitlines()[:2]
    assert columns(first[: first.index("[")]) == second.index("[")


def test_a_table_lines_up_with_wide_characters():
    assert table([["洞窟", "1"], ["cave", "2"], ["e\u0301", "3"]]) == "洞窟  1\ncave  2\ne\u0301     3"
