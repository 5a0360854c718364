from contextlib import closing

import pytest

from gridarcade.app.settings import Settings
from gridarcade.storage.store import Store


@pytest.mark.parametrize(("volume", "music"), [(0, 0), (30, 30), (100, 60)])
def test_music_is_no_louder_than_the_one_volume_of_version_1(volume, music):
    with closing((store := Store()).database):
        store.remember("volume", volume)
        assert Settings(store)["music"] == music


def test_turning_the_effects_down_leaves_the_music():
    with closing((store := Store()).database):
        Settings(store)["volume"] = 0
        assert Settings(store)["music"] == 60
