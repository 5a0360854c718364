import random

import pytest
from sketches import sketched_board

from gridarcade.engine.open_floor import surely_reaches
from gridarcade.grid import Point, flood


@pytest.mark.parametrize("seed", range(20))
def test_it_counts_what_a_search_counts(seed):
    chance = random.Random(seed)
    board = sketched_board(" ".join("".join(chance.choices("..#", k=17)) for _ in range(13)))
    start, *shut = (Point(chance.randrange(17), chance.randrange(13)) for _ in range(12))
    count = len(list(flood(start, lambda cell: set(board.ways(cell).values()) - set(shut))))
    assert surely_reaches(board, start, shut, count)
    assert not surely_reaches(board, start, shut, count + 1)


def test_a_portal_is_not_walked_over():
    assert not surely_reaches(sketched_board("..1... ###### 1#####"), Point(0, 0), [], 3)
