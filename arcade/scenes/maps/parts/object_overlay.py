"""A map's objects drawn over it: their shapes, their names, and the properties of the one that is pointed at."""

from pathlib import Path
from statistics import fmean

import numpy as np
import pygame
from pygame import Rect, Vector2

from ....i18n import _, pgettext
from ....tilemap.chips import role_name
from ....tilemap.collision.hulls import Hull
from ....tilemap.geometry import Spot
from ....tilemap.objects import PRECISION, MapObject, ObjectList
from ....tilemap.rectangle import Rectangle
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
        self._objects = ObjectList()
        self._revision = 0
        self._outlines: dict[MapObject, list[Spot]] = {}
        self._bounds: dict[MapObject, tuple[float, float, float, float]] = {}
        self._table = np.zeros((0, 4))  # the bounds, in the objects' order

    def draw(self, canvas: Canvas, camera: MapCamera, pointer: Vector2 | None) -> bool:
        """False if there are too many in view to draw."""
        seen = self._in_view(camera)
        if len(seen) > MOST_SHAPES:
            return False
        pointed = []
        if pointer is not None and camera.area.collidepoint(pointer):
            pointed = self.under_pointer(camera, camera.spot(pointer))[:1]
        corners = self._corners(camera, seen)
        for thing in seen:
            _draw_shape(canvas, thing, corners[thing], thing in pointed)
        taken: list[Rect] = []
        for thing in seen:
            if len(taken) < MOST_LABELS:
                _draw_label(canvas, thing, corners[thing], camera.area, taken)
        if pointed and pointer is not None:
            _draw_card(canvas, pointed[0], pointer / canvas.scale, camera.area)
        return True

    def sketch(self, canvas: Canvas, camera: MapCamera) -> None:
        """Thin outlines, which leave the objects' pictures in sight."""
        for thing, corners in self._corners(camera, self._in_view(camera)[:MOST_SHAPES]).items():
            if any(thing.rect.size):
                pygame.draw.lines(canvas.surface, _color(thing), thing.closed, corners)
            else:
                _draw_shape(canvas, thing, corners, chosen=False)

    def draw_selected(self, canvas: Canvas, camera: MapCamera, things: list[MapObject]) -> None:
        selected = set(things)
        seen = [thing for thing in self._in_view(camera) if thing in selected][:MOST_SHAPES]
        corners = self._corners(camera, seen)
        for thing in seen:
            _draw_shape(canvas, thing, corners[thing], chosen=True)
        if len(seen) == 1:
            _draw_label(canvas, seen[0], corners[seen[0]], camera.area, [])

    def _in_view(self, camera: MapCamera) -> list[MapObject]:
        area = camera.area
        return self._touching(camera.view.tilemap.objects, camera.spot(area.topleft), camera.spot(area.bottomright))

    def _corners(self, camera: MapCamera, things: list[MapObject]) -> dict[MapObject, list[Spot]]:
        """In window pixels."""
        (left, top), zoom = camera.position((0, 0)), camera.zoom
        return {thing: [(left + x * zoom, top + y * zoom) for x, y in self._outlines[thing]] for thing in things}

    def under_pointer(self, camera: MapCamera, spot: Vector2) -> list[MapObject]:
        """Those that are right at a spot come before those that are only near it."""
        objects = camera.view.tilemap.objects
        near = self.at(objects, spot, Vector2(POINTER_REACH * camera.scale / camera.zoom))
        hit = self.at(objects, spot, Vector2(PRECISION))
        return sorted(near, key=lambda thing: thing not in hit and _has_area(thing))

    def at(self, objects: ObjectList, spot: Vector2, reach: Vector2) -> list[MapObject]:
        """The smallest comes first, so that one within another can be reached."""
        first, last = spot - reach, spot + reach
        near = self._touching(objects, first, last)
        hulls = {thing: Hull.of(Outline(self._outlines[thing], thing.closed)) for thing in near}
        under = [thing for thing in reversed(near) if hulls[thing].overlaps((first.x, first.y, last.x, last.y))]
        return sorted(under, key=lambda thing: sum(thing.rect.size))

    def inside(self, objects: ObjectList, box: Rectangle) -> list[MapObject]:
        self._measure(objects)
        return _shown(objects, (self._table[:, :2] >= box.topleft) & (self._table[:, 2:] <= box.bottomright))

    def _touching(self, objects: ObjectList, first: Vector2, last: Vector2) -> list[MapObject]:
        self._measure(objects)
        return _shown(objects, (self._table[:, 2:] >= first[:]) & (self._table[:, :2] <= last[:]))

    def _measure(self, objects: ObjectList) -> None:
        """Only those that have changed, so that dragging one of thousands is quick."""
        changed = objects.changed_since(self._revision) if objects is self._objects else None
        if changed is None:
            changed = set(objects)
            self._outlines = {}
            self._bounds = {}
        elif not changed:
            return
        for thing in changed:
            self._outlines[thing] = thing.outline
            xs, ys = zip(*self._outlines[thing], strict=True)
            self._bounds[thing] = min(xs), min(ys), max(xs), max(ys)
        self._objects = objects
        self._revision = objects.revision
        self._table = np.reshape([self._bounds[thing] for thing in objects], (-1, 4))


def _shown(objects: ObjectList, on_each_axis: np.ndarray) -> list[MapObject]:
    """A hidden layer's objects are left out."""
    things = [objects[number] for number in np.flatnonzero(on_each_axis.all(axis=1)).tolist()]
    return [thing for thing in things if thing.parent is None or thing.parent.visible]


def _has_area(thing: MapObject) -> bool:
    return thing.closed and all(thing.rect.size)


def _color(thing: MapObject) -> str:
    return ROLE_COLORS[thing.role] if thing.role else PLAIN


def _draw_shape(canvas: Canvas, thing: MapObject, corners: list[Spot], chosen: bool) -> None:
    surface = canvas.surface
    color = canvas.theme.text if chosen else _color(thing)
    if not any(thing.rect.size):
        shapes.disc(surface, INK, corners[0], canvas.px(PIN + 4))
        shapes.disc(surface, color, corners[0], canvas.px(PIN))
        return
    width = max(1, canvas.px(3 if chosen else 2))
    for ink, thickness in ((INK, width + 2), (color, width)):
        pygame.draw.lines(surface, ink, thing.closed, corners, thickness)


def _draw_label(canvas: Canvas, thing: MapObject, corners: list[Spot], area: Rect, taken: list[Rect]) -> None:
    """Above the object, unless another label is there."""
    if not (label := one_line(thing.name or thing.kind or thing.text)):
        return
    top = min(y for _x, y in corners)
    x, y = fmean(x for x, y in corners if y == top) / canvas.scale, top / canvas.scale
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
    lines = [(name, one_line(value), theme.dim) for name, value in facts if value]
    lines += [(one_line(name), one_line(value), theme.accent) for name, value in thing.properties.items()]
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


def one_line(value: object) -> str:
    return " ".join(str(value.name if isinstance(value, Path) else value)[:CARD_WIDTH].split())
