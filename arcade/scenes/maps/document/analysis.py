"""What the viewer says about a map beyond its picture. It takes a while on a large one, so workers do it."""

from collections.abc import Callable
from functools import cache, partial
from threading import Lock
from typing import NamedTuple

from pygame import Surface

from ....editing.history import snapshot
from ....formats.siblings import likely_layers, siblings
from ....jobs import Later
from ....modes.way_out import WayOut
from ....render.mapview import MapView
from ....tilemap.chips import Role
from ....tilemap.model import TileMap
from ....tilemap.puzzle import is_puzzle
from ....tilemap.roles import builtin_chips, chip_roles, used_roles
from .legend_rows import LegendRow, legend_rows
from .map_camera import MapCamera, Overlay
from .map_document import Changed, MapDocument

MINIMAP_PIXELS = 256
CELLS_A_CALM_MS = 2500  # a larger map waits longer after a stroke before its way is sought
LONGEST_CALM_MS = 500


class Census(NamedTuple):
    counts: dict[int, int]
    chips: list[int]
    roles: dict[int, Role]
    builtin: dict[int, int]
    minimap: Surface
    legend: list[LegendRow]

    @classmethod
    def of(cls, tilemap: TileMap, view: MapView) -> "Census":
        counts = tilemap.chip_counts()
        roles = chip_roles(tilemap) | used_roles(tilemap)
        minimap = view.thumbnail(MINIMAP_PIXELS)
        builtin = {} if is_puzzle(tilemap) else builtin_chips(tilemap)  # pieces have names of their own
        return cls(counts, list(counts), roles, builtin, minimap, legend_rows(tilemap, counts, roles))


class Analysis:
    """Watches a document, and keeps its census and its way out up to date."""

    def __init__(self, document: MapDocument, camera: MapCamera, census: Census) -> None:
        self.document = document
        self.census = census
        self.way_out: WayOut | None = None  # None until the first search ends
        self.way_watchers: list[Callable[[WayOut], object]] = []
        self._camera = camera
        self._counter = Later[Census]()
        self._walker = Later[WayOut]()
        self._layer_finder = Later[int]()
        self._calm_ms: float | None = None  # until the way is sought again, if it has to be
        self._has_shown_reach = False
        document.watchers.append(self._document_changed)
        self._seek(document.original)
        self._find_layers()

    @property
    def likely_layers(self) -> int:
        """How many files beside this one look like layers of it."""
        return self._layer_finder.value or 0

    @property
    def busy(self) -> bool:
        return self._walker.busy or self._counter.busy or self._calm_ms is not None

    def current_search(self) -> Callable[[], WayOut]:
        """For a job that needs the way out of the map as it is now. It shares the search that is under way."""
        if self._calm_ms is not None:
            self._seek(snapshot(self.document.tilemap))
        return self._search

    def wait(self) -> None:
        """Take the search's result now."""
        self._walker.wait()

    def update(self, ms: float) -> None:
        if self._calm_ms is not None and not self.document.history.in_step:
            self._calm_ms -= ms
            if self._calm_ms <= 0:
                self._seek(snapshot(self.document.tilemap))

    def _document_changed(self, changed: Changed) -> None:
        tilemap = self.document.tilemap
        board = self.way_out.board if self.way_out else None
        if board and board.chips.shape != (tilemap.height, tilemap.width):
            self.way_out = None
        if changed & Changed.MAP:
            self._counter.cancel()  # a reading comes with its census
            self._seek(self.document.original)
            if self.document.path != self._layers_of:
                self._find_layers()
        if changed & (Changed.CELLS | Changed.MEANING | Changed.VISIBILITY):
            copy = snapshot(tilemap)
            self._counter.start(partial(Census.of, copy, self._camera.view.fork(copy)), self._counted)
        if changed & (Changed.CELLS | Changed.MEANING | Changed.WALKING):
            # The search would take frames from the next stroke, so it waits for a pause.
            self._calm_ms = min(LONGEST_CALM_MS, tilemap.width * tilemap.height // CELLS_A_CALM_MS)
            self._walker.cancel()

    def _find_layers(self) -> None:
        document = self.document
        self._layers_of = document.path
        self._layer_finder.cancel()
        self._layer_finder.value = None
        if document.own_folder and not document.tilemap.parts and len(document.names) <= 1:
            self._layer_finder.start(partial(_count_likely_layers, document.original))

    def _seek(self, tilemap: TileMap) -> None:
        self._calm_ms = None
        self._search = _once(partial(WayOut.of, tilemap))
        self._walker.start(self._search, self._found)

    def _counted(self, census: Census) -> None:
        self.census = census

    def _found(self, way_out: WayOut) -> None:
        self.way_out = way_out
        if way_out.course and way_out.board and way_out.board.starts and not self._has_shown_reach:
            self._has_shown_reach = True  # once, so that it stays off if the user turns it off
            self._camera.overlays.add(Overlay.REACH)
        for watcher in list(self.way_watchers):
            watcher(way_out)


def _once(search: Callable[[], WayOut]) -> Callable[[], WayOut]:
    """The first thread to call it does the work, and any other waits for that result."""
    lock, cached = Lock(), cache(search)

    def run() -> WayOut:
        with lock:
            return cached()

    return run


def _count_likely_layers(tilemap: TileMap) -> int:
    return len(likely_layers(tilemap, siblings(tilemap)))
