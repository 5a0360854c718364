"""A player who works on maps. After each event it waits for the workers, so that no test races them."""

from unittest.mock import patch

import pygame
from window import Player

from gridarcade.formats.load import load_map
from gridarcade.scenes.maps.viewer import Viewer
from gridarcade.ui.canvas import Canvas

STAGE = """\
// The first stage.
int lives = 3;
int stage[4][6] = {
    {337, 337, 337, 337, 337, 337},
    {003, 003, 003, 337, 003, 003},  // the bank
    {337, 337, 003, 003, 003, 063},
    {337, 337, 337, 337, 337, 337},
};
"""
FIELD = "003,003,003,003,003,003\n" * 4
TWO_MAPS = """\
int one[4][4] = {{1,1,1,1}, {1,3,1,1}, {1,1,1,1}, {1,1,1,1}};
int two[4][5] = {{1,1,1,1,1}, {1,3,3,3,1}, {1,3,3,3,1}, {1,1,1,1,1}};
"""
LETTERS = {-1: "_", 0: "o", 1: "#", 3: ".", 4: "t", 51: "E", 63: "E", 337: "~"}
_BRACKETS = {"[": pygame.KSCAN_LEFTBRACKET, "]": pygame.KSCAN_RIGHTBRACKET}


def drawn(cells):
    """Cells as letters, with a space between the rows."""
    return " ".join("".join(LETTERS.get(chip, "?") for chip in row) for row in cells.tolist())


def on_disk(path, **options):
    return drawn(load_map(path, **options).layers[0].cells)


class MapMaker(Player):
    def __init__(self, folder, size=(800, 600)):
        super().__init__(size)
        self.folder = folder

    @property
    def viewer(self):
        return next(scene for scene in self.app.scenes if isinstance(scene, Viewer))

    @property
    def map(self):
        return self.viewer.map

    @property
    def cells(self):
        return drawn(self.map.tilemap.layers[0].cells)

    @property
    def words(self):
        """All the text in the window."""
        with (
            patch.object(Canvas, "text", autospec=True, side_effect=Canvas.text) as text,
            patch.object(Canvas, "paragraph", autospec=True, side_effect=Canvas.paragraph) as paragraph,
        ):
            self.post(pygame.WINDOWEXPOSED)
        return " | ".join(call.args[1] for call in text.call_args_list + paragraph.call_args_list)

    def post(self, kind, **attributes):
        super().post(kind, **attributes)
        if self.patient:
            self.settle()

    def hold(self, key, kind=pygame.KEYDOWN):
        if key in _BRACKETS:
            self.post(kind, key=ord(key), scancode=_BRACKETS[key], mod=0)
        else:
            super().hold(key, kind)

    def write(self, name, content):
        (path := self.folder / name).write_bytes(content.encode())
        return path

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))

    def open(self, name="stage.c", content=STAGE):
        self.drop(path := self.write(name, content))
        return path

    def answer(self, text):
        self.type(text)
        self.press("enter")

    def notice_files(self):
        """Give the watcher its polls."""
        self.wait(300, 100)
        self.settle()

    def place(self, x, y):
        return tuple(map(int, self.map.camera.position(self.map.view.cell_center((x, y)))))

    def move(self, position):
        for _ in range(2):  # the first that a window gets only says where the mouse rests
            self.post(pygame.MOUSEMOTION, pos=position)

    def drag(self, *positions, button=1):
        self.move(positions[0])
        self.post(pygame.MOUSEBUTTONDOWN, pos=positions[0], button=button)
        for position in positions[1:]:
            self.post(pygame.MOUSEMOTION, pos=position)
        self.post(pygame.MOUSEBUTTONUP, pos=positions[-1], button=button)

    def scroll(self, x, y, held=0):
        with patch("pygame.key.get_mods", return_value=held):
            self.post(pygame.MOUSEWHEEL, x=int(x), y=int(y), precise_x=x, precise_y=y)

    def stroke(self, *cells, button=1):
        self.drag(*(self.place(*cell) for cell in cells), button=button)

    def click_on(self, label):
        """Click where the window shows this text."""
        places = {}

        def note(canvas, words, *more, real=Canvas.text, **options):
            places[words] = canvas.pixels(rect := real(canvas, words, *more, **options)).center
            return rect

        with patch.object(Canvas, "text", note):
            self.post(pygame.WINDOWEXPOSED)
        self.click(places[label])

    def paint(self, *cells, chip="1"):
        """One pencil stroke, from the viewer or the editor."""
        if self.stack[-1] == "Viewer":
            self.press("e")
        self.press("c")
        self.answer(chip)
        self.stroke(*cells)

    def pad(self, *buttons):
        for button in buttons:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                self.post(kind, instance_id=0, button=getattr(pygame, f"CONTROLLER_BUTTON_{button.upper()}"))

    def pad_choose(self, label):
        for key in self.keys_to(label):
            self.pad(f"dpad_{key}")
        self.pad("a")

    def stop(self):
        """As a crash does: no question is asked."""
        if self.app.scenes:
            self.app.remove(self.app.scenes[0])
        self.settle()
        self.app.store.database.close()
        self.app.window.native.destroy()  # left to the garbage collector, it would take the focus from a later one
