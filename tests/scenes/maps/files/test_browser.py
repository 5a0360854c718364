import pygame
import pytest
from mapmaker import FIELD, STAGE, TWO_MAPS

from gridarcade.scenes.maps.files.browser import Browser
from gridarcade.scenes.maps.opening import choose_map


def labels(maker):
    return [row.label for row in maker.scene.rows()]


def test_the_examples_open_from_the_title_menu(maker):
    maker.choose("Map viewer")
    examples = [row.label for row in maker.scene.rows() if row.detail == "example"]
    assert len(examples) == 4
    for name in examples:
        maker.choose(name)
        assert maker.map.document.title == name
        maker.press("esc")
    maker.press("esc")
    assert maker.stack == ["Title"]


def test_a_folder_lists_folders_first_and_numbers_in_order(maker):
    for name in ("stage10.csv", "stage2.csv", ".hidden"):
        maker.write(name, FIELD)
    (maker.folder / "zoo").mkdir()
    maker.drop(maker.folder)
    assert [label.rstrip("/\\") for label in labels(maker)] == ["..", "zoo", "stage2.csv", "stage10.csv"]
    maker.press("right")
    assert "No files here." in maker.words
    maker.press("left")
    assert maker.scene.selected().label.startswith("zoo")


def test_typing_narrows_the_list_and_the_preview_follows(maker):
    maker.write("川のマップ.c", STAGE)
    maker.write("other.csv", "1,2,3\n1,2\n1,2,3\n")
    maker.drop(maker.folder)
    assert "line 2" in maker.words
    maker.type("マップ")
    assert labels(maker) == ["川のマップ.c"]
    assert "6x4" in maker.words
    maker.press("enter")
    assert maker.map.document.title == "川のマップ.c"


@pytest.mark.parametrize("spelling", ["{}/stage.c", '"{}/stage.c"', "~/stage.c"])
def test_a_typed_path_opens(maker, spelling):
    path = maker.write("stage.c", STAGE)
    maker.choose("Map viewer")
    maker.answer(spelling.format(maker.folder))
    assert maker.map.document.path == path


def test_recent_files_come_first_in_the_next_run(restart):
    maker = restart()
    maker.open("first.c")
    maker.open("second.c")
    maker = restart()
    maker.choose("Map viewer")
    assert labels(maker)[:2] == ["second.c", "first.c"]


def test_a_bad_file_shows_its_cause_and_can_be_tried_again(maker):
    maker.open("typo.csv", "3,3,3\n3,3\n3,3,3\n")
    assert (maker.scene.title, maker.scene.text[:6]) == ("typo.csv cannot be opened", "Line 2")
    maker.write("typo.csv", FIELD)
    maker.press("r")
    assert maker.stack == ["Title", "Viewer"]


def test_a_flat_array_asks_for_its_width_once(restart):
    maker = restart()
    path = maker.open("flat.c", f"int map[] = {{{'1,3,' * 12}}};")
    maker.answer("5")
    assert "do not make whole rows of 5" in maker.words
    maker.press("backspace")
    maker.answer("4")
    assert maker.map.tilemap.width == 4
    maker = restart()
    maker.drop(path)
    assert maker.map.tilemap.width == 4


def test_a_picture_with_no_map_says_what_to_do(maker):
    pygame.image.save(pygame.Surface((600, 600)), path := maker.folder / "sheet.png")
    maker.drop(path)
    assert "Open a map first" in maker.scene.text


def test_a_map_chosen_for_the_snake_is_the_one_picked(maker):
    chosen = []
    choose_map(maker.app, chosen.append)
    maker.drop(maker.write("both.c", TWO_MAPS))
    maker.choose("two")
    assert ([tilemap.name for tilemap in chosen], maker.stack) == (["two"], ["Title"])


def test_it_works_when_the_working_folder_was_deleted(player, deleted_working_folder):
    player.pick("Map viewer")
    assert "This folder" not in [row.label for row in player.scene.rows()]
    player.type("nowhere/none.csv")
    player.press("enter")
    assert player.scene.title == "none.csv cannot be opened"


@pytest.mark.parametrize("pictures", [False, True])
def test_the_side_panel_lists_the_kinds_of_file_that_are_asked_for(player, tmp_path, monkeypatch, pictures):
    shown = []
    player.app.push(Browser(player.app, print, tmp_path, pictures))
    player.scene.resume()
    player.frame(0)
    monkeypatch.setattr(player.app.canvas, "paragraph", lambda words, *_: shown.append(words))
    player.scene.draw(player.app.canvas)
    panel = next(words for words in shown if words.startswith("These files"))
    assert (".webp" in panel, "Tiled" in panel) == (pictures, not pictures)
