"""A world that has goals and triggers, and how far each of them has got."""

from collections.abc import Collection
from typing import Annotated, Any

from attrs import Factory, define, field

from jurassic_potions.engine.clock import LAST_TICK
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.world import A, World
from jurassic_potions.files.schema import Between, Sparse
from jurassic_potions.scenario.conditions import When
from jurassic_potions.scenario.deadlines import with_deadlines_stretched
from jurassic_potions.scenario.script import Goal, Trigger, keyed, keys_by_id

Tally = Annotated[int, Between(0, LAST_TICK)]


@define(kw_only=True)
class ConditionProgress(Sparse):
    """How far one goal's or trigger's condition has got."""

    events: Tally = 0  # that have counted towards it
    held_at: Tally | None = None  # when a goal was met, a "never" broken, or a trigger fired


@define(kw_only=True, eq=False)
class ScenarioWorld(World[A]):
    # By the keys of `script`, for those that have begun.
    progress: dict[str, ConditionProgress] = Factory(dict)

    script: dict[str, Goal | Trigger] = field(init=False)
    required: list[str] = field(init=False)  # the keys of the goals that replace the usual win
    _keys_by_id: dict[str, str] = field(init=False)

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        self.read_script()

    def read_script(self) -> None:
        """Gather the level's goals and triggers. Do so again whenever the tuning has changed."""
        own = keyed(self.level.goal, self.level.trigger)
        self.script = with_deadlines_stretched(own, self.tuning.rules.time)
        self.script |= self.built_in_triggers()
        parts, required_goals = self.script.items(), self.level.required_goals
        self.required = [key for key, part in parts if part in required_goals]
        self._keys_by_id = keys_by_id(self.script)
        self.counted_events = {part.when.event for _, part in parts if part.when.event}

    # What each game supplies.

    def labels_of(self, actor: A) -> Collection[str]:
        """List what a condition may call an actor: its name, its kind, and its groups."""
        raise NotImplementedError

    def measure(self, name: str) -> int:
        """Return one of the figures in `MEASURES`, or 0 for one that this game does not keep."""
        raise NotImplementedError

    def built_in_triggers(self) -> dict[str, Trigger]:
        """Return, by key, the triggers that other keys of the level stand for."""
        return {}

    # Progress.

    def held_at(self, key: str) -> int | None:
        mark = self.progress.get(key)
        return mark.held_at if mark else None

    def triggers(self, *, fired: bool) -> list[Trigger]:
        triggers = ((key, part) for key, part in self.script.items() if isinstance(part, Trigger))
        return [trigger for key, trigger in triggers if (self.held_at(key) is not None) == fired]

    def has_held(self, id: str) -> bool:
        """Tell whether the goal with this id has been met, or the trigger has fired."""
        return self.held_at(self._keys_by_id.get(id, "")) is not None

    def start_of(self, when: When) -> int | None:
        """Return the tick from which a condition is counted, or None while it waits for another."""
        return 0 if when.after is None else self.held_at(self._keys_by_id.get(when.after, ""))

    def count_event(self, event: Event, actor: A | None) -> None:
        for key, part in self.script.items():
            when = part.when
            if when.event != event.kind or self.held_at(key) is not None:
                continue
            is_theirs = when.unit is None or (actor and when.unit in self.labels_of(actor))
            if is_theirs and _has_details(event, when.details) and self.start_of(when) is not None:
                self.progress.setdefault(key, ConditionProgress()).events += 1


def _has_details(event: Event, wanted: dict[str, Any]) -> bool:
    """Compare an event's details with a file's, in which a cell is a list."""
    found = (event.details.get(key) for key in wanted)
    as_in_a_file = [list(value) if isinstance(value, tuple) else value for value in found]
    return as_in_a_file == list(wanted.values())


AnyScenarioWorld = ScenarioWorld[Any]
