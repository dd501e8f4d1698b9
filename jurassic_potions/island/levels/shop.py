"""Fitting out an expedition (I1). A party is how many of each ware, the leader apart."""

from collections.abc import Callable, Mapping

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.maps import MOST_ACTORS
from jurassic_potions.island.abilities.catching import Catching, catchers_needed
from jurassic_potions.island.abilities.table import EARTHWORKS, shortfall
from jurassic_potions.island.dinosaurs.basking import Basking
from jurassic_potions.island.dinosaurs.curious import Curious
from jurassic_potions.island.dinosaurs.ramming import Ramming
from jurassic_potions.island.dinosaurs.skulking import Skulking
from jurassic_potions.island.levels import demands, goal_shopping
from jurassic_potions.island.levels.demands import party_shortfall
from jurassic_potions.island.levels.reachability import landing_cells, machine_ground
from jurassic_potions.island.levels.survey import Survey, survey_of, survey_settings
from jurassic_potions.island.world.kinds import DETECTOR, Kind
from jurassic_potions.island.world.level import IslandLevel
from jurassic_potions.island.world.terrain import FOREST, NAMES, RIVER, ROCK
from jurassic_potions.island.world.traits import Ability
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.island.world.tuning import wares as wares

Party = dict[str, int]


class RefusedPartyError(ValueError):
    """The shop will not sell what a script or the command line asked for."""


def bought(tuning: IslandTuning, party: Mapping[str, int]) -> list[Kind]:
    """List the kind of each unit in a party."""
    keys = (ware for ware in wares(tuning) if ware != DETECTOR)
    return [
        tuning.kinds[ware] for ware in keys for _ in range(min(party.get(ware, 0), MOST_ACTORS))
    ]


def price(tuning: IslandTuning, ware: str) -> int:
    return tuning.detector.price if ware == DETECTOR else tuning.kinds[ware].price


def cost(tuning: IslandTuning, party: Mapping[str, int]) -> int:
    return sum(price(tuning, ware) * count for ware, count in party.items())


def essentials(tuning: IslandTuning, own_party: list[Kind]) -> list[Kind]:
    """List what must be bought beside a level's own units, for the usual win."""
    return _usual_kinds(tuning, shortfall(own_party))


def _usual_kinds(tuning: IslandTuning, counts: Mapping[type[Ability], int]) -> list[Kind]:
    return [
        kind for ability, n in counts.items() if (kind := tuning.usual(ability)) for _ in range(n)
    ]


def tools(tuning: IslandTuning) -> dict[type[Ability], Kind]:
    """List the usual machine for each kind of earthwork."""
    return {ability: kind for ability in EARTHWORKS if (kind := tuning.usual(ability))}


def budget(tuning: IslandTuning, difficulty: Difficulty) -> int:
    """Return the budget: never less than the smallest party costs, so there is always a game."""
    least = sum(kind.price for kind in essentials(tuning, []))
    return max(least, tuning.rules.purse(tuning.at(difficulty).budget))


def recommended(level: IslandLevel, tuning: IslandTuning, difficulty: Difficulty) -> Party:
    party, money = dict.fromkeys(wares(tuning), 0), budget(tuning, difficulty)
    if not level.has_shop(tuning):
        return party
    return best_party(level, tuning, party, lambda wanted: cost(tuning, wanted) <= money)


def best_party(
    level: IslandLevel, tuning: IslandTuning, start: Party, can_afford: Callable[[Party], bool]
) -> Party:
    """Make a party with as much added to it as is worth having, and can be paid for."""
    own, party = level.own_party(tuning), dict(start)
    for kind in _usual_kinds(tuning, party_shortfall(level, tuning, own + bought(tuning, start))):
        party[kind.key] += 1
    room = len(landing_cells(level))

    def buy(lot: Mapping[str, int]) -> None:
        more = party | {ware: party[ware] + count for ware, count in lot.items()}
        if can_afford(more) and _head_count(more) <= max(room, _head_count(party)):
            party.update(more)

    is_plain_hunt = _has_a_hunt(level) and not level.survey
    for lot in _lots_to_have(level, tuning):
        buy({ware: max(0, count - party[ware]) for ware, count in lot.items() if ware in party})
    for ware in tuning.recommended if is_plain_hunt else ():
        buy({ware: 1})
    return party


