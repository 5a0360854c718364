import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from gridarcade.editing.history import History, planes_of
from gridarcade.tilemap.lines import Lines
from gridarcade.tilemap.model import TileMap

sides = st.integers(1, 4)
moves = st.one_of(
    st.tuples(st.just("paint"), st.integers(0, 15), st.integers(0, 2), st.sampled_from([0, 0, 8])),
    st.tuples(st.just("resize"), sides, sides),
    st.tuples(st.sampled_from(["undo", "undo", "redo", "mark_saved"])),
)


def state(tilemap):
    plane = planes_of(tilemap)[0]
    return tilemap.width, tilemap.height, plane.cells.tolist(), plane.all_flips.tolist()


def resize(history, width, height):
    now = history.tilemap
    history.resize(Lines.of(now.width, now.height, right=width - now.width, bottom=height - now.height), [9])


def paint(history, place, chip, flip=0):
    layer = history.tilemap.layers[0]
    history.paint(layer, np.array([place % layer.cells.size], np.int32), chip, np.array([flip], np.uint8))


@given(st.lists(moves, min_size=10, max_size=40))
def test_undo_and_redo_visit_exactly_the_states_that_were(moves):
    history = History(tilemap := TileMap.of("map", [[0, 1, 2], [2, 1, 0]]))
    states, at, saved = [state(tilemap)], 0, state(tilemap)
    for name, *values in moves:
        if not values:
            getattr(history, name)()
            at = {"undo": max(0, at - 1), "redo": min(len(states) - 1, at + 1)}.get(name, at)
            saved = states[at] if name == "mark_saved" else saved
        else:
            paint(history, *values) if name == "paint" else resize(history, *values)
            history.commit()
            if state(tilemap) != states[at]:
                states[at + 1 :], at = [state(tilemap)], at + 1
        assert state(tilemap) == states[at]
        assert history.unsaved or states[at] == saved


def test_an_edit_keeps_only_the_cells_that_it_changed():
    history = History(tilemap := TileMap.of("map", np.eye(100)))
    history.paint(tilemap.layers[0], np.arange(10_000, dtype=np.int32), 0)
    history.commit()
    [[patch]] = history.done
    assert (len(patch.places), len(patch.before)) == (100, 1)


def test_undo_carries_over_only_to_the_same_cells():
    history = History(TileMap.of("map", [[0, 0]]))
    paint(history, 0, 5)
    history.commit()
    assert not history.carry_to(TileMap.of("map", [[5, 1]]))
    assert history.carry_to(reread := TileMap.of("map", [[5, 0]]))
    history.undo()
    assert reread.layers[0].cells.tolist() == [[0, 0]]
