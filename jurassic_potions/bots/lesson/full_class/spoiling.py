"""A raid on a rival's cauldron: whether it can be made, and how soon."""

from typing import NamedTuple

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.moves import FAR, SPOILED, could_hold, steps

CHASE = 90  # ticks more than a walk to where he is now
WATCHED = 180  # ticks more, if Snape is looking his way now, or is foreseen to


class Threat(NamedTuple):
    """A potion that a rival may be making."""

    rival: str
    potion: str
    done: int  # steps
    chance: float  # that this is the potion that he is after
    shown_at: int  # the tick, if it is
    stake: float  # the share of it that he has worked for so far


class Raid(NamedTuple):
    rival: str
    poured_at: int


def raid(view: LessonView, name: str, rival: str, threats: list[Threat], lag: int) -> Raid | None:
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

    here, there, held = view.wizards[name].at, view.wizards[rival].at, could_hold(view, name)
    if held:
        walk = steps(view, here, there) if all(map(ruins, held)) else FAR
    else:
        jars = (jar.at for jar in view.containers if ruins(jar.mark))
        stops = (cell for jar in jars for cell in view.floor_beside(jar))
        walk = min((steps(view, here, at) + steps(view, there, at) for at in stops), default=FAR)
    sets_out = max(view.tick + lag, view.wizards[name].arrives_at)
    arrival, turn = sets_out + walk * view.ticks_per_step + CHASE, view.next_turn
    gaze = turn.gaze if turn and turn.tick < arrival else view.gaze
    return Raid(rival, arrival + (WATCHED if there in gaze else 0)) if walk < FAR else None
