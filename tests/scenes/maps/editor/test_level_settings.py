import pygame
import pytest

from gridarcade.modes.twists.registry import TWISTS, conflict

LEVEL = "##########\n#S.......#\n#........#\n#...*....#\n#.......E#\n##########\n"


@pytest.fixture
def path(maker):
    path = maker.open("level.txt", LEVEL)
    maker.press("e", "ctrl+l")
    return path


def test_a_look_twists_a_length_and_help_are_saved_and_played(maker, path):
    maker.choose("Look")
    maker.choose("Twists")
    for title in ("Keys", "Dark", "Wings", "Wings"):
        maker.choose(title)
    maker.press("esc")
    for label, text in [("Length", "7"), ("Help line", "Mind the {gap} (left).")]:
        maker.choose(label)
        maker.answer(text)
    maker.press("esc", "ctrl+s")
    top = "# look: beach\n# twists: keys, dark\n# length: 7\n# help: Mind the {gap} (left).\n"
    assert path.read_text() == top + LEVEL
    maker.press("n")
    setup = maker.scene.setup
    assert (setup.board.look, setup.rules.twists, setup.rules.length) == ("beach", ("dark", "keys"), 7)


def test_the_map_is_drawn_in_its_new_look_until_that_is_undone(maker, path):
    def picture():
        maker.wait(20)
        return pygame.transform.average_color(maker.app.canvas.surface, (100, 150, 400, 300))

    maker.press("esc")
    meadow = picture()
    maker.press("ctrl+l", *["down"] * 4, "left", "esc")
    assert (maker.map.tilemap.headers, picture() != meadow) == ({"look": "castle"}, True)
    maker.press("ctrl+z")
    assert picture() == meadow


def test_a_twist_takes_the_place_of_one_that_it_does_not_mix_with(maker, path):
    first, second = next((one, other) for one in TWISTS for other in TWISTS if conflict(one, other))
    maker.choose("Twists")
    maker.choose(TWISTS[first].title)
    maker.choose(TWISTS[second].title)
    assert maker.map.tilemap.headers == {"twists": second}


def test_a_length_of_nought_is_refused(maker, path):
    maker.choose("Length")
    maker.answer("0")
    assert maker.scene.error == "Type a whole number from 1 to 99."


def test_a_help_line_that_ends_like_a_row_is_no_part_of_the_map(maker):
    maker.open("level.txt", "# help: Keep to the stones.\n" + LEVEL)
    tilemap = maker.map.tilemap
    assert (tilemap.width, tilemap.height, tilemap.headers) == (10, 6, {"help": "Keep to the stones."})
