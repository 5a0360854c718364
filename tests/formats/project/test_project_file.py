import pytest

from gridarcade.errors import MapError, WouldLose
from gridarcade.formats.convert import convert
from gridarcade.formats.load import load_map, load_maps
from gridarcade.formats.project.entries import EntryKey
from gridarcade.formats.project.reader import ProjectFile, matches
from gridarcade.formats.project.writer import save_project, with_entries
from gridarcade.tilemap.chips import Role
from gridarcade.tilemap.roles import cell_roles

HEAD = '[[maps]]\nfiles = ["data/stage*.csv"]\n'


@pytest.fixture
def game(tmp_path):
    folder = tmp_path / "game"
    (folder / "data").mkdir(parents=True)
    (folder / "data/stage1.csv").write_text("1,1,1\n1,7,2\n1,1,1\n")
    (folder / "data/stage1_player.csv").write_text("-1,-1,-1\n-1,0,1\n-1,-1,-1\n")
    return folder


def load(game, text, **keywords):
    (game / "gridarcade.toml").write_text(text)
    return load_map(game / "data/stage1.csv", **keywords)


def test_a_map_takes_what_its_tables_state_and_a_later_one_adds(game):
    first = 'sheets = ["chips.png"]\nchip = 16\nview = "side"\njump = { height = 3, distance = 5 }\n'
    second = 'roles = { exit = [2] }\nnames = { 7 = "plank" }\n[[maps]]\nfiles = "other.csv"\nchip = 8\n'
    stage = load(game, HEAD + first + "roles = { solid = [1, 2] }\n" + HEAD + second)
    assert (stage.sheets, stage.chip_size) == ([game / "chips.png"], (16, 16))
    assert (stage.view, stage.jump, stage.names) == ("side", (3, 5), {7: "plank"})
    assert stage.roles == {1: Role.SOLID, 2: Role.EXIT}


def test_keywords_win_and_the_file_can_be_ignored(game):
    text = HEAD + 'sheets = ["chips.png"]\nchip = 16\nfirst_id = 1\n'
    art = load(game, text, chip=8, first_id=0).art
    assert (art.sheets, art.chip, art.first_id) == ((game / "chips.png",), (8, 8), 0)
    assert not load(game, text + "nonsense", project=False).sheets


def test_a_role_in_one_layer_leaves_the_others_alone(game):
    text = 'layers = ["data/stage1_player.csv"]\n[maps.layer.player]\nroles = { start = [0], exit = [1] }\n'
    for stage in load(game, HEAD + text), load_maps(game / "data/stage1.csv")[0]:
        assert cell_roles(stage)[1].tolist()[1:] == [Role.START, Role.EXIT]
        assert (cell_roles(stage) == Role.EXIT).sum() == 1


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ('sheet = "a.png"', 3, "sheet: 'sheet' is unknown here. The nearest name is sheets."),
        ("# walls\nroles = { sollid = [1] }", 4, "roles.sollid: .* solid"),
        ('view = "Side"', 3, "view: .* side"),
        ("[maps.layer.a]\nchip = 8\n\n[maps.layer.b]\nchip = 0", 7, "layer.b.chip: Give a whole number"),
        ("\n[maps.layr.a]\nchip = 8", 4, "layr: .* layer"),
        ("[maps.roles]\nsolid = [\n  1,\n  true,\n]", 6, "roles.solid"),
        ("roles = { solid = [1], exit = [1] }", 3, "under solid too"),
        ("jump = { height = nan }", 3, "jump.height"),
        ("\n[[maps]]\nchip = 8", 4, "Say which maps"),
        ("\n[[map]]\nchip = 8", 4, "nearest name is maps"),
        ("chip = ", 3, "not valid TOML"),
        ('sheets = ["data/../../a.png"]', 3, "inside its folder"),
        ("sheets = ['..\\a.png']", 3, "inside its folder"),
        ('layers = ["/a.csv"]', 3, "inside its folder"),
        ('pictures = { 1 = "C:/a.png" }', 3, "inside its folder"),
    ],
)
def test_a_mistake_gets_its_line_and_key(game, text, line, words):
    with pytest.raises(MapError, match=words) as caught:
        load(game, HEAD + text + "\n")
    assert (caught.value.path, caught.value.line) == (game / "gridarcade.toml", line)


