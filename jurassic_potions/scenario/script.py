"""A level's goals and triggers, as its file gives them."""

from collections.abc import Iterable, Mapping
from itertools import product
from typing import Annotated, Any, TypeVar

from attrs import Factory, frozen

from jurassic_potions.engine.grid import Cell, on_board
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.views import GoalView
from jurassic_potions.files.maps import MOST_ACTORS
from jurassic_potions.files.schema import Between, MostEntries, Sparse, WrongValueError
from jurassic_potions.scenario.conditions import Id, Steps, When

MOST_GOALS = 20
MOST_TRIGGERS = 200
MOST_BOTTLES = 100  # in one list
LONGEST_TEXT = 300


def _check_text(text: str) -> None:
    if not 0 < len(text.strip()) <= LONGEST_TEXT:
        raise WrongValueError(say("scenario.bad_text", most=LONGEST_TEXT))


Text = Annotated[str, _check_text]


@frozen(kw_only=True)
class Goal(Sparse):
    id: Id | None = None  # only if something waits for it
    text: Text
    when: When
    optional: bool = False  # it earns a star


@frozen(kw_only=True)
class Spawn(Sparse):
    kind: str
    at: Cell


@frozen(kw_only=True)
class Area(Sparse):
    """Some cells, and all those within so many steps of one."""

    cells: tuple[Cell, ...] = ()
    at: Cell | None = None
    within: Steps = 0

    def covered(self, size: Cell) -> list[Cell]:
        """List the area's cells that are on a board of this size."""
        cells = [cell for cell in self.cells if on_board(cell, size)]
        if self.at:
            xs, ys = (
                range(max(0, n - self.within), min(side, n + self.within + 1))
                for n, side in zip(self.at, size, strict=True)
            )
            cells += product(xs, ys)
        return list(dict.fromkeys(cells))


@frozen(kw_only=True)
class TerrainChange(Area):
    to: str  # a symbol of the map


@frozen(kw_only=True)
class TwistStart(Sparse):
    kind: str
    cells: tuple[Cell, ...] = ()


@frozen(kw_only=True)
class Bottles(Sparse):
    potions: tuple[str, ...]
    at: Cell


@frozen(kw_only=True)
class Trigger(Sparse):
    """Things that happen once, in the order of these fields, when a condition first holds."""

    id: Id | None = None
    when: When
    tuning: dict[str, Any] = Factory(dict)  # laid out as a tuning file is
    terrain: TerrainChange | None = None
    spawn: Annotated[tuple[Spawn, ...], MostEntries(MOST_ACTORS)] = ()
    reveal: Area | None = None
    mark: str | None = None  # the dinosaurs whose places are given away
    mark_at_most: Annotated[int, Between(1, 1000)] | None = None  # of them; the hardest to find
    give: Bottles | None = None  # to the nearest person
    burst: Bottles | None = None
    twist: TwistStart | None = None
    say: Text | None = None
    speaker: str | None = None  # the unit or the kind whose face is shown
    lose: bool = False


Goals = Annotated[tuple[Goal, ...], MostEntries(MOST_GOALS)]
Triggers = Annotated[tuple[Trigger, ...], MostEntries(MOST_TRIGGERS)]
Script = Mapping[str, Goal | Trigger]
AnyGoal = TypeVar("AnyGoal", Goal, GoalView)


def required_among(goals: Iterable[AnyGoal]) -> list[AnyGoal]:
    """List the goals that take the place of the usual win."""
    return [goal for goal in goals if not (goal.optional or goal.when.never)]


def keyed(goals: tuple[Goal, ...], triggers: tuple[Trigger, ...]) -> dict[str, Goal | Trigger]:
    """Key each goal and trigger by its place in the file, as errors and saves name it."""
    return {
        **{f"goal[{number}]": goal for number, goal in enumerate(goals, 1)},
        **{f"trigger[{number}]": trigger for number, trigger in enumerate(triggers, 1)},
    }


def keys_by_id(script: Script) -> dict[str, str]:
    """Map each id to the key of the first goal or trigger that has it."""
    return {part.id: key for key, part in reversed(list(script.items())) if part.id}


def waited_for(script: Script, key: str) -> list[str]:
    """List the keys along a chain of `after`s, stopping when one comes round again."""
    keys, chain = keys_by_id(script), []
    while (key := keys.get(script[key].when.after or "", "")) and key not in chain:
        chain.append(key)
    return chain
