from mapmaker import TWO_MAPS


def test_tab_opens_a_hidden_panel_and_visits_each_list_from_the_bottom_up(maker):
    maker.open("two.c", TWO_MAPS)
    maker.press("h")
    viewer, visited = maker.viewer, []
    for _ in range(3):
        maker.press("tab")
        visited.append(viewer.panel.focus)
    assert (viewer.panel.open, visited) == (True, [viewer.legend, viewer.maps, None])
