"""Wormholes: foods come in pairs, and a snake that enters one leaves by the other."""

from collections.abc import Hashable, Iterator

from ...engine.board import moves_between
from ...engine.picture import Depth, Piece
from ...engine.snake_body import Snake
from ...grid import DIRECTIONS, Direction, Point
from ...i18n import N_
from .twist import SAFE_STEPS, Twist

KINDS = 4  # of pair, each with its own colour and shape
RUN_OUT = 2  # clear cells on every side of a food, for the snake that comes out of it
PAUSE = 2  # times as long, for the move through, so that the eye can follow


class Wormholes(Twist):
    """A food's note is the kind of its pair."""

    name = "wormholes"
    title = N_("Wormholes")
    rule = N_("Foods come in pairs: go into one, come out of the other.")
    icon = "wormhole-0"

    def start(self) -> None:
        self.in_use: list[tuple[Point, Point]] = []  # the way in and the way out, while a body is inside
        self.jumped_at: dict[Snake, int] = {}

    def foods_wanted(self, count: int) -> int:
        return count + min(count, KINDS)

    def suits_food(self, cell: Point) -> bool:
        game = self.game
        lanes = [near for way in DIRECTIONS for near in game.area.lane(cell, way, RUN_OUT)]
        is_clear = len(lanes) == RUN_OUT * len(DIRECTIONS) and not any(map(game.is_wall, lanes))
        others = [*game.foods, *(snake.head for snake in game.living)]
        return is_clear and all(moves_between(cell, other) > SAFE_STEPS for other in others)

    def served(self, food: Point) -> None:
        kinds = list(self.notes.values())
        # A food that lacks a partner gets one before a new pair is begun.
        unfilled = [kind for count in (1, 0) for kind in range(KINDS) if kinds.count(kind) == count]
        if unfilled:
            self.notes[food] = unfilled[0]

    def _other_end(self, food: Point) -> Point | None:
        """A pair is shut while either food is locked."""
        if food not in self.notes or self.game.is_wall(food):
            return None
        ends = (end for end, kind in self.notes.items() if kind == self.notes[food] and end != food)
        return next((end for end in ends if not self.game.is_wall(end)), None)

    def landing(self, cell: Point, way: Direction, target: Point) -> Point:
        return self._other_end(target) or target

    def rerouted(self) -> list[Point]:
        return list(self.notes)

    def routing(self) -> Hashable:
        return tuple((food, self._other_end(food)) for food in self.notes)

    def ate(self, snake: Snake, food: Point) -> None:
        if way_in := self._other_end(food):
            self.in_use.append((way_in, food))
            self.jumped_at[snake] = self.game.moves
            self.game.remove_food(way_in)
            self.announce(way_in, "warp")

    def after_move(self) -> None:
        self.in_use = [hole for hole in self.in_use if hole[1] in self.game.occupied]

    def pause(self) -> float:
        return PAUSE if len(self.game.snakes) == 1 and self._just_through() else 1

    def _just_through(self) -> list[Snake]:
        return [snake for snake, move in self.jumped_at.items() if move == self.game.moves]

    def claimed(self) -> list[Point]:
        return [way_in for way_in, _ in self.in_use]

    def pieces(self) -> Iterator[Piece]:
        game = self.game
        spin = DIRECTIONS[game.moves % len(DIRECTIONS)]
        for food, kind in self.notes.items():
            if self._other_end(food):
                yield Piece(f"wormhole-{kind}", food, game.food_origins.get(food), spin, Depth.GROUND)
        yield from (Piece("burrow", end, layer=Depth.GROUND) for ends in self.in_use for end in ends)
        for snake in self._just_through():
            yield Piece("way-out", snake.head, facing=snake.heading, layer=Depth.TOP)
