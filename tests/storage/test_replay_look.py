from dataclasses import replace

from gridarcade.engine.board import Board
from gridarcade.storage import replay_file


def test_a_stored_board_keeps_its_look_and_an_older_one_is_the_meadow():
    stored = replay_file.encode_board(replace(Board.blank((10, 9)), look="snow"))
    assert replay_file._decode_board("pond", stored).look == "snow"
    del stored["look"]
    assert replay_file._decode_board("pond", stored).look == "meadow"
