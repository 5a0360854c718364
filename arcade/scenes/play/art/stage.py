"""Any game as a picture: its ground, what moves on it, and the effects."""

import math
from collections.abc import Sequence
from itertools import chain

import pygame
from pygame import Surface, Vector2

from ....app.loop import App
from ....engine.board import Board
from ....engine.game import Event, Game, Happened
from ....engine.picture import Depth, Picture, SnakeSprite, WalkerSprite
from ....engine.rules import BOTS
from ....grid import Direction, Grid, Point
from ....render.chip_art import SheetTile, tile_picture
from ....ui.theme import Theme
from . import items
from .camera import Camera
from .effects import LIFE_MS, Effects
from .flip import FlippingShape
from .foods import FOODS
from .ground import Ground
from .night import Glow, draw_night
from .outfit import PLAIN, Outfit
from .phantoms import draw_ghost, draw_twin
from .pieces import draw_sprite, drawings, gliding
from .skins import chosen_skin, player_skin
from .snake import SnakeShape, draw_beads, draw_face, draw_shadow, draw_snake, draw_tongue, draw_walker, walker_center
from .surround import surround

TORCH_CELLS = 4.625
TORCH_UNDIMMED = 0.39  # of its radius
DEAD_COLOR = "#9aa3ad"
TONGUE_CELLS = 3
ARRIVAL_SHARE = 0.6  # of a move, when the head is seen to arrive
FLASH_SHARE = 0.15  # of a crash, while the snake is white


