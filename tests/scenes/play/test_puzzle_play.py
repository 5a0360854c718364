import pytest

from gridarcade import load_map
from gridarcade.engine.run import Setup
from gridarcade.errors import MapError
from gridarcade.grid import Direction
from gridarcade.modes.puzzles.game import PUZZLES
from gridarcade.modes.puzzles.solver import spelled
from gridarcade.scenes.play.art.flip import REACH_SHARE, FlippingShape
from gridarcade.scenes.play.launch import play
from gridarcade.scenes.play.setups import Choice
from gridarcade.storage.replay_file import load_replay, save_replay

KEYS = {"U": "up", "D": "down", "L": "left", "R": "right"}


def move(player, letters):
    player.press(*(KEYS[letter] for letter in letters))
    player.wait(200, 100)


def made(scene):
    return spelled(way for (way,) in scene.run.moves)


@pytest.fixture
def drawn(tmp_path):
    def drawn(rows):
        path = tmp_path / "mine.txt"
        path.write_text("\n".join(["# mode: puzzle", "# idea: Turn in time.", *rows.split()]))
        return load_map(path)

    return drawn


@pytest.fixture
def scene(player, drawn):
    play(player.app, Choice(PUZZLES, drawn("oS*... ###E##")))
    player.settle()
    return player.scene


def test_a_refused_move_is_explained_and_not_counted(player, scene):
    move(player, "RL")
    assert (made(scene), scene.prompt()) == ("R", "You cannot reverse.")


def test_a_stuck_snake_is_still_told_why_its_move_was_refused(player, drawn):
    play(player.app, Choice(PUZZLES, drawn("oS~~ #E##")))
    player.settle()
    move(player, "RR")
    assert player.scene.prompt() == "Some part of you must stay on land. No move is left. Undo costs nothing."


def test_in_a_flip_the_head_reaches_the_food_and_runs_down_the_body(drawn):
    game = Setup.of(PUZZLES, PUZZLES.rules, drawn("EooS ###F"), None, None).play([(Direction.DOWN,)])
    (snake,) = game.picture().snakes
    shapes = [FlippingShape(snake, game.board.grid, progress) for progress in (0, REACH_SHARE, 0.65, 1)]
    assert snake.flipped
    assert [shape.heads[0] for shape in shapes] == [(3, 0), (3, 1), (2.5, 0), (1, 0)]
    assert (shapes[0].facing, shapes[-1].facing) == ((0, 1), (-1, 0))


def test_undo_takes_back_a_move_and_a_restart(player, scene):
    move(player, "RRR")
    player.press("z")
    assert made(scene) == "RR"
    player.press("r")
    assert made(scene) == ""
    player.press("z")
    move(player, "D")
    assert (scene.run.score, player.scene.outcome.stars) == (1000, 2)


def test_esc_leaves_a_puzzle_that_was_restarted(player, scene):
    move(player, "R")
    player.press("r", "esc")
    assert scene not in player.app.scenes


def test_hints_tell_the_outlook_then_the_idea_then_a_move(player, scene):
    told = []
    for _ in range(3):
        player.press("h")
        player.settle()
        told.append((scene.hints.idea_told, scene.hints.move and scene.hints.move.name))
    assert told == [(False, None), (True, None), (True, "RIGHT")]


def test_a_hint_offers_to_go_back_from_a_lost_position(player, scene):
    move(player, "RRRR")
    assert scene.prompt().startswith("No move is left")
    player.press("h")
    player.settle()
    player.pick("Go back 2 moves")
    assert (player.scene, made(scene)) == (scene, "RR")


def test_a_solution_is_kept_as_a_replay_that_needs_no_map(player, scene, tmp_path):
    move(player, "RRD")
    save_replay(player.app.store.replay(1), tmp_path / "mine.replay")
    replay = load_replay(tmp_path / "mine.replay")
    assert (replay.fault(), replay.score, replay.setup.table) == (None, 1000, scene.setup.table)


def test_solving_earns_a_star_and_the_fewest_moves_another(player):
    player.pick("Puzzles")
    picker = player.scene
    for stars, moves in enumerate(["RRDLURDLULLLL", "RRDLULLLL"], 1):
        picker.play(picker.progress.levels[0])
        player.settle()
        move(player, moves)
        player.wait(800, 200)
        assert player.scene.outcome.stars == stars
        player.press("enter")
        player.settle()
        assert player.scene.title().startswith("2. ")
        player.press("esc")
        assert picker.progress.stars == stars


def test_a_puzzle_with_no_solution_is_refused(drawn):
    with pytest.raises(MapError, match="no solution"):
        PUZZLES.on_map(drawn("EoS*"), PUZZLES.rules)
