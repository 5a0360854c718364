"""When a small PNG is a map, and when it is a sheet."""

import pygame
import pytest
from mapmaker import FIELD

from gridarcade.scenes.maps.viewer import Viewer
from gridarcade.storage.drafts import DraftKeeper
from gridarcade.tilemap.model import TileMap


@pytest.fixture
def level(maker):
    picture = pygame.Surface((32, 32))
    picture.fill("red", (1, 1, 5, 5))
    pygame.image.save(picture, maker.folder / "level.png")
    return maker.folder / "level.png"


def shown(maker):
    return next(scene for scene in maker.app.scenes if isinstance(scene, Viewer)).map.tilemap


def test_it_is_a_map_when_none_is_open(maker, level):
    maker.drop(level)
    assert shown(maker).format == "png"


def test_it_is_a_sheet_when_dropped_on_a_map(maker, level):
    maker.open("field.csv", FIELD)
    maker.drop(level)
    assert (shown(maker).format, list(shown(maker).sheets)) == ("table", [level])


def test_it_is_a_map_when_chosen_in_the_browser(maker, level):
    maker.open("field.csv", FIELD)
    maker.press("ctrl+o")
    maker.drop(level)
    assert shown(maker).format == "png"


def test_a_texture_is_refused_and_can_be_opened_as_a_map_anyway_from_then_on(maker, restart):
    picture = pygame.Surface((12, 12))
    for place in range(12 * 12):
        picture.set_at(divmod(place, 12), (place, place, 0))
    pygame.image.save(picture, maker.folder / "moss.png")
    maker.drop(maker.folder / "moss.png")
    assert not any(isinstance(scene, Viewer) for scene in maker.app.scenes)
    maker.press("o")
    maker.settle()
    assert (shown(maker).format, shown(maker).width) == ("png", 12)
    maker = restart()
    maker.drop(maker.folder / "moss.png")
    assert shown(maker).format == "png"


def test_a_draft_from_when_alphas_were_one_chip_comes_back(maker):
    picture = pygame.Surface((3, 1), pygame.SRCALPHA)
    picture.fill("red")
    picture.set_at((1, 0), (255, 0, 0, 128))
    pygame.image.save(picture, path := maker.folder / "reds.png")
    original, edited = (TileMap.of("reds", [[0xFF0000, 0xFF0000, last]]) for last in (0xFF0000, 0x0000FF))
    edited.path = path
    keeper = DraftKeeper()
    keeper.keep(edited, original, 0)
    keeper.close()
    maker.drop(path)
    maker.choose("Bring the edits back")
    maker.press("ctrl+s")
    maker.settle()
    assert pygame.image.tobytes(pygame.image.load(path), "RGBA").hex(" ", 4) == "ff0000ff ff000080 0000ffff"
