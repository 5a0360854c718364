import os
import signal
import subprocess
import sys

import pytest

from gridarcade.storage.kept_runs import take_run
from gridarcade.storage.store import Store

PLAYER = """
import signal
import pygame
from gridarcade.app.loop import App
from gridarcade.cli.main import main

frame = App.frame

def steered(app, ms):
    if not app.store.scores():
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_UP, scancode=pygame.KSCAN_UP, mod=0, unicode=""))
    else:
        App.frame = frame
        print("playing", flush=True)
    return frame(app, ms)

App.frame = steered
signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may be running under nohup
raise SystemExit(main(["play", "wrap", "--seed", "1"]))
"""


@pytest.mark.skipif(os.name != "posix", reason="Windows has no SIGHUP")
def test_a_hangup_keeps_the_run():
    with subprocess.Popen([sys.executable, "-c", PLAYER], stdout=subprocess.PIPE) as game:
        assert b"playing\n" in game.stdout
        game.send_signal(signal.SIGHUP)
        assert game.wait() == 0
    assert take_run(Store()).played.moves
