"""The one loop, and the stack of scenes that it runs."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from .. import jobs
from ..i18n import _
from ..storage.store import Store
from ..ui.canvas import Canvas
from ..ui.theme import THEMES, Theme
from ..ui.widgets import BAR_HEIGHT, notice
from .base_scene import BaseScene
from .focus import Focus
from .input.actions import Gesture, Pointer, Press
from .input.gamepad import unmapped_name
from .input.inputs import Inputs
from .input.keys import Keymap
from .interpreter import IdleCollector, favour_frames
from .music import Music, wanted_music
from .settings import Settings
from .sound import Sound
from .window import Window, quitting_on_hangup

if TYPE_CHECKING:
    from ..editing.clipboard import Copy  # the title has no need of the editor

FRAME_RATE = 60
RESTING_RATE = 30  # polls a second, without drawing
LONGEST_STEP_MS = 250  # a longer stall counts as this much
LONGEST_HELD_MS = 50  # of one frame, so that a stall does not make a tap repeat
TOAST_LEAST_MS = 1500
TOAST_MS_A_LETTER = 60
TOAST_GAP = 12  # above the bar


class App:
    def __init__(
        self,
        window: Window,
        open_file: Callable[["App", Path], None],
        help_scene: Callable[["App"], BaseScene],
        settings_scene: Callable[["App"], BaseScene],
    ) -> None:
        self.window = window
        self.open_file = open_file
        self._help_scene = help_scene
        self._settings_scene = settings_scene
        self.store = Store()
        window.show(self.store.recall("window"))
        self.settings = Settings(self.store)
        self.inputs = Inputs(Keymap(self.settings.keys))
        self.focus = Focus()
        self.sound = Sound()
        self.music = Music()
        self.scenes: list[BaseScene] = []
        self.routes_shown: set[tuple[str, int]] = set()  # by score table and seed
        self.copied: Copy | None = None  # the editor's clipboard, which outlives a map
        self.focused = True
        self.canvas = Canvas(window.surface, self.theme)
        self.toast_text = ""
        self._toast_ms = 0.0
        self._stale = True
        self._collector = IdleCollector()

    @property
    def theme(self) -> Theme:
        return THEMES[self.settings["theme"]]

    def push(self, scene: BaseScene) -> None:
        if self.scenes:
            self.scenes[-1].interrupt()
        self.scenes.append(scene)
        self._top_changed()

    def remove(self, scene: BaseScene) -> None:
        """Take a scene off the stack, with any above it."""
        while scene in self.scenes:
            self.scenes.pop().leave()
        if self.scenes:
            self._top_changed()
            self.scenes[-1].resume()

    def quit(self) -> None:
        if self.scenes and all(scene.may_quit() for scene in self.scenes[::-1]):
            self._remember_window()
            self.remove(self.scenes[0])

    def toggle_fullscreen(self) -> None:
        self.scenes[-1].interrupt()  # the screen may be blank for a second
        self.window.toggle_fullscreen()
        self._remember_window()

    def _remember_window(self) -> None:
        self.store.remember("window", self.window.placement)

    def open_settings(self) -> None:
        self.push(self._settings_scene(self))

    def toast(self, text: str) -> None:
        letters = len(text.encode(errors="replace"))  # in bytes, as a Chinese character says as much as three letters
        self.toast_text = text
        self._toast_ms = TOAST_LEAST_MS + TOAST_MS_A_LETTER * letters
        self._stale = True

    def play_sound(self, name: str) -> None:
        if volume := self._volume("volume"):
            self.sound.play(name, volume)

    def toggle_mute(self) -> None:
        self.settings["muted"] = not self.settings["muted"]
        self.toast(_("Sound off") if self.settings["muted"] else _("Sound on"))

    def _volume(self, setting: str) -> float:
        return 0 if self.settings["muted"] else float(self.settings[setting] / 100)

    def help(self) -> None:
        self.scenes[-1].interrupt()  # first, since it changes what the scene offers
        self.push(self._help_scene(self))

    @quitting_on_hangup()
    def run(self) -> None:
        clock = pygame.Clock()
        try:
            self.frame(0)
            self.finish_starting()
            drew = True
            while self.scenes:
                drew = self.frame(clock.tick(FRAME_RATE if drew or self.inputs.held else RESTING_RATE))
        finally:
            if self.scenes:
                self.remove(self.scenes[0])
            self.store.database.close()

    def finish_starting(self) -> None:
        """Start what the first picture does not need."""
        self.sound.start()
        self.inputs.gamepads.start()
        favour_frames()

    def frame(self, ms: float) -> bool:
        """Events, the results of jobs, time, then the picture if anything changed it. Returns whether it drew."""
        with jobs.schedule.frame():
            return self._advance(min(ms, LONGEST_STEP_MS))

    def _advance(self, ms: float) -> bool:
        if self.scenes:
            self._repeat_held_key(min(ms, LONGEST_HELD_MS))
        for event in pygame.event.get():
            if self.scenes:
                self._handle(event)
        if self.scenes and jobs.schedule.deliver():
            self._stale = True
        if self.scenes and self.scenes[-1].update(ms):
            self._stale = True
        self._age_toast(ms)
        self.music.update(ms, *wanted_music(self.scenes), self._volume("music"))
        drew = self._stale and bool(self.scenes)
        if drew:
            self._draw()
        self._collector.update(ms, drew)
        return drew

    def _repeat_held_key(self, ms: float) -> None:
        top = self.scenes[-1]
        if press := self.inputs.repeated(ms, *top.key_repeat):
            self._press(press)
            self._stale = True

    def _press(self, press: Press) -> None:
        top = self.scenes[-1]
        if not self.focus.take(press, self.canvas, top):
            top.dispatch(press)

    def _handle(self, event: pygame.Event) -> None:
        top = self.scenes[-1]
        if event.type == pygame.KEYDOWN and top.composition:
            return  # Enter, Esc and the arrows are the input method's until it is done
        if hasattr(event, "pos"):
            event.pos = self.window.pixel_at(event.pos)
        match self.inputs.read(event):
            case Press() as press:
                self._press(press)
            case Pointer() as pointer:
                self._point(pointer)
            case None if event.type in (pygame.CONTROLLERAXISMOTION, pygame.JOYAXISMOTION):
                return  # a resting stick trembles, which is no reason to draw
            case None:
                self._handle_other(event, top)
        self._stale = True

    def _handle_other(self, event: pygame.Event, top: BaseScene) -> None:
        """An event that is neither a press nor the mouse."""
        match event.type:
            case pygame.QUIT:
                self.quit()
            case pygame.TEXTEDITING if top.takes_text:
                top.composition = event.text
            case pygame.TEXTINPUT if not self.focus.in_use:
                top.composition = ""
                top.typed(event.text)
            case pygame.DROPFILE:
                top.dropped(Path(event.file))
            case pygame.JOYDEVICEADDED if name := unmapped_name(event.device_index):
                self.toast(
                    _("The gamepad {name} cannot be used, as its buttons are unknown. Try its XInput mode.", name=name)
                )
            case pygame.WINDOWFOCUSGAINED:
                self.focused = True
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                self.focused = False
                self._interrupt(top)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._interrupt(top)

    def _interrupt(self, top: BaseScene) -> None:
        self.inputs.held.clear()
        top.composition = ""
        top.interrupt()

    def _point(self, pointer: Pointer) -> None:
        spots = (spot for spot in reversed(self.canvas.hotspots) if spot.pixels.collidepoint(pointer.position))
        spot = next(spots, None)
        if spot and pointer.gesture is Gesture.DOWN and pointer.button == pygame.BUTTON_LEFT:
            self.focus.put_away()
            self.canvas.click(spot)
            return
        if spot and spot.hover and pointer.gesture is Gesture.MOVE:
            spot.hover()
        self.scenes[-1].point(pointer)

    def _top_changed(self) -> None:
        self.sound.restart_scale()
        self.focus.index = None
        self.inputs.held.clear()
        self.canvas.hotspots.clear()
        self._stale = True
        for scene in self.scenes:
            scene.composition = ""
        pygame.key.stop_text_input()  # which ends any composition
        if self.scenes[-1].takes_text:
            pygame.key.start_text_input()

    def _age_toast(self, ms: float) -> None:
        self._toast_ms -= ms
        if self.store.database.problems:
            self.toast(self.store.database.problems.pop(0))
        elif self.toast_text and self._toast_ms <= 0:
            self.toast("")

    def _draw(self) -> None:
        self._stale = False
        pygame.display.set_allow_screensaver(not self.scenes[-1].under_way)
        self.canvas = Canvas(self.window.surface, self.theme, self.inputs.mouse)
        lowest = max((depth for depth, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        for scene in self.scenes[lowest:]:
            self.canvas.hotspots.clear()
            scene.lay_out(self.canvas)
            scene.draw(self.canvas)
        self.focus.draw(self.canvas)
        if self.toast_text:
            status_height = max(scene.status_height for scene in self.scenes[lowest:])
            notice(self.canvas, self.toast_text, self.canvas.rect.bottom - BAR_HEIGHT - status_height - TOAST_GAP)
        self.window.native.flip()
