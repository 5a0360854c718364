from dataclasses import replace

import pytest

from gridarcade.ai.demo import Demo
from gridarcade.ai.showcase import showcase
from gridarcade.engine.game import Happened
from gridarcade.engine.run import Setup
from gridarcade.modes.classic import CLASSIC
from gridarcade.modes.twists.registry import TWISTS
from gridarcade.scenes.play.twist_card import BOARD, MOVES_BEFORE, SEED


@pytest.mark.parametrize("name", TWISTS)
def test_every_twist_acts_in_the_first_moves_of_its_preview(name):
    setup = Setup.of(CLASSIC, replace(CLASSIC.rules, twists=(name,)), None, BOARD, SEED)
    opening = showcase(setup)
    demo, seen = Demo(setup, opening, max(0, len(opening) - MOVES_BEFORE)), []
    for _ in range(MOVES_BEFORE):
        demo.step()
        seen += [event.what for event in demo.events]
    assert Happened.TWIST in seen