@pytest.mark.parametrize("sheet", ["art/1.png", "art", "up/secret.png"])
def test_no_link_leads_out_of_the_project(game, sheet):
    (game.parent / "secret.png").write_bytes(b"")
    (game / "art").mkdir()
    try:
        (game / "art/1.png").symlink_to(game.parent / "secret.png")
        (game / "up").symlink_to(game.parent)
    except OSError:
        pytest.skip("links cannot be made here")
    with pytest.raises(MapError, match="inside its folder"):
        load(game, HEAD + f'sheets = ["{sheet}"]')


def test_converting_does_not_drop_a_layers_roles_unsaid(game):
    stage = load(game, HEAD + 'layers = ["data/stage1_player.csv"]\nlayer.player.roles = { exit = [1] }\n')
    with pytest.raises(WouldLose, match="roles: exit"):
        convert(stage, game / "stage.tmx")


def test_patterns():
    assert matches("**/*.csv", "a.csv") and matches("**/*.csv", "x/y/A.CSV")
    assert not matches("*.csv", "x/a.csv")


def test_writing_keeps_comments_and_line_ends(game):
    text = f"# Ours\n{HEAD}roles = {{ solid = [1, 2], food = [7] }}  # so far\nchip = 8 # small\n"
    text += "\n# Next\n[[maps]]\nfiles = 'b'\n"
    path = game / "gridarcade.toml"
    path.write_bytes(text.replace("\n", "\r\n").encode())
    project = ProjectFile.read(path)
    changes = {EntryKey("roles", 7): "solid", EntryKey("roles", "P"): "start", EntryKey("chip"): (16, 16)}
    save_project(with_entries(project, ["data/stage*.csv"], changes), project)
    wanted = text.replace("2], food = [7]", '2, 7], start = ["P"]').replace("= 8", "= 16")
    assert path.read_bytes() == wanted.replace("\n", "\r\n").encode()


def test_a_comment_stays_with_its_table_and_outlives_its_value(game):
    below = "\n# The hero\n[maps.layer.player]\nchip = 8\n\n# Next\n[[maps]]\nfiles = 'b'\n"
    project = ProjectFile.parse(game / "gridarcade.toml", f"{HEAD}chip = 8 # small\n{below}".encode())
    changes = {EntryKey("chip"): None, EntryKey("view"): "top", EntryKey("role", None, "player"): "food"}
    wanted = f'{HEAD}# small\nview = "top"\n' + below.replace("= 8\n", '= 8\nrole = "food"\n')
    assert with_entries(project, ["data/stage*.csv"], changes).data.decode() == wanted


def test_dotted_keys_are_changed_rightly(game):
    text = f"{HEAD}roles.solid = [1] # walls\nchip = 8\nroles.exit = 2\n"
    project = ProjectFile.parse(game / "gridarcade.toml", text.encode())
    changed = with_entries(project, ["data/stage*.csv"], {EntryKey("roles", 1): "exit"})
    assert changed.tables[0].entries == project.tables[0].entries | {EntryKey("roles", 1): "exit"}
    assert b"# walls" in changed.data


def test_what_is_written_is_read_back(game):
    entries = {
        EntryKey("sheets"): (game / "a b.png",),
        EntryKey("color_key"): (255, 0, 255),
        EntryKey("pictures", 3, "top layer"): game / "data/3.png",
        EntryKey("roles", 1, "top layer"): "exit",
        EntryKey("names", "#"): 'a "wall"',
        EntryKey("jump", "height"): 2.5,
        EntryKey("layers"): ((game / "b.c", "trees"), (game / "c.csv", "")),
        EntryKey("objects", 12): "exit",
    }
    project = with_entries(
        ProjectFile.read(game / "gridarcade.toml"), ["data/*"], entries, {EntryKey("sheets"): "main.c"}
    )
    assert project.entries_for(game / "data/stage1.csv") == entries
    assert b'sheets = ["a b.png"] # main.c' in project.data
    with pytest.raises(MapError, match="outside"):
        with_entries(project, ["data/*"], {EntryKey("sheets"): (game.parent / "a.png",)})
