"""Fitting out an expedition (I1). A party is how many of each ware, the leader apart."""

from collections import Counter
from collections.abc import Iterator, Mapping

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.maps import MOST_ACTORS
from jurassic_potions.island.levels import reachability
from jurassic_potions.island.levels.reading import SMALLEST_PARTY, Level
from jurassic_potions.island.world.kinds import DETECTOR, DINOSAURS, MACHINES, PEOPLE, WORKS, Kind
from jurassic_potions.island.world.terrain import FOREST, NAMES, RIVER, ROCK
from jurassic_potions.island.world.tuning import IslandTuning, Speeds

Party = dict[str, int]

_HIRES = (Kind.SCOUT, Kind.CLIMBER, Kind.SWIMMER)
WARES: tuple[str, ...] = (*map(str, MACHINES + _HIRES), DETECTOR)

# What is bought, in this order and while the money lasts, once the needed machines are.
_WISHES = (
    *(Kind.SWIMMER, Kind.SCOUT, DETECTOR, DETECTOR, Kind.TRANSPORTER, DETECTOR, DETECTOR),
    *(Kind.SWIMMER, DETECTOR, Kind.CLIMBER, DETECTOR, Kind.SCOUT, DETECTOR, DETECTOR, DETECTOR),
)


def price(tuning: IslandTuning, kind: str) -> int:
    return getattr(getattr(tuning, kind), "price", 0)


def cost(tuning: IslandTuning, party: Mapping[str, int]) -> int:
    return sum(price(tuning, kind) * count for kind, count in party.items())


def budget(tuning: IslandTuning, difficulty: Difficulty) -> int:
    """Never less than the smallest party costs, so that there is always a game to play."""
    return max(tuning.at(difficulty).budget, cost(tuning, SMALLEST_PARTY))


def recommended(level: Level, tuning: IslandTuning, difficulty: Difficulty) -> Party:
    party = dict.fromkeys(WARES, 0)
    if not level.has_shop:
        return party
    party.update(Counter(SMALLEST_PARTY) - level.own_party)
    money = budget(tuning, difficulty) - cost(tuning, party)
    room = len(level.landing_cells()) - _heads(party)
    for kind in (*_tools_worth_having(level, tuning), *_WISHES):
        if price(tuning, kind) <= money and (room > 0 or kind == DETECTOR):
            party[kind] += 1
            money -= price(tuning, kind)
            room -= kind != DETECTOR
    return party


def _tools_worth_having(level: Level, tuning: IslandTuning) -> list[str]:
    """The builder and the clearer, if there is work for them. One that is needed comes first."""
    terrains = "".join(level.rows)
    tools = [it for it, (raw, _) in WORKS.items() if raw in terrains and not level.own_party[it]]
    return sorted(tools, key=lambda tool: not _is_needed(level, tuning, tool))


def _is_needed(level: Level, tuning: IslandTuning, tool: str) -> bool:
    """Whether some dinosaur's ground can only be reached with this machine."""
    with_it = reachability.machine_ground(level.rows, WORKS, tuning)
    without = reachability.machine_ground(level.rows, [it for it in WORKS if it != tool], tuning)
    return any(with_it[cell] and not without[cell] for cell in level.dinosaur_cells)


def _heads(party: Mapping[str, int]) -> int:
    """The cells that a party takes up, with its leader."""
    return 1 + sum(count for kind, count in party.items() if kind != DETECTOR)


def objection(
    level: Level, tuning: IslandTuning, difficulty: Difficulty, party: Mapping[str, int]
) -> Message | None:
    """Why the shop refuses a party, if it does."""
    for kind, count in party.items():
        if kind not in WARES or type(count) is not int or count < 0:
            return say("outfit.not_for_sale", what=f"{kind} = {count}", wares=", ".join(WARES))
    if not level.has_shop:
        return say("outfit.no_shop") if any(party.values()) else None
    if Counter(SMALLEST_PARTY) - level.own_party - Counter(party):
        return say("outfit.too_small")
    if (over := cost(tuning, party) - budget(tuning, difficulty)) > 0:
        return say("outfit.too_dear", n=over)
    room = min(len(level.landing_cells()), MOST_ACTORS)
    if _heads(party) > room or party.get(DETECTOR, 0) > MOST_ACTORS:
        return say("outfit.no_room")
    return None


def weaknesses(
    level: Level, tuning: IslandTuning, difficulty: Difficulty, party: Mapping[str, int]
) -> list[Message]:
    """What a party that the shop would sell may come to regret, the gravest first."""
    have = Counter(party) + level.own_party
    doubts = (
        (not have[Kind.BUILDER] and _is_needed(level, tuning, Kind.BUILDER), say("outfit.builder")),
        (not have[Kind.CLEARER] and _is_needed(level, tuning, Kind.CLEARER), say("outfit.clearer")),
        (not any(have[kind] for kind in _HIRES), say("outfit.people")),
        (not have[DETECTOR] and tuning.at(difficulty).wary, say("outfit.detectors")),
        (have[Kind.CATCHER] % 2 == 1 and have[Kind.CATCHER] > 1, say("outfit.odd_catcher")),
    )
    return [message for applies, message in doubts if applies and level.has_shop]


def figures(tuning: IslandTuning, kind: str) -> list[Message]:
    """A kind's main numbers, as short phrases."""
    if kind == DETECTOR:
        return [say("figure.sight", n=tuning.sight(kind))]
    speed: Speeds = getattr(tuning, kind).speed
    rough = ((NAMES[symbol], getattr(speed, NAMES[symbol])) for symbol in (FOREST, ROCK, RIVER))
    return [
        say("figure.speed", speed=speed.flat),
        *(say("figure.speed_in", terrain=name, speed=it) for name, it in rough if it),
        *_other_figures(tuning, kind),
    ]


def _other_figures(tuning: IslandTuning, kind: str) -> Iterator[Message]:
    if kind in DINOSAURS:
        yield say("figure.fears", n=tuning.dinosaur(kind).machine_sense)
        yield say("figure.runs", seconds=tuning.dinosaur(kind).run_seconds)
        return
    yield say("figure.sight", n=tuning.sight(kind))
    if kind in PEOPLE:
        yield say("figure.detectors", n=tuning.most_detectors(kind))
    else:
        yield say("figure.tank", n=tuning.tank(kind))
    if kind == Kind.TRANSPORTER:
        yield say("figure.dinosaurs", n=tuning.transporter.cargo.dinosaurs)
    if kind in WORKS:
        yield say("figure.work", seconds=tuning.work_seconds(kind))
