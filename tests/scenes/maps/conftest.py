import gc

import pytest
from mapmaker import MapMaker


@pytest.fixture(autouse=True, scope="module")
def no_old_windows():
    gc.collect()


@pytest.fixture
def restart(home, tmp_path, monkeypatch):
    """Stops any running arcade without warning, and starts another."""
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    running = []

    def start(size=(800, 600)):
        if running:
            running.pop().stop()
        running.append(MapMaker(tmp_path, size))
        return running[0]

    yield start
    for each in running:
        each.stop()


@pytest.fixture
def maker(restart):
    return restart()
