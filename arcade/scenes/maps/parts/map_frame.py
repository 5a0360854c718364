"""What surrounds a map in the viewer: heading, switches, status line, messages and minimap."""

from collections.abc import Sequence

import pygame
from pygame import Rect, Surface

from ....ui.canvas import Canvas, line_pitch
from ....ui.widgets import BAR_HEIGHT, Button
from ...common.hud import HEIGHT
from .map_camera import MapCamera

STATUS_HEIGHT, STRIP_HEIGHT, PANEL_WIDTH = 26, 26, 212
MINIMAP_SIDE, MINIMAP_LEAST = 132, 8


def body_of(canvas: Canvas) -> Rect:
    return Rect(0, HEIGHT, canvas.rect.width + 1, canvas.rect.height - HEIGHT - BAR_HEIGHT - STATUS_HEIGHT)


def draw_heading(canvas: Canvas, title: str, note: str, mark: str, switches: Sequence[tuple[Button, bool]]) -> None:
    """`mark` is a word in the accent colour after the title. Each switch is a button, and whether it is on."""
    theme, right = canvas.theme, canvas.rect.right - 8
    canvas.box((0, 0, canvas.rect.width + 1, HEIGHT), radius=0)
    for button, on in reversed(switches):
        pill = Rect(0, 13, canvas.text_width(button.label, 14) + canvas.text_width(button.key, 11) + 26, 28)
        pill.right = right
        hovered = canvas.hotspot(pill, button.click)
        canvas.box(pill, theme.accent if on else theme.raised if hovered else theme.background, 8)
        key = canvas.text(button.key, (pill.left + 10, pill.centery + 1), 11, theme.background if on else theme.dim)
        canvas.text(button.label, (key.right + 6, pill.centery), 14, theme.background if on else theme.text)
        right = pill.left - 5
    name = canvas.text(title, (18, 20), 20, width=right - 34 - canvas.text_width(mark, 13))
    canvas.text(mark, (name.right + 10, 22), 13, theme.accent)
    canvas.text(note, (18, 41), 13, theme.dim, width=right - 24)


def draw_status(canvas: Canvas, facts: Sequence[tuple[str, str]], verdict: str, alarming: bool = False) -> None:
    """Labelled values on the left, and the verdict on the right."""
    theme, strip = canvas.theme, Rect(0, body_of(canvas).bottom, canvas.rect.width + 1, STATUS_HEIGHT)
    canvas.box(strip, radius=0)
    canvas.box((0, strip.bottom - 1, strip.width, 1), theme.raised, 0)
    color = theme.danger if alarming else theme.dim
    end = canvas.text(verdict, (strip.right - 16, strip.centery), 13, color, "midright", strip.width * 0.6).left - 16
    left = 14
    for label, value in facts:
        if end - left < 40:
            break
        left = canvas.text(label, (left, strip.centery), 13, theme.dim, width=end - left).right + 5
        left = canvas.text(value, (left, strip.centery), 13, width=max(1, end - left)).right + 14


def draw_strip(canvas: Canvas, area: Rect, words: str, button: Button) -> Rect:
    """A line along the top of an area, with a way to read on. Returns the rest of the area."""
    theme, strip = canvas.theme, Rect(area.topleft, (area.width, STRIP_HEIGHT))
    hovered = canvas.hotspot(strip, button.click)
    canvas.box(strip, theme.raised, 0)
    more = f"{button.key}: {button.label}"
    end = canvas.text(more, (strip.right - 10, strip.centery), 13, theme.text if hovered else theme.accent, "midright")
    canvas.text(words, (strip.left + 14, strip.centery), 13, width=end.left - strip.left - 26)
    return Rect(area.left, strip.bottom, area.width, area.height - STRIP_HEIGHT)


def draw_alert(canvas: Canvas, area: Rect, headline: str, words: str, color: str) -> None:
    """A card over the top of the map, which goes on working under it."""
    inner = min(area.width - 56, max(canvas.text_width(words, 14), canvas.text_width(headline, 15)) + 2)
    height = min(6, len(canvas.wrap(words, inner, 14))) * line_pitch(14)
    card = Rect(0, area.top + 10, inner + 28, height + 42).move_to(centerx=area.centerx)
    canvas.box(card.inflate(4, 4), color, 12)
    canvas.box(card)
    canvas.text(headline, (card.left + 14, card.top + 19), 15, color, width=inner)
    canvas.paragraph(words, (card.left + 14, card.top + 32, inner, height), 14)


def draw_minimap(canvas: Canvas, area: Rect, camera: MapCamera, picture: Surface) -> Rect:
    """In the corner of an area, with a frame round what the camera shows. Returns its place in pixels."""
    shape = picture.get_rect().fit((0, 0, MINIMAP_SIDE, MINIMAP_SIDE))
    card = Rect(0, 0, max(MINIMAP_LEAST, shape.width), max(MINIMAP_LEAST, shape.height))
    card.bottomright = area.right - 12, area.bottom - 12
    canvas.box(card.inflate(10, 10), canvas.theme.panel, 6)
    place = canvas.pixels(card)
    canvas.surface.blit(pygame.transform.smoothscale(picture, place.size), place)
    whole = camera.bounds
    across, down = place.width / max(1, whole.width), place.height / max(1, whole.height)
    seen = camera.area.clip(whole).move(-whole.left, -whole.top)
    frame = Rect(place.left + seen.left * across, place.top + seen.top * down, seen.width * across, seen.height * down)
    pygame.draw.rect(canvas.surface, canvas.theme.background, frame.inflate(6, 6), canvas.px(2) + 2)
    pygame.draw.rect(canvas.surface, canvas.theme.accent, frame.inflate(4, 4), canvas.px(2))
    return place
