"""What stands on the ground: trees, exits, starts and portals, and the small decor between them."""

from pygame import Color, Vector2

from gridarcade.scenes.play.art.vector import Drawing, dot, polygon, slab, stroke
from gridarcade.ui.shapes import blend, shade

from .forms import SHADOW, arc, edged, line, oval
from .palettes import Palette

PORTAL_HUES = (275, 25, 185, 325, 55, 215, 0, 140, 300, 90)
BARK, DARK = "#7a5236", "#14202a"
FOOT_SHADOW = oval(SHADOW, 0.1, 0.35, 0.98, 0.4)


def oak(leaves: str, other: bool) -> Drawing:
    crown = [(-0.25, -0.02, 0.48), (0.25, -0.02, 0.48), (0, 0.03, 0.5), (-0.14, -0.3, 0.5), (0.15, -0.28, 0.48)]
    crown = [(-x, y - 0.03, size) for x, y, size in crown] if other else crown
    return (
        *edged(DARK, slab(BARK, 0, 0.28, 0.2, 0.3), *(dot(shade(leaves, -0.25), *puff) for puff in crown)),
        *(dot(leaves, x - 0.02, y - 0.05, size - 0.1) for x, y, size in crown),
        *(dot(blend(leaves, "#8fd65c", 0.3), x - 0.05, y - 0.1, size * 0.45) for x, y, size in (crown[0], *crown[3:])),
    )


def palm(leaves: str, other: bool) -> Drawing:
    top = Vector2(-0.06 if other else 0.06, -0.2)
    trunk = line("#a5713f", 0.17, (0, 0.36), (-top.x / 2, 0.1), tuple(top))
    forms = [*edged(DARK, *trunk), *(stroke(BARK, (-0.07, y), (0.05, y + 0.02), 0.03) for y in (0.18, 0.3))]
    for angle in (150, 30, 195, -15, 245, -65):
        middle, tip = top + Vector2(0.26, 0).rotate(angle), top + Vector2(0.4, 0).rotate(angle)
        forms += edged(DARK, oval(leaves, *middle, 0.52, 0.23, angle), width=0.03)
        forms.append(stroke(blend(leaves, "#a4e06a", 0.4), tuple(top), tuple(tip), 0.03))
    return (
        *forms,
        *edged(DARK, dot(BARK, top.x - 0.06, -0.15, 0.14), dot(BARK, top.x + 0.07, -0.13, 0.14), width=0.02),
    )


def cactus(leaves: str, other: bool) -> Drawing:
    side = -1 if other else 1
    arms = line(leaves, 0.19, (0, 0.14), (0.31 * side, 0.12), (0.32 * side, -0.14))
    arms += line(leaves, 0.19, (0, 0), (-0.31 * side, -0.02), (-0.32 * side, -0.28))
    light = blend(leaves, "#b5e07a", 0.35)
    return (
        *edged(DARK, *arms, stroke(leaves, (0, 0.28), (0, -0.38), 0.32)),
        stroke(light, (-0.06, 0.32), (-0.06, -0.4), 0.05),
        stroke(shade(leaves, -0.25), (0.07, 0.32), (0.07, -0.4), 0.04),
        stroke(light, (0.3 * side, 0.06), (0.3 * side, -0.15), 0.04),
        stroke(light, (-0.33 * side, -0.07), (-0.33 * side, -0.29), 0.04),
    )


def fir(leaves: str, other: bool) -> Drawing:
    forms = list(edged(DARK, slab(BARK, 0, 0.34, 0.16, 0.2)))
    for base, half in ((0.27, 0.42), (0.02, 0.33), (-0.22, 0.23)):
        tip = base - (0.4 if other else 0.36)
        forms += edged(DARK, polygon(leaves, (-half, base), (0, tip), (half, base), radius=0.03), width=0.035)
        forms.append(polygon(shade(leaves, -0.22), (0.04, base + 0.02), (0, tip), (half + 0.02, base + 0.02)))
        forms.append(stroke("#f4faff", (-half + 0.03, base - 0.02), (-half * 0.45, base - 0.18), 0.06))
    return (*forms, polygon("#f4faff", (-0.08, tip + 0.13), (0, tip), (0.08, tip + 0.13), radius=0.025))


