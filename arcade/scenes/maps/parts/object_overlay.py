"""A map's objects drawn over it: their shapes, their names, and the properties of the one that is pointed at."""

from pathlib import Path

import numpy as np
import pygame
from pygame import Rect, Vector2

from ....i18n import _, pgettext
from ....tilemap.chips import role_name
from ....tilemap.collision.hulls import Hull
from ....tilemap.objects import MapObject, ObjectList
from ....tilemap.scenery import Outline
from ....ui import shapes
from ....ui.canvas import Canvas, line_pitch
from ....ui.layout import CAPTION, GAP, SMALL, SMALL_GAP, cut_left, inset, rows
from ....ui.theme import Theme
from ..document.map_camera import MapCamera
from .overlays import INK, ROLE_COLORS

PLAIN = "#6fd3ff"
MOST_SHAPES, MOST_LABELS = 1500, 150
MOST_LINES = 16
# In layout units.
CARD_WIDTH, CARD_DISTANCE = 320, 16
LABEL_WIDTH, LABEL_PADDING = 160, 5
POINTER_REACH, PIN = 6, 9


class ObjectOverlay:
    def __init__(self) -> None:
        self._key: object = None
        self._outlines: list[list[tuple[float, float]]] = []
        self._bounds = np.zeros((0, 4))

    def draw(self, canvas: Canvas, camera: MapCamera, pointer: Vector2 | None) -> bool:
        """False if there are too many in view to draw."""
        objects = camera.view.tilemap.objects
        self._measure(objects)
        seen = self._within(objects, camera.spot(camera.area.topleft), camera.spot(camera.area.bottomright))
        if len(seen) > MOST_SHAPES:
            return False
        pointed = self._pointed(objects, camera, pointer)
        origin = camera.position((0, 0))
        corners = {number: np.multiply(self._outlines[number], camera.zoom) + origin for number in seen}
        for number in seen:
            _draw_shape(canvas, objects[number], corners[number], number == pointed)
        taken: list[Rect] = []
        for number in seen:
            if len(taken) < MOST_LABELS:
                _draw_label(canvas, objects[number], corners[number], camera.area, taken)
        if pointed is not None and pointer is not None:
            _draw_card(canvas, objects[pointed], pointer / canvas.scale, camera.area)
        return True

    def _measure(self, objects: ObjectList) -> None:
        key = id(objects), objects.revision, objects[0] if objects else None
        if key != self._key:
            self._key = key
            self._outlines = [thing.outline for thing in objects]
            self._bounds = np.reshape([Hull.of(Outline(points)).bounds for points in self._outlines], (-1, 4))

    def _within(self, objects: ObjectList, first: Vector2, last: Vector2) -> list[int]:
        """A hidden layer's objects are left out."""
        inside = ((self._bounds[:, 2:] >= first[:]) & (self._bounds[:, :2] <= last[:])).all(axis=1)
        numbers = np.flatnonzero(inside).tolist()
        return [number for number in numbers if (layer := objects[number].parent) is None or layer.visible]

    def _pointed(self, objects: ObjectList, camera: MapCamera, pointer: Vector2 | None) -> int | None:
        """The smallest object at the pointer, so that one within another can be reached."""
        if pointer is None or not camera.area.collidepoint(pointer):
            return None
        reach = Vector2(POINTER_REACH * camera.scale / camera.zoom)
        first, last = camera.spot(pointer) - reach, camera.spot(pointer) + reach
        near = self._within(objects, first, last)
        hulls = {number: Hull.of(Outline(self._outlines[number], objects[number].closed)) for number in near}
        under = [number for number in near if hulls[number].overlaps((first.x, first.y, last.x, last.y))]
        return min(reversed(under), key=lambda number: sum(objects[number].rect.size), default=None)


def _color(thing: MapObject) -> str:
    return ROLE_COLORS[thing.role] if thing.role else PLAIN


