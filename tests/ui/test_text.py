import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridarcade.render.mapview import MapView
from gridarcade.tilemap.model import TileMap
from gridarcade.ui import text

AWKWARD = [
    "",
    "\ufe0f",
    "⭐\ufe0fお気に入り",
    "❤\ufe0f",
    "👨\u200d👩\u200d👧",
    "\u200b",
    "地\u200b図\u2060a\ufeff",
    "\u0301",
    "地\u0301\u034f",
    "\xad",
    "a\0b",
    "\udcff\ud83d",
    "\U0010ffff\uffff",
    "\u202eשלום",
    "e" + "\u0301" * 500,
    "W地" * 1500,
]
texts = st.lists(st.sampled_from(AWKWARD[:-2]) | st.characters(exclude_categories=()), max_size=6).map("".join)


def check_fits(words, size, room):
    assert text.render(words, size, "white", room).width <= max(room, text.width("…", size))
    assert text.render(words[:99], size, "white").width == text.width(words[:99], size)
    for line in text.wrap(words, size, room):
        assert len(line) <= 1 or text.width(line, size) <= room + 1


@pytest.mark.parametrize("words", AWKWARD, ids=range(len(AWKWARD)))
def test_awkward_text_is_measured_cut_wrapped_and_drawn(words):
    check_fits(words, 16, 200)


@given(texts, st.sampled_from([0, 1, 16]), st.sampled_from([-5, 0, 30]))
def test_so_is_any_text_in_any_room(words, size, room):
    check_fits(words, size, room)


def test_a_line_wider_than_any_window_is_cut_though_no_width_is_given():
    assert 8000 < text.render("W" * 1000, 60, "white").width <= 8192


def test_a_variation_selector_draws_nothing():
    varied, plain = (text.render(words, 16, "white") for words in ("⭐\ufe0fお", "⭐お"))
    assert pygame.image.tobytes(varied, "RGBA") == pygame.image.tobytes(plain, "RGBA")


@pytest.mark.parametrize("label", AWKWARD, ids=range(len(AWKWARD)))
def test_a_placeholder_chip_takes_any_label(label):
    tilemap = TileMap.of("map", [[1000, 1000, 1000], [1000, 1001, 1000]])
    tilemap.spellings[1001] = label
    assert MapView(tilemap).chip_picture(1001, 64).get_at((32, 32)).a == 255
