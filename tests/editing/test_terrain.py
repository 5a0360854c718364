from collections import Counter

import numpy as np
import pytest

from gridarcade import load_map
from gridarcade.editing.history import History
from gridarcade.editing.plane import Plane
from gridarcade.editing.terrain.guesses import Guesses
from gridarcade.editing.terrain.neighbourhoods import CENTRE, piece_of
from gridarcade.editing.terrain.stroke import TerrainStroke
from gridarcade.editing.terrain.teachers import sibling_examples, study
from gridarcade.tilemap.chips import HORIZONTAL
from gridarcade.tilemap.model import TileMap

ISLAND = """
    ...........
    .1223......
    .4556......
    .4556......
    .7889......
    ...........
"""


class Sketch:
    def __init__(self, text, flipped=""):
        self.history = History(TileMap.of("sketch", text.split()))
        self.layer = self.history.tilemap.layers[0]
        self.guesses = Guesses()
        if flipped:  # the first of these chips is the second, mirrored
            mirrored = self.layer.cells == ord(flipped[0])
            self.layer.flips = np.where(mirrored, HORIZONTAL, 0).astype(np.uint8)
            self.layer.cells[mirrored] = ord(flipped[1])

    def stroke(self, chip, *cells, erase=False):
        plane = Plane.of(self.layer)
        terrains = study(plane, ord("."), set(self.guesses.standing(plane).values()), Counter)
        stroke = TerrainStroke(self.history, self.layer, terrains, terrains[piece_of(ord(chip))], self.guesses)
        for x, y in cells:
            (stroke.erase if erase else stroke.paint)(np.array([y * plane.cells.shape[1] + x], np.int32))
        self.history.commit()
        return self.rows

    @property
    def rows(self):
        return ["".join(map(chr, row)) for row in self.layer.cells]

    @property
    def marked(self):
        return sorted(
            divmod(place, self.layer.cells.shape[1])[::-1] for place in self.guesses.standing(Plane.of(self.layer))
        )


def box(left, top, width, height):
    return [(left + x, top + y) for y in range(height) for x in range(width)]


def test_a_new_island_gets_edges_and_corners_whichever_piece_is_picked():
    for chip in "158":
        sketch = Sketch(ISLAND)
        assert [row[7:10] for row in sketch.stroke(chip, *box(7, 1, 3, 3))[1:4]] == ["123", "456", "789"]
        assert not sketch.marked


def test_the_cells_beside_a_stroke_are_fitted_to_it_and_erasing_takes_it_back():
    sketch = Sketch(ISLAND)
    assert sketch.stroke("5", *box(5, 1, 1, 4))[1:5] == [".12223.....", ".45556.....", ".45556.....", ".78889....."]
    assert sketch.stroke("5", *box(5, 0, 2, 6), erase=True) == ISLAND.split()


def test_an_unseen_joint_is_marked_until_it_is_shown_by_hand():
    sketch = Sketch(ISLAND)
    assert sketch.stroke("5", *box(5, 3, 2, 2))[3] == ".455523...."
    assert sketch.marked == [(4, 3)]
    sketch.history.undo()
    assert not sketch.marked
    sketch.history.redo()
    sketch.stroke("5", *box(7, 3, 1, 2))
    assert sketch.marked == [(4, 3)]
    sketch.layer.cells[3, 4] = ord("L")
    assert not sketch.marked
    assert sketch.stroke("5", *box(5, 1, 1, 2))[3] == ".4555L23..."
    assert not sketch.marked


def test_one_cell_fixed_by_hand_outweighs_the_guesses_beside_it():
    sketch = Sketch("............. ............. ............. .1223........ .4556........ .4556........")
    assert sketch.stroke("5", *box(6, 1, 6, 2))[2][7:11] == "5555"
    sketch.layer.cells[2, 8] = ord("8")
    assert (7, 2) in sketch.marked
    assert sketch.stroke("5", *box(7, 2, 4, 1))[2][7:11] == "8888"
    assert sketch.marked == [(6, 2), (11, 2)]


def test_a_variant_is_kept_and_a_slip_in_the_level_is_not_copied():
    sketch = Sketch("............... .123.12223.1v3. .456.45556.456. .456.42556.456. .789.78889.789. ...............")
    assert sketch.stroke("5", (12, 1), (12, 2))[1][11:14] == "1v3"
    assert sketch.stroke("5", *box(1, 0, 3, 1))[1][1:4] == "456"


def test_terrains_that_touch_stay_apart():
    sketch = Sketch(
        "........... ..c...c.... .1223abbd.. .4556efgh.. .7889...... ........... .12223.abd. .78889.efh. ..........."
    )
    assert sketch.stroke("c", (3, 1), (4, 1))[1:3] == ["..ccc.c....", ".1223abbd.."]
    assert sketch.stroke("5", *box(0, 1, 11, 1), *box(4, 2, 3, 3), erase=True)[1:5] == [
        "..ccc.c....",
        ".123.abbd..",
        ".456.efgh..",
        ".789.......",
    ]


