from dataclasses import replace

from sketches import sketched_board

from gridarcade.engine.run import Run, Setup
from gridarcade.grid import Direction
from gridarcade.modes.classic import CLASSIC
from gridarcade.scenes.menus.top_ten import describe


def record_crash(player, rows, twists=()):
    run = Run(Setup(CLASSIC, sketched_board(rows), replace(CLASSIC.rules, length=1, twists=twists), 1))
    while not run.game.ended:
        run.step((Direction.RIGHT,))
    player.app.store.record(rows, run.result(), 120, 5)


def test_the_overview_leads_to_a_modes_tables_and_their_runs(player):
    record_crash(player, "...... .S...# ...... ......")
    record_crash(player, "...... .S.... ...... ......", ("dark",))
    player.pick("Scores")
    assert player.scene.totals["Runs"] == "2"
    player.press("enter", "enter")
    title, terms = describe(player.scene.run)
    assert ("Dark" in title, terms) == (True, "Speed: Fast")
    player.press("enter")
    assert player.scene.replay.setup.rules.twists == ("dark",)
    player.press("esc", "g")
    assert player.scene.ghost


def test_a_run_shows_its_true_cause(player):
    record_crash(player, "...... .S.... ...... ......")
    player.pick("Scores")
    player.press("enter")
    player.wait(100)
    assert player.scene.ending(player.scene.top[0]) == "You went over the edge"


def test_a_mode_with_no_runs_says_so(player):
    player.pick("Scores")
    player.press("enter")
    assert player.stack[-1] == "Scores"
    assert "no score" in player.app.toast_text


def test_the_modes_are_in_the_order_of_the_title(player):
    title = [row.label for row in player.scene.rows()]
    player.pick("Scores")
    modes = [row.label for row in player.scene.rows()]
    modes.remove("Torchlight maze")  # it shares the maze's tile
    assert modes == title[: len(modes)]
