"""What a level asks of a party: the usual win, or whatever its goals need."""

from collections.abc import Iterable, Iterator

from jurassic_potions.island.abilities.catching import Catching
from jurassic_potions.island.abilities.hauling import Hauling
from jurassic_potions.island.abilities.table import shortfall
from jurassic_potions.island.world.kinds import Kind
from jurassic_potions.island.world.level import IslandLevel
from jurassic_potions.island.world.traits import Ability
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.scenario.conditions import When
from jurassic_potions.scenario.script import Goal, keyed


def conditions_for(level: IslandLevel, goals: Iterable[Goal]) -> Iterator[When]:
    """Yield what must hold for these goals to be met, with all that they wait for."""
    by_id = {part.id: part for part in keyed(level.goal, level.trigger).values() if part.id}
    for goal in goals:
        when = goal.when
        if not when.never:
            yield when
            while earlier := by_id.pop(when.after or "", None):
                yield (when := earlier.when)


def hunting_abilities(conditions: Iterable[When]) -> set[type[Ability]]:
    """Collect the abilities for catching and hauling that some conditions call for."""
    abilities: set[type[Ability]] = set()
    for when in conditions:
        if when.rescued or when.event == "delivered":
            abilities |= {Catching, Hauling}
        elif when.event == "caught":
            abilities.add(Catching)
    return abilities


def needed_abilities(level: IslandLevel) -> set[type[Ability]]:
    """Collect the abilities for catching and hauling without which a level cannot be won."""
    if not level.required_goals:
        return {Catching, Hauling}
    return hunting_abilities(conditions_for(level, level.required_goals))


def party_shortfall(
    level: IslandLevel, tuning: IslandTuning, party: list[Kind]
) -> dict[type[Ability], int]:
    """Count how many more units with each ability a party needs to win this level (I1)."""
    short, needed = shortfall(party + level.spawned_kinds(tuning)), needed_abilities(level)
    return {ability: n for ability, n in short.items() if ability in needed}
