import gc
from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from gridarcade.ai.cycle_graph import cycle_graph_of
from gridarcade.engine.board import Board
from gridarcade.engine.chance import Chance
from gridarcade.grid import Point

sizes = st.tuples(st.integers(4, 9), st.integers(4, 9))


@given(sizes, st.booleans(), st.booleans(), st.integers(0, 999))
def test_any_walk_on_the_graph_leaves_the_body_along_a_closed_route(size, wraps, backward, seed):
    """The guarantee itself, with no planner: the snake turns and grows at random."""
    graph, chance = cycle_graph_of(Board.blank(size, wraps), backward), Chance(seed)
    body = [chance.choice(list(graph.exits))]
    for _ in range(150):
        route = graph.closed_route(body, [])
        assert len(set(route)) == len(route)
        assert (route + route[:1])[-len(body) :] == body
        assert all(b in graph.exits[a] for a, b in pairwise(route + route[:1]))
        cell = chance.choice([cell for cell in graph.exits[body[-1]] if cell not in body[1:]])
        grows = cell != body[0] and chance.fraction() < 0.4
        body = [*body[0 if grows else 1 :], cell]


@given(sizes, st.booleans())
def test_no_step_runs_both_ways(size, wraps):
    exits = cycle_graph_of(Board.blank(size, wraps), False).exits
    assert not [(a, b) for a in exits for b in exits[a] if a in exits[b]]


def test_a_body_that_lies_the_other_way_is_held_only_by_the_backward_graph():
    board = Board.blank((6, 6))
    body = [Point(3, 1), Point(2, 1), Point(1, 1)]
    forward, backward = cycle_graph_of(board, False), cycle_graph_of(board, True)
    assert forward.holds(body) != backward.holds(body)
    assert forward.holds(body) == backward.holds(body[::-1])


def test_a_board_and_its_graphs_leave_the_garbage_collector_no_object_for_each_cell():
    def objects():
        gc.collect()
        return len(gc.get_objects())

    before = objects()
    graph = cycle_graph_of(Board.blank((60, 60)), False)
    assert objects() - before < len(graph.exits) / 10
