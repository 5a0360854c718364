from threading import Event

import pytest

from gridarcade.app.scene import Scene
from gridarcade.jobs import Later


class Probe(Scene):
    """Notes the time that it is given, and the slow value that each picture had."""

    def __init__(self, app):
        super().__init__(app)
        self.times, self.drawn, self.presses = [], [], []
        self.make = lambda: "made"
        self.later = Later()

    def update(self, ms):
        self.times.append(ms)
        return False

    def press(self, press):
        self.presses.append(press)

    def draw(self, canvas):
        self.drawn.append(self.later.get("key", self.make))


@pytest.fixture
def probe(player):
    player.app.push(Probe(player.app))
    return player.scene


def test_a_stall_counts_as_a_quarter_of_a_second(player, probe):
    player.frame(16)
    player.frame(5000)
    assert probe.times == [16, 250]


def test_a_stall_does_not_make_a_tap_repeat(player, probe):
    probe.key_repeat = (100, 50)
    player.hold("x")
    player.frame(5000)
    assert [press.repeat for press in probe.presses] == [False]


def test_the_loop_draws_again_when_a_result_arrives_and_then_rests(player, probe):
    go_on = Event()
    probe.make = lambda: go_on.wait(30) and "made"
    player.stop_waiting()
    player.wait(60)
    assert probe.drawn == [None]
    go_on.set()
    player.settle()
    player.wait(60)
    assert probe.drawn == [None, "made"]
