"""Short animations for what happens in a game."""

import math
from dataclasses import dataclass

import pygame
from pygame import Surface, Vector2

from ....engine.game import Event, Happened
from ....grid import Point
from ....render.picture_cache import picture_cache
from ....ui import text
from ....ui.shapes import disc, star
from ....ui.theme import Theme
from .camera import Camera

LIFE_MS = 650
SHAKE_MS = 300
BUMP_MS, BUMP_CELLS = 170, 0.2
MOST = 24  # at once, however fast a run is watched
SPARKS = 10
FALL = 0.7  # cells that a spark drops in its life
RING_SHARE = 0.45  # of an effect, while its ring spreads

_SPARK_COLORS = {
    Happened.TWIST: "#fff3d6",
    Happened.PORTAL: "#d9b8ff",
    Happened.DROWNED: "#bfe3ff",
}
_AT_ONCE = (Happened.CRASHED, Happened.BUMPED)
_SPARKLESS = (Happened.ROUND_OVER, Happened.BUMPED, Happened.HEARD)


@dataclass
class Effect:
    event: Event
    age: float  # below 0 until the head is seen to arrive


class Effects:
    def __init__(self) -> None:
        self.playing: list[Effect] = []

    def add(self, events: list[Event], arrival_ms: float) -> None:
        """A move is made before it is shown, so its effects wait for the head to arrive. A crash shows at once."""
        self.playing += [Effect(event, -1 if event.what in _AT_ONCE else -arrival_ms) for event in events]
        del self.playing[:-MOST]

    def update(self, ms: float) -> list[Event]:
        """Returns the events that have just come into view."""
        begun = [effect.event for effect in self.playing if effect.age < 0 <= effect.age + ms]
        for effect in self.playing:
            effect.age += ms
        self.playing = [effect for effect in self.playing if effect.age < LIFE_MS]
        return begun

    def uneaten(self) -> list[Point]:
        """The foods that the head has taken, but is not yet seen to reach."""
        return [effect.event.cell for effect in self.playing if effect.age < 0 and effect.event.what is Happened.ATE]

    def crash_age(self, head: Point | None = None) -> float | None:
        """How long ago the latest crash was, or that of one head, while it is being shown."""
        crashes = [effect for effect in self.playing if effect.event.what is Happened.CRASHED]
        ages = [max(0, crash.age) for crash in crashes if not head or math.dist(head, crash.event.cell) == 1]
        return min(ages, default=None)

    def shake(self) -> Vector2:
        """How far the picture is jolted, in cells."""
        age = self.crash_age()
        if age is None or age > SHAKE_MS:
            return Vector2()
        return Vector2(math.sin(age / 11), math.sin(age / 17)) * 0.22 * (1 - age / SHAKE_MS)

    def lunge(self, head: Point) -> Vector2:
        """How far the snake leans towards a cell that it has just been refused, in cells."""
        for effect in reversed(self.playing):
            if effect.event.what is Happened.BUMPED and 0 < effect.age < BUMP_MS:
                return (Vector2(effect.event.cell) - head) * BUMP_CELLS * math.sin(math.pi * effect.age / BUMP_MS)
        return Vector2()

    def draw(self, surface: Surface, camera: Camera, theme: Theme, calm: bool, juice: str = "") -> None:
        for effect in self.playing:
            event = effect.event
            life = effect.age / LIFE_MS
            if life < 0 or event.what in _SPARKLESS:
                continue
            center = camera.at(event.cell)
            if not calm:
                _draw_ring(surface, center, camera.cell, life, _SPARK_COLORS.get(event.what, "#ffffff"))
                _draw_sparks(surface, center, camera.cell, life, event.what, theme.accent, juice or theme.danger)
            if event.points:
                label = _label(f"+{event.points}", max(15, round(camera.cell * 0.75)), theme)
                label.set_alpha(round(255 * min(1, 2.5 * (1 - life))))
                rise = 0.9 if calm else 0.9 + _eased(life)
                surface.blit(label, label.get_rect(center=center - (0, rise * camera.cell)).clamp(surface.get_rect()))


def _eased(life: float) -> float:
    return 1 - (1 - life) ** 3


def _draw_sparks(
    surface: Surface, center: Vector2, cell: int, life: float, what: Happened, accent: str, juice: str
) -> None:
    """Near and far sparks take turns round the circle. A crash throws stars."""
    if what is Happened.CRASHED:
        near_color, far_color = "#ffffff", accent
    else:
        near_color, far_color = _SPARK_COLORS.get(what, accent), _SPARK_COLORS.get(what, juice)
    draw = star if what is Happened.CRASHED else disc
    for spark in range(SPARKS):
        color, reach = (far_color, 1.5) if spark % 2 else (near_color, 0.9)
        away = Vector2(0.4 + _eased(life) * reach, 0).rotate(spark * 360 / SPARKS + 10) + Vector2(0, FALL * life**2)
        draw(surface, color, center + away * cell, cell * 0.3 * (1 - life))


def _draw_ring(surface: Surface, center: Vector2, cell: int, life: float, color: str) -> None:
    if width := round(cell * 0.14 * max(0, 1 - life / RING_SHARE)):
        pygame.draw.aacircle(surface, color, center, cell * (0.5 + math.sqrt(life / RING_SHARE) * 0.7), width)


@picture_cache(maxsize=16)
def _label(words: str, size: int, theme: Theme) -> Surface:
    """With a dark edge, to be read on any ground."""
    edge = max(1, size // 12)
    dark = text.render(words, size, theme.background)
    label = Surface(dark.get_rect().inflate(2 * edge, 2 * edge).size, pygame.SRCALPHA)
    label.blits([(dark, (x * edge, y * edge)) for x in range(3) for y in range(3)])
    label.blit(text.render(words, size, theme.text), (edge, edge))
    return label
