from dataclasses import replace

import pytest

from gridarcade.ai.autopilot import Autopilot
from gridarcade.engine.game import Ending, Happened
from gridarcade.engine.run import Run, Setup
from gridarcade.grid import Direction
from gridarcade.modes import gauntlet
from gridarcade.modes.arenas import arena_names
from gridarcade.modes.gauntlet import GAUNTLET, PICKS, STAGES, Interlude
from gridarcade.modes.twists.registry import TWISTS, checked_twists


def new_run(seed=1, twists=()):
    return Run(Setup.of(GAUNTLET, replace(GAUNTLET.rules, twists=twists), None, None, seed))


def play_until(run, done):
    pilot, events = Autopilot(run.game), []
    while not done(run.game) and not run.game.ended:
        events += run.step((pilot.choose(),))
    return events


def crash(run):
    while not run.game.interlude and not run.game.ended:
        run.step((run.game.snakes[0].heading,))


def test_its_lists_name_what_exists():
    assert {gauntlet.FIRST_ARENA, *gauntlet.OPEN_ARENAS, *gauntlet.TIGHT_ARENAS} <= set(arena_names())
    assert set(gauntlet.OFFERED) <= set(TWISTS)


@pytest.mark.parametrize("place", range(3))
def test_a_move_between_stages_takes_one_of_three_twists(place):
    run = new_run()
    play_until(run, lambda game: game.interlude)
    game, offers = run.game, list(run.game.offers)
    assert (game.interlude, game.eaten, len(set(offers))) == (Interlude.CHOICE, 14, 3)
    assert game.score == 140 + game.bonus > 140
    assert sorted({TWISTS[name].weight for name in offers}) == [TWISTS[name].weight for name in offers]
    run.step((PICKS[place],))
    assert (game.stage, game.rules.twists, game.stage_eaten) == (2, (offers[place],), 0)
    assert game.twists[0].name == offers[place]
    assert game.board.name != "Gauntlet"


def test_harder_twists_make_a_food_worth_more():
    events = play_until(new_run(twists=("dark", "quicken")), lambda game: game.eaten)
    assert [event.points for event in events if event.what is Happened.ATE] == [30]


def test_a_lost_life_keeps_what_was_eaten_and_the_third_ends_the_run():
    run = new_run()
    play_until(run, lambda game: game.eaten == 3)
    for lives in (2, 1):
        crash(run)
        assert (run.game.lives, run.game.interlude) == (lives, Interlude.RETRY)
        run.step((Direction.UP,))
        assert (run.game.stage, len(run.game.snakes[0].body), run.game.time_left()) == (1, 4, 1)
        assert run.game.stage_eaten >= 3
    crash(run)
    assert (run.game.lives, run.game.ended, run.result().fault()) == (0, Ending.WALL, None)


def test_the_clock_takes_a_life():
    run = new_run()
    while not run.game.interlude:
        run.step((run.game.snakes[0].heading.clockwise,))
    assert (run.game.lives, run.game.lost_to, run.game.moves) == (2, Ending.TIME, 520)


def test_a_whole_run_stacks_nine_twists_and_is_one_replay(monkeypatch):
    monkeypatch.setattr(gauntlet.Gauntlet, "quota", 2)
    run = new_run()
    play_until(run, lambda game: False)
    assert (run.game.ended, run.game.stage) == (Ending.WON, STAGES)
    assert len(checked_twists(run.game.taken)) == STAGES - 1
    assert run.result().fault() is None
