"""The effects that assets/make_sounds.py makes, each read when it is first played. With no device, silence."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files

import pygame

CHANNELS = 16
BITES = 15  # eat-1 to eat-15 climb two octaves of a scale
OCTAVE = 7  # notes


class Sound:
    def __init__(self) -> None:
        self._clips: dict[str, pygame.mixer.Sound] = {}
        self._bite = 0

    def start(self) -> None:
        with suppress(pygame.error, OSError), _quiet():
            pygame.mixer.init(buffer=512)
            pygame.mixer.set_num_channels(CHANNELS)

    def restart_scale(self) -> None:
        self._bite = 0

    def play(self, name: str, volume: float) -> None:
        if name == "eat":
            name = self._next_bite()
        if pygame.mixer.get_init():
            clip = self._clip(name)
            clip.set_volume(volume)
            clip.play()

    def _next_bite(self) -> str:
        """Each is a note higher, and the upper octave repeats."""
        self._bite += 1
        if self._bite > BITES:
            self._bite -= OCTAVE
        return f"eat-{self._bite}"

    def _clip(self, name: str) -> pygame.mixer.Sound:
        if name not in self._clips:
            with (files("gridarcade.assets") / "sounds" / f"{name}.ogg").open("rb") as file:
                self._clips[name] = pygame.mixer.Sound(file)
        return self._clips[name]


@contextmanager
def _quiet() -> Iterator[None]:
    """ALSA writes a page of errors straight to the terminal when there is no sound card."""
    terminal = os.dup(2)
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(terminal, 2)
        os.close(terminal)
        os.close(nowhere)
