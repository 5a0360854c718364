"""Colours. Each theme has a sheet of the same name in assets/looks/."""

from typing import NamedTuple

from ..i18n import N_


class Theme(NamedTuple):
    name: str
    title: str
    background: str
    panel: str
    raised: str  # key caps, fields, lines
    text: str
    dim: str
    accent: str
    danger: str
    snakes: tuple[str, str, str, str]
    scenery: bool = True  # around a board


THEMES = {
    theme.name: theme
    for theme in (
        Theme(
            name="meadow",
            title=N_("Meadow"),
            background="#10171f",
            panel="#1b2633",
            raised="#314257",
            text="#f1f5f9",
            dim="#9fb0c3",
            accent="#ffc94a",
            danger="#ff7a6e",
            snakes=("#ffc94a", "#6fd3ff", "#ff9ad5", "#f2f5fa"),
        ),
        # Blue against orange, from Okabe and Ito's palette, which all common kinds of colour vision tell apart.
        Theme(
            name="dusk",
            title=N_("Colour-blind safe"),
            background="#0d1120",
            panel="#181f36",
            raised="#303b60",
            text="#f1f5f9",
            dim="#a5b0d0",
            accent="#56b4e9",
            danger="#e69f00",
            snakes=("#56b4e9", "#f0e442", "#cc79a7", "#f2f5fa"),
        ),
        Theme(
            name="contrast",
            title=N_("High contrast"),
            background="#000000",
            panel="#141414",
            raised="#4a4a4a",
            text="#ffffff",
            dim="#dcdcdc",
            accent="#ffff00",
            danger="#ff9090",
            snakes=("#ffff00", "#00ffff", "#ff9a2e", "#7dff7d"),
            scenery=False,
        ),
    )
}
