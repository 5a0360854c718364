"""A small picture of the whole map in a corner of the pane, with a frame round what is in view."""

import pygame
from pygame import Rect, Surface

from ....ui.canvas import Canvas
from ..document.map_camera import MapCamera

LONGEST_SIDE, SHORTEST_SIDE = 132, 8


def card_in(area: Rect, picture: Surface) -> Rect:
    shape = picture.get_rect().fit((0, 0, LONGEST_SIDE, LONGEST_SIDE))
    card = Rect(0, 0, max(SHORTEST_SIDE, shape.width), max(SHORTEST_SIDE, shape.height))
    return card.move_to(bottomright=(area.right - 12, area.bottom - 12))


def draw(canvas: Canvas, card: Rect, camera: MapCamera, picture: Surface) -> None:
    canvas.box(card.inflate(10, 10), canvas.theme.panel, 6)
    place = canvas.pixels(card)
    canvas.surface.blit(pygame.transform.smoothscale(picture, place.size), place)
    whole = camera.bounds
    across, down = place.width / max(1, whole.width), place.height / max(1, whole.height)
    seen = camera.area.clip(whole).move(-whole.left, -whole.top)
    frame = Rect(place.left + seen.left * across, place.top + seen.top * down, seen.width * across, seen.height * down)
    pygame.draw.rect(canvas.surface, canvas.theme.background, frame.inflate(6, 6), canvas.px(2) + 2)
    pygame.draw.rect(canvas.surface, canvas.theme.accent, frame.inflate(4, 4), canvas.px(2))