def _lots_to_have(level: IslandLevel, tuning: IslandTuning) -> list[dict[str, int]]:
    """List how many of each ware to have: for the goals, the required ones first, and the hunt."""
    lots = goal_shopping.lots_for(level, tuning, sorted(level.goal, key=lambda goal: goal.optional))
    if not _has_a_hunt(level):
        people = {key for key, kind in tuning.kinds.items() if kind.is_person}
        return lots + [{ware: 1} for ware in tuning.recommended if ware in people]
    if level.survey:
        return lots + _lots_for(survey_of(level, tuning), tuning, level.own_party(tuning))
    return lots + [{ware: 1} for ware in _tools_worth_having(level, tuning)]


def _has_a_hunt(level: IslandLevel) -> bool:
    """Tell whether the win or any goal takes a catch."""
    conditions = demands.conditions_for(level, level.goal)
    return not level.required_goals or bool(demands.hunting_abilities(conditions))


def _lots_for(survey: Survey, tuning: IslandTuning, own_party: list[Kind]) -> list[dict[str, int]]:
    """List how many of each ware to have, most pressing first, from what the player knows."""
    usual = tools(tuning)
    needed = [
        {usual[ability].key: 1} for ability in survey.needs() if not _any_has(own_party, ability)
    ]
    facts = {*survey.remarks, *survey.habits(tuning), *(ability.key for ability in survey.needs())}
    facts |= {find.kind for find in survey.finds}
    lots = survey_settings().lot
    return [*needed, *(lot.up_to for lot in lots if not lot.when or facts.intersection(lot.when))]


def _tools_worth_having(level: IslandLevel, tuning: IslandTuning) -> list[str]:
    """List the machines for which there are earthworks to do. One that is needed comes first."""
    terrains, own, usual = set("".join(level.rows)), level.own_party(tuning), tools(tuning)
    wanted = [
        ability
        for ability in usual
        if terrains & ability.reshapes.keys() and not _any_has(own, ability)
    ]
    wanted.sort(key=lambda ability: not _is_needed(level, tuning, ability))
    return list(dict.fromkeys(usual[ability].key for ability in wanted))


def idle_tools(level: IslandLevel, tuning: IslandTuning) -> list[Kind]:
    """List the usual machines for those earthworks that an island does not need."""
    return [
        kind for ability, kind in tools(tuning).items() if not _is_needed(level, tuning, ability)
    ]


def _any_has(party: list[Kind], ability: type[Ability]) -> bool:
    return any(kind.has(ability) for kind in party)


def _is_needed(level: IslandLevel, tuning: IslandTuning, ability: type[Ability]) -> bool:
    """Tell whether some dinosaur's ground can only be reached with this kind of earthwork."""
    if level.survey:
        return ability in survey_of(level, tuning).needs()
    party = [*essentials(tuning, []), *tools(tuning).values()]
    with_it = machine_ground(level.rows, party)
    without = machine_ground(level.rows, [kind for kind in party if not kind.has(ability)])
    return any(with_it[cell] and not without[cell] for cell in level.dinosaur_cells(tuning))


def _head_count(party: Mapping[str, int]) -> int:
    """Count the cells that a party takes up, with its leader."""
    return 1 + sum(count for ware, count in party.items() if ware != DETECTOR)


def objection(
    level: IslandLevel, tuning: IslandTuning, difficulty: Difficulty, party: Mapping[str, int]
) -> Message | None:
    """Explain why the shop refuses a party, if it does."""
    on_sale = wares(tuning)
    for ware, count in party.items():
        if ware not in on_sale or type(count) is not int or count < 0:
            return say("outfit.not_for_sale", what=f"{ware} = {count}", wares=", ".join(on_sale))
    if not level.has_shop(tuning):
        return say("outfit.no_shop") if any(party.values()) else None
    return why_cannot_land(level, tuning, party, cost(tuning, party) - budget(tuning, difficulty))


