"""The sounds that twists announce."""

from .effects import FAINT, LOUD, PLAIN, Effect, Note, run
from .instruments import BELL, CHIME, FLUTE, HISS, MARIMBA, PLUCK, REED, WIND

TWIST_EFFECTS = {
    "thud": Effect(
        PLAIN,
        [
            Note(CHIME, 0, 0.16, 45, slide=-12),
            Note(CHIME, 0, 0.04, 64, slide=-12, gain=0.4),
            Note(HISS, 0, 0.08, 70, slide=-15, gain=0.5),
        ],
    ),
    "whoosh": Effect(FAINT, [Note(WIND, 0, 0.14, 82, slide=19)]),
    "flutter": Effect(FAINT, run(HISS, 0.04, 0.035, (88, 88, 88), slide=5)),
    "zip": Effect(PLAIN, [Note(CHIME, 0.08, 0.14, 72, slide=28)]),
    "glow": Effect(FAINT, [Note(BELL, 0.06, 0.45, 64), Note(BELL, 0.1, 0.45, 71, gain=0.9)]),
    "dizzy": Effect(
        PLAIN,
        [
            Note(CHIME, 0, 0.11, 74, slide=4),
            Note(CHIME, 0.09, 0.11, 71, slide=2),
            Note(CHIME, 0.18, 0.11, 68),
            Note(CHIME, 0.27, 0.11, 65, slide=-2),
            Note(CHIME, 0.36, 0.11, 62, slide=-4),
        ],
    ),
    "unlock": Effect(
        PLAIN,
        [Note(BELL, 0, 0.03, 91, slide=-5), Note(BELL, 0.06, 0.03, 86, slide=-5), Note(BELL, 0.12, 0.2, 93, gain=0.9)],
    ),
    "warp": Effect(PLAIN, [Note(CHIME, 0, 0.12, 88, slide=-36, gain=0.9), Note(CHIME, 0.1, 0.2, 52, slide=39)]),
    "thread": Effect(FAINT, [Note(CHIME, 0, 0.05, 86, slide=7), Note(CHIME, 0.04, 0.09, 98, gain=0.6)]),
    "flip": Effect(PLAIN, [Note(CHIME, 0.06, 0.1, 60, slide=19), Note(CHIME, 0.17, 0.14, 79, slide=-19)]),
    "shimmer": Effect(FAINT, run(BELL, 0.05, 0.3, (83, 89, 95, 89))),
    "scrape": Effect(
        FAINT,
        [
            Note(HISS, 0, 0.04, 71, slide=-2),
            Note(HISS, 0.025, 0.04, 72, slide=-3),
            Note(HISS, 0.05, 0.04, 71, slide=-2),
            Note(HISS, 0.075, 0.04, 72, slide=-3),
        ],
    ),
    "crack": Effect(
        PLAIN,
        [
            Note(CHIME, 0, 0.03, 84, slide=-29),
            Note(CHIME, 0.03, 0.05, 72, slide=-27),
            Note(CHIME, 0.08, 0.08, 57, slide=-19, gain=0.9),
            Note(HISS, 0, 0.12, 100, slide=-20),
        ],
    ),
    "bump": Effect(PLAIN, [Note(MARIMBA, 0, 0.09, 50, slide=7), Note(MARIMBA, 0.08, 0.14, 57, slide=-4, gain=0.5)]),
    "skid": Effect(
        FAINT,
        [
            Note(CHIME, 0, 0.26, 100, slide=-7, gain=0.8),
            Note(CHIME, 0.02, 0.24, 105, slide=-6, gain=0.5),
            Note(WIND, 0, 0.26, 108, slide=-8),
        ],
    ),
    "slow": Effect(
        PLAIN,
        [
            Note(CHIME, 0, 0.5, 79, slide=-24),
            Note(CHIME, 0.2, 0.03, 91, gain=0.5),
            Note(CHIME, 0.45, 0.03, 86, gain=0.5),
        ],
    ),
    "snip": Effect(FAINT, [Note(HISS, 0, 0.035, 100, slide=-16), Note(HISS, 0.09, 0.035, 103, slide=-17)]),
    "phase": Effect(PLAIN, [Note(FLUTE, 0, 0.2, 69, slide=9), Note(FLUTE, 0.14, 0.3, 78, slide=-6, gain=0.9)]),
    "fuse": Effect(
        FAINT,
        [
            Note(HISS, 0, 0.03, 100, slide=-4),
            Note(HISS, 0.03, 0.03, 103, slide=-7),
            Note(HISS, 0.06, 0.03, 106, slide=-10),
            Note(HISS, 0.09, 0.03, 100, slide=-4),
            Note(HISS, 0.12, 0.03, 103, slide=-7),
            Note(HISS, 0.15, 0.03, 106, slide=-10),
            Note(HISS, 0.18, 0.03, 100, slide=-4),
            Note(HISS, 0.21, 0.03, 103, slide=-7),
        ],
    ),
    "boom": Effect(
        LOUD,
        [
            Note(CHIME, 0, 0.4, 43, slide=-19, gain=0.8),
            Note(CHIME, 0, 0.3, 49, slide=-22, gain=0.3),
            Note(CHIME, 0, 0.08, 70, slide=-30, gain=0.2),
            Note(HISS, 0, 0.6, 68, slide=-28),
        ],
    ),
    "chisel": Effect(
        PLAIN,
        [
            Note(MARIMBA, 0, 0.04, 89, slide=-5, gain=0.6),
            Note(MARIMBA, 0.09, 0.04, 89, slide=-5, gain=0.6),
            Note(MARIMBA, 0.09, 0.14, 50, slide=-5),
        ],
    ),
    "crumble": Effect(FAINT, run(HISS, 0.045, 0.05, (82, 75, 78, 70, 72, 65), slide=-7)),
    "clang": Effect(
        PLAIN,
        [Note(BELL, 0.03, 0.28, 81), Note(BELL, 0.03, 0.22, 87.4, gain=0.8), Note(BELL, 0.03, 0.14, 94.7, gain=0.6)],
    ),
    "hum": Effect(FAINT, [Note(REED, 0, 0.28, 50, slide=12), Note(REED, 0, 0.28, 50.6, slide=12, gain=0.9)]),
    "fizzle": Effect(PLAIN, [Note(PLUCK, 0, 0.09, 76, slide=-4), Note(PLUCK, 0.08, 0.2, 69, slide=-12)]),
    "rumble": Effect(
        PLAIN,
        [
            Note(PLUCK, 0, 0.11, 47, slide=5),
            Note(PLUCK, 0.07, 0.11, 46, slide=3),
            Note(PLUCK, 0.14, 0.11, 45, slide=1),
            Note(PLUCK, 0.21, 0.11, 44, slide=-1),
            Note(WIND, 0, 0.35, 55, slide=-7),
        ],
    ),
    "surge": Effect(PLAIN, run(WIND, 0.07, 0.16, (76, 80, 84, 88), slide=12)),
    "ebb": Effect(FAINT, run(WIND, 0.07, 0.16, (96, 92, 88, 84), slide=-8)),
    "grind": Effect(
        PLAIN,
        [
            Note(PLUCK, 0, 0.2, 40, slide=3, gain=0.6),
            Note(PLUCK, 0, 0.2, 41, slide=3, gain=0.4),
            Note(PLUCK, 0.16, 0.16, 47, slide=-16),
            Note(HISS, 0, 0.3, 62, slide=-7, gain=0.6),
        ],
    ),
    "release": Effect(
        PLAIN,
        [
            Note(CHIME, 0.08, 0.22, 45, slide=19),
            Note(CHIME, 0.12, 0.2, 52, slide=19, gain=0.6),
            Note(WIND, 0.05, 0.28, 85, slide=15, gain=0.4),
        ],
    ),
    "whistle": Effect(FAINT, [Note(FLUTE, 0, 0.06, 96, slide=2), Note(FLUTE, 0.08, 0.12, 96, slide=3)]),
    **{f"combo-{n}": Effect(FAINT, run(BELL, 0.05, 0.16, (84, 88, 91, 96, 100)[:n], start=0.08)) for n in range(2, 6)},
}
