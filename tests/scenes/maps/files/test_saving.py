"""Nothing is ever lost."""

import errno
import os

import pygame
import pytest
import tiled_files as tiled
from mapmaker import FIELD, STAGE, TWO_MAPS, on_disk

from gridarcade.formats.load import load_map
from gridarcade.formats.text.document import Document
from gridarcade.formats.versions import previous_versions
from gridarcade.paths import MAPS
from gridarcade.storage.drafts import orphans

BRIDGED = STAGE.replace("003, 337, 003", "003, 003, 003")
THEIRS = STAGE.replace("063", "004").replace("lives = 3", "lives = 30")
ORIGINAL_CELLS, BRIDGED_CELLS = "~~~~~~ ...~.. ~~...E ~~~~~~", "~~~~~~ ...... ~~...E ~~~~~~"


@pytest.fixture
def stage(maker):
    """The path of an open map, in which a bridge is painted but not saved."""
    path = maker.open()
    maker.paint((3, 1), chip="3")
    return path


def kept(path):
    return [file.read_text() for file in sorted(previous_versions(path).iterdir())]


def test_saving_changes_one_cell_and_keeps_the_previous_version(maker, stage):
    assert "not saved" in maker.words
    maker.press("ctrl+s")
    assert (stage.read_text(), kept(stage)) == (BRIDGED, [STAGE])
    assert "not saved" not in maker.words
    maker.notice_files()
    maker.press("ctrl+z", "ctrl+s")
    assert (stage.read_text(), kept(stage)) == (STAGE, [STAGE, BRIDGED])


@pytest.mark.skipif(os.name == "nt", reason="links and modes differ there")
def test_saving_keeps_a_link_and_permissions(maker):
    (real := maker.write("real.c", STAGE)).chmod(0o640)
    (link := maker.folder / "link.c").symlink_to(real)
    maker.drop(link)
    maker.paint((3, 1), chip="3")
    maker.press("ctrl+s")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, BRIDGED, 0o640)


def test_bytes_that_do_not_read_back_are_never_written(maker, stage, monkeypatch):
    monkeypatch.setattr(Document, "changed", lambda *_: STAGE.replace("063", "001").encode())
    maker.press("ctrl+s")
    assert "would not read back" in maker.scene.text
    assert (stage.read_text(), maker.cells) == (STAGE, BRIDGED_CELLS)


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EROFS)])
def test_a_full_or_read_only_disk_leaves_the_file_whole_and_the_edits_open(maker, stage, call, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    maker.press("esc", "esc")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, call, fail)
        patch.setattr(type(stage), call, fail, raising=False)
        maker.choose("Save")
    assert os.strerror(code).lower() in maker.scene.text
    assert (list(maker.folder.iterdir()), stage.read_text(), maker.cells) == ([stage], STAGE, BRIDGED_CELLS)
    maker.press("esc", "ctrl+s")
    assert stage.read_text() == BRIDGED


def test_a_read_only_file_is_saved_under_another_name(maker, stage):
    stage.chmod(0o444)
    maker.press("ctrl+s")
    maker.choose("Save under another name")
    maker.press("enter")
    assert (stage.read_text(), maker.map.document.path.name, maker.map.document.path.read_text()) == (
        STAGE,
        "stage-2.c",
        BRIDGED,
    )


LEAVING = {
    "escape": lambda maker: maker.press("esc", "esc"),
    "closing the window": lambda maker: maker.post(pygame.QUIT),
    "closing it in test play": lambda maker: (maker.press("t"), maker.post(pygame.QUIT)),
    "another file": lambda maker: maker.open("field.csv", FIELD),
}


@pytest.mark.parametrize("way", LEAVING)
@pytest.mark.parametrize(("answer", "text"), [("Save", BRIDGED), ("Throw", STAGE), ("Keep", STAGE)], ids="STK")
def test_leaving_with_unsaved_edits_asks(maker, stage, way, answer, text):
    viewer = maker.viewer
    LEAVING[way](maker)
    maker.choose(answer)
    assert stage.read_text() == text
    assert (viewer in maker.app.scenes) == (answer == "Keep")
    maker.stop()
    assert len(orphans()) == (answer == "Keep")


def test_another_map_of_the_file_asks_too(maker):
    path = maker.open("both.c", TWO_MAPS)
    maker.paint((1, 1))
    maker.press("esc", "page down")
    maker.choose("Save")
    assert (on_disk(path, pick="one"), maker.map.tilemap.name) == ("#### #### #### ####", "two")


def test_edits_stay_if_the_next_file_fails_to_open(maker, stage):
    maker.open("cut.tmx", "<map><layer>")
    maker.choose("Throw")
    maker.press("enter")
    assert (maker.cells, maker.map.document.history.unsaved) == (BRIDGED_CELLS, True)


