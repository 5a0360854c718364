"""Two keys and Enter reach whatever the mouse can click: the keys move a ring, and Enter clicks what is in it."""

import pygame

from ..ui.canvas import RADIUS, Canvas, Hotspot
from .base_scene import BaseScene
from .input.actions import Action, Press

RING = 3  # in layout units


class Focus:
    def __init__(self) -> None:
        self.index: int | None = None  # among the hotspots of the last frame
        self.in_use = False  # no other key or button has been pressed since one of the two

    def put_away(self) -> None:
        self.index = None
        self.in_use = False

    def take(self, press: Press, canvas: Canvas, scene: BaseScene) -> bool:
        """Returns whether the press was for the ring, and not for the scene."""
        if press.action is not Action.CONFIRM and not press.turn:
            self.put_away()
        elif press.turn and not scene.takes_text:  # there the two keys type, unless the player came in with them
            self.in_use = True
        if not self.in_use or scene.steers or scene.captures_keys:
            self.index = None
            return False
        if press.turn:
            self._move(press.turn, canvas)
            return True
        spot = self._spot(canvas)
        if spot and not press.repeat:
            canvas.click(spot)
            if scene.steers:  # the click went back to the game
                self.index = None
        return spot is not None

    def _spot(self, canvas: Canvas) -> Hotspot | None:
        if self.index is None or self.index >= len(canvas.hotspots):
            return None
        return canvas.hotspots[self.index]

    def _move(self, by: int, canvas: Canvas) -> None:
        spots = canvas.hotspots
        if not spots:
            return
        if self.index is None:
            outside = -1 if by > 0 else len(spots)
            self.index = next((at for at, spot in enumerate(spots) if spot.selected), outside)
        self.index = (self.index + by) % len(spots)
        if hover := spots[self.index].hover:
            hover()

    def draw(self, canvas: Canvas) -> None:
        if spot := self._spot(canvas):
            width = canvas.px(RING)
            ring = spot.pixels.inflate(2 * width, 2 * width)
            pygame.draw.rect(canvas.surface, canvas.theme.text, ring, width, canvas.px(RADIUS))
