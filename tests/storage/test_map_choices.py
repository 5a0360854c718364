import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from gridarcade.formats.load import load_map
from gridarcade.formats.versions import previous_versions
from gridarcade.storage.map_choices import MOST_RECENT, MapChoices, note_recent, recent_files
from gridarcade.storage.store import Store
from gridarcade.tilemap.chips import Role
from gridarcade.tilemap.model import TileMap

SAMPLES, STAGE = Path(__file__).parents[1] / "samples", Path("/games/stage.csv")
posix = pytest.mark.skipif(os.name == "nt", reason="the samples hold POSIX paths")


@posix
def test_version_1_choices_and_recent_files_open(home):
    shutil.copy(SAMPLES / "map-choices-v1.sqlite", home / "arcade.sqlite")
    with closing((store := Store()).database):
        choices, recent = MapChoices.recall(store, STAGE), recent_files(store)
    choices.apply(stage := TileMap.of("stage", [[7]]))
    assert (stage.sheets, stage.chip_size, stage.art.color_key) == ([Path("/games/chips.png")], (16, 24), (255, 0, 255))
    assert (stage.roles, stage.builtin, choices.width, choices.encoding) == ({7: Role.HAZARD}, False, 3, "shift-jis")
    assert recent == [STAGE, Path("/games/cave.c")]


@posix
def test_version_1_previous_versions_are_found_and_open(home):
    shutil.copytree(SAMPLES / "previous-v1", home / "previous")
    assert load_map(previous_versions(STAGE) / "0001.csv").chip_counts() == {1: 8, 3: 1}


def test_recent_files_are_few_and_never_repeat():
    with closing((store := Store()).database):
        for name in "abcdefghijj" + "e":
            note_recent(store, Path(name))
        assert "".join(map(str, recent_files(store))) == "ejihgfdcba"[:MOST_RECENT]
