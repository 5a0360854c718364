import io

import numpy as np
import pytest
from mapfiles import ROWS, read, refusal, table, written

from gridarcade.formats.load import load_map, load_maps

CSV = table()
LINES = CSV.splitlines(keepends=True)


def saved_by_numpy(**options):
    text = io.StringIO()
    np.savetxt(text, ROWS, **options)
    return text.getvalue()


SAME = {
    **{f"separator {mark!r}": table(mark) for mark in [",", ", ", ";", "\t", " ", "   ", "|", " | ", ":", "/", ",\t"]},
    "quotes": table(word=lambda chip: f'"{chip}"'),
    "zeros": table(word=lambda chip: f"{chip:03}"),
    "hex": table(" ", word=hex),
    "decimal commas": table(";", word=lambda chip: f"{chip},00"),
    "braces": table(", ", "\t{", "},"),
    "brackets": table(" ", "[ ", " ]"),
    "brackets and commas": table(",", "[", "]"),
    "parentheses": table(",", "(", "),"),
    "markdown": "| a | b | c | d | e |\n|---|---|---|---|---|\n" + table(" | ", "| ", " |"),
    "trailing commas": table(after=","),
    "trailing commas but the last": table(after=",").rstrip(",\n"),
    "ended by semicolons": table(" ", after=";"),
    "remarks": table(after=", // a row"),
    "indented by tabs": table("\t", "\t"),
    "spreadsheet margins": ",,,,,,,,\n" + table(before=",,", after=",,") + ",,,,,,,,\n",
    "spreadsheet title": "sep=,\nWorld one,,,,\n,,,,\n" + CSV,
    "row of separators": "".join([*LINES[:2], ",,,,\n", *LINES[2:]]),
    "blank lines": "\n" + "\n".join(LINES) + "\n  \n",
    "old Mac": CSV.replace("\n", "\r"),
    "title": "Level 1\n" + CSV + "by the river\n",
    "underlined title": "Level 1\n=======\n" + CSV,
    "comments": "# made in 2020\n##########\n" + "".join([LINES[0], "// 9,9,9,9,9\n", "#9,9,9,9,9\n", *LINES[1:]]),
    "size": "5,4\n" + CSV,
    "size on two lines": "4\n5\n" + table(" "),
    "size in words": "size 5 4\n" + table(" "),
    "size by x": "5x4\n" + CSV,
    "size in a spreadsheet": "5,4,,,\n" + CSV,
    "size and start": "5 4\n64 64\n" + table(" "),
    "size before a comment": "#Map\n5 4\n#DATA\n" + CSV,
    "keys": "[layer]\nwidth=5\nheight=4\ndata=\n" + table(after=","),
    "side tables": "2,1\n\n" + CSV + "\nEnemies\n1,2\n3\n",
    "fenced": f"```csv\n{CSV}```\n",
    "savetxt": saved_by_numpy(),
    "savetxt with a header": saved_by_numpy(fmt="%d", delimiter=",", header="a,b,c,d,e"),
    "numpy's str": str(np.array(ROWS)),
    "numpy's floats": str(np.array(ROWS, float)),
    "numpy's repr": repr(np.array(ROWS, np.uint8)),
    "numpy's wrapped rows": np.array2string(np.array(ROWS), max_line_width=14),
    "pandas": ",0,1,2,3,4\n" + "".join(f"{y},{line}" for y, line in enumerate(LINES)),
    "pandas printed": "   0 1 2 3 4\n" + "".join(f"{y}  {line.replace(',', ' ')}" for y, line in enumerate(LINES)),
    "R": '"","V1","V2","V3","V4","V5"\n' + "".join(f'"{y}",{line}' for y, line in enumerate(LINES, 1)),
    "rows in one column": table(before='"', after='"'),
    "YAML": "map:\n" + table(", ", "  - [", "]"),
    "size and more": "5 4\n13 300\n30 10 5\n" + table(" "),
    "column letters": "A,B,C,D,E\n" + CSV,
}


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_however_it_was_saved(tmp_path, text):
    assert read(tmp_path, text) == [ROWS]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (CSV.replace("1,3,0,7,1", "1,3,0,7"), 3, "has 4 cells, but the others have 5"),
        (CSV.replace("1,3,0,7,1", "1,3,0,7,1,1"), 3, "has 6 cells"),
        (table(after=",").replace("1,3,0,7,1", "1,3,0,7"), 3, "has 4 cells"),
        (CSV + "2\n" + CSV, 5, "has 1 cell,"),
        ("5,5\n" + CSV + "2,9\n", 6, "has 2 cells"),
        (CSV.replace("12", "?"), 2, "'?' is not a whole number. See column 3."),
        (table(" ").replace("12", "1-0"), 2, "'1-0'"),
        ("#N/A" + CSV[1:], 1, "#N/A"),
        (CSV.replace("12", "1.5"), 2, "whole number"),
        (CSV.replace("12", "-99999"), 2, "not a chip"),
        (CSV.replace("12", "1F"), 2, "'1F'"),
        (CSV.replace("12", "9" * 30), 2, "limit"),
        ("1111\n1001\n101\n1111\n", 3, "has 3 cells"),
    ],
)
def test_a_mistake_names_its_line(tmp_path, text, line, cause):
    error = refusal(tmp_path, text)
    assert error.line == line
    assert cause in error.cause


