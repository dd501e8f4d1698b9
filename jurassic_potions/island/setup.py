"""Landing on the island (I3)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import Any

from attrs import frozen

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.island.dinosaurs import signs
from jurassic_potions.island.levels import shop
from jurassic_potions.island.levels.reachability import landing_cells
from jurassic_potions.island.rival.boat import new_poacher
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.kinds import DETECTOR, Cargo
from jurassic_potions.island.world.level import IslandLevel, Placing
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import coast_of
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.island.world.units import Dinosaur, Member, State, Unit


@frozen(kw_only=True)
class Landing:
    """The members and stores that come ashore, besides a level's own."""

    members: Sequence[tuple[str, int]] = ()  # each one's kind and rank, nearest the base first
    detectors: int = 0
    potions: Sequence[str] = ()
    coins_left: int = 0
    rival_potions: Sequence[str] = ()  # the bottles that he brings, if the level has him land


def begin(
    level: IslandLevel,
    tuning: IslandTuning,
    seed: int,
    difficulty: Difficulty,
    party: Mapping[str, int] | None = None,
) -> Island:
    """Begin an expedition. Raises `RefusedPartyError` for a party that the shop refuses."""
    if party is None:
        party = shop.recommended(level, tuning, difficulty)
    if objection := shop.objection(level, tuning, difficulty, party):
        raise shop.RefusedPartyError(ENGLISH.message(objection))
    if not level.has_shop(tuning):
        return land(level, tuning, seed, difficulty, Landing())
    landing = Landing(
        members=[(kind.key, 0) for kind in (tuning.leading_kind, *shop.bought(tuning, party))],
        detectors=party.get(DETECTOR, 0),
        coins_left=shop.budget(tuning, difficulty) - shop.cost(tuning, party),
    )
    return land(level, tuning, seed, difficulty, landing)


def land(
    level: IslandLevel, tuning: IslandTuning, seed: int, difficulty: Difficulty, landing: Landing
) -> Island:
    """Begin an expedition with a party that has been got together already."""
    places = zip(landing.members, landing_cells(level), strict=False)
    placings = [Placing(kind=kind, at=cell) for (kind, _), cell in places]
    units = _make_units([*level.units, *placings], tuning, seed)
    for unit, (_, rank) in zip(units[len(level.units) :], landing.members, strict=False):
        assert isinstance(unit, Member)
        unit.rank = rank
    won = landing.rival_potions
    world = Island(
        seed=seed,
        difficulty=difficulty,
        tuning=tuning,
        level=level,
        rows=list(level.rows),
        known=coast_of(level.rows),
        party=[unit for unit in units if isinstance(unit, Member)],
        dinosaurs=[unit for unit in units if isinstance(unit, Dinosaur)],
        detectors=list(level.detectors),
        spare_detectors=landing.detectors,
        coins_left=landing.coins_left,
        poacher=new_poacher(level.rival, won, tuning, seed, len(units)) if level.rival else None,
    )
    _hand_out_detectors(world)
    _hand_out_potions(world, [*level.potions, *landing.potions])
    for member in world.party:
        if member.at in world.docks:
            member.fuel = member.tuning.capacity(Cargo.FUEL)
    signs.lay_old_trails(world)
    fog.take_in(world, sorted(world.visibility.cells))
    world.events.clear()  # what is in sight from the start is no news
    world.progress.clear()  # and counts towards no goal
    for member in world.party:
        member.alarms.clear()  # but danger is, so it is announced on the first tick
    return world


def _make_units(placings: list[Placing], tuning: IslandTuning, seed: int) -> list[Unit]:
    counts: Counter[str] = Counter()
    units: list[Unit] = []
    for number, placing in enumerate(placings):
        counts[placing.kind] += 1
        kind = tuning.kinds[placing.kind]
        name = placing.kind if kind.leads else f"{placing.kind}-{counts[placing.kind]}"
        who: dict[str, Any] = {"name": name, "number": number, "chance": Chance.of(seed, name)}
        if kind.is_dinosaur:
            state, at = (State.HIDDEN, None) if placing.hidden else (State.FREE, placing.at)
            units.append(Dinosaur(**who, kind=placing.kind, at=at, haunt=placing.at, state=state))
        else:
            member = Member(**who, kind=placing.kind, at=placing.at, yours=True)
            for cargo, most in kind.stores.items():  # a player's tuning may have shrunk them
                given = getattr(placing, cargo)
                member.store(cargo, most if given is None else min(given, most))
            units.append(member)
    return units


def _hand_out_detectors(world: Island) -> None:
    """Hand out the spare detectors, last to the leader, who should not go far."""
    for member in sorted(world.party, key=lambda member: member.tuning.leads):
        room = member.tuning.capacity(Cargo.DETECTORS) - member.detectors
        taken = min(max(0, room), world.spare_detectors)
        member.detectors += taken
        world.spare_detectors -= taken


def _hand_out_potions(world: Island, potions: Sequence[str]) -> None:
    """Deal potions in turn, so two of a kind go two ways. The leader has them only if alone."""
    people = [
        member for member in world.party if member.tuning.is_person and member is not world.leader
    ]
    known = sorted(potion for potion in potions if potion in world.tuning.potions)
    for potion, person in zip(known, cycle(people or [world.leader])):
        person.potions.append(potion)
