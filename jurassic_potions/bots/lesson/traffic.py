"""Backs a student away from whoever blocks the way for long, who may be trying to get out."""

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.moves import Move, apart, go
from jurassic_potions.bots.measures import Cell

PATIENCE = 4  # seconds of being blocked
COURTESY = 2  # seconds of making way
STEPS_BACK = 3


class Traffic:
    def __init__(self, name: str) -> None:
        self.name = name
        self.last_free: float | None = None
        self.refuge: list[Cell] = []
        self.making_way_until = 0.0

    def make_way(self, view: LessonView) -> Move | None:
        me = view.wizards[self.name]
        waiting = None if me.potion else me.waiting  # `brew` makes way by itself
        if self.last_free is None or not (waiting and waiting.code == "waits.for_wizard"):
            self.last_free = view.seconds
        elif view.seconds > self.last_free + PATIENCE:
            self.last_free, self.making_way_until = view.seconds, view.seconds + COURTESY
            self.refuge = [self._way_back(view)]
        return go(view, self.name, self.refuge) if view.seconds < self.making_way_until else None

    def _way_back(self, view: LessonView) -> Cell:
        """Find a cell a few steps back from the blocker, and as open as can be."""
        me = view.wizards[self.name]
        ahead = me.route[0] if me.route else me.at
        cells = [me.at]
        for _ in range(STEPS_BACK):
            onward = (near for cell in cells for near in view.floor_beside(cell))
            free = [near for near in onward if not view.wizard_at(near)]
            cells = list(dict.fromkeys(cells + free))
        return max(cells, key=lambda cell: len(view.floor_beside(cell)) + apart(cell, ahead))
