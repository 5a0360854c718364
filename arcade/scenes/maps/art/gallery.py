"""The art that was found in a map's project, each as a preview of the map itself."""

from collections.abc import Callable
from functools import partial
from math import ceil, sqrt
from pathlib import Path

from pygame import Rect

from ....app.input.actions import Action
from ....app.scene import Command
from ....i18n import N_, _, listed, ngettext, pgettext
from ....ui.canvas import Canvas
from ....ui.layout import CAPTION, GAP, NOTE, SMALL_GAP, centered, grid, inset, rows
from ....ui.widgets import Row, page, page_body
from ...common.tiles import TileMenu, draw_fitted, picture_tile
from .art_settings import ArtSettings
from .choosing import accept
from .finder import ArtFinder
from .offers import Offer
from .pairing.pairing import Pairing
from .preview import cut_facts, source_name

WIDEST = 1400
LINE_HEIGHT = 20
MOST_COLUMNS = 3
NOTHING_FOUND = N_("No picture near this map fits its chips. Press O to choose a sheet or a folder, or drop one here.")


def show_art(finder: ArtFinder, walk: Callable[[], object]) -> None:
    """The offers for a map with no art, or else the settings of the art that it has."""
    if finder.map_is_bare:
        finder.start()
    if finder.map_is_bare and (finder.offers or finder.busy):
        finder.map.app.push(Gallery(finder, walk))
    else:
        show_settings(finder, walk)


def show_settings(finder: ArtFinder, walk: Callable[[], object]) -> None:
    app = finder.map.app
    app.push(ArtSettings(finder.map, lambda: app.push(Gallery(finder, walk))))


class Gallery(TileMenu):
    def __init__(self, finder: ArtFinder, walk: Callable[[], object]) -> None:
        super().__init__(finder.map.app)
        self.finder = finder
        self._walk = walk
        finder.start()
        finder.seen = True

    def rows(self) -> list[Row]:
        return [Row(_caption(offer)[0], self._use) for offer, _picture in self.finder.offers]

    def commands(self) -> list[Command]:
        back = Command(Action.BACK, _("Back"), self.close)
        pair = Command("f5", _("Pair chips"), self._pair)
        if not self.finder.offers:
            early = [Command("t", _("Use the best and walk"), self._walk_when_found)] if self.finder.busy else []
            return [*early, pair, Command("o", _("Choose it yourself"), self._adjust), back]
        return [
            Command(Action.CONFIRM, pgettext("this art", "Use"), self._use),
            Command("t", _("Use and walk"), partial(self._use, self._walk)),
            Command("e", _("Use and adjust"), partial(self._use, self._adjust)),
            pair,
            Command("o", _("None of these"), self._adjust),
            back,
        ]

    def dropped(self, path: Path) -> None:
        self.close()
        super().dropped(path)

    def _walk_when_found(self) -> None:
        self.finder.on_finished = self._walk_if_found

    def _walk_if_found(self) -> None:
        if self.is_on_top() and self.finder.offers:
            self._use(self._walk)

    def _use(self, then: Callable[[], object] = lambda: None) -> None:
        self.close()
        accept(self.finder.map, self.finder.offers[self.list.index].offer, then)

    def _pair(self) -> None:
        self.close()
        Pairing.show(self.finder.map)

    def _adjust(self) -> None:
        if self in self.app.scenes:
            self.close()
        self.app.push(ArtSettings(self.finder.map, lambda: self.app.push(self)))

    def places(self, canvas: Canvas) -> list[Rect]:
        count = len(self.finder.offers)
        across = min(MOST_COLUMNS, max(1, ceil(sqrt(count))))
        return grid(page_body(canvas, WIDEST), count, across, GAP)

    def draw(self, canvas: Canvas) -> None:
        body = page(canvas, _("Which is your art?"), self.finder.map.document.title, WIDEST)
        if not self.finder.offers:
            words = _("Looking through the project…") if self.finder.busy else _(NOTHING_FOUND)
            canvas.paragraph(words, inset(body, GAP), color=canvas.theme.dim)
        for at, ((offer, picture), tile) in enumerate(zip(self.finder.offers, self.places(canvas), strict=True)):
            chosen = self.list.clickable(canvas, tile, at, self._use)
            area, caption = picture_tile(canvas, tile, chosen, 3 * LINE_HEIGHT + SMALL_GAP)
            draw_fitted(canvas, picture, area)
            name, facts, source = _caption(offer)
            upper, middle, lower = rows(centered(caption, caption.width, 3 * LINE_HEIGHT), 3)
            canvas.label(name, upper, NOTE)
            canvas.label(facts, middle, CAPTION, canvas.theme.dim)
            canvas.label(source, lower, CAPTION, canvas.theme.accent if offer.place else canvas.theme.dim)
        self.draw_bar(canvas)


def _caption(offer: Offer) -> tuple[str, str, str]:
    """A name, a line of facts, and where it comes from."""
    name = source_name(offer.main_art)
    facts = cut_facts(offer.main_art)
    if offer.layer_art:
        name = _("Each layer in its own art")
        facts = listed(art.paths[0].name for art in offer.layer_art.values())
    if offer.files:
        name = ngettext(
            "{count} file as a layer, in its own art", "{count} files as layers, in their own art", len(offer.files)
        )
    return name, facts, _("Read from {place}", place=offer.place) if offer.place else _("A guess")
