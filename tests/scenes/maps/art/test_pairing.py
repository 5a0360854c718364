import pygame
import pytest

from gridarcade import MapError, MapView, Role, load_map
from gridarcade.formats.convert import convert
from gridarcade.scenes.maps.art.pairing.pieces import find_sources
from gridarcade.scenes.maps.document.map_camera import Overlay
from gridarcade.tilemap.art import Art, Clipping

STAGE = "0,0,0,0,0,0\n0,0,0,0,0,0\n0,1,1,2,0,0\n0,0,0,0,0,0\n"
GREEN, RED, BLUE, CLEAR = (0, 200, 0, 255), (200, 0, 0, 255), (0, 0, 200, 255), (0, 0, 0, 0)


def save(path, size, color, *patches):
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.fill(color)
    for patch, rect in patches:
        picture.fill(patch, rect)
    pygame.image.save(picture, path)
    return path


@pytest.fixture
def game(tmp_path):
    (game := tmp_path / "game").mkdir()
    (game / ".git").mkdir()
    for name in ("one", "two"):
        (game / f"{name}.csv").write_text(STAGE)
    save(game / "a.png", (8, 8), GREEN)
    save(game / "b.png", (16, 8), CLEAR, (RED, (2, 2, 4, 4)), (BLUE, (10, 2, 4, 4)))
    save(game / "sky.png", (240, 160), BLUE)
    return game


@pytest.fixture
def pairing(maker, game):
    maker.drop(game / "one.csv")
    maker.press("f5")
    maker.settle()
    return maker


def drawn(path, **keywords):
    return MapView(load_map(path, **keywords)).picture()


def same(one, other):
    return pygame.image.tobytes(one, "RGBA") == pygame.image.tobytes(other, "RGBA")


def test_keys_pair_each_chip_in_turn_and_the_project_file_draws_the_same(pairing, game):
    pairing.press("enter", "2", "right", "right", "enter", "n")
    pairing.type("spawn")
    pairing.press("enter", "h", "ctrl+shift+l", "enter")
    other = load_map(game / "two.csv")
    pictures = (0, game / "a.png"), (1, Clipping(game / "b.png", (8, 0, 8, 8))), (2, False)
    assert other.art == Art(pictures=pictures, ground=0)
    assert (other.roles, other.names) == ({1: Role.SOLID}, {2: "spawn"})
    picture = drawn(game / "two.csv")
    assert [picture.get_at(spot) for spot in ((8, 16), (12, 20), (28, 20))] == [GREEN, BLUE, GREEN]
    assert same(picture, pairing.map.view.picture())


def test_a_click_pairs_and_can_be_taken_back_and_is_remembered(pairing, game, restart):
    grid, canvas = pairing.scene.pictures, pairing.app.canvas
    pairing.click(canvas.pixels(dict(grid._slots())[1]).center)
    pairing.press("h", "enter", "ctrl+z")
    assert pairing.scene.chips.chip.chip == 2
    again = restart()
    again.drop(game / "one.csv")
    assert again.map.tilemap.art == Art(pictures=((0, Clipping(game / "b.png", (0, 0, 8, 8))), (1, False)))


def test_a_painting_is_all_that_its_own_level_shows(pairing, game):
    pairing.press("end", "b", "ctrl+shift+l", "enter")
    assert same(drawn(game / "one.csv"), pygame.image.load(game / "sky.png"))
    assert load_map(game / "two.csv").art.painting_of("two") is None
    pairing.press("ctrl+b")
    assert load_map(game / "two.csv").art.paintings == (("*", game / "sky.png"),)
    pairing.press("ctrl+b")
    assert not load_map(game / "one.csv").art


def test_the_editor_shows_the_roles_over_a_painting_that_hides_the_chips(pairing):
    pairing.press("end", "b", "esc", "e")
    assert Overlay.ROLES in pairing.map.camera.overlays


def test_converting_tells_that_a_painting_is_lost(game):
    with pytest.raises(MapError, match="no painting"):
        convert(load_map(game / "one.csv", paintings={"*": game / "sky.png"}), game / "one.tmx")


