import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from gridarcade import __version__, load_map
from gridarcade.app.loop import App
from gridarcade.cli.main import main
from gridarcade.engine.board import Board
from gridarcade.storage.replay_file import load_replay

SAMPLE = Path(__file__).parents[1] / "samples" / "classic-v1.replay"


@pytest.fixture
def run(capsys):
    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def opened(run, monkeypatch):
    """Runs the real loop for a few frames, and gives the scenes that were open."""
    scenes, frame = [], App.frame

    def watched(app, ms):
        scenes[:] = app.scenes
        if ms:
            pygame.event.post(pygame.Event(pygame.QUIT))
        return frame(app, ms)

    def opened(*words):
        assert run(*words)[0] == 0
        return scenes

    monkeypatch.setattr(App, "frame", watched)
    return opened


@pytest.fixture
def stage(tmp_path):
    (tmp_path / "stage.csv").write_text("3,3,337\n3,3,63\n")
    return tmp_path / "stage.csv"


def test_info_gives_the_cells(run, stage):
    [found] = json.loads(run("info", stage, "--json", "--cells")[1])["maps"]
    assert (found["chips"], found["layers"][0]["cells"]) == ({"3": 4, "63": 1, "337": 1}, [[3, 3, 337], [3, 3, 63]])


def test_render_writes_a_picture_and_replaces_it_only_by_force(run, stage):
    out = stage.with_suffix(".png")
    assert [run("render", stage, out, *flags)[0] for flags in ([], [], ["--force"])] == [0, 1, 0]
    assert run("render", stage, out, "--force", "--sheet", stage.with_name("missing.png"))[0] == 1
    assert pygame.image.load(out).size == (96, 64)


def test_convert_keeps_the_cells(run, stage):
    assert run("convert", stage, stage.with_suffix(".c"))[0] == 0
    assert load_map(stage.with_suffix(".c")).layers[0].cells.tolist() == [[3, 3, 337], [3, 3, 63]]


@pytest.mark.parametrize("command", [["info"], ["render"], ["play", "classic", "--map"]])
def test_a_bad_file_exits_1_with_its_name_and_line(run, stage, command):
    stage.write_text("1,1,1\n1,1\n1,1,1\n")
    status, _, message = run(*command, stage)
    assert (status, "stage.csv: line 2" in message) == (1, True)


@pytest.mark.parametrize(
    "call",
    [
        "paly",
        "play chess",
        "play classic --size 2x2",
        "play wrap --size big",
        "play daily --seed 1",
        "play rush --seed -1",
        "autoplay maze",
        "maze out.csv --size 3x3",
    ],
)
def test_a_wrong_call_exits_2(run, call):
    assert run(*call.split())[0] == 2


def test_the_saved_maze_is_the_one_that_is_played(run, opened, tmp_path):
    run("maze", tmp_path / "maze.csv", "--size", "21x11", "--seed", 4)
    played = opened("play", "maze", "--size", "21x11", "--seed", 4)[-1].setup.board
    assert Board.of(load_map(tmp_path / "maze.csv")).fingerprint == played.fingerprint


def test_each_window_command_opens_its_screen(opened, stage):
    assert [type(scene).__name__ for scene in opened()] == ["Title"]
    assert opened("play", "wrap", "--map", stage)[-1].setup.board.wraps
    assert opened("replay", SAMPLE)[-1].replay.score
    assert len(opened(stage)) == 2


def test_a_stored_run_is_listed_checked_and_exported(player, run, tmp_path):
    player.choose("Classic")
    player.press("up", "esc")
    [listed] = json.loads(run("scores", "--json")[1])
    assert (listed["mode"], listed["moves"], listed["ended"]) == ("classic", 1, "quit")
    assert listed["played_at"].endswith("Z")
    assert "classic" in run("scores")[1]
    out = tmp_path / "run.replay"
    assert [run("replay", listed["id"], "--export", out)[0], run("replay", out, "--check")[0]] == [0, 0]
    out.write_text(json.dumps(json.loads(out.read_text()) | {"score": 500}))
    assert [run("replay", out, "--check")[0], run("replay", 99, "--check")[0]] == [1, 1]


def test_autoplay_gives_each_game_the_next_seed_and_reports_their_means(run, tmp_path, monkeypatch):
    monkeypatch.setattr("gridarcade.ai.autoplay.cpu_count", lambda: 1)
    folder = tmp_path / "runs"
    status, output, _ = run(
        "autoplay", "wrap", "--size", "6x5", "--games", 3, "--seed", 7, "--export", folder, "--json"
    )
    replays = [load_replay(path) for path in sorted(folder.iterdir())]
    assert status == 0
    assert [replay.setup.seed for replay in replays] == [7, 8, 9]
    assert [replay.fault() for replay in replays] == [None] * 3
    assert json.loads(output)["mean_moves"] == sum(len(replay.moves) for replay in replays) / 3
    assert json.loads(output)["mean_score"] == sum(replay.score for replay in replays) / 3


def test_version_prints_the_version(run):
    assert run("--version") == (0, f"gridarcade {__version__}\n", "")


def test_autoplay_wins(run):
    result = json.loads(run("autoplay", "wrap", "--size", "6x5", "--games", 3, "--seed", 1, "--json")[1])
    assert (result["games"], result["won"], result["mean_moves"] > 27) == (3, 3, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_only_the_window_commands_fail(stage):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in hidden}

    def call(*words):
        return subprocess.run(
            [sys.executable, "-m", "gridarcade", *words], env=env, capture_output=True, text=True, timeout=60
        )

    assert call("render", stage, stage.with_suffix(".png")).returncode == 0
    failed = call()
    assert (failed.returncode, "no display" in failed.stderr) == (1, True)


@pytest.mark.parametrize("words", [["info", "a.csv"], ["maze", "a.csv"]])
def test_a_working_folder_that_was_deleted_is_reported(deleted_working_folder, capsys, words):
    assert main(words) == 1
    assert "no such file or folder" in capsys.readouterr().err
