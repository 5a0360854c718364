"""Mirror: a deadly twin copies each snake through the centre of the board."""

from collections.abc import Iterator

from ...engine.picture import Depth, Picture, Piece, SnakeSprite
from ...engine.snake_body import Snake
from ...grid import Direction, Point
from .twist import WARNING_MOVES, Twist

LATEST_WAKING = 30  # moves, for a snake that stays beside its twin


class Mirror(Twist):
    """A twin kills only its own snake, since rivals start in each other's reflections."""

    name = "mirror"
    title = "Mirror"
    rule = "A twin copies you through the centre. Do not touch it."
    weight = 3
    death = "You hit your twin"

    def start(self) -> None:
        grid = self.game.board.grid
        self.corner = Point(grid.width - 1, grid.height - 1)
        middle = Point(grid.width // 2, grid.height // 2)
        # On a board with a middle cell, both heads would enter that at once.
        self.middle = [middle] if self._reflected(middle) == middle and self.game.board.is_safe(middle) else []
        self.awake: list[Snake] = []  # those whose twins kill
        self.age = 0

    def _reflected(self, cell: Point) -> Point:
        return Point(self.corner.x - cell.x, self.corner.y - cell.y)

    def strikes(self, snake: Snake, way: Direction, target: Point) -> bool:
        game, image = self.game, self._reflected(target)
        if snake not in self.awake or image == target:
            return snake in self.awake
        leaves = image == snake.body[-1] and not snake.growth and target not in game.foods
        return image in snake.body and not leaves and bool(game.obstacles({image: 0}, own=False))

    def after_move(self) -> None:
        self.age += 1
        for snake in self.game.living:
            if snake not in self.awake and self.age >= WARNING_MOVES:
                near = self.near_heads(snakes=[snake])
                if self.age >= LATEST_WAKING or near.isdisjoint([*self.middle, *map(self._reflected, snake.body)]):
                    self.awake.append(snake)
                    self.announce(self._reflected(snake.head), "shimmer")

    def obstacles(self, body: dict[Point, int], own: bool) -> dict[Point, int]:
        if not (own and self.awake):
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
