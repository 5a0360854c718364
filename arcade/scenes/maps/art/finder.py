"""Looking for a map's art in the background, and the card that shows the best find."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import Rect, Surface

from ....editing.history import snapshot
from ....errors import MapError
from ....formats.siblings import bottom_up, likely_layers, siblings
from ....formats.stack import stacked
from ....i18n import _
from ....jobs import Later
from ....render.mapview import MapView
from ....tilemap.model import TileMap
from ....ui.canvas import Canvas
from ....ui.layout import CAPTION, GAP, NOTE, SMALL_GAP, cut_top, inset, rows
from ....ui.theme import Theme
from ..document.open_map import OpenMap
from .offers import LIKELY, MOST_OFFERS, Offer, find_offers
from .preview import map_picture, source_name

PREVIEW_PIXELS = (600, 380)
CARD = (196, 172)
PICTURE_HEIGHT = 114


class PicturedOffer(NamedTuple):
    offer: Offer
    picture: Surface


class ArtFinder:
    def __init__(self, open_map: OpenMap) -> None:
        self.map = open_map
        self.offers: list[PicturedOffer] = []  # the best first
        self.seen = False  # the card goes once the offers have been looked at
        self.on_finished: Callable[[], object] = lambda: None
        self._searched_for: object = None
        self._search = Later[list[PicturedOffer]]()

    @property
    def busy(self) -> bool:
        return self._search.busy

    @property
    def map_is_bare(self) -> bool:
        return not (self.map.tilemap.sheets or self.map.tilemap.scenery.tilesets)

    @property
    def has_likely_offer(self) -> bool:
        return bool(self.offers) and self.offers[0].offer.score >= LIKELY

    def start(self) -> None:
        """Search, unless that has been done for this map already."""
        tilemap = self.map.tilemap
        folder = self.map.document.own_folder
        subject = (tilemap.path, tilemap.name, len(tilemap.layers))
        if folder and subject != self._searched_for:
            self._searched_for = subject
            self.offers = []
            self.seen = False
            self._search.start(partial(_search, snapshot(tilemap), folder, self.map.app.theme), self._finish)

    def _finish(self, offers: list[PicturedOffer]) -> None:
        self.offers = offers
        self.on_finished()

    def draw_card(self, canvas: Canvas, area: Rect, click: Callable[[], object]) -> None:
        """For a map with no art. The first call starts the search."""
        if not self.map_is_bare:
            return
        self.start()
        if self.seen or not self.has_likely_offer:
            return
        best = self.offers[0]
        theme = canvas.theme
        card = Rect((0, 0), CARD).move_to(bottomleft=inset(area, GAP).bottomleft)
        canvas.box(inset(card, -2), theme.text if canvas.hotspot(card, click) else theme.accent, 12)
        canvas.box(card)
        picture, words = cut_top(inset(card, SMALL_GAP), PICTURE_HEIGHT, 4)
        question, name = rows(words, 2)
        canvas.picture(best.picture, picture)
        canvas.label(_("Is this your art? Press Y."), question, NOTE, theme.accent)
        canvas.label(source_name(best.offer.main_art), name, CAPTION, theme.dim)


def _search(tilemap: TileMap, folder: Path, theme: Theme) -> list[PicturedOffer]:
    offers = [*_stacked_offer(tilemap, folder), *((offer, tilemap) for offer in find_offers(tilemap, folder))]
    pictured = []
    for offer, shown in offers[:MOST_OFFERS]:
        view = MapView(offer.worn_by(shown), theme.name, theme.background, sky=True)
        pictured.append(PicturedOffer(offer, map_picture(view, PREVIEW_PIXELS)))
    return pictured


def _stacked_offer(tilemap: TileMap, folder: Path) -> list[tuple[Offer, TileMap]]:
    """The whole level, if the map is one of several layer files that have art by their names."""
    others = [] if tilemap.parts else likely_layers(tilemap, siblings(tilemap))
    if not others:
        return []
    family = bottom_up([tilemap, *others])
    try:
        whole = stacked(tilemap, family)
    except MapError:
        return []
    files = [each.path for each in family if each.path]
    return [(replace(offer, files=files), whole) for offer in find_offers(whole, folder) if offer.layer_art]
