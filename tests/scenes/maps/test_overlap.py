"""Jobs that are still at work while the loop draws and the user paints."""

import threading

import pygame
import pytest
from window import SlowScaling, write_pictured_map

from gridarcade.render.mapview import MapView


@pytest.fixture
def editor(maker):
    maker.drop(write_pictured_map(maker.folder))
    maker.press("e", "0")
    maker.paint((5, 5), chip="2")
    maker.stop_waiting()
    return maker


def test_an_image_layer_is_drawn_while_a_job_scales_it(editor):
    with SlowScaling() as scaling:
        editor.stroke((6, 5))
        scaling.await_one()
        editor.stroke((7, 5))
        editor.map.view.invalidate()
        editor.post(pygame.WINDOWEXPOSED)
        assert editor.map.analysis.busy
    editor.settle()
    assert editor.map.analysis.census.counts[2] == 3


def test_a_job_does_not_see_a_stroke_that_came_after_it_began(editor, monkeypatch):
    painted, seen = threading.Event(), []

    def thumbnail(view, size, real=MapView.thumbnail):
        painted.wait(10)
        seen.append(view.tilemap.chip_counts()[2])
        return real(view, size)

    monkeypatch.setattr(MapView, "thumbnail", thumbnail)
    editor.stroke((6, 5))
    editor.post(pygame.MOUSEBUTTONDOWN, pos=editor.place(7, 5), button=1)
    painted.set()
    editor.settle()
    assert editor.map.tilemap.chip_counts()[2] == 3
    assert seen == [2]
