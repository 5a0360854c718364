from dataclasses import replace

import pytest

from gridarcade.engine.snake_area import RUNWAY
from gridarcade.modes.arenas import arena, arena_names
from gridarcade.modes.versus import VERSUS, Versus
from gridarcade.tilemap.chips import Role


@pytest.mark.parametrize("name", arena_names())
def test_an_arena_is_fair_to_four_snakes_and_has_no_dead_end(name):
    board = arena(name)
    game = Versus(board, replace(VERSUS.rules, players=("normal",) * 4), 0)
    assert board.roles == board.roles[::-1]
    assert list(game.area.cells) == sorted(board.cells(Role.FLOOR))
    assert all(len(list(game.area.lane(snake.head, snake.heading, RUNWAY))) == RUNWAY for snake in game.snakes)
