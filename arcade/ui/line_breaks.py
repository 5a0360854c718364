"""Where a line of text may end: at spaces, and between the characters of Japanese and Chinese, which have none."""

import re

_UNSPACED = re.compile("[\u2e80-\u30ff\u3400-\u9fff\uf900-\ufaff\uff01-\uff9f]")  # not Korean, which has spaces
_NEVER_FIRST = (
    "、。，．・：；？！）］｝〉》」』】〕”’ー〜～…‥々ゝゞヽヾぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ％,.:;?!)]}% "
)
_NEVER_LAST = "（［｛〈《「『【〔“‘([{"


def last_break(text: str, most: int) -> int:
    """Where the next line starts, if no more than `most` characters fit. A word that is too long is cut."""
    if text[most] == " ":
        return most + 1
    return next((at for at in range(most, 0, -1) if _may_break(text[at - 1], text[at]) and text[:at].strip()), most)


def _may_break(before: str, after: str) -> bool:
    if before == " ":
        return True
    return bool(_UNSPACED.search(before + after)) and after not in _NEVER_FIRST and before not in _NEVER_LAST
