"""The art that was found in a map's project, each as a preview of the map itself."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect

from ....app.input.actions import Action, Press
from ....app.scene import Command, Scene
from ....i18n import N_, _, listed, ngettext, pgettext
from ....ui.canvas import Canvas
from ....ui.widgets import page
from .art_settings import ArtSettings
from .choosing import accept
from .finder import ArtFinder
from .offers import LIKELY
from .preview import cut_facts, source_name

WIDEST, CAPTION = 1400, 42
NOTHING_FOUND = N_("No picture near this map fits its chips. Press O to choose a sheet or a folder, or drop one here.")


def show_art(finder: ArtFinder, walk: Callable[[], object]) -> None:
    """The offers for a map with no art, or else the settings of the art that it has."""
    if finder.map_is_bare and finder.map.document.own_folder and (finder.found or finder.busy):
        finder.map.app.push(Gallery(finder, walk))
    else:
        show_settings(finder, walk)


def show_settings(finder: ArtFinder, walk: Callable[[], object]) -> None:
    app = finder.map.app
    app.push(ArtSettings(finder.map, lambda: app.push(Gallery(finder, walk))))


class Gallery(Scene):
    guide = ((N_("Arrows"), N_("Move")),)

    def __init__(self, finder: ArtFinder, walk: Callable[[], object]) -> None:
        super().__init__(finder.map.app)
        self.finder, self._walk = finder, walk
        self.index = 0
        self._impatient = False  # T was pressed before the search ended
        finder.start()
        finder.seen = True

    @property
    def columns(self) -> int:
        return next((side for side in (1, 2) if len(self.finder.found) <= side * side), 3)

    def commands(self) -> list[Command]:
        if not self.finder.found:
            early = [Command("t", _("Use the best and walk"), self._walk_when_found)] if self.finder.busy else []
            return [*early, Command("o", _("Choose it yourself"), self._adjust), *super().commands()]
        return [
            Command(Action.CONFIRM, pgettext("this art", "Use"), self._use),
            Command("t", _("Use and walk"), partial(self._use, self._walk)),
            Command("e", _("Use and adjust"), partial(self._use, self._adjust)),
            Command("o", _("None of these"), self._adjust),
            *super().commands(),
        ]

    def press(self, press: Press) -> None:
        if (way := press.direction) and 0 <= (index := self.index + way.dx + way.dy * self.columns) < len(
            self.finder.found
        ):
            self.index = index
            self.app.play_sound("move")

    def dropped(self, path: Path) -> None:
        self.close()
        super().dropped(path)

    def update(self, ms: float) -> bool:
        changed, found = self.finder.update(), self.finder.found
        if changed and self._impatient and found and found[0][0].score >= LIKELY:
            self._use(self._walk)
        return changed

    def _walk_when_found(self) -> None:
        self._impatient = True

    def _select(self, index: int) -> None:
        self.index = index

    def _click(self, index: int) -> None:
        self.index = index
        self._use()

    def _use(self, then: Callable[[], object] = lambda: None) -> None:
        self.close()
        accept(self.finder.map, self.finder.found[self.index][0], then)

    def _adjust(self) -> None:
        if self in self.app.scenes:
            self.close()
        self.app.push(ArtSettings(self.finder.map, lambda: self.app.push(self)))

    def draw(self, canvas: Canvas) -> None:
        theme, found, columns = canvas.theme, self.finder.found, self.columns
        body = page(
            canvas, _("Which is your art?"), self.finder.map.document.title, min(WIDEST, canvas.rect.width - 32)
        )
        if not found:
            words = _("Looking through the project…") if self.finder.busy else _(NOTHING_FOUND)
            canvas.paragraph(words, body.inflate(-24, -24), 16, theme.dim)
        width, height = body.width // columns, body.height // max(1, -(-len(found) // columns))
        for index, (offer, picture) in enumerate(found):
            row, column = divmod(index, columns)
            card = Rect(body.left + column * width, body.top + row * height, width, height).inflate(-10, -10)
            canvas.hotspot(card, partial(self._click, index), partial(self._select, index))
            canvas.box(card.inflate(6, 6), theme.accent if index == self.index else theme.background, 13)
            canvas.box(card)
            inner = card.inflate(-14, -14)
            place = picture.get_rect().fit(canvas.pixels(inner.move_to(height=inner.height - CAPTION)))
            canvas.surface.blit(pygame.transform.smoothscale(picture, place.size), place)
            name, facts = source_name(offer.main_art), cut_facts(offer.main_art)
            if offer.layer_art:
                name, facts = (
                    _("Each layer in its own art"),
                    listed(art.paths[0].name for art in offer.layer_art.values()),
                )
            if offer.files:
                name = ngettext(
                    "{count} file as a layer, in its own art",
                    "{count} files as layers, in their own art",
                    len(offer.files),
                )
            canvas.text(name, (inner.left, inner.bottom - 27), 14, width=inner.width)
            canvas.text(facts, (inner.left, inner.bottom - 8), 12, theme.dim, width=inner.width)
        self.draw_bar(canvas)
