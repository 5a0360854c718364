import pytest

from gridarcade.ui import text


@pytest.mark.parametrize("width", range(90, 220, 13))
def test_japanese_fills_its_lines_and_keeps_punctuation_with_its_words(width):
    words = "「マップチップ」を選び、Tiledで保存します。（ちょっと待って！）"
    lines = text.wrap(words, 16, width)
    assert "".join(lines) == words
    assert all(text.width(line, 16) <= width for line in lines)
    assert not any(line[0] in "」、。）！ッょっ" or line[-1] in "「（" for line in lines)
    assert any("Tiled" in line for line in lines)


@pytest.mark.parametrize("words", ["먹이를 먹으면 뱀이 길어집니다", "Eat the food to grow longer"])
def test_korean_and_english_break_at_spaces(words):
    lines = text.wrap(words, 16, 100)
    assert len(lines) > 1
    assert " ".join(lines) == words
