"""A map's chips from the commonest down, one of which is being paired."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from .....i18n import N_, _
from .....tilemap.chips import EMPTY
from .....ui.canvas import Canvas
from ...document.legend_rows import LayerChip, LegendRow
from ...document.open_map import OpenMap
from ...parts.legend import LegendList, draw_legend_row
from ...parts.panel_list import PanelList
from .choices import art_of, is_paired


class ChipList(PanelList):
    heading = N_("CHIPS")
    row_height = LegendList.row_height

    def __init__(self, open_map: OpenMap, ask_role: Callable[[LayerChip], object]) -> None:
        super().__init__(open_map)
        self._ask_role = ask_role
        self._rows: list[LegendRow] = []
        self._counted: object = None
        self.index = next((at for at, row in enumerate(self.legend) if not is_paired(open_map, row.subject)), 0)

    @property
    def legend(self) -> list[LegendRow]:
        legend = self.map.analysis.census.legend
        if legend is not self._counted:
            self._counted = legend
            self._rows = sorted((row for row in legend if row.subject.chip != EMPTY), key=lambda row: -row.cells)
        return self._rows

    @property
    def chip(self) -> LayerChip:
        return self.legend[min(self.index, self.count() - 1)].subject

    def count(self) -> int:
        return len(self.legend)

    def note(self) -> str:
        return f"{self.index + 1} / {self.count()}"

    def is_chosen(self, number: int) -> bool:
        return number == self.index

    def move_on(self) -> bool:
        """To the next chip with no picture, or else just to the next. Returns whether any has none."""
        order = [*range(self.index + 1, self.count()), *range(self.index)]
        waiting = next((at for at in order if not is_paired(self.map, self.legend[at].subject)), None)
        self.select(self.index + 1 if waiting is None else waiting)
        return waiting is not None

    def draw_item(self, canvas: Canvas, number: int, slot: Rect) -> None:
        row = self.legend[number]
        art = art_of(self.map, row.subject)
        remark = ""
        if art.ground == row.subject.chip:
            remark = _("Ground")
        elif (row.subject.chip, False) in art.pictures:
            remark = _("Not drawn")
        draw_legend_row(canvas, self.map, row, slot, partial(self._ask_role, row.subject), remark)
