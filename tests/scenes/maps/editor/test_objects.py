import pygame
import pytest
import tiled_files as tiled

from gridarcade.editing.history import History
from gridarcade.formats.load import load_map
from gridarcade.storage.drafts import DraftKeeper, orphans
from gridarcade.tilemap.chips import Role
from gridarcade.tilemap.object_changes import changed_objects

COIN = '<object id="1" name="coin" x="17" y="16" width="15" height="16"/>'
SAW = '<object id="2" name="saw" x="48" y="48" width="16" height="16"><properties>{}</properties></object>'.format(
    '<property name="speed" type="float" value="2"/>'
)
LOCKED = '<objectgroup locked="1"><object id="3" x="80" y="0" width="16" height="16"/></objectgroup>'
LEVEL = tiled.tmx(
    tiled.tileset(),
    tiled.layer([[0] * 6] * 5),
    f'<objectgroup name="things">{COIN}{SAW}</objectgroup>{LOCKED}',
    **{"width": 6, "height": 5, "tilewidth": 16, "tileheight": 16, "nextobjectid": 9},
)


@pytest.fixture
def level(maker):
    tiled.save_image(maker.folder / "sheet.png", "rgbb bbrg")
    maker.open("level.tmx", LEVEL)
    maker.press("e", "ctrl+8")
    return maker


def saved(maker):
    maker.press("ctrl+s")
    maker.settle()
    return load_map(maker.map.tilemap.path).objects


def answer(maker, label, *texts):
    maker.pick(label)
    for text in texts:
        maker.type(text)
        maker.press("enter")


@pytest.mark.parametrize("way", ["mouse", "keys"])
def test_a_move_snaps_to_the_grid_and_is_one_step(level, way):
    if way == "mouse":
        level.stroke((1, 1), (2, 1), (3, 2))
    else:
        level.press("f8", "enter", "right", "right", "down", "enter")
    assert saved(level)[0].rect == (48, 32, 15, 16)
    level.press("ctrl+z")
    saved(level)
    assert level.map.tilemap.path.read_text() == LEVEL


def test_a_click_moves_nothing_and_without_snapping_the_offset_stays(level):
    level.stroke((1, 1))
    assert not level.map.document.history.unsaved
    level.press("ctrl+g", "enter", "right", "enter")
    assert saved(level)[0].rect.x == 33


def test_a_box_selects_several_but_none_that_is_locked(level):
    level.stroke((0, 0), (5, 4))
    level.press("delete", "ctrl+a", "delete")
    assert [thing.id for thing in saved(level)] == [3]


def test_keys_resize_and_escape_cancels(level):
    level.press("f8", "ctrl+b", "right", "down", "enter", "ctrl+b", "right", "esc")
    assert saved(level)[0].rect == (17, 16, 31, 32)


def test_copies_and_new_objects_get_new_ids_and_survive_in_a_draft(level):
    level.press("f8", "f8", "ctrl+c", "ctrl+v", "left", "enter", "ctrl+shift+e")
    level.pick("The chip in hand")
    level.press("up", "enter")
    keeper = DraftKeeper()
    keeper.keep(level.map.tilemap, level.map.document.original, 0)
    keeper.close()
    again = load_map(level.map.tilemap.path)
    History(again).set_objects(changed_objects(again, orphans()[0].objects))
    for things in (again.objects[3:], saved(level)[2:4]):
        assert [(each.id, each.chip, *each.rect.bottomleft) for each in things] == [(9, None, 32, 64), (10, 0, 32, 48)]
        assert things[0].properties == {"speed": 2}


def test_the_card_edits_words_and_typed_properties(level):
    level.press("ctrl+f8", "ctrl+e")
    answer(level, "Class", "spike")
    answer(level, "Size", "8x4")
    answer(level, "speed", "fast")
    assert level.scene.error == "Type a number."
    level.press("ctrl+u")
    level.type("3")
    level.press("enter")
    answer(level, "Add a property…", "lives", "4")
    level.press("esc")
    saw = saved(level)[1]
    assert (saw.kind, saw.rect.size, saw.role) == ("spike", (8, 4), level.map.tilemap.objects[1].role)
    assert repr(saw.properties) == "{'speed': 3.0, 'lives': 4}"


