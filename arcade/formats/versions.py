"""Copies of the files that we replace, kept in the data folder."""

import hashlib
import os
from pathlib import Path

from ..paths import data_folder
from .atomic import rename_new, scratch_file, writing_in

VERSIONS_KEPT = 20


def previous_versions(path: Path) -> Path:
    """The folder that keeps what has been replaced at `path`, numbered from the oldest."""
    real = Path(os.path.realpath(path))
    return data_folder() / "previous" / f"{real.stem[:40]}-{hashlib.sha256(os.fsencode(real)).hexdigest()[:12]}"


def keep_version(path: Path, data: bytes) -> None:
    """Add `data` to the file's previous versions, unless it is the latest of them. Raises OSError."""
    folder = previous_versions(path)
    folder.mkdir(0o700, parents=True, exist_ok=True)
    kept = sorted((file for file in folder.iterdir() if file.stem.isdecimal()), key=lambda file: int(file.stem))
    if kept and kept[-1].read_bytes() == data:
        return
    number = int(kept[-1].stem) + 1 if kept else 1
    with writing_in(folder), scratch_file(folder, data) as scratch:
        rename_new(scratch, folder / f"{number:04}{path.suffix}")
    for old in kept[1 : 1 - VERSIONS_KEPT]:  # the first stays: it is the user's own
        old.unlink()
