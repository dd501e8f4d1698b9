"""What the bot makes of a level's goals: whom they name, and which must wait."""

from typing import Any

from jurassic_potions import IslandView

Goal = Any  # one of `view.goals`

_CATCHING_EVENTS = ("caught", "delivered")


def answers_to(unit: Any, label: str) -> bool:
    """Tell whether a condition's `unit` means this member, dinosaur or mark."""
    is_yours = label == "yours" and not unit.tuning.is_dinosaur
    return is_yours or label in (unit.name, unit.kind, unit.tuning.body)


def open_goals(view: IslandView) -> list[Goal]:
    """List the goals that are still to be met, "nevers" apart."""
    return [goal for goal in view.goals if not (goal.met or goal.when.never)]


def _unbroken_nevers(view: IslandView) -> list[Any]:
    return [goal.when for goal in view.goals if goal.when.never and not goal.failed]


def takes_catches(goal: Goal) -> bool:
    return bool(goal.when.rescued) or goal.when.event in _CATCHING_EVENTS


def is_precious(view: IslandView, person: str) -> bool:
    """Tell whether a goal could be lost with this person, who had better not go exploring."""
    for goal in open_goals(view):
        if (label := goal.when.unit) and goal.when.at and label not in ("yours", "person"):
            named = [member.name for member in view.party.values() if answers_to(member, label)]
            if person in named[: goal.when.count]:
                return True
    return any(
        when.lost
        or (when.event == "eaten" and answers_to(view.party[person], when.unit or "yours"))
        for when in _unbroken_nevers(view)
    )


def is_wanted(view: IslandView, dinosaur: str) -> bool:
    """Tell whether a goal asks for the catch of this dinosaur, or one of its kind."""
    labels = (goal.when.unit for goal in open_goals(view) if takes_catches(goal))
    return any(label and answers_to(_sighted(view, dinosaur), label) for label in labels)


def is_protected(view: IslandView, dinosaur: str) -> bool:
    """Tell whether a "never" forbids a catch that the win can do without."""
    required = [goal for goal in open_goals(view) if not goal.optional]
    if not required:
        return False
    needs_catches = any(map(takes_catches, required))
    return any(
        answers_to(_sighted(view, dinosaur), when.unit) if when.unit else not needs_catches
        for when in _unbroken_nevers(view)
        if when.event in _CATCHING_EVENTS and when.count == 1
    )


def _sighted(view: IslandView, dinosaur: str) -> Any:
    return view.dinosaurs.get(dinosaur) or view.marks[dinosaur]


def last_required(view: IslandView) -> Goal | None:
    return next((goal for goal in reversed(open_goals(view)) if not goal.optional), None)


def would_next_catch_win(view: IslandView) -> bool:
    """Tell whether one more catch would do for the usual win, or for the last required goal."""
    on_the_way = sum(len(member.aboard) for member in view.party.values())
    on_the_way += sum(dinosaur.state == "held" for dinosaur in view.dinosaurs.values())
    if not (goal := last_required(view)):
        return len(view.delivered) + on_the_way + 1 >= view.dinosaurs_in_all
    coming = 0 if goal.when.event == "caught" else on_the_way
    return takes_catches(goal) and bool(goal.done + coming + 1 >= goal.needed)
