"""The level picker: thumbnails, progress and bests."""

from functools import cache, partial

import pygame
from pygame import Rect, Surface

from ...app.input.actions import Action, Gesture, Pointer, Press
from ...app.loop import App
from ...app.scene import Command, Scene
from ...tilemap.model import TileMap
from ...ui.canvas import Canvas
from ...ui.shapes import star
from ...ui.widgets import page
from ..play.art.stage import Stage
from ..play.launch import play
from ..play.setups import Choice

COLUMNS, ROWS = 8, 4
CAPTION_HEIGHT = 62


class Levels(Scene):
    guide = (("Arrows or WASD", "Move"),)

    def __init__(self, app: App, choice: Choice, levels: tuple[TileMap, ...]) -> None:
        super().__init__(app)
        self.choices = [Choice(choice.mode, level, seed=choice.seed, twists=choice.twists) for level in levels]
        self.setups = [each.setup(app) for each in self.choices]
        self._thumbnail = cache(self._render_thumbnail)
        self.resume()
        self.index = next((at for at, win in enumerate(self.wins) if not win), 0)

    def resume(self) -> None:
        self.wins = [self.app.store.best_win(setup.table) for setup in self.setups]

    def commands(self) -> list[Command]:
        return [Command(Action.CONFIRM, "Play", partial(self.play, self.index), also="space"), *super().commands()]

    def play(self, index: int) -> None:
        self.index = index
        self.app.play_sound("choose")
        play(self.app, self.choices[index], partial(self.play, index + 1) if index + 1 < len(self.choices) else None)

    def select(self, index: int) -> None:
        self.index = index % len(self.choices)

    def press(self, press: Press) -> None:
        if way := press.direction:
            self.select(self.index + way.dx + way.dy * COLUMNS)
            self.app.play_sound("move")

    def point(self, pointer: Pointer) -> None:
        if pointer.gesture is Gesture.WHEEL:
            self.select(self.index - round(pointer.wheel))

    def draw(self, canvas: Canvas) -> None:
        theme, done = canvas.theme, sum(map(bool, self.wins))
        body = page(canvas, self.setups[0].mode.title, f"{done} of {len(self.setups)} cleared", canvas.rect.width - 32)
        width, height = body.width // COLUMNS, (body.height - CAPTION_HEIGHT) // ROWS
        first = self.index // (COLUMNS * ROWS) * COLUMNS * ROWS
        for at in range(first, min(len(self.setups), first + COLUMNS * ROWS)):
            row, column = divmod(at - first, COLUMNS)
            self._draw_tile(canvas, at, Rect(body.left + column * width, body.top + row * height, width, height))
        setup, win = self.setups[self.index], self.wins[self.index]
        best = f"Best {win.score}, in {win.moves} moves" if win else "Not cleared yet"
        canvas.text(f"{self.index + 1}. {setup.board.name}", (body.left + 12, body.bottom - 36), 22)
        terms = f"Eat {setup.rules.quota}, then reach the exit. Par, for a star, is {setup.rules.par} moves."
        canvas.text(terms, (body.left + 12, body.bottom - 9), 15, theme.dim)
        canvas.text(best, (body.right - 12, body.bottom - 22), 17, theme.accent if win else theme.dim, "midright")
        self.draw_bar(canvas)

    def _draw_tile(self, canvas: Canvas, at: int, place: Rect) -> None:
        theme, chosen, win = canvas.theme, at == self.index, self.wins[at]
        tile = place.inflate(-6, -6)
        canvas.hotspot(tile, partial(self.play, at), partial(self.select, at))
        canvas.box(tile, theme.accent if chosen else theme.panel, 8)
        picture = Rect(tile.left + 4, tile.top + 4, tile.width - 8, tile.height - 28)
        canvas.picture(self._thumbnail(at, canvas.pixels(picture).size), picture)
        y = tile.bottom - 12
        canvas.text(str(at + 1), (tile.left + 7, y), 14, theme.background if chosen else theme.text)
        if win:
            color = theme.background if chosen else theme.accent
            score = canvas.text(str(win.score), (tile.right - 7, y), 13, color, "midright")
            if win.moves <= self.setups[at].rules.par:
                star(canvas.surface, color, (canvas.px(score.left - 10), canvas.px(y)), canvas.px(6))

    def _render_thumbnail(self, at: int, size: tuple[int, int]) -> Surface:
        game = self.setups[at].play([])
        large = Surface((game.board.grid.width * 12, game.board.grid.height * 12))
        Stage(self.app.theme, calm=True).draw(large, 1, game, whole=True)
        return pygame.transform.smoothscale(large, large.get_rect().fit(Rect((0, 0), size)).size)
