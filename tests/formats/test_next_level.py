import pytest

from gridarcade.errors import MapError
from gridarcade.formats.load import load_map, load_maps
from gridarcade.formats.next_level import next_level
from gridarcade.tilemap.chips import Role

TABLE = b"1,1,1,1\r\n1,0,2,1\r\n1,1,1,1\r\n"
C = "{{1,1,1,1},{1,0,2,1},{1,1,1,1}}"
LIST = "[[1,1,1,1],[1,0,2,1],[1,1,1,1]]"
SOURCES = [
    (
        "a.c",
        f"static int stage[3][4] =\n{C};\nint stage2;\n",
        f"static int stage[3][4] =\n{C};\n\nstatic int stage3[3][4] =\n{C};\nint stage2;\n",
    ),
    (
        "a.c",
        f"int m1[3][4] = {C};\nint m2[3][4] = {C};\n",
        f"int m1[3][4] = {C};\nint m2[3][4] = {C};\n\nint m3[3][4] = {C};\n",
    ),
    ("a.c", f"int m[2][3][4] = {{\n  {C},\n  {C}\n}};\n", f"int m[3][3][4] = {{\n  {C},\n  {C},\n  {C}\n}};\n"),
    (
        "A.java",
        f"class A {{\n  int[][] map = {C};\n}}\n",
        f"class A {{\n  int[][] map = {C};\n\n  int[][] map2 = {C};\n}}\n",
    ),
    ("a.py", f"LEVEL_09 = {LIST}\nprint(1)\n", f"LEVEL_09 = {LIST}\n\nLEVEL_10 = {LIST}\nprint(1)\n"),
    ("a.js", f"const all = [\n {{t: {LIST}}},\n];\n", f"const all = [\n {{t: {LIST}}},\n {{t: {LIST}}},\n];\n"),
    ("a.js", f"const all = {{\n l1: {LIST}\n}};\n", f"const all = {{\n l1: {LIST},\n l2: {LIST}\n}};\n"),
    ("a.json", f'{{\n"l1": {LIST},\n"l2": {LIST}\n}}', f'{{\n"l1": {LIST},\n"l2": {LIST},\n"l3": {LIST}\n}}'),
]


def write(folder, names, data=TABLE):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return [folder / name for name in names]


@pytest.mark.parametrize(
    ("present", "made"),
    [
        (["stage_1.csv", "STAGE_2.csv"], ["stage_3.csv"]),
        (["world1-09.csv"], ["world1-10.csv"]),
        (["cave.csv"], ["cave2.csv"]),
        (["game1/map.csv"], ["game1/map2.csv"]),
    ],
)
def test_a_file_is_copied_under_the_next_free_number(tmp_path, present, made):
    level = next_level(load_map(write(tmp_path, present)[0]))
    level.write()
    assert [(path, path.read_bytes()) for path in level.files] == [(tmp_path / name, TABLE) for name in made]


@pytest.mark.parametrize(
    ("layers", "made"),
    [
        (["0/l_0_bg.csv", "0/l_0_fg2.csv"], ["1/l_1_bg.csv", "1/l_1_fg2.csv"]),
        (["stage1/bg.csv", "stage1/fg.csv"], ["stage2/bg.csv", "stage2/fg.csv"]),
        (["ground1.csv", "coins1.csv"], ["ground2.csv", "coins2.csv"]),
        (["bg.csv", "fg.csv"], ["level2_bg.csv", "level2_fg.csv"]),
    ],
)
def test_a_stack_gets_a_file_for_each_layer(tmp_path, layers, made):
    first, *others = write(tmp_path, layers)
    assert list(next_level(load_map(first, layers=others)).files) == [tmp_path / name for name in made]


def test_a_file_that_appears_meanwhile_stays_and_nothing_is_made(tmp_path):
    first, second = write(tmp_path, ["l1_bg.csv", "l1_fg.csv"])
    level = next_level(load_map(first, layers=[second]))
    (theirs,) = write(tmp_path, ["l2_fg.csv"], b"mine")
    with pytest.raises(MapError):
        level.write()
    assert theirs.read_bytes() == b"mine"
    assert not (tmp_path / "l2_bg.csv").exists()


def test_the_project_file_comes_to_cover_the_new_level(tmp_path):
    first, _second = write(tmp_path, ["l1_bg.csv", "l1_fg.csv"])
    table = '[[maps]]\nfiles = "l1_bg.csv"  # mine\nlayers = ["l1_fg.csv"]\nroles = { exit = [2] }\n'
    (tmp_path / "gridarcade.toml").write_text(table)
    next_level(load_map(first)).write()
    new = load_map(tmp_path / "l2_bg.csv")
    assert [layer.name for layer in new.layers] == ["l2_bg", "l2_fg"]
    assert new.roles == {2: Role.EXIT}
    assert [layer.name for layer in load_map(first).layers] == ["l1_bg", "l1_fg"]
    assert "# mine" in (tmp_path / "gridarcade.toml").read_text()


def test_a_tiled_copy_does_not_export_over_its_model(tmp_path):
    text = (
        '<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">'
        '<editorsettings><export target="level_0.csv" format="csv"/></editorsettings>'
        '<layer name="a" width="2" height="1"><data encoding="csv">0,0</data></layer></map>'
    )
    level = next_level(load_map(write(tmp_path, ["0/0.tmx"], text.encode())[0]))
    assert level.files == {tmp_path / "0/1.tmx": text.replace("level_0.csv", "").encode()}


@pytest.mark.parametrize(("name", "before", "after"), SOURCES)
def test_an_array_is_added_to_its_file(tmp_path, name, before, after):
    (path,) = write(tmp_path, [name], before.encode())
    level = next_level(load_map(path))
    level.write()
    assert path.read_text() == after
    assert level.name == load_maps(path)[-1].name


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.c", f"#define N 2\nint m[N][3][4] = {{{C}, {C}}};", "Raise N to 3"),
        ("a.cpp", f"int Stage::map[3][4] = {C};", "cannot be added"),
        ("A.java", f"class A {{ int[][] m; A() {{\nm = new int[][] {C};\n}} }}", "cannot be added"),
        ("a.c", f"struct Level level = {{4, 3, {C}}};", "cannot be added"),
        ("a.rs", f"const M: [[[u8; 4]; 3]; 2] = [{LIST}, {LIST}];", "cannot be added"),
        ("a.c", f"int x = 1, m[3][4] = {C};", "cannot be added"),
    ],
)
def test_an_array_that_would_not_compile_is_refused(tmp_path, name, text, cause):
    with pytest.raises(MapError, match=cause):
        next_level(load_map(write(tmp_path, [name], text.encode())[0]))
