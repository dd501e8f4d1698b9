"""An expedition in progress: all that a save holds."""

from collections.abc import Collection, Iterator
from itertools import count

from attrs import Factory, define, field

from jurassic_potions.engine.grid import Cell, on_board, size_of, symbols
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.setbacks import Loss
from jurassic_potions.files.schema import WrongValueError
from jurassic_potions.island.world.chart import Chart
from jurassic_potions.island.world.finds import Find, trigger_of
from jurassic_potions.island.world.geometry import Sectors, ring_round
from jurassic_potions.island.world.kinds import Amount, Cargo, Trait
from jurassic_potions.island.world.level import IslandLevel, TwistKind
from jurassic_potions.island.world.modifiers import Modifier, modified
from jurassic_potions.island.world.terrain import BASE, OCEAN, RIVER, ROCK, agrees, is_a_map
from jurassic_potions.island.world.tuning import DifficultyTuning, IslandTuning, Potion
from jurassic_potions.island.world.twist_state import (
    Flooded,
    Phase,
    StartedTwist,
    own_twist_triggers,
)
from jurassic_potions.island.world.units import (
    FILM_CREW,
    Cloud,
    Dinosaur,
    Filmer,
    Member,
    Occupant,
    Poacher,
    State,
    Unit,
)
from jurassic_potions.island.world.visibility import Sight, Visibility, Watcher
from jurassic_potions.scenario.script import Trigger
from jurassic_potions.scenario.world import ScenarioWorld


