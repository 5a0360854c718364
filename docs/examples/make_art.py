"""Draws the pictures that the example games and the walk-through use. Run it again after changing it."""

import random
from pathlib import Path

import pygame
from pygame import draw

HERE = Path(__file__).parent
CHIP = 16
chance = random.Random(1)

HERO = """
...rrrrrr...
..rrrrrrrrr.
..hhssssss..
..hsskssks..
..hsskssks..
...ssssss...
..bbbbbbbb..
.sbbbbbbbbs.
.sbbbbbbbbs.
..hhhyyhhh..
..bbb..bbb..
..kkk..kkk..
"""
INKS = {"r": "#d9433b", "h": "#5b3a29", "s": "#f6cfa4", "k": "#262b44", "b": "#3b6fd9", "y": "#ffd447"}


def clear(width, height):
    return pygame.Surface((width, height), pygame.SRCALPHA)


def speckle(chip, color, specks):
    chip.fill(color)
    for _ in range(7):
        chip.fill(specks, (int(chance.random() * 15), int(chance.random() * 16), 2, 1))


def bricks(chip, color, mortar):
    chip.fill(mortar)
    for row in range(4):
        for left in (-8, 0, 8):
            draw.rect(chip, color, (left + row % 2 * 4, row * 4, 7, 3))


def chips():
    sheet = clear(6 * CHIP, 3 * CHIP)
    cut = [sheet.subsurface(x * CHIP, y * CHIP, CHIP, CHIP) for y in range(2) for x in range(6)]
    grass, path, water, wall, roof, flowers, turf, earth, coin, spikes, flag, sign = cut
    speckle(grass, "#6abe5a", "#58a84c")
    speckle(path, "#dcc08a", "#c7a970")
    speckle(water, "#4a90d9", "#9fd0f5")
    bricks(wall, "#a7adba", "#6b7185")
    bricks(roof, "#c8553d", "#8f3527")
    for x, y in ((3, 4), (11, 7), (6, 12)):
        draw.circle(flowers, "#fff4f0", (x, y), 2)
        flowers.fill("#ffd447", (x - 1, y - 1, 2, 2))
    speckle(earth, "#8a5a3b", "#70452c")
    speckle(turf, "#8a5a3b", "#70452c")
    turf.fill("#3f8f45", (0, 0, CHIP, 5))
    turf.fill("#6abe5a", (0, 0, CHIP, 3))
    draw.circle(coin, "#b97a1a", (8, 8), 5)
    draw.circle(coin, "#ffd447", (8, 8), 4)
    coin.fill("#fff4c2", (7, 6, 1, 4))
    for left in (0, 5, 10):
        draw.polygon(spikes, "#4d5368", [(left, 15), (left + 2, 3), (left + 5, 15)])
    flag.fill("#5b3a29", (3, 0, 2, CHIP))
    draw.polygon(flag, "#d9433b", [(5, 0), (15, 4), (5, 8)])
    sign.fill("#5b3a29", (7, 8, 2, 8))
    draw.polygon(sign, "#dcc08a", [(2, 3), (11, 3), (14, 6), (11, 9), (2, 9)])
    plank = sheet.subsurface(0, 2 * CHIP, CHIP, CHIP)
    plank.fill("#5b3a29", (0, 0, CHIP, 5))
    plank.fill("#c7a970", (0, 0, CHIP - 1, 4))
    plank.fill("#dcc08a", (0, 0, CHIP - 1, 1))
    return sheet


def yard():
    """The walk-through's sheet: grass, road, water, wall, a flag on the road and flowers on grass."""
    source, sheet = chips(), clear(3 * CHIP, 2 * CHIP)
    for place, stack in enumerate([[0], [1], [2], [3], [1, 10], [0, 5]]):
        for chip in stack:
            sheet.blit(source, (place % 3 * CHIP, place // 3 * CHIP), (chip % 6 * CHIP, chip // 6 * CHIP, CHIP, CHIP))
    return pygame.transform.scale_by(sheet, 2)


def tree():
    picture = clear(32, 48)
    picture.fill("#5b3a29", (13, 28, 6, 20))
    for color, center, radius in (("#23663a", (16, 19), 15), ("#318a47", (15, 15), 13), ("#4aa657", (12, 11), 6)):
        draw.circle(picture, color, center, radius)
    return picture


def hero():
    picture = clear(12, 12)
    for y, row in enumerate(HERO.split()):
        for x, letter in enumerate(row):
            picture.set_at((x, y), INKS.get(letter, (0, 0, 0, 0)))
    return picture


def sky():
    picture = clear(320, 180)
    for y in range(180):
        picture.fill(pygame.Color("#6db3f2").lerp("#e3f4ff", y / 180), (0, y, 320, 1))
    for x, y in ((30, 30), (150, 50), (250, 20)):
        draw.ellipse(picture, "white", (x, y, 44, 12))
        draw.ellipse(picture, "white", (x + 10, y - 6, 22, 14))
    for color, x, y in (("#b5dcd2", -50, 110), ("#b5dcd2", 170, 95), ("#9ccfb8", 50, 130)):
        draw.ellipse(picture, color, (x, y, 210, 200))
    return picture


if __name__ == "__main__":
    for make in (chips, tree, hero, sky):
        pygame.image.save(make(), HERE / f"{make.__name__}.png")
    pygame.image.save(yard(), HERE.parents[1] / "maps/examples/yard.png")