def test_a_corner_can_be_dragged_off_the_map_and_back(level):
    def drag(start, end):
        first, last = (tuple(map(round, level.map.camera.position(spot))) for spot in (start, end))
        level.post(pygame.MOUSEBUTTONDOWN, pos=first, button=1)
        level.move(last)
        level.post(pygame.MOUSEBUTTONUP, pos=last, button=1)
        return level.map.tilemap.objects[0].rect

    level.press("f8")
    assert drag((17, 16), (-14, 1)) == (-16, 0, 48, 32)
    assert drag((-16, 0), (1, 14)) == (0, 16, 32, 16)


def roles(maker):
    return [thing.role for thing in maker.map.tilemap.objects]


def test_roles_follow_edits_as_the_saved_file_will_give_them(level):
    level.write("gridarcade.toml", '[[maps]]\nfiles = ["*.tmx"]\nobjects = { exit = ["saw"] }\n')
    level.notice_files()
    level.press("f8", "ctrl+e")
    answer(level, "Name", "saw")
    level.press("esc", "f8", "ctrl+e")
    answer(level, "Name", "blade")
    assert roles(level) == [Role.EXIT, None, None]
    answer(level, "Add a property", "deadly", "true")
    level.press("esc")
    assert roles(level) == [thing.role for thing in saved(level)] == [Role.EXIT, Role.HAZARD, None]
    level.press("ctrl+z", "ctrl+z", "ctrl+z")
    assert roles(level) == [Role.FOOD, Role.EXIT, None]


def test_a_new_object_takes_the_role_of_its_layer(level):
    level.open("walls.tmx", LEVEL.replace('"things"', '"collision"'))
    level.press("e", "ctrl+shift+e", "enter", "enter")
    assert roles(level)[-1] is Role.SOLID


def test_undo_goes_on_after_the_project_file_gives_an_object_a_role(level):
    level.press("f8", "enter", "right", "enter")
    saved(level)
    level.write("gridarcade.toml", '[[maps]]\nfiles = ["*.tmx"]\nobjects = { exit = ["coin"] }\n')
    level.notice_files()
    level.press("ctrl+z")
    coin = level.map.tilemap.objects[0]
    assert (coin.rect.x, coin.role) == (17, Role.EXIT)


def test_saved_objects_stay_after_a_reload_and_another_save(level):
    level.press("f8", "enter", "right", "enter")
    saved(level)
    level.write("gridarcade.toml", '[[maps]]\nfiles = ["*.tmx"]\nview = "top"\n')
    level.notice_files()
    level.press("1")
    level.paint((0, 0))
    assert saved(level)[0].rect.x == 32


def test_writing_over_a_changed_file_starts_from_the_objects_as_last_saved(level):
    path = level.map.tilemap.path
    level.press("f8", "enter", "right", "enter", "ctrl+shift+e", "enter", "enter")
    saved(level)
    level.press("ctrl+z", "ctrl+z")
    path.write_text(path.read_text().replace('name="saw"', 'name="blade"'))
    level.press("ctrl+s")
    level.pick("Write my whole map")
    assert [(thing.name, thing.rect.x) for thing in load_map(path).objects] == [("coin", 17), ("blade", 48), ("", 80)]


def test_a_draft_with_object_edits_stays_when_its_cells_are_opened_as_a_new_map(level, restart):
    level.press("f8", "enter", "right", "enter")
    maker = restart()
    maker.open("level.tmx", LEVEL.replace("0,0", "0,1", 1))
    maker.press("enter")
    maker.pick("Open the edits as a new map")
    assert "A new map has no objects" in maker.words
    assert [bool(draft.objects) for draft in orphans()] == [True]
