"""Each rule that tells a map from other text, with a sample that is misread once the rule is switched off."""

import re

import pytest
from mapfiles import ROOM, ROWS, rows_of, table

from gridarcade.errors import MapError
from gridarcade.formats.text import (
    cell_values,
    character_map,
    code,
    plain,
    read_cells,
    run_length,
    settings,
    table_rows,
)
from gridarcade.formats.text import table as tables
from gridarcade.formats.text.lines import split_lines


def always(value):
    return lambda *_, **__: value


def unchanged(rows, *_):
    return rows


def text(*rows):
    return "\n".join(rows) + "\n"


def named(*rows):
    chips = cell_values.stand_ins(" ".join(rows).split(), [], False)
    return [[chips[name] for name in row.split()] for row in rows]


def as_written(*rows):
    """A sample that is one map of characters and nothing else."""
    return text(*rows), [[row.ljust(max(map(len, rows))) for row in rows]]


NO, YES, NEVER = always(False), always(True), re.compile("(?!)")
CSV, SPACED, HALL = table(), table(" "), text(*ROOM)
TOP, BOTTOM = table(rows=ROWS[:2]), table(rows=ROWS[2:])
PROSE = "Some words about the game\n" * 30 + "\n"
WIDE = [row * 3 for row in ROWS]
SIDE_VIEW = ["   o    ", "        ", "  P   ==", "XXXXXXXX"]

