"""The migration that moves a tutorial saved by release 1.0 or 1.1 onto the steps of version 3.

Like any migration it is frozen, and never reads today's tutorials. It stands apart from the others
because it needs a save's `meta` as well as its world. A recording does not need it, as no
tutorial is shown in one.
"""

import copy
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from attrs import Factory, frozen

from jurassic_potions.files.toml import Table

_TRIGGERS_SINCE = 3  # the version of the save format


@frozen(kw_only=True)
class _Move:
    """The migration of one tutorial."""

    triggers: dict[str, Table]  # each one's `when`, by its id
    # For an id, the step of 1.1 that could not be passed unless it had held.
    passed: dict[str, int] = Factory(dict)
    steps_of_1: tuple[int, ...] = ()  # the number that 1.1 gave to each step of 1.0
    absent_from_1: tuple[str, ...] = ()  # the ids that cannot come to hold in the level of 1.0
    shown_by: Callable[[Table], Iterator[str]]  # the ids that a world shows to have held


def _shown_by_lesson(world: Table) -> Iterator[str]:
    if world["tick"]:
        yield "started"
    if any(wizard["name"] == "hermione" and "brew" in wizard for wizard in world["wizards"]):
        yield "by_hand"


def _shown_by_class(world: Table) -> Iterator[str]:
    if world["tick"]:
        yield "started"
    awards = (award for award in world["contest"]["awards"] if award["house"] == "gryffindor")
    if any(award["deed"] == "potion" for award in awards):
        yield "scored"


def _shown_by_island(world: Table) -> Iterator[str]:
    first, second = world["dinosaurs"]
    shown = {
        "sighted": "last_seen" in first,
        "placed": world["detectors"],
        "caught": first["state"] != "free",
        "delivered": first["state"] == "delivered",
        "bridged": world["rows"][6][16] == "=",
        "second_caught": second["state"] != "free",
    }
    return (id for id in shown if shown[id])


_STARTED = {"seconds": 0.1}
_LESSON = _Move(
    triggers={
        "started": _STARTED,
        "by_hand": {"event": "added", "unit": "hermione"},
        "fended_off": {"event": "gave_up"},
        "poured_on": {"event": "poured", "unit": "crabbe"},
    },
    passed={"by_hand": 1, "fended_off": 5},
    steps_of_1=(0, 1, 1, 6, 7, 7, 10, 11, 12),
    absent_from_1=("fended_off",),  # Crabbe is walled in
    shown_by=_shown_by_lesson,
)
_CLASS = _Move(
    triggers={"started": _STARTED, "scored": {"brewed": 1}, "practised": {"brewed": 4}},
    shown_by=_shown_by_class,
)
_ISLAND = _Move(
    triggers={
        "sighted": {"event": "sighted", "unit": "brontosaur-1"},
        "placed": {"event": "placed"},
        "unloaded": {"event": "unloaded", "unit": "scout-1"},
        "caught": {"event": "caught", "unit": "brontosaur-1"},
        "delivered": {"event": "delivered", "unit": "brontosaur-1"},
        "bridged": {"event": "bridged", "details": {"at": [16, 6]}},
        "road_cut": {"unit": "clearer-1", "at": [20, 6], "within": 1},
        "second_caught": {"event": "caught", "unit": "brontosaur-2"},
        "hopeless": {"event": "hopeless"},
    },
    passed={
        "sighted": 1,
        "placed": 2,
        "caught": 6,
        "delivered": 7,
        "road_cut": 12,
        "second_caught": 13,
    },
    steps_of_1=(0, 1, 2, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14),
    shown_by=_shown_by_island,
)
_MOVES = {"lesson": _LESSON, "class": _CLASS, "island": _ISLAND}


def migrate_tutorial(save: Table, version: int) -> Table:
    """Migrate a save's contents. What is damaged is left for its reader to name."""
    with suppress(LookupError, TypeError, ValueError, AttributeError):
        if version < _TRIGGERS_SINCE and "tutorial_step" in save["meta"]:
            return _moved(copy.deepcopy(save), version)
    return save


def _moved(save: Table, version: int) -> Table:
    meta, world = save["meta"], save["world"]
    move = _MOVES[meta.get("tutorial", save["game"])]
    held = set(move.shown_by(world))
    if meta.get("tutorial_version", version) == 1:  # it was begun in 1.0, whichever saved it
        meta["tutorial_step"] = move.steps_of_1[meta["tutorial_step"]]
        held.update(move.absent_from_1)
    held.update(id for id, step in move.passed.items() if step < meta["tutorial_step"])
    world["level"]["trigger"] = [{"id": id, "when": when} for id, when in move.triggers.items()]
    world["progress"] = {
        f"trigger[{number}]": {"held_at": world["tick"]}
        for number, id in enumerate(move.triggers, 1)
        if id in held
    }
    return save


def without_tutorial_version(contents: Table) -> Table:
    """Return a save's or a recording's contents without a key that only 1.1 had in `meta`."""
    meta: Any = contents.get("meta")
    if not isinstance(meta, dict):
        return contents
    return contents | {"meta": {key: meta[key] for key in meta if key != "tutorial_version"}}
