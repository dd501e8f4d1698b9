"""When Malfoy is getting close, whichever of the pair is behind gives up its brew to ruin his."""

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.moves import (
    FAR,
    Move,
    apart,
    could_hold,
    go,
    seconds_stood,
    stages,
    steps,
)

WARNING = 30  # seconds before Malfoy should finish at which he becomes a danger
PATIENCE = 45  # seconds of standing beside him, with neither moving, that show him to be shut in
TRUCE = 10  # seconds for which he is then left alone
SPOILED = "spoiled"


class Saboteur:
    def __init__(self, name: str) -> None:
        self.name = name
        self.restarted = 0.0  # when Malfoy was last seen with nothing to show for his work
        self.truce_until = 0.0

    def plot(self, view: LessonView) -> Move | None:
        """Spoil its own brew, shadow Malfoy, and pour when his lid is off. None if not needed."""
        me, malfoy = view.wizards[self.name], view.wizards.get("malfoy")
        if malfoy is None or steps(view, me.at, malfoy.at) == FAR:
            return None
        has_nothing = malfoy.cauldron and stages(view).isdisjoint(malfoy.cauldron.could_be)
        if has_nothing:
            self.restarted = view.seconds
        if self._has_shut_him_in(view):
            self.truce_until = view.seconds + TRUCE
        due = max(self._malfoys_finish(view) - WARNING, self.truce_until)
        if view.seconds < due or not self._can_be_spared(view):
            return None
        if could_hold(view, self.name) != (SPOILED,):
            return self._spoil(view)
        if apart(me.at, malfoy.at) == 1 and not (malfoy.covered or has_nothing or me.cooldown):
            return Move("pour", "malfoy")
        return go(view, self.name, view.floor_beside(malfoy.at))

    def _has_shut_him_in(self, view: LessonView) -> bool:
        """That wins nothing: Crabbe and Goyle can keep a lone brewer under the lid for ever."""
        me, malfoy = view.wizards[self.name], view.wizards["malfoy"]
        stood = min(seconds_stood(view, self.name), seconds_stood(view, "malfoy"))
        return apart(me.at, malfoy.at) == 1 and stood > PATIENCE and not malfoy.reading

    def _malfoys_finish(self, view: LessonView) -> float:
        """A guess from the recipe and the tuning, as nobody sees his cauldron from afar."""
        recipe, skill = view.recipe.steps, view.tuning.malfoy.on(view.difficulty)
        turns = sum((step.turns or 0) if step.do == "wait" else 1 for step in recipe)
        pages = sum(step.turns is None for step in recipe)
        pages += view.chemistry[view.chemistry.target].after is None
        reading = pages * skill.reading_seconds / view.tuning.speed.rivals
        brewing = turns * view.tuning.turn_seconds
        return brewing + max(reading, self.restarted + reading * skill.rereading)

    def _can_be_spared(self, view: LessonView) -> bool:
        def progress(name: str) -> tuple[int, str]:
            return min(
                (view.recipe.stage(it) or 0 for it in could_hold(view, name)), default=0
            ), name

        behind = min((it.name for it in view.pair), key=progress)
        return len(view.pair) > view.recipe.hands and self.name == behind

    def _spoil(self, view: LessonView) -> Move | None:
        """Add the nearest ingredient that is sure to. An empty cauldron must be begun first."""
        here, held = view.wizards[self.name].at, could_hold(view, self.name)
        spoilers = [
            (steps(view, here, cell), it.mark)
            for it in view.containers
            if {view.chemistry.mix(formula, it.mark) for formula in held} == {SPOILED}
            for cell in view.floor_beside(it.at)
        ]
        return Move("add", min(spoilers)[1]) if spoilers else None
