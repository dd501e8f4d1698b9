"""The migration that moves a tutorial saved by release 1.0 or 1.1 onto the steps of version 3.

Like any migration it is frozen, and never reads today's tutorials. It stands apart from the others
because it needs a save's `meta` as well as its world. A recording does not need it, as no
tutorial is shown in one.
"""

import copy
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from attrs import frozen

from jurassic_potions.files.toml import Table

_TRIGGERS_SINCE = 3  # the version of the save format


@frozen(kw_only=True)
class _Move:
    """The migration of one tutorial."""

    triggers: dict[str, Table]  # each one's `when`, by its id
    passed: dict[str, int]  # for an id, the step that cannot be passed unless it has held
    steps_of_1: tuple[int, ...] = ()  # the new number of each step of 1.0; those of 1.1 are kept
    absent_from_1: tuple[str, ...] = ()  # the ids that cannot come to hold in the level of 1.0
    shown_by: Callable[[Table], Iterator[str]]  # the ids that a world shows to have held


def _added(jar: str, unit: str = "yours") -> Table:
    return {"event": "added", "unit": unit, "details": {"target": jar}}


def _scored(formula: str) -> Table:
    return {"event": "scored", "unit": "yours", "details": {"formula": formula}}


def _brews(world: Table) -> dict[str, str]:
    """Map each of the pair who holds something to its formula."""
    pair = (wizard for wizard in world["wizards"] if wizard["yours"] and "brew" in wizard)
    return {wizard["name"]: wizard["brew"]["formula"] for wizard in pair}


def _shown_by_lesson(world: Table) -> Iterator[str]:
    brews = _brews(world)
    for part, id in {"1": "nettles", "2": "dew", "@": "steeped"}.items():
        if any(part in formula for formula in brews.values()):
            yield id
    if "harry" in brews:
        yield "harry_added"
    if "1" in brews.get("harry", ""):
        yield "harry_brews"
    if brews.get("hermione") == "((1+2)@4+3)":
        yield "honey"


_COURAGE, _MIDNIGHT = "((1+2)+4)", "(((5+6)+4)+3)"


def _shown_by_class(world: Table) -> Iterator[str]:
    awards = (award for award in world["contest"]["awards"] if award["house"] == "gryffindor")
    scored = [award["formula"] for award in awards if award["deed"] == "potion"]
    for jar, id in {"1": "rainwater", "2": "moss", "3": "sulphur", "5": "plums"}.items():
        if any(jar in formula for formula in (*scored, *_brews(world).values())):
            yield id
    if scored:
        yield "scored"
    if _COURAGE in scored:
        yield "courage"
    if _MIDNIGHT in scored:
        yield "race_won"


def _shown_by_island(world: Table) -> Iterator[str]:
    first, second = world["dinosaurs"]
    shown = {
        "sighted": "last_seen" in first,
        "placed": world["detectors"],
        "caught": first["state"] != "free",
        "delivered": first["state"] == "delivered",
        "bridged": "=" in "".join(world["rows"]),
        "second_caught": second["state"] != "free",
    }
    return (id for id in shown if shown[id])


_LESSON = _Move(
    triggers={
        "nettles": _added("1"),
        "door_open": {"unit": "harry", "at": [10, 7], "within": 1},
        "attacked": {"event": "winding_up"},
        "fended_off": {"event": "gave_up"},
        "dew": _added("2"),
        "steeped": {"event": "reacted", "unit": "yours"},
        "harry_added": {"event": "added", "unit": "harry"},
        "harry_brews": _added("1", "harry"),
        "harry_poured": {"event": "poured", "unit": "harry"},
        "honey": _added("3", "hermione") | {"after": "steeped"},
        "spoiled": {"event": "spoiled", "unit": "yours"},
    },
    passed={
        "nettles": 1,
        "door_open": 3,
        "fended_off": 5,
        "dew": 6,
        "steeped": 7,
        "harry_added": 8,
        "harry_poured": 9,
    },
    steps_of_1=(0, 1, 1, 6, 7, 7, 10, 11, 12),
    absent_from_1=("door_open", "fended_off"),  # its room has no door, and Crabbe is walled in
    shown_by=_shown_by_lesson,
)
_CLASS = _Move(
    triggers={
        "rainwater": _added("1"),
        "moss": _added("2"),
        "sulphur": _added("3"),
        "scored": {"event": "scored", "unit": "yours"},
        "courage": _scored(_COURAGE),
        "plums": _added("5"),
        "race_given_up": {"after": "plums", "event": "emptied", "unit": "yours"},
        "race_won": _scored(_MIDNIGHT),
    },
    passed={
        "rainwater": 1,
        "moss": 2,
        "sulphur": 3,
        "scored": 4,
        "courage": 5,
        "plums": 6,
        "race_given_up": 7,
    },
    shown_by=_shown_by_class,
)
_ISLAND = _Move(
    triggers={
        "sighted": {"event": "sighted", "unit": "brontosaur-1"},
        "placed": {"event": "placed"},
        "caught": {"event": "caught", "unit": "brontosaur-1"},
        "delivered": {"event": "delivered", "unit": "brontosaur-1"},
        "bridged": {"event": "bridged"},
        "road_cut": {"unit": "clearer-1", "at": [20, 6], "within": 1},
        "second_caught": {"event": "caught", "unit": "brontosaur-2"},
        "hopeless": {"event": "hopeless"},
    },
    passed={
        "sighted": 1,
        "placed": 2,
        "caught": 6,
        "delivered": 7,
        "bridged": 10,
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
