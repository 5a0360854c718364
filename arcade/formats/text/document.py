"""A text file's characters, and how to change some of them without touching another byte."""

import codecs
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ...errors import EncodingNeeded, MapError
from ...i18n import _

LEGACY_ENCODINGS = ["cp932", "euc_kr", "gb18030", "cp1252"]  # nothing in a file tells these apart for sure
ENCODINGS = ["utf_8", "utf_16", "utf_32", *LEGACY_ENCODINGS, "shift_jis", "gbk", "gb2312", "latin_1"]
_BOM = "\ufeff"


Span = tuple[int, int]  # a start and an end in a text


class Edit(NamedTuple):
    start: int
    end: int
    text: str


def edited(text: str, edits: Iterable[Edit]) -> str:
    parts: list[str] = []
    done = 0
    for edit in _in_order(edits):
        parts += text[done : edit.start], edit.text
        done = edit.end
    return "".join(parts) + text[done:]


def _in_order(edits: Iterable[Edit]) -> list[Edit]:
    """Those that insert at one place keep the order in which they were given."""
    return sorted(edits, key=lambda edit: (edit.start, edit.end))


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def line_start(text: str, position: int) -> int:
    return text.rfind("\n", 0, position) + 1


def indent_at(text: str, position: int) -> str:
    line = text[line_start(text, position) : position]
    return line.removesuffix(line.lstrip(" \t"))


class Document:
    """`text` has no byte-order mark, and every line of it ends in LF or CRLF."""

    def __init__(self, data: bytes, encoding: str | None = None) -> None:
        self.data = data
        try:
            self.encoding = _keeping_bom(codecs.lookup(encoding or _encoding_of(data)).name, data)
            text = data.decode(self.encoding)
        except LookupError:
            raise MapError(
                _("{encoding!r} is no known encoding. Try utf-8, shift-jis, gbk, euc-kr or cp1252.", encoding=encoding)
            ) from None
        except ValueError:
            raise EncodingNeeded(_("This is not {encoding} text.", encoding=encoding)) from None
        self.guessed = not encoding and not self.encoding.startswith("utf")
        self._bom = _BOM if text.startswith(_BOM) else ""
        ending = re.search("\r\n?|\n", text)
        self.newline = ending[0] if ending else "\n"
        self.text = (re.sub("\r(?!\n)", "\n", text) if "\r" in text else text).removeprefix(_BOM)

    def changed(self, edits: Iterable[Edit]) -> bytes:
        """The file with `edits` made. The rest is copied as bytes, as some characters have two encodings."""
        parts: list[bytes] = []
        done = 0  # characters
        copied = 0  # bytes
        offset = len(self._bom.encode(self.encoding))
        for edit in _in_order(edits):
            offset += len(self.text[done : edit.start].encode(self.encoding))
            parts += self.data[copied:offset], re.sub("\r?\n", self.newline, edit.text).encode(self.encoding)
            offset += len(self.text[edit.start : edit.end].encode(self.encoding))
            done = edit.end
            copied = offset
        data = b"".join([*parts, self.data[copied:]])
        if self.guessed and not all(_adds_only_ascii(each, data) for each in documents(self.data, LEGACY_ENCODINGS)):
            raise EncodingNeeded(
                _(
                    "The encoding {encoding} is a guess, and if it is wrong this edit would damage the file. "
                    "Name the file's encoding first.",
                    encoding=self.encoding,
                )
            )
        return data


def documents(data: bytes, encodings: Iterable[str]) -> Iterator[Document]:
    """`data` in each of these encodings that it is valid in."""
    for encoding in encodings:
        with suppress(EncodingNeeded):
            yield Document(data, encoding)


def _adds_only_ascii(before: Document, after: bytes) -> bool:
    """False too if `after` has half of a character, or two halves that make a new one."""
    added = set(after.decode(before.encoding, "replace")) - set(before.text)
    return "".join(added).isascii()


def _encoding_of(data: bytes) -> str:
    from charset_normalizer import from_bytes  # slow to import, and the title menu's maps name their encoding

    # The library judges samples of the text as prose, to which a map is noise, even in valid UTF-8.
    # With no sample it goes by what the file declares and by which encodings its bytes are valid in.
    if best := from_bytes(data, steps=1, chunk_size=0, cp_isolation=ENCODINGS).best():
        return best.encoding
    raise EncodingNeeded(_("No map found. This is not text in a common encoding."))


def _keeping_bom(encoding: str, data: bytes) -> str:
    """The codec of that name that neither drops nor adds a byte-order mark."""
    if encoding in ("utf-16", "utf-32"):
        return encoding + ("-be" if data.startswith((codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)) else "-le")
    return encoding.removesuffix("-sig")
