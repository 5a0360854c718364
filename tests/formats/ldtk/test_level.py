import json
from contextlib import suppress

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gridarcade import MapError, MapView, Role, load_map, load_maps, save_map
from gridarcade.errors import CannotSaveInPlace, PastLimit
from gridarcade.formats.read import maps_at
from gridarcade.tilemap.origin import Origin
from gridarcade.tilemap.roles import cell_roles, guessed_chips

RED, BLUE, GREEN, CLEAR = (255, 0, 0), (0, 0, 255), (0, 255, 0), (0, 0, 0)
VALUES = [{"value": n, "identifier": name, "color": "#00FF00"} for n, name in enumerate(["dirt", "lava", "ladder"], 1)]
DEFS = {
    "layers": [{"uid": 1, "__type": "IntGrid", "identifier": "Collisions", "gridSize": 2, "intGridValues": VALUES}],
    "tilesets": [{"uid": 7, "relPath": "art.png", "tileGridSize": 2, "pxWid": 4, "pxHei": 2}],
}
FIELDS = {
    "life": ("Int", 3, 3),
    "tint": ("Color", "#0000FF", (0, 0, 255, 255)),
    "patrol": ("Array<Point>", [{"cx": 1, "cy": 0}], [(1, 0)]),
    "friend": ("EntityRef", {"entityIid": "b"}, "b"),
    "item": ("LocalEnum.Item", None, None),
}
HERO = {
    "__identifier": "Player",
    "iid": "a",
    "px": [7, 2],
    "__pivot": [0.5, 1],
    "width": 2,
    "height": None,
    "fieldInstances": [{"__identifier": name, "__type": kind, "__value": v} for name, (kind, v, _) in FIELDS.items()],
}


def tile(number, x, **more):
    return {"t": number, "px": [x, 0], "src": [2 * number, 0], **more}


def level(name="Cave", tiles=(), entities=(), **changes):
    grid = {"__identifier": "Collisions", "__type": "IntGrid", "layerDefUid": 1, "__gridSize": 2, "__cWid": 4}
    grid |= {"__cHei": 1, "intGridCsv": [1, 2, 3, 0], "autoLayerTiles": tiles, "__tilesetDefUid": 7}
    grid |= {"__tilesetRelPath": "art.png", **changes}
    things = {"__identifier": "Things", "__type": "Entities", "entityInstances": entities}
    return {"identifier": name, "pxWid": 8, "pxHei": 2, "__bgColor": "#102030", "layerInstances": [things, grid]}


def project(*levels, **more):
    return {"jsonVersion": "1.5.3", "defs": DEFS, "levels": levels, **more}


