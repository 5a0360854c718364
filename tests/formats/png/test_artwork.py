import numpy as np
import pytest

from gridarcade import MapError, load_map
from gridarcade.cli.main import main
from gridarcade.formats.png.codec import rgba_png

SHADES = [(100 + 10 * n, 60, 20, 255) for n in range(6)]
BRIGHT = [(255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 0, 0, 255), (255, 255, 0, 255)]


def picture(folder, colors, border):
    pixels = np.pad(np.resize(np.array(colors, np.uint8), (12, 12, 4)), [(border, border), (border, border), (0, 0)])
    (folder / "a.png").write_bytes(rgba_png(pixels))
    return folder / "a.png"


@pytest.mark.parametrize(
    ("colors", "border"),
    [(SHADES, 1), ([(9, 9, 9, 40 * n) for n in range(6)], 0), ([(n, n, 0, 255) for n in range(100)], 0)],
    ids=["shaded sprite", "soft edges", "texture"],
)
def test_artwork_is_refused_unless_its_width_is_given(tmp_path, capsys, colors, border):
    path, width = picture(tmp_path, colors, border), 12 + 2 * border
    with pytest.raises(MapError, match="a sprite or a texture"):
        load_map(path)
    assert main(["info", str(path)]) == 1
    assert capsys.readouterr().err.endswith(f"not a map. If each pixel is a cell, open it with --width {width}.\n")
    assert load_map(path, width=width).height == width


@pytest.mark.parametrize(("colors", "border"), [(BRIGHT, 1), (SHADES, 0), ([(0, 0, 0, 0)], 0)])
def test_a_map_may_have_a_clear_background_or_number_its_tiles_in_a_channel(tmp_path, colors, border):
    assert load_map(picture(tmp_path, colors, border)).width == 12 + 2 * border
