import string

import pygame
import pytest
from mapmaker import TWO_MAPS

from gridarcade.app.input.actions import Press


def meanings(scene):
    """What each letter, digit and chord is labelled as."""
    pairs = [
        (key, command.label)
        for command in scene.commands()
        for key in (command.trigger if isinstance(command.trigger, str) else command.also).split(",")
        if key
    ]
    assert len(dict(pairs)) == len(pairs), "two commands have one key"
    return dict(pairs)


@pytest.fixture
def editor(maker):
    maker.open("two.c", TWO_MAPS)
    if maker.stack[-1] != "Viewer":
        maker.press("enter")
    maker.press("e")
    return maker


def test_no_key_means_two_things(editor):
    editor.viewer.legend.highlighted = editor.viewer.legend.chip_at(0)
    viewing = meanings(editor.viewer)
    for tool in editor.scene.toolbox.tools.values():
        editor.scene.toolbox.choose(tool)
        editing = meanings(editor.scene)
        differing = {key for key in viewing.keys() & editing.keys() if viewing[key] != editing[key]}
        assert differing == {"e", "tab"}  # the switch between the two, and the way to each one's lists
    assert viewing.keys() - editing.keys() == {"ctrl+i", "ctrl+shift+r"}  # these are about a row of the legend


@pytest.mark.parametrize("keys", [[], ["tab"], ["e"], ["e", "tab"]])
def test_a_key_with_no_command_says_so(editor, keys):
    editor.press(*keys)
    chords = {held + key for held in ("", "ctrl+", "ctrl+shift+") for key in string.ascii_lowercase + string.digits}
    for key in chords - meanings(editor.scene).keys():
        editor.app.toast("")
        editor.scene.dispatch(Press(None, key))
        assert "does nothing here" in editor.app.toast_text, key


@pytest.mark.parametrize("key", ["ctrl+z", "ctrl+y", "ctrl+v", "l", "z"])
def test_a_command_with_nothing_to_do_says_so(editor, key):
    editor.app.toast("")
    editor.press(key)
    assert editor.app.toast_text


def test_the_editor_goes_to_another_map_and_opens_another_file(editor):
    editor.press("page down")
    assert (editor.stack[-1], editor.map.tilemap.name) == ("Editor", "two")
    editor.write("yard.csv", "1,0\n0,1\n")
    editor.press("ctrl+o")
    editor.choose("yard.csv")
    assert (editor.stack[-1], editor.map.document.title) == ("Viewer", "yard.csv")


@pytest.mark.parametrize("way", ["mouse", "keys"])
def test_the_menu_shows_keys_and_runs_commands(editor, way):
    if way == "mouse":
        editor.click_on("Menu")
        editor.click_on("Edit")
        assert "Ctrl+A | Select all" in editor.words
        editor.click_on("Select all")
    else:
        editor.press("f2", "right")
        editor.choose("Select all")
    assert editor.scene.brush.selection.box == (0, 0, 4, 4)


def test_a_tool_has_a_hint_under_the_pointer_and_is_chosen_by_a_click(editor):
    second = editor.scene.panel.header.move(48, 16).topleft
    editor.move(second)
    assert "Line | 2 | Drag" in editor.words
    editor.click(second)
    assert editor.scene.toolbox.tool.name == "Line"


def test_two_fingers_pan_both_ways_and_shift_turns_the_wheel_sideways(maker):
    maker.open("wide.csv", ("1,0," * 50 + "1\n") * 100)
    maker.press("e", "0")
    maker.move((300, 300))
    camera = maker.map.camera
    start = camera.center.copy()
    maker.scroll(0.5, -0.25)
    assert (camera.center - start, camera.zoom) == ((24, 12), 1)
    maker.scroll(0, 1, pygame.KMOD_LSHIFT)
    assert (camera.center - start, maker.scene.brush.cursor) == ((-24, 12), camera.cell_at((300, 300)))
