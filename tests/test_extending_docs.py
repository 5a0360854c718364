"""The modes and the twist in docs/extending work as they are written."""

import json
from pathlib import Path

from sketches import sketched_board

from gridarcade.cli.main import main
from gridarcade.modes.registry import MODES
from gridarcade.modes.twists.registry import TWISTS
from gridarcade.scenes.menus.routes import start
from gridarcade.scenes.play.setups import Choice

EXAMPLES = Path(__file__).parents[1] / "docs/extending"


def add_mode(name, monkeypatch):
    source = (EXAMPLES / f"{name}.py").read_text("utf-8")
    exec(source, names := {"__package__": "gridarcade.modes"})
    monkeypatch.setitem(MODES, name, names[name.upper()])


def test_a_new_walking_mode_shows_its_foods_and_keeps_its_points(player, monkeypatch):
    add_mode("orchard", monkeypatch)
    start(player.app, Choice(MODES["orchard"], sketched_board("S.E .## .##").source, seed=1))
    assert player.scene.run.game.picture().foods == [(0, 2)]
    for key in ("down", "down", "up", "up", "right", "right"):
        player.press(key)
        player.wait(100)
    assert player.scene.outcome.figures["Score"] == str(100 + 1000 * 2 // 6)
    assert main(["replay", "1", "--check"]) == 0


def test_a_new_mode_gets_a_screen_scores_replays_and_the_autopilot(player, monkeypatch, capsys):
    add_mode("feast", monkeypatch)

    start(player.app, Choice(MODES["feast"], seed=1))
    player.press("up")
    player.wait(4000)
    assert player.stack == ["Title", "SnakePlay", "End"]
    assert [(run.mode, run.ended) for run in player.app.store.scores()] == [("feast", "wall")]
    assert main(["replay", "1", "--check"]) == 0
    assert main(["autoplay", "feast", "--games", "1", "--seed", "1"]) == 0
    assert "Won 1 of 1" in capsys.readouterr().out


def test_a_new_twist_mixes_scores_and_replays_and_the_autopilot_goes_for_it(monkeypatch, capsys, tmp_path):
    source = (EXAMPLES / "stars.py").read_text("utf-8")
    exec(source, names := {"__package__": "gridarcade.modes.twists"})
    monkeypatch.setitem(TWISTS, "stars", names["Stars"])
    scores = []
    for twists in ("--twist dark", "--twist dark --twist stars"):
        call = f"autoplay classic {twists} --games 1 --seed 1 --moves 400 --json --export"
        assert main([*call.split(), str(tmp_path)]) == 0
        scores.append(json.loads(capsys.readouterr().out)["mean_score"])
    assert scores[1] > 1.5 * scores[0]
    assert main(["replay", str(tmp_path / "classic-dark-stars-1.replay"), "--check"]) == 0
