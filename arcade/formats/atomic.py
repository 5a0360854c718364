"""The steps of writing a file whole or not at all. Each raises OSError."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .folder_lock import folder_lock

_LONGEST_WAIT_MS = 10_000
_SCRATCH_NAMES = f".gridarcade-{'[0-9a-f]' * 12}.tmp"


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Wait until no other copy of Grid Arcade writes in the folder, and keep them waiting meanwhile."""
    with folder_lock(folder, _LONGEST_WAIT_MS) as held:
        if held:
            _delete_scratch_files(folder)
        yield


def clear_leftovers(folder: Path) -> None:
    """Delete the scratch files of saves that were killed, unless a save is under way."""
    with suppress(OSError), folder_lock(folder, wait_ms=0) as held:
        if held:
            _delete_scratch_files(folder)


def _delete_scratch_files(folder: Path) -> None:
    for scratch in folder.glob(_SCRATCH_NAMES):
        with suppress(OSError):  # it may be another user's
            scratch.unlink()


@contextmanager
def scratch_file(folder: Path, data: bytes, private: bool = False) -> Iterator[Path]:
    """A hidden file that holds `data`, and is deleted unless the caller renames it. Use within `writing_in`."""
    scratch = folder / f".gridarcade-{os.urandom(6).hex()}.tmp"
    scratch.touch(0o600 if private else 0o666, exist_ok=False)
    try:
        with scratch.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield scratch
    finally:
        scratch.unlink(missing_ok=True)


def rename_new(scratch: Path, target: Path) -> None:
    """Raises FileExistsError rather than replace a file."""
    try:
        target.hardlink_to(scratch)
    except OSError:
        if os.path.lexists(target):
            raise FileExistsError from None
        scratch.rename(target)  # a disk with no hard links, such as FAT


def take_identity(scratch: Path, target: Path) -> bool:
    """Give `scratch` the owner and permissions of `target`. False if renaming would lose those, or a hard link."""
    old, new = target.stat(), scratch.stat()
    if old.st_nlink > 1:
        return False
    try:
        if (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
            shutil.chown(scratch, old.st_uid, old.st_gid)
        shutil.copystat(target, scratch)  # with Linux's access lists
        os.utime(scratch)  # or build tools would miss the change
    except OSError:
        return False
    return True


def overwrite(target: Path, data: bytes, previous: bytes) -> None:
    """Write into the file itself. If that fails, it gets its `previous` bytes back."""
    try:
        _write_into(target, data)
    except BaseException:
        _write_into(target, previous)
        raise


def _write_into(target: Path, data: bytes) -> None:
    with target.open("r+b") as file:  # not emptied first, so a full disk still has room for the old bytes
        file.write(data)
        file.truncate()
        file.flush()
        os.fsync(file.fileno())
