"""Looking at a map, with its legend, its layers and the other maps of its file."""

from functools import partial
from pathlib import Path

from pygame import Rect, Vector2

from ...app.input.actions import Action, Gesture, Pointer, Press
from ...app.input.keys import key_name
from ...app.loop import App
from ...app.scene import Command, Scene, rare
from ...formats.picture_files import is_picture
from ...grid import Point
from ...i18n import N_, _
from ...ui.canvas import Canvas
from .art.choosing import choose_picture, set_picture
from .art.finder import ArtFinder
from .art.gallery import show_art
from .art.pairing.pairing import Pairing
from .document.open_map import OpenMap
from .document.reading import Reading
from .editor.editor import Editor
from .files.saving import save, when_settled
from .levels.level_steps import LevelSteps
from .map_commands import (
    SCROLLING_GUIDE,
    cursor_commands,
    file_commands,
    history_commands,
    options_button,
    play_commands,
    say_unused,
    setup_commands,
    share,
)
from .parts import map_frame, overlays
from .parts.layer_list import LayerList
from .parts.legend import LegendList
from .parts.map_pane import MapPane
from .parts.map_switcher import MapSwitcher
from .parts.object_roles import ask_object
from .parts.side_panel import SidePanel
from .walking import start_walking

SCROLL_SPEED = 0.7  # layout units a millisecond
SHIFT_BOOST = 3
TAP_MS = 30  # the scrolling that a press is worth, however brief


