"""A raid on a rival's cauldron: with what, how soon, and at what risk from Snape."""

from typing import NamedTuple

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.full_class.rival import Threat
from jurassic_potions.bots.lesson.full_class.timetable import Trip, Walker
from jurassic_potions.bots.lesson.moves import SPOILED, Move, apart, go

CHASE = 90  # ticks more than a walk to where he is now
CLOSE = 3  # cells from him within which his lid and Snape's gaze are likely to stay as they are
DETOUR = 90  # ticks that it will spend to fetch a load that has another use
RISK = 0.5  # of a scolding, if Snape is looking his way now


class Raid(NamedTuple):
    rival: str
    fetch: str | None  # the mark to add first, if the cauldron is empty
    poured_at: int
    free_at: int
    fine: float  # the points that Snape is likely to take


def raid(view: LessonView, walker: Walker, rival: str, threats: list[Threat]) -> Raid | None:
    """Plan a raid. Return None if he seems to have nothing to lose, or nothing would ruin it."""
    brews = [
        step.makes
        for threat in threats
        if threat.rival == rival and threat.done
        for step in view.recipe_for(threat.potion).steps[threat.done - 1 :]
    ]
    if not brews:
        return None

    def ruins(load: str) -> bool:
        return all(view.chemistry.mix(brew, load) == SPOILED for brew in brews)

    trips: dict[str | None, Trip]
    if walker.held:
        trips = {None: walker.now} if all(map(ruins, walker.held)) else {}
    else:
        marks = (jar.mark for jar in view.containers if ruins(jar.mark))
        trips = {mark: walker.use(walker.now, mark) for mark in marks}
    if not trips:
        return None
    there = view.wizards[rival].at
    pours = {mark: walker.meet(trip, there).free_at + CHASE for mark, trip in trips.items()}
    # If the raid is called off, a first ingredient can still become something.
    firsts = {posting.recipe.steps[0].added for posting in view.blackboard}
    fetch = min(pours, key=lambda mark: pours[mark] - (DETOUR if mark in firsts else 0))
    risk, tuning = RISK if there in view.gaze else 0, view.tuning
    free_at = pours[fetch] + round(risk * tuning.scolding_turns * view.ticks_per_turn)
    return Raid(rival, fetch, pours[fetch], free_at, risk * tuning.full_class.scolding_points)


def next_move(view: LessonView, name: str, plan: Raid) -> Move:
    if plan.fetch:
        return Move("add", plan.fetch)
    me, him = view.wizards[name], view.wizards[plan.rival]
    is_watched = me.at in view.gaze and him.at in view.gaze
    if apart(me.at, him.at) <= CLOSE and (him.covered or him.covering or is_watched):
        return go(view, name, view.floor_beside(him.at))
    return Move("pour", plan.rival)
