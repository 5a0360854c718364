"""One screen with a map's chips, its project's pictures and the map itself. A click pairs a chip and moves on."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import Color, Rect, Vector2

from .....app.input.actions import Action, Gesture, Pointer, Press
from .....app.scene import Command, Scene, rare
from .....errors import MapError
from .....i18n import N_, _
from .....jobs import Later
from .....tilemap.art import Art, Clipping
from .....tilemap.chips import Role, role_name
from .....ui.canvas import Canvas
from .....ui.layout import CAPTION, GAP, SMALL_GAP, columns, cut_left, cut_top, inset
from .....ui.widgets import page, page_body
from ....common.dialog import Dialog
from ....common.prompt import Prompt
from ...document.legend_rows import LayerChip
from ...document.map_camera import MapCamera, Overlay
from ...document.open_map import OpenMap
from ...files.loading import two_numbers
from ...parts import overlays
from ...parts.map_pane import MapPane
from ...parts.project_offer import offer_project
from ...parts.role_choice import ask_name, give_roles, role_of
from .chip_list import ChipList
from .choices import art_of, is_paired, known_cell, paired, with_painting
from .picture_grid import PictureGrid
from .pieces import Source, find_sources

WIDEST = 2400
READABLE_CELL = 14
ROLES_HEIGHT = 26
MAP_SHARE = 0.46  # of the width and of the height


class Pairing(Scene):
    guide = (
        ("{move}", N_("Move")),
        (f"1-{len(Role)}", N_("Set roles")),
        (N_("Ctrl+Wheel"), N_("Zoom about the pointer")),
    )

    def __init__(self, open_map: OpenMap) -> None:
        super().__init__(open_map.app)
        self.map = open_map
        self.chips = ChipList(open_map, self._step_role)
        self.pictures = PictureGrid(open_map, self._pair)
        self.camera = MapCamera(open_map.view)
        self.pane = MapPane(open_map, self.camera, lambda: None)
        self._marks = overlays.Wash([Color(0, 0, 0, 0), overlays.faded(self.app.theme.accent, 70)])
        self._undo: list[tuple[int, str | None, Art]] = []  # the chip's row, the layer and its former art
        self._role_keys = self._picture_panel = self._chip_panel = Rect()
        self._search = Later[list[Source]]()
        if folder := open_map.document.own_folder:
            tilemap = open_map.tilemap
            self._search.start(partial(find_sources, folder, tilemap.art, known_cell(tilemap)), self._found)

    @classmethod
    def show(cls, open_map: OpenMap) -> None:
        scene = cls(open_map)
        open_map.app.toast("" if scene.chips.count() else _("This map has no chips to pair."))
        if scene.chips.count():
            open_map.app.push(scene)

    def commands(self) -> list[Command]:
        back = Command(Action.BACK, _("Back"), self._back)
        if not self.chips.count():  # a reload has emptied the map
            return [back]
        return [
            rare(Action.CONFIRM, _("Pair"), self.pictures.choose),
            Command("tab", _("Next chip"), partial(self._step_chip, 1), repeats=True),
            Command("f,ctrl+f", _("Find"), self._ask_search),
            *self._picture_commands(),
            Command("g", _("Ground"), self._switch_ground),
            Command("h,delete", _("Not drawn"), self._hide),
            back,
            Command("n", _("Name"), partial(ask_name, self.map, self.chips.chip)),
            rare("z", _("Fit it to the cell, or keep its size"), self._switch_fit),
            Command("backspace", _("Previous chip"), partial(self._step_chip, -1), in_bar=False, repeats=True),
            rare("r", _("Roles over the map"), self._switch_roles),
            rare("ctrl+z", _("Undo"), self._take_back),
            rare("ctrl+shift+l", _("Keep the choices in the project"), partial(offer_project, self.map)),
        ]

    def _picture_commands(self) -> list[Command]:
        if not self.pictures.count():
            return []
        return [
            Command("b", _("Painting"), partial(self._paint, False)),
            rare("ctrl+b", _("Painting for every level"), partial(self._paint, True)),
            Command("x", _("Cut it"), self._ask_cut),
        ]

    def press(self, press: Press) -> None:
        roles = {str(role + 1): role for role in Role}
        if self.pictures.answers(press):
            self.pictures.press(press)
        elif press.key in roles and self.chips.count():
            self._give_role(roles[press.key])

    def point(self, pointer: Pointer) -> None:
        position = Vector2(pointer.position) / self.camera.scale
        if pointer.gesture is Gesture.WHEEL:
            for each in (self.chips, self.pictures):
                if each.rect.collidepoint(position):
                    each.top -= round(pointer.wheel)
        elif (number := self.pictures.item_at(position)) is not None:
            self.pictures.select(number)  # so the keys act on the picture under the mouse
        self.pane.point(pointer)

    def interrupt(self) -> None:
        self.pane.interrupt()

    def update(self, ms: float) -> bool:
        return self.map.update(ms)

    def _back(self) -> None:
        if self.pictures.wanted:
            self.pictures.find("")
        else:
            self.close()

    # Chips

    def _found(self, sources: list[Source]) -> None:
        self.pictures.show(sources)
        self._select_chip(self.chips.index)

    def _step_chip(self, by: int) -> None:
        self._select_chip((self.chips.index + by) % self.chips.count())

    def _select_chip(self, index: int) -> None:
        """The pictures scroll to one that is named like the chip or its layer."""
        self.chips.select(index)
        if self.chips.count():
            chip, tilemap = self.chips.chip, self.map.tilemap
            name = tilemap.chip_name(chip.chip, chip.layer_in(tilemap)) or chip.layer or tilemap.label(chip.chip)
            if words := re.findall(r"[^\W\d_]{3,}", name):
                self.pictures.go_to(re.sub("(?i)i?e?s$", "", words[-1]))  # without a plural's ending
            self._look_at(chip)

    def _look_at(self, chip: LayerChip) -> None:
        """A map that is too large to read whole shows the first cell that has the chip."""
        camera = self.camera
        least = READABLE_CELL * camera.scale
        if camera.shows_all and camera.cell_pixels >= least:
            return
        cells = chip.cells_in(self.map.tilemap, slice(None), slice(None))
        y, x = divmod(int(cells.argmax()), cells.shape[1])
        camera.zoom_to(camera.zoom * max(1, least / camera.cell_pixels), None)
        camera.go_to(camera.view.clamp(camera.view.cell_center((x, y)), camera.area.size, camera.zoom))

    def _give_role(self, role: Role) -> None:
        give_roles(self.map, {self.chips.chip: role})

    def _step_role(self, chip: LayerChip) -> None:
        give_roles(self.map, {chip: Role((role_of(self.map, chip) + 1) % len(Role))})

    def _switch_roles(self) -> None:
        self.camera.overlays ^= {Overlay.ROLES}

    # Art

    def _change(self, layer: str | None, make: Callable[[], Art]) -> bool:
        try:
            art = make()
        except MapError as error:
            self.app.push(Dialog(self.app, _("This is no picture"), str(error)))
            return False
        self._undo.append((self.chips.index, layer, self.map.document.art_of(layer)))
        self.map.document.set_art({layer: art})
        return True

    def _take_back(self) -> None:
        if not self._undo:
            self.app.toast(_("There is nothing to undo."))
            return
        index, layer, art = self._undo.pop()
        self.map.document.set_art({layer: art})
        self.chips.select(index)

    def _pair(self, clipping: Clipping) -> None:
        chip = self.chips.chip
        if not self._change(chip.layer, partial(paired, self.map, chip, clipping)):
            return
        if not clipping.part:  # a sheet that was sought may have the next chip too
            self.pictures.find("")
        self._move_on()

    def _hide(self) -> None:
        chip = self.chips.chip
        self._change(chip.layer, partial(art_of(self.map, chip).with_picture, chip.chip, False))
        self._move_on()

    def _move_on(self) -> None:
        self.app.play_sound("move")
        if self.chips.move_on():
            self._select_chip(self.chips.index)

    def _switch_ground(self) -> None:
        chip = self.chips.chip
        art = art_of(self.map, chip)
        self._change(chip.layer, lambda: replace(art, ground=None if art.ground == chip.chip else chip.chip))

    def _switch_fit(self) -> None:
        chip = self.chips.chip
        art = art_of(self.map, chip)
        if clipping := art.clippings.get(chip.chip):
            self._change(
                chip.layer, partial(art.with_picture, chip.chip, clipping._replace(fit=not clipping.fit).simplest)
            )
        else:
            self.app.toast(_("Pair this chip with a picture first."))

    def _paint(self, for_every_map: bool) -> None:
        tilemap = self.map.tilemap
        self._change(None, partial(with_painting, tilemap.art, self.pictures.source.path, tilemap.name, for_every_map))

    # Pictures

    def _ask_search(self) -> None:
        hint = _("Type part of a picture's name or folder, or nothing for all of them.")
        self.app.push(Prompt(self.app, _("Find"), hint, self.pictures.find, self.pictures.wanted))

    def _ask_cut(self) -> None:
        source = self.pictures.source

        def cut(typed: str) -> None:
            self.pictures.cut(source, two_numbers(typed) if typed else None)

        hint = _("Type the size of a cell or a frame in pixels: 16, or 16x24. Type nothing for the whole picture.")
        size = "{}x{}".format(*source.cell or self.map.tilemap.chip_size)
        self.app.push(Prompt(self.app, source.caption, hint, cut, size))

    # Drawing

    def lay_out(self, canvas: Canvas) -> None:
        self._role_keys, body = cut_top(page_body(canvas, WIDEST), ROLES_HEIGHT, SMALL_GAP)
        left, self._picture_panel = cut_left(body, round(body.width * MAP_SHARE), GAP)
        map_area, self._chip_panel = cut_top(left, round(left.height * MAP_SHARE), SMALL_GAP)
        self.chips.lay_out(inset(self._chip_panel, SMALL_GAP, 0))
        self.pictures.lay_out(inset(self._picture_panel, SMALL_GAP, 0))
        if self.camera.view is not self.map.view:
            self.camera.look_at(self.map.view)
        self.pane.lay_out(canvas, map_area, with_notices=False)

    def draw(self, canvas: Canvas) -> None:
        page(canvas, _("Pair chips"), _("Press a role's number, then click the chip's picture."), WIDEST)
        canvas.box(self._chip_panel)
        canvas.box(self._picture_panel)
        if self.chips.count():
            self.pane.draw(canvas, over=self._draw_marks)
            self.pictures.draw(canvas, True, self._click_picture)
            self._draw_role_keys(canvas)
            self.chips.draw(canvas, True, self._select_chip)
        if not self.pictures.count():
            words = _("Looking through the project…") if self._search.busy else _("No pictures here.")
            canvas.label(words, self._picture_panel, color=canvas.theme.dim, anchor="center")
        if self.is_on_top():
            self.draw_bar(canvas)

    def _click_picture(self, number: int) -> None:
        self.pictures.select(number)
        self.pictures.choose()

    def _draw_role_keys(self, canvas: Canvas) -> None:
        now = role_of(self.map, self.chips.chip)
        for role, place in zip(Role, columns(self._role_keys, len(Role), 3), strict=True):
            hovered = canvas.hotspot(place, partial(self._give_role, role))
            color = overlays.ROLE_COLORS[role]
            plain = canvas.theme.raised if hovered else canvas.theme.panel
            canvas.box(place, color if role is now else plain, 6)
            ink = canvas.theme.background if role is now else color
            canvas.label(f"{role + 1} {role_name(role)}", place, CAPTION, ink, "center")

    def _draw_marks(self, canvas: Canvas) -> None:
        """Tint the cells of the chip that waits for a picture."""
        chip = self.chips.chip
        if is_paired(self.map, chip):
            return
        holds = partial(chip.cells_in, self.map.tilemap)
        self._marks.draw(canvas.surface, self.camera, (chip, self.map.revision), holds)
