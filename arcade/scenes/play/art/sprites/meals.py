"""The multipliers of a combo, and the signs of hunger."""

from itertools import pairwise

from ..snake import INK
from ..vector import Drawing, Offset, dot, outlined, slab, stroke

WHITE, BONE, RED = "#ffffff", "#f4ecd8", "#ff3b30"
HEAT = {2: "#fff3a6", 3: "#ffd35c", 4: "#ffa04d", 5: "#ff8fc7"}
DIGITS: dict[int, tuple[Offset, ...]] = {  # as one line, in a box from -1 to 1
    2: ((-1, -0.7), (-0.4, -1), (0.5, -1), (1, -0.5), (-1, 1), (1, 1)),
    3: ((-1, -1), (1, -1), (-0.1, -0.15), (1, 0.25), (1, 0.7), (0.3, 1), (-1, 0.9)),
    4: ((0.6, 1), (0.6, -1), (-1.1, 0.45), (1.1, 0.45)),
    5: ((1, -1), (-0.9, -1), (-0.9, -0.15), (0.4, -0.15), (1, 0.25), (1, 0.65), (0.3, 1), (-1, 0.95)),
}


def _times(number: int) -> Drawing:
    line = [(0.67 + 0.13 * x, -0.64 + 0.2 * y) for x, y in DIGITS[number]]
    return (
        *outlined(slab(HEAT[number], 0.5, -0.63, 0.9, 0.64, 0.18)),
        *(stroke(INK, (0.17, -0.58 - rise), (0.37, -0.58 + rise), 0.08) for rise in (-0.1, 0.1)),
        *(stroke(INK, start, end, 0.085) for start, end in pairwise(line)),
    )


def _cutlery(plate: str, ink: str) -> Drawing:
    return (
        *outlined(dot(plate, 0.56, -0.56, 0.68)),
        *(stroke(ink, (x, -0.75), (x, -0.6), 0.04) for x in (0.37, 0.45, 0.53)),
        stroke(ink, (0.38, -0.58), (0.52, -0.58), 0.06),
        *(stroke(ink, (x, -0.6), (x, -0.35), 0.06) for x in (0.45, 0.68)),
        stroke(ink, (0.69, -0.72), (0.69, -0.6), 0.12),
    )


SPRITES = {
    **{f"times-{number}": _times(number) for number in DIGITS},
    "peckish": _cutlery(WHITE, INK),
    "starving": _cutlery(RED, WHITE),
    "bone": outlined(
        stroke(BONE, (-0.2, 0.12), (0.2, -0.12), 0.13),
        *(dot(BONE, side * x, side * y, 0.18) for side in (-1, 1) for x, y in ((0.19, -0.21), (0.28, -0.07))),
    ),
}
