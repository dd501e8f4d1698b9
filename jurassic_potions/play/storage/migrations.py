"""Migrations, which bring what an older release stored up to date, table to table.

One list of steps serves a save's world, a recording's keyframes and its changes of tuning. A step
holds what the old release really did, as frozen values. It never reads today's defaults, which may
since have been rebalanced. It mends data alone: a rule that has changed holds in old saves too,
with the numbers that it came with.
"""

import copy
import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from attrs import frozen

from jurassic_potions.engine.clock import TICKS_PER_SECOND, ticks
from jurassic_potions.files.toml import Table
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.games.plural_herds import move_plurals_into_herds
from jurassic_potions.play.storage.old_voyages import put_on_the_chart

Edit = Callable[[Table], None]


@frozen
class Step:
    version: int  # the first version of the save format that does not need it
    game: str
    path: str  # the tables of a world that it edits; `*` is each entry of a table or a list
    edit: Edit


def fill(**values: Any) -> Edit:
    """Add whichever of these keys are missing."""

    def edit(table: Table) -> None:
        for key, value in values.items():
            table.setdefault(key, copy.deepcopy(value))

    return edit


def fill_trait(trait: str, **values: Any) -> Edit:
    """Add the missing keys to the table of a kind that lists this ability or habit."""

    def edit(kind: Table) -> None:
        listed = kind.get("abilities") or kind.get("habits")
        if isinstance(listed, list) and trait in listed:
            fill(**values)(kind)

    return edit


def drop(key: str) -> Edit:
    def edit(table: Table) -> None:
        table.pop(key, None)

    return edit


def _survey_and_score_if_wild(level: Table) -> None:
    is_wild = level.get("shape", "classic") != "classic"
    fill(survey=is_wild, score=is_wild)(level)


