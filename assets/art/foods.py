"""The foods. Each has a pale rim, which sets it apart from every ground and from the trees in any colour vision."""

from pygame import Vector2

from gridarcade.scenes.play.art.vector import Drawing, Form, dot, polygon, stroke
from gridarcade.ui.shapes import shade

from .forms import arc, edged, line, oval

LEAF, STEM, RIM, DARK = "#8fdc5e", "#7a5236", "#fffaf0", "#3a1620"


def rimmed(*forms: Form) -> Drawing:
    return (*edged(RIM, *forms, width=0.09)[: len(forms)], *edged(DARK, *forms, width=0.055))


def ball(color: str, x: float, y: float, size: float) -> Drawing:
    return (
        dot(shade(color, -0.2), x, y, size),
        dot(color, x - size * 0.04, y - size * 0.05, size * 0.86),
        oval(shade(color, 0.7), x - size * 0.2, y - size * 0.2, size * 0.24, size * 0.15, -45),
    )


def apple(color: str) -> Drawing:
    halves = [oval(shade(color, -0.18), x, 0.08, 0.52, 0.64, x * 90) for x in (-0.11, 0.11)]
    return (
        *rimmed(stroke(STEM, (0, -0.2), (-0.04, -0.37), 0.06), oval(LEAF, 0.16, -0.32, 0.27, 0.13, -25), *halves),
        *(oval(color, x - 0.02, 0.04, 0.45, 0.54, x * 90) for x in (-0.1, 0.1)),
        oval(shade(color, 0.7), -0.19, -0.04, 0.1, 0.19, 20),
    )


def cherries() -> Drawing:
    fruit = (*ball("#ff4466", -0.2, 0.16, 0.38), *ball("#ff4466", 0.21, 0.2, 0.38))
    stems = line(LEAF, 0.05, (-0.18, 0), (-0.08, -0.22), (0.08, -0.36), (0.18, -0.14), (0.2, 0.04))
    return rimmed(*stems, oval(LEAF, 0.21, -0.33, 0.26, 0.12, 10), *fruit)


def strawberry() -> Drawing:
    body = polygon("#ff5468", (-0.16, -0.06), (0.16, -0.06), (0, 0.22), radius=0.18)
    leaves = [
        oval(LEAF, x, y, 0.28, 0.12, turn) for x, y, turn in ((-0.13, -0.24, -12), (0.13, -0.24, 12), (0, -0.28, 90))
    ]
    seeds = ((-0.19, -0.04), (0, -0.06), (0.19, -0.04), (-0.1, 0.11), (0.1, 0.11), (0, 0.26))
    return (*rimmed(body, *leaves), *(oval("#fff0b0", *seed, 0.05, 0.075) for seed in seeds))


def orange() -> Drawing:
    pores = (dot("#d9770f", *pore, 0.035) for pore in ((0.15, 0.14), (0.06, 0.22), (0.2, 0.03)))
    return (*rimmed(*ball("#ff9d26", 0, 0.05, 0.7), oval(LEAF, 0.12, -0.31, 0.3, 0.14, -15)), *pores)


def banana() -> Drawing:
    body = polygon("#ffe050", *arc(-0.12, -0.14, 0.46, -25, 120), *arc(-0.28, -0.3, 0.52, 95, 0), radius=0.03)
    return (
        *rimmed(stroke(STEM, (0.26, -0.3), (0.24, -0.38), 0.08), body),
        *line("#dba920", 0.035, *arc(-0.17, -0.19, 0.46, 0, 100)),
    )


def grapes() -> Drawing:
    spots = ((0, 0.28), (-0.12, 0.09), (0.12, 0.09), (-0.23, -0.11), (0.23, -0.11), (0, -0.12))
    berries = [form for spot in spots for form in ball("#bb7bff", *spot, 0.27)]
    return rimmed(stroke(STEM, (0, -0.2), (-0.03, -0.38), 0.06), oval(LEAF, 0.15, -0.32, 0.26, 0.13, -15), *berries)


def melon() -> Drawing:
    def wedge(color: str, radius: float) -> Form:
        return polygon(color, (0, -0.36), *arc(0, -0.36, radius, 57, 123))

    seeds = (oval(DARK, *seed, 0.05, 0.085) for seed in ((0, -0.1), (-0.11, 0.07), (0.11, 0.07)))
    return (*rimmed(wedge("#4db852", 0.73)), wedge("#f0ffd9", 0.64), wedge("#ff6478", 0.59), *seeds)


def doughnut() -> Drawing:
    icing = (dot("#ff8fc7", *Vector2(0.2, 0).rotate(angle) - (0, 0.02), 0.26) for angle in range(0, 360, 40))
    sprinkles = (
        oval(color, *Vector2(0.22, 0).rotate(n * 60) - (0, 0.02), 0.1, 0.04, n * 100)
        for n, color in enumerate(("#ffffff", "#ffe050", "#6fd3ff") * 2)
    )
    return (
        *rimmed(dot("#e3a45c", 0, 0, 0.76)),
        *icing,
        *sprinkles,
        dot("#e3a45c", 0, -0.01, 0.25),
        dot(DARK, 0, 0, 0.17),
    )


def foods(apple_color: str) -> dict[str, Drawing]:
    others = (cherries, strawberry, orange, banana, grapes, melon, doughnut)
    return {"apple": apple(apple_color), **{paint.__name__: paint() for paint in others}}
