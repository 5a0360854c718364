import pytest

from gridarcade.scenes.maps.document.watcher import POLL_MS, Watcher


@pytest.fixture
def path(tmp_path):
    (path := tmp_path / "map.csv").write_text("1")
    return path


def polls(watcher, count=3):
    return [watcher.changes(POLL_MS) for _ in range(count)]


def by_rename(path):
    (other := path.with_suffix(".tmp")).write_text("2")
    other.replace(path)


@pytest.mark.parametrize("change", [lambda path: path.write_text("22"), by_rename, lambda path: path.unlink()])
def test_a_change_is_told_once_when_the_file_holds_still(path, change):
    watcher = Watcher([path])
    assert polls(watcher) == [[], [], []]
    change(path)
    assert polls(watcher) == [[], [path], []]


def test_a_file_that_is_still_growing_is_not_told(path):
    watcher = Watcher([path])
    for length in range(2, 6):
        path.write_text("1" * length)
        assert watcher.changes(POLL_MS) == []


def test_an_accepted_save_is_no_news_but_adding_a_file_again_hides_none(path):
    watcher = Watcher([path])
    path.write_text("22")
    watcher.accept(path)
    assert polls(watcher) == [[], [], []]
    path.write_text("333")
    watcher.add([path])
    assert [path] in polls(watcher)
