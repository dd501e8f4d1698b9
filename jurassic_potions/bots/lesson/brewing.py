"""Turns the view's hint for a student into the next thing to do."""

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.moves import (
    FAR,
    STAND,
    Move,
    apart,
    could_hold,
    go,
    queued,
    steps,
    steps_done,
)
from jurassic_potions.bots.measures import Cell

NEAREST_FEW = 8  # cauldrons considered for a dump
CROWDED_OUT = 3  # steps lost, roughly, when somebody is standing on the spot
RESOLVE = 2  # steps by which a new choice must be better, as changing its mind costs an order
SPITE = 2.5  # steps out of its way that it goes to dump on Malfoy


def next_move(view: LessonView, name: str, potion: str, lag: int) -> Move:
    """Choose what to do now, given the ticks that an order takes to arrive."""
    hint = view.next_step(name, potion)
    assert hint is not None
    me = view.wizards[name]
    if hint.do in ("dump", "unknown"):
        return Move("empty") if by_a_sink(view, name) else dump(view, name, lag)
    deed = hint.then or hint
    whom = view.wizards.get("snape" if deed.do == "show" else str(deed.target))
    if deed.do == "add":
        spots = [jar.at for jar in view.containers if jar.mark == deed.target]
    else:
        spots = [whom.at] if whom else []
    places = [cell for spot in spots for cell in view.floor_beside(spot)]
    if hint.do == "wait" and deed.do in ("add", "show") and view.recipe_for(potion).hands == 1:
        # Snape may come to meet it, so a walk to him is not counted on.
        walks = [steps(view, me.at, place) for place in places] if deed.do == "add" else []
        if _reacts_before(view, name, potion, lag, min(walks, default=0)):
            return Move(str(deed.do), deed.target)
    alone = hint.beside is not None and apart(me.at, view.wizards[hint.beside].at) > 1
    lid_is_on = hint.do == "pour" and whom is not None and whom.covered
    if hint.do in ("wait", "hold") or alone or lid_is_on:
        if hint.do == "hold" and me.covered:
            return Move("uncover")
        return go(view, name, places)
    return Move(str(hint.do), hint.target)


def _reacts_before(view: LessonView, name: str, potion: str, lag: int, walk: int) -> bool:
    """Say whether the wait will be over before an order given now could be carried out."""
    me, done = view.wizards[name], steps_done(view, name, potion)
    waits = [step.do == "wait" for step in view.recipe_for(potion).steps[done:][:2]]
    arrival = max(me.arrives_at, view.tick) + walk * view.ticks_per_step
    timer = me.cauldron.timer if me.cauldron else None
    return bool(timer and sum(waits) == 1 and timer.end <= max(arrival, view.tick + lag))


def move_after(view: LessonView, name: str, potion: str, move: Move) -> Move | None:
    """Return what is sure to follow the adding of an ingredient, if one student can do it all."""
    recipe = view.recipe_for(potion)
    if move.do != "add" or recipe.hands > 1:
        return None
    left = recipe.steps[steps_done(view, name, potion) :]
    left = left[2:] if left[0].do == "wait" else left[1:]
    if not left:
        return Move("show")
    return Move("add", left[0].added) if left[0].do == "add" else None


def by_a_sink(view: LessonView, name: str) -> list[Cell]:
    """Return the cells that a student can walk to and empty a cauldron from."""
    here = view.wizards[name].at
    places = (cell for sink in view.sinks for cell in view.floor_beside(sink))
    return [place for place in places if steps(view, here, place) < FAR]


def dump(view: LessonView, name: str, lag: int) -> Move:
    """Pour a useless brew into somebody else's cauldron, out of Snape's sight if it can."""
    me = view.wizards[name]
    others = [other for other in view.wizards if is_dumping_ground(view, name, other)]
    others.sort(key=lambda other: apart(me.at, view.wizards[other].at))
    spots = [
        (cell, other)
        for other in others[:NEAREST_FEW]
        for cell in view.floor_beside(view.wizards[other].at)
    ]
    scolding = view.tuning.scolding_turns * view.speed  # in steps lost

    def cost(spot: tuple[Cell, str]) -> float:
        cell, other = spot
        extra: float = CROWDED_OUT if cell != me.at and view.wizard_at(cell) else 0
        if cell in view.gaze and not view.wizards[other].yours:
            extra += scolding
        if other == "malfoy":
            extra -= SPITE
        is_chosen = any(move.to == cell or move.target == other for move in queued(view, name)[:1])
        return steps(view, me.at, cell) + extra - (RESOLVE if is_chosen else 0)

    if not spots:
        return STAND
    cell, other = min(spots, key=cost)
    pour = Move("pour", other)
    # Snape may turn meanwhile, so the order is given only when it will soon be obeyed.
    walk = max(0, me.arrives_at - view.tick) + steps(view, me.at, cell) * view.ticks_per_step
    delay = max(walk, me.cooldown.end - view.tick if me.cooldown else 0)
    route = view.preview(name, pour.order(name)) if delay <= 2 * lag else None
    if route is not None and ((route or [me.at])[-1] in view.gaze) <= (cell in view.gaze):
        return pour
    return STAND if cell == me.at else Move("move", to=cell)


def is_dumping_ground(view: LessonView, name: str, other: str) -> bool:
    me, owner = view.wizards[name], view.wizards[other]
    if owner is me or owner.covered or owner.role == "snape" or steps(view, me.at, owner.at) == FAR:
        return False
    if owner.yours:
        hint = view.next_step(other)
        if hint is None or hint.do != "dump":
            return False
    if owner.cauldron is None:
        return owner.role != "cronies"
    chemistry = view.chemistry
    results = (chemistry.mix(a, b) for a in could_hold(view, other) for b in could_hold(view, name))
    return not any(chemistry[result].goes_off for result in results)