@pytest.fixture
def written(tmp_path):
    """Beside a sheet of two tiles: one red, and one whose left half is blue and whose right is clear."""
    sheet = pygame.Surface((4, 2), pygame.SRCALPHA)
    sheet.fill(RED, (0, 0, 2, 2))
    sheet.fill(BLUE, (2, 0, 1, 2))
    pygame.image.save(sheet, tmp_path / "art.png")

    def write(document, name="game.ldtk"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(json.dumps(document))
        return tmp_path / name

    return write


def top_row(tilemap):
    picture = MapView(tilemap).picture()
    return [tuple(picture.get_at((x, 0)))[:3] for x in range(picture.width)]


def test_values_are_chips_whose_names_give_roles(written):
    tilemap = load_map(written(project(level(entities=[HERO]))))
    assert tilemap.layers[0].cells.tolist() == [[1, 2, 3, -1]]
    assert cell_roles(tilemap).tolist() == [[Role.SOLID, Role.HAZARD, Role.FLOOR, Role.START]]
    assert top_row(tilemap)[:6] == [GREEN] * 6


def test_entities_are_objects_with_typed_properties(written):
    (hero,) = load_map(written(project(level(entities=[HERO])))).find(kind="Player")
    assert (hero.id, hero.layer, tuple(hero.rect)) == ("a", "Things", (6, 0, 2, 2))
    assert hero.properties == {name: value for name, (_, _, value) in FIELDS.items()}


STACKED = [tile(0, 0), tile(1, 0, f=1), tile(0, 3), tile(1, 4)]
STACKED_ROW = [RED, BLUE, CLEAR, RED, BLUE, CLEAR, CLEAR, CLEAR]


def test_stacked_flipped_and_shifted_tiles_keep_their_order(written):
    assert top_row(load_map(written(project(level(tiles=STACKED))))) == STACKED_ROW


def test_a_level_file_opens_by_itself_or_through_its_project(written):
    own = written(level(tiles=STACKED), "game/Cave.ldtkl")
    alone = load_map(own)
    assert top_row(alone) == STACKED_ROW and "without its project" in alone.notices[0]
    links = [{"layerInstances": None, "externalRelPath": f"game/{name}.ldtkl"} for name in ("Cave", "Gone")]
    (found,) = load_maps(written(project(*links)))
    assert top_row(found) == STACKED_ROW and own in found.scenery.files and "Gone.ldtkl" in found.notices[0]
    assert load_map(own).notices == [] and cell_roles(load_map(own))[0, 1] == Role.HAZARD


def test_levels_of_several_worlds_are_named_by_both(written):
    worlds = [{"identifier": name, "levels": [level()]} for name in ("Day", "Night")]
    assert [one.name for one in load_maps(written(project(worlds=worlds)))] == ["Day/Cave", "Night/Cave"]


def test_saving_in_place_is_refused(written):
    tilemap = load_map(written(project(level())))
    tilemap.layers[0].cells[0, 0] = 2
    with pytest.raises(CannotSaveInPlace, match="Only LDtk"):
        save_map(tilemap)


def test_a_copy_for_tiled_keeps_the_art_the_roles_and_the_entities(written, tmp_path):
    tilemap = load_map(written(project(level(tiles=STACKED, entities=[HERO]))))
    save_map(tilemap, tmp_path / "copy.tmx")
    copy = load_map(tmp_path / "copy.tmx")
    assert top_row(copy) == top_row(tilemap) and cell_roles(copy).tolist() == cell_roles(tilemap).tolist()
    (hero,) = copy.find(kind="Player")
    assert (tuple(hero.rect), hero.properties["life"], hero.properties["tint"]) == ((6, 0, 2, 2), 3, (0, 0, 255, 255))


@pytest.mark.parametrize(
    ("document", "error", "cause"),
    [
        (project(level() | {"pxWid": 1 << 20}), PastLimit, "limit"),
        (project(level(tiles=[tile(0, 0)] * 1100)), PastLimit, "layers"),
        (project(level(intGridCsv=[1])), MapError, "has 1 cell,"),
        (project(level(intGridCsv=[9] * 4)), MapError, "value 9"),
        (project(level(), jsonVersion="0.6.0"), MapError, "Save it again"),
    ],
)
def test_a_bad_project_is_refused_with_its_cause(written, document, error, cause):
    with pytest.raises(error, match=cause):
        load_map(written(document))


@pytest.mark.parametrize("whole", [project, dict])
@settings(max_examples=150)
@given(st.data(), st.sampled_from([None, "x", -1, 0.5, 1e300, float("nan"), 10**30, [], [[]], {}, True]))
def test_a_mangled_file_is_drawn_or_gives_our_error(tmp_path_factory, whole, data, value):
    document = holder = json.loads(json.dumps(whole(level(tiles=STACKED, entities=[HERO]))))
    places = []
    while isinstance(holder, dict | list) and holder:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        places.append((holder, key))
        holder = holder[key]
    holder, key = data.draw(st.sampled_from(places[-2:]))
    holder[key] = value
    for tilemap in maps_at(Origin(tmp_path_factory.getbasetemp() / "m.ldtk", json.dumps(document).encode())):
        assert cell_roles(tilemap).shape == (tilemap.height, tilemap.width)
        with suppress(MapError):
            MapView(tilemap).picture()


@pytest.mark.parametrize(
    ("mode", "size", "drawn"),
    [
        ("FitInside", (4, 4), (2, 4, 3, 2)),
        ("FullSizeUncropped", (2, 4), (2, 4, 3, 2)),
        ("FullSizeCropped", (2, 4), (3, 4, 2, 2)),
        ("Cover", (4, 4), (2, 2, 4, 4)),
        ("Stretch", (4, 4), (2, 2, 3, 4)),
    ],
)
def test_an_entitys_tile_is_fitted_about_its_pivot(written, mode, size, drawn):
    hero = HERO | {"px": [4, 6], "width": size[0], "height": size[1], "defUid": 5}
    hero["__tile"] = {"tilesetUid": 7, "x": 0, "y": 0, "w": 4, "h": 2}
    cave = level(entities=[hero], visible=False) | {"pxHei": 8}
    tilemap = load_map(written(project(cave, defs=DEFS | {"entities": [{"uid": 5, "tileRenderMode": mode}]})))
    assert MapView(tilemap).picture().get_bounding_rect() == drawn
    assert tilemap.objects[0].rect.size == size


def test_a_repeated_background_fills_the_level(written):
    place = {"topLeftPx": [0, 0], "scale": [1, 1], "cropRect": [0, 0, 4, 2]}
    cave = level(visible=False) | {"bgRelPath": "art.png", "bgPos": "Repeat", "__bgPos": place}
    tilemap = load_map(path := written(project(cave)))
    save_map(tilemap, path.with_suffix(".tmx"))
    assert top_row(tilemap) == top_row(load_map(path.with_suffix(".tmx"))) == [RED, RED, BLUE, CLEAR] * 2


def test_values_with_no_names_get_the_ordinary_guess(written):
    room = [1] * 6 + [1, 0, 0, 0, 0, 1] * 3 + [1] * 6
    cave = level(intGridCsv=room, __cWid=6, __cHei=5) | {"pxWid": 12, "pxHei": 10}
    unnamed = DEFS["layers"][0] | {"identifier": "IntGrid", "intGridValues": [{"value": 1}]}
    tilemap = load_map(written(project(cave, defs=DEFS | {"layers": [unnamed]})))
    assert cell_roles(tilemap).ravel().tolist() == room
    assert guessed_chips(tilemap, [1]) == {1}
