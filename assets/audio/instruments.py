"""A small synthesiser. An instrument takes a length in seconds and a MIDI pitch, and may slide to a second pitch."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

RATE = 44_100
HIGHEST_HZ = 12_000  # overtones above this are only shrill
RELEASE_SECONDS = 0.03

Instrument = Callable[[float, float, float], np.ndarray]


def hertz(pitch: float | np.ndarray) -> float | np.ndarray:
    return 440 * 2 ** ((pitch - 69) / 12)


def _envelope(time: np.ndarray, attack: float, decay: float) -> np.ndarray:
    """It starts and ends at nothing, so that no note clicks."""
    left = time[-1] - time
    return np.minimum(1, time / attack) * np.exp(-decay * time / time[-1]) * np.minimum(1, left / RELEASE_SECONDS)


def _phase(length: float, pitch: float, to_pitch: float) -> tuple[np.ndarray, np.ndarray]:
    time = np.arange(round(length * RATE)) / RATE
    return time, np.cumsum(hertz(np.linspace(pitch, to_pitch, len(time)))) * 2 * np.pi / RATE


@dataclass(frozen=True)
class Tone:
    partials: tuple[tuple[float, float], ...]  # each one's multiple of the pitch, and its strength
    attack: float = 0.004  # seconds
    decay: float = 3  # how far it has died away by its end
    damping: float = 0  # how much sooner the overtones die
    vibrato: float = 0

    def __call__(self, length: float, pitch: float, to_pitch: float) -> np.ndarray:
        time, phase = _phase(length, pitch, to_pitch)
        phase += self.vibrato * hertz(pitch) * np.minimum(1, time * 3) * np.sin(2 * np.pi * 5.5 * time)
        wave = sum(
            strength * np.sin(multiple * phase) * np.exp(-self.damping * (multiple - 1) * time)
            for multiple, strength in self.partials
            if multiple * hertz(max(pitch, to_pitch)) < HIGHEST_HZ
        )
        return wave * _envelope(time, self.attack, self.decay)


@dataclass(frozen=True)
class Noise:
    """A band of hiss around the pitch."""

    attack: float = 0.002
    decay: float = 4

    def __call__(self, length: float, pitch: float, to_pitch: float) -> np.ndarray:
        time, phase = _phase(length, pitch, to_pitch)
        points = np.random.default_rng(0).uniform(-1, 1, round(length * hertz(pitch)) + 2)
        smooth = np.fft.irfft(np.fft.rfft(points), len(time)) * len(time) / len(points)
        return 1.5 * smooth * np.sin(phase) * _envelope(time, self.attack, self.decay)


CHIME = Tone(((1, 1), (2, 0.25), (3, 0.1)))
MARIMBA = Tone(((1, 1), (2, 0.15), (4, 0.35)), damping=7)
BELL = Tone(((1, 1), (2, 0.3), (3, 0.12), (5.4, 0.08)), decay=3.5, damping=1.5)
STEEL_DRUM = Tone(((1, 0.9), (2, 0.6), (3.01, 0.25), (4.02, 0.12)), attack=0.008, decay=2.5, damping=2)
PLUCK = Tone(tuple((multiple, 0.8 / multiple) for multiple in range(1, 8)), decay=2.5, damping=3)
FLUTE = Tone(((1, 0.8), (2, 0.16), (3, 0.06)), attack=0.03, decay=0.6, vibrato=0.001)
REED = Tone(((1, 0.7), (3, 0.22), (5, 0.11), (7, 0.05)), attack=0.012, decay=0.8, vibrato=0.001)
BRASS = Tone(tuple((multiple, 0.6 / multiple**1.2) for multiple in range(1, 7)), attack=0.025, decay=0.9)
PAD = Tone(((1, 0.6), (1.004, 0.25), (2, 0.2), (2.995, 0.07)), attack=0.25, decay=0.9)
BASS = Tone(((1, 1), (2, 0.5), (3, 0.22), (4, 0.1)), attack=0.006, decay=1.3, damping=1.5)
DRUM = Tone(((1, 1),), attack=0.002, decay=4)
HISS = Noise()
WIND = Noise(attack=0.08, decay=2)
