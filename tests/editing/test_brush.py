import numpy as np
import pytest

from gridarcade.editing import shapes
from gridarcade.editing.brush import Brush
from gridarcade.editing.floating import Floating
from gridarcade.editing.history import History
from gridarcade.editing.selection import Selection
from gridarcade.editing.shapes import Box
from gridarcade.editing.turns import Turn
from gridarcade.grid import Point
from gridarcade.tilemap.geometry import Layout
from gridarcade.tilemap.model import Layer, TileMap


def brush_on(rows, characters=False):
    return Brush(History(TileMap.of("map", rows, characters=characters)), 7)


def dab(brush, x):
    brush.paint(shapes.block(brush.layer.cells, Box(x, 0, 1, 1)), Point(x, 0))
    brush.history.commit()


def select(brush, *box):
    brush.select(Selection.of_box(brush.history.tilemap, Box(*box)))


def carry(brush, start, end):
    brush.move(Point(*start))
    brush.carry(brush.lifted())
    brush.move(Point(*end))
    brush.up()


@pytest.mark.parametrize(
    ("row", "characters", "left"),
    [([5, 3, 3], False, 5), ([5, 0, -1], False, -1), ([5, 3, 3, 0], False, 0), (list(b"#.."), True, ord("#"))],
)
def test_erasing_leaves_minus_one_or_zero_and_never_guesses(row, characters, left):
    (brush := brush_on([row], characters)).erase_selection()
    assert brush.layer.cells[0, 0] == left


def test_picking_looks_through_an_empty_cell():
    brush = brush_on([[-1]])
    brush.history.tilemap.layers.append(Layer("roof", np.array([[4]], np.int32)))
    brush.pick()
    assert (brush.chip, brush.layer.name) == (4, "roof")


def test_pasting_keeps_flips_and_painting_clears_them():
    brush = brush_on([[1, 2]])
    brush.layer.flips = np.array([[8, 0]], np.uint8)
    cutout = brush.cutout()
    brush.paste(Floating.pasted(cutout, [brush.layer], brush.cursor))
    brush.move(Point(1, 0))
    brush.up()
    dab(brush, 0)
    assert (brush.layer.cells.tolist(), brush.layer.flips.tolist()) == ([[7, 1]], [[0, 8]])


def test_picking_takes_a_chips_flips_and_another_chip_drops_them():
    brush = brush_on([[1, 2, 2]])
    brush.layer.flips = np.array([[10, 0, 0]], np.uint8)
    brush.pick()
    dab(brush, 1)
    brush.take(1)
    dab(brush, 2)
    assert (brush.layer.cells.tolist(), brush.layer.flips.tolist()) == ([[1, 1, 1]], [[10, 10, 0]])


def test_a_selection_that_moves_on_gives_back_what_it_covered_and_what_left_the_map():
    select(brush := brush_on([[1, 2, 0, 3, 4]]), 0, 0, 2, 1)
    carry(brush, (0, 0), (4, 0))
    assert brush.layer.cells.tolist() == [[0, 0, 0, 3, 1]]
    carry(brush, (4, 0), (1, 0))
    assert (brush.layer.cells.tolist(), len(brush.history.done)) == ([[0, 1, 2, 3, 4]], 2)


def test_empty_cells_cover_nothing():
    select(brush := brush_on([[1, -1, 3, 4]]), 0, 0, 2, 1)
    carry(brush, (0, 0), (2, 0))
    assert brush.layer.cells.tolist() == [[-1, -1, 1, 4]]


def test_a_selection_that_was_painted_on_moves_as_it_is_now():
    select(brush := brush_on([[1, 0, 0, 0]]), 0, 0, 1, 1)
    carry(brush, (0, 0), (1, 0))
    dab(brush, 1)
    dab(brush, 3)
    carry(brush, (1, 0), (2, 0))
    assert brush.layer.cells.tolist() == [[0, 0, 7, 7]]


@pytest.mark.parametrize("box", [(0, 0, 4, 1), (1, 1, 2, 3), (0, 0, 5, 4)])
def test_four_turns_bring_everything_back(box):
    select(brush := brush_on(rows := np.arange(20).reshape(4, 5).tolist()), *box)
    for _ in range(4):
        brush.turn_selection(Turn.CLOCKWISE)
    assert (brush.layer.cells.tolist(), brush.layer.flips, brush.selection.box) == (rows, None, box)


@pytest.mark.parametrize("orientation", ["hexagonal", "staggered"])
@pytest.mark.parametrize("stagger_x", [False, True])
@pytest.mark.parametrize("stagger_even", [False, True])
@pytest.mark.parametrize("source", [2, 3])
def test_a_piece_keeps_its_shape_on_a_staggered_map(orientation, stagger_x, stagger_even, source):
    brush = brush_on(np.zeros((12, 12)))
    tilemap, layer = brush.history.tilemap, brush.layer
    tilemap.layout = Layout(orientation, stagger_x=stagger_x, stagger_even=stagger_even)

    def shape():
        spots = np.array(
            [tilemap.geometry().center(*np.argwhere(layer.cells == chip)[0][::-1]) for chip in range(1, 7)]
        )
        return spots - spots[0]

    select(brush, source, source, 3, 2)
    layer.cells[brush.selection.box.span] = np.arange(1, 7).reshape(2, 3)
    before = shape()
    for start, target in ((source, 4), (4, 5)):
        carry(brush, (start, start), (target, target))
        assert (shape().tolist(), layer.cells[target, target]) == (before.tolist(), 1)
    brush.turn_selection(Turn.LEFT_TO_RIGHT)
    assert shape().tolist() == (before * (-1, 1)).tolist()
    brush.turn_selection(Turn.TOP_TO_BOTTOM)
    assert shape().tolist() == (-before).tolist()
