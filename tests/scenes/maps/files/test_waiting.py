from threading import Event

import pygame
import pytest
from mapmaker import FIELD, on_disk

from gridarcade import jobs
from gridarcade.scenes.maps import opening
from gridarcade.scenes.maps.document import reading
from gridarcade.scenes.maps.files import saving


@pytest.fixture
def slow(maker, monkeypatch):
    """Holds a function up until the test sets the event that this returns."""
    go_on = Event()

    def hold_up(module, name):
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given, **named: go_on.wait() and real(*given, **named))
        monkeypatch.setattr(jobs, "PATIENCE", 0)
        monkeypatch.setattr(opening, "_once_imported", lambda app, begin: begin())  # a wait of its own
        maker.patient = False
        return go_on

    yield hold_up
    go_on.set()


@pytest.mark.parametrize(("keys", "stack"), [([], ["Title", "Viewer"]), (["esc"], ["Title"])])
def test_a_slow_load_shows_a_card_and_answers_keys(maker, slow, keys, stack):
    go_on = slow(reading, "pick_map")
    maker.open()
    maker.wait(400)
    assert "Opening stage.c" in maker.words
    assert "0.4 s" in maker.words
    maker.press(*keys)
    go_on.set()
    maker.settle()
    assert maker.stack == stack


def test_a_file_dropped_on_a_slow_load_takes_its_place(maker, slow):
    go_on = slow(reading, "pick_map")
    maker.open()
    maker.open("field.csv", FIELD)
    go_on.set()
    maker.settle()
    assert (maker.stack, maker.map.document.title) == (["Title", "Viewer"], "field.csv")


def test_nothing_interrupts_a_save(maker, slow):
    path = maker.open("field.csv", FIELD)
    maker.paint((0, 0))
    go_on = slow(saving, "save_map")
    maker.press("ctrl+s", "esc")
    maker.post(pygame.QUIT)
    maker.open()
    assert maker.stack == ["Title", "Viewer", "Editor", "Waiting"]
    go_on.set()
    maker.settle()
    assert on_disk(path) == "#..... ...... ...... ......"
