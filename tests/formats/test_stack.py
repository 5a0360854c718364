import pytest

from gridarcade import load_map, save_map
from gridarcade.cli.main import main
from gridarcade.errors import CannotSaveInPlace, ChangedOnDisk, MapError
from gridarcade.formats.load import load_maps
from gridarcade.formats.siblings import likely_layers, siblings
from gridarcade.formats.stack import joined
from gridarcade.tilemap.model import topmost

GROUND, TREES, ITEMS = "7,7,7\r\n7,8,7\r\n7,7,7\r\n", "-1,-1,-1\n-1,-1,20\n-1,-1,-1\n", "0 0 0\n0 0 0\n9 0 0\n"
TWO_ARRAYS = "int low[2][2] = {{7, 7}, {7, 7}};\nint high[2][2] = {{0, 0}, {0, 8}};\n"


@pytest.fixture
def files(tmp_path, home):
    texts = {"cave_ground.csv": GROUND, "cave_trees.csv": TREES, "cave_items.csv": ITEMS}
    for name, text in texts.items():
        (tmp_path / name).write_bytes(text.encode())
    return [tmp_path / name for name in texts]


def texts(files):
    return [file.read_bytes().decode() for file in files]


def test_files_lie_over_the_first_and_their_empty_cells_are_clear(files):
    stack = load_map(files[0], layers=files[1:])
    assert [layer.name for layer in stack.layers] == ["cave_ground", "cave_trees", "cave_items"]
    assert topmost(stack).cells.tolist() == [[7, 7, 7], [7, 8, 20], [9, 7, 7]]


def test_naming_the_first_file_among_the_layers_moves_it(files):
    assert [layer.name for layer in load_map(files[1], layers=files[:2]).layers] == ["cave_ground", "cave_trees"]


def test_only_the_edited_files_are_written_each_in_its_own_style(files):
    stack, untouched = load_map(files[0], layers=files[1:]), files[1].stat().st_ino
    stack.layers[0].cells[0, 0], stack.layers[2].cells[0, 1] = 8, 9
    save_map(stack)
    assert texts(files) == ["8" + GROUND[1:], TREES, "0 9 0\n0 0 0\n9 0 0\n"]
    assert files[1].stat().st_ino == untouched
    stack.layers[0].cells[0, 0], stack.layers[2].cells[0, 1] = 7, 0
    save_map(stack)
    assert texts(files) == [GROUND, TREES, ITEMS]


def test_no_file_is_written_if_an_edited_one_has_changed_on_disk(files):
    stack = load_map(files[0], layers=files[1:])
    stack.layers[0].cells[0, 0] = stack.layers[1].cells[0, 0] = 5
    files[1].write_text(theirs := TREES.replace("20", "21"), newline="")
    with pytest.raises(ChangedOnDisk) as error:
        save_map(stack)
    assert (error.value.path, texts(files)) == (files[1], [GROUND, theirs, ITEMS])


def test_a_change_on_disk_to_an_unedited_file_is_kept_even_by_force(files):
    stack = load_map(files[0], layers=files[1:])
    stack.layers[0].cells[0, 0] = 5
    files[1].write_text(theirs := TREES.replace("20", "21"), newline="")
    save_map(stack, force=True)
    assert texts(files) == ["5" + GROUND[1:], theirs, ITEMS]


def test_a_file_that_cannot_be_written_takes_the_others_back(files):
    stack = load_map(files[0], layers=files[1:])
    for layer in stack.layers:
        layer.cells[0, 0] = 5
    files[2].chmod(0o444)
    with pytest.raises(MapError, match="read-only"):
        save_map(stack)
    assert texts(files) == [GROUND, TREES, ITEMS]
    files[2].chmod(0o644)
    save_map(stack)
    assert [text[0] for text in texts(files)] == ["5", "5", "5"]


def test_maps_of_one_file_stack_and_save_together(tmp_path, home):
    (path := tmp_path / "stage.c").write_text(TWO_ARRAYS)
    stack = load_map(path, layers=[path])
    stack.layers[0].cells[0, 0], stack.layers[1].cells[0, 0] = 11, 12
    save_map(stack)
    stack.layers[1].cells[1, 1] = 13
    save_map(stack)
    assert path.read_text() == "int low[2][2] = {{11, 7}, {7, 7}};\nint high[2][2] = {{12, 0}, {0, 13}};\n"


def test_joined_maps_save_each_to_its_own_rows(tmp_path, home):
    (path := tmp_path / "stage.c").write_text(TWO_ARRAYS)
    whole = joined(load_maps(path))
    assert whole.layers[0].cells.tolist() == [[7, 7], [7, 7], [0, 0], [0, 8]]
    whole.layers[0].cells[1:3, 0] = 4
    save_map(whole)
    assert path.read_text() == "int low[2][2] = {{7, 7}, {4, 7}};\nint high[2][2] = {{4, 0}, {0, 8}};\n"


