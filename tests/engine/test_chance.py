from gridarcade.engine.chance import Chance


def test_a_shuffle_holds_each_item_once():
    assert sorted(Chance(3).shuffled(range(50))) == list(range(50))


def test_streams_repeat_and_differ():
    def first(*seeds):
        return list(Chance(*seeds).shuffled(range(20)))

    assert first(1, 0, 7) == first(1, 0, 7)
    assert len({tuple(first(*seeds)) for seeds in [(1, 0, 7), (1, 1, 7), (1, 0, 8), (2, 0, 7)]}) == 4
