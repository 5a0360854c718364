import pygame
import pytest
from sketches import sketched_board, snake_game, steer

from gridarcade.engine.board import Board
from gridarcade.engine.rules import Rules
from gridarcade.engine.snake import SnakeGame
from gridarcade.engine.walk import Walk
from gridarcade.grid import Grid, Point
from gridarcade.scenes.play.art.camera import Camera
from gridarcade.scenes.play.art.night import NIGHT
from gridarcade.scenes.play.art.snake import SnakeShape
from gridarcade.scenes.play.art.stage import Stage
from gridarcade.ui import text
from gridarcade.ui.theme import THEMES

THEME = THEMES["meadow"]
OPEN = "...... ....S. ...... *....."


def drawn(game, progress=1, size=(300, 200), **more):
    stage, surface = Stage(THEME, calm=True), pygame.Surface(size)
    stage.draw(surface, 1, game, progress, **more)
    return lambda x, y: surface.get_at(stage.camera.at((x, y))), stage


def test_the_head_glides_and_a_turn_shows_in_the_move_that_makes_it():
    game = snake_game(OPEN, length=3)
    steer(game, "U")
    heads = [
        tuple(SnakeShape(game.picture().snakes[0], game.board.grid, progress).heads[0]) for progress in (0, 0.25, 1)
    ]
    assert heads == [(4, 1), (4, 0.75), (4, 0)]


def test_a_snake_crossing_an_edge_shows_on_both_sides_and_not_between():
    game = snake_game(OPEN, wraps=True, length=3)
    steer(game, "RR")
    color_at, _ = drawn(game, 0.6)
    snake = pygame.Color(THEME.snakes[0])
    assert color_at(5.2, 1) == color_at(-0.45, 1) == snake
    assert color_at(2, 1) != snake


def test_the_ground_lies_under_its_cells():
    color_at, _ = drawn(snake_game("~..... ....S. *....~"))
    assert [color_at(*cell).b > 150 for cell in [(0.35, 0), (0.6, 0), (4.65, 2), (4.4, 2)]] == [
        True,
        False,
        True,
        False,
    ]


def test_the_camera_follows_on_a_large_board():
    game = SnakeGame(Board.blank((200, 200)), Rules(), 1)
    _, stage = drawn(game)
    assert stage.camera.at(game.snakes[0].head).distance_to((150, 100)) < 2


@pytest.mark.parametrize(("second", "seen"), [("arrows", [True, True]), ("easy", [True, False])])
def test_the_camera_keeps_every_person_in_view(second, seen):
    game = SnakeGame(Board.blank((120, 80)), Rules(players=("wasd", second)), 1)
    _, stage = drawn(game, size=(600, 400))
    assert [pygame.Rect(0, 0, 600, 400).collidepoint(stage.camera.at(snake.head)) for snake in game.snakes] == seen


def test_a_games_own_pieces_are_drawn():
    game = snake_game(OPEN)
    game.pieces = lambda: {Point(1, 2): 337}
    color_at, _ = drawn(game)
    assert color_at(1, 2).b > 150 > color_at(2, 2).b


def test_torchlight_shows_only_what_is_near():
    color_at, _ = drawn(Walk(sketched_board("S........E .........."), Rules(torch=True), 1))
    assert color_at(9, 0) == pygame.Color(NIGHT)
    assert color_at(3, 0) != pygame.Color(NIGHT)


def test_a_ghost_is_faint():
    game, ghost = snake_game(OPEN, length=3), snake_game(OPEN, length=3)
    steer(ghost, "DLL")
    plain, haunted = drawn(game)[0](3, 2), drawn(game, ghost=ghost)[0](3, 2)
    assert plain.r < haunted.r < 200


@pytest.mark.parametrize("name", ["plain " * 40, "全角 マップ.csv" * 9, "bad\udcff\0name" * 9, "\u200b", ""])
def test_any_name_is_drawn_within_its_width(name):
    assert text.render(name, 16, "white", 120).width <= 120
    assert all(text.width(line, 16) <= 120 for line in text.wrap(name, 16, 120))


def test_one_stage_follows_a_run_from_board_to_board():
    first, second = snake_game(OPEN), Walk(sketched_board("S#. ..E"), Rules(), 0)
    stage, surface, fresh = Stage(THEME, calm=True), pygame.Surface((300, 200)), pygame.Surface((300, 200))
    stage.draw(surface, 1, first)
    stage.draw(surface, 1, second, ghost=first)
    Stage(THEME, calm=True).draw(fresh, 1, second)
    assert pygame.image.tobytes(surface, "RGB") == pygame.image.tobytes(fresh, "RGB")


@pytest.mark.parametrize(("head", "corner"), [((0, 0), "topleft"), ((199, 199), "bottomright")])
def test_a_following_camera_stops_at_the_edge_of_the_board(head, corner):
    room = pygame.Rect(0, 0, 600, 400)
    camera = Camera.on(Grid(200, 200, False), room, [pygame.Vector2(head)], 1)
    assert camera.board.width > room.width
    assert getattr(camera.board, corner) == getattr(room, corner)
