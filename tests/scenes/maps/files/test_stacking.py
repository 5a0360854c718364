import pytest

from gridarcade.scenes.maps.opening import view

GROUND, TREES = "7,7,7\n7,8,7\n7,7,7\n", "-1,-1,-1\n-1,-1,20\n-1,-1,-1\n"
TWO_ARRAYS = "int low[2][2] = {{7, 7}, {7, 7}};\nint high[2][2] = {{0, 0}, {0, 8}};\n"


def names(maker):
    return [layer.name for layer in maker.map.tilemap.layers]


@pytest.fixture
def stack(maker):
    """Opened at its upper layer."""
    maker.write("ground.csv", GROUND)
    maker.open("trees.csv", TREES)
    maker.wait(40)
    assert "Press U to stack" in maker.words
    maker.press("u", "enter")
    return maker


def paint_trees(maker):
    maker.press("e")
    maker.stroke((2, 1), button=3)
    maker.stroke((0, 0))


def test_siblings_stack_with_the_fullest_lowest_and_are_remembered(stack, restart):
    assert (names(stack), stack.stack[-1]) == (["ground", "trees"], "Viewer")
    again = restart()
    again.drop(again.folder / "trees.csv")
    assert names(again) == ["ground", "trees"]


def test_layers_are_reordered_and_removed(stack):
    stack.press("u", "end", "right")
    assert names(stack) == ["trees", "ground"]
    stack.press("enter")
    assert names(stack) == ["trees"]


def test_a_picked_chip_is_painted_and_saved_in_its_own_layers_file(stack):
    stack.press("e")
    stack.stroke((1, 1), button=3)
    stack.stroke((0, 2))
    stack.stroke((2, 1), button=3)
    stack.stroke((0, 0))
    stack.press("ctrl+s")
    assert "Saved ground.csv" in stack.words
    assert (stack.folder / "ground.csv").read_text() == "7,7,7\n7,8,7\n8,7,7\n"
    assert (stack.folder / "trees.csv").read_text() == "20" + TREES[2:]


def test_any_layers_file_reloads(stack):
    stack.write("ground.csv", GROUND.replace("8", "9"))
    stack.notice_files()
    assert stack.map.tilemap.layers[0].cells[1, 1] == 9


def test_a_layer_that_changed_under_edits_is_named_and_merged(stack):
    stack.press("e")
    stack.stroke((1, 1), button=3)
    stack.stroke((0, 0))
    stack.write("ground.csv", GROUND.replace("8", "9"))
    stack.press("ctrl+s")
    assert stack.scene.title == "ground.csv has changed on disk"
    stack.choose("Merge")
    assert (stack.folder / "ground.csv").read_text() == "8,7,7\n7,9,7\n7,7,7\n"


def test_an_unedited_layer_that_changed_is_read_after_saving(stack):
    paint_trees(stack)
    stack.write("ground.csv", GROUND.replace("8", "9"))
    stack.notice_files()
    stack.press("ctrl+s")
    stack.notice_files()
    assert [layer.cells[at] for layer, at in zip(stack.map.tilemap.layers, [(1, 1), (0, 0)], strict=True)] == [9, 20]


def test_a_stacks_edits_come_back_after_a_crash(stack, restart):
    paint_trees(stack)
    again = restart()
    again.drop(again.folder / "trees.csv")
    again.choose("Bring the edits back")
    again.press("ctrl+s")
    assert (again.folder / "trees.csv").read_text() == "20" + TREES[2:]


def test_a_map_whose_layer_is_gone_can_be_opened_alone(stack, restart):
    (stack.folder / "ground.csv").unlink()
    again = restart()
    again.drop(again.folder / "trees.csv")
    again.choose("Open it without")
    assert names(again) == ["trees"]


def test_a_files_maps_are_stacked_joined_and_parted(maker):
    maker.open("stage.c", TWO_ARRAYS)
    maker.press("u")
    maker.choose("Stack 2 maps")
    assert names(maker) == ["low", "high"]
    maker.press("u")
    maker.choose("Join 2 maps")
    assert maker.map.tilemap.layers[0].cells.tolist() == [[7, 7], [7, 7], [0, 0], [0, 8]]
    maker.press("u", "enter")
    assert (names(maker), maker.map.document.names) == (["low"], ["high", "low"])


def test_a_renamed_stack_keeps_its_layers_and_their_choices(stack, restart):
    stack.press("e", "l", "b", "ctrl+l", "enter")
    stack.answer("Wood")
    stack.press("esc", "ctrl+s")
    again = restart()
    again.drop(again.folder / "trees.csv")
    assert (names(again), again.map.document.backgrounds["Wood"]) == (["ground", "Wood"], 20)


def test_layers_given_on_the_command_line_are_remembered(maker, restart):
    view(maker.app, maker.write("ground.csv", GROUND), layers=[maker.write("trees.csv", TREES)])
    maker.settle()
    again = restart()
    again.drop(again.folder / "ground.csv")
    assert names(again) == ["ground", "trees"]
