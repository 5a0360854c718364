from gridarcade.tilemap.chips import Role
from gridarcade.tilemap.roles import cell_roles, uses_builtin

ROOM = "7,7,7,7,7\n7,0,8,0,7\n7,0,0,0,7\n7,9,0,0,7\n7,7,7,7,7\n"


def test_the_legend_marks_guesses_until_the_user_decides(maker):
    maker.open("room.csv", ROOM)
    assert "solid?" in maker.words
    maker.press("ctrl+shift+r")
    maker.choose("All but this one is solid")
    maker.settle()
    assert "solid?" not in maker.words and "floor?" not in maker.words
    assert maker.map.tilemap.roles == {0: Role.FLOOR, 7: Role.SOLID, 8: Role.SOLID, 9: Role.SOLID}


def test_marked_chips_get_one_role_which_is_remembered(restart):
    maker = restart()
    maker.open("room.csv", ROOM)
    maker.press("tab", "down", "down", "ctrl+shift+r", "x", "down", "space", "ctrl+shift+r")
    maker.choose("Food: is picked up, like a coin")
    maker = restart()
    maker.open("room.csv", ROOM)
    assert maker.map.tilemap.roles == {8: Role.FOOD, 9: Role.FOOD}


def test_a_whole_layer_gets_a_role_which_is_remembered(restart):
    maker = restart()
    maker.open("room.csv", ROOM)
    maker.press("ctrl+shift+r", "l")
    maker.choose("room")
    maker.choose("Floor: can be walked on")
    maker = restart()
    maker.open("room.csv", ROOM)
    assert not cell_roles(maker.map.tilemap).any()


def test_painting_over_the_only_sign_keeps_the_numbering(restart):
    maker = restart()
    path = maker.write("room.csv", "1,1,1,1\n1,100,2,1\n1,1,1,1\n")
    maker.drop(path)
    maker.paint((1, 1))
    maker.press("ctrl+s")
    maker.settle()
    assert "100" not in path.read_text()
    maker = restart()
    maker.drop(path)
    assert uses_builtin(maker.map.tilemap)


def test_marks_outlast_a_cancelled_question_and_escape_clears_them_before_it_leaves(maker):
    maker.open("room.csv", ROOM)
    maker.press("tab", "shift+down", "ctrl+shift+r", "esc")
    assert "2 marked" in maker.words
    maker.press("esc", "esc")
    assert maker.stack[-1] == "Viewer" and "marked" not in maker.words
    maker.press("tab", "shift+down", "ctrl+shift+r", "o")
    assert "marked" not in maker.words
