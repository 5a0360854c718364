from dataclasses import replace

import pytest

from gridarcade.ai.autopilot import Autopilot
from gridarcade.engine.game import Ending, Happened
from gridarcade.engine.run import Run, Setup, Tally
from gridarcade.grid import Direction
from gridarcade.modes import gauntlet
from gridarcade.modes.bargains import Card, Gift
from gridarcade.modes.gauntlet import GAUNTLET, PICKS, STAGES, Interlude, highest_open_tier


def new_run(seed=1, tier=1):
    return Run(Setup.of(GAUNTLET, replace(GAUNTLET.rules, tier=tier), None, None, seed))


def play_until(run, done):
    pilot, events = Autopilot(run.game), []
    while not done(run.game) and not run.game.ended:
        events += run.step((pilot.choose(),))
    return events


def crash(run):
    while not run.game.interlude and not run.game.ended:
        run.step((run.game.snakes[0].heading,))


def take(run, card):
    play_until(run, lambda game: game.interlude)
    run.game.offers[0] = card
    run.step((PICKS[0],))


@pytest.mark.parametrize("place", range(3))
def test_a_move_between_stages_takes_one_of_three_cards(place):
    run = new_run()
    play_until(run, lambda game: game.interlude)
    game, offers = run.game, list(run.game.offers)
    assert (game.interlude, game.eaten, [card.dots for card in offers]) == (Interlude.CHOICE, 14, [1, 2, 3])
    assert game.score >= 140 + game.bonus > 140
    run.step((PICKS[place],))
    assert (game.stage, game.cards[1:], game.stage_eaten) == (2, [offers[place]], 0)
    assert offers[place].hazard in [twist.name for twist in game.twists]


def test_points_and_lives_stay_when_their_card_has_gone(monkeypatch):
    monkeypatch.setattr(gauntlet.Gauntlet, "quota", 1)
    run = new_run()
    take(run, Card("dark", 3, Gift(2, life=True)))
    take(run, Card("ice", 2, Gift(1, twist="gaps")))
    take(run, Card("poison", 1))
    assert run.game.rules.twists == ("dark", "gaps", "ice", "poison")
    take(run, Card("quicken", 1))
    assert (run.game.rules.twists, run.game.lives) == (("gaps", "ice", "poison", "quicken"), 4)
    events = play_until(run, lambda game: game.interlude)
    assert [event.points for event in events if event.what is Happened.ATE] == [40]


def test_a_short_tail_stops_growing():
    run = new_run()
    take(run, Card("dark", 1, Gift(short_tail=True)))
    play_until(run, lambda game: game.stage_eaten == 8)
    assert len(run.game.snakes[0].body) == 8


def test_the_last_tier_is_faster_and_has_fewer_lives():
    assert [(game.move_ms, game.lives) for game in (new_run().game, new_run(tier=5).game)] == [(150, 3), (115, 2)]


@pytest.mark.parametrize(("tier", "won", "highest"), [(1, False, 1), (0, True, 2), (1, True, 2), (5, True, 5)])
def test_a_win_opens_the_next_tier(tier, won, highest):
    assert highest_open_tier([Tally("gauntlet", "", replace(GAUNTLET.rules, tier=tier), won, 1, 1)]) == highest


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


def test_a_whole_run_takes_nine_cards_and_is_one_replay(monkeypatch):
    monkeypatch.setattr(gauntlet.Gauntlet, "quota", 2)
    run = new_run()
    play_until(run, lambda game: False)
    assert (run.game.ended, run.game.stage) == (Ending.WON, STAGES)
    assert len(run.game.cards[1:]) == STAGES - 1
    assert run.result().fault() is None
