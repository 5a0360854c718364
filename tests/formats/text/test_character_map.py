import pytest
from mapfiles import ROOM, read, refusal, written

from gridarcade.formats.load import load_maps

TEXT = "\n".join(ROOM) + "\n"

SAME = {
    "title": "Level 1\n" + TEXT,
    "number": "1\n" + TEXT,
    "capitals": "THE CAVE\n" + TEXT,
    "Japanese title": "ステージ１\n" + TEXT,
    "size": "7 4\n" + TEXT,
    "headers": "# name: Hall\n; par: 3\n" + TEXT,
    "legend": TEXT + "\n# = wall\nS = start\nE = exit\n",
    "positions": TEXT + "\n1 2\n3 2\n",
    "trailing spaces": TEXT.replace("\n", " \n"),
    "stray spaces": TEXT.replace("E#", "E#   "),
    "blank line": TEXT.replace("E#\n", "E#\n\n"),
    "quotes": "".join(f'  "{row}",\n' for row in ROOM),
    "fenced": f"Here is a map:\n\n```\n{TEXT}```\n\n---\n",
}


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_text_around_a_character_map_is_skipped(tmp_path, text):
    assert read(tmp_path, text) == [ROOM]


@pytest.mark.parametrize(
    "rows",
    [
        ["      ", "  P   ", "      ", " XX   ", "XXXX  "],
        ["#########", "# shop  #", "#.......#", "#Treasure", "#########"],
        ["11111", "1   1", "1 1 1", "1   1", "11111"],
        ["111111", "1P0C01", "1000E1", "111111"],
        ["#######", "# # # #", "#,,,,,#", "#;;.;;#", "#######"],
        ["+--+--+", "|     |", "+  +  +", "|  |  |", "+--+--+"],
        ["aaaabba", "amatbaa", "gmtbagm", "ggggggg"],
        ["[][][][]", "[]    []", "[]=[] []", "[][][][]"],
        ["%%%%%%", "%P. o%", "%.%% %", "%%%%%%"],
        ["壁壁壁壁壁", "壁草水木壁", "壁壁壁壁壁"],
        [",,,,,,", ",,~~,,", ",T,~~,", ",,,,,,"],
        ["  1111 111", "111001110 ", "10N000001 ", "1111111111"],
        ["111111111", "11  1   1", "1    $ *1", "1  1    1", "1     1 1", "1$ 1    1", "111111111"],
        ["00000000", "000(0000", "00000;00", "0@000000", "00;00000"],
        ["  8    8 ", " 8     8 ", "         ", " 8 8 @ 8 ", "    8  @@", "========="],
        ["#oo#ooo#", "o#o#oo#o", "Hoo#o###", "#ooooo##", "########"],
        ["..........", "..1....2..", "====..===="],
    ],
)
def test_every_row_is_kept(tmp_path, rows):
    assert read(tmp_path, "\n".join(rows) + "\n") == [rows]


def test_short_rows_are_padded(tmp_path):
    assert read(tmp_path, " ###\n## ##\n####\n") == [[" ### ", "## ##", "#### "]]


def test_digits_are_numbers(tmp_path):
    assert read(tmp_path, "2 3\n101\n020\n") == read(tmp_path, "１０１\n０２０") == [[[1, 0, 1], [0, 2, 0]]]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (f"; 1\n\n{TEXT}\n; 2\n'Tricky'\n\n{TEXT}", ["1", "2"]),
        (f"1\n{TEXT}2\n{TEXT}", ["1", "2"]),
        (f"Author: me\n\n{TEXT}Title: One\nDate: 2001\n\n{TEXT}Title: Two\n", ["One", "Two"]),
        (f"{TEXT}\n{TEXT}", ["map 1", "map 2"]),
    ],
)
def test_levels_are_named_by_their_titles(tmp_path, text, names):
    assert [(found.name, found.height) for found in load_maps(written(tmp_path, text))] == [(name, 4) for name in names]


@pytest.mark.parametrize(
    "text",
    [
        "Dear diary,\nit rained.\n",
        "milk\neggs\nrice\n",
        "name,age\nbob,31\nsue,27\n",
        "Title\n=====\n",
        b"\x89PNG\0\0\xff",
    ],
)
def test_other_files_hold_no_map(tmp_path, text):
    assert "no map" in refusal(tmp_path, text).cause


def test_a_rule_divides_two_rooms_but_a_row_of_platforms_does_not(tmp_path):
    assert read(tmp_path, TEXT + "----\n" + "\n".join(ROOM[::-1])) == [ROOM, ROOM[::-1]]
    sky = ["...S...", "=======", ".....E.", "#######"]
    assert read(tmp_path, "\n".join(sky)) == [sky]


SIDE_VIEW = ["     ooo", "    =====", "", "  ?", "", "", " P           E", "XXXXXX  XXXXXXX", "XXXXXX  XXXXXXX"]


def test_blank_lines_in_the_sky_of_a_side_view_are_rows(tmp_path):
    text, rows = "\n".join(SIDE_VIEW) + "\n", [row.ljust(15) for row in SIDE_VIEW]
    assert read(tmp_path, text) == [rows]
    assert read(tmp_path, f"  1\n\n{text}\n{text.replace('?', '!')}") == [rows, [row.replace("?", "!") for row in rows]]


def test_a_small_room_over_a_larger_one_is_no_sky(tmp_path):
    small, large = ["  #####", "  #@$.#", "  #####"], ["    ####", "#####  ######", "#@$        .#", "#############"]
    assert [len(rows) for rows in read(tmp_path, "\n".join([*small, "", *large]))] == [3, 4]
