import pytest
from mapfiles import ROOM, read, refusal, written

from gridarcade import load_map

LOG = "".join(f"09:1{n}:2{9 - n} [w{n}] <- /a/{n * 37:03} ok\n" for n in range(9))
NO_DRAWINGS = {
    "commas missing": ("-1, -1, -1 -1\n-1,  0,  3 -1\n-1, -1, -1 -1\n" * 2, 1, "'-1 -1' is not a whole number"),
    "a row without commas": ("1,1,1,1\n1,0,0,1\n1,0 0 1\n1,1,1,1\n", 3, "2 cells"),
    "a last row without commas": ("1,1,1,1\n1,0,0,1\n1,0,0,1\n1,1 1 1\n", 4, "2 cells"),
    "pairs with bars": ("4-0|4-0|4-0\n4-0|2-1|4-0\n4-0|4-0|4-0\n", 1, "'4-0' is not a whole number"),
    "pairs": ("4-0 4-0 4-0\n4-0 2-1 4-0\n4-0 4-0 4-0\n", 1, "'4-0' is not a whole number"),
    "triples": ("[5 -1 -1][5 -1 -1]\n[5 12 -1][5 -1 -1]\n[5 -1 -1][5 -1 -1]\n", 1, "not a whole number"),
    "long cells": ("222222\n20K1002\n200002\n222222\n", 2, "7 cells"),
    "Pascal": ("const Cave: Rows = (\n  '#####',\n  '#S.E#',\n  '#####');\nend.\n", 2, "strings in code"),
    "BASIC": ('10 DATA "########"\n20 DATA "#S....E#"\n30 DATA "########"\n', 1, "strings in code"),
    "settings": ("x=12\ny=21\nz=11\nw=32\nh=23\nr=31\n", 1, "no map"),
    "banner": ("####################\n# Edit with care   #\n####################\n", 2, "words"),
    "log": (LOG, 1, "no map"),
}


@pytest.mark.parametrize(("text", "line", "cause"), NO_DRAWINGS.values(), ids=NO_DRAWINGS)
def test_what_is_no_drawing_is_refused_with_its_line_and_cause(tmp_path, text, line, cause):
    error = refusal(tmp_path, text)
    assert cause in error.cause
    assert error.line == line


def test_the_line_that_a_refusal_offers_makes_the_rows_a_map(tmp_path):
    text = NO_DRAWINGS["settings"][0]
    header = refusal(tmp_path, text).cause.split("`")[1]
    assert read(tmp_path, f"{header}\n{text}") == [text.split()]


def test_a_lesser_block_beside_a_map_is_skipped_with_a_notice(tmp_path):
    tilemap = load_map(written(tmp_path, "\n".join(ROOM) + "\n\n" + NO_DRAWINGS["pairs"][0]))
    assert (tilemap.width, tilemap.height) == (7, 4)
    assert "Lines 6-8 were skipped" in tilemap.notices[0]


def test_words_among_numbers_are_unknown_chips(tmp_path):
    tilemap = load_map(written(tmp_path, "1,1,1,1\n1,door,0,1\n1,0,k,1\n1,1,1,1\n"))
    assert sorted(tilemap.unknown.values()) == ["door", "k"]
    assert tilemap.layers[0].cells[2, :2].tolist() == [1, 0]
    assert "door" in tilemap.notices[0]


def test_a_table_of_records_is_no_map(tmp_path):
    assert "'slime'" in refusal(tmp_path, "1,slime,10,4\n2,bat,12,7\n3,ogre,40,9\n").cause


@pytest.mark.parametrize("stray", ["905:", "905:\n906:", "12:30:45", "640, 480"])
def test_a_few_numbers_in_a_log_are_no_map(tmp_path, stray):
    log = "The sound card is being started\nThe window has been made\n" * 5
    assert "no map" in refusal(tmp_path, f"{log}{stray}\n{log}").cause


def test_a_single_row_under_a_title_and_comments_is_a_map(tmp_path):
    assert read(tmp_path, "// one lane of the road\n" * 9 + "Stage 1\n1,0,0,2,1\n") == [[[1, 0, 0, 2, 1]]]
