"""Records play.gif, the README's animation for a player: the real loop, steered along the campaign's tested routes.

Run it with no arguments. It needs ImageMagick.
"""

import re

from recording import FRAME_MS, ROOT, Clip, Player, record, route

from gridarcade.modes.campaign import campaign_levels
from gridarcade.modes.levels import LEVELS
from gridarcade.scenes.play.launch import play_level
from gridarcade.scenes.play.setups import Choice

CLIPS = {10: range(30, 48), 22: range(60, 76), 48: range(70, 86), 55: range(40, 56), 68: range(80, 98)}  # level: moves
ROUTES = re.findall(r"(?m)^\d[\w-]+: (.*)", (ROOT / "tests/modes/level_routes.txt").read_text())


def clip(player: Player, number: int, shown: range) -> Clip:
    play_level(player.app, Choice(LEVELS), campaign_levels()[number - 1])
    while not hasattr(scene := player.scene, "run"):
        player.app.frame(FRAME_MS)
    for move, way in enumerate(list(route(ROUTES[number - 1]))[: shown.stop]):
        player.press(way.name.lower())
        while scene.run.game.moves == move:
            player.app.frame(FRAME_MS)
            if move in shown:
                yield player.app.canvas.surface
    scene.close()


if __name__ == "__main__":
    record("play.gif", lambda player: (clip(player, number, shown) for number, shown in CLIPS.items()))
