"""Real processes that save into one folder."""

import os
import subprocess
import sys

from gridarcade import load_map
from gridarcade.formats.atomic import clear_leftovers
from gridarcade.formats.files import write_file
from gridarcade.formats.folder_lock import folder_lock

PAINTER = """
import sys, time
from pathlib import Path
from gridarcade import MapError, load_map, save_map

rename = Path.replace
Path.replace = lambda scratch, target: (time.sleep(0.1), rename(scratch, target))  # a slow disk
path, row = sys.argv[1], int(sys.argv[2])
print(flush=True)
input()
column = 0
while column < 4:
    try:
        stage = load_map(path)
        stage.layers[0].cells[row, column] = 1
        save_map(stage)
        column += 1
    except MapError:
        pass
"""
STUCK = """
import os, sys
from pathlib import Path
from gridarcade.formats.files import write_file

os.fsync = lambda descriptor: (print(flush=True), input())
write_file(Path(sys.argv[1]), b"new", force=True)
"""


def started(script, *arguments, **environment):
    command = [sys.executable, "-c", script, *map(str, arguments)]
    process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=os.environ | environment)
    assert process.stdout.readline()
    return process


def test_copies_that_save_one_file_lose_no_cells(tmp_path, home):
    path = tmp_path / "stage.csv"
    path.write_text("0,0,0,0\n" * 3)
    painters = [started(PAINTER, path, row, GRIDARCADE_HOME=str(home / str(row))) for row in range(3)]
    for painter in painters:
        painter.stdin.write(b"\n")
        painter.stdin.flush()
    for painter in painters:
        painter.communicate()
    assert load_map(path).layers[0].cells.tolist() == [[1] * 4] * 3


def test_a_scratch_file_is_cleared_once_its_save_is_killed_and_no_sooner(tmp_path):
    (tmp_path / ".gridarcade-notes.tmp").touch()
    with started(STUCK, tmp_path / "stage.csv") as saver:
        clear_leftovers(tmp_path)
        with folder_lock(tmp_path, wait_ms=10) as held:
            assert (held, len(list(tmp_path.iterdir()))) == (False, 2)
        saver.kill()
        saver.wait()
    write_file(tmp_path / "other.csv", b"1", force=False)
    assert sorted(file.name for file in tmp_path.iterdir()) == [".gridarcade-notes.tmp", "other.csv"]
