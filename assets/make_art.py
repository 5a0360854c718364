"""Paint the chip sheets, the food and the icon. Run it from anywhere: `python assets/make_art.py`."""

import math
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Color, Surface, draw

from gridarcade.render.chip_art import ART_SIZE
from gridarcade.tilemap import chips

SIZE = 400  # painted large, then scaled down for smooth edges
MIDDLE = (SIZE // 2, SIZE // 2)
PORTAL_HUES = (275, 25, 185, 325, 55, 215, 0, 140, 300, 90)


class Palette(NamedTuple):
    grass: str
    field: str
    sand: str
    stone: str
    water: str
    river: str
    leaves: str
    food: str


STYLES = {
    "meadow": Palette("#2f7350", "#357d57", "#b39a62", "#7c86a2", "#2468b4", "#2b7ac9", "#6fc45c", "#f2483f"),
    "dusk": Palette("#1f2740", "#242e4a", "#463f5c", "#8794bd", "#0d63a5", "#1273bb", "#56b4e9", "#e69f00"),
    "contrast": Palette("#000000", "#141414", "#2a2410", "#e6e6e6", "#0048ff", "#0060ff", "#ffffff", "#ff4fd8"),
}


def shade(color: str | Color, amount: float) -> Color:
    return Color(color).lerp("white" if amount > 0 else "black", abs(amount))


def stroke(chip: Surface, color: str | Color, points: list[tuple[float, float]], radius: int) -> None:
    for start, end in pairwise(points):
        for step in range(21):
            draw.circle(chip, color, pygame.Vector2(start).lerp(end, step / 20), radius)


def ground(color: str) -> Surface:
    chip = Surface((SIZE, SIZE))
    chip.fill(color)
    return chip


def turf(color: str, x: int, y: int) -> Surface:
    chip = ground(color)
    for lean in (-26, 0, 26):
        stroke(chip, shade(color, 0.07), [(x + lean * 0.5, y), (x + lean * 1.2, y - 52 + abs(lean) * 0.6)], 6)
    draw.rect(chip, shade(color, -0.05), chip.get_rect(), 6)
    return chip


def sand(color: str) -> Surface:
    chip = ground(color)
    for spot in ((90, 100), (280, 70), (200, 220), (70, 300), (320, 310)):
        draw.circle(chip, shade(color, -0.1), spot, 11)
    draw.rect(chip, shade(color, -0.05), chip.get_rect(), 6)
    return chip


def wall(color: str) -> Surface:
    chip = ground(color)
    chip.fill(shade(color, -0.62))
    draw.rect(chip, shade(color, -0.33), (10, 10, 380, 380), border_radius=56)
    draw.rect(chip, shade(color, 0.22), (10, 10, 380, 320), border_radius=56)
    draw.rect(chip, color, (10, 34, 380, 300), border_radius=56)
    stroke(chip, shade(color, -0.12), [(250, 250), (310, 250)], 10)
    stroke(chip, shade(color, 0.1), [(85, 115), (165, 115)], 10)
    return chip


def water(color: str, waves: list[tuple[int, int, int]]) -> Surface:
    chip = ground(color)
    for left, right, y in waves:
        crest = [(float(x), y + 13 * math.sin(x * math.tau / 200)) for x in range(left, right + 1, 10)]
        stroke(chip, shade(color, 0.3), crest, 9)
    return chip


def tree(palette: Palette) -> Surface:
    chip = ground(palette.grass)
    draw.ellipse(chip, shade(palette.grass, -0.35), (50, 300, 300, 90))
    draw.rect(chip, "#7a5236", (165, 250, 70, 115), border_radius=18)
    for amount, lift, trim in ((-0.7, 0, -14), (-0.25, 0, 0), (0, 20, 18)):
        for x, y, radius in ((120, 205, 92), (280, 205, 92), (200, 135, 112)):
            draw.circle(chip, shade(palette.leaves, amount), (x, y - lift), radius - trim)
    draw.circle(chip, shade(palette.leaves, 0.3), (165, 95), 26)
    return chip


def way_out(palette: Palette) -> Surface:
    chip = ground(palette.field)
    draw.rect(chip, "#ffd35c", (35, 20, 330, 365), border_top_left_radius=165, border_top_right_radius=165)
    draw.rect(chip, "#2a1c10", (80, 65, 240, 320), border_top_left_radius=120, border_top_right_radius=120)
    draw.polygon(chip, "#fff3c9", [(200, 130), (285, 240), (230, 240), (230, 340), (170, 340), (170, 240), (115, 240)])
    return chip


def start(palette: Palette) -> Surface:
    chip = ground(palette.field)
    draw.circle(chip, "#f2f5fa", MIDDLE, 160, 26)
    draw.polygon(chip, "#f2f5fa", [(155, 120), (290, 200), (155, 280)])
    return chip


def apple(chip: Surface, color: str) -> Surface:
    for tint, grow in ((shade(color, -0.55), 14), (Color(color), 0)):
        for x in (85, 145):
            draw.ellipse(chip, tint, pygame.Rect(x - 25, 100, 220, 265).inflate(grow * 2, grow * 2))
    stroke(chip, "#5c3a21", [(200, 125), (188, 50)], 13)
    draw.polygon(chip, "#9be36d", [(205, 90), (235, 35), (315, 25), (285, 85)])
    draw.ellipse(chip, shade(color, 0.55), (105, 150, 52, 78))
    return chip


def portal(palette: Palette, number: int) -> Surface:
    chip = ground(palette.grass)
    glow = Color.from_hsva(PORTAL_HUES[number], 60, 100, 100)
    draw.circle(chip, glow, MIDDLE, 190)
    draw.circle(chip, shade(glow, -0.45), MIDDLE, 160)
    draw.circle(chip, shade(glow, -0.82), MIDDLE, 130)
    # Dots pair the portals, so that colour is not the only clue.
    for dot in range(number + 1):
        away = pygame.Vector2(0, -78 if number else 0).rotate(360 * dot / (number + 1))
        draw.circle(chip, "white", away + MIDDLE, 30 if number < 5 else 19)
    return chip


def sheet(palette: Palette) -> Surface:
    pictures = {
        chips.GRASS: turf(palette.grass, 120, 300),
        chips.FIELD: turf(palette.field, 280, 160),
        chips.SAND: sand(palette.sand),
        chips.WALL: wall(palette.stone),
        chips.TREE: tree(palette),
        chips.WATER: water(palette.water, [(50, 190, 120), (210, 350, 290)]),
        chips.RIVER: water(palette.river, [(20, 250, 100), (150, 380, 300)]),
        chips.EXIT: way_out(palette),
        chips.OCTAL_EXIT: way_out(palette),
        chips.START: start(palette),
        chips.FOOD: apple(ground(palette.grass), palette.food),
        **{chip: portal(palette, number) for number, chip in enumerate(chips.PORTALS)},
    }
    strip = Surface((ART_SIZE * len(chips.CHIPS), ART_SIZE), pygame.SRCALPHA)
    for place, chip in enumerate(chips.CHIPS):
        strip.blit(pygame.transform.smoothscale(pictures[chip], (ART_SIZE, ART_SIZE)), (place * ART_SIZE, 0))
    return strip


def icon(palette: Palette) -> Surface:
    picture = Surface((SIZE, SIZE), pygame.SRCALPHA)
    draw.rect(picture, palette.grass, picture.get_rect(), border_radius=80)
    for color, radius in (("#66501e", 52), ("#ffc94a", 42)):
        stroke(picture, color, [(90, 315), (310, 315), (310, 205), (90, 205), (90, 95), (290, 95)], radius)
        draw.circle(picture, color, (295, 95), radius + 16)
    for y in (68, 122):
        draw.circle(picture, "white", (305, y), 25)
        draw.circle(picture, "#10171f", (313, y), 14)
    return pygame.transform.smoothscale(picture, (64, 64))


if __name__ == "__main__":
    folder = Path(__file__).parent
    pygame.image.save(icon(STYLES["meadow"]), folder / "icon.png")
    for style, palette in STYLES.items():
        pygame.image.save(sheet(palette), folder / f"chips-{style}.png")
        food = apple(Surface((SIZE, SIZE), pygame.SRCALPHA), palette.food)
        pygame.image.save(pygame.transform.smoothscale(food, (ART_SIZE, ART_SIZE)), folder / f"food-{style}.png")
