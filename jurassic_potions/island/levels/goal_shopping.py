"""The shop's advice for a level with goals: what to buy, so that each can be met."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations

from jurassic_potions.island.abilities.earthworks import Earthworks
from jurassic_potions.island.abilities.supplying import Supplying
from jurassic_potions.island.abilities.table import EARTHWORKS
from jurassic_potions.island.levels.demands import conditions_for, hunting_abilities
from jurassic_potions.island.levels.goal_reach import can_get_near
from jurassic_potions.island.world.kinds import DETECTOR, Kind
from jurassic_potions.island.world.level import IslandLevel
from jurassic_potions.island.world.traits import Ability
from jurassic_potions.island.world.tuning import IslandTuning, wares
from jurassic_potions.scenario.conditions import YOURS, When
from jurassic_potions.scenario.script import Goal


def lots_for(
    level: IslandLevel, tuning: IslandTuning, goals: Iterable[Goal]
) -> list[dict[str, int]]:
    """List how many of each ware to buy for each of the conditions that these goals rest on."""
    given = [*level.own_party(tuning), *level.spawned_kinds(tuning)]
    lots = []
    for when in conditions_for(level, goals):
        wanted = _units_for(level, tuning, when, given)
        if any(tuning.kinds[key].is_machine for key in wanted):  # they need fuel and material
            wanted |= _usual(tuning, Supplying, 1)
        if when.event == "placed":
            wanted[DETECTOR] = when.count
        wanted -= Counter(kind.key for kind in given)
        lots.append({ware: count for ware, count in wanted.items() if ware in wares(tuning)})
    return lots


def _usual(tuning: IslandTuning, ability: type[Ability], count: int) -> Counter[str]:
    kind = tuning.usual(ability)
    return Counter({kind.key: count} if kind else {})


def _units_for(
    level: IslandLevel, tuning: IslandTuning, when: When, given: list[Kind]
) -> Counter[str]:
    wanted: Counter[str] = Counter()
    for ability in hunting_abilities([when]):
        wanted |= _usual(tuning, ability, ability.party_needs)
    for ability in EARTHWORKS:
        if issubclass(ability, Earthworks) and ability.event == when.event:
            wanted |= _usual(tuning, ability, 1)
    if when.at or when.unit:
        kind, tools = next(_ways_to_meet(level, tuning, when, given), (None, ()))
        wanted |= Counter(tool.key for tool in tools)
        if kind:
            number = (when.unit or "").removeprefix(f"{kind.key}-")
            count = when.units_needed
            wanted |= Counter({kind.key: int(number) if number.isdecimal() else count})
    return wanted


def _ways_to_meet(
    level: IslandLevel, tuning: IslandTuning, when: When, given: list[Kind]
) -> Iterator[tuple[Kind, tuple[Kind, ...]]]:
    """Yield each kind that could meet a condition, with the tools that it needs, fewest first."""
    party = [kind for kind in tuning.kinds.values() if not kind.is_dinosaur]
    kinds = [kind for kind in party if kind.answers_to(when.unit or YOURS)]
    kinds.sort(key=lambda kind: (kind.leads, kind not in given, kind.price))
    usual = [kind for ability in EARTHWORKS if (kind := tuning.usual(ability))]
    for count in range(len(usual) + 1):
        for tools in combinations(usual, count):
            for kind in kinds:
                place = when.at and (when.at, when.within)
                if not place or can_get_near(level, tuning, kind, place, helpers=tools):
                    yield kind, tools