def test_blocks_that_stand_edge_to_edge_are_not_fused_by_a_stroke_nearby():
    sketch = Sketch("............ .123123.123. .456456.456. .456456.456. .789789.789. ............ ............")
    assert [row[:7] for row in sketch.stroke("5", *box(1, 5, 2, 1))[1:4]] == [".123123", ".456456", ".456456"]
    assert sketch.rows[4][4:7] == "789"


def test_blocks_and_ledges_that_never_meet_are_one_terrain():
    sketch = Sketch(".......... .123.<=>.. .456...... .789...... .......... ..........")
    assert sketch.stroke("5", *box(5, 4, 4, 1))[4] == ".....<==>."


def test_a_terrain_within_another_is_erased_to_that_one():
    beach = ["1" + "2" * 8 + "3", *["4" + "5" * 8 + "6"] * 2, "455ab55556", "455cd55556", *["4" + "5" * 8 + "6"] * 2]
    sketch = Sketch(" ".join(["." * 12, *(f".{row}." for row in [*beach, "7" + "8" * 8 + "9"]), "." * 12]))
    assert [row[6:10] for row in sketch.stroke("a", *box(7, 4, 2, 2))[4:6]] == ["5ab5", "5cd5"]
    assert sketch.stroke("a", *box(0, 4, 6, 2), erase=True)[4] == ".455555ab56."


def test_ground_runs_off_the_map_where_the_level_has_it_so():
    assert Sketch("........ .123.... .456.... .456....").stroke("5", *box(5, 2, 2, 2))[2:] == [".456.13.", ".456.46."]


def test_a_sky_that_is_not_the_background_is_no_terrain():
    sky = ["s" * 12] * 3
    sketch = Sketch(" ".join([*sky, "sssbbbssssss", *sky, "g" * 12, "." * 12]))
    assert sketch.stroke("b", (6, 3))[3] == "sssbbbbsssss"
    assert sketch.stroke("b", (3, 3), erase=True)[3] == "ssssbbbsssss"


def test_mirrored_chips_are_pieces_of_their_own():
    sketch = Sketch("......... .<=>..... .........", flipped="><")
    assert sketch.stroke("=", (4, 1))[1] == ".<==<...."
    assert sketch.layer.flips[1].tolist() == [0, 0, 0, 0, HORIZONTAL, 0, 0, 0, 0]


@pytest.mark.parametrize("seed", range(10))
def test_cells_away_from_a_stroke_never_change_and_it_is_one_step(seed):
    chance = np.random.default_rng(seed)
    sketch = Sketch(ISLAND + "..c..<=>... ...........")
    for steps in range(1, 5):
        before = sketch.layer.cells.copy()
        cells = chance.integers(0, (11, 8), (2, 2)).tolist()
        sketch.stroke(chr(chance.choice(before[before != ord(".")])), *cells, erase=seed % 2)
        for y, x in np.argwhere(sketch.layer.cells != before):
            assert min(max(abs(x - cell[0]), abs(y - cell[1])) for cell in cells) <= 1
        assert len(sketch.history.done) <= steps


def chips_taught(path):
    return {each[CENTRE] // 16 for each in sibling_examples(load_map(path), 0)}


def test_siblings_are_numbered_alike_and_copies_and_broken_files_are_left_out(tmp_path):
    files = {"1/ground1.csv": 1, "1/coins1.csv": 2, "1/ground1b.csv": 3, "2/ground2.csv": 4, "3/ground3.csv": 1}
    for name, chip in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(f"-1,-1,-1\n-1,{chip},-1\n-1,-1,-1\n")
    (tmp_path / "2/ground9.csv").write_bytes(b"\0")
    assert chips_taught(tmp_path / "1/ground1.csv") == {-1, 4}


def test_a_tiled_sibling_is_read_by_its_tilesets(tmp_path):
    def write(name, sheets, cells):
        tilesets = "".join(
            f'<tileset firstgid="{1 + 4 * index}" name="{sheet}" tilewidth="8" tileheight="8" columns="2">'
            f'<image source="{sheet}.png" width="16" height="16"/></tileset>'
            for index, sheet in enumerate(sheets)
        )
        layer = f'<layer name="ground" width="2" height="1"><data encoding="csv">{cells}</data></layer>'
        size = 'width="2" height="1" tilewidth="8" tileheight="8"'
        (tmp_path / name).write_text(f'<map orientation="orthogonal" {size}>{tilesets}{layer}</map>')

    write("beach.tmx", ["sand"], "1,0")
    write("cave.tmx", ["rock", "sand"], "3,6")
    assert {chip for chip in chips_taught(tmp_path / "beach.tmx") if chip >= 0} == {1}