def test_the_third_of_joined_maps_saves_to_its_own_rows(tmp_path, home):
    path = tmp_path / "stage.c"
    path.write_text(TWO_ARRAYS + "int roof[2][2] = {{1, 2}, {3, 4}};\n")
    whole = joined(load_maps(path))
    whole.layers[0].cells[5, 1] = 9
    save_map(whole)
    assert path.read_text() == TWO_ARRAYS + "int roof[2][2] = {{1, 2}, {3, 9}};\n"


@pytest.mark.parametrize(
    ("text", "cause"), [("1,2\n3,4\n", "2x2, but cave_ground is 3x3"), ("###\n#.#\n###\n", "characters")]
)
def test_a_layer_that_does_not_fit_is_refused_by_name(files, text, cause):
    files[1].write_text(text)
    with pytest.raises(MapError, match=cause) as error:
        load_map(files[0], layers=files[1:])
    assert error.value.path == files[1]


def test_saving_a_stack_as_one_file_leaves_its_sources_alone(files, tmp_path):
    stack = load_map(files[0], layers=files[1:2])
    save_map(stack, tmp_path / "all.json")
    stack.layers[1].cells[0, 0] = 3
    save_map(stack)
    assert (load_map(tmp_path / "all.json").layers[1].cells[0, 0], texts(files)) == (3, [GROUND, TREES, ITEMS])


@pytest.mark.parametrize(
    ("others", "offered"),
    [
        ({"1_trees": TREES, "2_ground": GROUND, "2_trees": TREES}, ["1_trees"]),
        ({"2_ground": ITEMS, "3_ground": GROUND}, []),
        ({"1_wide": "-1,-1,-1,-1\n" * 3}, []),
    ],
)
def test_a_levels_layers_are_offered_and_other_levels_are_not(tmp_path, others, offered):
    for name, text in {"1_ground": GROUND, **others}.items():
        (tmp_path / f"{name}.csv").write_text(text)
    tilemap = load_map(tmp_path / "1_ground.csv")
    assert [each.name for each in likely_layers(tilemap, siblings(tilemap))] == offered


@pytest.mark.parametrize(("name", "offered"), [("level", []), ("Stage_0", []), ("level1_layer", ["level1_layer2"])])
def test_levels_that_are_mostly_empty_are_not_taken_for_layers(tmp_path, name, offered):
    for number in (1, 2):
        (tmp_path / f"{name}{number}.csv").write_text(TREES)
    tilemap = load_map(tmp_path / f"{name}1.csv")
    assert [each.name for each in likely_layers(tilemap, siblings(tilemap))] == offered


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        ("a.csv", GROUND, "# quota: 3\r\n" + GROUND),
        ("a.csv", "# by me\n# Quota: 9\n# par: 4\n" + TREES, "# by me\n# quota: 3\n" + TREES),
        ("a.csv", "sep=;\n1;2\n3;4\n", "sep=;\n# quota: 3\n1;2\n3;4\n"),
        ("a.txt", "####\n#S.#\n####\n", "# quota: 3\n####\n#S.#\n####\n"),
        ("a.c", "int m[2][2] = {{1, 2}, {3, 4}};\n", "// quota: 3\nint m[2][2] = {{1, 2}, {3, 4}};\n"),
        ("a.py", "#!/bin/python\nM = [[1, 2], [3, 4]]\n", "#!/bin/python\n# quota: 3\nM = [[1, 2], [3, 4]]\n"),
    ],
)
def test_a_levels_terms_are_saved_as_comments(tmp_path, home, name, before, after):
    (path := tmp_path / name).write_bytes(before.encode())
    level = load_map(path)
    level.headers = {"quota": "3"}
    save_map(level)
    assert texts([path]) == [after]


def test_a_levels_terms_are_not_written_over_several_maps(tmp_path, home):
    (path := tmp_path / "stage.c").write_text(TWO_ARRAYS)
    level = load_map(path)
    level.headers["quota"] = "3"
    with pytest.raises(CannotSaveInPlace):
        save_map(level)
    assert path.read_text() == TWO_ARRAYS


def test_the_command_line_lays_files_over_the_first(files, capsys):
    main(["info", str(files[0]), "--layer", str(files[1]), "--layer", str(files[2]), "--json"])
    printed = capsys.readouterr().out
    assert all(f'"{file.stem}"' in printed for file in files)


def test_levels_with_empty_cells_are_not_offered_as_each_others_layers(tmp_path):
    for number in (1, 2):
        (tmp_path / f"level{number}_data.csv").write_text(TREES)
    tilemap = load_map(tmp_path / "level1_data.csv")
    assert likely_layers(tilemap, siblings(tilemap)) == []
