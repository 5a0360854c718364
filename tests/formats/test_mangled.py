from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from mapfiles import ROOM, ROWS, table

from gridarcade.errors import MapError
from gridarcade.formats.convert import encode
from gridarcade.formats.format import MapFile
from gridarcade.formats.read import read_maps
from gridarcade.tilemap.model import TileMap
from gridarcade.tilemap.origin import Origin

SAMPLES = {
    "a.csv": f"# name: x\n5,4\n{table()}\nfoes\n1,2\n",
    "b.csv": ",0,1,2\n0,5,,5\n1,5,5,5\n",
    "c.txt": "\n".join(["; 1", *ROOM, "", "Title: 2", "#####", "#@$.#", "#####"]),
    "d.map": "type octile\nheight 2\nwidth 3\nmap\n.@.\nT..\n",
    "e.nsnake": "name=x\nstart\n####\n#@ #\nend\n",
    "f.c": '#define W 2\nenum {A, B = 3};\nint m[2][W] = {{A, (int)B}, {07, \'x\'}}, f[W*W] = {1,\n2,3,4};\nchar *s[] = {"#.#", "#\\\\#"};',
    "g.py": 'A, B = 1, 2\nR = [A] * 3\nm = [R, [0, -1] + [B]]\ns = """\n###\n#.#\n###\n"""',
    "h.json": '{"name": "x", "width": 2, "layers": [{"data": [1, 2, 3, 4]}, [[1, null], [2, 3]]]}',
    "i.fmf": encode(TileMap.of("", ROWS), Path("i.fmf")).data,
}
PIECES = [*(bytes([byte]) for byte in b"\0\t\n\r \"#'()*,-./019:;=[\\]ex{|}\xff"), b"", "²１".encode(), b"9" * 5000]


@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=120)
@given(st.lists(st.tuples(st.integers(0, 200), st.integers(0, 6), st.sampled_from(PIECES)), min_size=1, max_size=5))
def test_a_mangled_file_gives_a_map_or_our_error(name, changes):
    data = bytearray(SAMPLES[name] if name.endswith("fmf") else SAMPLES[name].encode())
    for place, length, piece in changes:
        data[place % (len(data) + 1) : place % (len(data) + 1) + length] = piece
    with suppress(MapError):
        for tilemap in read_maps(MapFile(Origin(Path(name), bytes(data))))[1]:
            assert tilemap.layers[0].cells.shape == (tilemap.height, tilemap.width) >= (1, 1)
