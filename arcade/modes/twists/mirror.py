"""Mirror: a deadly twin copies each snake through the centre of the board."""

from collections.abc import Iterator
from itertools import islice

from ...engine.board import moves_between
from ...engine.picture import Depth, Picture, Piece, SnakeSprite
from ...engine.snake_body import Snake
from ...engine.terrain import board_ways, without
from ...grid import Direction, Point, flood
from ...i18n import N_
from ...tilemap.chips import Role
from .twist import WARNING_MOVES, Twist

LATEST_WAKING = 30  # moves, for a snake that stays beside its twin
LONGEST_WAY_ROUND = 2000  # cells searched for a way round the centre


class Mirror(Twist):
    """A twin kills only its own snake, since rivals start in each other's reflections."""

    name = "mirror"
    title = N_("Mirror")
    rule = N_("A twin copies you through the centre. Do not touch it.")
    icon = "mirror"
    weight = 2
    death = N_("You hit your twin")

    def start(self) -> None:
        grid = self.game.board.grid
        self.corner = Point(grid.width - 1, grid.height - 1)
        cell = Point(grid.width // 2, grid.height // 2)
        meeting = sorted(filter(self._is_floor, {cell, self._reflected(cell)}))  # where the heads meet
        is_only_way = moves_between(cell, self._reflected(cell)) <= 1 and not all(map(self._has_way_round, meeting))
        self.passage = meeting if is_only_way else []  # a twin fades to let its snake through here
        self.middle = meeting if cell == self._reflected(cell) and not is_only_way else []  # and here it kills
        self.awake: list[Snake] = []  # those whose twins kill
        self.faint_since = dict.fromkeys(self.game.snakes, self.game.moves)

    def _is_floor(self, cell: Point) -> bool:
        board = self.game.board
        return board.is_safe(cell) and board.role(cell) is not Role.EXIT and bool(board.ways(cell))

    def _has_way_round(self, cell: Point) -> bool:
        ways_from = board_ways(self.game.board)
        beside = set(ways_from(cell).values())
        around = flood(min(beside), lambda near: without(ways_from(near), {cell}).values())
        return beside <= {near for near, _ in islice(around, LONGEST_WAY_ROUND)}

    def _reflected(self, cell: Point) -> Point:
        return Point(self.corner.x - cell.x, self.corner.y - cell.y)

    def strikes(self, snake: Snake, way: Direction, target: Point) -> bool:
        game = self.game
        image = self._reflected(target)
        if snake not in self.awake or target in self.passage or target in game.exits:
            return False
        leaves = image == snake.body[-1] and not snake.growth and target not in game.foods
        is_solid = image in snake.body and not leaves and bool(game.obstacles({image: 0}, own=False))
        return is_solid or target in self.middle

    def entered(self, snake: Snake, cell: Point) -> None:
        if cell in self.passage:
            self.awake = [other for other in self.awake if other is not snake]
            self.faint_since[snake] = self.game.moves

    def after_move(self) -> None:
        for snake in self.game.living:
            age = self.game.moves - self.faint_since[snake]
            if snake not in self.awake and age >= WARNING_MOVES:
                near = self.near_heads(snakes=[snake])
                if age >= LATEST_WAKING or near.isdisjoint([*self.middle, *map(self._reflected, snake.body)]):
                    self.awake.append(snake)
                    self.announce(self._reflected(snake.head), "shimmer")

    def obstacles(self, body: dict[Point, int], own: bool) -> dict[Point, int]:
        if self.passage or not (own and self.awake):
            return body
        twin = {self._reflected(cell): time for cell, time in body.items()}
        return body | {cell: max(time, body.get(cell, 0)) for cell, time in twin.items()}

    def suits_food(self, cell: Point) -> bool:
        return self._reflected(cell) not in self.game.occupied

    def claimed(self) -> list[Point]:
        return self.middle

    def shunned(self) -> list[Point]:
        return self.middle

    def pieces(self) -> Iterator[Piece]:
        yield from (Piece("mirror", cell, layer=Depth.GROUND, warning=not self.awake) for cell in self.middle)

    def decorate(self, picture: Picture) -> Picture:
        pairs = zip(picture.snakes, self.game.snakes, strict=False)
        return picture._replace(twins=[self._twin(sprite, snake in self.awake) for sprite, snake in pairs])

    def _twin(self, sprite: SnakeSprite, awake: bool) -> SnakeSprite:
        return sprite._replace(
            body=[self._reflected(cell) for cell in sprite.body],
            ways=[way.opposite for way in sprite.ways],
            vacated=sprite.vacated and self._reflected(sprite.vacated),
            beads=sprite.beads and {self._reflected(cell) for cell in sprite.beads},
            warning=not awake,
        )
