"""Looking for a map's art in the background, and the card that shows what its project states."""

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
from ....stated.project import Project
from ....tilemap.model import TileMap
from ....ui.canvas import Canvas
from ....ui.layout import CAPTION, GAP, NOTE, SMALL_GAP, cut_top, inset, rows
from ....ui.theme import Theme
from ..document.open_map import OpenMap
from .offers import MOST_OFFERS, Offer, find_offers
from .preview import map_picture, source_name

PREVIEW_PIXELS = (600, 380)
CARD = (212, 192)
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
    def stated(self) -> PicturedOffer | None:
        """The first offer that the project states, unless the map has all of it already."""
        roles = self.map.tilemap.roles
        for pictured in self.offers:
            offer = pictured.offer
            has_new_walls = offer.walls and offer.walls.roles.keys() - roles.keys()
            if offer.place and (offer.main_art or has_new_walls):
                return pictured
        return None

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
        best = self.stated
        if self.seen or not best:
            return
        theme = canvas.theme
        card = Rect((0, 0), CARD).move_to(bottomleft=inset(area, GAP).bottomleft)
        canvas.box(inset(card, -2), theme.text if canvas.hotspot(card, click) else theme.accent, 12)
        canvas.box(card)
        picture, words = cut_top(inset(card, SMALL_GAP), PICTURE_HEIGHT, 4)
        question, name, place = rows(words, 3)
        canvas.picture(best.picture, picture)
        asked = _("Is this your art? Press Y.") if best.offer.main_art else _("Are these your walls? Press Y.")
        canvas.label(asked, question, NOTE, theme.accent)
        canvas.label(source_name(best.offer.main_art), name, CAPTION, theme.dim)
        canvas.label(best.offer.place.rpartition("/")[2], place, CAPTION, theme.dim)


def _search(tilemap: TileMap, folder: Path, theme: Theme) -> list[PicturedOffer]:
    """Those that are stated come first. Of several that draw the map alike, one is kept."""
    project = Project(folder)
    offers = [*_stacked_offer(tilemap, project), *((offer, tilemap) for offer in find_offers(tilemap, project))]
    distinct: dict[bytes, PicturedOffer] = {}
    for offer, shown in sorted(offers, key=lambda pair: not pair[0].place)[:MOST_OFFERS]:
        view = MapView(offer.worn_by(shown), theme.name, theme.background, sky=True)
        picture = map_picture(view, PREVIEW_PIXELS)
        distinct.setdefault(picture.get_buffer().raw, PicturedOffer(offer, picture))
    return list(distinct.values())


def _stacked_offer(tilemap: TileMap, project: Project) -> list[tuple[Offer, TileMap]]:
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
    return [(replace(offer, files=files), whole) for offer in find_offers(whole, project) if offer.layer_art]
