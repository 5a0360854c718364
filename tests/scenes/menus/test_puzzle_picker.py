from unittest.mock import patch

from gridarcade.ui.canvas import Canvas


def test_a_finale_shows_both_its_rules(player):
    player.pick("Puzzles")
    with patch.object(Canvas, "paragraph") as paragraph:
        player.press("page up")
    words = paragraph.call_args.args[0]
    assert "A plate holds" in words
    assert "Push a crate" in words
