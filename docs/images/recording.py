"""What the README's two animations share: the real loop with no window, and ImageMagick to make the GIF."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
sys.path.append(str(ROOT / "tests"))

from sketches import route  # noqa: E402
from window import Player  # noqa: E402

__all__ = ["FRAME_MS", "ROOT", "Clip", "Player", "record", "route"]

FRAME_MS = 80
SIZE = (640, 480)
Clip = Iterable[pygame.Surface]


def record(name: str, clips: Callable[[Player], Iterable[Clip]]) -> None:
    with TemporaryDirectory() as scratch:
        os.environ.update(GRIDARCADE_HOME=scratch, SDL_VIDEODRIVER="dummy", LANGUAGE="en")
        pygame.display.init()
        pygame.font.init()
        parts = [_write_clip(clip, Path(scratch, str(number))) for number, clip in enumerate(clips(Player()))]
        subprocess.run(["convert", "-loop", "0", *parts, HERE / name], check=True)


def _write_clip(clip: Clip, folder: Path) -> Path:
    folder.mkdir()
    frames: list[Path] = []
    for frame in clip:
        frames.append(folder / f"{len(frames)}.bmp")
        pygame.image.save(pygame.transform.smoothscale(frame, SIZE), frames[-1])
    # One palette a clip, undithered, so that what stands still is stored once.
    options = ["+dither", "-remap", frames[len(frames) // 2], "-layers", "optimize"]
    subprocess.run(["convert", "-delay", str(FRAME_MS // 10), *frames, *options, folder / "clip.gif"], check=True)
    return folder / "clip.gif"
