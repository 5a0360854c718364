"""What a format provides, and the file that it is given."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..errors import EncodingNeeded
from ..i18n import _
from ..tilemap.model import TileMap
from ..tilemap.origin import Origin
from .includes import Includes
from .losses import Capacity
from .text.document import Document

Writer = Callable[[TileMap, Path], bytes]


class MapFile:
    """A file's bytes, with the width and the encoding that the user named. They are decoded only if asked for."""

    def __init__(self, origin: Origin) -> None:
        self.origin = origin
        self.path = origin.path
        self.data = origin.data
        self.width = origin.width
        self.includes = Includes(origin)
        self.guess: str | None = None  # the encoding, once one has had to be guessed

    @cached_property
    def document(self) -> Document:
        document = Document(self.data, self.origin.encoding)
        if "\0" in document.text.rstrip("\0\x1a"):
            raise EncodingNeeded(_("There is no map in the file: it is not text."))
        self.guess = document.encoding if document.guessed else None
        return document

    @property
    def text(self) -> str:
        return self.document.text


class Format(NamedTuple):
    """Each part is optional. What is written or rewritten is read back and checked before it reaches the disk."""

    recognises: Callable[[MapFile], bool] = lambda file: False
    read: Callable[[MapFile], list[TileMap]] = lambda file: []  # with no maps, the next format is tried
    write: Writer | None = None
    rewrite: Callable[[MapFile, TileMap], bytes] | None = None  # is given a file that `read` has just read
    holds: Capacity = Capacity()
    companions: Callable[[TileMap, Path], dict[Path, bytes]] = lambda tilemap, path: {}  # files that `write` names
    as_read: Callable[[TileMap], TileMap] = lambda tilemap: tilemap  # with its chips as the rewritten file numbers them
