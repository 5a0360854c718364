"""A snake in stone."""

from ..snake import INK
from ..vector import dot, outlined, slab, stroke

STONE, LIGHT, SHADE = "#a7adb8", "#d3d8e0", "#727a89"

SPRITES = {
    "stone-joint": outlined(stroke(SHADE, (-1 + 0.3, 0), (-0.3, 0), 0.5)),
    "stone": (
        *outlined(slab(STONE, 0, 0, 0.84, 0.76, 0.24)),
        *(stroke(SHADE, (x, y), (x + 0.14, 0), 0.06) for x in (-0.22, 0.06) for y in (-0.18, 0.18)),
        stroke(LIGHT, (-0.18, -0.29), (0.18, -0.29), 0.07),
    ),
    "stone-head": (
        *outlined(stroke(SHADE, (0.4, 0), (0.58, 0), 0.08), slab(STONE, 0, 0, 0.94, 0.9, 0.38)),
        *(dot(color, 0.08, y, size) for y in (-0.21, 0.21) for color, size in ((SHADE, 0.36), (LIGHT, 0.27))),
        *(stroke(INK, (0.08, y - 0.07), (0.08, y + 0.07), 0.06) for y in (-0.21, 0.21)),
    ),
    "cracks": (
        stroke(INK, (-0.12, -0.38), (0.04, -0.12), 0.07),
        stroke(INK, (0.04, -0.12), (-0.1, 0.1), 0.07),
        stroke(INK, (-0.1, 0.1), (0.08, 0.38), 0.07),
        stroke(INK, (0.04, -0.12), (0.36, 0), 0.05),
    ),
}
