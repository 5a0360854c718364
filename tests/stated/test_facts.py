"""What is read from a game's code, as `gridarcade init` writes it and `load_map` then sees it."""

import pygame
import pytest

from gridarcade import Role, load_map
from gridarcade.cli.arguments import parse
from gridarcade.tilemap.art import Art

STAGE = "1,1,1,1,1\n" + "1,0,2,0,1\n" * 3 + "1,1,1,1,1\n"
LOOSE = ("res/sand.png", "res/rock.png", "res/bush.png")
SHEETS = ("art/b.png", "art/mapchip.png", "art/hero.png")
ONLY_2_BLOCKS = {0: Role.FLOOR, 1: Role.FLOOR, 2: Role.SOLID}


def init(*arguments):
    args = parse(["init", *map(str, arguments)])
    args.command(args)


@pytest.fixture
def stated(tmp_path):
    def after_init(files, pictures=(), map_name="one.csv"):
        (tmp_path / ".git").mkdir()
        for name, text in ({"one.csv": STAGE} | files).items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        for name in pictures:
            (tmp_path / name).parent.mkdir(exist_ok=True)
            pygame.image.save(pygame.Surface((64, 32), depth=24), tmp_path / name)
        init(tmp_path / map_name)
        return load_map(tmp_path / map_name)

    return after_init


@pytest.mark.parametrize(
    "files",
    [
        {"A.java": 'f(0, "sand", false); f(1, "rock", false); f(2, "bush", true);\nvoid f(int n, boolean collision)'},
        {"a.py": 'f(0, "sand", True)\nf(1, "rock", True)\nf(2, "bush", False)\ndef f(n, name, walkable): pass'},
        {"A.java": 't[0].load("sand.png");\nt[1].load("rock.png");\nt[2].load("bush.png");\nt[2].solid = true;'},
        {"tiledata.txt": "sand.png\r\nfalse\r\nrock.png\r\nfalse\r\nbush.png\r\ntrue\r\n"},
    ],
)
def test_a_table_of_tiles_gives_pictures_and_walls(stated, tmp_path, files):
    stage = stated(files, LOOSE)
    assert stage.art.pictures == tuple(enumerate(tmp_path / name for name in LOOSE))
    assert stage.roles == ONLY_2_BLOCKS


@pytest.mark.parametrize(
    "files",
    [
        {"a.h": "enum Speed { SLOW, FAST, RUN };\nenum class Kind { kAir, kGrass, kWall };"},
        {"a.h": "#define CHIP_SIZE 32\n#define AIR 0\n// #define LAVA 1\n#define GRASS 0x01\n#define WALL (GRASS+1)"},
        {"a.py": "LIVES = 1\n\n\n\nAIR, GRASS, WALL = range(3)"},
    ],
)
def test_names_that_cover_the_chips_give_their_roles(stated, files):
    assert stated(files).roles == ONLY_2_BLOCKS


@pytest.mark.parametrize(
    ("code", "art"),
    [
        (
            "#define S 0x10\nvoid f() { SetTransColor(0xff, 0, 255);"
            'LoadDivGraph("art\\\\b.png", 8, 4, 2, S, S, g + 1);'
            "Draw(g[map[y][x]]); }",
            {"first_id": 1, "color_key": (255, 0, 255)},
        ),
        (
            'void f() { // SetTransColor(0, 255, 0);\nLoadDivGraph("art/b.png", 6, 3, 2, 16, 16, g);\n'
            'LoadDivGraph("art/hero.png", 8, 4, 2, 16, 16, h); Draw(h[frame]); int n = map[y][x]; Draw(g[n - 1]); }',
            {"first_id": 1, "color_key": (0, 0, 0), "columns": 3},
        ),
    ],
)
def test_the_divided_sheet_that_a_cell_indexes_is_the_art(stated, tmp_path, code, art):
    assert stated({"main.cpp": code}, SHEETS).art == Art((tmp_path / "art/b.png",), (16, 16), **art)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("a.py", 'load(f"Tile/t{n}.png")'),
        ("A.java", 'load("/Tile/t" + grid[y][x] + ".png");'),
        ("a.c", 'sprintf(path, "Tile/t%d.png", n);'),
    ],
)
def test_numbered_pictures_whose_path_is_built_are_the_art(stated, tmp_path, name, code):
    pictures = [f"{folder}/t{number}.png" for folder in ("Hero", "Tile") for number in range(3)]
    assert stated({name: code}, pictures).art == Art((tmp_path / "Tile",))


def test_a_sheet_of_chips_is_cut_at_the_stated_size(stated, tmp_path):
    stage = stated({"a.py": 'load("art/hero.png"), load("art/mapchip.png")', "b.py": "TILE_SIZE = 2 * 8"}, SHEETS)
    assert stage.art == Art((tmp_path / "art/mapchip.png",), (16, 16))


@pytest.mark.parametrize(
    "files",
    [
        {"a.py": 'load("art/mapchip.png")'},
        {"a.py": 'TILE_SIZE = 16\n# load("art/mapchip.png")'},
        {"a.py": 'load(f"projectile/{n}.png")'},
        {"a.c": 'hero[0] = load("sand.png");\nhero[1] = load("rock.png");\nhero[2] = load("bush.png");'},
        {"a.c": 'void f() { LoadDivGraph("art/hero.png", 8, 4, 2, 16, 16, h); Draw(h[frame]); }'},
        {"a.h": "enum Spell { NONE, BARRIER, FIRE };"},
        {"a.h": "enum Action { ATTACK, BLOCK, FLEE };\nenum Kind { AIR, WALL };"},
    ],
)
def test_nothing_is_guessed(stated, tmp_path, files):
    stated(files, [*LOOSE, *SHEETS, *(f"projectile/{number}.png" for number in range(3))])
    assert not (tmp_path / "gridarcade.toml").exists()


def test_init_says_where_it_read_and_changes_no_entry(stated, tmp_path, capsys):
    own = '# mine\n[[maps]]\nfiles = ["*.csv"]\nroles = { hazard = [2] }\n'
    stage = stated({"a.h": "\nenum Kind { AIR, WALL, BRICK };", "gridarcade.toml": own})
    assert stage.roles == {0: Role.FLOOR, 1: Role.SOLID, 2: Role.HAZARD}
    assert "roles, names: read from a.h:2" in capsys.readouterr().out
    written = (tmp_path / "gridarcade.toml").read_text(encoding="utf-8")
    assert written.startswith(own)
    init(tmp_path / "one.csv")
    assert (tmp_path / "gridarcade.toml").read_text(encoding="utf-8") == written


def test_with_no_map_init_covers_those_of_the_folder(tmp_path, monkeypatch):
    for name, text in {"a[1].csv": STAGE, "b.csv": STAGE, "a.h": "enum Kind { AIR, GRASS, WALL };"}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    (tmp_path / ".git").mkdir()
    (tmp_path / "other/.git").mkdir(parents=True)
    (tmp_path / "other/c.csv").write_text(STAGE, encoding="utf-8")
    (tmp_path / "other/c.h").write_text("enum Kind { AIR, WALL, LAVA };", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    init()
    assert not load_map("other/c.csv").roles
    assert load_map("a[1].csv").roles == load_map("b.csv").roles == ONLY_2_BLOCKS
    assert (tmp_path / "gridarcade.toml").read_text(encoding="utf-8").count("[[maps]]") == 1
