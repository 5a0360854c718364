"""Drives the real loop with posted events and made-up time."""

import threading
from unittest.mock import patch

import pygame

from gridarcade import jobs
from gridarcade.app.window import Window
from gridarcade.grid import Direction
from gridarcade.scenes.common.tiles import TileMenu
from gridarcade.scenes.menus.setup_card import SetupCard
from gridarcade.scenes.menus.title import new_app

_SCANCODES = {
    ",": "COMMA",
    ".": "PERIOD",
    "esc": "ESCAPE",
    "enter": "RETURN",
    "page up": "PAGEUP",
    "page down": "PAGEDOWN",
    "-": "MINUS",
    "=": "EQUALS",
}
_KEY_NAMES = {"esc": "escape", "enter": "return"}
_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT}


def workers():
    return [thread for thread in threading.enumerate() if thread.name == "job"]


def await_jobs():
    while running := workers():
        running[0].join()


class SlowScaling:
    """Scaling locks a surface. Within this, a job keeps that lock for some seconds, or until the block ends."""

    def __init__(self, seconds=30):
        self._seconds, self._real = seconds, pygame.transform.smoothscale
        self._begun, self._over = threading.Event(), threading.Event()
        self._patch = patch("pygame.transform.smoothscale", self._scale)

    def __enter__(self):
        self._patch.start()
        return self

    def __exit__(self, *error):
        self._over.set()
        self._patch.stop()

    def await_one(self):
        assert self._begun.wait(30), "no job scaled anything"

    def _scale(self, picture, size):
        if threading.current_thread() is not threading.main_thread():
            picture.lock()
            self._begun.set()
            self._over.wait(self._seconds)
            picture.unlock()
        return self._real(picture, size)


def write_pictured_map(folder, name="pictured.tmx"):
    """A Tiled map with a sheet, and a translucent image layer that is larger than its minimap."""
    for file, size, color in (("sky.png", (480, 320), (40, 90, 200, 150)), ("tiles.png", (64, 16), "brown")):
        picture = pygame.Surface(size, pygame.SRCALPHA)
        picture.fill(color)
        pygame.image.save(picture, folder / file)
    cells = ",".join(["0"] * 30 * 19 + ["1"] * 30)
    (path := folder / name).write_text(
        '<map orientation="orthogonal" width="30" height="20" tilewidth="16" tileheight="16">'
        '<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>'
        '<imagelayer name="⭐\ufe0f空"><image source="sky.png"/></imagelayer>'
        f'<layer name="❤\ufe0f" width="30" height="20"><data encoding="csv">{cells}</data></layer></map>',
        encoding="utf-8",
    )
    return path


class Player:
    patient = True  # a test that holds a worker back turns this off

    def __init__(self, size=(800, 600)):
        window = Window()
        window.native.size = size
        pygame.event.clear()
        self.app = new_app(window)
        self.frame(0)

    @property
    def scene(self):
        return self.app.scenes[-1]

    @property
    def stack(self):
        return [type(scene).__name__ for scene in self.app.scenes]

    def frame(self, ms):
        """Every job that an earlier frame began has ended by this one, however slow the machine is."""
        if self.patient:
            await_jobs()
        self.app.frame(ms)

    def stop_waiting(self):
        """From now on jobs overlap frames, as in a real window. The `patient` fixture undoes this after the test."""
        self.patient = False
        jobs.PATIENCE = 0

    def settle(self):
        """Run frames until one begins no job. A result often leads to a further job, which may end at any moment."""
        while True:
            await_jobs()
            top = self.stack[-1:]
            with patch("gridarcade.jobs.Thread", wraps=threading.Thread) as begun:
                self.app.frame(0)
            if not begun.called and self.stack[-1:] == top != ["Waiting"]:
                return

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, **attributes))
        self.frame(0)

    def hold(self, key, kind=pygame.KEYDOWN):
        """A key by its name on a US keyboard, such as "up" or "ctrl+s"."""
        *modifiers, name = key.split("+")
        scancode = getattr(pygame, f"KSCAN_{_SCANCODES.get(name, name.upper())}")
        code = pygame.key.key_code(_KEY_NAMES.get(name, name))
        self.post(kind, key=code, scancode=scancode, mod=sum(_MODIFIERS[modifier] for modifier in modifiers))

    def release(self, key):
        self.hold(key, pygame.KEYUP)

    def press(self, *keys):
        for key in keys:
            self.hold(key)
            self.release(key)

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def click(self, position, button=1):
        self.post(pygame.MOUSEMOTION, pos=position, rel=(0, 0), buttons=(0, 0, 0))
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=button)

    def wait(self, ms, frame_ms=20):
        for _ in range(ms // frame_ms):
            self.frame(frame_ms)

    def keys_to(self, label):
        """The fewest arrows that lead to the row with this label, in the menu on top."""
        scene, labels = self.scene, [row.label for row in self.scene.rows()]
        ways = list(Direction) if isinstance(scene, TileMenu) else [Direction.DOWN]
        routes = [(min(scene.list.index, len(labels) - 1), [])]
        for index, keys in routes:
            if labels[index].startswith(label):
                return keys
            for way in ways:
                after = scene.after(index, way) if isinstance(scene, TileMenu) else (index + 1) % len(labels)
                if after not in dict(routes):
                    routes.append((after, [*keys, way.name.lower()]))
        raise AssertionError(f"{label!r} is not among {labels}")

    def pick(self, label):
        self.press(*self.keys_to(label), "enter")

    def choose(self, label):
        """As `pick`, but a game's card is passed, as on the command line: leaving the board leaves that too."""
        from_card = isinstance(self.scene, SetupCard)
        self.pick(label)
        if not from_card and self.app.scenes and type(card := self.scene) is SetupCard:
            self.press("enter")
            self.app.scenes.remove(card)
