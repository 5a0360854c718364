"""The sounds that assets/make_sounds.py makes. With no audio device, silence."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files

import pygame


class Sound:
    def __init__(self) -> None:
        self._clips: dict[str, pygame.mixer.Sound] = {}

    def start(self) -> None:
        with suppress(pygame.error, OSError):
            with _quiet():
                pygame.mixer.init(buffer=512)
            for clip in (files("gridarcade.assets") / "sounds").iterdir():
                with clip.open("rb") as file:
                    self._clips[clip.name.removesuffix(".wav")] = pygame.mixer.Sound(file)

    def play(self, name: str, volume: float) -> None:
        if self._clips and volume:
            self._clips[name].set_volume(volume)
            self._clips[name].play()


@contextmanager
def _quiet() -> Iterator[None]:
    """ALSA writes a page of errors straight to the terminal when there is no sound card."""
    terminal, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)
        os.close(nowhere)
