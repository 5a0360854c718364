"""The map as the viewer, the editor and walking show it: zooming, dragging, overlays and the minimap."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Vector2

from ....app.input.actions import Action, Gesture, Pointer
from ....app.scene import Command
from ....i18n import N_, _, pgettext
from ....ui.canvas import Canvas
from ....ui.widgets import Button, notice
from ..document.map_camera import MapCamera, Overlay
from ..document.open_map import OpenMap
from . import map_frame, minimap, notices, overlays
from .object_overlay import ObjectOverlay

SWITCHES = {
    Overlay.GRID: ("g", N_("Grid")),
    Overlay.IDS: ("i", N_("Chip IDs")),
    Overlay.ROLES: ("r", N_("Roles over the map")),
    Overlay.WAY: ("p", N_("Shortest way to the exit")),
    Overlay.OBJECTS: ("x", N_("Objects and their properties")),
}
TOO_SMALL = {  # by whether the grid is left out, and whether the IDs are
    (True, False): N_("Zoom in to see the grid."),
    (False, True): N_("Zoom in to see the IDs."),
    (True, True): N_("Zoom in to see the grid and the IDs."),
}


class MapPane:
    def __init__(self, open_map: OpenMap, camera: MapCamera, zoom_center: Callable[[], Vector2 | None]) -> None:
        """Keys zoom about `zoom_center`, or about the middle where that is None or out of view."""
        self.map, self.camera, self._zoom_center = open_map, camera, zoom_center
        self._roles = overlays.role_wash()
        self._objects = ObjectOverlay()
        self._area = self._strip = self._minimap_card = Rect()  # in layout units
        self._minimap = Rect()  # in pixels
        self._dragged_from: Vector2 | None = None
        self._on_minimap = False

    def commands(self) -> list[Command]:
        camera = self.camera
        return [
            *map(self._switch_command, self._offered()),
            Command(Action.FASTER, _("Zoom in"), partial(self._zoom, 1), "+", in_bar=False, repeats=True),
            Command(Action.SLOWER, _("Zoom out"), partial(self._zoom, -1), "-", in_bar=False, repeats=True),
            Command("f", pgettext("the whole map into the window", "Fit"), camera.fit),
            Command("0,ctrl+0", _("Actual size"), lambda: camera.zoom_to(1, self._about()), in_bar=False),
        ]

    def _switch_command(self, overlay: Overlay) -> Command:
        key, label = SWITCHES[overlay]
        return Command(key, _(label), partial(self._switch, overlay), in_bar=False)

    def _offered(self) -> list[Overlay]:
        return [overlay for overlay in Overlay if overlay is not Overlay.OBJECTS or self.map.tilemap.objects]

    def _zoom(self, notches: int) -> None:
        self.camera.zoom_by(notches, self._about())

    def _about(self) -> Vector2 | None:
        center = self._zoom_center()
        return center if center is not None and self.camera.area.collidepoint(center) else None

    def _switch(self, overlay: Overlay) -> None:
        self.camera.overlays ^= {overlay}
        if (
            overlay is Overlay.WAY
            and overlay in self.camera.overlays
            and (ways := self.map.analysis.way_out)
            and ways.way is None
        ):
            self.map.app.toast(ways.verdict or _("This map has no exit, so there is no way to show."))

    def point(self, pointer: Pointer) -> None:
        """The wheel zooms, and a drag pans."""
        position, on_map = Vector2(pointer.position), self.camera.area.collidepoint(pointer.position)
        if pointer.gesture is Gesture.WHEEL and on_map:
            self.camera.zoom_by(pointer.wheel, position)
        elif pointer.gesture is Gesture.DOWN and on_map:
            self._dragged_from, self._on_minimap = position, self.over_minimap(pointer)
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
        self._strip = area.move_to(height=notices.STRIP_HEIGHT if with_notices and notices.unread(self.map) else 0)
        self._area = area.move_to(top=self._strip.bottom, height=area.height - self._strip.height)
        self.camera.place(canvas.pixels(self._area).clip(canvas.surface.get_rect()), canvas.scale)
        self._minimap_card = minimap.card_in(self._area, self.map.analysis.census.minimap)
        self._minimap = canvas.pixels(self._minimap_card)

    def draw_heading(self, canvas: Canvas, activity: str, *more: Button) -> None:
        switches = [
            (
                Button(SWITCHES[each][0].upper(), _(each.value), partial(self._switch, each)),
                each in self.camera.overlays,
            )
            for each in self._offered()
        ]
        switches += [(button, False) for button in more]
        map_frame.draw_heading(canvas, self.map, activity, self.camera.zoom, switches)

    def draw(
        self, canvas: Canvas, over: Callable[[Canvas], None], under: Callable[[Canvas], None] | None = None
    ) -> None:
        """`over` and `under` draw on the map, above and below the overlays."""
        camera, area, theme = self.camera, self._area, canvas.theme
        if self._strip:
            notices.draw_strip(canvas, self._strip, self.map)
        camera.view.draw(canvas.region(area), camera.center[:], camera.zoom, self.map.clock_ms, parallax=False)
        canvas.surface.set_clip(camera.area)
        if under:
            under(canvas)
        advice = self._draw_overlays(canvas)
        over(canvas)
        canvas.surface.set_clip(None)
        if not camera.shows_all:
            minimap.draw(canvas, self._minimap_card, camera, self.map.analysis.census.minimap)
        if advice and not self.map.app.toast_text:
            notice(canvas, advice, area.bottom - 10, theme.dim)
        if self.map.reloader.error:
            error = self.map.worded(self.map.reloader.error)
            map_frame.draw_alert(canvas, area, _("Showing the last version that could be read"), error, theme.danger)

    def _draw_overlays(self, canvas: Canvas) -> str | None:
        """Returns advice if the cells are too small for some."""
        camera, surface, ways = self.camera, canvas.surface, self.map.analysis.way_out
        if Overlay.ROLES in camera.overlays and ways and (roles := ways.roles) is not None:
            self._roles.draw(surface, camera, ways.board, lambda rows, columns: roles[rows, columns])
        no_grid = Overlay.GRID in camera.overlays and not overlays.draw_grid(surface, camera)
        if Overlay.WAY in camera.overlays and ways and ways.way is not None:
            overlays.draw_way(surface, camera, ways.way, canvas.theme.text)
        no_ids = Overlay.IDS in camera.overlays and not overlays.draw_ids(surface, camera)
        if Overlay.OBJECTS in camera.overlays and not self._objects.draw(canvas, camera, self._zoom_center()):
            return _("Zoom in to see the objects.")
        return _(TOO_SMALL[no_grid, no_ids]) if no_grid or no_ids else None
