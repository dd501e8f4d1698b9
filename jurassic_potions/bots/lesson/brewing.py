"""Turns the view's hint for a student into the next thing to do."""

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.moves import FAR, STAND, Cell, Move, apart, could_hold, go, steps

NEAREST_FEW = 8  # cauldrons considered for a dump
CROWDED_OUT = 3  # steps lost, roughly, when somebody is standing on the spot
SPITE = 2.5  # steps out of its way that it goes to dump on Malfoy


def next_move(view: LessonView, name: str) -> Move:
    hint = view.next_step(name)
    assert hint is not None
    me = view.wizards[name]
    if hint.do in ("dump", "unknown"):
        return dump(view, name)
    deed = hint.then or hint
    whom = view.wizards.get("snape" if deed.do == "show" else str(deed.target))
    if deed.do == "add":
        spots = [it.at for it in view.containers if it.mark == deed.target]
    else:
        spots = [whom.at] if whom else []
    alone = hint.beside is not None and apart(me.at, view.wizards[hint.beside].at) > 1
    lid_is_on = hint.do == "pour" and whom is not None and whom.covered
    if hint.do in ("wait", "hold") or alone or lid_is_on:
        places = [cell for spot in spots for cell in view.floor_beside(spot)]
        if hint.do == "hold" and me.covered:  # only a step takes the lid off
            places = [cell for cell in places if cell != me.at]
        return go(view, name, places)
    return Move(str(hint.do), hint.target)


def dump(view: LessonView, name: str) -> Move:
    """Pour a useless brew into somebody else's cauldron, out of Snape's sight if it can."""
    me = view.wizards[name]
    others = [it.name for it in view.wizards.values() if is_dumping_ground(view, name, it.name)]
    others.sort(key=lambda other: apart(me.at, view.wizards[other].at))
    spots = [
        (cell, other)
        for other in others[:NEAREST_FEW]
        for cell in view.floor_beside(view.wizards[other].at)
    ]
    scolding = view.tuning.scolding_turns * view.speed  # in steps lost

    def cost(spot: tuple[Cell, str]) -> float:
        cell, other = spot
        taken = cell != me.at and view.wizard_at(cell) is not None
        seen = cell in view.gaze and not view.wizards[other].yours
        extra = CROWDED_OUT * taken + scolding * seen - SPITE * (other == "malfoy")
        return steps(view, me.at, cell) + extra

    if not spots:
        return STAND
    cell, other = min(spots, key=cost)
    if cell != me.at:
        return Move("move", to=cell)
    # Snape may turn while the cooldown runs, so the order is given only once it can be obeyed.
    return STAND if me.cooldown or me.arrives_at > view.tick else Move("pour", other)


def is_dumping_ground(view: LessonView, name: str, other: str) -> bool:
    me, it = view.wizards[name], view.wizards[other]
    if it is me or it.covered or it.role == "snape" or steps(view, me.at, it.at) == FAR:
        return False
    if it.yours:
        hint = view.next_step(other)
        if hint is None or hint.do != "dump":
            return False
    if it.cauldron is None:
        return it.role != "cronies"
    chemistry = view.chemistry
    results = (chemistry.mix(a, b) for a in could_hold(view, other) for b in could_hold(view, name))
    return not any(chemistry[result].goes_off for result in results)
