import numpy as np
import pytest

from gridarcade import load_map
from gridarcade.errors import WidthNeeded

STEPS = np.array([[(x + y) // 4 % 3 for x in range(10)] for y in range(32)])


def flat(folder, lines):
    (folder / "a.lua").write_text("cells = {\n" + "".join(",".join(map(str, line)) + ",\n" for line in lines) + "}\n")
    return folder / "a.lua"


def test_a_flat_array_with_two_rows_a_line_asks_for_its_width(tmp_path):
    path = flat(tmp_path, STEPS.reshape(-1, 20))
    with pytest.raises(WidthNeeded):
        load_map(path)
    assert np.array_equal(load_map(path, width=10).layers[0].cells, STEPS)


def test_a_map_with_two_like_halves_keeps_the_width_of_its_lines(tmp_path):
    assert load_map(flat(tmp_path, np.hstack([STEPS, STEPS]))).width == 20
