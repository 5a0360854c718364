"""No key costs a run."""

import pygame
import pytest
from window import Player

from gridarcade import load_map
from gridarcade.engine.game import Ending
from gridarcade.grid import Direction
from gridarcade.modes.registry import MODES
from gridarcade.modes.twists.registry import TWISTS
from gridarcade.scenes.play.art.pieces import drawings, twist_icon
from gridarcade.scenes.play.launch import play, resume
from gridarcade.scenes.play.setups import Choice


def begin(player, mode, **options):
    play(player.app, Choice(MODES[mode], **options))
    player.app.frame(0)
    return player.scene


def eat(scene, player, foods):
    for _ in range(foods):
        game, score = scene.run.game, scene.run.score
        game.foods[:] = [game.snakes[0].head.moved(Direction.RIGHT)]
        player.press("right")
        while scene.run.score == score:
            player.app.frame(30)


@pytest.fixture
def reopen(player):
    """Closes the window, and starts the arcade again."""
    players = [player]

    def reopen():
        players[-1].post(pygame.QUIT)
        players.append(Player())
        resume(players[-1].app)
        players[-1].app.frame(0)
        return players[-1]

    yield reopen
    for later in players[1:]:
        later.app.store.database.close()
        later.app.window.native.destroy()


@pytest.mark.parametrize("mode", MODES)
def test_a_run_is_resumed_at_the_next_start_in_every_mode(player, reopen, mode):
    before = begin(player, mode)
    player.press("right", "down")
    while not before.run.moves:
        player.app.frame(50)
    later = reopen()
    after = later.app.scenes[-2]
    assert (later.scene.title, type(after)) == ("Welcome back", type(before))
    assert (after.run.moves, after.figures()) == (before.run.moves, before.figures())
    assert after.run.game.picture() == before.run.game.picture()
    later.press("enter", "right", "down", "left", "up")
    later.wait(1700, 50)
    assert len(after.run.moves) > len(before.run.moves)
    later.post(pygame.QUIT)
    assert [run.moves for run in later.app.store.scores()] == [len(after.run.moves)]


@pytest.mark.parametrize("mode", MODES)
def test_a_resumed_run_can_be_restarted(player, reopen, mode):
    before = begin(player, mode)
    player.press("right", "down")
    player.wait(1600 if mode == "versus" else 100, 50)
    later = reopen()
    later.choose("Restart")
    assert (later.scene.setup.table, later.scene.run.moves) == (before.setup.table, [])
    assert reopen().stack == ["Title"]


def test_a_resumed_run_that_had_help_is_still_practice(player, reopen):
    begin(player, "classic")
    player.press("up", "h", "y")
    player.wait(2000)
    run = reopen().app.scenes[-2].run
    assert (run.counts, len(run.result().moves), len(run.moves) > 1) == (False, 1, True)


@pytest.mark.parametrize("keys", [["esc", "up", "enter"], []], ids=["quit", "crashed"])
def test_a_run_that_is_over_is_not_kept(player, reopen, keys):
    begin(player, "classic")
    player.press("up", *keys)
    player.wait(3500, 50)
    assert reopen().stack == ["Title"]


def test_a_damaged_kept_run_is_explained_once(player, reopen):
    player.app.store.remember("kept_runs", [{"version": 1, "token": 3}])
    assert reopen().scene.title == "Your last run cannot be resumed"
    assert reopen().stack == ["Title"]


@pytest.mark.parametrize("keys", [["tab", "enter"], ["tab", "tab", "esc"], ["h", "h", "space"], ["h", "y", "h"]])
def test_help_that_makes_no_move_costs_nothing(player, keys):
    scene = begin(player, "classic")
    player.press("up", *keys)
    player.wait(2000)
    assert (player.scene, scene.run.counts, len(scene.run.moves) > 1) == (scene, True, True)


def test_settings_open_from_the_pause_menu_and_apply_to_the_run(player):
    scene = begin(player, "classic")
    player.press("up", "esc")
    player.choose("Settings")
    player.app.settings["theme"] = "contrast"
    player.press("esc", "esc")
    assert (player.scene, scene.stage.theme.name) == (scene, "contrast")


def test_giving_up_a_maze_shows_its_route(player):
    begin(player, "maze", size=(9, 9))
    player.press("right", "down", "q")
    player.choose("Give up")
    player.press("end")
    assert player.scene.playback.game.ended is Ending.WON
    player.press("esc")
    assert player.scene.outcome.headline == "You gave up"


