"""Where a map came from."""

from pathlib import Path
from typing import NamedTuple


class Origin(NamedTuple):
    """How to find a map in its file again."""

    path: Path  # absolute
    data: bytes  # the file as it was loaded or last saved
    place: int = 0  # among the file's maps
    width: int | None = None
    encoding: str | None = None  # as the user named it
    guess: str | None = None  # the encoding that was guessed, if the map depends on it
    included: tuple[tuple[Path, bytes], ...] | None = None  # its headers as they were loaded; None reads them afresh
    loaded: "Origin | None" = None  # as it was before this map's saves, if nothing else has changed it since
    overtaken: bytes | None = None  # the file as it was before another program changed it under the edits
