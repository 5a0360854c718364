import pygame
import pytest

from gridarcade import load_map
from gridarcade.modes.puzzles.drawing import PIECES, rows_of
from gridarcade.modes.puzzles.game import PUZZLES
from gridarcade.modes.registry import MODES
from gridarcade.scenes.maps.opening import new_map
from gridarcade.scenes.menus.routes import open_mode
from gridarcade.scenes.play.launch import play
from gridarcade.scenes.play.setups import Choice
from gridarcade.storage.shared_game import run_in
from gridarcade.tilemap.puzzle import is_puzzle

PUZZLE = "# mode: puzzle\n# name: Bend\noS*.\n###E\n"


@pytest.fixture
def clipboard(monkeypatch):
    texts = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", texts.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: texts[-1])
    return texts


def press(player, *keys):
    for key in keys:
        player.press(key)
        player.settle()


def paste(player, clipboard, text):
    clipboard.append(text)
    press(player, "ctrl+v")


def test_a_solved_puzzle_is_copied_and_raced(player, clipboard, tmp_path):
    (path := tmp_path / "bend.txt").write_text(PUZZLE)
    play(player.app, Choice(PUZZLES, load_map(path)))
    player.settle()
    press(player, "ctrl+c")
    assert run_in(clipboard[-1]).moves == []
    press(player, "right", "right", "down")
    player.wait(800, 200)
    press(player, "ctrl+c", "esc")
    assert clipboard[-1].startswith("Grid Arcade · Puzzles · Bend\nFinished in 3 moves.\n")
    press(player, "ctrl+v", "enter", "right")
    assert player.stack == ["Title", "PuzzlePlay"]
    assert (player.scene.ghost.game.moves, len(player.scene.ghost.replay.moves)) == (1, 3)
    press(player, "ctrl+c")
    assert len(run_in(clipboard[-1]).moves) == 3  # the best run


@pytest.mark.parametrize("mode", ["levels", "puzzles"])
def test_a_picker_copies_its_level(player, clipboard, mode):
    open_mode(player.app, MODES[mode])
    press(player, "right", "ctrl+c")
    level = player.scene.level
    press(player, "esc", "ctrl+v", "enter")
    assert (player.scene.setup.board.fingerprint, player.scene.ghost) == (level.fingerprint, None)
    assert player.scene.setup.rules == level.rules


def test_the_daily_keeps_its_result_above_the_code(player, clipboard):
    play(player.app, Choice(MODES["daily"]))
    player.settle()
    scene = player.scene
    scene.run.step((scene.run.game.snakes[0].heading,))
    scene._end()
    press(player, "c", "ctrl+c")
    assert clipboard[-1].startswith(clipboard[-2])
    assert len(run_in(clipboard[-1]).moves) == 1


@pytest.mark.parametrize(
    "text",
    [
        "Here is the stage:\n\nint map[2][3] = {\n {1, 1, 1},\n {1, 0, 2},\n};\n\nNext we draw it.",
        "1\t1\t1\r\n1\t0\t2\r\n",
        "```\n1,1,1\n1,0,2\n```",
    ],
)
def test_a_pasted_map_opens_with_no_file(player, clipboard, text):
    paste(player, clipboard, text)
    tilemap = player.scene.map.tilemap
    assert (tilemap.layers[0].cells.tolist(), tilemap.path) == ([[1, 1, 1], [1, 0, 2]], None)


def test_a_puzzle_pasted_as_rows_is_played_from_the_viewer(player, clipboard):
    paste(player, clipboard, f"Look at this:\n```text\n{PUZZLE}```\nIs it too easy?")
    press(player, "enter")
    assert player.scene.setup.board.drawing == ("oS*.", "###E")


def test_a_flat_array_asks_for_its_width(player, clipboard):
    paste(player, clipboard, "int map[] = {" + ",".join("1020304" * 5) + "};")
    assert player.scene.title == "How wide is the map?"
    press(player, "enter")
    assert player.scene.map.tilemap.width == 7


@pytest.mark.parametrize("text", ["See you at the station.", "gridpaste1abcdefg", "\0\ud800"])
def test_other_text_is_refused(player, clipboard, text):
    paste(player, clipboard, text)
    assert player.scene.title == "The pasted text cannot be opened"


def test_a_new_puzzle_is_judged_after_each_stroke_saved_and_played(player, clipboard, tmp_path):
    def verdict():
        player.wait(40)
        player.settle()
        return editor.map.analysis.way_out.verdict

    def paint(piece, x, y):
        editor.brush.take(ord(piece))
        editor.brush.move(editor.brush.cursor._replace(x=x, y=y))
        press(player, "enter")
        return verdict()

    new_map(player.app)
    player.settle()
    press(player, "down", "down", "down", "enter")
    editor = player.scene
    assert list(map(chr, editor.palette.chips)) == list(PIECES)
    assert editor.brush.background == ord(".")
    assert verdict() == "Solvable in 5 moves"
    assert paint("*", 0, 0) == "Unsolvable"
    assert paint("S", 0, 0) == "A puzzle needs exactly one head, S."
    assert paint("#", 0, 0) == "Solvable in 5 moves"
    assert paint("A", 6, 3) == "Solvable in 7 moves"
    press(player, "ctrl+s")
    player.type(str(path := tmp_path / "mine.txt"))
    press(player, "enter")
    assert is_puzzle(load_map(path))
    assert rows_of(load_map(path))[3] == "#oS.*.AE#"
    assert paint("a", 5, 3) == "Solvable in 5 moves"
    press(player, "ctrl+s", "ctrl+c", "t")
    assert run_in(clipboard[-1]).setup.board.drawing == rows_of(load_map(path))
    assert player.scene.setup.board.drawing == rows_of(load_map(path))
