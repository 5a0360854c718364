import numpy as np
import pytest

from gridarcade.editing.brush import Brush, Tool
from gridarcade.editing.history import History
from gridarcade.editing.shapes import Box
from gridarcade.grid import Point
from gridarcade.tilemap.geometry import Layout
from gridarcade.tilemap.model import Layer, TileMap


def brush_on(rows, characters=False):
    return Brush(History(TileMap.of("map", rows, characters=characters)), 7)


def drag(brush, tool, *xs):
    brush.choose(tool)
    brush.move(Point(xs[0], 0))
    brush.down()
    for x in xs[1:]:
        brush.move(Point(x, 0))
    brush.up()


@pytest.mark.parametrize(
    ("row", "characters", "left"),
    [([5, 3, 3], False, 5), ([5, 0, -1], False, -1), ([5, 3, 3, 0], False, 0), (list(b"#.."), True, ord("#"))],
)
def test_the_eraser_leaves_minus_one_or_zero_and_never_guesses(row, characters, left):
    drag(brush := brush_on([row], characters), Tool.ERASER, 0)
    assert brush.layer.cells[0, 0] == left


def test_a_shape_that_shrinks_gives_cells_back():
    drag(brush := brush_on([[1, 2, 3, 4]]), Tool.LINE, 0, 3, 1)
    assert (brush.layer.cells.tolist(), len(brush.history.done)) == ([[7, 7, 3, 4]], 1)


def test_the_picker_looks_through_an_empty_cell_and_returns_to_the_last_tool():
    brush = brush_on([[-1]])
    brush.history.tilemap.layers.append(Layer("roof", np.array([[4]], np.int32)))
    brush.choose(Tool.FILL)
    drag(brush, Tool.PICKER, 0)
    assert (brush.chip, brush.tool) == (4, Tool.FILL)


def test_pasting_keeps_flips_and_painting_clears_them():
    brush = brush_on([[1, 2]])
    brush.layer.flips = np.array([[8, 0]], np.uint8)
    brush.copy()
    brush.paste()
    brush.move(Point(1, 0))
    brush.down()
    drag(brush, Tool.PENCIL, 0)
    assert (brush.layer.cells.tolist(), brush.layer.flips.tolist()) == ([[7, 1]], [[0, 8]])


def test_the_picker_takes_a_chips_flips_and_another_chip_drops_them():
    brush = brush_on([[1, 2, 2, 2]])
    brush.layer.flips = np.array([[10, 0, 0, 0]], np.uint8)
    drag(brush, Tool.PICKER, 0)
    drag(brush, Tool.LINE, 1, 3)
    brush.take(1)
    drag(brush, Tool.PENCIL, 3)
    assert (brush.layer.cells.tolist(), brush.layer.flips.tolist()) == ([[1, 1, 1, 1]], [[10, 10, 10, 0]])


@pytest.mark.parametrize("orientation", ["hexagonal", "staggered"])
@pytest.mark.parametrize("stagger_x", [False, True])
@pytest.mark.parametrize("stagger_even", [False, True])
@pytest.mark.parametrize("source", [0, 1])
def test_a_paste_keeps_its_shape_on_a_staggered_map(orientation, stagger_x, stagger_even, source):
    brush = brush_on(np.zeros((10, 10)))
    tilemap, cells = brush.history.tilemap, brush.layer.cells
    tilemap.layout = Layout(orientation, stagger_x=stagger_x, stagger_even=stagger_even)

    def shape():
        spots = np.array([tilemap.geometry().center(*np.argwhere(cells == chip)[0][::-1]) for chip in range(1, 10)])
        return (spots - spots[0]).tolist()

    brush.selection = Box(source, source, 3, 3)
    cells[brush.selection.span] = np.arange(1, 10).reshape(3, 3)
    before = shape()
    brush.cut()
    brush.paste()
    for target in (4, 5):
        brush.move(Point(target, target))
        assert (shape(), cells[target, target]) == (before, 1)