class Viewer(Scene):
    status_height = map_frame.STATUS_HEIGHT
    music = ""
    guide = (
        (N_("{move}, or drag"), N_("Scroll; Shift is faster")),
        *SCROLLING_GUIDE,
        ("{left_right}", N_("In the legend: change a chip's role")),
        (N_("Shift+Up, Shift+Down"), N_("In the legend: mark several chips")),
        (N_("Drop a PNG or a folder"), N_("Use it as the art, or drop a picture on a chip in the legend")),
    )

    def __init__(self, open_map: OpenMap) -> None:
        super().__init__(open_map.app)
        self.map = open_map
        self.camera = open_map.camera
        self.pane = MapPane(open_map, self.camera, self._aim)
        self.legend = LegendList(open_map)
        self.maps = MapSwitcher(open_map)
        self.levels = LevelSteps(open_map, self.maps)
        self.panel = SidePanel([self.maps, LayerList(open_map, self._pointed), self.legend], keeps_focus=True)
        self.art = ArtFinder(open_map)
        self._editor: Editor | None = None
        self._map_area = Rect()
        self._aiming = False  # the keys scrolled last, so the middle of the view stands in for the mouse

    def commands(self) -> list[Command]:
        open_map, focus = self.map, self.panel.focus
        commands = [
            *self.panel.focus_commands(),
            *play_commands(open_map, "t" if focus else Action.CONFIRM),
            Command("e", _("Edit"), self.edit),
            *self._shared_commands(self.panel),
            Command("ctrl+s", _("Save"), partial(save, open_map), in_bar=open_map.document.history.unsaved),
            self.panel.tab_command(),
            *self.legend.commands(),
        ]
        if self.legend.highlighted is not None or (focus is self.legend and self.legend.count()):
            commands.insert(0, Command("ctrl+i", _("Choose its picture"), self._choose_picture))
        if open_map.tilemap.objects:
            give = _("Give an object a role")
            commands.append(rare("ctrl+shift+o", give, lambda: ask_object(open_map, self._pointed())))
        commands += history_commands(open_map, in_bar=False)
        commands += cursor_commands(open_map, self._pointed)
        commands.append(rare("ctrl+c", _("Copy"), partial(share, open_map)))
        commands += self.pane.commands()
        commands += setup_commands(open_map, self.panel)
        if not focus:
            commands.append(Command(Action.BACK, _("Back"), self._back))
        return [*commands, *file_commands(open_map, open_in_bar=True)]

    def _shared_commands(self, panel: SidePanel) -> list[Command]:
        """The editor has these too, beside its own panel."""
        return [
            Command("y", _("Your art"), self._show_art),
            Command("f5", _("Pair chips"), partial(Pairing.show, self.map)),
            *self.levels.commands(paging=not panel.focus),
        ]

    def edit(self) -> None:
        if not self.map.tilemap.layers:
            self.app.toast(_("This map has no layer of cells to paint."))
            return
        self._editor = self._editor or Editor(self.map, self._shared_commands)
        self._editor.enter(self._pointed())

    def dropped(self, path: Path) -> None:
        row = self.legend.item_at(Vector2(self.app.window.pointer()) / self.camera.scale) if self.panel.open else None
        chip = self.legend.highlighted if row is None else self.legend.chip_at(row)
        if is_picture(path.name) and chip is not None:
            set_picture(self.map, chip.chip, path.absolute(), chip.layer)
        else:
            super().dropped(path)

    def press(self, press: Press) -> None:
        if self.panel.focus and self.panel.focus.answers(press):
            self.panel.focus.press(press)
        elif press.direction and not press.repeat:
            self._scroll(Vector2(press.direction.value), TAP_MS)
        else:
            advice = _("{key} does nothing here. E edits, and F1 lists the keys.", key=key_name(press.key))
            say_unused(self.app, press, advice)

    def point(self, pointer: Pointer) -> None:
        self._aiming = False
        if pointer.gesture is not Gesture.MOVE:
            self.map.walked_to = None
        self.panel.point(pointer)
        self.pane.point(pointer)

    def interrupt(self) -> None:
        self.pane.interrupt()

    def update(self, ms: float) -> bool:
        inputs = self.app.inputs
        held = [] if self.panel.focus else inputs.held_directions
        shifted = any(press.shift for press in inputs.held.values())
        for way in held:
            self._scroll(Vector2(way.value), ms * SHIFT_BOOST if shifted else ms)
        return self.map.update(ms) or bool(held)

    def resume(self) -> None:
        self.map.reloader.reload_if_outdated()

    def may_quit(self) -> bool:
        if self.map.document.history.unsaved:
            when_settled(self.map, self._quit)
        return not self.map.document.history.unsaved

    def leave(self) -> None:
        self.map.close()

    def shut(self) -> None:
        """Close, now that the user has saved the edits or given them up."""
        self.map.discard()
        self.close()

    def _show_art(self) -> None:
        self.app.toast("")  # it may be the advice to come here, and would cover what is wrong with the art
        show_art(self.art, partial(start_walking, self.map))

    def _quit(self) -> None:
        self.shut()
        self.app.quit()

    def _choose_picture(self) -> None:
        chip = self.legend.highlighted or self.legend.chip_at(self.legend.index)
        choose_picture(self.map, chip.chip, chip.layer)

    def _back(self) -> None:
        if self.legend.highlighted is None and not self.legend.marked:
            when_settled(self.map, self.shut)
        self.legend.marked.clear()
        self.legend.highlighted = None

    def _scroll(self, way: Vector2, ms: float) -> None:
        self._aiming = True
        self.map.walked_to = None
        self.camera.pan(way * ms * SCROLL_SPEED * self.camera.scale)

    def _aim(self) -> Vector2:
        return Vector2(self.camera.area.center if self._aiming else self.app.inputs.mouse)

    def _pointed(self) -> Point | None:
        return self.camera.cell_at(self._aim())

    def lay_out(self, canvas: Canvas) -> None:
        self._map_area = self.panel.lay_out(canvas)
        self.pane.lay_out(canvas, self._map_area)

    def draw(self, canvas: Canvas) -> None:
        cell = self._pointed()
        hint = (_("Point at a cell to see its place and chips."), "")
        map_frame.draw_status(canvas, self.map, map_frame.facts_of(self.map, cell) if cell else [hint])
        self.pane.draw_heading(canvas, "", options_button(self.map))
        self.panel.draw(canvas)
        self.pane.draw(canvas, over=self._draw_cursor, under=self.legend.draw_highlight)
        if self.is_on_top():
            self.art.draw_card(canvas, self._map_area, self._show_art)
            self.draw_bar(canvas)

    def _draw_cursor(self, canvas: Canvas) -> None:
        if (cell := self._pointed()) and self.is_on_top():
            overlays.draw_cursor(canvas.surface, self.camera, cell, canvas.theme.text)


def open_viewer(app: App) -> Viewer | None:
    return next((scene for scene in app.scenes if isinstance(scene, Viewer)), None)


def show(app: App, reading: Reading) -> Viewer:
    """In place of any map that is open."""
    if former := open_viewer(app):
        former.shut()
    viewer = Viewer(OpenMap(app, reading))
    app.push(viewer)
    return viewer
