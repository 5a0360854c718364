"""The tool that selects, moves and resizes a Tiled map's objects."""

from collections.abc import Callable, Sequence

import numpy as np
import pygame
from pygame import Rect, Vector2

from .....editing.brush import Brush
from .....editing.object_boxes import FAR_CORNER, ObjectBox, cell_of, position_of, snapped
from .....editing.passengers import DIGITS
from .....grid import Point
from .....i18n import N_, _, pgettext
from .....tilemap.geometry import Spot
from .....tilemap.objects import MapObject
from .....tilemap.rectangle import Rectangle
from .....ui.canvas import Canvas
from ...document.map_camera import MapCamera, Overlay
from ...document.open_map import OpenMap
from ...parts.object_overlay import ObjectOverlay
from ...parts.overlays import INK
from .tool import Tool

HANDLE, LEAST_DRAG = 9, 4  # layout units
HAIR = 0.01  # pixels: what only touches a cell is not in it


class ObjectTool(Tool):
    name = N_("Objects")
    hint = N_("Click an object, or drag a box around several. Drag it to move it, or a corner to resize it.")
    verb = N_("Select")
    icon = "M3 2l10 6-4.5 1.2L6 13.5z"
    reaches_outside = True
    uses_chip = False

    def __init__(self, open_map: OpenMap, brush: Brush) -> None:
        super().__init__(open_map, brush)
        self.snaps = True
        self._overlay = ObjectOverlay()
        self._mouse: Vector2 | None = None  # in map pixels, while the mouse drives the stroke
        self._band: Rectangle | None = None

    @property
    def selected(self) -> list[MapObject]:
        return [thing for thing in self.brush.objects if thing in self.map.tilemap.objects and is_editable(thing)]

    def select(self, things: Sequence[MapObject]) -> None:
        self.brush.select(None)
        self.brush.objects = list(things)

    def go_to(self, spot: Spot) -> None:
        """Put the cursor there."""
        camera = self.map.camera
        self.brush.move(cell_of(tuple(np.subtract(spot, self.brush.layer.look.offset)), camera.geometry))
        camera.reveal(spot, camera.cell_pixels)

    def apply_label(self) -> str:
        return pgettext("the selection", "Move") if self._selected_at_cursor() else _(self.verb)

    def down(self, spot: Vector2 | None) -> None:
        self._mouse = spot
        if not self.map.tilemap.objects:
            self.map.app.toast(_("The map has no objects."))
            return
        if spot is not None and (handle := self._handle_at(spot)) is not None:
            self._stretch(handle)
            return
        under = self._selected_at_cursor() if spot is None else []
        under = under or self._under(spot)
        if not under:
            self.select([])
            self._begin(self._enclose)
            return
        if under[0] not in self.selected:
            self.select(under[:1])
            if spot is None:
                return  # the next press moves it
        self._carry(under[0])

    def point(self, spot: Vector2) -> None:
        if self._mouse is not None and self.brush.busy:
            self._mouse = spot
            self.brush.follow()

    def resize_by_keys(self) -> None:
        self._mouse = None
        self._stretch(FAR_CORNER)

    def put(self, models: Sequence[MapObject]) -> None:
        """Copies follow the cursor until they are put down. Each lies in its cell as its model does."""
        geometry, history = self.map.camera.geometry, self.brush.history
        first = geometry.center(*cell_of(models[0].rect.center, geometry))
        copies = [model.copy() for model in models]

        def follow(previous: Point) -> None:
            history.cancel()
            move = np.subtract(geometry.center(*self.brush.cursor), first).round(DIGITS).tolist()
            for copy, model in zip(copies, models, strict=True):
                copy.rect = model.rect.move(move)
            history.add_objects(copies)

        self._mouse = None
        self.select(copies)
        self.brush.begin(follow)
        self.brush.pasting = True

    def _begin(self, change: Callable[[Vector2, Vector2], object]) -> None:
        """`change` is given where the stroke began and where it is, once it has really moved."""
        start = self._pointed()
        camera = self.map.camera
        least = LEAST_DRAG * camera.scale / camera.zoom if self._mouse is not None else 0

        def follow(previous: Point) -> None:
            self.brush.history.cancel()
            self._band = None
            if start.distance_to(self._pointed()) > least:
                change(start, self._pointed())

        self.brush.begin(follow)

    def _carry(self, held: MapObject) -> None:
        things, position = self.selected, Vector2(position_of(held))

        def move(start: Vector2, now: Vector2) -> None:
            distance = np.subtract(self._landing(held, position, now - start), position[:]).round(DIGITS).tolist()
            for thing in things:
                self.brush.history.change_object(thing, rect=thing.rect.move(distance))

        self._begin(move)

    def _stretch(self, handle: int) -> None:
        (thing,) = self.selected
        box = ObjectBox(thing, self.map.camera.geometry)
        corner = Vector2(box.handles()[handle])

        def stretch(start: Vector2, now: Vector2) -> None:
            self.brush.history.change_object(thing, **box.dragged(handle, self._landing(thing, corner, now - start)))

        self._begin(stretch)

    def _enclose(self, start: Vector2, now: Vector2) -> None:
        """Keys take in the whole of both cells."""
        band = Rectangle.around([(start.x, start.y), (now.x, now.y)])
        self._band = band.inflate(self.map.camera.geometry.chip_size) if self._mouse is None else band
        self.select(list(filter(is_editable, self._overlay.inside(self.map.tilemap.objects, self._band))))

    def _landing(self, thing: MapObject, start: Vector2, move: Vector2) -> Spot:
        if not self.snaps:
            return start.x + round(move.x), start.y + round(move.y)
        offset = thing.parent.look.offset if thing.parent else (0, 0)
        return snapped((start.x + move.x, start.y + move.y), self.map.camera.geometry, offset)

    def _pointed(self) -> Vector2:
        return self.cursor_spot if self._mouse is None else self._mouse

    def _under(self, spot: Vector2 | None) -> list[MapObject]:
        """At a click, or else in the cursor's cell. The smallest comes first."""
        camera = self.map.camera
        if spot is None:
            reach = Vector2(camera.geometry.chip_size) / 2 - (HAIR, HAIR)
            under = self._overlay.at(self.map.tilemap.objects, self.cursor_spot, reach)
        else:
            under = self._overlay.under_pointer(camera, spot)
        return list(filter(is_editable, under))

    def _selected_at_cursor(self) -> list[MapObject]:
        selected = set(self.selected)
        return [thing for thing in self._under(None) if thing in selected] if selected else []

    def _handles(self) -> list[Spot]:
        selected = self.selected
        return ObjectBox(selected[0], self.map.camera.geometry).handles() if len(selected) == 1 else []

    def _handle_at(self, spot: Vector2) -> int | None:
        """An object that is small on the screen keeps its middle for moving it."""
        camera, handles = self.map.camera, self._handles()
        if not handles:
            return None
        distances = [spot.distance_to(handle) for handle in handles]
        reach = min(HANDLE * camera.scale / camera.zoom, Vector2(handles[0]).distance_to(handles[FAR_CORNER]) / 4)
        return distances.index(min(distances)) if min(distances) <= reach else None

    def draw(self, canvas: Canvas, camera: MapCamera) -> None:
        surface, whole = canvas.surface, self.map.camera
        if Overlay.OBJECTS not in whole.overlays:
            self._overlay.sketch(canvas, whole)
        super().draw(canvas, camera)
        self._overlay.draw_selected(canvas, whole, self.selected)
        for spot in self._handles():
            handle = Rect(0, 0, canvas.px(HANDLE), canvas.px(HANDLE)).move_to(center=whole.position(spot))
            pygame.draw.rect(surface, INK, handle.inflate(2, 2))
            pygame.draw.rect(surface, canvas.theme.text, handle)
        if self._band and self.brush.busy:
            band = Rect(whole.position(self._band.topleft), Vector2(self._band.size) * whole.zoom)
            pygame.draw.rect(surface, canvas.theme.text, band, max(1, canvas.px(1)))


def is_editable(thing: MapObject) -> bool:
    return thing.parent is None or (thing.parent.visible and not thing.parent.locked)
