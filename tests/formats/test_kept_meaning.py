import pygame
import pytest

from gridarcade import Role, load_map, save_map
from gridarcade.errors import WouldLose
from gridarcade.tilemap.roles import chip_roles


@pytest.mark.parametrize(
    ("name", "text"), [("a.csv", "1,1,1\n2,100,0\n1,1,1\n"), ("a.c", "int a[3][3] = {{1,1,1},{2,100,0},{1,1,1}};\n")]
)
@pytest.mark.parametrize("target", [None, "copy.json"])
def test_painting_over_the_only_sign_of_our_numbering_keeps_it(tmp_path, name, text, target):
    (path := tmp_path / name).write_text(text)
    stage = load_map(path)
    stage.layers[0].cells[1, 1] = 0
    save_map(stage, target and tmp_path / target)
    assert chip_roles(load_map(stage.path))[2] is Role.HAZARD


def test_another_games_file_gets_no_header(tmp_path):
    (path := tmp_path / "a.csv").write_text("1,1,1\n2,3,0\n1,1,1\n")
    stage = load_map(path)
    stage.layers[0].cells[1, 1] = 0
    assert save_map(stage) == []
    assert path.read_text() == "1,1,1\n2,0,0\n1,1,1\n"


def test_a_layers_own_art_is_not_dropped_unasked(tmp_path):
    for name in ("low", "top"):
        (tmp_path / f"{name}.csv").write_text("0,1\n-1,0\n")
        pygame.image.save(pygame.Surface((32, 16)), tmp_path / f"{name}.png")
    own = {"top": {"sheets": tmp_path / "top.png"}}
    stage = load_map(tmp_path / "low.csv", layers=[tmp_path / "top.csv"], sheets=[tmp_path / "low.png"], layer_art=own)
    with pytest.raises(WouldLose, match="own art"):
        save_map(stage, tmp_path / "both.tmx")


def test_a_pixel_map_keeps_its_colours_in_files_that_tiled_reads(tmp_path):
    picture = pygame.Surface((3, 3))
    picture.set_at((1, 1), (200, 100, 50))
    pygame.image.save(picture, tmp_path / "level.png")
    save_map(load_map(tmp_path / "level.png"), tmp_path / "level.tmx")
    (tileset,) = load_map(tmp_path / "level.tmx").scenery.tilesets
    assert pygame.image.load(tileset.tiles[0xC86432].image.source).get_at((20, 20)) == (200, 100, 50)
