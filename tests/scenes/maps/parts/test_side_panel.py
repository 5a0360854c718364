from mapmaker import TWO_MAPS
from pygame import Vector2


def test_tab_opens_a_hidden_panel_and_visits_each_list_from_the_bottom_up(maker):
    maker.open("two.c", TWO_MAPS)
    maker.press("h")
    viewer, visited = maker.viewer, []
    for _ in range(3):
        maker.press("tab")
        visited.append(viewer.panel.focus)
    assert (viewer.panel.open, visited) == (True, [viewer.legend, viewer.maps, None])


def test_a_long_list_scrolls_just_enough_to_show_its_selection(maker):
    maker.open("many.csv", "\n".join(",".join(str(10 * y + x) for x in range(10)) for y in range(6)))
    maker.press("tab", "page down")
    legend = maker.viewer.legend
    assert (legend.index, legend.top) == (legend.rows, 1)
    first_row = Vector2(legend.rect.centerx, legend.rect.top + 40)
    assert (legend.item_at(first_row), legend.item_at(Vector2(legend.rect.midtop))) == (1, None)
