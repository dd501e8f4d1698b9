"""Sabotage: when Malfoy gets close, whichever of the pair is behind goes to ruin his brew."""

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.moves import (
    FAR,
    SPOILED,
    Move,
    apart,
    could_hold,
    go,
    seconds_stood,
    steps,
    steps_done,
)
from jurassic_potions.bots.measures import TICKS_PER_SECOND
from jurassic_potions.bots.totals import add_up

WARNING = 40  # seconds before Malfoy should finish at which he becomes a danger
PATIENCE = 45  # seconds of standing beside him, with neither moving, that show him to be shut in
TRUCE = 10  # seconds for which he is then left alone


class Saboteur:
    def __init__(self, name: str) -> None:
        self.name = name
        self.furthest = 0  # the most steps that Malfoy has seemed to have done
        self.truce_until = 0.0

    def plot(self, view: LessonView) -> Move | None:
        """Spoil its own brew, shadow Malfoy, and pour when his lid is off. None if not needed."""
        me, malfoy = view.wizards[self.name], view.wizards.get("malfoy")
        if malfoy is None or steps(view, me.at, malfoy.at) == FAR:
            return None
        if self._has_shut_him_in(view):
            self.truce_until = view.seconds + TRUCE
        is_close = self._seconds_he_needs(view) < WARNING
        if not is_close or view.seconds < self.truce_until or not self._can_be_spared(view):
            return None
        if could_hold(view, self.name) != (SPOILED,):
            return self._spoil(view)
        seen = view.malfoys_progress
        has_nothing = seen and (seen.ruined or not seen.steps)
        if not (malfoy.covered or malfoy.covering or has_nothing):
            return Move("pour", "malfoy")
        return go(view, self.name, view.floor_beside(malfoy.at))

    def _has_shut_him_in(self, view: LessonView) -> bool:
        """Detect a stand-off, which wins nothing if the cronies keep ruining a lone brewer."""
        me, malfoy = view.wizards[self.name], view.wizards["malfoy"]
        stood = min(seconds_stood(view, self.name), seconds_stood(view, "malfoy"))
        return apart(me.at, malfoy.at) == 1 and stood > PATIENCE and not malfoy.reading

    def _seconds_he_needs(self, view: LessonView) -> float:
        """Guess Malfoy's time to finish, from his progress, the recipe and the tuning."""
        seen, skill = view.malfoys_progress, view.tuning.malfoy.on(view.difficulty)
        done, stood = (seen.steps, view.tick - seen.since) if seen else (0, view.tick)
        self.furthest = max(self.furthest, done)
        # The last entry is the walk to Snape. He reads before whatever no timer presses.
        recipe = view.recipe
        timers = [*(step.turns for step in recipe.steps), view.chemistry[recipe.makes].after]
        pages = [n for n, turns in enumerate(timers) if n >= done and turns is None]
        shares = add_up(skill.rereading if n < self.furthest else 1 for n in pages)
        reading = shares * skill.reading_seconds / view.tuning.speed.rivals
        turns = sum(step.turns or 1 if step.do == "wait" else 1 for step in recipe.steps[done:])
        read = min(stood / TICKS_PER_SECOND, reading, skill.reading_seconds)
        return reading - read + turns * view.tuning.turn_seconds

    def _can_be_spared(self, view: LessonView) -> bool:
        target = view.recipe.makes
        _, behind = min((steps_done(view, mate.name, target), mate.name) for mate in view.pair)
        return len(view.pair) > view.recipe.hands and self.name == behind

    def _spoil(self, view: LessonView) -> Move | None:
        """Add the nearest ingredient that is sure to. An empty cauldron must be begun first."""
        here, held = view.wizards[self.name].at, could_hold(view, self.name)
        spoilers = [
            (steps(view, here, cell), jar.mark)
            for jar in view.containers
            if {view.chemistry.mix(formula, jar.mark) for formula in held} == {SPOILED}
            for cell in view.floor_beside(jar.at)
        ]
        return Move("add", min(spoilers)[1]) if spoilers else None
