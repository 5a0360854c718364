"""Looking for a map's art in the background, and the card that shows the best find."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from ....editing.history import snapshot
from ....errors import MapError
from ....formats.siblings import bottom_up, likely_layers, siblings
from ....formats.stack import stacked
from ....i18n import _
from ....jobs import Worker
from ....render.mapview import MapView
from ....tilemap.model import TileMap
from ....ui.canvas import Canvas
from ....ui.theme import Theme
from ..document.open_map import OpenMap
from .offers import LIKELY, MOST_OFFERS, Offer, find_offers
from .preview import map_picture, source_name

PREVIEW_PIXELS = (600, 380)
CARD = (196, 172)

Found = list[tuple[Offer, Surface]]


class ArtFinder:
    def __init__(self, open_map: OpenMap) -> None:
        self.map = open_map
        self.found: Found = []
        self.seen = False  # the card goes once the offers have been looked at
        self._subject: object = None
        self._worker: Worker[Found] = Worker()

    @property
    def busy(self) -> bool:
        return self._worker.busy

    @property
    def map_is_bare(self) -> bool:
        return not (self.map.tilemap.sheets or self.map.tilemap.scenery.tilesets)

    def start(self) -> None:
        """Unless this map has been searched for already."""
        tilemap, folder = self.map.tilemap, self.map.document.own_folder
        if folder and self._subject != (subject := (tilemap.path, tilemap.name, len(tilemap.layers))):
            self._subject, self.found, self.seen = subject, [], False
            self._worker.start(partial(_search, snapshot(tilemap), folder, self.map.app.theme))

    def update(self) -> bool:
        """Returns whether there is something new to draw."""
        if self.map_is_bare:
            self.start()
        if job := self._worker.take():
            self.found = job.result()
        return bool(job)

    def draw_card(self, canvas: Canvas, area: Rect, click: Callable[[], object]) -> None:
        if self.seen or not self.map_is_bare or not self.found or self.found[0][0].score < LIKELY:
            return
        (offer, picture), theme = self.found[0], canvas.theme
        card = Rect((0, 0), CARD).move_to(bottomleft=(area.left + 12, area.bottom - 12))
        canvas.box(card.inflate(4, 4), theme.text if canvas.hotspot(card, click) else theme.accent, 12)
        canvas.box(card)
        inner = card.inflate(-16, -16)
        canvas.picture(picture, inner.move_to(height=114))
        canvas.text(
            _("Is this your art? Press Y."), (inner.left, inner.bottom - 27), 14, theme.accent, width=inner.width
        )
        canvas.text(source_name(offer.main_art), (inner.left, inner.bottom - 8), 12, theme.dim, width=inner.width)


def _search(tilemap: TileMap, folder: Path, theme: Theme) -> Found:
    offers = [*_stacked_offer(tilemap, folder), *((offer, tilemap) for offer in find_offers(tilemap, folder))]
    return [
        (offer, map_picture(MapView(offer.worn_by(shown), theme.name, theme.background, sky=True), PREVIEW_PIXELS))
        for offer, shown in offers[:MOST_OFFERS]
    ]


def _stacked_offer(tilemap: TileMap, folder: Path) -> list[tuple[Offer, TileMap]]:
    """The whole level, if the map is one of several layer files that have art by their names."""
    if tilemap.parts or not (others := likely_layers(tilemap, siblings(tilemap))):
        return []
    family = bottom_up([tilemap, *others])
    try:
        whole = stacked(tilemap, family)
    except MapError:
        return []
    files = [each.path for each in family if each.path]
    return [(replace(offer, files=files), whole) for offer in find_offers(whole, folder) if offer.layer_art]
