"""Records play.gif, the README's animation: the real loop, steered along the campaign's tested routes.

Run it with no arguments. It needs ImageMagick.
"""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

HERE = Path(__file__).parent
TESTS = HERE.parents[1] / "tests"
sys.path.append(str(TESTS))

from sketches import route  # noqa: E402
from window import Player  # noqa: E402

from gridarcade.modes.campaign import campaign_levels  # noqa: E402
from gridarcade.modes.levels import LEVELS  # noqa: E402
from gridarcade.scenes.play.launch import play_level  # noqa: E402
from gridarcade.scenes.play.setups import Choice  # noqa: E402

FRAME_MS, SIZE = 80, (640, 480)
CLIPS = {10: range(30, 48), 22: range(60, 76), 48: range(70, 86), 55: range(40, 56), 68: range(80, 98)}  # level: moves
ROUTES = re.findall(r"(?m)^\d[\w-]+: (.*)", (TESTS / "modes/level_routes.txt").read_text())


def clip(player: Player, number: int, shown: range) -> Iterator[pygame.Surface]:
    play_level(player.app, Choice(LEVELS), campaign_levels()[number - 1])
    while not hasattr(scene := player.scene, "run"):
        player.app.frame(FRAME_MS)
    for move, way in enumerate(list(route(ROUTES[number - 1]))[: shown.stop]):
        player.press(way.name.lower())
        while scene.run.game.moves == move:
            player.app.frame(FRAME_MS)
            if move in shown:
                yield pygame.transform.smoothscale(player.app.canvas.surface, SIZE)
    scene.close()


def record(folder: Path) -> None:
    os.environ.update(GRIDARCADE_HOME=str(folder), SDL_VIDEODRIVER="dummy", LANGUAGE="en")
    pygame.display.init()
    pygame.font.init()
    player = Player()
    for number, shown in CLIPS.items():
        frames = []
        for frame in clip(player, number, shown):
            frames.append(folder / f"{number}-{len(frames)}.bmp")
            pygame.image.save(frame, frames[-1])
        # One palette a clip, undithered, so that what stands still is stored once.
        options = ["+dither", "-remap", frames[len(frames) // 2], "-layers", "optimize"]
        subprocess.run(
            ["convert", "-delay", str(FRAME_MS // 10), *frames, *options, folder / f"{number}.gif"], check=True
        )
    clips = [folder / f"{number}.gif" for number in CLIPS]
    subprocess.run(["convert", "-loop", "0", *clips, HERE / "play.gif"], check=True)


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        record(Path(scratch))
