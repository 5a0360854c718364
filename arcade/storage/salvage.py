"""The rows of a damaged SQLite file, read page by page as https://sqlite.org/fileformat.html describes.

SQLite itself finds rows through the schema and a tree of pages, so one bad page can hide them all.
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

_USUAL_PAGE_SIZE = 4096
_PAGE_SIZES = [2**power for power in range(9, 16)]
_TABLE_LEAF = b"\x0d"  # the first byte of a page that holds rows
_LOG_HEADER, _FRAME_HEADER = 32, 24
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}  # by a value's serial type
_CONSTANTS = {0: None, 8: 0, 9: 1}
_FLOAT = 7
_FIRST_STRING = 12

Pages = dict[int, bytes]  # by number, from 1


class SalvagedRow(NamedTuple):
    rowid: int
    values: list[object]  # an INTEGER PRIMARY KEY is None here, since it is the rowid


def readable_rows(path: Path) -> list[SalvagedRow]:
    """The rows of every table, latest first. The lost part of a long text is filled with NULs."""
    pages = _pages(path)
    rows = []
    for number in pages.keys() - _free_pages(pages):
        page = pages[number]
        if page.startswith(_TABLE_LEAF):
            pointers = range(8, len(page), 2)[: int.from_bytes(page[3:5])]
            for at in pointers:
                with suppress(ValueError, struct.error):
                    rows.append(_row(pages, page, int.from_bytes(page[at : at + 2])))
    return sorted(rows, key=lambda row: row.rowid, reverse=True)


def _pages(path: Path) -> Pages:
    data = _contents(path)
    size = int.from_bytes(data[16:18])
    if size not in _PAGE_SIZES:
        size = _USUAL_PAGE_SIZE
    pages = {at // size + 1: data[at : at + size].ljust(size, b"\0") for at in range(0, len(data), size)}
    return pages | _logged_pages(_contents(Path(f"{path}-wal")), size)


def _contents(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""


def _logged_pages(log: bytes, size: int) -> Pages:
    """The pages that were committed to the write-ahead log, which are newer than the file's."""
    committed: Pages = {}
    pending: Pages = {}
    frame_size = _FRAME_HEADER + size
    for at in range(_LOG_HEADER, len(log) - frame_size + 1, frame_size):
        number, commits, salt = struct.unpack_from(">II8s", log, at)
        if salt != log[16:24]:  # left over from before the log was last restarted
            break
        pending[number] = log[at + _FRAME_HEADER : at + frame_size]
        if commits:
            committed |= pending
            pending.clear()
    return committed


def _free_pages(pages: Pages) -> set[int]:
    """They may still hold rows that have since been replaced."""
    free = set()
    trunk = int.from_bytes(pages.get(1, b"")[32:36])
    while trunk in pages and trunk not in free:
        following, count, *leaves = struct.unpack(f">{len(pages[trunk]) // 4}I", pages[trunk])
        if count > len(leaves):
            break
        free.update([trunk, *leaves[:count]])
        trunk = following
    return free


def _row(pages: Pages, page: bytes, start: int) -> SalvagedRow:
    cell = BytesIO(page[start:])
    length = _varint(cell)
    rowid = _varint(cell)
    if length > len(pages) * len(page):
        raise ValueError("The row is longer than the file.")
    record = bytearray(cell.read(_length_in_page(length, len(page))))
    following = cell.read(4)
    while len(record) < length:
        overflow = pages.get(int.from_bytes(following), bytes(len(page)))
        following = overflow[:4]
        record += overflow[4:]
    return SalvagedRow(rowid, list(_values(BytesIO(record))))


def _length_in_page(length: int, page_size: int) -> int:
    """How much of a row is in its own page. The rest is in a chain of overflow pages."""
    most = page_size - 35
    if length <= most:
        return length
    least = (page_size - 12) * 32 // 255 - 23
    fitted = least + (length - least) % (page_size - 4)
    return fitted if fitted <= most else least


def _values(record: BytesIO) -> Iterator[object]:
    header_end = _varint(record)
    kinds = []
    while record.tell() < header_end:
        kinds.append(_varint(record))
    for kind in kinds:
        if kind in _INTEGER_SIZES:
            yield int.from_bytes(record.read(_INTEGER_SIZES[kind]), signed=True)
        elif kind == _FLOAT:
            yield struct.unpack(">d", record.read(8))[0]
        elif kind >= _FIRST_STRING:
            yield record.read((kind - _FIRST_STRING) // 2).decode(errors="replace")
        else:
            yield _CONSTANTS.get(kind)


def _varint(stream: BytesIO) -> int:
    """Seven bits a byte. No length or rowid of ours needs the ninth byte that the format allows."""
    value = 0
    for _byte in range(8):
        (byte,) = stream.read(1)
        value = value << 7 | byte & 0x7F
        if byte < 0x80:
            return value
    raise ValueError("The number is too long.")
