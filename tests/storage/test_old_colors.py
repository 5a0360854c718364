import numpy as np
import pytest

from gridarcade import Role, load_map
from gridarcade.formats.png.codec import rgba_png
from gridarcade.storage.drafts import checksum
from gridarcade.storage.map_choices import MapChoices
from gridarcade.storage.old_chips import as_formerly_read, with_alphas
from gridarcade.tilemap.model import TileMap

RED = 0xFF0000


class Memory(dict):
    recall, remember, boards_played = dict.get, dict.__setitem__, dict

    def names_from(self, prefix):
        return [name for name in self if name.startswith(prefix)]


@pytest.fixture
def stage(tmp_path):
    (tmp_path / "a.png").write_bytes(rgba_png(np.array([[[255, 0, 0, alpha] for alpha in (255, 128, 128)]], np.uint8)))
    return load_map(tmp_path / "a.png")


@pytest.mark.parametrize("is_old", [True, False])
def test_only_an_old_role_covers_every_alpha_of_its_colour(stage, is_old):
    store = Memory()
    MapChoices(roles={"a": {str(RED): "solid"}}).remember(store, stage.path)
    if is_old:
        del next(iter(store.values()))["up_to_date"]
    MapChoices.recall(store, stage.path).apply(stage)
    assert stage.roles == dict.fromkeys(stage.chip_counts() if is_old else [RED], Role.SOLID)


def test_an_old_draft_fits_its_file_and_keeps_the_alphas_that_it_did_not_paint(stage):
    assert checksum(as_formerly_read(stage)) == checksum(TileMap.of("a", [[RED] * 3]))
    assert with_alphas(np.array([[RED, RED, 7]]), stage).tolist() == [[RED, stage.chip_spelled("FF000080"), 7]]