class Stage:
    def __init__(self, theme: Theme, calm: bool = False, outfit: Outfit = PLAIN, surrounded: bool = False) -> None:
        """`calm` leaves out shakes, flashes and idle motion."""
        self.theme = theme
        self.calm = calm
        self.outfit = outfit
        self._surrounded = surrounded
        self.board: Board | None = None
        self.effects = Effects()
        self.route: Sequence[Point] = ()
        self.hint: Direction | None = None
        self.closeness = 0.0  # see `Camera.on`
        self.camera = Camera(1, pygame.Rect())
        self._swallowed: set[Point] = set()
        self._ms = 0.0

    @classmethod
    def of(cls, app: App) -> "Stage":
        """A stage that fills a screen, as the player's settings have it."""
        return cls(app.theme, app.settings["reduced_motion"], Outfit.recalled(app.store), surrounded=True)

    def show(self, events: list[Event], move_ms: float) -> None:
        self.effects.add(events, ARRIVAL_SHARE * move_ms)
        self._swallowed |= {event.cell for event in events if event.what is Happened.ATE}

    def update(self, ms: float) -> list[Event]:
        self._ms += ms
        return self.effects.update(ms)

    def load_art(self, game: Game) -> None:
        """Read the files that the first picture needs. A job can do this beforehand."""
        self._follow(game.board)
        tile_picture(SheetTile.GRASS, self.ground.sheet)
        drawings()

    def load_scenery(self, board: Board, size: tuple[int, int], scale: float) -> None:
        """Make the picture that `draw_scenery` needs for a surface of this size."""
        self._follow(board)
        if self.ground.surrounded:
            surround(self.ground.sheet, size, scale)

    def draw_scenery(self, surface: Surface, scale: float, game: Game) -> None:
        """Call this first, for the whole space that the board and whatever stands beside it will share."""
        self._follow(game.board)
        if self.ground.surrounded:
            surface.blit(surround(self.ground.sheet, surface.size, scale))

    def draw(
        self,
        surface: Surface,
        scale: float,
        game: Game,
        progress: float = 1,
        ghost: Game | None = None,
        whole: bool = False,
    ) -> None:
        self._follow(game.board)
        grid = game.board.grid
        picture = game.picture()
        shapes = [(FlippingShape if snake.flipped else SnakeShape)(snake, grid, progress) for snake in picture.snakes]
        heads = [walker_center(picture.walker, progress)] if picture.walker else _heads_to_follow(game, shapes)
        heads = heads or [Vector2(picture.focus)]
        self.camera = camera = Camera.on(grid, surface.get_rect(), heads, scale, whole, self.closeness)
        if not self.calm:
            camera.board.move_ip(self.effects.shake() * camera.cell)
        self.ground.draw(surface, camera, scale, 0 if self.calm else self._ms)

        surface.set_clip(camera.board)
        for cell, chip in game.pieces().items():
            items.draw_chip(surface, camera, cell, chip, self.ground.sheet)
        if not self.calm:
            self.ground.draw_glimmer(surface, camera, self._ms, {piece.cell for piece in picture.pieces})
        items.draw_path(surface, camera, self.route, self.theme.text, 0.07)
        if ghost and ghost.board.fingerprint == game.board.fingerprint:
            draw_ghost(surface, camera, ghost, progress if ghost.moves == game.moves else 1)
        self._draw_items(surface, picture, progress)
        self._draw_twins(surface, picture.twins, grid, progress)
        if shapes:
            self.camera = Camera(camera.cell, camera.board.move(self.effects.lunge(picture.focus) * camera.cell))
            self._draw_snakes(surface, picture, shapes)
        self._draw_pieces(surface, picture, Depth.TOP, progress)
        self.camera = camera
        if picture.walker:
            self._draw_walker(surface, picture.walker, heads[0])
        glows = [Glow(gliding(light.cell, light.origin, progress), light.radius) for light in picture.lights]
        if game.rules.torch:
            glows.append(Glow(heads[0], TORCH_CELLS, TORCH_UNDIMMED))
        if glows and not game.ended:
            draw_night(surface, camera, glows, grid.wraps)
        surface.set_clip(None)

        juice = "" if self.outfit.food == PLAIN.food else FOODS[self.outfit.food].juice
        self.effects.draw(surface, camera, self.theme, self.calm, juice)

    def _follow(self, board: Board) -> None:
        if board is not self.board:  # a run may go from one board to another
            self.board = board
            self.ground = Ground(board, self.theme, self._surrounded)

    def _draw_walker(self, surface: Surface, walker: WalkerSprite, center: Vector2) -> None:
        color = self.theme.snakes[0]
        items.draw_path(surface, self.camera, [*walker.trail[:-1], center], color, 0.16)
        draw_walker(surface, self.camera.at(center), self.camera.cell, Vector2(walker.heading.value), color)

    def _draw_items(self, surface: Surface, picture: Picture, progress: float) -> None:
        self._draw_pieces(surface, picture, Depth.GROUND, progress)
        self._draw_pieces(surface, picture, Depth.ITEMS, progress)
        for cell in (*picture.foods, *self.effects.uneaten()):
            center = gliding(cell, picture.food_origins.get(cell), progress)
            items.draw_food(surface, self.camera, center, self.theme.name, 0.07 * self._pulse, self.outfit.food)
        self._draw_pieces(surface, picture, Depth.OVER, progress)

    def _draw_pieces(self, surface: Surface, picture: Picture, layer: Depth, progress: float) -> None:
        for piece in picture.pieces:
            if piece.layer is layer:
                draw_sprite(surface, self.camera, piece, progress, self.theme.name, self._pulse, self.outfit.food)

    @property
    def _pulse(self) -> float:
        return 0 if self.calm else math.sin(self._ms / 220)

    def _draw_snakes(self, surface: Surface, picture: Picture, shapes: list[SnakeShape]) -> None:
        camera = self.camera
        self._swallowed.intersection_update(chain(*(snake.body for snake in picture.snakes if not snake.dead)))
        for number, shape in enumerate(shapes):
            snake = shape.snake
            # Among rivals a snake keeps the colour that its score is shown in.
            skin = player_skin(self.theme, number) if len(shapes) > 1 else chosen_skin(self.outfit.skin, self.theme)
            crash_age = self.effects.crash_age(snake.body[0])
            if snake.dead and crash_age is None and len(shapes) > 1:
                continue  # it has left the board to the others
            if snake.dead:
                fading = 1 if crash_age is None else crash_age / LIFE_MS
                flashes = not self.calm and fading <= FLASH_SHARE
                skin = skin.faded("#ffffff", 1) if flashes else skin.faded(DEAD_COLOR, round(fading * 0.8, 1))
            if snake.beads is None:
                draw_shadow(surface, camera, shape)
                draw_snake(surface, camera, shape, skin.color, skin.pattern, self._swallowed, skin.outline)
            else:
                draw_beads(surface, camera, shape, skin.color, snake.beads, skin.outline)
            for head in shape.heads:
                self._draw_head(surface, shape, head, picture.foods)
        if self.hint:
            ahead = camera.at(picture.focus.moved(self.hint))
            items.draw_pointer(surface, ahead, Vector2(self.hint.value), camera.cell)
        self._point_to_unseen(surface, shapes[0].heads[0], picture.foods or self.ground.exits)

    def _draw_twins(self, surface: Surface, twins: Sequence[SnakeSprite], grid: Grid, progress: float) -> None:
        for twin in twins:
            if not twin.dead or len(twins) == 1:
                draw_twin(surface, self.camera, SnakeShape(twin, grid, progress), self._pulse)

    def _draw_head(self, surface: Surface, shape: SnakeShape, head: Vector2, foods: Sequence[Point]) -> None:
        center = self.camera.at(head)
        far_ahead = shape.facing * TONGUE_CELLS * 2
        to_food = min((food - head for food in foods), key=Vector2.length_squared, default=far_ahead) or shape.facing
        if not shape.snake.dead and not self.calm and to_food.length() < TONGUE_CELLS:
            draw_tongue(surface, center, self.camera.cell, shape.facing, abs(math.sin(self._ms / 90)))
        draw_face(surface, center, self.camera.cell, shape.facing, None if shape.snake.dead else to_food.normalize())

    def _point_to_unseen(self, surface: Surface, head: Vector2, goals: Sequence[Point]) -> None:
        """On a board larger than the view, an arrow at the edge shows the way to the nearest goal."""
        if not goals:
            return
        view = surface.get_rect()
        cell = self.camera.cell
        start = self.camera.at(head)
        goal = self.camera.at(min(goals, key=head.distance_to))
        part_in_view = view.inflate(-2 * cell, -2 * cell).clipline(start, goal)
        if part_in_view and not view.collidepoint(goal):
            items.draw_pointer(surface, Vector2(part_in_view[1]), (goal - start).normalize(), cell)


def _heads_to_follow(game: Game, shapes: list[SnakeShape]) -> list[Vector2]:
    """The head of every person who is still alive, or else of one bot."""
    living = [
        (shape, player) for shape, player in zip(shapes, game.rules.players, strict=False) if not shape.snake.dead
    ]
    followed = [shape for shape, player in living if player not in BOTS] or [shape for shape, _ in living[:1]]
    return [shape.heads[-1] for shape in followed or shapes[:1]]
