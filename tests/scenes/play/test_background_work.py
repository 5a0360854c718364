"""Frames go on, and keys are answered, while a worker is held up."""

from threading import Event

import pytest
from window import await_jobs

from gridarcade import jobs
from gridarcade.ai.autopilot import Autopilot
from gridarcade.engine.run import Run
from gridarcade.modes.classic import CLASSIC
from gridarcade.scenes.play import launch, watch
from gridarcade.scenes.play.setups import Choice


@pytest.fixture
def hold_up(monkeypatch, player):
    go_on = Event()

    def hold_up(owner, name):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: go_on.wait() and real(*given))
        monkeypatch.setattr(jobs, "PATIENCE", 0)
        player.patient = False
        return go_on

    yield hold_up
    go_on.set()


def sit_out(player):
    await_jobs()
    player.app.frame(0)


def test_a_slow_start_shows_a_card_and_can_be_given_up(player, hold_up):
    hold_up(Choice, "setup")
    launch.play(player.app, Choice(CLASSIC))
    player.wait(300)
    assert player.stack == ["Title", "Waiting"]
    player.press("esc")
    assert player.stack == ["Title"]


def test_a_slow_restart_keeps_the_chosen_speed(player, hold_up):
    launch.play(player.app, Choice(CLASSIC))
    player.press("=")
    chosen, go_on = player.scene.driver.pace.move_ms, hold_up(Choice, "setup")
    player.scene.exits.restart()
    go_on.set()
    sit_out(player)
    assert player.stack == ["Title", "SnakePlay"]
    assert player.scene.driver.pace.move_ms == chosen != CLASSIC.rules.move_ms


def test_the_snake_stands_still_while_the_autopilot_finds_its_route(player, hold_up):
    launch.play(player.app, Choice(CLASSIC))
    scene = player.scene
    player.press("right")
    moves, go_on = len(scene.run.moves), hold_up(Autopilot, "prepare")
    player.press("tab", "y")
    player.wait(1000)
    assert (player.stack[-1], len(scene.run.moves)) == ("Waiting", moves)
    go_on.set()
    sit_out(player)
    player.wait(1000)
    assert player.scene is scene
    assert scene.driver.autopilot
    assert len(scene.run.moves) > moves


def test_seeks_add_up_while_one_is_under_way(player, hold_up):
    run = Run(Choice(CLASSIC).setup(player.app))
    pilot = Autopilot(run.game)
    for _ in range(100):
        run.step((pilot.choose(),))
    launch.watch(player.app, run.result())
    go_on = hold_up(watch, "_played_to")
    player.press("p", "end", "left", "left")
    assert (player.scene.position, player.scene.playback.game.moves) == (98, 0)
    go_on.set()
    player.scene._seeking.wait()
    player.app.frame(0)
    assert player.scene.playback.game.moves == 98
