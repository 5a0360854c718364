import pygame

from gridarcade.app.scene import Command
from gridarcade.scenes.common.dialog import Dialog
from gridarcade.ui.canvas import Canvas


def long_dialog(player):
    dialog = Dialog(player.app, "Pick", choices=[Command("", str(number), lambda: None) for number in range(50)])
    player.app.push(dialog)
    return dialog


def test_drawing_leaves_the_selection_the_scroll_and_the_page_alone(player):
    dialog = long_dialog(player)
    player.press("end")
    before = dict(vars(dialog.list))
    dialog.draw(Canvas(pygame.Surface((1600, 1400)), player.app.theme))
    assert vars(dialog.list) == before


def test_a_list_pages_and_scrolls_without_being_drawn(player, monkeypatch):
    dialog = long_dialog(player)
    monkeypatch.setattr(dialog, "draw", lambda canvas: None)
    player.app.frame(0)
    player.press("page down")
    assert (dialog.list.index, dialog.list.top) == (12, 1)