# rule: (what switches it off, a sample, its maps or the line at which it is refused)
RULES = {
    character_map: {
        "LONGEST_LONE_ROW": (0, "20240131\n", []),
        "_SMALLEST_SIDE": (2, HALL + "\n<><>\n><><\n", [ROOM]),
        "_SMALLEST_SIDE_ALONE": (3, *as_written("#..#", "####")),
        "_BINARY": (NEVER, "\1\0\0\0\n\1\0\0\0\n\1\0\0\0\n", []),
        "_FRACTIONS": (NEVER, "v(0.0 1.0)\nv(1.0 1.0)\nv(0.0 0.0)\n", []),
        "_is_mostly_words": (NO, PROSE + text(*["  {", "  }"] * 3, "}"), []),
        "_is_figure": (YES, PROSE + text("%" * 60, "%" + " " * 58 + "%", "%" * 60) + "\n" + HALL, [ROOM]),
        "_QUOTED": (NEVER, text(*(f'"{row}",' for row in ROOM)), [ROOM]),
        "looks_drawn": (YES, "(a+b)*c\n<p>&q\n!x^y%z@w\n", []),
        "_is_mostly_terrain": (NO, *as_written("#" * 20, "#.1.2.3.4.5.6.7.8..#", "#.!.?.$.%.&.*.+.=.#", "#" * 19)),
        "_is_level_number": (NO, "1\n" + HALL, [ROOM]),
        "_has_row_ends": (NO, *as_written("########", "#......#", "#shop#", "#......#", "########")),
        "_is_like_rows": (NO, *as_written("#########", "#.......#", "#Treasure", "#########")),
        "_divides_rooms": (NO, HALL + "-------\n" + HALL, [ROOM, ROOM]),
        "_without_size": (unchanged, "4x3\n#..#\n#S.#\n####\n", [["#..#", "#S.#", "####"]]),
        "_continues": (NO, HALL.replace("E#\n", "E#\n\n"), [ROOM]),
        "_are_two_rooms": (NO, HALL + "\n" + HALL, [ROOM, ROOM]),
        "_floats_over": (
            NO,
            text(*(row.rstrip() for row in SIDE_VIEW[:2]), "  P", "XXXXXXXX"),
            [[*SIDE_VIEW[:2], "  P     ", "XXXXXXXX"]],
        ),
        "_is_walled": (
            NO,
            text(" ###", " # #", " ###", "", "  P", " ==", "XXXXXXXX"),
            [[" ###", " # #", " ###"], ["  P     ", " ==     ", "XXXXXXXX"]],
        ),
        "_with_rows_of_spaces": (unchanged, *as_written("      ", "  P   ", " XX   ", "XXXXXX")),
        "_width": (lambda rows: max(len(row.text) for row in rows), HALL.replace("\n", " \n"), [ROOM]),
    },
    tables: {
        "_is_wall_with_gaps": (
            NO,
            *as_written("11111111111", "10000000001", "1000N000001", "11111 1 111", "11111 1 11"),
        ),
        "_DIGIT_ROW": (NEVER, *as_written("11111111111", "1000000000001", "1000N000001", "1111 111 1", "1111 111 111")),
        "_CSV_SEPARATORS": ("", "<*-=-=-*>\n" + CSV, [ROWS]),
        "_ARRAY_END": (NEVER, "[[1 2 3]\n[4 5 6]]\n\n" * 2, [[[1, 2, 3], [4, 5, 6]]] * 2),
        "_REMARK": (NEVER, TOP + "#9,9,9,9,9\n" + BOTTOM, [ROWS]),
        "_HEADING": (NEVER, CSV + "# Level 2\n" + CSV, [ROWS, ROWS]),
        "_starts_with_empty_cell": (NO, "1;1;1\n;2;2\n;;3\n", [[[1, 1, 1], [-1, 2, 2], [-1, -1, 3]]]),
        "_is_prose": (NO, "1,2,the old mill\n3,4,a dark wood\n5,6,the way home\n", []),
        "_is_drawn": (NO, *as_written("1 1 1 1", "1     1", "1 111 1", "1   1 1", "1 1 1 1")),
        "_is_bad_row": (NO, CSV + "a?,c?,e?,4,g?\n", 5),
        "_has_undivided_row": (NO, *as_written("11111", "1 0 1", "11111")),
        "_is_row_of_characters": (NO, *as_written("+.#-.+", "1 2 3", "+.-#.+")),
        "_divides_evenly": (YES, "a b c\n", []),
        "_continues": (NO, TOP + "\n" + BOTTOM, [ROWS]),
        "_is_title": (NO, CSV + "Caves\n" + CSV, [ROWS, ROWS]),
        "_is_another_section": (NO, CSV + "#doors\n" + "7,8,9,9\n" * 3, [ROWS, [[7, 8, 9, 9]] * 3]),
        "_has_short_names": (
            NO,
            "W W W W\nW . RB W\nW . . W\nW W W W\n",
            [named("W W W W", "W . RB W", "W . . W", "W W W W")],
        ),
        "lists_things": (NO, CSV + "Things\n" + "coin 1 3\n" * 9, [ROWS]),
        "is_ragged": (NO, "0\n" + "1 90 10 10\n" * 3 + "2 0\n2 1\n#cells\n" + CSV, [ROWS]),
        "_is_miscounted": (NO, CSV + "\n1,1,1,1\n", 6),
        "_without_size": (unchanged, "5,2\n" + TOP, [ROWS[:2]]),
        "_without_labels": (unchanged, ",0,1,2,3,4\n" + table(rows=[[y, *row] for y, row in enumerate(ROWS)]), [ROWS]),
        "_counts_up": (YES, "a,b,c,d,e\n" + CSV, [ROWS]),
        "_with_empty_rows": (unchanged, "1,,1\n,,\n1,1,1\n", [[[1, -1, 1], [-1, -1, -1], [1, 1, 1]]]),
        "_without_first_field": (unchanged, table(before=",,"), [ROWS]),
    },
    table_rows: {
        "_has_dashes": (NO, " -  -  -\n -  - 10\n10 10 10\n", [[[-1, -1, -1], [-1, -1, 10], [10, 10, 10]]]),
        "_is_hexadecimal": (NO, "0A 0B 0C\n1A 1B 1C\n", [[[10, 11, 12], [26, 27, 28]]]),
        "_OPENING": (NEVER, table(", ", "{", "},"), [ROWS]),
        "_CLOSING": (NEVER, table(", ", "{", "},"), [ROWS]),
        "_IN_ONE_CELL": (NEVER, table(",", '"', '"'), [ROWS]),
        "_REMARK": (NEVER, table(after=" // a row"), [ROWS]),
        "_AMONG_EMPTY_CELLS": (NEVER, "1;1;1\n2;;\n1;1;1\n", [[[1, 1, 1], [2, -1, -1], [1, 1, 1]]]),
        "_SPACED_NUMBERS": (NEVER, SPACED.replace(" 12", "\t12"), [ROWS]),
        "_ends_as_statement": (NO, table(" ", after=";"), [ROWS]),
    },
    settings: {
        "_is_short": (NO, "12,3\n" + CSV + "2,1\n", [ROWS]),
        "_is_cut_row": (NO, CSV + "2,2,2\n", 5),
        "_is_in_groups": (NO, ("1,2,3, 1,2,3\n" * 3 + "\n") * 2, [[[1, 2, 3] * 2] * 6]),
        "SHORTEST_BLOCK": (2, TOP + "\n" + BOTTOM, [ROWS]),
    },
    read_cells: {
        "_is_dash_empty": (NO, "7 7 7\n7 - 7\n7 7 7\n", [[[7, 7, 7], [7, -1, 7], [7, 7, 7]]]),
        "_are_hex_bytes": (NO, "0A 0B 0A\n10 00 FF\n", [[[10, 11, 10], [16, 0, 255]]]),
    },
    run_length: {
        "_starts_with_count": (YES, *as_written("#####", "#@2.#", "#####")),
        "_is_level": (YES, *as_written("2##.", "#..#", "####")),
    },
    code: {
        "_STATEMENT": (NEVER, "void step() {\n  if (alive) {\n    move();\n\n    }\n    }\n  }\n}\n", None),
        "_COMMENT": (NEVER, "; load(stage)\n; draw(stage)\n" + HALL, [ROOM]),
        "_STRING_START": (NEVER, "  '" + HALL.rstrip() + "'.\n", None),
    },
    plain: {
        "_stands_apart": (NO, '<level name="a">\n' + CSV + "</level>\n", [ROWS]),
        "has_cells": (NO, "x = begin();\nload(9, 9, 9, a(), b(), c(), d());\n" + CSV + "x = draw();\n", None),
        "is_markup": (YES, "x = begin();\n" * 4 + "sines:\n" + CSV + "x = draw();\n", None),
        "_is_data_file": (NO, "spawn(hero);\n" + CSV, [ROWS]),
        "leaves_bracket_open": (NO, "sines = reshape(\n" + CSV + ")\n", None),
        "_WIDEST_LIST": (0, HALL + "\n" + "1,2,3,4\n" * 3, [ROOM]),
        "_is_side_table": (NO, table(rows=WIDE) + "Enemies\n" + CSV + "Doors\n" + table(rows=WIDE[:2]), [WIDE]),
        "_same_series": (NO, "Level 1\n" + CSV + "\nLevel 2\n" + table(rows=WIDE), [ROWS, WIDE]),
    },
    cell_values: {
        "_are_characters": (NO, table(rows=ROOM), [ROOM]),
        "_are_names": (YES, CSV.replace("12", "1?"), 2),
    },
}


def outcome(sample):
    try:
        return [rows_of(found.tilemap) for found in plain.read_plain(split_lines(sample))]
    except MapError as error:
        return error.line


@pytest.mark.parametrize(
    ("module", "rule"),
    [
        pytest.param(module, rule, id=f"{module.__name__.split('.')[-1]}.{rule}")
        for module in RULES
        for rule in RULES[module]
    ],
)
def test_a_rule_is_needed_to_read_its_sample(monkeypatch, module, rule):
    off, sample, expected = RULES[module][rule]
    assert outcome(sample) == expected
    monkeypatch.setattr(module, rule, off)
    assert outcome(sample) != expected
