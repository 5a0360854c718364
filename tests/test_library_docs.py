"""The programs of every page, and those in docs/examples, run as they are written."""

import re
from collections import defaultdict
from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from manual import DOCS, PAGES, blocks, make_map

import gridarcade
from gridarcade import MapObject, MapView, Role, TileMap, find_cells
from gridarcade.formats.tiled.roles import ROLE_OF_WORD
from gridarcade.tilemap.model import Layer

FIRST_GAME, EDITING, *_ = blocks(DOCS / "library.md", "python")
SNIPPETS = [pytest.param(code, id=page.name) for page in PAGES for code in blocks(page, "python")]
KEYS = {"<": pygame.K_LEFT, ">": pygame.K_RIGHT, "^": pygame.K_UP, "v": pygame.K_DOWN, "j": pygame.K_SPACE}


@pytest.fixture(autouse=True)
def in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def play(monkeypatch):
    """Runs a program while keys are held, each for some frames, and gives its variables."""

    def run(source, *presses, file="", given=()):
        frames = [defaultdict(bool, {KEYS[key]: True for key in keys}) for keys, count in presses for _ in range(count)]
        monkeypatch.setattr(pygame.event, "get", lambda: [] if frames else [pygame.Event(pygame.QUIT)])
        monkeypatch.setattr(pygame.key, "get_pressed", lambda: frames.pop(0))
        monkeypatch.setattr(pygame, "Clock", lambda: SimpleNamespace(tick=lambda rate: 1000 / rate))
        monkeypatch.setattr(pygame, "init", pygame.font.init)  # leaves the sound device alone
        exec(source, names := {"__file__": file, **dict(given)})
        return SimpleNamespace(**names)

    return run


@pytest.fixture
def play_example(play):
    def run(name, *presses):
        path = DOCS / "examples" / name
        return play(path.read_text("utf-8"), *presses, file=path)

    return run


def shows_hero(game):
    center = game.view.clamp(game.hero.rect.center, game.screen.size, game.ZOOM)
    chest = game.view.to_screen(game.hero.rect.move(0, 1).center, game.screen.size, center, game.ZOOM)
    return game.screen.get_at(chest) == game.hero.image.get_at((6, 7))


def game_so_far():
    """The names that a snippet takes to be in the reader's game."""
    stage = TileMap.of("stage", [[0] * 8] * 8)
    stage.layers += [Layer(name, stage.layers[0].cells.copy()) for name in ("Planks", "Roofs")]
    stage.objects.extend(MapObject((32, 32, 32, 8), name=name) for name in ("start", "lift"))
    stage.objects.append(MapObject((0, 0, 8, 8), kind="door", properties={"locked": True, "leads_to": "cave"}))
    hero = pygame.sprite.Sprite()
    hero.image = pygame.Surface((8, 8))
    hero.rect = hero.image.get_frect()
    names = {name: getattr(gridarcade, name) for name in gridarcade.__all__}
    names |= {"pygame": pygame, "stage": stage, "view": MapView(stage), "hero": hero, "group": [hero]}
    names |= {"screen": pygame.Surface((64, 64)), "sky": hero.image, "center": (32, 32), "keys": defaultdict(bool)}
    return names | dict.fromkeys(("zoom", "dx", "dy", "run", "fall"), 1)


@pytest.mark.parametrize("code", SNIPPETS)
def test_every_snippet_runs(code, play):
    for name in re.findall(r'"([\w/]+\.\w+)"', code):
        make_map(Path(name))
    play(code, given=game_so_far())


def test_the_reference_has_every_public_name():
    page = (DOCS / "reference.md").read_text("utf-8")
    assert [name for name in [*gridarcade.__all__, *Role.__members__] if not re.search(rf"\b{name}\b", page)] == []


def test_the_first_game_eats_food_and_stops_at_a_wall(play):
    game = play(FIRST_GAME, (">", 10), ("v", 60))
    assert game.hero.rect.bottom == 5 * 32
    assert len(find_cells(game.stage, Role.FOOD)) == 3
    assert game.screen.get_at(game.view.to_screen(game.hero.rect.center, (640, 384), game.center, 2)) == pygame.Color(
        "orange"
    )


def test_the_top_down_hero_goes_under_a_roof_and_on_to_a_coin(play_example):
    under = play_example("top_down.py", (">", 44), ("v", 48))
    assert (under.left, shows_hero(under)) == (9, False)
    past = play_example("top_down.py", (">", 44), ("v", 100))
    assert (past.left, shows_hero(past)) == (8, True)
    assert past.hero.rect.bottom == 19 * 16


def test_the_platformer_can_be_won(play_example):
    game = play_example(
        "platformer.py",
        *[
            (">", 20),
            (">j", 10),
            (">", 70),
            (">j", 10),
            (">", 60),
            (">j", 10),
            (">", 30),
            (">j", 10),
            (">", 30),
            (">j", 10),
            (">", 60),
            (">j", 10),
            (">", 20),
            (">j", 10),
            (">", 40),
        ],
    )
    assert game.won
    assert game.coins > 0
    assert shows_hero(game)


def test_the_platformers_hero_rides_the_lift_and_drops_through_it(play):
    path = DOCS / "examples" / "platformer.py"
    on_the_lift = path.read_text("utf-8").replace("(midbottom=start.rect.midbottom)", "(midbottom=lift.rect.midtop)")
    game = play(on_the_lift, ("", 150), file=path)
    assert game.hero.rect.bottom == pytest.approx(game.lift.rect.top, abs=0.01)
    assert game.lift.rect.top < 80
    game = play(on_the_lift, ("", 150), ("v", 1), ("", 10), file=path)
    assert game.hero.rect.top > game.lift.rect.top


def test_the_editing_example_changes_one_number():
    Path("stage.c").write_text("int map[2][3] = {\n  {1, 1, 1},\n  {0, 0, 0},  // river\n};\n")
    exec(EDITING, {})
    assert Path("stage.c").read_text() == "int map[2][3] = {\n  {1, 1, 1},\n  {0, 0, 337},  // river\n};\n"


def test_the_table_of_roles_lists_the_words_that_count():
    rows = re.findall(r"(?m)^\| ([a-z]+) \| ([a-z, ]+) \|$", (DOCS / "formats.md").read_text("utf-8"))
    listed = {word: role for role, words in rows for word in words.split(", ")}
    assert listed == {word: role.name.lower() for word, role in ROLE_OF_WORD.items()}