def crystal(color: str, other: bool) -> Drawing:
    color = blend(color, "#f6dcff", 0.8) if other else color
    forms = []
    for lean, length, half in ((-30, 0.66, 0.12), (32, 0.58, 0.12), (2, 0.95, 0.16)):
        outline = ((0, 0), (-half * 0.7, 0), (-half, 0.2 - length), (0, -length), (half, 0.2 - length), (half * 0.7, 0))
        points = [tuple(Vector2(point).rotate(lean) + Vector2(lean / 300, 0.36)) for point in outline]
        forms += edged(DARK, polygon(blend(color, "#3a8cd9", 0.25), *points), width=0.035)
        forms += polygon(color, *points[:4]), stroke("#ffffff", points[2], points[3], 0.03)
    return (*forms, *edged(DARK, oval("#8d83ab", 0, 0.38, 0.5, 0.12), width=0.03))


def pillar(stone: str, other: bool) -> Drawing:
    return (
        *edged(DARK, slab(shade(stone, -0.22), 0, 0.33, 0.76, 0.22), slab(stone, 0, -0.04, 0.5, 0.7)),
        slab(shade(stone, -0.18), 0.17, -0.02, 0.16, 0.66, 0.01),
        *(stroke(shade(stone, -0.28), (x, -0.24), (x, 0.24), 0.03) for x in (-0.13, 0, 0.13)),
        *edged(DARK, slab(shade(stone, -0.2), 0, -0.38, 0.72, 0.26), width=0.035),
        slab(shade(stone, 0.3), 0, -0.42, 0.72, 0.18),
        *([polygon("#8fb4f5", (-0.15, -0.25), (0.15, -0.25), (0.15, 0.14), (0, 0.04), (-0.15, 0.14))] if other else []),
    )


def tree(palette: Palette, other: bool) -> Drawing:
    kinds = {"oak": oak, "palm": palm, "cactus": cactus, "fir": fir, "crystal": crystal, "pillar": pillar}
    return (FOOT_SHADOW, *kinds[palette.tree](palette.leaves, other))


def thicket(palette: Palette, other: bool) -> Drawing:
    """A hedge fills its cell and hides the front of the one behind it, so that a row of them is one shape."""
    if not palette.hedge:
        return tree(palette, other)
    leaves = [Vector2(spot).rotate(140 if other else 0) for spot in ((-0.24, -0.14), (0.22, -0.04), (-0.04, 0.24))]
    return (
        slab(shade(palette.hedge, -0.55), 0, 0.3, 1.04, 0.42, 0.02),
        slab(palette.hedge, 0, -0.19, 1.04, 1.04, 0.02),
        *(
            form
            for x, y in leaves
            for form in line(shade(palette.hedge, -0.16), 0.05, *arc(x, y - 0.24, 0.11, 20, 160))
        ),
    )


def way_out() -> Drawing:
    def arch(color: str, half: float) -> Drawing:
        return (polygon(color, (-half, 0.42), *arc(0, -0.08, half, 180, 360), (half, 0.42)),)

    arrow = ((0, -0.2), (0.17, 0.03), (0.06, 0.03), (0.06, 0.26), (-0.06, 0.26), (-0.06, 0.03), (-0.17, 0.03))
    return (
        FOOT_SHADOW,
        *edged(DARK, *arch("#ffd35c", 0.43)),
        *(
            stroke("#c98f26", (0, -0.08), tuple(Vector2(0.42, 0).rotate(a) - (0, 0.08)), 0.03)
            for a in range(180, 361, 36)
        ),
        *arch("#2a1c10", 0.29),
        polygon("#fff3c9", *arrow, radius=0.015),
        *edged(DARK, slab("#ffe9a3", 0, 0.42, 0.9, 0.09), width=0.025),
    )


def start() -> Drawing:
    ring, arrow = (
        line("#f2f5fa", 0.07, *arc(0, 0, 0.37, 0, 180), *arc(0, 0, 0.37, 180, 360)),
        ((-0.1, -0.17), (0.19, 0), (-0.1, 0.17)),
    )
    return edged(DARK, *ring, polygon("#f2f5fa", *arrow, radius=0.02), width=0.025)