def test_live_reload_waits_while_there_are_edits(maker, stage):
    maker.write("stage.c", THEIRS)
    maker.notice_files()
    assert maker.cells == BRIDGED_CELLS
    assert "not saved, changed on disk" in maker.words
    maker.press("ctrl+z")
    maker.notice_files()
    maker.press("ctrl+y")
    assert maker.cells == BRIDGED_CELLS
    maker.press("ctrl+z", "esc")
    assert maker.cells == ORIGINAL_CELLS.replace("E", "t")


@pytest.mark.parametrize(
    ("answer", "text", "cells"),
    [
        ("Merge", THEIRS.replace("003, 337, 003", "003, 003, 003"), BRIDGED_CELLS.replace("E", "t")),
        ("Take the file's", THEIRS, ORIGINAL_CELLS.replace("E", "t")),
        ("Keep editing", THEIRS, BRIDGED_CELLS),
    ],
    ids=["merge", "theirs", "neither"],
)
def test_a_file_changed_on_disk_asks(maker, stage, answer, text, cells):
    maker.write("stage.c", THEIRS)
    maker.press("ctrl+s")
    assert stage.read_text() == THEIRS
    maker.choose(answer)
    assert (stage.read_text(), maker.cells) == (text, cells)


def test_writing_over_a_changed_file_keeps_its_other_changes_and_a_copy(maker, stage):
    maker.write("stage.c", THEIRS)
    maker.press("ctrl+s")
    maker.choose("Write my whole map")
    assert (on_disk(stage), kept(stage)) == (BRIDGED_CELLS, [THEIRS])
    assert "lives = 30" in stage.read_text()


@pytest.mark.parametrize("choice", ["Merge", "Write my whole map"])
def test_edits_follow_their_map_when_another_is_added_before_it(maker, choice):
    def stages(*chips):
        return (
            "int m[][3][4] = {"
            + ",\n".join("{" + f"{{{chip},{chip},{chip},{chip}}}," * 3 + "}" for chip in chips)
            + "};"
        )

    path = maker.open("stages.c", stages(3, 4))
    maker.press("page down")
    maker.paint((0, 0))
    maker.write("stages.c", stages(0, 3, 4))
    maker.press("ctrl+s")
    maker.choose(choice)
    assert [on_disk(path, pick=number)[:4] for number in (2, 3, 1)] == ["oooo", "....", "#ttt"]


def test_a_merge_of_two_sizes_is_refused(maker):
    path = maker.open("field.csv", FIELD)
    maker.paint((0, 0))
    maker.write("field.csv", FIELD * 2)
    maker.press("ctrl+s")
    maker.choose("Merge")
    assert maker.scene.title == "The two cannot be merged"
    assert (path.read_text(), maker.cells[0]) == (FIELD * 2, "#")


def test_a_deleted_file_is_written_again_on_request(maker, stage):
    stage.unlink()
    maker.press("ctrl+s")
    maker.choose("Write it again")
    assert stage.read_text() == BRIDGED


def test_save_as_asks_before_it_replaces_a_file(maker, stage):
    other = maker.write("other.csv", FIELD)
    maker.press("ctrl+shift+s")
    maker.answer("other.csv")
    assert other.read_text() == FIELD
    maker.choose("Replace it")
    assert (on_disk(other), kept(other), stage.read_text()) == (BRIDGED_CELLS, [FIELD], STAGE)
    assert (maker.map.document.path, maker.map.document.history.unsaved) == (other, False)


def test_a_copy_that_holds_less_leaves_the_edits_unsaved(maker, stage):
    maker.paint((0, 0), chip="-1")
    maker.press("ctrl+shift+s")
    maker.answer("less.fmf")
    maker.choose("Save a copy without")
    assert on_disk(maker.folder / "less.fmf") == "o" + BRIDGED_CELLS[1:]
    assert (maker.map.document.path, maker.map.document.history.unsaved) == (stage, True)


def test_a_built_in_map_is_saved_as_a_copy(maker):
    before = (example := MAPS / "examples" / "island.csv").read_bytes()
    maker.drop(example)
    maker.paint((0, 0), chip="4")
    maker.press("ctrl+s", "enter")
    assert (example.read_bytes(), on_disk(maker.folder / "island.csv")[0]) == (before, "t")


@pytest.mark.parametrize(("name", "proposed"), [("stage.c", "stage-2.c"), ("stage.cpp", "stage.csv")])
def test_a_size_that_the_code_cannot_take_offers_the_clipboard_and_another_file(maker, monkeypatch, name, proposed):
    clipboard = []
    monkeypatch.setattr(pygame.scrap, "put_text", clipboard.append)
    path = maker.open(name, text := "int map[4][2 * 3] = {" + STAGE.split("{", 1)[1])
    maker.press("e", "ctrl+r", "enter")
    maker.answer("3x2")
    assert (maker.scene.title, maker.map.tilemap.width) == (f"{name} cannot be saved at this size", 6)
    maker.choose("Resize")
    maker.press("ctrl+s", "c")
    assert on_disk(maker.write("pasted.c", *clipboard)) == "~~~ ..."
    maker.press("ctrl+s", "enter", "enter")
    assert (path.read_text(), on_disk(maker.folder / proposed)) == (text, "~~~ ...")