def test_empty_cells_keep_their_rows_and_columns(tmp_path):
    assert read(tmp_path, ",,\n,5,\n,,\n1,,1\n") == [[[-1, -1, -1], [-1, 5, -1], [-1, -1, -1], [1, -1, 1]]]
    assert read(tmp_path, ",,1,\n2,2,2,2\n") == [[[-1, -1, 1, -1], [2, 2, 2, 2]]]
    assert read(tmp_path, "\t5\t\n1\t\t1\n") == [[[-1, 5, -1], [1, -1, 1]]]


def test_flip_bits_are_kept_apart(tmp_path):
    layer = load_map(written(tmp_path, f"1,{5 - 2**31}\n{2**30 + 2**31 + 6},-1\n")).layers[0]
    assert (layer.cells.tolist(), layer.flips.tolist()) == ([[1, 5], [6, -1]], [[0, 8], [12, 0]])


def test_small_negative_numbers_are_not_flips(tmp_path):
    tilemap = load_map(written(tmp_path, f"-2,{5 - 2**31}\n-9,-1\n"))
    layer = tilemap.layers[0]
    assert (layer.cells.tolist(), layer.flips.tolist()) == ([[-2, 5], [-9, -1]], [[0, 8], [0, 0]])
    assert tilemap.label(-2) == "-2"


def test_a_stated_size_divides_maps(tmp_path):
    assert read(tmp_path, f"5,4\n{CSV}\n{table(rows=ROWS[::-1])}") == [ROWS, ROWS[::-1]]


def test_titles_divide_and_name_maps(tmp_path):
    maps = load_maps(written(tmp_path, f"Level 1\n{CSV}Level 2\n1,0\n0,1\n\n# The caves\n{CSV}"))
    assert [(found.name, found.width) for found in maps] == [("Level 1", 5), ("Level 2", 2), ("The caves", 5)]


def test_a_side_table_gets_a_notice(tmp_path):
    assert load_map(written(tmp_path, CSV + "\n1,2\n3,4\n")).notices == ["A small table of 2x2 at line 6 was skipped."]


@pytest.mark.parametrize("separator", [",", " ", "\t", ";"])
def test_cells_may_be_letters(tmp_path, separator):
    rows = ["WWWW", "W0PW", "W.EW", "WWWW"]
    assert read(tmp_path, table(separator, rows=rows)) == [rows]


@pytest.mark.parametrize(("separator", "land"), [(",", "land"), (" ", "ice")])
def test_cells_may_be_names(tmp_path, separator, land):
    rows = [["sea"] * 3, ["sea", land, "sea"], ["sea"] * 3]
    tilemap = load_map(written(tmp_path, table(separator, rows=rows)))
    assert [tilemap.label(chip) for chip in tilemap.layers[0].cells[1].tolist()] == rows[1]


def test_spellings_and_headers(tmp_path):
    tilemap = load_map(written(tmp_path, '# Name: Ford,,\n"// par: 1,5",\n063,0x1F,2\n1.0,5,5\n'))
    assert tilemap.spellings == {63: "063", 31: "0x1F"}
    assert (tilemap.name, tilemap.headers) == ("Ford", {"name": "Ford", "par": "1,5"})


def test_one_long_line_takes_a_width(tmp_path):
    flat = ",".join(CSV.split())
    assert read(tmp_path, flat, width=5) == read(tmp_path, "5 4\n" + flat, width=5) == [ROWS]
    assert read(tmp_path, "10" * 40, width=20) == [[[1, 0] * 10] * 4]
    assert refusal(tmp_path, ",".join([flat] * 4)).cell_count == 80


@pytest.mark.parametrize("rule", ["---\n", "\n=========\n\n", "*****\n"])
def test_a_rule_divides_two_tables_but_not_the_rows_of_one(tmp_path, rule):
    assert read(tmp_path, CSV + rule + table(rows=ROWS[::-1])) == [ROWS, ROWS[::-1]]
    assert read(tmp_path, rule.join(LINES)) == [ROWS]


def test_one_line_may_hold_more_cells_than_a_side(tmp_path):
    line = "1,2," * 45_000
    assert np.shape(read(tmp_path, line, width=300)) == (1, 300, 300)
    assert "several widths" in refusal(tmp_path, line).cause
    assert "limit" in refusal(tmp_path, line, width=1).cause


@pytest.mark.parametrize(
    ("text", "notices"),
    [
        (CSV, []),
        (",,\n,5,\n,,\n1,,1\n", []),
        ("1,2,\n3,4,\n5,6\n", []),
        (",,\n1,2,3\n,,\n4,5,6\n,,\n", ["Rows of empty cells from line 1 were skipped (3 in all)"]),
        ("1,,3\n4,5,6\n,,\n,,\n", ["Rows of empty cells from line 3 were skipped (2 in all)"]),
        ("1\t2\n3\t4\n\t\n\t\n", ["Rows of empty cells from line 3 were skipped (2 in all)"]),
        ("1,2,3,,\n4,5,6,,\n,,,,\n", []),
        (",,1,2\n,,3,4\n", ["Columns of empty cells on the left were skipped (2 in all)"]),
        ("1,2,\n3,4,\n", []),
        ("1,,2,\n3,4,5,\n", ["Columns of empty cells on the right were skipped (1 in all)"]),
        ("1,,2,,\n3,4,5,,\n", ["Columns of empty cells on the right were skipped (2 in all)"]),
    ],
)
def test_empty_rows_and_columns_that_may_be_cells_are_never_left_out_in_silence(tmp_path, text, notices):
    assert [notice.partition(".")[0] for notice in load_map(written(tmp_path, text)).notices] == notices
