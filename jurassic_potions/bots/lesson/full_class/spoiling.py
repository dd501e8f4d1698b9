"""A raid on Malfoy's cauldron: with what, how soon, and at what risk from Snape."""

from typing import NamedTuple

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.full_class.timetable import Walker
from jurassic_potions.bots.lesson.moves import Move, apart, go

SETBACK = 0.25  # of a potion, for his walk to the sink
CHASE = 90  # ticks more than a walk to where he is now
CLOSE = 3  # cells from him within which his lid and Snape's gaze are likely to stay as they are


class Raid(NamedTuple):
    fetch: str | None  # the mark to add first, if the cauldron holds nothing that would do
    poured_at: int
    free_at: int
    fine: float  # the points that Snape is likely to take


def raid(view: LessonView, walker: Walker) -> Raid | None:
    if (malfoy := view.wizards.get("malfoy")) is None or not view.malfoys_jars:
        return None
    brews = [
        step.makes
        for it in view.blackboard
        if it.malfoys_steps
        for step in it.recipe.steps[it.malfoys_steps - 1 :]
    ]

    def ruins(load: str) -> bool:
        return all(view.chemistry.mix(it, load) == "spoiled" for it in brews)

    if walker.held:
        trips = {None: walker.now} if all(map(ruins, walker.held)) else {}
    else:
        marks = (it.mark for it in view.containers if ruins(it.mark))
        trips = {mark: walker.use(walker.now, mark) for mark in marks}
    if not (brews and trips):
        return None
    pours = {mark: walker.meet(trip, malfoy.at).free_at for mark, trip in trips.items()}
    fetch = min(pours, key=pours.__getitem__)
    poured_at = pours[fetch] + CHASE
    risk = 0.5 * (malfoy.at in view.gaze)
    scolding = round(risk * view.tuning.scolding_turns * view.ticks_per_turn)
    return Raid(
        fetch, poured_at, poured_at + scolding, risk * view.tuning.full_class.scolding_points
    )


def next_move(view: LessonView, name: str, plan: Raid) -> Move:
    if plan.fetch:
        return Move("add", plan.fetch)
    me, malfoy = view.wizards[name], view.wizards["malfoy"]
    is_close = apart(me.at, malfoy.at) <= CLOSE
    if is_close and (malfoy.covered or malfoy.covering):
        return go(view, name, view.floor_beside(malfoy.at))
    return Move("pour", "malfoy")