@pytest.mark.parametrize("suffix", [".csv", ".txt", ".json", ".c", ".py", ".fmf", ".tmx"])
def test_a_file_that_save_as_wrote_takes_any_later_edit(maker, suffix):
    maker.open("field.csv", FIELD)
    maker.press("e", "b", "ctrl+shift+s")
    maker.answer(f"mine{suffix}")
    for size in (3, 4):
        maker.press("ctrl+r", "enter")
        maker.answer(str(size))
        maker.press("ctrl+s")
        assert (maker.stack[-1], on_disk(maker.folder / f"mine{suffix}")) == ("Editor", maker.cells)
        assert maker.map.tilemap.width == size


def test_a_tiled_map_is_saved_in_place_or_beside_itself_with_its_art(maker):
    tiled.save_image(maker.folder / "sheet.png", "rrgg rrgg")
    path = maker.open("map.tmx", tiled.tmx(tiled.tileset(), tiled.layer([[1, 1]])))
    maker.paint((0, 0))
    maker.press("ctrl+s")
    assert (maker.stack[-1], on_disk(path)) == ("Editor", "#o")
    text = path.read_text()
    maker.press("ctrl+shift+s", "enter")
    maker.paint((1, 0))
    maker.press("ctrl+s")
    copy = maker.folder / "map-2.tmx"
    assert (path.read_text(), on_disk(copy), len(load_map(copy).scenery.tilesets)) == (text, "##", 1)


def test_a_write_during_the_save_asks_and_can_be_merged(maker, stage):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", lambda _: stage.write_text(THEIRS))
        maker.press("ctrl+s")
    maker.choose("Merge")
    assert stage.read_text() == THEIRS.replace("003, 337, 003", "003, 003, 003")


def test_writing_over_a_file_that_save_as_wrote_leaves_code_added_since(maker):
    maker.open("field.csv", FIELD)
    maker.press("e", "ctrl+shift+s")
    maker.answer("mine.c")
    maker.press("ctrl+r", "enter")
    maker.answer("3")
    path = maker.write("mine.c", maker.map.document.path.read_text() + "int lives = 30;\n")
    maker.press("ctrl+s")
    maker.choose("Write my whole map")
    assert (on_disk(path), path.read_text().endswith("int lives = 30;\n")) == (maker.cells, True)


@pytest.mark.parametrize("name", ["a" * 300 + ".csv", "地" * 260 + ".c", "shut/a.csv"], ids=["long", "kanji", "shut"])
def test_save_as_to_a_place_that_takes_no_file_says_why(maker, stage, shut, name):
    (maker.folder / "shut").mkdir()
    shut(maker.folder / "shut")
    maker.press("ctrl+shift+s")
    maker.answer(name)
    assert "The file cannot be written" in maker.scene.text
    assert (maker.map.document.path, maker.map.document.history.unsaved) == (stage, True)


def test_a_write_just_after_the_save_is_shown(maker, stage, monkeypatch):
    def saved(real=maker.map.document.mark_saved):
        stage.write_text(THEIRS)
        real()

    monkeypatch.setattr(maker.map.document, "mark_saved", saved)
    maker.press("ctrl+s")
    maker.notice_files()
    assert maker.cells == ORIGINAL_CELLS.replace("E", "t")


def test_a_merge_follows_swapped_layers_and_a_shifted_tileset(maker):
    tiled.save_image(maker.folder / "sheet.png", "rrgg rrgg")
    low, high = tiled.layer([[1, 1]], id=1), tiled.layer([[0, 1]], id=2, name="top")
    path = maker.open("map.tmx", tiled.tmx(tiled.tileset(), low, high))
    maker.paint((0, 0))
    (name,) = [layer.name for layer in maker.map.tilemap.layers if layer.cells[0, 0] == 1]
    low, high = tiled.layer([[5, 5]], id=1), tiled.layer([[0, 5]], id=2, name="top")
    maker.write("map.tmx", tiled.tmx(tiled.tileset(firstgid=5), high, low))
    maker.press("ctrl+s")
    maker.choose("Merge")
    layers = {"ground": low, "top": high}
    layers[name] = tiled.layer([[6, 5]], id=1 if name == "ground" else 2, name=name)
    assert path.read_text() == tiled.tmx(tiled.tileset(firstgid=5), layers["top"], layers["ground"])
