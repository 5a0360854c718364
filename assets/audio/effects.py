"""The effects of the games and menus. Their tunes are in C major, like the music."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .instruments import BELL, BRASS, CHIME, DRUM, HISS, MARIMBA, PLUCK, RATE, REED, WIND, Instrument
from .mixing import levelled

# Decibels, over an effect's loudest tenth of a second. What is heard most often is faintest.
TICK, FAINT, PLAIN, LOUD = -28, -23, -18, -15
MARGIN_SECONDS = 0.02  # of silence at the end


class Note(NamedTuple):
    instrument: Instrument
    start: float  # seconds
    length: float
    pitch: float  # 60 is middle C
    slide: float = 0  # semitones
    gain: float = 1


class Effect(NamedTuple):
    decibels: float
    notes: list[Note]

    def render(self) -> np.ndarray:
        mix = np.zeros(round((max(note.start + note.length for note in self.notes) + MARGIN_SECONDS) * RATE))
        for instrument, start, length, pitch, slide, gain in self.notes:
            samples = instrument(length, pitch, pitch + slide) * gain
            mix[round(start * RATE) :][: len(samples)] += samples
        return levelled(mix, self.decibels, 0.1)


def run(
    instrument: Instrument, gap: float, length: float, pitches: Sequence[float], start: float = 0, slide: float = 0
) -> list[Note]:
    """Notes one after another, or with no gap a chord."""
    return [Note(instrument, start + gap * place, length, pitch, slide) for place, pitch in enumerate(pitches)]


def _bite(pitch: int) -> Effect:
    crunch = Note(HISS, 0, 0.04, 98, slide=-10, gain=0.35)
    return Effect(PLAIN, [crunch, Note(MARIMBA, 0.01, 0.2, pitch), Note(CHIME, 0.01, 0.12, pitch + 12, gain=0.3)])


_SCALE = (60, 62, 64, 65, 67, 69, 71, 72, 74, 76, 77, 79, 81, 83, 84)
_BUBBLES = run(CHIME, 0.07, 0.06, (67, 74, 64, 71, 62), start=0.2, slide=9)

EFFECTS = {
    "move": Effect(TICK, [Note(MARIMBA, 0, 0.06, 79)]),
    "choose": Effect(FAINT, run(MARIMBA, 0.05, 0.14, (79, 84))),
    "back": Effect(FAINT, run(MARIMBA, 0.05, 0.12, (79, 72))),
    "refuse": Effect(FAINT, run(PLUCK, 0.09, 0.08, (52, 52))),
    "pause": Effect(FAINT, run(MARIMBA, 0.06, 0.16, (76, 72, 67))),
    "save": Effect(FAINT, [Note(HISS, 0, 0.04, 96, gain=0.5), *run(BELL, 0.08, 0.3, (79, 84), start=0.03)]),
    "count": Effect(PLAIN, [Note(REED, 0, 0.12, 72)]),
    "go": Effect(PLAIN, [Note(REED, 0, 0.3, 84), Note(BELL, 0, 0.4, 91, gain=0.4)]),
    **{f"eat-{step}": _bite(pitch) for step, pitch in enumerate(_SCALE, 1)},
    "bonus": Effect(PLAIN, run(BELL, 0.05, 0.22, (79, 83, 86, 91))),
    "portal": Effect(PLAIN, [Note(CHIME, 0, 0.22, 55, slide=29), Note(WIND, 0, 0.28, 80, slide=24, gain=0.3)]),
    "open": Effect(PLAIN, [Note(HISS, 0, 0.06, 76), *run(BELL, 0.09, 0.45, (67, 72, 79), start=0.1)]),
    "jump": Effect(FAINT, [Note(REED, 0, 0.12, 64, slide=12)]),
    "crash": Effect(
        LOUD,
        [Note(DRUM, 0, 0.2, 55, -22, 1.6), Note(HISS, 0, 0.2, 84, -24), *run(PLUCK, 0.13, 0.26, (64, 62, 57), 0.2)],
    ),
    "splash": Effect(
        LOUD,
        [Note(DRUM, 0, 0.1, 52, 16), Note(HISS, 0.02, 0.55, 106, -16, 1.6), Note(WIND, 0, 0.45, 84, -14), *_BUBBLES],
    ),
    "lose": Effect(PLAIN, run(PLUCK, 0.14, 0.32, (67, 64, 62, 57))),
    "time-up": Effect(LOUD, [*run(BELL, 0.07, 0.12, (88,) * 5), *run(PLUCK, 0.15, 0.35, (64, 57), start=0.4)]),
    "round": Effect(PLAIN, run(BRASS, 0.11, 0.2, (67, 72, 76), start=0.15)),
    "win": Effect(LOUD, [*run(MARIMBA, 0.09, 0.2, (72, 76, 79)), *run(BELL, 0.01, 0.8, (76, 79, 84), start=0.27)]),
    "best": Effect(PLAIN, run(BELL, 0.08, 0.35, (84, 88, 91, 96), start=0.12)),
    **{
        f"star-{count}": Effect(PLAIN, run(BELL, 0.03, 0.3 + 0.15 * count, (pitch, pitch + 12)))
        for count, pitch in enumerate((76, 79, 84), 1)
    },
    "upgrade": Effect(PLAIN, run(PLUCK, 0.05, 0.25, (60, 67, 72, 76, 79))),
    "medal": Effect(PLAIN, [*run(BRASS, 0.1, 0.16, (72, 79)), *run(BELL, 0.02, 0.6, (84, 91), start=0.2)]),
    "achievement": Effect(
        LOUD, [*run(BRASS, 0.1, 0.12, (67, 72, 76), start=0.1), *run(BELL, 0.04, 0.9, (79, 84, 88, 91), start=0.4)]
    ),
    "finale": Effect(
        LOUD,
        [
            *run(BRASS, 0.13, 0.12, (67, 67, 67)),
            *run(BRASS, 0, 0.36, (60, 65, 69), start=0.39),
            *run(BRASS, 0, 0.36, (62, 67, 71), start=0.78),
            *run(BRASS, 0, 1.1, (64, 67, 72), start=1.17),
            *run(BELL, 0.08, 0.8, (84, 88, 91, 96), start=1.17),
        ],
    ),
}
