import pytest

from gridarcade import load_map
from gridarcade.errors import MapError

PLACES = [(x, 3) for x in range(8)]
FILES = [
    (b"\x7fELF\2\1\1\0\0\0\xe8\xff", "binary"),
    (b"PK\3\4\0\0", "ZIP"),
    (b"GIF89a\0\0", "picture"),
    (b"[gd_scene format=3]\n\ntile_data = PackedInt32Array(0, 1, 0, 1, 1, 0, 2, 1, 0)\n", "Godot"),
    (b"%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!29 &1\n", "Unity"),
    (str([[x, y, "sod"] for x, y in PLACES]).replace("'", '"').encode(), "list of things"),
    ("".join(f"wall {x} {y}\n" for x, y in PLACES).encode(), "list of things"),
    (("x,y,tile\n" + "".join(f"{x},{y},1\n" for x, y in PLACES)).encode(), "list of things"),
    ("".join(f"{x},{y},{x % 2}\n" for x, y in PLACES).encode(), "list of things"),
    ("".join(f"7 {x * 16} {y + x * 8}\n" for x, y in PLACES).encode(), "list of things"),
    (b"proc drift(kite) {\n  lift(kite, {\n    {\n    }\n    }\n  })\n}\n", "code"),
]


@pytest.mark.parametrize(("data", "kind"), FILES)
def test_a_file_is_refused_by_what_it_is_with_no_word_of_encodings(tmp_path, data, kind):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(MapError, match=kind) as refusal:
        load_map(tmp_path / "file")
    assert type(refusal.value) is MapError


def test_a_list_of_places_beside_a_map_does_not_hide_it_or_its_mistake(tmp_path):
    things = "Things\n" + "".join(f"coin {x} {y}\n" for x, y in PLACES)
    (tmp_path / "a.txt").write_text("1,1,1,1,1\n1,0,0,0,1\n1,1,1,1,1\n" + things)
    assert load_map(tmp_path / "a.txt").width == 5
    (tmp_path / "a.txt").write_text("1,1,1,1,1\n1,0,0,1\n1,1,1,1,1\n" + things)
    with pytest.raises(MapError, match="line 2: This row has 4"):
        load_map(tmp_path / "a.txt")


@pytest.mark.parametrize("rows", [[[1, 0, 1]] * 9, [[y * 3, y * 3 + 1, y * 3 + 2] for y in range(9)]])
def test_a_map_that_is_three_wide_is_no_list_of_places(tmp_path, rows):
    (tmp_path / "a.csv").write_text("".join("{},{},{}\n".format(*row) for row in rows))
    assert load_map(tmp_path / "a.csv").layers[0].cells.tolist() == rows
