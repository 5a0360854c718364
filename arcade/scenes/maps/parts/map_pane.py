"""The map as the viewer, the editor and walking show it: zooming, dragging, overlays and the minimap."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect, Vector2

from ....app.input.actions import Action, Gesture, Pointer
from ....app.scene import Command, rare
from ....i18n import N_, _, pgettext
from ....modes.way_out import WayOut
from ....ui.canvas import Canvas
from ....ui.layout import GAP, cut_top, inset
from ....ui.widgets import Button, notice
from ..document.map_camera import MapCamera, Overlay
from ..document.open_map import OpenMap
from . import map_frame, notices, overlays
from .object_overlay import ObjectOverlay
from .puzzle_pieces import draw_pieces
from .reach_overlay import ReachOverlay, draw_route

SWITCHES = {
    Overlay.GRID: ("g", N_("Grid")),
    Overlay.IDS: ("i", N_("Chip IDs")),
    Overlay.ROLES: ("r", N_("Roles over the map")),
    Overlay.WAY: ("p", N_("Shortest way to the exit")),
    Overlay.REACH: ("f6", N_("Where the player can get to")),
    Overlay.OBJECTS: ("x", N_("Objects and their properties")),
}
NOTCH = 48  # layout units that the wheel scrolls
MINIMAP_LONGEST, MINIMAP_SHORTEST, MINIMAP_RIM = 132, 8, 5
TOO_SMALL = {  # by whether the grid is left out, and whether the IDs are
    (True, False): N_("Zoom in to see the grid."),
    (False, True): N_("Zoom in to see the IDs."),
    (True, True): N_("Zoom in to see the grid and the IDs."),
}


class MapPane:
    def __init__(self, open_map: OpenMap, camera: MapCamera, zoom_center: Callable[[], Vector2 | None]) -> None:
        """Keys zoom about `zoom_center`, or about the middle where that is None or out of view."""
        self.map = open_map
        self.camera = camera
        self._zoom_center = zoom_center
        self._roles = overlays.role_wash()
        self._reach = ReachOverlay()
        self._objects = ObjectOverlay()
        self._area = self._strip = self._minimap_card = Rect()  # in layout units
        self._minimap = Rect()  # in pixels
        self._dragged_from: Vector2 | None = None
        self._on_minimap = False

    def commands(self) -> list[Command]:
        camera = self.camera
        return [
            *map(self._switch_command, self._offered()),
            rare("f7", _("Can it be finished?"), partial(map_frame.explain_verdict, self.map)),
            Command(Action.FASTER, _("Zoom in"), partial(self._zoom, 1), "+", in_bar=False, repeats=True),
            Command(Action.SLOWER, _("Zoom out"), partial(self._zoom, -1), "-", in_bar=False, repeats=True),
            Command("f", pgettext("the whole map into the window", "Fit"), camera.fit),
            rare("0,ctrl+0", _("Actual size"), lambda: camera.zoom_to(1, self._about())),
        ]

    def _switch_command(self, overlay: Overlay) -> Command:
        key, label = SWITCHES[overlay]
        return rare(key, _(label), partial(self._switch, overlay))

    def _offered(self) -> list[Overlay]:
        return [overlay for overlay in Overlay if overlay is not Overlay.OBJECTS or self.map.tilemap.objects]

    def _zoom(self, notches: int) -> None:
        self.camera.zoom_by(notches, self._about())

    def _about(self) -> Vector2 | None:
        center = self._zoom_center()
        return center if center is not None and self.camera.area.collidepoint(center) else None

    def _switch(self, overlay: Overlay) -> None:
        self.camera.overlays ^= {overlay}
        way_out = self.map.analysis.way_out
        if not way_out or overlay not in self.camera.overlays:
            return
        if overlay is Overlay.WAY and way_out.way is None and way_out.trail is None:
            self.map.app.toast(way_out.verdict or _("This map has no exit, so there is no way to show."))
        elif overlay is Overlay.REACH and not way_out.reach:
            self.map.app.toast(way_out.doubt or way_out.verdict)

    def point(self, pointer: Pointer) -> None:
        """The wheel, two fingers and a drag all pan, since SDL cannot tell the first two apart. With Ctrl they zoom."""
        position = Vector2(pointer.position)
        on_map = self.camera.area.collidepoint(pointer.position)
        if pointer.gesture is Gesture.WHEEL and on_map and pointer.ctrl:
            self.camera.zoom_by(pointer.wheel, position)
        elif pointer.gesture is Gesture.WHEEL and on_map:
            self.camera.pan(Vector2(pointer.scroll) * NOTCH * self.camera.scale)
        elif pointer.gesture is Gesture.DOWN and on_map:
            self._dragged_from = position
            self._on_minimap = self.over_minimap(pointer)
        elif pointer.gesture is Gesture.UP:
            self._dragged_from = None
        if self._dragged_from is None:
            return
        if self._on_minimap and not self.camera.shows_all:  # the minimap goes when the whole map comes into view
            share = (position - self._minimap.topleft).elementwise() / Vector2(self._minimap.size)
            self.camera.go_to(share.elementwise() * Vector2(self.map.view.size))
        elif position != self._dragged_from:
            self.camera.pan(self._dragged_from - position)
        self._dragged_from = position

    def over_minimap(self, pointer: Pointer) -> bool:
        return not self.camera.shows_all and self._minimap.collidepoint(pointer.position)

    def interrupt(self) -> None:
        self._dragged_from = None

    def lay_out(self, canvas: Canvas, area: Rect, with_notices: bool = True) -> None:
        has_strip = with_notices and notices.unread(self.map)
        self._strip, self._area = cut_top(area, notices.STRIP_HEIGHT if has_strip else 0)
        self.camera.place(canvas.pixels(self._area).clip(canvas.surface.get_rect()), canvas.scale)
        shape = self.map.analysis.census.minimap.get_rect().fit((0, 0, MINIMAP_LONGEST, MINIMAP_LONGEST))
        card = Rect(0, 0, max(MINIMAP_SHORTEST, shape.width), max(MINIMAP_SHORTEST, shape.height))
        self._minimap_card = card.move_to(bottomright=inset(self._area, GAP).bottomright)
        self._minimap = canvas.pixels(self._minimap_card)

    def draw_heading(self, canvas: Canvas, activity: str, *more: Button) -> None:
        switches = []
        for overlay in self._offered():
            key, _label = SWITCHES[overlay]
            button = Button(key.upper(), _(overlay.value), partial(self._switch, overlay))
            switches.append((button, overlay in self.camera.overlays))
        switches += [(button, False) for button in more]
        map_frame.draw_heading(canvas, self.map, activity, self.camera.zoom, switches)

    def draw(
        self, canvas: Canvas, over: Callable[[Canvas], None], under: Callable[[Canvas], None] | None = None
    ) -> None:
        """`over` and `under` draw on the map, above and below the overlays."""
        camera = self.camera
        area = self._area
        theme = canvas.theme
        if self._strip:
            notices.draw_strip(canvas, self._strip, self.map)
        camera.view.draw(canvas.region(area), camera.center[:], camera.zoom, self.map.clock_ms, parallax=False)
        canvas.surface.set_clip(camera.area)
        draw_pieces(canvas.surface, camera, self.map.tilemap)
        if under:
            under(canvas)
        advice = self._draw_overlays(canvas)
        over(canvas)
        canvas.surface.set_clip(None)
        if not camera.shows_all:
            self._draw_minimap(canvas)
        if advice and not self.map.app.toast_text:
            notice(canvas, advice, area.bottom - GAP, theme.dim)
        if self.map.reloader.error:
            error = self.map.worded(self.map.reloader.error)
            map_frame.draw_alert(canvas, area, _("Showing the last version that could be read"), error, theme.danger)

    def _draw_minimap(self, canvas: Canvas) -> None:
        """The whole map, with a frame round what is in view."""
        small, whole = self._minimap, self.camera.bounds
        canvas.box(inset(self._minimap_card, -MINIMAP_RIM), radius=MINIMAP_RIM + 1)
        canvas.surface.blit(pygame.transform.smoothscale(self.map.analysis.census.minimap, small.size), small)
        across, down = small.width / max(1, whole.width), small.height / max(1, whole.height)
        seen = self.camera.area.clip(whole).move(-whole.left, -whole.top)
        frame = Rect(seen.left * across, seen.top * down, seen.width * across, seen.height * down).move(small.topleft)
        pygame.draw.rect(canvas.surface, canvas.theme.background, inset(frame, -3), canvas.px(2) + 2)
        pygame.draw.rect(canvas.surface, canvas.theme.accent, inset(frame, -2), canvas.px(2))

    def _draw_overlays(self, canvas: Canvas) -> str | None:
        """Returns advice if the cells are too small for some."""
        camera = self.camera
        surface = canvas.surface
        way_out = self.map.analysis.way_out
        if Overlay.ROLES in camera.overlays and way_out and (roles := way_out.roles) is not None:
            self._roles.draw(surface, camera, way_out.board, lambda rows, columns: roles[rows, columns])
        no_grid = Overlay.GRID in camera.overlays and not overlays.draw_grid(surface, camera)
        if way_out:
            self._draw_way_out(canvas, way_out)
        no_ids = Overlay.IDS in camera.overlays and not overlays.draw_ids(surface, camera)
        if Overlay.OBJECTS in camera.overlays and not self._objects.draw(canvas, camera, self._zoom_center()):
            return _("Zoom in to see the objects.")
        return _(TOO_SMALL[no_grid, no_ids]) if no_grid or no_ids else None

    def _draw_way_out(self, canvas: Canvas, way_out: WayOut) -> None:
        camera = self.camera
        if Overlay.REACH in camera.overlays and way_out.reach:
            self._reach.draw(canvas.surface, camera, way_out.reach)
        if Overlay.WAY in camera.overlays and way_out.way is not None:
            overlays.draw_way(canvas.surface, camera, way_out.way, canvas.theme.text)
        if Overlay.WAY in camera.overlays and way_out.trail is not None:
            draw_route(canvas.surface, camera, way_out.trail, canvas.theme.text)
