"""What the checks of goals and triggers need to know about an island level."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache, partial

from jurassic_potions.engine.grid import size_of
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.rules import COMMON_EVENTS
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.maps import MOST_ACTORS
from jurassic_potions.files.schema import Mistake
from jurassic_potions.island import tuning_tables
from jurassic_potions.island.events import EVENTS
from jurassic_potions.island.levels.goal_reach import can_get_near
from jurassic_potions.island.levels.twist_checks import twist_faults
from jurassic_potions.island.world.finds import trigger_of
from jurassic_potions.island.world.kinds import Body, Kind
from jurassic_potions.island.world.level import IslandLevel, TwistKind
from jurassic_potions.island.world.terrain import BASE, SYMBOLS
from jurassic_potions.island.world.tuning import IslandTuning, wares
from jurassic_potions.island.world.units import FILM_CREW, RIVAL
from jurassic_potions.scenario.conditions import YOURS, When
from jurassic_potions.scenario.facts import LevelFacts
from jurassic_potions.scenario.script import Trigger
from jurassic_potions.scenario.tuning_changes import with_changes

_ONCE_FOR_EACH_DINOSAUR = ("caught", "delivered")


def facts_of(level: IslandLevel, tuning: IslandTuning) -> LevelFacts:
    heads = _most_of_each_kind(level, tuning)
    units = dict.fromkeys([YOURS, *map(str, Body)], 0)
    for kind in tuning.kinds.values():
        for label in kind.labels:
            units[label] = units.get(label, 0) + heads[kind.key]
    crews = (twist for twist in level.all_twists if twist.kind == TwistKind.FILM_CREW)
    units[FILM_CREW] = sum(len(crew.cells) for crew in crews)
    units[RIVAL] = 1 if level.rival else 0
    longest = max(tuning.at(difficulty).minutes for difficulty in Difficulty) * 60
    return LevelFacts(
        game="island",
        size=size_of(level.rows),
        tuning=tuning,
        overlay=tuning_tables.overlay,
        events=(*COMMON_EVENTS, *EVENTS),
        units=units,
        numbered=[key for key, kind in tuning.kinds.items() if not kind.leads],
        actors=len(level.units),
        # The leader's death ends the game before it could count.
        measures={"rescued": units[Body.DINOSAUR], "lost": units[Body.PERSON] - 1},
        seconds=level.time_limit_seconds or longest,
        spawnable=[key for key, kind in tuning.kinds.items() if not kind.leads],
        terrains=[symbol for symbol in SYMBOLS if symbol != BASE],
        twists=[*map(str, TwistKind)],
        potions=tuning.potions,
        has_fog=True,
        why_never=partial(
            _why_never, level, tuning, heads, cache(partial(_changed_tunings, level, tuning))
        ),
        trigger_faults=partial(_trigger_faults, level),
    )


def _most_of_each_kind(level: IslandLevel, tuning: IslandTuning) -> Counter[str]:
    heads = Counter(unit.kind for unit in level.units)
    heads.update(spawn.kind for spawn in level.spawns)
    heads.update(spawn.kind for find in level.finds for spawn in trigger_of(find).spawn)
    if level.has_shop(tuning):
        heads.update(dict.fromkeys(wares(tuning), MOST_ACTORS))
    heads[tuning.leading_kind.key] = 1
    return heads


def _trigger_faults(level: IslandLevel, trigger: Trigger) -> Iterator[Mistake]:
    if twist := trigger.twist:
        is_reshaped = any(other.terrain for other in level.trigger)
        kind = TwistKind(twist.kind)
        yield from twist_faults(level.rows, kind, twist.cells, any_ground=is_reshaped)


def _why_never(
    level: IslandLevel,
    tuning: IslandTuning,
    heads: Counter[str],
    changed: Callable[[], list[IslandTuning]],
    when: When,
) -> Message | None:
    cast = [kind for kind in tuning.kinds.values() if heads[kind.key]]
    if when.event in _ONCE_FOR_EACH_DINOSAUR:
        kinds = [kind for kind in cast if kind.answers_to(when.unit or Body.DINOSAUR)]
        most = sum(heads[kind.key] for kind in kinds if kind.is_dinosaur)
        if when.unit and not any(when.unit in kind.labels for kind in kinds):  # it is a name
            most = min(most, 1)
        if when.count > most:
            return say("island_goal.too_few_dinosaurs", event=when.event, n=when.count, most=most)
    unit = when.unit or YOURS
    kinds = [kind for kind in cast if kind.answers_to(unit)]  # none, for the film crew
    if when.at and kinds:
        reaches = partial(can_get_near, level, tuning, place=(when.at, when.within), helpers=cast)
        if not any(reaches(kind, ground=_ground_opened(changed(), kind)) for kind in kinds):
            return say("island_goal.out_of_reach", unit=unit, x=when.at[0], y=when.at[1])
    return None


def _changed_tunings(level: IslandLevel, tuning: IslandTuning) -> list[IslandTuning]:
    """List the tuning under each trigger's changes. That is slow, so it is done once at most."""
    changes = (trigger.tuning for trigger in level.trigger if "island" in trigger.tuning)
    return [with_changes(tuning, table, "island", tuning_tables.overlay, []) for table in changes]


def _ground_opened(tunings: list[IslandTuning], kind: Kind) -> str:
    """List the terrains that a kind can cross under any of these tunings."""
    return "".join(symbol for tuning in tunings for symbol in tuning.kinds[kind.key].speed.ticks)
