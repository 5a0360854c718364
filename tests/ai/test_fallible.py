from gridarcade.ai.fallible import FalliblePlayer, Skill
from gridarcade.engine.game import Ending
from gridarcade.engine.run import Run, Setup
from gridarcade.modes.campaign import campaign_levels
from gridarcade.modes.levels import LEVELS

BOARDWALK = Setup.of(LEVELS, LEVELS.rules, campaign_levels()[51].tilemap, None, None)


def play(attempt, skill=None):
    run = Run(BOARDWALK)
    player = FalliblePlayer(run, attempt, skill)
    while not run.game.ended:
        player.move()
    return run.result()


def test_an_attempt_repeats_and_is_a_true_replay_and_the_next_differs():
    first = play(0)
    assert first.fault() is None
    assert play(0).moves == first.moves != play(1).moves


def test_mistimed_turns_kill_on_a_narrow_path():
    def wins(mistimed):
        return sum(play(attempt, Skill(mistimed=mistimed)).ended is Ending.WON for attempt in range(8))

    assert wins(0.0001) == 8
    assert wins(0.4) < 4