def test_a_picture_is_found_and_cut_by_hand(pairing, game):
    for key, text in (("f", "SKY"), ("x", "120x80")):
        pairing.press(key)
        pairing.type(text)
        pairing.press("enter")
    pairing.press("end", "enter")
    assert pairing.map.tilemap.art.clippings == {0: Clipping(game / "sky.png", (120, 80, 120, 80))}
    pairing.press("esc")
    assert (pairing.scene.pictures.count(), pairing.scene.pictures.source.name) == (7, "sky.png")


def test_a_damaged_picture_is_refused(maker, game):
    (game / "broken.png").write_text("no picture")
    maker.drop(game / "one.csv")
    maker.press("f5")
    maker.settle()
    maker.scene.pictures.find("broken")
    maker.press("enter")
    assert (maker.stack[-1], maker.map.tilemap.art) == ("Dialog", Art())


def test_sheets_and_strips_come_cut_and_large_pictures_whole_and_last(game):
    save(game / "tiles.png", (80, 16), RED)
    cuts = [(source.name, len(source.pieces())) for source in find_sources(game, Art(), (8, 8))]
    assert cuts == [("tiles.png", 20), ("a.png", 1), ("b.png", 2), ("sky.png", 1)]


def test_the_ground_is_under_the_lowest_layer_alone(game):
    (game / "top.csv").write_text(STAGE.replace("0", "-1").replace("1,1,2", "2,2,-1"))
    left, right = ({"file": game / "b.png", "part": box} for box in ([0, 0, 8, 8], [8, 0, 8, 8]))
    pictures = {0: game / "a.png", 1: save(game / "wall.png", (8, 8), RED), 2: right, 3: left}
    picture = drawn(game / "one.csv", layers=[game / "top.csv"], pictures=pictures, ground=0)
    assert [picture.get_at(spot) for spot in ((16, 16), (20, 20), (24, 16))] == [RED, BLUE, GREEN]


def test_a_picture_that_keeps_its_size_stands_on_its_cell(game):
    palm = {"file": save(game / "palm.png", (6, 12), RED), "fit": False}
    picture = drawn(game / "one.csv", pictures={0: game / "a.png", 1: False, 2: palm}, ground=0)
    assert [picture.get_at(spot) for spot in ((24, 11), (24, 12), (29, 23), (30, 23))] == [GREEN, RED, RED, GREEN]


def test_a_larger_painting_has_the_grid_in_its_middle(game):
    screen = save(game / "screen.png", (100, 40), RED, (BLUE, (26, 4, 48, 32)))
    picture = drawn(game / "one.csv", pictures={0: False, 1: game / "a.png"}, paintings={"one": screen})
    assert (picture.size, picture.get_at((0, 0)), picture.get_at((47, 31))) == ((48, 32), BLUE, BLUE)


def test_a_map_of_characters_writes_its_ground_as_one(maker, game):
    (game / "cave.txt").write_text("#####\n#...#\n#...#\n#...#\n#####\n")
    maker.drop(game / "cave.txt")
    maker.press("f5", "tab", "g", "ctrl+shift+l", "enter")
    assert 'ground = "."' in (game / "gridarcade.toml").read_text()
    assert load_map(game / "cave.txt").art.ground == ord(".")


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ('pictures = { 1 = { file = "b.png", part = [0, 0, 8] } }', "left, top, width and height"),
        ('pictures = { 1 = { file = "b.png", prat = 1 } }', "nearest name is part"),
        ('pictures = { 1 = { file = "../b.png" } }', "inside its folder"),
        ('paintings = { one = "../sky.png" }', "inside its folder"),
    ],
)
def test_a_mistake_is_told_with_its_line(game, entry, cause):
    (game / "gridarcade.toml").write_text(f'[[maps]]\nfiles = ["*.csv"]\n{entry}\n')
    with pytest.raises(MapError, match=f"line 3.*{cause}"):
        load_map(game / "one.csv")
