from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sketches import sketched_board

from gridarcade.ai.bots import Bot
from gridarcade.engine.board import Board
from gridarcade.engine.game import Ending
from gridarcade.engine.rules import BOTS
from gridarcade.grid import Direction, Point
from gridarcade.modes.versus import VERSUS, Versus

SMALL = Board.blank((12, 10))


def versus(on, players, seed=0, **rules):
    game = Versus(on, replace(VERSUS.rules, players=players, **rules), seed)
    return game, [Bot(game, seat, strength) for seat, strength in enumerate(players)]


def play_round(game, bots):
    while not game.between_rounds:
        game.step(tuple(bot.choose() for bot in bots))
    return game.round_winner


@pytest.mark.parametrize(("weak", "strong"), [("easy", "normal"), ("normal", "hard")])
def test_the_stronger_bot_wins_most_rounds(weak, strong):
    winners = []
    for seed in range(20):
        players = (weak, strong) if seed % 2 else (strong, weak)
        if (seat := play_round(*versus(SMALL, players, seed))) is not None:
            winners.append(players[seat])
    assert winners.count(strong) >= max(12, 2 * winners.count(weak))


def test_easy_eats_before_it_slips_and_slips_in_several_ways():
    snakes = []
    for seed in range(25):
        game, bots = versus(SMALL, ("easy", "easy"), seed)
        play_round(game, bots)
        snakes += game.snakes
    assert {snake.fate for snake in snakes} == {None, Ending.WALL, Ending.SELF, Ending.RIVAL}
    assert sum(len(snake.body) for snake in snakes) / len(snakes) > 2 * VERSUS.rules.length


@pytest.mark.parametrize("strength", ["normal", "hard"])
def test_the_better_bots_leave_food_in_a_dead_end(strength):
    game, bots = versus(
        sketched_board("......##### ......##### ....S...### ......##### .S....#####"), (strength, "easy")
    )
    game.step((Direction.RIGHT, Direction.RIGHT))
    game.foods = [Point(7, 2)]
    assert bots[0].choose() is not Direction.RIGHT


@pytest.mark.parametrize("strength", ["normal", "hard"])
def test_the_better_bots_leave_food_that_a_rival_may_take_on_the_same_move(strength):
    game, bots = versus(sketched_board("......... ....S.... ......... ....S.... ........."), (strength, "easy"))
    game.foods = [Point(4, 2)]
    assert bots[0].choose() is not Direction.DOWN


@given(
    st.lists(st.text("........#~1", min_size=8, max_size=8), min_size=3, max_size=3),
    st.booleans(),
    st.lists(st.sampled_from(BOTS), min_size=2, max_size=4),
)
def test_on_any_map_the_better_bots_never_hit_the_board_by_choice(rows, wraps, players):
    game, bots = versus(sketched_board(" ".join([".S....S.", "........", ".S....S.", *rows]), wraps), tuple(players))
    for _ in range(25):
        move = tuple(bot.choose() for bot in bots)
        for seat, snake in enumerate(game.snakes):
            if players[seat] != "easy" and game.crashes(move).get(snake) in (Ending.WALL, Ending.HAZARD):
                ways = game.board.ways(snake.head)
                assert all(cell in game.occupied for way, cell in ways.items() if snake.steered(way) is way)
        game.step(move)


def test_the_same_bots_play_a_whole_match_the_same_way_twice():
    def match():
        game, bots = versus(SMALL, ("easy", "normal", "easy"), seed=5)
        while not game.ended:
            game.step(tuple(bot.choose() for bot in bots))
        return game.moves, game.wins

    moves, wins = match()
    assert max(wins) == VERSUS.rules.rounds
    assert match() == (moves, wins)


def test_an_unknown_strength_is_refused():
    with pytest.raises(ValueError, match="easy, normal or hard"):
        versus(SMALL, ("easy", "brutal"))
