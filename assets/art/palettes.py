"""The colours of each sheet, and which kind of wall, tree and decor it has."""

from typing import NamedTuple


class Palette(NamedTuple):
    grass: str
    field: str
    sand: str
    wall: str
    wall_face: str
    water: str
    shallows: str
    foam: str
    bank: str
    leaves: str
    masonry: str
    tree: str
    decor: str
    food: str = "#ff5545"
    paved: bool = False
    hedge: str = ""  # with one, trees that stand together are drawn as a hedge


PALETTES = {
    "meadow": Palette(
        grass="#5aa450", field="#62ac56", sand="#d9bf80", wall="#aab0bd", wall_face="#666d84",
        water="#2c80cf", shallows="#4aa5e6", foam="#d8f3ff", bank="#47311c", leaves="#1c6242",
        masonry="cobbles", tree="oak", decor="flowers",
    ),
    "beach": Palette(
        grass="#ecd7a4", field="#e6cf98", sand="#d3b47a", wall="#b07a48", wall_face="#6f4526",
        water="#149cc2", shallows="#4fd0d4", foam="#ffffff", bank="#6b4f28", leaves="#14683f",
        masonry="planks", tree="palm", decor="shells",
    ),
    "desert": Palette(
        grass="#d49658", field="#da9f61", sand="#ecc98b", wall="#b4573a", wall_face="#75301f",
        water="#17808a", shallows="#36aea6", foam="#c9f5df", bank="#553015", leaves="#1f6040",
        masonry="blocks", tree="cactus", decor="pebbles",
    ),
    "snow": Palette(
        grass="#cfe0f0", field="#d8e7f5", sand="#a3bad6", wall="#7181ab", wall_face="#465279",
        water="#1b447f", shallows="#2f69ab", foam="#bfe6ff", bank="#8fb0d6", leaves="#17524f",
        masonry="blocks", tree="fir", decor="drifts",
    ),
    "cave": Palette(
        grass="#37304a", field="#3c3551", sand="#4d3f50", wall="#8a7fa8", wall_face="#4c4168",
        water="#c9421a", shallows="#f47a22", foam="#ffd25e", bank="#24151f", leaves="#b4fbff",
        masonry="cobbles", tree="crystal", decor="mushrooms",
    ),
    "castle": Palette(
        grass="#3d4557", field="#464e62", sand="#554e4b", wall="#c5b9a5", wall_face="#84765f",
        water="#1d7f86", shallows="#2fa39c", foam="#b3f0dc", bank="#2c3140", leaves="#fdf8ec",
        masonry="bricks", tree="pillar", decor="cracks", paved=True, hedge="#9ad673",
    ),
    "dusk": Palette(
        grass="#1f2740", field="#242e4a", sand="#463f5c", wall="#8794bd", wall_face="#505b83",
        water="#0d63a5", shallows="#1a7cc6", foam="#a8dcff", bank="#121728", leaves="#a4d8f7",
        masonry="cobbles", tree="fir", decor="drifts", food="#e69f00", hedge="#7fb8a8",
    ),
    "contrast": Palette(
        grass="#000000", field="#141414", sand="#2a2410", wall="#f2f2f2", wall_face="#b0b0b0",
        water="#0048ff", shallows="#0060ff", foam="#ffffff", bank="#000000", leaves="#ffffff",
        masonry="plain", tree="fir", decor="none", food="#ff4fd8", hedge="#d0d0d0",
    ),
}  # fmt: skip
