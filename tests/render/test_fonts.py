import subprocess
import sys

import pytest

from gridarcade import i18n
from gridarcade.render import fonts

PROGRAM = """
import pygame
from gridarcade.render import fonts

for _ in range(2):
    assert fonts.line_picture("é", fonts.font_for("é", 20), "white").width
    pygame.quit()
"""


def test_fonts_work_after_pygame_has_quit():
    subprocess.run([sys.executable, "-c", PROGRAM], check=True)


def fonts_of(text):
    return [(font.name, part) for font, part in fonts.runs(text, fonts.font_for(text, 20))]


def test_the_bundled_typeface_gives_way_to_one_that_has_the_letters():
    ((name, _),) = fonts_of("Café… 12×9")
    assert name.startswith("Fredoka")
    for text in ("Příliš", "Карта"):
        ((name, _),) = fonts_of(text)
        assert not name.startswith("Fredoka")


@pytest.mark.parametrize(("language", "region"), [("en", "JP"), ("ja", "JP"), ("zh_Hans", "SC"), ("ko", "JP")])
def test_a_shared_character_has_the_form_of_the_language(language, region):
    i18n.use_language(language)
    (latin, _), *others = fonts_of("map直뱀")
    assert latin.startswith("Fredoka")
    assert others == [(f"Arcade Sans {region}", "直"), ("Arcade Sans KR", "뱀")]


def test_mixed_scripts_share_a_baseline_and_a_height():
    def picture(text):
        return fonts.line_picture(text, fonts.font_for(text, 40), "white")

    latin, mixed = picture("H"), picture("HＨ")
    assert mixed.height == latin.height
    wide = mixed.subsurface(latin.width, 0, mixed.width - latin.width, mixed.height)
    assert abs(wide.get_bounding_rect(128).bottom - latin.get_bounding_rect(128).bottom) <= 1
