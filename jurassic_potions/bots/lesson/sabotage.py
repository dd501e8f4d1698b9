"""When Malfoy is getting close, whichever of the pair is behind gives up its brew to ruin his."""

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.brewing import go, steps
from jurassic_potions.bots.lesson.moves import Move, apart, stages

ALARM = 0.7  # share of Malfoy's reading after which he is a danger


class Spy:
    """Keeps an eye on how long Malfoy has been brewing undisturbed."""

    def __init__(self, view: LessonView) -> None:
        self.since = 0.0

    def is_alarmed(self, view: LessonView) -> bool:
        malfoy = view.wizards.get("malfoy")
        if malfoy is None:
            return False
        if malfoy.cauldron and not stages(view).intersection(malfoy.cauldron.could_be):
            self.since = view.seconds
        readings = 1 + sum(step.turns is None for step in view.recipe.steps)
        skill = view.tuning.malfoy.on(view.difficulty)
        read = view.seconds - self.since * skill.rereading
        return read > ALARM * readings * skill.reading_seconds


def is_behind(view: LessonView, name: str) -> bool:
    def progress(who: str) -> tuple[int, str]:
        cauldron = view.wizards[who].cauldron
        formula = cauldron and cauldron.formula
        return (view.recipe.stage(formula) or 0) if formula else 0, who

    return len(view.pair) == 2 and name == min((it.name for it in view.pair), key=progress)


def sabotage(view: LessonView, name: str) -> Move | None:
    me, malfoy = view.wizards[name], view.wizards["malfoy"]
    assert me.cauldron
    if me.cauldron.formula != "spoiled":
        return _spoil(view, name)
    open_now = apart(me.at, malfoy.at) == 1 and not malfoy.covered and not me.cooldown
    return Move("pour", "malfoy") if open_now else go(view, name, view.floor_beside(malfoy.at))


def _spoil(view: LessonView, name: str) -> Move | None:
    me = view.wizards[name]
    assert me.cauldron
    if me.cauldron.empty:
        return None
    spoilers = [
        (steps(view, me.at, cell), it.mark)
        for it in view.containers
        if all(view.chemistry.mix(held, it.mark) == "spoiled" for held in me.cauldron.could_be)
        for cell in view.floor_beside(it.at)
    ]
    return Move("add", min(spoilers)[1]) if spoilers else None
