import numpy as np
import pytest

from gridarcade import load_maps, save_map
from gridarcade.errors import MapError, PastLimit

TABLE = "7 7 7 7\n7 0 0 7\n7 7 7 7\n"
PAINTED = TABLE.replace("7 0 0", "7 5 0")


def opened(tmp_path, text):
    (tmp_path / "a.txt").write_text(text)
    return load_maps(tmp_path / "a.txt")


@pytest.mark.parametrize(
    ("text", "count", "notice"),
    [
        ("12 9\n" + TABLE, 1, "Line 1 was skipped"),
        ("4 3\n" + TABLE + "2 1\n", 1, "Line 5 was skipped"),
        ("speed = 3\n" + TABLE + "1 2\n" * 9, 1, "Lines 5-13 were skipped"),
        ("12 9\n" + TABLE + "1 2\n" * 2, 1, "Lines 1, 5-6 were skipped"),
        (TABLE + "\n2 1 1 5\n", 1, "Line 5 follows a blank line"),
        (TABLE + "\n" + TABLE.replace("0", "1"), 2, "2 maps"),
    ],
)
def test_what_stands_around_a_table_is_named_and_kept(tmp_path, text, count, notice):
    maps = opened(tmp_path, text)
    assert (len(maps), maps[0].width) == (count, 4)
    assert notice in " ".join(maps[0].notices)
    maps[0].layers[0].cells[1, 1] = 5
    save_map(maps[0])
    assert maps[0].path.read_text() == text.replace(TABLE, PAINTED)


def test_blank_lines_divide_digits_unless_the_size_is_stated(tmp_path):
    assert [stage.height for stage in opened(tmp_path, "0120\n0000\n1111\n\n0000\n0300\n0000\n")] == [3, 3]
    assert [stage.height for stage in opened(tmp_path, "4 6\n" + TABLE + "\n" + TABLE)] == [6]


@pytest.mark.parametrize(
    ("text", "chip", "saved"),
    [
        ("7 7 7\n- 7 7\n7 7 7\n", -1, "7 7 7\n- - 7\n7 7 7\n"),
        ("0A 0B 0A\n0A 00 0A\n", 27, "0A 0B 0A\n0A 1B 0A\n"),
        ("7#\n#@-$-.#\n#5-#\n7#\n", ord("-"), "7#\n#2-$-.#\n#5-#\n7#\n"),
        ("7#|#@2(-$).#|7#\n", ord("#"), "7#|2#-$-$.#|7#\n"),
    ],
)
def test_a_painted_cell_is_written_as_the_file_writes_its_own(tmp_path, text, chip, saved):
    (stage,) = opened(tmp_path, text)
    stage.layers[0].cells[1, 1] = chip
    save_map(stage)
    assert stage.path.read_text() == saved


def test_a_run_past_the_limit_is_refused_before_it_is_made(tmp_path):
    with pytest.raises(PastLimit):
        opened(tmp_path, "7#\n#999(999(999(-)))#\n7#\n")


def test_a_blank_map_is_not_listed_first_and_each_saves_in_its_own_place(tmp_path):
    blank = "0 0 0 0\n" * 3 + "\n"
    drawn, empty = opened(tmp_path, blank + TABLE)
    assert (drawn.name, empty.name) == ("a 2", "a 1")
    drawn.layers[0].cells[1, 1] = 5
    save_map(drawn)
    assert drawn.path.read_text() == blank + PAINTED


@pytest.mark.parametrize(
    ("text", "cause"),
    [("4 4\n" + TABLE + "7 7 7 7\n", "line 1 does not mark the width"), (TABLE + "4 1\n", "line 4 may state it")],
)
def test_a_map_is_not_resized_if_its_stated_size_cannot_be_updated(tmp_path, text, cause):
    (stage,) = opened(tmp_path, text)
    stage.width += 1
    stage.layers[0].cells = np.pad(stage.layers[0].cells, ((0, 0), (0, 1)))
    with pytest.raises(MapError, match=cause):
        save_map(stage)
    assert stage.path.read_text() == text


def test_a_longer_number_stays_apart_from_its_neighbour_in_aligned_columns(tmp_path):
    (stage,) = opened(tmp_path, " 7  7 10\n10  0  7\n 7 10  7\n")
    stage.layers[0].cells[1, 1] = 100
    save_map(stage)
    assert stage.path.read_text() == " 7  7 10\n10 100  7\n 7 10  7\n"
