"""A map keeps its meaning and its score table across the change in which maps get the built-in chips."""

from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
from tiled_files import save_image

from gridarcade import Role, load_map
from gridarcade.engine.board import Board
from gridarcade.engine.run import Run, Setup
from gridarcade.modes.classic import CLASSIC
from gridarcade.storage.map_choices import MapChoices
from gridarcade.storage.store import Store
from gridarcade.tilemap.art import Art
from gridarcade.tilemap.roles import cell_roles

POND = 5, 5


@pytest.fixture
def store():
    with closing((store := Store()).database):
        yield store


@pytest.fixture
def stage(tmp_path):
    cells = np.pad(np.zeros((8, 12), int), 1, constant_values=1)
    cells[POND], cells[2, 2] = 2, 3
    np.savetxt(path := tmp_path / "stage.csv", cells, "%d", ",")
    return path


@pytest.fixture
def sheet(tmp_path):
    save_image(tmp_path / "chips.png", "rgby")
    return tmp_path / "chips.png"


def play(store, path, builtin):
    board = Board.of(replace(load_map(path), builtin=builtin))
    store.record(str(builtin), Run(Setup(CLASSIC, board, CLASSIC.rules, 1)).result(), 180, 1.0)
    return board.fingerprint


def opened(store, path):
    MapChoices.recall(store, path).apply(tilemap := load_map(path))
    return tilemap


@pytest.mark.parametrize("own_art", [False, True])
def test_a_map_played_with_the_built_in_chips_keeps_them_and_its_scores(store, stage, sheet, own_art):
    if own_art:
        MapChoices(Art.checked(sheets=[sheet])).remember(store, stage)
    assert cell_roles(opened(store, stage))[POND] == Role.FLOOR
    fingerprint = play(store, stage, builtin=True)
    assert cell_roles(opened(store, stage))[POND] == Role.HAZARD
    assert Board.of(opened(store, stage)).fingerprint == fingerprint


def test_a_map_that_was_also_played_as_guessed_stays_so(store, stage):
    play(store, stage, builtin=True)
    fingerprint = play(store, stage, builtin=None)
    assert Board.of(opened(store, stage)).fingerprint == fingerprint


def test_the_users_switch_overrules_the_runs(store, stage):
    play(store, stage, builtin=True)
    MapChoices(builtin={"stage": False}).remember(store, stage)
    assert opened(store, stage).builtin is False


def test_the_header_brings_the_scores_back_under_own_art_too(store, stage, sheet):
    fingerprint = play(store, stage, builtin=True)
    stage.write_text("# chips: built-in\n" + stage.read_text())
    assert Board.of(load_map(stage, sheets=[sheet])).fingerprint == fingerprint
