from itertools import combinations

import numpy as np
import pygame

from gridarcade.render.placeholder import PAVING, SKY, Placeholders
from gridarcade.tilemap.chips import Role
from gridarcade.tilemap.model import TileMap


def level(text):
    return TileMap.of("map", [[int(digit) for digit in row] for row in text.split()])


def test_a_platformer_has_sky_and_its_tokens_stand_on_that():
    placeholders = Placeholders(level("00000 00900 00000 11111"))
    assert placeholders.picture(0, (32, 32)).get_at((16, 16)) == SKY
    token = placeholders.picture(9, (32, 32))
    assert token.get_at((1, 1)) == SKY != token.get_at((16, 6))


def test_walls_are_darker_than_floors_and_every_two_chips_are_apart():
    tilemap = level("11111 10001 10001 23456 11789")
    tilemap.roles = dict.fromkeys(range(1, 6), Role.SOLID) | dict.fromkeys((0, 6, 7, 8, 9), Role.FLOOR)
    colors = [np.array(pygame.Color(Placeholders(tilemap).color(chip) << 8)[:3]) for chip in range(10)]
    assert tuple(colors[0]) == PAVING[:3]
    assert all(wall.sum() < colors[0].sum() * 0.7 for wall in colors[1:6])
    assert min(abs(one - other).sum() for one, other in combinations(colors, 2)) > 40
