"""The mode in docs/architecture.md works as it is written."""

import re
from pathlib import Path

from gridarcade.cli.main import main
from gridarcade.modes.registry import MODES
from gridarcade.scenes.menus.routes import start
from gridarcade.scenes.play.setups import Choice

PAGE = (Path(__file__).parents[1] / "docs/architecture.md").read_text("utf-8")


def test_a_new_mode_gets_a_screen_scores_replays_and_the_autopilot(player, monkeypatch, capsys):
    (source,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    exec(source, names := {"__package__": "gridarcade.modes"})
    monkeypatch.setitem(MODES, "feast", names["FEAST"])

    start(player.app, Choice(MODES["feast"], seed=1))
    player.press("up")
    player.wait(4000)
    assert player.stack == ["Title", "SnakePlay", "End"]
    assert [(run.mode, run.ended) for run in player.app.store.scores()] == [("feast", "wall")]
    assert main(["replay", "1", "--check"]) == 0
    assert main(["autoplay", "feast", "--games", "1", "--seed", "1"]) == 0
    assert "Won 1 of 1" in capsys.readouterr().out