def test_the_card_ranks_a_run_and_celebrates_only_a_score_that_beats_another(player):
    standings = []
    for foods in (2, 3, 1, 3):
        eat(begin(player, "classic"), player, foods)
        player.press("esc")
        player.choose("Quit")
        standings.append((player.scene.outcome.standing, player.scene.outcome.new_best))
        player.press("esc")
    assert standings == [
        ("Your first score here", False),
        ("A new best!", True),
        ("Rank 3 of your 3 runs", False),
        ("Equal to your best", False),
    ]


def test_a_locked_exit_is_not_called_a_wall(player):
    scene = begin(player, "levels")
    game = scene.run.game
    game.twists[0].walls.add(game.snakes[0].head.moved(game.snakes[0].heading))
    player.press(game.snakes[0].heading.name.lower())
    player.wait(400)
    assert player.scene.outcome.headline == "The exit was still locked"


def test_rush_shows_the_whole_board_and_then_moves_in(player):
    scene = begin(player, "rush")
    whole = scene.stage.camera
    player.press("right")
    player.wait(600)
    assert whole.board.height < 600 < scene.stage.camera.board.height


def test_the_keypad_steers_and_alt_chords_are_left_alone(player):
    scene = begin(player, "classic")
    player.post(pygame.KEYDOWN, key=pygame.K_TAB, scancode=pygame.KSCAN_TAB, mod=pygame.KMOD_LALT)
    player.post(pygame.KEYDOWN, key=pygame.K_s, scancode=pygame.KSCAN_S, mod=pygame.KMOD_LALT)
    player.post(pygame.KEYDOWN, key=pygame.K_KP_8, scancode=pygame.KSCAN_KP_8, mod=pygame.KMOD_NUM)
    assert (player.scene, scene.run.moves) == (scene, [(Direction.UP,)])


def test_alt_enter_is_full_screen_and_the_window_is_remembered(player, reopen):
    player.app.window.native.size = 640, 480
    player.post(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=pygame.KSCAN_RETURN, mod=pygame.KMOD_LALT)
    assert reopen().app.window.placement == {"size": (640, 480), "fullscreen": True}


def test_every_icon_is_a_twists_and_can_be_drawn():
    assert {twist.icon for twist in TWISTS.values()} <= set(drawings())
    assert all(max(twist_icon(name, 20).size) >= 19 for name in TWISTS)


def lane(folder, ahead, header=""):
    """A map whose snake heads for this character."""
    path = folder / "lane.txt"
    path.write_text(
        f"# chips: built-in\n# heading: right\n{header}" + "........\n" * 3 + f".....S.{ahead}\n" + "........\n" * 3
    )
    return load_map(path)


@pytest.mark.parametrize(
    ("ahead", "header", "headline"),
    [
        ("#", "", "You hit the wall"),
        ("t", "", "You hit a tree"),
        (".", "", "You went over the edge"),
        ("~", "", "You drowned"),
        ("~", "# look: cave\n", "You fell into lava"),
    ],
)
def test_the_card_names_what_was_hit(player, tmp_path, ahead, header, headline):
    begin(player, "classic", tilemap=lane(tmp_path, ahead, header))
    player.press("right")
    player.wait(800)
    assert player.scene.outcome.headline == headline


@pytest.mark.parametrize("change", [None, lambda path: path.unlink(), lambda path: lane(path.parent, "~")])
def test_a_resumed_run_has_its_maps_look_unless_the_file_has_changed(player, reopen, tmp_path, change):
    before = begin(player, "classic", tilemap=lane(tmp_path, "#", "# look: snow\n"))
    player.press("up")
    if change:
        change(tmp_path / "lane.txt")
    board = reopen().app.scenes[-2].setup.board
    assert (board.fingerprint, bool(board.source)) == (before.setup.board.fingerprint, not change)


def test_a_window_that_comes_under_the_mouse_chooses_no_row(player):
    begin(player, "classic")
    player.post(pygame.MOUSEMOTION, pos=(5, 5))
    player.press("up", "esc")
    player.post(pygame.WINDOWSIZECHANGED, x=800, y=600)
    player.post(pygame.MOUSEMOTION, pos=(400, 380))
    assert player.scene.selected().label == "Resume"
    player.post(pygame.MOUSEMOTION, pos=(400, 381))
    assert player.scene.selected().label == "Quit"


def test_going_full_screen_pauses_a_run(player):
    begin(player, "classic")
    player.press("up", "f11")
    assert player.stack[-1] == "Pause"


def test_a_race_on_a_stored_board_names_its_cause_too(player, tmp_path):
    begin(player, "classic", tilemap=lane(tmp_path, "~"))
    for keys in (["right"], ["g", "right"]):
        player.press(*keys)
        player.wait(1400)
        assert player.scene.outcome.headline == "You drowned"
