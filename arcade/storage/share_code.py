"""Bytes as a word of letters and digits, which chat programs leave alone.

A code is the mark, the version, and then base 32 with no padding. Its bytes are a big-endian CRC-32 of the data,
and then the data as raw deflate with a preset dictionary.
"""

import re
import unicodedata
import zlib
from base64 import b32decode, b32encode
from contextlib import suppress
from itertools import islice

from ..errors import ReplayError
from ..i18n import _

MARK = "gridpaste"
VERSION = "1"
MOST_BYTES = 256 << 10  # unpacked
MOST_SEARCHED = 2 << 20  # characters of a message
MOST_CODES_TRIED = 20
CHECK_BYTES = 4
GROUP = 8  # letters that base 32 decodes together

# What most codes contain, so that it need not be sent. Changing it breaks every code of this version.
_COMMON = (
    b'{"format":"gridarcade-replay","version":1,"mode":"levels","map":"classic","rules":{"bonus":true,"daily":"202",'
    b'"foods":,"length":4,"limit":,"move_ms":1,"par":,"quota":,"twists":["]},"seed":0,"score":0,"ended":"won"quit",'
    b'"board":{"width":2,"height":1,"wraps":false,"family":"","heading":null,"heading":"R","chips":"eJ==",'
    b'"portals":[],"starts":[[,"R"]],"look":"meadow"},"moves":""}'
    b'{"puzzle":["#########","#.......#"],"name":"","idea":"The snake, so that you can cross the food before the exit."'
)


def pack(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise _too_large()
    packer = zlib.compressobj(9, wbits=-zlib.MAX_WBITS, zdict=_COMMON)
    packed = _checksum(data) + packer.compress(data) + packer.flush()
    return MARK + VERSION + b32encode(packed).decode().rstrip("=").lower()


def unpack(message: str) -> bytes | None:
    """What the first whole code in a message holds, or None if it has no code. Raises ReplayError for a damaged one."""
    plain = unicodedata.normalize("NFKC", message[:MOST_SEARCHED]).lower()
    letters = re.sub(r"&\w{2,4};|[^a-z0-9]", "", plain)  # "&gt;" is a quotation mark that went through a web page
    errors = []
    for mark in islice(re.finditer(rf"{MARK}(\d)", letters), MOST_CODES_TRIED):
        try:
            return _unpack_code(mark[1], letters[mark.end() :])
        except ReplayError as error:
            errors.append(error)
    if errors:
        raise errors[0]
    return None


def _unpack_code(version: str, letters: str) -> bytes:
    """The packed data knows where it ends, so the letters may run on into the rest of the message."""
    if version > VERSION:
        raise ReplayError(_("This text is from a newer Grid Arcade. Upgrade to open it."))
    code = re.split("[0189]", letters, maxsplit=1)[0]  # base 32 has no such digits
    packed = b32decode(code + "a" * (-len(code) % GROUP), casefold=True)
    unpacker = zlib.decompressobj(-zlib.MAX_WBITS, zdict=_COMMON)
    with suppress(zlib.error):
        data = unpacker.decompress(packed[CHECK_BYTES:], MOST_BYTES + 1)
        if len(data) > MOST_BYTES:
            raise _too_large()
        if unpacker.eof and _checksum(data) == packed[:CHECK_BYTES]:
            return data
    raise ReplayError(_("The shared text was cut short or changed on its way. Copy all of it again."))


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(CHECK_BYTES)


def _too_large() -> ReplayError:
    return ReplayError(_("Shared text can hold {limit} KiB at most. Send a file instead.", limit=MOST_BYTES >> 10))