def _draw_shape(canvas: Canvas, thing: MapObject, corners: np.ndarray, pointed: bool) -> None:
    surface = canvas.surface
    color = canvas.theme.text if pointed else _color(thing)
    if not any(thing.rect.size):
        shapes.disc(surface, INK, corners[0].tolist(), canvas.px(PIN + 4))
        shapes.disc(surface, color, corners[0].tolist(), canvas.px(PIN))
        return
    width = max(1, canvas.px(3 if pointed else 2))
    for ink, thickness in ((INK, width + 2), (color, width)):
        pygame.draw.lines(surface, ink, thing.closed, corners.tolist(), thickness)


def _draw_label(canvas: Canvas, thing: MapObject, corners: np.ndarray, area: Rect, taken: list[Rect]) -> None:
    """Above the object, unless another label is there."""
    if not (label := _one_line(thing.name or thing.kind or thing.text)):
        return
    top = corners[:, 1].min()
    x, y = corners[corners[:, 1] == top, 0].mean() / canvas.scale, top / canvas.scale
    tag = Rect(0, 0, min(LABEL_WIDTH, canvas.text_width(label, CAPTION)) + 2 * LABEL_PADDING, line_pitch(CAPTION))
    tag = tag.move_to(midbottom=(x, y - POINTER_REACH)).clamp(_in_units(canvas, area))
    if tag.collidelist(taken) < 0:
        taken.append(tag)
        canvas.box(tag, INK, LABEL_PADDING)
        canvas.text(label, tag.center, CAPTION, _color(thing), "center", LABEL_WIDTH + 1)


def _card_lines(thing: MapObject, theme: Theme) -> list[tuple[str, str, str]]:
    """Each is a name, its value, and the colour of the name."""
    facts = [
        (pgettext("of a map's object", "name"), thing.name),
        (pgettext("of a map's object", "kind"), thing.kind),
        (pgettext("of a map's object", "id"), thing.id),
        (pgettext("of a map's object", "layer"), thing.layer),
        # Translators: its x, y, width and height.
        (pgettext("of a map's object", "rect"), ", ".join(f"{round(side, 2):.10g}" for side in thing.rect)),
        (pgettext("of a map's object", "rotation"), f"{thing.rotation:g}°" if thing.rotation else ""),
        (pgettext("of a map's object", "role"), role_name(thing.role) if thing.role else ""),
        (pgettext("of a map's object", "text"), thing.text),
    ]
    lines = [(name, _one_line(value), theme.dim) for name, value in facts if value]
    lines += [(_one_line(name), _one_line(value), theme.accent) for name, value in thing.properties.items()]
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 1 :] = [(_("more properties"), str(len(lines) - MOST_LINES + 1), theme.dim)]
    return lines


def _draw_card(canvas: Canvas, thing: MapObject, pointer: Vector2, area: Rect) -> None:
    lines = _card_lines(thing, canvas.theme)
    names = min(CARD_WIDTH // 2, max(canvas.text_width(line[0], SMALL) for line in lines))
    values = min(CARD_WIDTH - names - GAP, max(canvas.text_width(line[1], SMALL) for line in lines))
    card = inset(Rect(0, 0, names + GAP + values, len(lines) * line_pitch(SMALL)), -GAP, -SMALL_GAP)
    card = card.move_to(topleft=pointer + Vector2(CARD_DISTANCE))
    room = _in_units(canvas, area)
    if card.right > room.right:
        card.right = round(pointer.x) - CARD_DISTANCE
    card.clamp_ip(inset(room, SMALL_GAP // 2))
    canvas.card(card)
    for (name, value, color), row in zip(lines, rows(inset(card, GAP, SMALL_GAP), len(lines)), strict=True):
        left, right = cut_left(row, names, GAP)
        canvas.text(name, left.midleft, SMALL, color, width=names + 2)
        canvas.text(value, right.midleft, SMALL, width=values + 1)


def _in_units(canvas: Canvas, area: Rect) -> Rect:
    return Rect([side / canvas.scale for side in area])


def _one_line(value: object) -> str:
    return " ".join(str(value.name if isinstance(value, Path) else value)[:CARD_WIDTH].split())
