import struct
from functools import partial

import numpy as np
import pytest
import tiled_files as tiled

from gridarcade import MapError, TileMap, load_map, save_map
from gridarcade.editing.history import snapshot
from gridarcade.errors import CannotSaveInPlace
from gridarcade.formats.load import load_maps
from gridarcade.formats.merge import merged
from gridarcade.formats.stack import joined

A, B, C, EDITED_A, EDITED_B = [1, 1, 1, 1], [2, 2, 2, 2], [3, 3, 3, 2], [1, 1, 1, 5], [2, 2, 2, 5]


def merge(path, before, after, chip=8, load=load_map):
    """Paint the first cell of the first layer, change the file, and merge. Returns each layer's first row."""
    path.write_bytes(before if isinstance(before, bytes) else before.encode())
    mine = load(path)
    base = snapshot(mine)
    mine.layers[0].cells[0, 0] = chip
    path.write_bytes(after if isinstance(after, bytes) else after.encode())
    return [layer.cells[0].tolist() for layer in merged(base, mine, load(path)).layers]


def tmx(*layers, tilesets=(("a", 1),)):
    parts = [f'<tileset firstgid="{first}" source="{name}.tsx"/>' for name, first in tilesets]
    parts += [tiled.layer([[chip + 1 for chip in row]], name=name, id=id) for id, name, row in layers]
    return tiled.tmx(*parts, width=4)


def fmf(*rows):
    cells = b"".join(map(bytes, rows))
    return struct.pack("<4sIIIBBBB", b"FMF_", len(cells), 4, 1, 8, 8, len(rows), 8) + cells


def arrays(*rows):
    maps = (("{" + ("{" + ",".join(map(str, row)) + "},") * 3 + "}") for row in rows)
    return "int m[][3][4] = {" + ",\n".join(maps) + "};"


def load_joined(path):
    return joined(load_maps(path))


def painted(row):
    return [8, *row[1:]]


def test_a_merge_takes_both_sides_and_mine_where_they_clash():
    base, mine, theirs = (TileMap.of("map", [row]) for row in ([0, 0, 0, 0], [1, 0, 1, 0], [0, 2, 2, 0]))
    assert merged(base, mine, theirs).layers[0].cells.tolist() == [[1, 2, 1, 0]]
    with pytest.raises(MapError, match="another size"):
        merged(base, mine, TileMap.of("map", [[0]]))


def test_an_edit_that_only_flips_is_merged():
    base, mine, theirs = (TileMap.of("map", [A]) for _ in range(3))
    for tilemap, flips in [(base, [0, 4, 0, 0]), (mine, [8, 0, 0, 0]), (theirs, [0, 4, 2, 0])]:
        tilemap.layers[0].flips = np.array([flips], np.uint8)
    assert merged(base, mine, theirs).layers[0].flips.tolist() == [[8, 0, 2, 0]]


@pytest.mark.parametrize(
    ("before", "after", "place"),
    [
        ([(1, "a", A), (2, "b", B)], [(2, "b", EDITED_B), (1, "a", EDITED_A)], 1),
        ([(1, "a", A), (2, "a", A)], [(2, "a", A), (1, "a", A)], 1),
        ([(1, "a", A), (2, "b", B)], [(2, "a", B), (1, "b", EDITED_A)], 1),
        ([(1, "a", A), (2, "b", B)], [(1, "renamed", C)], 0),
        ([(1, "a", A)], [(2, "copy of a", A), (1, "a", EDITED_A)], 1),
        ([(1, "a", A), (2, "b", B)], [(1, "b", B), (2, "a", A)], 1),
        ([(0, "a", A), (0, "b", B)], [(0, "b", B), (0, "a", C)], 1),
        ([(0, "a", A), (0, "b", B)], [(0, "b", B), (0, "renamed", A)], 1),
        ([(0, "a", A), (0, "a", B)], [(0, "a", B), (0, "a", EDITED_A)], 1),
        ([(1, "a", A), (2, "b", B)], [(2, "b", B)], None),
        ([(1, "a", A), (2, "b", B)], [(3, "new", A), (2, "b", B)], None),
        ([(1, "a", A), (2, "b", B)], [(2, "a", B)], None),
        ([(0, "a", A), (0, "b", B)], [(0, "b", A), (0, "a", B)], None),
    ],
)
def test_a_cell_follows_its_tiled_layer_or_is_refused(tmp_path, before, after, place):
    if place is None:
        with pytest.raises(MapError, match="layer 'a' cannot be found"):
            merge(tmp_path / "m.tmx", tmx(*before), tmx(*after))
    else:
        rows = [painted(row) if number == place else row for number, (_, _, row) in enumerate(after)]
        assert merge(tmp_path / "m.tmx", tmx(*before), tmx(*after)) == rows


