import subprocess
import sys

PROGRAM = """
import pygame
from gridarcade.render import fonts

for _ in range(2):
    assert fonts.line_picture("é", fonts.font_for("é", 20), "white").width
    pygame.quit()
"""


def test_fonts_work_after_pygame_has_quit():
    subprocess.run([sys.executable, "-c", PROGRAM], check=True)
