"""The puzzles' screen: a chapter at a time."""

from pygame import Rect

from ...i18n import N_, sentences
from ...modes.campaign import CampaignLevel
from ...modes.puzzles.chapters import PuzzleProgress, puzzle_star_terms
from ...modes.puzzles.drawing import rows_of
from ...ui.canvas import Canvas
from ...ui.layout import NOTE
from ..play.games.puzzle_words import rules_in
from ..play.launch import play
from ..play.setups import Choice
from .level_picker import LevelPicker


class PuzzlePicker(LevelPicker):
    progress_kind = PuzzleProgress
    tile_rows = 2
    heading = N_("Puzzles")
    next_world = N_("Next chapter")
    previous_world = N_("Previous chapter")
    guide = (("{move}", N_("Choose a puzzle. Past an edge is the next chapter.")),)

    def start(self, level: CampaignLevel) -> None:
        play(self.app, Choice(self.choice.mode, level.tilemap))

    def star_terms(self, level: CampaignLevel) -> tuple[str, ...]:
        return puzzle_star_terms(level.rules.par)

    def draw_about(self, canvas: Canvas, level: CampaignLevel, area: Rect) -> None:
        """A chapter is about its newest rule, and a finale about two."""
        count = 2 if level.world.twist == "finale" else 1
        rules = [words for _sprite, words in rules_in(rows_of(level.tilemap))]
        canvas.paragraph(sentences(*rules[-count:]), area, NOTE, canvas.theme.dim)