@define(kw_only=True, eq=False)
class Island(ScenarioWorld[Occupant]):
    tuning: IslandTuning
    players_tuning: IslandTuning | None = None
    level: IslandLevel
    rows: list[str]  # the terrain as it is
    known: list[str]  # and as the player knows it
    party: list[Member]
    dinosaurs: list[Dinosaur]
    detectors: list[Cell] = Factory(list)
    spare_detectors: Amount = 0  # at the base
    delivered: list[str] = Factory(list)
    hopeless: bool = False
    coins_left: Amount = 0  # after the shop
    twists: list[StartedTwist] = Factory(list)  # in the order in which they run
    flooded: list[Flooded] = Factory(list)
    filmers: list[Filmer] = Factory(list)
    poacher: Poacher | None = None
    clouds: list[Cloud] = Factory(list)
    potions_used: list[str] = Factory(list)
    losses: dict[str, Loss] = Factory(dict)  # the spells of trouble that are over, by kind

    time_limit: int = field(init=False)  # in ticks
    size: Cell = field(init=False)
    base: tuple[Cell, ...] = field(init=False)
    docks: tuple[Cell, ...] = field(init=False)  # the cells beside the base, or a barge
    finds: dict[Cell, Find] = field(init=False)
    leader: Member = field(init=False)
    members: dict[str, Member] = field(init=False)
    herd: dict[str, Dinosaur] = field(init=False)
    party_by_place: Sectors[Member] = field(init=False)
    detectors_by_place: Sectors[Cell] = field(init=False)
    visibility: Visibility = field(init=False)
    _chart: Chart | None = field(init=False, default=None)
    _true_chart: Chart | None = field(init=False, default=None)

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        self.members = {member.name: member for member in self.party}
        self.herd = {dinosaur.name: dinosaur for dinosaur in self.dinosaurs}
        if key := next(self._unusable_parts(), None):
            raise WrongValueError(say("value.contradiction"), key)
        self.retune(self.tuning)
        self.size = size_of(self.rows)
        self.base = tuple(cell for cell, symbol in symbols(self.rows) if symbol == BASE)
        self.docks = tuple(cell for cell in ring_round(self.base) if on_board(cell, self.size))
        self.docks += tuple(
            cell
            for cell in ring_round(self.level.barges)
            if self.terrain(cell) not in (OCEAN, BASE)
        )
        self.finds = {find.at: find for find in self.level.finds}
        self.leader = next(member for member in self.party if member.tuning.leads)
        self.party_by_place = Sectors((member.cell, member) for member in self.living())
        self.detectors_by_place = Sectors((cell, cell) for cell in self.detectors)
        self.visibility = Visibility(self.rows, self.level.ferns)
        for watcher in self.watchers():
            self.visibility.look(*watcher)
        self.visibility.set_fog(self.tuning.rules.fog)

    def _unusable_parts(self) -> Iterator[str]:
        """List the keys that make a world unusable, in order. `invariants.py` checks the rest."""
        if not is_a_map(self.rows):
            yield "rows"
        if not agrees(self.known, self.rows):
            yield "known"
        size, kinds = size_of(self.rows), self.tuning.kinds
        if any(unit.kind not in kinds for unit in self.level.units):
            yield "level.units"
        for unit in self.units():
            if unit.kind not in kinds or kinds[unit.kind].is_dinosaur != isinstance(unit, Dinosaur):
                yield f"{self.key_of(unit)}.kind"
        for actor in self.actors():
            if actor.at and not on_board(actor.at, size):
                yield f"{self.key_of(actor)}.at"
        level = self.level
        places = {
            "detectors": self.detectors,
            "level.ferns": level.ferns,
            "level.barges": level.barges,
        }
        yield from (key for key in places if not all(on_board(cell, size) for cell in places[key]))
        doses = {key for member in self.party for key in member.doses}
        leaders = sum(kinds[member.kind].leads for member in self.party)
        if leaders != 1 or not doses <= self.tuning.potions.keys():
            yield "party"

    def key_of(self, unit: Occupant) -> str:
        if isinstance(unit, Poacher):
            return "poacher"
        if isinstance(unit, Filmer):
            return f"filmers[{self.filmers.index(unit) + 1}]"
        if isinstance(unit, Dinosaur):
            return f"dinosaurs[{self.dinosaurs.index(unit) + 1}]"
        return f"party[{self.party.index(unit) + 1}]"

    def actors(self) -> list[Occupant]:
        return [*self.units(), *self.filmers, *filter(None, [self.poacher])]

    def units(self) -> list[Unit]:
        return [*self.party, *self.dinosaurs]

    def labels_of(self, actor: Occupant) -> Collection[str]:
        if isinstance(actor, Filmer):
            return actor.name, FILM_CREW
        return (actor.name,) if isinstance(actor, Poacher) else (actor.name, *actor.tuning.labels)

    def measure(self, name: str) -> int:
        if name == "lost":
            return sum(member.at is None for member in self.party)
        return len(self.delivered) if name == "rescued" else 0

    def built_in_triggers(self) -> dict[str, Trigger]:
        finds = {_trigger_key(find): trigger_of(find) for find in self.level.finds}
        triggers = own_twist_triggers(self.level, self.tuning) | finds
        placed = [unit.kind for unit in self.level.units] + [new.kind for new in self.level.spawns]
        for kind in filter(None, map(self.tuning.kinds.get, dict.fromkeys(placed))):
            for trait in kind.traits.values():
                triggers |= trait.triggers(kind)
        return triggers

    def is_taken(self, find: Find) -> bool:
        return _trigger_key(find) in self.progress

    def next_name(self, kind: str) -> str:
        taken = {actor.name for actor in self.actors()}
        return next(name for n in count(1) if (name := f"{kind}-{n}") not in taken)

    def next_number(self) -> int:
        return 1 + max(actor.number for actor in self.actors())

    def add_member(self, member: Member) -> None:
        self.party.append(member)
        self.members[member.name] = member
        self.party_by_place.add(member.cell, member)
        self.refit(member)
        self.admit(member)

    def add_dinosaur(self, dinosaur: Dinosaur) -> None:
        self.dinosaurs.append(dinosaur)
        self.herd[dinosaur.name] = dinosaur
        self.refit_dinosaur(dinosaur)
        self.admit(dinosaur)

    def living(self, able: type[Trait] | None = None) -> list[Member]:
        """List the living members, or only those with an ability."""
        living = [member for member in self.party if member.at is not None]
        return [member for member in living if able.key in member.tuning.traits] if able else living

    def dinosaurs_in(self, state: State) -> list[Dinosaur]:
        return [dinosaur for dinosaur in self.dinosaurs if dinosaur.state is state]

    def poached(self) -> list[Dinosaur]:
        """List the dinosaurs that the rival has sailed with, or has in his cages at the end."""
        lost = (State.POACHED, State.CAGED) if self.ending else (State.POACHED,)
        return [dinosaur for dinosaur in self.dinosaurs if dinosaur.state in lost]

    def watchers(self) -> Iterator[tuple[Watcher, Cell, Sight]]:
        """List everything that sees for the player, with its place and its sight."""
        for member in self.living():
            yield member.name, member.cell, self.sight_of(member)
        for cell in self.detectors:
            yield cell, cell, Sight(self.tuning.detector.sight)

    def sight_of(self, member: Member) -> Sight:
        kind, outlook = member.tuning, self.tuning.outlook
        is_high = self.level.high_ground and self.terrain(member.cell) == ROCK
        radius = kind.sight + outlook.rock_cells if is_high else kind.sight
        if kind.piercing_sight:
            return Sight(max(radius, kind.piercing_sight), is_piercing=True)
        return Sight(min(radius, kind.sight_limit), is_high, outlook.fern_cells)

    def terrain(self, cell: Cell) -> str:
        x, y = cell
        width, height = self.size
        return self.rows[y][x] if 0 <= x < width and 0 <= y < height else OCEAN

    @property
    def twist(self) -> StartedTwist | None:
        """Return the twist that was last announced."""
        announced = (twist for twist in reversed(self.twists) if twist.phase is not Phase.UNTOLD)
        return next(announced, None)

    @property
    def difficulty_tuning(self) -> DifficultyTuning:
        return self.tuning.at(self.difficulty)

    @property
    def chart(self) -> Chart:
        if self._chart is None:
            self._chart = Chart(self.known, self.docks, self.tuning.kinds)
        return self._chart

    @property
    def drowned(self) -> dict[Cell, str]:
        """Map each cell that the chart shows under a flood to the terrain that will come back."""
        terrain = self.chart.terrain
        return {cell.at: cell.was for cell in self.flooded if terrain(cell.at) == RIVER}

    @property
    def dry_chart(self) -> Chart:
        """Return the chart as it will be once any flood has fallen."""
        return self.chart.with_terrain(self.drowned) if self.flooded else self.chart

    @property
    def true_chart(self) -> Chart:
        """Return the island as its dinosaurs know it."""
        if self._true_chart is None:
            self._true_chart = Chart(self.rows, self.docks, self.tuning.kinds)
        return self._true_chart

    def retune(self, tuning: IslandTuning) -> None:
        self.tuning = tuning
        for dinosaur in self.dinosaurs:
            self.refit_dinosaur(dinosaur)
        for member in self.party:
            self.refit(member)
        self._chart = self._true_chart = None
        self.time_limit = self.level.time_limit(tuning, self.difficulty)
        self.read_script()

    def refit(self, member: Member) -> None:
        """Give a member its kind's table, as the modifiers that are on it change that."""
        member.tuning = modified(self.tuning.kinds[member.kind], self.modifiers_on(member))

    def refit_dinosaur(self, dinosaur: Dinosaur) -> None:
        dinosaur.tuning = self.tuning.kinds[dinosaur.kind].at_phase(dinosaur.phase)

    def modifiers_on(self, member: Member) -> list[Modifier]:
        """List those of a member's doses (I27), its rank (I28) and the night (I25)."""
        tuning, twist = self.tuning, self.twist
        modifiers = [potion.modifier() for potion in self.doses_of(member)]
        modifiers.append(tuning.rank.modifier(member.rank, tuning.kinds[member.kind]))
        if twist and twist.phase is Phase.UNDER_WAY and twist.kind is TwistKind.NIGHTFALL:
            modifiers.append(tuning.twists.night_modifier())
        return modifiers

    def doses_of(self, member: Member | Poacher) -> list[Potion]:
        return [self.tuning.potions[key] for key in member.doses]

    def is_seen(self, poacher: Poacher) -> bool:
        """Tell whether the rival is in sight. A cloak fails close by, and under piercing sight."""
        if poacher.at not in self.visibility:
            return False
        if not self.is_cloaked(poacher):
            return True
        seers = (member for member in self.living() if member.tuning.piercing_sight)
        is_close = self.party_by_place.near(poacher.cell, self.tuning.rival.close_cells)
        return bool(is_close) or any(
            self.visibility.sees(seer.name, poacher.cell) for seer in seers
        )

    def is_cloaked(self, member: Member | Poacher) -> bool:
        return bool(member.doses) and any(potion.cloaks for potion in self.doses_of(member))

    def learn(self, *cells: Cell) -> None:
        """Show the player these cells as they are."""
        for x, y in cells:
            self.known[y] = _with(self.known[y], x, self.rows[y][x])
        self._chart = self._chart and self._chart.with_news(self.known, cells)

    def reshape(self, cell: Cell, symbol: str) -> None:
        self.rows[cell[1]] = _with(self.rows[cell[1]], cell[0], symbol)
        self._true_chart = None

    def holders(self, dinosaur: Dinosaur) -> list[Member]:
        return [member for member in self.party if member.holds == dinosaur.name]

    def is_dry(self, member: Member) -> bool:
        """Tell whether a machine lacks the fuel for one more cell (I10)."""
        needed = member.tuning.fuel_per_cell - member.fuel
        return needed > 0 and member.carrying(Cargo.FUEL) < needed

    def is_low_on_fuel(self, member: Member) -> bool:
        kind = member.tuning
        if not kind.fuel_per_cell:
            return False
        fuel = member.fuel + member.load if member.cargo is Cargo.FUEL else member.fuel
        reserve = self.tuning.alerts.low_fuel * kind.stores[Cargo.FUEL]
        return fuel < reserve or fuel < kind.fuel_per_cell

    def known_occupant(self, cell: Cell) -> Occupant | None:
        """Return who is known to be on a cell. Anybody unseen who bent a route would show."""
        unit = self.occupants.get(cell)
        if isinstance(unit, Dinosaur):
            return unit if unit.watched else None
        if isinstance(unit, Poacher):
            return unit if self.is_seen(unit) else None
        return None if isinstance(unit, Filmer) and cell not in self.visibility else unit

    def is_stuck(self, unit: Occupant) -> bool:
        """Tell whether a unit will stay where it is until a transporter comes."""
        if isinstance(unit, Member):
            return unit.holds is not None or self.is_dry(unit)
        return isinstance(unit, Dinosaur) and unit.state is State.HELD


def _trigger_key(find: Find) -> str:
    return "find_{}_{}".format(*find.at)


def _with(row: str, x: int, symbol: str) -> str:
    return row[:x] + symbol + row[x + 1 :]
