"""Hunger: you shrink unless you eat."""

import math
from collections import deque
from collections.abc import Iterator

from ...engine.hooks import Reprieve
from ...engine.picture import Depth, Piece
from ...engine.snake_body import Snake
from ...grid import Point
from ...i18n import N_
from .meal_clock import MealClock
from .twist import Twist

SHORTEST = 2  # cells: a snake this short has no more to lose
BONE_MOVES = 18  # for which a lost cell is shown


class Hunger(Twist):
    name = "hunger"
    title = N_("Hunger")
    rule = N_("Eat before the ring runs out, or you shrink and starve.")
    icon = "starving"
    tuning = {"hunger_spare": 3, "hunger_bite": 3, "hunger_cells": 3}  # noqa: RUF012
    death = N_("You starved")

    def start(self) -> None:
        self.clocks: dict[Snake, MealClock] = {}
        self.bones: deque[tuple[int, Point]] = deque()  # each with the move on which it fell

    def ate(self, snake: Snake, food: Point) -> None:
        self.clocks.pop(snake, None)

    def after_move(self) -> None:
        game = self.game
        while self.bones and self.bones[0][0] + BONE_MOVES <= game.moves:
            self.bones.popleft()
        if not game.goals():  # as when a level's exit is open
            self.clocks.clear()
            return
        for snake in game.living:
            if snake not in self.clocks:
                self.clocks[snake] = MealClock.wound(game, snake, game.rules.hunger_spare)
                continue
            clock = self.clocks[snake]
            clock.left -= 1
            if clock.left <= 0 and clock.left % game.rules.hunger_bite == 0:
                self.announce(snake.head, "rumble")
                if clock.left < 0:
                    self._waste(snake, -clock.left // game.rules.hunger_bite)

    def _waste(self, snake: Snake, bite: int) -> None:
        game = self.game
        most_bites = game.rules.hunger_cells or math.inf
        if len(snake.body) > SHORTEST and bite <= most_bites:
            self.bones.append((game.moves, snake.body[-1]))
            game.trim(snake, 1)
        elif not any(twist.reprieve(snake, None, self.ending) is Reprieve.STOP for twist in game.twists):
            game.kill(snake, self.ending, self.death)

    def pieces(self) -> Iterator[Piece]:
        yield from (Piece("bone", cell, layer=Depth.GROUND) for _, cell in self.bones)
        for snake in self.game.living:
            if clock := self.clocks.get(snake):
                sprite = "peckish" if clock.share else "starving"
                yield Piece(sprite, snake.head, snake.came_from, layer=Depth.TOP, time_left=clock.share)
