"""Whatever a stored setting holds, the screens that read it still work."""

import pygame
import pytest
from window import Player

from gridarcade.engine.run import Run, Setup
from gridarcade.modes.classic import CLASSIC
from gridarcade.scenes.play.launch import resume
from gridarcade.storage.daily_record import today
from gridarcade.storage.kept_runs import KeptRun, keep_run
from gridarcade.storage.map_choices import MapChoices
from gridarcade.storage.store import Store

WRONG = [-7, "x\0", [[], 1], {"a": []}, float("nan")]
NAMES = ["window", "kept_runs", "recent", "versus", "arena", "skin", "food", "music", "campaign_slow"]
NAMES += ["awards_announced", "twists:classic", "twists:versus", "key:up"]
FIELDS = ["layers", "joined", "backgrounds", "builtin", "width", "encoding", "layer_roles", "pictures"]


@pytest.mark.parametrize("value", WRONG, ids=repr)
def test_the_menus_open(value):
    store = Store()
    for name in (*NAMES, f"daily targets {today()}"):
        store.remember(name, value)
    store.database.close()
    player = Player()
    for index in range(len(player.scene.rows())):
        player.scene.list.index = index
        if player.scene.selected().label != "Quit":
            player.press("enter")
            player.wait(20)
            del player.app.scenes[1:]
    assert player.stack == ["Title"]
    player.app.store.database.close()
    player.app.window.native.destroy()


@pytest.mark.parametrize("field", [*FIELDS, "chip_size", "first_id", "margin"])
def test_damaged_choices_for_a_map_are_forgotten(player, tmp_path, field):
    path = (tmp_path / "stage.csv").resolve()
    for value in ([[], 1], {"stage": [1]}, {"stage": {"stage": []}}, {"stage": [["a"]]}):
        player.app.store.remember(f"map:{path}", {field: value})
        assert MapChoices.recall(player.app.store, path) == MapChoices()


@pytest.mark.parametrize("value", [*WRONG, {"side_view": [1], "jump_height": 4}], ids=repr)
def test_a_map_opens_and_is_walked(player, tmp_path, value):
    (path := (tmp_path / "stage.csv").resolve()).write_text("1,1,1,1\n1,100,0,1\n1,1,1,1\n")
    for name in (f"map:{path}", f"walk:{path}:stage", f"folder:{path.with_name('*.csv')}", "recent"):
        player.app.store.remember(name, value)
    player.post(pygame.DROPFILE, file=str(path))
    player.wait(40)
    assert player.stack == ["Title", "Viewer"]
    player.press("enter", "right")
    assert len(player.stack) == 3


@pytest.mark.parametrize("field", KeptRun._fields)
@pytest.mark.parametrize("value", [-7, [[], 1], float("nan")], ids=repr)
def test_a_damaged_kept_run_gives_a_message(player, field, value):
    played = Run(Setup.of(CLASSIC, CLASSIC.rules, None, None, 1)).result()
    keep_run(player.app.store, KeptRun("token", played, None, None, 180, 180, 1.0))
    (entry,) = player.app.store.recall("kept_runs")
    player.app.store.remember("kept_runs", [entry | {field: value}])
    assert resume(player.app)
    assert player.stack == ["Title", "Dialog"]