def _list_the_twist(world: Table) -> None:
    """Turn the phase of an island's one twist into a list of started twists, and their triggers."""
    phase, hastened_at = world.pop("twist_phase", "untold"), world.pop("twist_hastened_at", None)
    with suppress(LookupError, TypeError, ValueError, OverflowError):  # no twist, or damage
        twist, states = world["level"]["twist"], [unit["state"] for unit in world["dinosaurs"]]
        begins = math.ceil(twist["at_seconds"])
        warning = math.ceil(world["tuning"]["twists"]["warning_seconds"])
        if hastened_at is not None:
            begins = min(begins, hastened_at // 60 + warning)
        if phase in ("untold", "coming"):  # the filmers waited off the board from the start
            world["filmers"] = []
        is_due = world["tick"] >= (begins - warning) * 60
        if phase != "untold" or is_due or ("hidden" in states and "free" not in states):
            started = {"kind": twist["kind"], "cells": twist["cells"], "is_own": True}
            world["twists"] = [started | {"phase": phase, "begins_at": begins * 60}]
        elif "hidden" in states:
            caught = sum(state not in ("free", "hidden") for state in states)
            world["progress"] = {"early_twist": {"events": caught}}


def _keep_clock(level: Table, key: str, usual_minutes: float, stored_ticks: int) -> None:
    """Give a level a clock of its own, if an edit has made the stored one differ."""
    if ticks(level.get(key) or usual_minutes * 60) != stored_ticks:
        level[key] = stored_ticks / TICKS_PER_SECOND


def _derive_time_limit(world: Table) -> None:
    with suppress(LookupError, TypeError, ValueError, AttributeError):  # damage
        stored, usual = world.pop("time_limit"), world["tuning"][world["difficulty"]]
        _keep_clock(world["level"], "time_limit_seconds", usual["minutes"], stored)


def _derive_bell(world: Table) -> None:
    with suppress(LookupError, TypeError, ValueError, AttributeError):  # no class, or damage
        stored, usual = world["contest"].pop("bell"), world["tuning"]["full_class"]
        _keep_clock(world["level"], "seconds", usual["minutes"], stored)


def _let_people_be_bait_as_soon_as_still(kind: Table) -> None:
    if "still_seconds" in kind:
        kind.setdefault("person_seconds", kind["still_seconds"])


def _know_the_haunt(dinosaur: Table) -> None:
    if "last_seen" in dinosaur and "haunt" in dinosaur:
        fill(known_haunt=dinosaur["haunt"])(dinosaur)


def _take_the_missions_par(level: Table) -> None:
    """Give a mission's level the par that the campaign kept for it."""
    if isinstance(name := level.get("name"), str) and name in _PARS_2:
        fill(par_seconds=_PARS_2[name])(level)


def _party(body: str, *abilities: str) -> Edit:
    return fill(body=body, abilities=list(abilities))


def _dinosaur(appetite: str) -> Edit:
    return fill(body="dinosaur", habits=["emerging", "fleeing", appetite, "grazing"])


_TRAFFIC_1 = {"slip_steps": 2, "gridlock_patience": 5, "return_patience": 3}
_TRAFFIC_1 |= {"aside_seconds": 20, "spare_cells": 8}
_EXPLORING_2 = {"spread_cells": 9, "margin_cells": 2, "shun_seconds": 40}
_TWISTS_2: Table = {"warning_seconds": 25, "filmer_speed": {"flat": 2}, "night_sight": 2}
_TWISTS_2 |= {f"{twist}_seconds": 60 for twist in ("film_crew", "flood", "lava", "nightfall")}
_TWISTS_2 |= {"shot_cells": 2, "shot_seconds": 4, "scatter_cells": 10, "lava_cells": 2}
_SCORE_2 = {"dinosaur": 100, "second": 2, "coin": 0.2, "person": 100}
_PARS_2 = {
    "The round-up": 110,
    "The forest road": 180,
    "The delta": 360,
    "The long haul": 370,
    "The bait": 140,
    "Sleeping draught": 25,
    "Fool's gold": 35,
    "Widow's kiss": 40,
    "Fire and frost": 45,
    "Eclipse": 40,
    "The final exam": 100,
}
_ALERTS_3 = {"stuck_seconds": 6, "idle_seconds": 6, "low_fuel": 0.15}
_OUTLOOK_3 = {"fern_cells": 1, "rock_cells": 1}  # no old island has ferns, high ground or signs
_SIGNS_3 = {"track_seconds": 40, "trail_steps": 14, "trail_seconds": 240}
_SIGNS_3 |= {"call_seconds": 30, "call_cells": 12, "call_spread": 3, "swish_cells": 4}
_WALK_3 = {"flat": 1.4, "road": 1.4, "bridge": 1.4, "forest": 1, "river": 0.6}
_RIVAL_3: Table = {"walk_speed": _WALK_3, "smashing_seconds": 4}  # no old island has a rival
_RIVAL_3 |= {"march_speed": 0.6, "most_cages": 3, "tracking_seconds": 15, "roping_seconds": 20}
_RIVAL_3 |= {"stay_seconds": 240, "sailing_seconds": 60, "close_cells": 2, "jinx_seconds": 12}
_RIVAL_3 |= {"tangled_seconds": 10, "sulk_seconds": 10, "bundling_seconds": 12}
_RIVAL_3 |= {"lured_speed": 1, "drugging_seconds": 8, "shy_cells": 8}
_RECOMMENDED_1 = [
    *("swimmer", "scout", "detector", "detector", "transporter", "detector", "detector", "swimmer"),
    *("detector", "climber", "detector", "scout", "detector", "detector", "detector"),
]

_FULL_CLASS_2: Table = {"minutes": 4, "potions_up": 3, "potion_turns": 24, "last_seconds": 60}
_FULL_CLASS_2 |= {
    "last_worth": 1.5,
    "wrong_points": 5,
    "scolding_points": 5,
    "hospital_seconds": 20,
    "alarm_points": 0,
    "chase_seconds": 0,
    "tempting_jars": 2,
}
_RIVALS_2: Table = {"stroll": 1, "reading_seconds": 2, "patience_seconds": 2, "rest_seconds": 12}
_RIVALS_2 |= {"goyle_brews": False, "goyle_reading_seconds": 2, "feints": 0, "keen_reading": 1}
_FULL_CLASS_2 |= {difficulty: dict(_RIVALS_2) for difficulty in ("easy", "normal", "hard")}

STEPS = [
    Step(2, "lesson", "tuning", fill(full_class=_FULL_CLASS_2)),  # which no old lesson uses
    Step(2, "lesson", "tuning", fill(speed={"pair": 1, "rivals": 1, "snape": 1, "students": 1})),
    Step(2, "island", "tuning", fill(speed={"people": 1, "machines": 1, "dinosaurs": 1})),
    Step(2, "lesson", "tuning", fill(wait_seconds=3, glance_seconds=0.25)),
    Step(2, "lesson", "tuning.cronies", fill(feint_seconds=1)),
    Step(2, "lesson", "tuning.cronies.*", fill(feints=0, pincers=False)),
    Step(2, "island", "tuning", fill(wait_seconds=3, grazer_distance=7)),
    Step(2, "island", "tuning", fill(traffic=_TRAFFIC_1, recommended=_RECOMMENDED_1)),
    Step(2, "island", "tuning.leader", fill(leads=True, price=40)),
    Step(2, "island", "tuning.leader", _party("person", "detectors")),
    Step(2, "island", "tuning.scout", _party("person", "detectors")),
    Step(2, "island", "tuning.climber", _party("person", "detectors")),
    Step(2, "island", "tuning.swimmer", _party("person", "detectors")),
    Step(2, "island", "tuning.catcher", _party("machine", "fuel", "catching")),
    Step(
        2,
        "island",
        "tuning.transporter",
        _party("machine", "fuel", "cargo", "hauling", "supplying"),
    ),
    Step(2, "island", "tuning.builder", _party("machine", "fuel", "bridging")),
    Step(2, "island", "tuning.clearer", _party("machine", "fuel", "clearing")),
    Step(2, "island", "tuning.tyrannosaur", _dinosaur("preying")),
    Step(2, "island", "tuning.brontosaur", _dinosaur("trampling")),
    Step(2, "island", "tuning.*", fill_trait("catching", stalk_steps=18, flank_steps=4)),
    Step(2, "island", "tuning.*", fill_trait("supplying", worth_a_trip=0.5, tank_share=0.25)),
    Step(2, "island", "tuning.*", fill_trait("emerging", long_stay=0.25)),
    Step(2, "island", "tuning.*", fill_trait("fleeing", dash_cells=4, dash_variety=0.2)),
    Step(2, "island", "tuning.*", fill_trait("grazing", graze_variety=0.6, stroll_pace=0.5)),
    Step(2, "island", "tuning.*", fill_trait("grazing", thirst=0.3)),
    Step(2, "island", "party.*", drop("warned_at")),  # it did not say of which predator
    Step(2, "island", "tuning", fill(warning_seconds=2, warning_lasts_seconds=20)),
    Step(2, "island", "tuning", fill(exploring=_EXPLORING_2)),
    Step(2, "island", "tuning.*", fill_trait("catching", resume_seconds=12)),
    Step(2, "island", "tuning.*", fill_trait("hauling", escort_cells=5)),
    Step(2, "island", "tuning", fill(twists=_TWISTS_2, score=_SCORE_2)),  # no old island uses them
    Step(2, "island", "tuning", fill(rank={"speed": 0, "sight": 0}, potions={})),
    Step(3, "island", "tuning", move_plurals_into_herds),
    Step(3, "island", "level", _survey_and_score_if_wild),
    Step(3, "island", "", _list_the_twist),
    Step(3, "island", "level", _take_the_missions_par),
    Step(3, "lesson", "level", _take_the_missions_par),
    Step(3, "lesson", "tuning", fill(remark_seconds=0)),
    Step(3, "lesson", "tuning.full_class", fill(warning_seconds=0)),
    Step(
        3, "lesson", "tuning.full_class.*", fill(confers=True, weighs_points=True, weighs_time=True)
    ),
    Step(3, "lesson", "tuning.full_class.*", fill(watches_races=False, dumps_on_others=False)),
    Step(3, "lesson", "tuning.full_class.*", fill(stubborn=False, spite=0)),
    Step(3, "voyage", "offers.*.level", _survey_and_score_if_wild),
    Step(3, "island", "tuning", fill(rules={"time": 1, "money": 1, "eating": True, "fog": True})),
    Step(3, "lesson", "tuning", fill(rules={"time": 1})),
    Step(3, "voyage", "tuning", fill(rules={"time": 1})),
    Step(3, "voyage", "tuning", fill(rich_points=1.2, bounty=80, gear_choices=3, stops=True)),
    Step(3, "island", "", _derive_time_limit),
    Step(3, "lesson", "", _derive_bell),
    Step(3, "island", "tuning", fill(alerts=_ALERTS_3, outlook=_OUTLOOK_3, signs=_SIGNS_3)),
    Step(3, "island", "tuning.*", fill_trait("catching", ambush_cells=5)),
    Step(3, "island", "tuning.*", _let_people_be_bait_as_soon_as_still),
    Step(3, "lesson", "tuning.full_class.*", fill(goyle_brews_in_hold=False)),
    Step(3, "island", "dinosaurs.*", _know_the_haunt),
    Step(3, "island", "tuning", fill(rival=_RIVAL_3)),
    Step(3, "voyage", "", put_on_the_chart),
]


def migrate_world(game: str, world: object, version: int) -> object:
    """Migrate a world stored at this version. What is damaged is left for its reader to name."""
    steps = [step for step in STEPS if step.version > version]
    world = copy.deepcopy(world) if steps else world
    for step in steps:
        for path in _paths_in(game, step):
            for table in _tables_at(world, path):
                step.edit(table)
    return world


def _paths_in(game: str, step: Step) -> list[list[str]]:
    """List a step's paths. A game with parts keeps each one's world and tuning under its name."""
    path = step.path.split(".") if step.path else []
    if step.game not in GAMES[game].inner_games:
        in_the_players = [["players_tuning", *path[1:]]] if path[:1] == ["tuning"] else []
        return [path, *in_the_players] if step.game == game else []
    tunings = ("tuning", "players_tuning") if path[:1] == ["tuning"] else ()
    return [[step.game, *path], *([tuning, step.game, *path[1:]] for tuning in tunings)]


def migrate_tuning(game: str, tuning: Table, version: int) -> Table:
    world: Any = migrate_world(game, {"tuning": tuning}, version)
    return dict(world["tuning"])


def _tables_at(part: object, path: list[str]) -> Iterator[Table]:
    if not path:
        if isinstance(part, dict):
            yield part
    elif isinstance(part, dict):
        for key in list(part) if path[0] == "*" else path[:1]:
            yield from _tables_at(part.get(key), path[1:])
    elif isinstance(part, list) and path[0] == "*":
        for entry in part:
            yield from _tables_at(entry, path[1:])