def why_cannot_land(
    level: IslandLevel, tuning: IslandTuning, party: Mapping[str, int], coins_short: int
) -> Message | None:
    """Explain why a party of known wares could not land."""
    if party_shortfall(level, tuning, level.own_party(tuning) + bought(tuning, party)):
        return say("outfit.too_small")
    if coins_short > 0:
        return say("outfit.too_dear", n=coins_short)
    room = min(len(landing_cells(level)), MOST_ACTORS)
    if _head_count(party) > room or party.get(DETECTOR, 0) > MOST_ACTORS:
        return say("outfit.no_room")
    return None


def weaknesses(
    level: IslandLevel, tuning: IslandTuning, difficulty: Difficulty, party: Mapping[str, int]
) -> list[Message]:
    """List what a party that the shop would sell may come to regret, the gravest first."""
    if not level.has_shop(tuning):
        return []
    if not level.required_goals:
        return _hunting_weaknesses(level, tuning, difficulty, party)
    return [
        say("outfit.short_for_a_goal", text=goal.text)
        for goal in level.required_goals
        if any(
            party.get(ware, 0) < count
            for lot in goal_shopping.lots_for(level, tuning, [goal])
            for ware, count in lot.items()
        )
    ]


def _hunting_weaknesses(
    level: IslandLevel, tuning: IslandTuning, difficulty: Difficulty, party: Mapping[str, int]
) -> list[Message]:
    have = level.own_party(tuning) + bought(tuning, party)
    lacking = [ability for ability in reversed(EARTHWORKS) if not _any_has(have, ability)]
    catchers = sum(kind.has(Catching) and catchers_needed(kind) > 1 for kind in have)
    herd = [tuning.kinds[key] for key in survey_of(level, tuning).herd] if level.survey else []
    habits = {habit for kind in herd for habit in kind.habits}
    is_safe_afloat = any(kind.has(Basking) and not kind[Basking].exposed for kind in herd)
    people = [kind for kind in have if kind.is_person]
    no_detectors = not party.get(DETECTOR)
    lacks_bait = Curious.key in habits and no_detectors
    swims = any(RIVER in kind.speed.ticks for kind in people)
    warnings = (
        *(
            (_is_needed(level, tuning, ability), say(f"outfit.no_{ability.key}"))
            for ability in lacking
        ),
        (lacks_bait, say("outfit.no_bait")),
        (not people, say("outfit.no_beater" if Skulking.key in habits else "outfit.people")),
        (is_safe_afloat and not swims, say("outfit.no_swimmer")),
        (no_detectors and not lacks_bait and tuning.at(difficulty).wary, say("outfit.detectors")),
        (
            catchers % 2 == 1 and catchers > 1 and Ramming.key not in habits,
            say("outfit.odd_catcher"),
        ),
    )
    return [message for applies, message in warnings if applies]


def figures(tuning: IslandTuning, key: str) -> list[Message]:
    """List the main numbers of a kind or of the detector, as short phrases."""
    if key == DETECTOR:
        return [say("figure.sight", n=tuning.detector.sight)]
    kind = tuning.kinds[key]
    rough = (
        (NAMES[symbol], getattr(kind.speed, NAMES[symbol])) for symbol in (FOREST, ROCK, RIVER)
    )
    listed = [
        say("figure.speed", speed=round(kind.speed.flat, 2)),
        *(
            say("figure.speed_in", terrain=name, speed=round(speed, 2))
            for name, speed in rough
            if speed
        ),
        *([] if kind.is_dinosaur else [say("figure.sight", n=kind.sight)]),
        *(figure for trait in kind.traits.values() for figure in trait.figures()),
    ]
    # Two abilities may share a key.
    return list({repr(figure): figure for figure in listed}.values())
