"""What walking from above and from the side share: a camera of their own, the status line, and watching the map."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace

from pygame.typing import Point as Position

from ...app.input.actions import Action, Gesture, Pointer
from ...app.scene import Command, Scene
from ...grid import Point
from ...i18n import _
from ...modes.way_out import WayOut
from ...ui.canvas import Canvas
from .document.map_document import Changed
from .document.open_map import OpenMap
from .parts import map_frame
from .parts.map_pane import MapPane


class WalkScene(Scene):
    status_height = map_frame.STATUS_HEIGHT

    def __init__(self, open_map: OpenMap) -> None:
        super().__init__(open_map.app)
        self.map = open_map
        self.camera = copy(open_map.camera)  # the viewer's stays where it was
        self.pane = MapPane(open_map, self.camera, lambda: None)
        self._first_cell: Point | None = None  # that the walker was seen in
        self._last_cell: Point | None = None
        open_map.document.watchers.append(self.document_changed)
        open_map.analysis.way_watchers.append(self.walk_on)

    def leave(self) -> None:
        self.map.document.watchers.remove(self.document_changed)
        self.map.analysis.way_watchers.remove(self.walk_on)
        self.map.walked_to = None if self._last_cell == self._first_cell else self._last_cell

    def document_changed(self, changed: Changed) -> None:
        self.camera.look_at(self.map.view)

    def walk_on(self, way_out: WayOut) -> None:
        """The map has changed, and has been looked over again."""
        raise NotImplementedError

    def commands(self) -> list[Command]:
        return [Command(Action.BACK, _("Back"), self.close, also="t"), *self.pane.commands()]

    def point(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.WHEEL:
            self.pane.point(replace(pointer, ctrl=True))  # the view follows the walker, so it can only zoom

    def lay_out(self, canvas: Canvas) -> None:
        self.pane.lay_out(canvas, map_frame.body_of(canvas), with_notices=False)

    def draw_walk(
        self, canvas: Canvas, title: str, figures: list[tuple[str, str]], spot: Position, hero: Callable[[Canvas], None]
    ) -> None:
        """The status line has the figures, and then the facts of the cell at `spot`."""
        cell = self.camera.view.cell_at((spot[0], spot[1]))
        self._first_cell = self._first_cell or cell
        self._last_cell = cell or self._last_cell
        facts = map_frame.facts_of(self.map, cell) if cell else []
        self.pane.draw_heading(canvas, title)
        map_frame.draw_status(canvas, self.map, figures + facts)
        self.pane.draw(canvas, over=hero)
        if self.is_on_top():
            self.draw_bar(canvas)
