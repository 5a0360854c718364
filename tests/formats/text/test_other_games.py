import pytest
from mapfiles import read, refusal, rows_of, written

from gridarcade.formats.load import load_map, load_maps
from gridarcade.grid import Direction
from gridarcade.tilemap.chips import Role
from gridarcade.tilemap.roles import cell_roles

MOVING_AI = "type octile\nheight 2\nwidth 6\nmap\n.G@OTS\nW.....\n"
LETTERS = dict(zip(Role, ".#~SE*o-", strict=True))


def roles(tilemap):
    return ["".join(LETTERS[role] for role in row) for row in cell_roles(tilemap).tolist()]


def test_moving_ai(tmp_path):
    tilemap = load_map(written(tmp_path, MOVING_AI.replace("\n", "\r\n")))
    assert (tilemap.format, roles(tilemap)) == ("movingai", ["..###.", "~....."])


@pytest.mark.parametrize(
    ("wrong", "right", "cause"),
    [
        ("W....", "W.....", "has 5 cells"),
        ("height 5", "height 2", "ends after 2"),
        ("height 1", "height 2", "more"),
        ("width 999999", "width 6", "limit"),
    ],
)
def test_moving_ai_is_held_to_its_header(tmp_path, wrong, right, cause):
    assert cause in refusal(tmp_path, MOVING_AI.replace(right, wrong)).cause


def test_nsnake(tmp_path):
    tilemap = load_map(written(tmp_path, "; start = no\nname = Gaps\n\nstart\n##  ##\n\n# @ E#\n##  ##\nend\n"))
    assert (tilemap.name, tilemap.format, roles(tilemap)) == ("Gaps", "nsnake", ["##..##", "#.S..#", "##..##"])
    assert tilemap.legend.headings == {ord("@"): Direction.RIGHT}


def test_nibbles(tmp_path):
    tilemap = load_map(written(tmp_path, "┏━━━━━━━┓\n┃▶.+R.+S┃\n┃r.+S..▲┃\n┗━━━━━━━┛\n"))
    assert (tilemap.format, roles(tilemap)[1:3]) == ("nibbles", ["#S..o..o#", "#o..o..S#"])
    assert tilemap.legend.portal_targets == {ord("R"): ord("r")}
    assert tilemap.legend.headings[ord("▲")] == Direction.UP


def test_old_nibbles_levels_are_letters(tmp_path):
    rows = ["f" + "c" * 90 + "g", "b" + "an".ljust(90, "a") + "b", *["b" + "a" * 90 + "b"] * 63, "d" + "c" * 90 + "e"]
    tilemap = load_map(written(tmp_path, "\n".join(rows)))
    assert (rows_of(tilemap), roles(tilemap)[1][:4]) == (rows, "#.S.")


def test_sokoban(tmp_path):
    level = "######\n#@$ .#\n######\n"
    solution = "Solution\nrrrrllllrrrrllll\nuuuuddddrrrrllll\nrrrrllllrrrrllll\n"
    maps = load_maps(written(tmp_path, f"; 1\n{level}{solution}\n; 2\n{level}\n; 3\n#####\n#@* #\n#####\n"))
    assert [(found.format, roles(found)[1]) for found in maps] == [*[("sokoban", "#S*..#")] * 2, ("sokoban", "#S*.#")]


def test_our_own_characters_are_not_sokoban(tmp_path):
    assert load_map(written(tmp_path, "#####\n#@.*#\n#####\n")).legend is None


def test_a_stated_size_frames_any_rows(tmp_path):
    assert read(tmp_path, "# name: x\n# characters: 4x2\nword\n    \n") == [["word", "    "]]


def test_a_sokoban_collection_in_xml(tmp_path):
    rows = [" ####", "##@ #", "# $.#", "#####"]
    level = "".join(f"    <L>{row}</L>\n" for row in rows)
    levels = "".join(f'  <Level Id="{title}" Width="5">\n{level}  </Level>\n' for title in ("A &amp; B", "2"))
    maps = load_maps(written(tmp_path, f'<?xml version="1.0"?>\n<SokobanLevels>\n{levels}</SokobanLevels>'))
    assert [(found.name, found.format, rows_of(found)) for found in maps] == [
        (title, "sokoban", rows) for title in ("A & B", "2")
    ]
