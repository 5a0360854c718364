"""How large a map may be. Readers check these before they allocate."""

from ..errors import MapError, PastLimit
from ..i18n import _

MAX_SIDE = 65_536
MAX_LAYER_CELLS = 4096 * 4096
MAX_CELLS = 4 * MAX_LAYER_CELLS  # over all layers
MAX_LAYERS = 1024
MAX_FILE_BYTES = 256 << 20
MAX_NESTING = 64  # of brackets, and of groups of layers
MAX_OBJECTS = 200_000  # in a Tiled file
MAX_ELEMENTS = 2_000_000  # in a Tiled file: objects, their points, properties and all else but cells
MAX_MAPS = 50_000  # in one file
MAX_LINES = 500_000  # of a text file that is not source code
MAX_LINE_CELLS = 2048 * 2048  # of a table that is written flat, on one line
MAX_TOKENS = 2_500_000  # of a source file; a stretch of plain cells counts as one
MAX_WORDS = 1 << 21  # different values in a map that is written as text
MIN_CHIP = -(1 << 15)  # some games mark cells with numbers below -1
MAX_CHIP = (1 << 28) - 1  # the bits above are flips


def check_size(width: int, height: int, layers: int = 1) -> None:
    size = f"{width}x{height}"
    if width < 0 or height < 0:
        raise MapError(_("A map cannot be {size}.", size=size))
    if max(width, height) > MAX_SIDE:
        raise PastLimit(_("A map of {size} is past the limit of {limit:,} cells a side.", size=size, limit=MAX_SIDE))
    if width * height > MAX_LAYER_CELLS:
        raise PastLimit(
            _(
                "A map of {size} is past the limit of {limit:,} cells a layer (4096x4096).",
                size=size,
                limit=MAX_LAYER_CELLS,
            )
        )
    if layers > MAX_LAYERS:
        raise PastLimit(_("{layers:,} layers are past the limit of {limit:,}.", layers=layers, limit=MAX_LAYERS))
    if width * height * layers > MAX_CELLS:
        raise PastLimit(
            _(
                "{layers} layers of {size} are past the limit of {limit:,} cells in all.",
                layers=layers,
                size=size,
                limit=MAX_CELLS,
            )
        )


def check_elements(objects: int, elements: int, line: int | None = None) -> None:
    if objects > MAX_OBJECTS:
        raise PastLimit(_("The file is past the limit of {limit:,} objects.", limit=MAX_OBJECTS), line)
    if elements > MAX_ELEMENTS:
        raise PastLimit(
            _("The file is past the limit of {limit:,} objects, points and properties in all.", limit=MAX_ELEMENTS),
            line,
        )


def check_total(maps: int, cells: int) -> None:
    if maps > MAX_MAPS:
        raise PastLimit(_("The file is past the limit of {limit:,} maps.", limit=MAX_MAPS))
    if cells > MAX_CELLS:
        raise PastLimit(_("The file is past the limit of {limit:,} cells in all.", limit=MAX_CELLS))
