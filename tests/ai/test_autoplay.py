import pytest
from sketches import sketched_board

from gridarcade.ai import autoplay as module
from gridarcade.ai.autoplay import autoplay, play_out
from gridarcade.engine.board import Board
from gridarcade.engine.snake import SnakeGame
from gridarcade.errors import MapError
from gridarcade.modes.classic import CLASSIC


@pytest.mark.parametrize("cores", [1, 2])
def test_each_seed_gives_the_same_result_on_any_number_of_cores(cores, monkeypatch):
    monkeypatch.setattr(module, "cpu_count", lambda: cores)
    small = Board.blank((6, 6))
    alone = [play_out(SnakeGame(small, CLASSIC.rules, seed)) for seed in range(3, 8)]
    assert sorted(autoplay(SnakeGame, small, CLASSIC.rules, range(3, 8))) == alone


def test_an_unplayable_board_is_refused():
    with pytest.raises(MapError, match="open area"):
        list(autoplay(SnakeGame, sketched_board("S...."), CLASSIC.rules, range(4)))
