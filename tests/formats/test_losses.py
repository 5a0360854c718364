from dataclasses import replace

import numpy as np
import pytest
from mapfiles import ROWS, rows_of, written
from sketches import character_map
from tiled_files import layer, read, save_image, tileset, tmx

from gridarcade.formats.convert import WouldLose, convert, encode
from gridarcade.formats.load import load_map
from gridarcade.formats.registry import writers
from gridarcade.tilemap.art import Art
from gridarcade.tilemap.chips import Role
from gridarcade.tilemap.model import Layer, TileMap
from gridarcade.tilemap.roles import cell_roles

NOT_TILED = [suffix for suffix in writers() if suffix != ".tmx"]


def needs_lossy(tilemap, out, loss):
    """The map that is written once the loss is allowed."""
    with pytest.raises(WouldLose, match=f"{loss}"):
        convert(tilemap, out)
    assert not out.exists()
    assert any(loss in notice for notice in convert(tilemap, out, lossy=True))
    assert not encode(tilemap, out, lossy=True).exact
    return load_map(out)


def two_layers(upper, blank=-1):
    return TileMap(
        "town", "table", 2, 2, [Layer("a", np.int32([[1, 2], [3, 4]])), Layer("b", np.int32(upper), blank=blank)]
    )


@pytest.mark.parametrize("suffix", [".json", ".fmf"])
def test_headers(tmp_path, suffix):
    level = replace(TileMap.of("", ROWS), headers={"quota": "3"})
    assert rows_of(needs_lossy(level, tmp_path / f"a{suffix}", "quota")) == ROWS


def test_a_header_that_a_comment_cannot_spell(tmp_path):
    level = replace(TileMap.of("", ROWS), headers={"time limit": "3", "url": "a/b/"})
    assert needs_lossy(level, tmp_path / "a.csv", "time limit").headers == {"url": "a/b/"}


@pytest.mark.parametrize("suffix", NOT_TILED)
@pytest.mark.parametrize(
    ("text", "loss"),
    [
        (tmx(layer([[1, 2]]), '<objectgroup><object x="1" y="1"/></objectgroup>'), "object layers"),
        (tmx(layer([[1, 2]]), '<imagelayer><image source="sky.png"/></imagelayer>'), "image layers"),
        (tmx(layer([[1, 2]], visible=0)), "hidden"),
        (tmx(layer([[1, 2]], offsetx=4)), "offset"),
        (tmx(layer([[1, 2]]), orientation="isometric"), "isometric"),
        (tmx(layer([[1, 2]], name="collision")), "roles"),
        (tmx(layer([[1, 2 | 1 << 28]])), "120 degrees"),
    ],
)
def test_what_only_tiled_holds(tmp_path, suffix, text, loss):
    tilemap = read(tmp_path, text)
    assert rows_of(needs_lossy(tilemap, tmp_path / f"a{suffix}", loss)) == [[0, 1]]
    assert convert(tilemap, tmp_path / "b.tmx") == []


def test_spaces_around_a_property_are_no_loss(tmp_path):
    tilemap = read(tmp_path, tmx('<properties><property name="a" value=" b "/></properties>', layer([[1, 2]])))
    assert [convert(tilemap, tmp_path / name) for name in ("b.tmx", "b.csv")] == [[], []]


def test_a_link_that_is_spelled_from_the_new_folder_is_no_loss(tmp_path):
    music = '<properties><property name="music" type="file" value="a.ogg"/></properties>'
    assert encode(read(tmp_path, tmx(music, layer([[1, 2]]))), tmp_path / "deep/b.tmx").exact


def test_a_plain_tiled_map_converts_and_says_what_stays_behind(tmp_path):
    (notice,) = convert(read(tmp_path, tmx(tileset(), layer([[1, 2]]))), tmp_path / "a.csv")
    assert "tilesets" in notice


@pytest.mark.parametrize("suffix", [".csv", ".fmf"])
def test_characters_that_share_an_id(tmp_path, suffix):
    assert rows_of(needs_lossy(character_map("#P@S"), tmp_path / f"a{suffix}", "'@' 'P' 'S'")) == [[1, 100, 100, 100]]


