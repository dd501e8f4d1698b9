"""When Malfoy is getting close, whichever of the pair is behind gives up its brew to ruin his."""

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.brewing import go, steps
from jurassic_potions.bots.lesson.moves import Move, apart, stages

WARNING = 30  # seconds before Malfoy should finish at which he becomes a danger


class Spy:
    """Keeps an eye on how long Malfoy has been brewing undisturbed."""

    def __init__(self) -> None:
        self.started = 0.0  # when he was last seen with nothing to show for his work

    def is_alarmed(self, view: LessonView) -> bool:
        malfoy = view.wizards.get("malfoy")
        if malfoy is None:
            return False
        if malfoy.cauldron and not stages(view).intersection(malfoy.cauldron.could_be):
            self.started = view.seconds
        recipe, skill = view.recipe.steps, view.tuning.malfoy.on(view.difficulty)
        turns = sum((step.turns or 0) if step.do == "wait" else 1 for step in recipe)
        brewing = turns * view.tuning.turn_seconds
        pages = sum(step.turns is None for step in recipe)
        pages += view.chemistry[view.chemistry.target].after is None
        reading = pages * skill.reading_seconds
        finish = brewing + max(reading, self.started + reading * skill.rereading)
        return view.seconds > finish - WARNING


def is_behind(view: LessonView, name: str) -> bool:
    def progress(who: str) -> tuple[int, str]:
        cauldron = view.wizards[who].cauldron
        formula = cauldron and cauldron.formula
        return (view.recipe.stage(formula) or 0) if formula else 0, who

    spare = len(view.pair) > view.recipe.hands
    return spare and name == min((it.name for it in view.pair), key=progress)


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
