"""What viewing, walking and editing share: the map, its overlays, the camera and live reload."""

from functools import partial

from pygame import Rect, Vector2

from ...app.input.actions import Action, Gesture, Pointer
from ...app.scene import Command, Scene
from ...grid import Point
from ...tilemap.chips import EMPTY
from ...ui.canvas import Canvas
from ...ui.widgets import Button, notice
from .open_map import OpenMap
from .parts import map_frame, overlays
from .parts.map_camera import Overlay

SWITCHES = {
    Overlay.GRID: ("g", "Grid"),
    Overlay.IDS: ("i", "Chip IDs"),
    Overlay.ROLES: ("r", "Roles over the map"),
    Overlay.WAY: ("p", "Shortest way to the exit"),
}


class MapScreen(Scene):
    def __init__(self, open_map: OpenMap) -> None:
        super().__init__(open_map.app)
        self.map, self.camera = open_map, open_map.camera
        self._roles = overlays.role_wash()
        self._minimap = Rect()  # in pixels
        self._dragged_from: Vector2 | None = None
        self._on_minimap = False

    def commands(self) -> list[Command]:
        camera = self.camera
        return [
            *(Command(*SWITCHES[overlay], partial(self._switch, overlay), in_bar=False) for overlay in Overlay),
            Command(Action.FASTER, "Zoom in", partial(self.zoom, 1), "+", in_bar=False, repeats=True),
            Command(Action.SLOWER, "Zoom out", partial(self.zoom, -1), "-", in_bar=False, repeats=True),
            Command("f", "Fit", camera.fit),
            Command("0,ctrl+0", "Actual size", lambda: camera.zoom_to(1, self.zoom_center()), in_bar=False),
        ]

    def zoom(self, notches: int) -> None:
        self.camera.zoom_by(notches, self.zoom_center())

    def zoom_center(self) -> tuple[float, float] | None:
        mouse = self.app.inputs.mouse
        return mouse if self.camera.area.collidepoint(mouse) else None

    def _switch(self, overlay: Overlay) -> None:
        self.camera.overlays ^= {overlay}
        if overlay is Overlay.WAY in self.camera.overlays and self.map.ways and self.map.ways.way is None:
            self.app.toast(self.map.ways.verdict)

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
        if self._on_minimap and self._minimap:  # it goes when the whole map comes into view
            share = (position - self._minimap.topleft).elementwise() / Vector2(self._minimap.size)
            self.camera.go_to(share.elementwise() * Vector2(self.map.view.size))
        elif position != self._dragged_from:
            self.camera.pan(self._dragged_from - position)
        self._dragged_from = position

    def over_minimap(self, pointer: Pointer) -> bool:
        return bool(self._minimap.collidepoint(pointer.position))

    def interrupt(self) -> None:
        self._dragged_from = None

    def update(self, ms: float) -> bool:
        return self.map.update(ms)

    def draw(self, canvas: Canvas) -> None:
        area = self.draw_around(canvas, map_frame.body_of(canvas))
        camera, surface, zoom = self.camera, canvas.surface, self.camera.zoom
        camera.place(canvas.pixels(area).clip(surface.get_rect()), canvas.scale)
        if camera.zoom != zoom:  # fitted afresh, which the heading must say
            self.draw_around(canvas, map_frame.body_of(canvas))
        self.aim()
        camera.view.draw(canvas.region(area), camera.center[:], camera.zoom, self.map.clock_ms)
        surface.set_clip(camera.area)
        self.draw_under(canvas)
        too_small = self._draw_overlays(canvas)
        self.draw_over(canvas)
        surface.set_clip(None)
        self._draw_on_top(canvas, area, too_small)
        if self.app.scenes[-1] is self:
            self.draw_bar(canvas)

    def draw_around(self, canvas: Canvas, body: Rect) -> Rect:
        """The heading, any panels and the status line. Returns the space that is left for the map."""
        raise NotImplementedError

    def aim(self) -> None:
        """The last chance to move the camera, now that the map's area is known."""

    def draw_under(self, canvas: Canvas) -> None:
        """On the map, under the overlays."""

    def draw_over(self, canvas: Canvas) -> None:
        """On the map, over the overlays."""

    def draw_heading(self, canvas: Canvas, note: str, *more: Button) -> None:
        tilemap, shown = self.map.tilemap, self.camera.overlays
        switches = [
            (Button(SWITCHES[each][0].upper(), each.value, partial(self._switch, each)), each in shown)
            for each in Overlay
        ]
        zoom = f"{self.camera.zoom:.0%}" if self.camera.zoom >= 0.1 else f"{self.camera.zoom:.1%}"
        name = tilemap.name if self.map.path and tilemap.name != self.map.path.stem else ""
        note = "  ·  ".join(filter(None, [note, name, f"{tilemap.width}x{tilemap.height}", zoom]))
        marks = {
            "not saved": self.map.history.unsaved,
            "changed on disk": self.map.outdated,
            "reloading…": self.map.reloading,
        }
        mark = ", ".join(words for words, applies in marks.items() if applies)
        map_frame.draw_heading(canvas, self.map.title, note, mark, [*switches, *((button, False) for button in more)])

    def draw_status(self, canvas: Canvas, facts: list[tuple[str, str]]) -> None:
        ways = self.map.ways
        map_frame.draw_status(
            canvas, facts, ways.verdict if ways else "Looking for the exit…", bool(ways and ways.blocked)
        )

    def facts_of(self, cell: Point) -> list[tuple[str, str]]:
        """A cell's place, and its chip in each layer from the top down."""
        tilemap = self.map.tilemap
        left, top = tilemap.scenery.first_cell
        facts = [("x", str(cell.x + left)), ("y", str(cell.y + top)), ("index", str(cell.y * tilemap.width + cell.x))]
        for layer in tilemap.layers[::-1]:
            chip, alone = int(layer.cells[cell.y, cell.x]), len(tilemap.layers) == 1
            if chip != EMPTY or len(tilemap.layers) < 4:
                facts.append(("chip" if alone else layer.name, self.map.describe(chip)))
        return facts

    def _draw_overlays(self, canvas: Canvas) -> list[str]:
        """Returns those that the cells are too small for."""
        camera, surface, ways, too_small = self.camera, canvas.surface, self.map.ways, []
        if Overlay.ROLES in camera.overlays and ways and (roles := ways.roles) is not None:
            self._roles.draw(surface, camera, ways.board, lambda rows, columns: roles[rows, columns])
        if Overlay.GRID in camera.overlays and not overlays.draw_grid(surface, camera):
            too_small.append("the grid")
        if Overlay.WAY in camera.overlays and ways and ways.way is not None:
            overlays.draw_way(surface, camera, ways.way, canvas.theme.text)
        if Overlay.IDS in camera.overlays and not overlays.draw_ids(surface, camera):
            too_small.append("the IDs")
        return too_small

    def _draw_on_top(self, canvas: Canvas, area: Rect, too_small: list[str]) -> None:
        theme, minimap = canvas.theme, self.map.census.minimap
        self._minimap = Rect() if self.camera.shows_all else map_frame.draw_minimap(canvas, area, self.camera, minimap)
        if too_small and not self.app.toast_text:
            notice(canvas, f"Zoom in to see {' and '.join(too_small)}", area.bottom - 10, theme.dim)
        if self.map.error:
            map_frame.draw_alert(
                canvas, area, "Showing the last version that could be read", self.map.error, theme.danger
            )
