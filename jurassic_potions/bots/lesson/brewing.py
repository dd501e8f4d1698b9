"""Turns the view's hint for a student into the next thing to do."""

from collections.abc import Iterable

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.moves import STAND, Cell, Move, apart

FAR = 10_000  # steps, to somewhere that cannot be reached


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


def go(view: LessonView, name: str, places: Iterable[Cell]) -> Move:
    """Walk to the nearest of these places that is free."""
    here = view.wizards[name].at
    free = [cell for cell in places if cell == here or not view.wizard_at(cell)]
    nearest = min(free, key=lambda cell: steps(view, here, cell), default=here)
    return STAND if nearest == here else Move("move", to=nearest)


def dump(view: LessonView, name: str) -> Move:
    """Pour a useless brew into somebody else's cauldron, out of Snape's sight if it can."""
    me = view.wizards[name]
    others = [it.name for it in view.wizards.values() if is_dumping_ground(view, name, it.name)]
    others.sort(key=lambda other: apart(me.at, view.wizards[other].at))
    spots = [
        (cell, other) for other in others[:8] for cell in view.floor_beside(view.wizards[other].at)
    ]
    scolding = view.tuning.scolding_turns * view.speed

    def cost(spot: tuple[Cell, str]) -> float:
        cell, other = spot
        taken = cell != me.at and view.wizard_at(cell) is not None
        seen = cell in view.gaze and not view.wizards[other].yours
        favour = other == "malfoy"
        return steps(view, me.at, cell) + 3 * taken + scolding * seen - 2.5 * favour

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
    if it.cauldron is None or me.cauldron is None:
        return it.role != "cronies"
    chemistry = view.chemistry
    results = (chemistry.mix(a, b) for a in it.cauldron.could_be for b in me.cauldron.could_be)
    return not any(chemistry[result].goes_off for result in results)


def way_back(view: LessonView, name: str) -> Cell:
    """A cell a few steps back from whoever blocks the way, and as open as can be found."""
    me = view.wizards[name]
    ahead = me.route[0] if me.route else me.at
    cells = [me.at]
    for _ in range(3):
        onward = (it for cell in cells for it in view.floor_beside(cell) if not view.wizard_at(it))
        cells = list(dict.fromkeys([*cells, *onward]))
    return max(cells, key=lambda cell: len(view.floor_beside(cell)) + apart(cell, ahead))


def steps(view: LessonView, start: Cell, end: Cell) -> int:
    walk = view.steps(start, end)
    return FAR if walk is None else walk
