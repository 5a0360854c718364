"""Choices and drafts of version 0.2.0, which read no headers and joined layers that have unknown chips."""

from dataclasses import replace

import pytest

from gridarcade import load_maps
from gridarcade.storage.drafts import DraftKeeper, orphans
from gridarcade.storage.map_choices import MapChoices
from gridarcade.storage.old_names import carry_over_choices, carry_over_draft
from gridarcade.tilemap.model import TileMap

WALL = 42026  # the stand-in that version 0.2.0 gave to this name
OF_WALLS = [[WALL] * 5, [WALL, 0, 0, 0, WALL], [WALL, 0, 0, 0, WALL], [WALL] * 5]
OF_THREES = [[3] * 5, [3, 0, 0, 0, 3], [3, 0, 0, 0, 3], [3] * 5]
HEADER = "#define W 5\n#define H 4\n#define WIDE 8\nenum { AIR, COIN, WALL };"
SIZES = "#define MAP_WIDTH 5\n#define MAP_HEIGHT 4\n"


def written(rows, opening="", closing=""):
    lines = (opening + ",".join("WALL" if chip == WALL else str(chip) for chip in row) + closing for row in rows)
    return ",\n".join(lines)


SIZED = f'#include "d.h"\nint map[6][WIDE] = {{{written(OF_WALLS, "{", "}")}}};'
FLAT = f'#include "d.h"\nint map[2][H][W] = {{{written(OF_WALLS + OF_THREES)}}};'
FLAT_LAYERS = f"{SIZES}int map[] = {{{written(OF_WALLS + OF_THREES)}}};"
LAYERS = f"const layers = [[{written(OF_WALLS, '[', ']')}], [{written(OF_THREES, '[', ']')}]];"


def source(folder, code):
    (folder / "d.h").write_text(HEADER)
    path = folder / ("map.js" if code is LAYERS else "map.cpp")
    path.write_text(code)
    return path


def old_draft(path, layers, last_chip):
    """With a cell painted near the start of the first layer, and one near the end of the last."""
    original, edited = (TileMap.of("map", layers[0]) for _ in range(2))
    for tilemap in (original, edited):
        tilemap.layers += [TileMap.of("more", rows).layers[0] for rows in layers[1:]]
    edited.path = path
    edited.layers[0].cells[1, 1] = WALL
    edited.layers[-1].cells[-2, 3] = last_chip
    keeper = DraftKeeper()
    keeper.keep(edited, original, 0)
    keeper.close()
    return replace(orphans()[0], lines=None)


@pytest.mark.parametrize(
    ("code", "roles"),
    [
        (SIZED, {"map": "2"}),
        (FLAT, {"map[0]": "2", "map[1]": "2"}),
        (FLAT_LAYERS, {"map[0]": str(WALL), "map[1]": str(WALL)}),
        (LAYERS, {"layers[0]": str(WALL), "layers[1]": str(WALL)}),
    ],
)
def test_a_role_follows_its_chip_and_its_map(tmp_path, code, roles):
    path = source(tmp_path, code)
    choices = MapChoices(roles={"map": {str(WALL): "hazard"}}, up_to_date=False)
    carry_over_choices(choices, maps := load_maps(path), path)
    assert {each.name: choices.roles[each.name] for each in maps} == {
        name: {chip: "hazard"} for name, chip in roles.items()
    }


@pytest.mark.parametrize(
    ("code", "layers", "painted"),
    [
        (SIZED, [[*OF_WALLS, [0] * 5, [0] * 5]], {"map": {(1, 1): 2, (4, 3): 7}}),
        (FLAT, [OF_WALLS + OF_THREES], {"map[0]": {(1, 1): 2}, "map[1]": {(2, 3): 7}}),
        (FLAT_LAYERS, [OF_WALLS, OF_THREES], {"map[0]": {(1, 1): WALL}, "map[1]": {(2, 3): 7}}),
        (LAYERS, [OF_WALLS, OF_THREES], {"layers[0]": {(1, 1): WALL}, "layers[1]": {(2, 3): 7}}),
    ],
)
def test_a_drafts_edits_land_in_the_same_cells(tmp_path, code, layers, painted):
    path = source(tmp_path, code)
    drafts = carry_over_draft(old_draft(path, layers, 7), MapChoices())
    assert [draft.name for draft in drafts] == list(painted)
    for draft, tilemap in zip(drafts, load_maps(path), strict=True):
        for cell, chip in painted[draft.name].items():
            tilemap.layers[0].cells[cell] = chip
        assert draft.tilemap().layers[0].cells.tolist() == tilemap.layers[0].cells.tolist()


def test_a_draft_stays_whole_if_a_map_would_get_a_stand_in_that_it_cannot_save(tmp_path):
    draft = old_draft(source(tmp_path, LAYERS), [OF_WALLS, OF_THREES], WALL)
    assert carry_over_draft(draft, MapChoices()) == [draft]
    assert draft.file.exists()