def portal(number: int) -> Drawing:
    glow = "#{:02x}{:02x}{:02x}".format(*Color.from_hsva(PORTAL_HUES[number], 60, 100, 100)[:3])
    swirl = [form for a in (0, 120, 240) for form in line(shade(glow, -0.42), 0.05, *arc(0, 0, 0.33, a, a + 170, 0.26))]
    # Dots pair the portals, so that colour is not the only clue.
    spots = [Vector2(0, -0.19 if number else 0).rotate(360 * spot / (number + 1)) for spot in range(number + 1)]
    return (
        dot(glow + "30", 0, 0, 1.26),
        dot(glow + "60", 0, 0, 1.1),
        *edged(DARK, dot(glow, 0, 0, 0.96), width=0.03),
        dot(shade(glow, -0.3), 0, 0, 0.74),
        dot(shade(glow, -0.75), 0, 0.01, 0.62),
        *swirl,
        *(dot("#ffffff", *spot, 0.15 if number < 5 else 0.095) for spot in spots),
    )


def specks(color: str, kind: int) -> Drawing:
    spots = [Vector2(spot).rotate(kind * 80) for spot in ((-0.2, -0.1), (0.16, 0.02), (-0.04, 0.2))]
    return tuple(oval(shade(color, -0.12), *spot, 0.11 - 0.02 * n, 0.07 - 0.01 * n) for n, spot in enumerate(spots))


def ground_decor(palette: Palette, kind: int) -> Drawing:
    """Small and faint, so that it is never taken for food or an obstacle."""
    x, y = Vector2(0.17, 0.1).rotate(kind * 95)
    light, dark = shade(palette.grass, 0.22), shade(palette.grass, -0.14)
    match palette.decor, kind:
        case "flowers", 0:
            petals = (dot("#d5ecc4", *place, 0.075) for place in arc(x, y, 0.055, 0, 1152)[:5])
            return (*petals, dot("#e8c95a", x, y, 0.06))
        case ("flowers", _) | ("pebbles", 0):
            color = light if kind == 1 else dark
            return tuple(
                stroke(color, (x + lean / 2, y + 0.07), (x + lean * 1.3, y - 0.09 + abs(lean) / 2), 0.04)
                for lean in (-0.08, 0, 0.08)
            )
        case "shells", 0:
            return tuple(stroke("#e3ab8a", (x, y), tip, 0.05) for tip in arc(x, y, 0.09, 0, 1152)[:5])
        case "shells", 1:
            return tuple(stroke("#fbf1dc", (x, y + 0.06), tip, 0.05) for tip in arc(x, y + 0.06, 0.13, 220, 320)[::4])
        case "mushrooms", 0:
            return stroke(light, (x, y), (x, y + 0.09), 0.04), polygon("#4f8494", *arc(x, y + 0.01, 0.09, 180, 360))
        case ("cracks", _) | ("mushrooms" | "pebbles", 1):
            return line(dark, 0.028, (x - 0.15, y - 0.08), (x - 0.04, y - 0.03), (x, y + 0.06), (x + 0.14, y + 0.1))
        case "drifts", 0 | 1:
            return line(shade(palette.grass, -0.08), 0.035, *arc(x, y + 0.2, 0.24, 230, 310))
        case "drifts", _:
            return tuple(
                stroke(shade(palette.grass, 0.12), (x - dx, y - dy), (x + dx, y + dy), 0.03)
                for dx, dy in ((0.07, 0), (0, 0.07))
            )
        case "none", _:
            return (dot("#00000000", 0, 0, 0.1),)
    return specks(palette.grass, kind)


def wall_decor(palette: Palette, kind: int) -> Drawing:
    spots = [Vector2(spot).rotate(kind * 90) - (0, 0.1) for spot in ((-0.1, 0), (0.02, 0.05), (0.11, -0.03))]
    if palette.masonry == "plain":
        return (dot("#00000000", 0, 0, 0.1),)
    if palette.decor == "flowers":
        return tuple(dot("#7fa878", *spot, 0.19 - 0.04 * n) for n, spot in enumerate(spots))
    return line(shade(palette.wall, -0.24), 0.03, *map(tuple, spots))
