"""The cells of a Tiled layer, to and from text. A gid is a chip plus 1, or 0 for none, under four flip bits."""

import base64
import binascii
import re
import sys
import zlib
from collections.abc import Callable, Iterator
from types import ModuleType

import numpy as np
from numpy.typing import NDArray

from ...errors import MapError
from ...i18n import _, ngettext
from ...tilemap.limits import MAX_CHIP
from ...tilemap.model import FLIP_SHIFT, Cells, Layer
from .elements import Node

Gids = NDArray[np.uint32]

MAX_GID = (1 << 32) - 1
ZLIB_OR_GZIP = 32 + zlib.MAX_WBITS
GZIP = 16 + zlib.MAX_WBITS
COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "zlib": zlib.compress,
    "gzip": lambda data: zlib.compress(data, wbits=GZIP),
    "zstd": lambda data: zstd().compress(data),
}
_PIECE = 1 << 16  # bytes that are unpacked at a time, so that a large layer is never held twice


def encoding_of(data: Node) -> str:
    return data.get("encoding", "").strip().lower() or "csv"


def decode(layer: Node, block: Node, width: int, height: int) -> Gids:
    """The gids in a layer's <data>, or in one <chunk> of it."""
    data = layer.first("data")
    text = block.text or ""
    encoding = encoding_of(data)
    try:
        if encoding == "csv":
            gids = _numbers(text)
        elif encoding == "base64":
            gids = _unpacked(text, data.get("compression", "").strip().lower(), width * height)
        else:
            cause = _("The encoding {encoding!r} is unknown. Tiled's are csv and base64.", encoding=encoding[:20])
            raise MapError(cause)
        if len(gids) != width * height:
            cause = ngettext(
                "There is {count:,} cell, but {width}x{height} is {needed:,}.",
                "There are {count:,} cells, but {width}x{height} is {needed:,}.",
                len(gids),
                width=width,
                height=height,
                needed=width * height,
            )
            raise MapError(cause, _odd_row(text, width))
    except MapError as error:
        raise layer.error(error.cause, block.line and block.line + (error.line or 0)) from None
    return gids.reshape(height, width)


def encode(gids: Gids, data: Node) -> str:
    """Gids in the encoding and compression that a <data> names."""
    if data.get("encoding") == "csv":
        return "\n" + ",\n".join(",".join(map(str, row.tolist())) for row in gids) + "\n"
    packed = gids.astype("<u4").tobytes()
    if compress := COMPRESSORS.get(data.get("compression", "")):
        packed = compress(packed)
    return base64.b64encode(packed).decode()


def split(gids: Gids) -> tuple[Cells, NDArray[np.uint8] | None]:
    """The chips, and their flips if any has one. To save memory, `gids` is overwritten."""
    flips = (gids >> FLIP_SHIFT).astype(np.uint8) if gids.max(initial=0) > MAX_CHIP else None
    gids &= MAX_CHIP
    cells = gids.view(np.int32)
    cells -= 1
    return cells, flips


def join(layer: Layer) -> Gids:
    for chip in (layer.cells.min(), layer.cells.max()):
        if not -1 <= chip < MAX_CHIP:
            cause = _(
                "Tiled cannot hold the chip {chip}: its IDs run from 0 to {highest:,}.", chip=chip, highest=MAX_CHIP - 1
            )
            raise MapError(cause)
    gids = (layer.cells + 1).astype(np.uint32)
    if layer.flips is not None:
        gids |= np.where(gids > 0, layer.flips, 0).astype(np.uint32) << FLIP_SHIFT
    return gids


def _numbers(text: str) -> Gids:
    """A MapError's line here counts from 0, within the text."""
    if stray := re.search(r"[^0-9, \t\r\n]", text):
        word = re.split(r"[,\s]", text[stray.start() :][:20])[0] or stray[0]
        cause = _("The text {word!r} stands where a tile's number should be.", word=word)
        raise MapError(cause, text.count("\n", 0, stray.start()))
    spaced = text.replace(",", " ").strip()
    numbers = np.fromstring(spaced, np.float64 if re.search("[0-9]{18}", text) else np.int64, sep=" ")
    if numbers.max(initial=0) > MAX_GID:
        raise MapError(_("A tile number is past the limit of {limit:,}.", limit=MAX_GID))
    return numbers.astype(np.uint32)


def _odd_row(text: str, width: int) -> int:
    """The first line of the wrong length, in CSV that is laid out a row to a line."""
    lengths = [len(line.replace(",", " ").split()) for line in text.split("\n", 1 << 16)[:-1]]
    if width not in lengths:
        return 0
    return next((line for line, length in enumerate(lengths) if length not in (0, width)), 0)


def _unpacked(text: str, compression: str, count: int) -> Gids:
    """Unpacks no more than `count` cells can hold, whatever the data claims."""
    try:
        packed = binascii.a2b_base64(text)
    except ValueError:
        raise MapError(_("The base64 data is damaged.")) from None
    gids = np.empty(count, "<u4")
    done = 0
    for piece in _pieces(packed, compression, gids.nbytes + 1) if compression else [packed]:
        if done + len(piece) > gids.nbytes:
            cause = ngettext(
                "There are more than the {count:,} cell that the size allows.",
                "There are more than the {count:,} cells that the size allows.",
                count,
            )
            raise MapError(cause)
        gids.view(np.uint8)[done : done + len(piece)] = np.frombuffer(piece, np.uint8)
        done += len(piece)
    return gids[: done // gids.itemsize]


def _pieces(packed: bytes, compression: str, longest: int) -> Iterator[bytes]:
    if compression not in COMPRESSORS:
        cause = _(
            "The compression {compression!r} is unknown. Tiled's are zlib, gzip and zstd.", compression=compression[:20]
        )
        raise MapError(cause)
    if compression == "zstd":
        unpacker, damage = zstd().ZstdDecompressor(), zstd().ZstdError
    else:
        unpacker, damage = zlib.decompressobj(ZLIB_OR_GZIP), zlib.error
    for start in range(0, len(packed), _PIECE):
        try:
            yield unpacker.decompress(packed[start : start + _PIECE], longest)
        except damage:
            raise MapError(_("The {compression} data is damaged.", compression=compression)) from None
        if unpacker.eof:
            return
    raise MapError(_("The {compression} data is cut short.", compression=compression))


def zstd() -> ModuleType:
    """Imported only for the few maps that need it."""
    if sys.version_info >= (3, 14):
        from compression import zstd as module
    else:
        from backports import zstd as module
    return module
