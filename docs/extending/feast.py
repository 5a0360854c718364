"""Feast: each food adds three cells, and ten foods win."""

from dataclasses import replace

from ..engine.game import Ending, Event
from .classic import CLASSIC
from .twists.registry import TwistedGame


class Feast(TwistedGame):
    GROWTH_PER_FOOD = 3

    def judge(self) -> list[Event]:
        self.ended = self.snakes[0].fate or (Ending.WON if self.eaten >= 10 else None)
        return []

    def status(self) -> dict[str, str]:
        return {"Food": f"{self.eaten}/10"}


FEAST = replace(CLASSIC, name="feast", title="Feast", rule="Each food adds three cells. Ten win.", game=Feast)