def test_tiled_keeps_such_characters_apart_with_their_roles(tmp_path):
    tilemap = character_map("##WP@S")
    convert(tilemap, tmp_path / "a.tmx")
    again = load_map(tmp_path / "a.tmx")
    assert rows_of(again) == [[1, 1, 8, 6, 100, 7]]
    assert (cell_roles(again) == cell_roles(tilemap)).all()


def test_another_games_roles_and_headings(tmp_path):
    arena = load_map(written(tmp_path, "type octile\nheight 2\nwidth 4\nmap\n@@@@\n@..@\n", "arena.map"))
    needs_lossy(arena, tmp_path / "a.txt", "roles")
    assert "'@' = 1" in convert(arena, tmp_path / "a.csv")[0]
    nsnake = load_map(written(tmp_path, "start\n#####\n# @ #\n#####\nend\n", "a.nsnake"))
    needs_lossy(nsnake, tmp_path / "b.tmx", "faces")


@pytest.mark.parametrize("suffix", [".c", ".json", ".py"])
def test_platinums_clear_chip(tmp_path, suffix):
    needs_lossy(two_layers([[0, 5], [0, 0]], blank=0), tmp_path / f"a{suffix}", "chip 0 is clear")
    convert(two_layers([[6, 5], [5, 5]], blank=0), tmp_path / f"b{suffix}")


def test_empty_upper_cells_become_platinums_clear_chip_but_a_real_0_cannot(tmp_path):
    convert(two_layers([[-1, 5], [-1, -1]]), tmp_path / "a.fmf")
    assert load_map(tmp_path / "a.fmf").layers[1].cells.tolist() == [[0, 5], [0, 0]]
    needs_lossy(two_layers([[-1, 5], [0, -1]]), tmp_path / "b.fmf", "chip 0 above the first layer")


@pytest.mark.parametrize(("suffix", "columns", "chip"), [(".fmf", None, 2), (".csv", 16, 16)])
def test_a_sheets_column_count_matters_below_its_first_row(tmp_path, suffix, columns, chip):
    sheet = save_image(tmp_path / "sheet.png", "rg mr")
    options = {"art": Art((sheet,)), "chip_size": (1, 1), "sheet_columns": columns}
    convert(replace(TileMap.of("", [[0, 1]]), **options), tmp_path / f"a{suffix}")
    needs_lossy(replace(TileMap.of("", [[0, chip]]), **options), tmp_path / f"b{suffix}", "column count")


def test_a_tilesets_column_count(tmp_path):
    save_image(tmp_path / "sheet.png", "rg mr")
    sheet = '<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="sheet.png"/></tileset>'
    needs_lossy(read(tmp_path, tmx(sheet, layer([[1, 3]]))), tmp_path / "a.fmf", "column count")


def test_a_chip_size_past_platinums_byte(tmp_path):
    needs_lossy(replace(TileMap.of("", ROWS), chip_size=(256, 256)), tmp_path / "a.fmf", "255 pixels")


@pytest.mark.parametrize("suffix", writers())
def test_unknown_chips(tmp_path, suffix):
    tilemap = replace(TileMap.of("", [[1, 2000], [1, 1]]), unknown={2000: "DOOR", 2001: "PAINTED_OVER"})
    assert rows_of(needs_lossy(tilemap, tmp_path / f"a{suffix}", "DOOR as 2000")) == [[1, 2000], [1, 1]]
    tilemap.layers[0].cells[0, 1] = 2
    convert(tilemap, tmp_path / f"b{suffix}")


def test_an_unknown_character(tmp_path):
    needs_lossy(replace(character_map("##", "#\ue000"), unknown={0xE000: "DOOR"}), tmp_path / "a.csv", "DOOR as 6")


def test_walls_of_empty_cells_are_not_lost_in_silence(tmp_path):
    def tells(tilemap, name):
        return any("(-1) are walls" in notice for notice in convert(tilemap, tmp_path / name))

    assert tells(replace(TileMap.of("", [[7, -1], [7, 7]]), roles={-1: Role.SOLID}), "c.tmx")
    assert not tells(TileMap.of("", [[7, -1], [7, 7]]), "b.tmx")
