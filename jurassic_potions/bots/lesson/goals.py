"""Sends students to the places that the level's goals ask for."""

from itertools import product
from typing import Any

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.moves import FAR, STAND, Move, apart, queued, steps
from jurassic_potions.bots.measures import TICKS_PER_SECOND, Cell

OURS = (None, "yours", "pair", "gryffindor")  # as a goal's `unit`: either of the pair will do
DETOUR = 12  # steps out of its way that a student goes for an optional goal
EARLY = 4  # seconds to spare, on arriving for a goal that also waits for a time
RETRY = 20  # seconds of playing on, when being in place has turned out not to be enough


class GoalSeeker:
    """Chooses who goes where. It knows each goal by its index in `view.goals`."""

    def __init__(self) -> None:
        self._began_at: dict[int, float] = {}  # in seconds, as is the next
        self._put_off_until: dict[int, float] = {}
        self._set_out: set[int] = set()  # those whose time has come

    def moves(self, view: LessonView) -> dict[str, Move]:
        """Return a move for each student whom a goal needs now. The others play on."""
        places: dict[str, Cell] = {}
        due = [goal for index, goal in enumerate(view.goals) if self._is_due(view, index)]
        for goal in sorted(due, key=lambda goal: goal.optional):
            send = _cheap_detours if goal.optional else _free_students
            offers = send(view, goal.when, places)
            if len(offers) >= (wanted := _students_wanted(view, goal.when)):
                nearest = sorted(offers, key=lambda name: _walk(view, name, offers[name]))
                places |= _shared_out(view, goal.when, nearest[:wanted])
        return {
            name: STAND if place == view.wizards[name].at else Move("move", to=place)
            for name, place in places.items()
        }

    def _is_due(self, view: LessonView, index: int) -> bool:
        """Say whether a goal asks for a place, and whether it is time to go there."""
        goal = view.goals[index]
        when = goal.when
        if goal.met or not goal.begun or when.never or not when.at or not _able(view, when):
            return False
        began_at = self._began_at.setdefault(index, view.seconds if when.after else 0)
        if goal.in_seconds:  # all else holds
            began_at = self._began_at[index] = min(began_at, view.seconds - goal.done)
        elif goal.needed != when.units_needed:  # a count that is not of students
            return False
        elif _is_manned(view, when):
            self._put_off_until[index] = view.seconds + RETRY
        if view.seconds < self._put_off_until.get(index, 0):
            return False
        walks = [_walk(view, name, place) for name, place in _free_students(view, when, {}).items()]
        needs = max(walks, default=0) * view.ticks_per_step / TICKS_PER_SECOND + EARLY
        if view.seconds + needs >= began_at + (when.seconds or 0):
            self._set_out.add(index)
        return index in self._set_out


def _able(view: LessonView, when: Any) -> list[str]:
    """Name those of the pair who count towards a condition."""
    return [student.name for student in view.pair if when.unit in (*OURS, student.name)]


def _students_wanted(view: LessonView, when: Any) -> int:
    """Count those of the pair who must be at the place, beside any housemates who are there."""
    wanted: int = when.units_needed
    if when.unit == "gryffindor":
        mates = (mate for mate in view.wizards.values() if mate.house == when.unit)
        wanted -= sum(not mate.yours and apart(mate.at, when.at) <= when.within for mate in mates)
    return max(1, wanted)


def _is_manned(view: LessonView, when: Any) -> bool:
    there = (apart(view.wizards[name].at, when.at) <= when.within for name in _able(view, when))
    return sum(there) >= _students_wanted(view, when)


def _free_students(view: LessonView, when: Any, taken: dict[str, Cell]) -> dict[str, Cell]:
    """Find the nearest place for each student who can go, and has no other goal to go to."""
    names = (name for name in _able(view, when) if name not in taken)
    found = {name: _place_for(view, name, when.at, when.within) for name in names}
    return {name: place for name, place in found.items() if place}


def _cheap_detours(view: LessonView, when: Any, taken: dict[str, Cell]) -> dict[str, Cell]:
    """Find the nearest place for each student to whom it would cost only a few steps."""

    def cost(name: str, place: Cell) -> int:
        onward = taken.get(name)
        extra = steps(view, place, onward) - _walk(view, name, onward) if onward else 0
        return _walk(view, name, place) + extra

    places = _free_students(view, when, {})
    return {name: place for name, place in places.items() if cost(name, place) <= DETOUR}


def _shared_out(view: LessonView, when: Any, names: list[str]) -> dict[str, Cell]:
    """Give each student a place. Of two, the nearer goes further in, so as not to block a door."""
    places = {}
    for name in names:
        goes_first = len(names) > 1 and name == names[0] and when.within
        inner = _place_for(view, name, when.at, when.within - 1) if goes_first else None
        if place := inner or _place_for(view, name, when.at, when.within):
            places[name] = place
    return places


def _place_for(view: LessonView, name: str, centre: Cell, radius: int) -> Cell | None:
    """Choose a cell within a radius: the student's own, or else the best on the area's edge."""
    here = view.wizards[name].at
    if apart(here, centre) <= radius:
        return here
    (x, y), across = centre, range(-radius, radius + 1)
    edge = [
        cell
        for side, along in product((-radius, radius), across)
        for cell in ((x + side, y + along), (x + along, y + side))
        if steps(view, here, cell) < FAR
    ]
    occupied = {wizard.at for wizard in view.wizards.values()}
    bound_for = [move.to for move in queued(view, name)[:1]]

    def trouble(cell: Cell) -> tuple[bool, bool, int]:
        return cell in occupied, cell not in bound_for, steps(view, here, cell)

    return min(edge, key=trouble, default=None)


def _walk(view: LessonView, name: str, place: Cell) -> int:
    return steps(view, view.wizards[name].at, place)
