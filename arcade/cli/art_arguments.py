"""The options that give a map its art. They gather in `art`, as the keywords of `load_map`."""

import re
from argparse import Action, ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path
from typing import Any

from ..i18n import N_, _


class _Gather(Action):
    def __call__(self, parser: ArgumentParser, args: Namespace, value: Any, option: str | None = None) -> None:
        art = args.art = args.art or {}
        if args.art_for is not None:
            art = art.setdefault("layer_art", {}).setdefault(args.art_for, {})
        if self.dest == "sheets":
            art.setdefault("sheets", []).append(value)
        elif self.dest == "pictures":
            art.setdefault("pictures", {}).update([value])
        else:
            art[self.dest] = value


def add_art_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group(_("your art"))
    parser.set_defaults(art=None)
    for flag, keyword, read, value, summary in (
        ("--sheet", "sheets", Path, "PNG_OR_FOLDER", _("a sheet of chips, or a folder of pictures; repeatable")),
        ("--picture", "pictures", _picture, "CHIP=PNG", _("a picture for one ID or character; repeatable")),
        ("--chip", "chip", _size, "N|WxH", _("a chip's size in pixels (default: worked out)")),
        ("--first-id", "first_id", _id, "N", _("the ID of the first picture (default: 0)")),
        ("--margin", "margin", _pixels, "N", _("pixels before a sheet's first row and column")),
        ("--spacing", "spacing", _pixels, "N", _("pixels between a sheet's chips")),
        ("--columns", "columns", _columns, "N", _("chips in a row of a sheet, if its right side is not used")),
        ("--color-key", "color_key", _color, "RRGGBB", _("the colour that is see-through")),
    ):
        group.add_argument(flag, dest=keyword, action=_Gather, type=read, metavar=value, help=summary)
    group.add_argument(
        "--art-for", metavar="LAYER", help=_("the art options after this are for the layer of this name")
    )


def matched(pattern: str, text: str, complaint: str) -> re.Match[str]:
    if not (match := re.fullmatch(pattern, text, re.IGNORECASE | re.DOTALL)):
        raise ArgumentTypeError(_(complaint, text=text))
    return match


def _picture(text: str) -> tuple[int, Path]:
    match = matched(r"(?:(\d{1,9})|(.))=(.+)", text, N_("{text!r} is not a chip and a picture, such as 1=wall.png."))
    return int(match[1]) if match[1] else ord(match[2]), Path(match[3])


def _size(text: str) -> tuple[int, int]:
    match = matched(r"([1-9]\d{0,5})(?:[x×]([1-9]\d{0,5}))?", text, N_("{text!r} is not a size such as 16 or 16x24."))
    return int(match[1]), int(match[2] or match[1])


def _id(text: str) -> int:
    return int(matched(r"-?\d{1,8}", text, N_("{text!r} is not a whole number such as 1."))[0])


def _columns(text: str) -> int:
    return int(matched(r"[1-9]\d{0,3}", text, N_("{text!r} is not a whole number such as 1."))[0])


def _pixels(text: str) -> int:
    return int(matched(r"\d{1,4}", text, N_("{text!r} is not a whole number from 0 to 9999."))[0])


def _color(text: str) -> str:
    return matched(r"(?:#|0x)?([0-9a-f]{6})", text, N_("{text!r} is not a colour such as ff00ff."))[1]
