"""Sabotage: when Malfoy gets close, whichever of the pair is behind goes to ruin his brew."""

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.moves import FAR, Move, apart, seconds_stood, steps, steps_done
from jurassic_potions.bots.measures import TICKS_PER_SECOND

WARNING = 40  # seconds before Malfoy should finish at which he becomes a danger
PATIENCE = 45  # seconds of standing beside him, with neither moving, that show him to be shut in
TRUCE = 10  # seconds for which he is then left alone


class Saboteur:
    def __init__(self, name: str) -> None:
        self.name = name
        self.truce_until = 0.0

    def plot(self, view: LessonView) -> Move | None:
        """Go after Malfoy's brew, or return None if there is no need."""
        me, malfoy = view.wizards[self.name], view.wizards.get("malfoy")
        if malfoy is None or steps(view, me.at, malfoy.at) == FAR:
            return None
        if self._has_shut_him_in(view):
            self.truce_until = view.seconds + TRUCE
        rival = view.race(view.recipe.makes).rival
        is_close = rival and rival.ticks < WARNING * TICKS_PER_SECOND
        if not is_close or view.seconds < self.truce_until or not self._can_be_spared(view):
            return None
        return Move("spoil", "malfoy")

    def _has_shut_him_in(self, view: LessonView) -> bool:
        """Detect a stand-off, which wins nothing if the cronies keep ruining a lone brewer."""
        me, malfoy = view.wizards[self.name], view.wizards["malfoy"]
        stood = min(seconds_stood(view, self.name), seconds_stood(view, "malfoy"))
        return apart(me.at, malfoy.at) == 1 and stood > PATIENCE and not malfoy.reading

    def _can_be_spared(self, view: LessonView) -> bool:
        target = view.recipe.makes
        _, behind = min((steps_done(view, mate.name, target), mate.name) for mate in view.pair)
        return len(view.pair) > view.recipe.hands and self.name == behind
