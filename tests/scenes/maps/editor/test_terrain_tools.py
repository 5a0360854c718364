import pytest
from window import await_jobs

EMPTY_ROW = "-1,-1,-1,-1,-1,-1,-1,-1\n"


def row(maker):
    return maker.map.tilemap.layers[0].cells[1].tolist()


def learned(maker):
    await_jobs()
    maker.wait(40)


@pytest.fixture
def ledge(maker):
    """Only the next level shows the middle of a ledge."""
    (maker.folder / "stage2.csv").write_text(EMPTY_ROW + "-1,21,22,23,-1,-1,-1,-1\n" + EMPTY_ROW)
    maker.open("stage1.csv", EMPTY_ROW + "-1,21,23,-1,-1,-1,-1,-1\n" + EMPTY_ROW)
    maker.press("e", "ctrl+1")
    learned(maker)
    maker.stroke((1, 1), button=3)
    return maker


def test_a_stroke_joins_as_a_sibling_level_does_and_is_one_step(ledge):
    ledge.stroke((3, 1), (5, 1))
    assert row(ledge) == [-1, 21, 22, 22, 22, 23, -1, -1]
    ledge.press("ctrl+z")
    assert row(ledge) == [-1, 21, 23, -1, -1, -1, -1, -1]


def test_keys_paint_and_erase(ledge):
    ledge.press("right", "right", "enter", "ctrl+6")
    learned(ledge)
    ledge.press("left", "left", "enter")
    assert row(ledge) == [-1, -1, 21, 23, -1, -1, -1, -1]


def test_a_chip_of_no_terrain_paints_nothing(ledge):
    ledge.press("c")
    ledge.answer("9")
    ledge.stroke((5, 1))
    assert not ledge.map.document.history.unsaved
