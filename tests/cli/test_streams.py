import errno
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from gridarcade.cli.main import main

SAMPLE = str(Path(__file__).parents[1] / "samples" / "classic-v1.replay")
PRINTING = [
    ["--help"],
    ["info", "--help"],
    ["info", "stage.csv"],
    ["render", "stage.csv"],
    ["maze", "maze.csv"],
    ["scores"],
    ["replay", SAMPLE, "--check"],
    ["autoplay", "wrap", "--size", "4x4", "--games", "1"],
]


class Failing(io.StringIO):
    def __init__(self, code):
        super().__init__()
        self.code = code

    def write(self, text):
        raise OSError(self.code, os.strerror(self.code))


def stream(code):
    return code and Failing(code)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "stage.csv").write_text("3,3,337\n3,3,63\n")
    (tmp_path / "two.py").write_text("a = [[1, 2], [3, 4]]\nb = [[5, 6], [7, 8]]\n")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("words", PRINTING)
@pytest.mark.parametrize(("code", "status"), [(errno.ENOSPC, 1), (None, 1), (errno.EPIPE, 0)])
def test_lost_output_is_a_failure_unless_its_reader_left(capsys, monkeypatch, words, code, status):
    monkeypatch.setattr(sys, "stdout", stream(code))
    assert main(words) == status
    assert capsys.readouterr().err.count("The output cannot be written") == status


@pytest.mark.parametrize("code", [errno.ENOSPC, None, errno.EPIPE])
def test_lost_messages_change_neither_the_status_nor_the_output(capsys, monkeypatch, code):
    monkeypatch.setattr(sys, "stderr", stream(code))
    assert [main(words) for words in (["info", "missing.csv"], ["paly"], ["render", "two.py"])] == [1, 2, 0]
    assert capsys.readouterr().out == "1 2\n3 4\n"
    assert main(PRINTING[-1]) == 0


def test_a_command_that_prints_nothing_needs_no_output(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["convert", "stage.csv", "stage.json"]) == 0


def test_a_closed_pipe_does_not_stop_the_work(monkeypatch):
    monkeypatch.setattr(sys, "stdout", Failing(errno.EPIPE))
    assert main(["replay", SAMPLE, "--check", "--export", "copy.replay"]) == 0
    assert json.loads(Path("copy.replay").read_text())["mode"] == "classic"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize(
    ("call", "status", "lines"),
    [("-h >/dev/full", 1, 1), ("-h >&-", 1, 1), ("-h >/dev/full 2>&1", 1, 0), ("paly 2>/dev/full", 2, 0), ("-h", 0, 0)],
)
def test_the_status_outlasts_pythons_own_exit(call, status, lines):
    unread, pipe = os.pipe()
    os.close(unread)
    command = ["sh", "-c", f'"$0" -m gridarcade {call}', sys.executable]
    done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, check=False)
    os.close(pipe)
    assert (done.returncode, len(done.stderr.splitlines())) == (status, lines)


@pytest.mark.parametrize(("words", "boxes"), [(["play", "wrap", "--map", "lost.csv"], 1), (["info", "lost.csv"], 0)])
def test_with_no_console_a_window_that_cannot_open_says_why_in_a_box(monkeypatch, words, boxes):
    shown = []
    monkeypatch.setattr("pygame.display.message_box", lambda title, text, **style: shown.append(text))
    for name in ("stdout", "stderr", "__stderr__"):
        monkeypatch.setattr(sys, name, None)
    assert main(words) == 1
    assert sum("lost.csv" in text for text in shown) == boxes
