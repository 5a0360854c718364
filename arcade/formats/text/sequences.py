"""Characters that take several code points, such as emoji sequences and letters with combining marks."""

import re
import unicodedata
from collections.abc import Sequence

_JOINER = "\N{ZERO WIDTH JOINER}"
_FLAG_LETTERS = "\U0001f1e6-\U0001f1ff"
_SKIN_TONES = "\U0001f3fb-\U0001f3ff"
_TAGS = "\U000e0020-\U000e007f"
_EXTENDING = re.compile(f"[{_JOINER}{_FLAG_LETTERS}{_SKIN_TONES}{_TAGS}]")


def sequence_pattern(texts: Sequence[str]) -> re.Pattern[str] | None:
    """Finds the sequences in these texts. None if they can have none."""
    used = "".join(sorted(set[str]().union(*(text for text in texts if not text.isascii()))))
    marks = "".join(mark for mark in used if unicodedata.category(mark).startswith("M"))  # and variation selectors
    if not marks and not _EXTENDING.search(used):
        return None
    extension = rf"(?:[{marks}{_SKIN_TONES}{_TAGS}]|{_JOINER}[^\0-\x7f]?)"
    return re.compile(f"[{_FLAG_LETTERS}]{{2}}{extension}*|.{extension}+")


def cell_count(text: str) -> int:
    """How many characters a reader sees in `text`."""
    pattern = None if text.isascii() else sequence_pattern([text])
    return len(pattern.sub("?", text) if pattern else text)
