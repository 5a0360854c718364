import subprocess
import sys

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


def test_the_bundled_typeface_gives_way_to_one_that_has_the_letters():
    assert fonts.font_for("Café… 12×9", 20).name.startswith("Fredoka")
    for text in ("Příliš", "Карта"):
        assert not fonts.font_for(text, 20).name.startswith("Fredoka")
