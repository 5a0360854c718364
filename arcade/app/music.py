"""One loop of music at a time, read from its file as it plays."""

from collections.abc import Sequence
from importlib.resources import files

import pygame

from .base_scene import BaseScene

FADE_MS = 400
UNDER_OVERLAY = 0.35  # of the volume, under the pause menu, an end card or a dialog


def wanted_music(scenes: Sequence[BaseScene]) -> tuple[str, float]:
    """The loop of the highest scene that names one, and its share of the volume."""
    share = 1.0
    for scene in reversed(scenes):
        if scene.music is not None:
            return scene.music, share
        if scene.overlay:
            share = UNDER_OVERLAY
    return "", share


class Music:
    def __init__(self) -> None:
        self.playing = ""
        self._share = 0.0

    def update(self, ms: float, name: str, share: float, volume: float) -> None:
        """Fade towards this loop: first the old one out, then the new one in."""
        if not pygame.mixer.get_init():
            return
        name = name if volume else ""
        target = share if name and name == self.playing else 0
        step = ms / FADE_MS
        self._share = min(max(target, self._share - step), self._share + step)
        pygame.mixer.music.set_volume(self._share * volume)
        if name != self.playing and not self._share:
            self.playing = name
            pygame.mixer.music.stop()
            if name:
                pygame.mixer.music.load(str(files("gridarcade.assets") / "music" / f"{name}.ogg"))
                pygame.mixer.music.play(loops=-1)
