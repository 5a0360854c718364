import pygame
import pytest

from gridarcade import MapError, MapView, load_map, save_map
from gridarcade.cli.main import main

COLORS = {"r": (255, 0, 0, 255), "g": (0, 255, 0, 255), "b": (0, 0, 255, 255), "m": (255, 0, 255, 255)}
LETTERS = {color: letter for letter, color in COLORS.items()}


def paint(path, rows, scale=1):
    rows = rows.split()
    picture = pygame.Surface((len(rows[0]), len(rows)))
    for y, row in enumerate(rows):
        for x, letter in enumerate(row):
            picture.set_at((x, y), COLORS[letter])
    path.parent.mkdir(exist_ok=True)
    pygame.image.save(pygame.transform.scale_by(picture, scale), path)
    return path


def spelled(picture):
    rows = ([tuple(picture.get_at((x, y))) for x in range(picture.width)] for y in range(picture.height))
    return " ".join("".join(LETTERS.get(pixel, "?" if pixel[3] else ".") for pixel in row) for row in rows)


def drawn(path, **art):
    return spelled(MapView(load_map(path, **art)).picture())


@pytest.fixture
def stage(tmp_path):
    (path := tmp_path / "stage.csv").write_text("0,1,2\n2,1,0\n")
    return path


@pytest.mark.parametrize(
    "names",
    [("tile_0", "tile_1", "tile_2"), ("000", "001", "002"), ("a", "B", "c"), ("z0_16x16", "y1_16x16", "x2_16x16")],
)
def test_a_folder_is_numbered_by_its_names_or_else_in_order(stage, names):
    for name, letter in zip(names, "rgb", strict=True):
        paint(stage.parent / "tiles" / f"{name}.png", letter)
    assert drawn(stage, sheets=stage.parent / "tiles") == "rgb bgr"


def test_a_folder_is_named_by_characters(tmp_path):
    (stage := tmp_path / "stage.txt").write_text("###\n#o#\n###\n")
    paint(tmp_path / "tiles/#.png", "r"), paint(tmp_path / "tiles/tile_o.png", "g")
    assert drawn(stage, sheets=tmp_path / "tiles") == "rrr rgr rrr"


def test_every_way_of_cutting_is_the_same_in_the_library_the_command_and_a_tmx(stage):
    sheet, out = paint(stage.parent / "sheet.png", "bbbbb brbgb bmbgb bbbbb"), stage.with_suffix(".png")
    art = {"sheets": sheet, "chip": (1, 2), "first_id": 1, "margin": 1, "spacing": 1, "color_key": "ff00ff"}
    flags = "--chip 1x2 --first-id 1 --margin 1 --spacing 1 --color-key FF00FF".split()  # noqa: SIM905
    assert main(["render", str(stage), str(out), "--sheet", str(sheet), *flags]) == 0
    assert drawn(stage, **art) == spelled(pygame.image.load(out)) == ".rg ..g gr. g.."
    save_map(load_map(stage, **art), tmx := stage.with_suffix(".tmx"))
    assert [row[1] for row in drawn(tmx).split()] == list("r.r.")


def test_a_picture_for_one_chip_wins_and_fits_its_cell(stage):
    art = {"sheets": paint(stage.parent / "sheet.png", "rgb"), "pictures": {1: paint(stage.parent / "a.png", "mm mm")}}
    assert drawn(stage, chip=1, **art) == "rmb bmr"
    save_map(load_map(stage, chip=1, **art), tmx := stage.with_suffix(".tmx"))
    assert drawn(tmx) == "rmb bmr"


def test_a_layer_has_its_own_art(stage):
    own = {"stage": {"sheets": paint(stage.parent / "own.png", "bbggrr bbggrr"), "chip": 2}}
    assert drawn(stage, sheets=paint(stage.parent / "sheet.png", "rgb"), chip=1, layer_art=own) == "bgr rgb"


@pytest.mark.parametrize(
    ("rows", "scale", "side"), [("rgb", 32, 32), ("rgb", 16, 16), ("rg bm", 16, 16), ("rgb", 7, 7)]
)
def test_the_chip_size_is_worked_out_and_told(stage, rows, scale, side):
    tilemap = load_map(stage, sheets=paint(stage.parent / "sheet.png", rows, scale))
    assert tilemap.chip_size == (side, side)
    assert f"{side}x{side}" in tilemap.notices[-1]


@pytest.mark.parametrize(
    "art",
    [{"chip": (0, 2)}, {"margin": -1}, {"color_key": "pink"}, {"pictures": {"ab": "a"}}, {"layer_art": {"x": {}}}],
)
def test_wrong_art_is_refused(stage, art):
    with pytest.raises(MapError):
        load_map(stage, **art)
