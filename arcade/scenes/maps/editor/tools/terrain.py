"""The tools that paint and erase a terrain, and choose its edges and corners."""

from functools import cache, partial

import numpy as np
from pygame import Vector2

from .....editing import shapes
from .....editing.brush import Brush
from .....editing.plane import Plane
from .....editing.shapes import Places
from .....editing.terrain.joints import LearnedTerrain
from .....editing.terrain.neighbourhoods import Piece, piece_of
from .....editing.terrain.stroke import TerrainStroke
from .....editing.terrain.teachers import sibling_examples, study
from .....grid import Point
from .....i18n import N_, _
from .....jobs import Later
from .....tilemap.model import Layer
from .....ui.canvas import Canvas
from ...document.map_camera import MapCamera
from ...document.map_document import Changed, MapDocument
from ...document.open_map import OpenMap
from ...parts import overlays
from ..questions import may_change
from .tool import Tool


class Lessons:
    """The active layer's terrains. They are learned again after each edit, so a joint fixed by hand is an example."""

    def __init__(self, document: MapDocument, brush: Brush) -> None:
        self._document = document
        self._brush = brush
        self._later = Later[dict[Piece, LearnedTerrain]]()
        self._subject: tuple[Layer, int | None] | None = None  # a layer and its background
        self._is_stale = False
        self._siblings = cache(partial(sibling_examples, document.original))
        document.watchers.append(self._document_changed)

    def terrains(self) -> dict[Piece, LearnedTerrain] | None:
        """None until the first lesson on this layer ends. After an edit the last one serves meanwhile."""
        brush = self._brush
        if self._subject != (brush.layer, brush.background):
            self._subject = brush.layer, brush.background
            self._later.value = None
            self._is_stale = True
        if self._is_stale and not brush.busy:
            self._is_stale = False
            plane = Plane.of(brush.layer)
            guessed = set(brush.guesses[brush.layer_number].standing(plane).values())
            siblings = partial(self._siblings, brush.layer_number)
            self._later.start(partial(study, plane, brush.background, guessed, siblings))
            self._later.hurry()
        return self._later.value

    def _document_changed(self, changed: Changed) -> None:
        if changed & Changed.MAP:
            self._siblings = cache(partial(sibling_examples, self._document.original))
        if changed & (Changed.MAP | Changed.CELLS):
            self._is_stale = True


class TerrainBrush(Tool):
    name = N_("Terrain brush")
    hint = N_(
        "Right-click a piece of terrain, then paint. Edges and corners join as they do in your levels. ? marks a guess."
    )
    icon = "M1.5 13.5v-5h4v-5h5v3h4v7zM5.5 6h5M1.5 11h4M10.5 9h4"
    freehand = True

    def __init__(self, open_map: OpenMap, brush: Brush) -> None:
        super().__init__(open_map, brush)
        self.lessons = Lessons(open_map.document, brush)

    def down(self, spot: Vector2 | None) -> None:
        brush, toast = self.brush, self.map.app.toast
        if self.map.tilemap.layout.staggered:
            toast(_("Terrain needs a square grid. This map's lines are shifted."))
        elif (terrains := self.lessons.terrains()) is None:
            toast(_("Still learning how the chips join. Try again in a moment."))
        elif not (terrain := terrains.get(piece_of(brush.chip, brush.flip))):
            toast(_("The chip in hand is part of no terrain in this layer. Pick one from the map."))
        elif may_change(self.map, brush.layer):
            stroke = TerrainStroke(brush.history, brush.layer, terrains, terrain, brush.guesses[brush.layer_number])
            brush.begin(partial(self._follow, stroke))

    def _follow(self, stroke: TerrainStroke, previous: Point) -> None:
        self.apply(stroke, shapes.line(self.brush.layer.cells, previous, self.brush.pointed))

    def apply(self, stroke: TerrainStroke, places: Places) -> None:
        stroke.paint(places)

    def draw(self, canvas: Canvas, camera: MapCamera) -> None:
        self.lessons.terrains()  # so that they are learned before the first stroke
        layer = self.brush.layer
        places = list(self.brush.guesses[self.brush.layer_number].standing(Plane.held_by(layer)))
        ys, xs = np.divmod(np.array(places, np.intp), self.map.tilemap.width)
        overlays.draw_doubts(canvas.surface, camera, xs, ys, canvas.theme.danger)
        super().draw(canvas, camera)


class TerrainEraser(TerrainBrush):
    name = N_("Terrain eraser")
    hint = N_("Erases only the terrain that you picked, and mends its edges.")
    verb = N_("Erase")
    icon = "M1.5 13.5v-8h4v4h5v-4h4v8zM6 1.5l4 4M10 1.5l-4 4"

    def apply(self, stroke: TerrainStroke, places: Places) -> None:
        stroke.erase(places)
