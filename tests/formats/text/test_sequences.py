import pytest
from mapfiles import written

from gridarcade import load_map, save_map
from gridarcade.formats.convert import convert

SEQUENCES = ["❤️", "👩\u200d👩\u200d👧", "👍🏽", "🇯🇵", "1️⃣", "e\u0301"]
FORMS = {
    "rows.txt": lambda rows: "".join("".join(row) + "\n" for row in rows),
    "sized.txt": lambda rows: "# characters: 5x4\n" + "".join("".join(row) + "\n" for row in rows),
    "table.csv": lambda rows: "".join(",".join(row) + "\n" for row in rows),
    "spaced.txt": lambda rows: "".join(" ".join(row) + "\n" for row in rows),
    "strings.js": lambda rows: "const map = [\n" + "".join(f'  "{"".join(row)}",\n' for row in rows) + "];\n",
    "cells.js": lambda rows: "const map = [\n" + "".join('["' + '","'.join(row) + '"],\n' for row in rows) + "];\n",
    "long.py": lambda rows: 'MAP = """\n' + "".join("".join(row) + "\n" for row in rows) + '"""\n',
}


def room(*inside):
    return [["🧱"] * 5, ["🧱", *inside, "🧱"], ["🧱", "⬜", "⬜", "⬜", "🧱"], ["🧱"] * 5]


def labels(tilemap):
    return [[tilemap.label(chip) for chip in row] for row in tilemap.layers[0].cells.tolist()]


@pytest.mark.parametrize("name", FORMS)
@pytest.mark.parametrize("sequence", SEQUENCES)
def test_a_sequence_is_one_cell_and_is_saved_whole(tmp_path, name, sequence):
    path = written(tmp_path, FORMS[name](room(sequence, sequence, "⬜")), name)
    tilemap = load_map(path)
    assert tilemap.characters
    assert labels(tilemap) == room(sequence, sequence, "⬜")
    tilemap.layers[0].cells[1, [1, 3]] = ord("⬜"), tilemap.chip_spelled(sequence)
    save_map(tilemap)
    assert path.read_text("utf-8") == FORMS[name](room("⬜", sequence, sequence))


@pytest.mark.parametrize("suffix", [".txt", ".json", ".py", ".c"])
def test_sequences_are_converted_whole(tmp_path, suffix):
    rows = room(*SEQUENCES[:3])
    convert(load_map(written(tmp_path, FORMS["rows.txt"](rows))), tmp_path / f"out{suffix}")
    assert labels(load_map(tmp_path / f"out{suffix}")) == rows
