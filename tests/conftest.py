import errno
import io
import os
import random

import pytest
from hypothesis import settings

from gridarcade import i18n, jobs

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or a time limit's SIGTERM becomes a QUIT that fails whichever test is on
os.environ["LANGUAGE"] = "en"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Each test stores its data in a folder of its own."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GRIDARCADE_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def seeded():
    """Games that pick their own seed pick the same ones every time."""
    random.seed(0)


@pytest.fixture(autouse=True)
def english():
    """A test that changes the language does not change it for the next."""
    yield
    i18n.use_language("en")


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    """A frame waits for its background work, so that no test depends on the machine's speed."""
    monkeypatch.setattr(jobs, "PATIENCE", 60)
    monkeypatch.setattr(jobs, "schedule", jobs.Schedule())  # an earlier test's results are not delivered here


@pytest.fixture
def player(home):
    """Someone at the title menu of a running arcade."""
    from window import Player

    someone = Player()
    yield someone
    someone.app.store.database.close()
    someone.app.window.native.destroy()  # left to the collector, it would take the focus from a later test's window


@pytest.fixture
def shut(monkeypatch):
    """Makes a folder one that cannot be entered. Its mode would not stop root, and means little on Windows."""

    def shut(folder):
        def guarded(real):
            def call(path, *more, **options):
                if str(path).startswith(f"{folder}{os.sep}"):
                    raise PermissionError(errno.EACCES, "Permission denied")
                return real(path, *more, **options)

            return call

        for module, name in ((os, "stat"), (os, "lstat"), (os, "open"), (os, "scandir"), (io, "open")):
            monkeypatch.setattr(module, name, guarded(getattr(module, name)))

    return shut


@pytest.fixture
def deleted_working_folder(tmp_path, monkeypatch):
    if os.name == "nt":
        pytest.skip("Windows does not let a working folder be deleted")
    (folder := tmp_path / "gone").mkdir()
    monkeypatch.chdir(folder)
    folder.rmdir()
