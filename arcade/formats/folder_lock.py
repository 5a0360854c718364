"""Copies of Grid Arcade take turns to write in a folder. The system frees the lock of one that is killed."""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from time import sleep

_RETRY_MS = 5

if sys.platform == "win32":
    import ctypes
    from ctypes.wintypes import HANDLE

    _TAKEN = 0, 0x80  # WAIT_OBJECT_0, and WAIT_ABANDONED after a kill

    def _take(folder: Path, cleanup: ExitStack) -> None:
        """Windows cannot lock a folder, so one mutex stands for them all."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateMutexW.restype = HANDLE
        mutex = HANDLE(kernel.CreateMutexW(None, False, "gridarcade-saving"))
        if not mutex:
            raise ctypes.WinError()
        cleanup.callback(kernel.CloseHandle, mutex)
        if kernel.WaitForSingleObject(mutex, 0) not in _TAKEN:
            raise BlockingIOError
        cleanup.callback(kernel.ReleaseMutex, mutex)

else:
    import fcntl

    def _take(folder: Path, cleanup: ExitStack) -> None:
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        cleanup.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def folder_lock(folder: Path, wait_ms: int) -> Iterator[bool]:
    """Yields whether it is held: some disks have no locks, and a copy that is suspended keeps its own."""
    for _attempt in range(wait_ms // _RETRY_MS + 1):
        with ExitStack() as cleanup:
            try:
                _take(folder, cleanup)
            except BlockingIOError:
                sleep(_RETRY_MS / 1000)
                continue
            except OSError:
                break
            yield True
            return
    yield False
