"""A map's choices, written as a command line or as a call of `load_map`."""

import os
import re
import shlex
from pathlib import Path
from typing import Any

from ....app.clipboard import copy_text
from ....app.scene import Command
from ....i18n import _
from ....tilemap.art import Art
from ....tilemap.model import TileMap
from ...common.dialog import Dialog
from ..document.open_map import OpenMap

Options = dict[str, Any]  # the keywords of load_map


def offer_copy(open_map: OpenMap) -> None:
    app = open_map.app
    path = open_map.document.path
    if not path:
        app.toast(_("Save the map first, so that it has a file to name."))
        return

    def copy(text: str) -> None:
        copy_text(app, text, _("It is on the clipboard."))

    options = options_of(open_map)
    line = command_line(path, options, os.name == "nt")
    call = library_call(path, options)
    choices = [
        Command("c", _("As a command line"), lambda: copy(line)),
        Command("l", _("As a load_map call"), lambda: copy(call)),
    ]
    app.push(Dialog(app, _("Copy these choices"), line, choices))


def options_of(open_map: OpenMap) -> Options:
    tilemap, document = open_map.tilemap, open_map.document
    options = {
        "pick": open_map.document.index + 1 if open_map.document.index else None,
        "layers": _layer_files(tilemap),
        "width": document.width,
        "encoding": document.encoding,
        **art_options(tilemap.art),
        "layer_art": {layer.name: art_options(layer.art) for layer in tilemap.layers if layer.art},
    }
    return {name: value for name, value in options.items() if value}


def _layer_files(tilemap: TileMap) -> list[str]:
    """From the bottom up. A file brings all its maps of this size."""
    return list(dict.fromkeys(str(part.origin.path) for part in tilemap.parts if part.origin))


def art_options(art: Art) -> Options:
    options = {
        "sheets": [str(sheet) for sheet in art.sheets],
        "chip": art.chip,
        "first_id": art.first_id,
        "margin": art.margin,
        "spacing": art.spacing,
        "color_key": art.color_key,
        "pictures": {chip: str(path) for chip, path in art.pictures},
    }
    return {name: value for name, value in options.items() if value}


def library_call(path: Path, options: Options) -> str:
    arguments = [repr(str(path)), *(f"{name}={value!r}" for name, value in options.items())]
    return f"load_map({', '.join(arguments)})"


def command_line(path: Path, options: Options, windows: bool) -> str:
    """For a POSIX shell, or for PowerShell on Windows."""
    return " ".join(
        map(_for_powershell if windows else shlex.quote, ["gridarcade", "view", str(path), *_flags(options)])
    )


def _flags(options: Options) -> list[str]:
    words = []
    for name, value in options.items():
        match name:
            case "sheets" | "layers":
                words += [word for path in value for word in (f"--{name[:-1]}", path)]
            case "pictures":
                words += [word for chip, path in value.items() for word in ("--picture", f"{chip}={path}")]
            case "layer_art":
                words += [word for layer, art in value.items() for word in (f"--art-for={layer}", *_flags(art))]
            case "chip":
                words += ["--chip", "{}x{}".format(*value)]
            case "color_key":
                words += ["--color-key", bytes(value).hex()]
            case _:
                words += [f"--{name.replace('_', '-')}", str(value)]
    return words


def _for_powershell(word: str) -> str:
    """Nothing is expanded between single quotes, of which PowerShell knows five kinds."""
    if re.fullmatch(r"--[a-z-]+|\w[\w:\\/.=-]*", word):
        return word
    return "'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"
