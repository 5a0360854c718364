"""Orchard: a maze with an apple in each dead end."""

from dataclasses import replace
from functools import cached_property

from ..engine.game import Event, Happened
from ..engine.picture import Picture
from ..grid import Point
from ..tilemap.chips import Role
from .maze import MAZE, Maze


class Orchard(Maze):
    @cached_property
    def apples(self) -> list[Point]:
        return [cell for cell in self.board.cells(Role.FLOOR) if len(self.board.ways(cell)) == 1]

    def judge(self) -> list[Event]:
        if self.position not in self.apples:
            return super().judge()
        self.apples.remove(self.position)
        self.score += 100
        return [Event(Happened.ATE, self.position, 100)]

    def picture(self) -> Picture:
        return super().picture()._replace(foods=self.apples)


ORCHARD = replace(MAZE, name="orchard", title="Orchard", rule="Each apple is worth 100.", game=Orchard)
