"""Playing with the mouse alone, and with two keys and Enter."""

import pygame
import pytest
from pygame import Vector2

from gridarcade.app.input.keys import Key
from gridarcade.scenes.common.hud import board_area


def played(player):
    return "".join(move[0].name[0] for move in player.scene.run.moves)


def click_beside_head(player, dx, dy):
    scene, canvas = player.scene, player.app.canvas
    camera = scene.stage.camera
    head = camera.at(scene.picture().focus) + canvas.pixels(board_area(canvas)).topleft
    player.click(tuple(map(round, head + Vector2(dx, dy) * camera.cell)))


def test_two_keys_turn_from_the_last_queued_turn_and_enter_starts_and_pauses(player):
    player.choose("Classic")
    player.press("enter")
    player.wait(20)
    player.press(",", ",")
    player.wait(380)
    player.press(".")
    player.wait(180)
    assert played(player) == "RULU"
    player.press("enter")
    assert player.stack[-1] == "Pause"
    player.press(",", ",", ",", ",", ",", "enter")  # back past the bar's four buttons, to Quit
    assert player.stack == ["Title"]


def test_a_click_turns_the_snake_to_its_side(player):
    player.choose("Classic")
    click_beside_head(player, 3, 1)
    player.wait(20)
    click_beside_head(player, 4, 0)
    player.wait(180)
    click_beside_head(player, 4, -1)
    player.wait(180)
    assert played(player) == "RRU"
    player.click((400, 300), button=3)
    assert player.stack[-1] == "Pause"


@pytest.mark.parametrize("by_mouse", [False, True])
def test_a_walker_goes_where_it_is_aimed(player, by_mouse):
    player.pick("Maze")
    player.choose("Maze")
    way = player.scene.solution[0]
    if by_mouse:
        click_beside_head(player, *way.value)
    else:
        ahead = player.scene.heading()
        keys = {ahead: ".,", ahead.clockwise: ".", ahead.opposite: "..", ahead.anticlockwise: ","}
        player.press(*keys[way], "enter")
    player.wait(20)
    assert player.scene.run.moves[0] == (way,)
    player.press(",", ",", "enter")
    assert player.stack[-1] == "Help"


def test_two_keys_reach_every_tile_of_the_title(player):
    reached = set()
    for _ in player.app.canvas.hotspots:
        player.press(".")
        reached.add(player.scene.list.index)
    assert reached == set(range(len(player.scene.rows())))


def test_the_scroll_bar_turns_a_long_list_page_by_page(player):
    player.choose("Settings")
    player.choose("Keys")
    box, seen = player.scene.list, []
    for _ in range(2):
        player.click(player.app.canvas.point((box.rect.right - 2, box.rect.centery)))
        seen.append(box.index)
    assert seen == [len(player.scene.rows()) - 1, 0]


def test_the_turning_keys_can_swap_places_with_the_arrows(player):
    player.choose("Settings")
    player.choose("Keys")
    player.choose("Turn left")
    player.press("left")
    assert "swap" in player.scene.remark
    player.press("left")
    keys = player.app.inputs.keymap.keys
    assert (keys["turn_left"].name, keys["left"].name) == ("left", ",")


def test_the_key_list_names_the_keys_as_they_are_bound(player):
    player.app.settings.rebind("up2", Key(pygame.KSCAN_I, "i"))
    player.choose("Classic")
    player.press("f1")
    assert {row.label: row.detail for row in player.scene.rows()}["Steer"] == "Arrows or I, A, S, D"


@pytest.mark.parametrize(("ms", "keys"), [(200, []), (200, ["esc"]), (4000, [])])
def test_r_restarts_in_play_when_paused_and_after_a_crash(player, ms, keys):
    player.choose("Classic")
    first = player.scene
    player.press("up")
    player.wait(ms, 100)
    player.press(*keys, "r")
    assert player.stack[-1] == "SnakePlay" and player.scene is not first


def test_the_screen_saver_is_kept_off_only_during_play(player):
    player.choose("Classic")
    allowed = [pygame.display.get_allow_screensaver()]
    for key in ("up", "space"):
        player.press(key)
        allowed.append(pygame.display.get_allow_screensaver())
    assert allowed == [True, False, True]


def test_the_key_list_has_one_row_for_pausing(player):
    player.choose("Classic")
    player.press("up")
    player.wait(200)
    player.press("f1")
    assert [row.detail for row in player.scene.rows() if row.label == "Pause"] == ["Space or P, Esc"]