def test_layers_without_names_are_known_by_their_cells(tmp_path):
    path = tmp_path / "m.fmf"
    assert merge(path, fmf(A, B), fmf(B, A)) == [B, painted(A)]
    assert merge(path, fmf(A, B), fmf(C, B)) == [painted(C), B]
    for after in (fmf(B), fmf(EDITED_B), fmf(EDITED_B, EDITED_A)):
        with pytest.raises(MapError, match="cannot be found"):
            merge(path, fmf(A, B), after)


def test_a_tile_follows_its_tileset_or_is_refused(tmp_path):
    path, before = tmp_path / "m.tmx", tmx((1, "a", A), tilesets=[("a", 1), ("b", 7)])
    assert merge(path, before, tmx((1, "a", A), tilesets=[("a", 1), ("b", 21)]))[0][0] == 22
    assert merge(path, before, tmx((1, "a", A), tilesets=[("b", 1), ("a", 7)]))[0][0] == 2
    assert merge(path, before, tmx((1, "a", A), tilesets=[("c", 1)]), chip=-1)[0][0] == -1
    for tilesets in ([("a", 1)], [("a", 1), ("c", 7)], [("b", 1), ("a", 3)]):
        with pytest.raises(MapError, match="chip 8 cannot be found"):
            merge(path, before, tmx((1, "a", A), tilesets=tilesets))


def test_a_constant_follows_its_name(tmp_path):
    code = "enum {{ {} }};\nint m[3][3] = {{{{AIR,AIR,AIR}},{{AIR,WALL,AIR}},{{WALL,WALL,WALL}}}};"
    assert merge(tmp_path / "m.c", code.format("AIR, WALL"), code.format("AIR, ICE, WALL"), chip=1) == [[2, 0, 0]]


def test_an_infinite_map_that_moved_is_refused(tmp_path):
    layer = '<layer><data encoding="csv"><chunk x="{}" y="0" width="2" height="1">1,1</chunk></data></layer>'
    with pytest.raises(MapError, match="position"):
        merge(tmp_path / "m.tmx", *(tiled.tmx(layer.format(x), infinite=1) for x in (0, 2)))


@pytest.mark.parametrize("after", [(B, C), (EDITED_B, C), (EDITED_B, EDITED_A, C), (B, A, C)])
@pytest.mark.parametrize("load", [partial(load_map, pick="m[0]"), load_joined], ids=["alone", "joined"])
def test_a_cell_never_lands_in_the_map_that_took_its_maps_place(tmp_path, after, load):
    with pytest.raises(MapError):
        merge(tmp_path / "m.c", arrays(A, B, C), arrays(*after), load=load)


def test_joined_maps_that_stayed_in_place_are_merged(tmp_path):
    rows = merge(tmp_path / "m.c", arrays(A, B), arrays(EDITED_A, B), load=load_joined)
    assert rows == [painted(EDITED_A)]


@pytest.mark.parametrize(
    "after", [tmx((1, "a", A), (2, "a", B), tilesets=[("b", 1), ("a", 7)]), tmx((2, "a", B), (1, "a", A))]
)
def test_a_map_is_not_forced_over_other_tilesets_or_layers(tmp_path, after):
    (path := tmp_path / "m.tmx").write_text(tmx((1, "a", A), (2, "a", B)))
    mine = load_map(path)
    path.write_text(after)
    with pytest.raises(CannotSaveInPlace):
        save_map(mine, force=True)
    assert path.read_text() == after


def test_a_number_keeps_its_value_when_its_spelling_has_left_the_file(tmp_path):
    code = "int m[3][3] = {{{{1,1,1}},{{1,{},1}},{{1,1,1}}}};"
    assert merge(tmp_path / "m.c", code.format("063"), code.format("2"), chip=0o63) == [[0o63, 1, 1]]


def test_a_colour_stays_itself_when_it_has_left_the_picture(tmp_path):
    before, after = (tiled.save_image(tmp_path / "m.png", rows).read_bytes() for rows in ("rrr rbr rrr", "rrr rgr rrr"))
    assert merge(tmp_path / "m.png", before, after, chip=0x0000C8) == [[0x0000C8, 0xC80000, 0xC80000]]
