import pytest

LEVEL = "........\n.......E\n.....###\nS....###\n########\n"
OBJECTS = """<map width="8" height="6" tilewidth="16" tileheight="16"><objectgroup name="Things">
<object id="1" name="cellar" type="door" x="16" y="16" width="32" height="32">
<properties><property name="locked" type="bool" value="true"/></properties></object>
<object id="2" name="north gate" x="96" y="64"><point/></object></objectgroup></map>"""


def test_a_level_is_jumped_through_from_the_side(maker):
    maker.open("level.txt", LEVEL)
    maker.press("enter")
    maker.hold("right")
    maker.wait(1000, 100)
    assert not maker.scene.jumper.won
    maker.hold("space")
    maker.wait(300, 100)
    maker.release("space")
    maker.wait(1500, 100)
    assert "You reached the exit!" in maker.words
    maker.press("esc")
    assert maker.stack[-1] == "Viewer"


def test_the_side_view_and_the_jump_are_remembered_for_that_map(restart):
    maker = restart()
    path = maker.open("level.txt", LEVEL)
    maker.press("enter", "]", "]", "[", "2")
    maker = restart()
    maker.drop(path)
    maker.press("enter")
    assert "Jump: 4.5 high, 5.5 far." in maker.words
    maker.press("v", "esc", "enter")
    assert maker.stack[-2:] == ["Viewer", "Walking"]
    maker = restart()
    maker.open("other.txt", LEVEL)
    maker.press("enter")
    assert "Jump: 4 high, 5 far (a guess)." in maker.words


def test_objects_show_their_names_and_the_pointed_one_its_properties(maker):
    maker.open("town.tmx", OBJECTS)
    assert "cellar" not in maker.words
    maker.press("x")
    assert "cellar | north gate" in maker.words
    assert "locked" not in maker.words
    maker.move(maker.place(2, 2))
    assert "kind | door" in maker.words
    assert "locked | True" in maker.words


def test_with_no_ground_the_walker_waits_until_a_right_click_makes_some(maker):
    maker.open("sky.txt", ".S..\n....\naaaa\n")
    maker.press("enter", "v")
    maker.wait(3000, 200)
    assert (maker.scene.jumper.falls, "There is no ground here" in maker.words) == (1, True)
    camera = maker.scene.camera
    maker.click(camera.position(camera.view.cell_center((1, 2)))[:], button=3)
    maker.wait(1000, 200)
    assert (maker.scene.jumper.on_ground, maker.scene.jumper.feet[1]) == (True, pytest.approx(64))


def test_the_reach_follows_a_stroke_and_the_walker_plays_the_way_out(maker):
    maker.open("level.txt", "........\n.......E\n.....###\n" + ".....###\n" * 4 + "S....###\n########\n")
    assert "No exit can be reached." in maker.words
    assert maker.map.analysis.way_out.reach.missed[1, 7]
    maker.paint((3, 5), chip="#")
    maker.wait(200)
    assert maker.map.analysis.way_out.reach.standing[1, 5]
    maker.press("t", "f1")
    assert "Play the way out" in maker.words
    maker.press("esc", "n")
    maker.wait(5000, 250)
    assert "You reached the exit!" in maker.words
