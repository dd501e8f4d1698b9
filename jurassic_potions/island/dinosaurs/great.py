"""The habit `great`: tearing the net, and changing its ways, until its last phase (I37)."""

import math
from collections.abc import Iterator, Mapping
from enum import StrEnum, auto
from itertools import islice
from typing import Annotated

from attrs import evolve, frozen

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files import schema
from jurassic_potions.files.looks import DisplayName
from jurassic_potions.files.schema import Between, Mistake, Sparse
from jurassic_potions.files.tuning import Seconds
from jurassic_potions.island.dinosaurs import signs
from jurassic_potions.island.dinosaurs.movement import bolt_home, is_free
from jurassic_potions.island.world.geometry import Search, around
from jurassic_potions.island.world.kinds import Kind, Reach
from jurassic_potions.island.world.level import TwistKind
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import FLAT, OPEN_GROUND
from jurassic_potions.island.world.traits import Habit, habits_of, meet_the_party
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.island.world.units import UNDER_A_POTION, Dinosaur, Member, Mood, State
from jurassic_potions.scenario.conditions import When
from jurassic_potions.scenario.script import Trigger, TwistStart

MOST_PHASES = 5
COMPANY_STEPS = 3  # from the beast, within which a unit is part of the company

_LONGEST_SEARCH = 900  # cells that it considers for a new haunt
_ROOM = 5  # open cells round a haunt, for a hunt


class Weakness(StrEnum):
    """An effect of potions, by its key in a potion's table."""

    SLEEPS = auto()
    LURES = auto()


@frozen(kw_only=True)
class BeastPhase(Sparse):
    """How a great beast behaves until it is next netted, and what that net takes."""

    name: DisplayName  # its words are under `phase`, if it has any
    habits: tuple[str, ...]
    winded: bool = False  # it must be out of breath
    company: Reach = 0  # so many of the party must be round it
    home_cells: Reach = 0  # it must be this near the base
    weakness: Weakness | None = None  # no other potion works on it
    nightfall: bool = False  # is announced as the phase begins


def _check_count(phases: tuple[BeastPhase, ...]) -> None:
    Between(1, MOST_PHASES)(len(phases))


@frozen(kw_only=True)
class Great(Habit):
    """In a beast's own table, `phases` has only the phase that it is in."""

    key = "great"
    only_if_wary = False
    is_too_big_to_snare = True

    phases: Annotated[tuple[BeastPhase, ...], _check_count]
    worth: Annotated[int, Between(1, 1000)]
    roar_every_seconds: Annotated[float, Between(1, 36_000)]
    tear_seconds: Seconds
    range_cells: Reach

    @property
    def phase(self) -> BeastPhase:
        return self.phases[0]

    def figures(self) -> Iterator[Message]:
        yield say("figure.nets", n=len(self.phases))

    def faults(self, kind: Kind) -> Iterator[Mistake]:
        for number, phase in enumerate(self.phases, 1):
            for habit in (habit for habit in phase.habits if habit not in kind.habits):
                yield f"phases[{number}].habits", schema.not_a_choice(habit, kind.habits)

    def in_phase(self, kind: Kind, phase: int) -> Kind:
        own = evolve(self, phases=(self.phases[min(phase, len(self.phases) - 1)],))
        wanted = self.key, *own.phase.habits
        habits = {key: habit for key, habit in kind.traits.items() if key in wanted}
        return evolve(kind, traits=habits | {self.key: own})

    def triggers(self, kind: Kind) -> Mapping[str, Trigger]:
        return {
            f"dusk_{kind.key}_{nets}": Trigger(
                when=When(event="tore_free", unit=kind.key, count=nets)
                if nets
                else When(seconds=0),
                twist=TwistStart(kind=TwistKind.NIGHTFALL),
            )
            for nets, phase in enumerate(self.phases)
            if phase.nightfall
        }

    def act(self, world: Island, dinosaur: Dinosaur, near: list[Member]) -> None:
        """Leave it to the habits of its phase."""

    def weaknesses(self) -> list[str]:
        return [phase.weakness for phase in self.phases if phase.weakness]

    def protection(self, terrain: str, mood: Mood | None) -> str | None:
        is_spent = mood in (Mood.RESTING, *UNDER_A_POTION)
        return "winded" if self.phase.winded and not is_spent else None

    def protection_at(self, world: Island, cell: Cell) -> str | None:
        phase = self.phase
        if phase.home_cells and distance(cell, world.base[0]) > phase.home_cells:
            return "lead_home"
        return "company" if company_at(world, cell) < company_needed(world, phase) else None

    def tears_net(self, world: Island, dinosaur: Dinosaur, catchers: list[Member]) -> bool:
        if dinosaur.phase + 1 >= len(world.tuning.kinds[dinosaur.kind][Great].phases):
            return False
        dinosaur.phase, dinosaur.tiredness = dinosaur.phase + 1, 0
        world.refit_dinosaur(dinosaur)
        for catcher in catchers:
            catcher.stall(world.tick + ticks(self.tear_seconds))
            world.cancel_jobs(catcher)  # what they were doing will not work a second time
        dinosaur.haunt = self._next_haunt(world, dinosaur)
        bolt_home(world, dinosaur)
        world.tell("tore_free", dinosaur, at=dinosaur.cell, phase=dinosaur.phase + 1)
        return True

    def _next_haunt(self, world: Island, dinosaur: Dinosaur) -> Cell:
        """Choose ground that suits its new habits, and that the same machines can drive to."""
        here, habits = dinosaur.cell, habits_of(dinosaur.tuning)
        from_base = distance(here, world.base[0])

        def drawbacks(cell: Cell) -> tuple[bool, float]:
            is_unfit = not all(habit.would_live_at(world, cell) for habit in habits)
            amiss = abs(distance(cell, here) - self.range_cells)
            return is_unfit, amiss + max(0, from_base - distance(cell, world.base[0])) / 2

        same_ground = Search([here], lambda cell: world.terrain(cell) in OPEN_GROUND)
        homes = (
            cell
            for cell in islice(same_ground, _LONGEST_SEARCH)
            if world.terrain(cell) == FLAT and is_free(world, dinosaur, cell)
            if sum(world.terrain(side) in OPEN_GROUND for side in around(cell)) >= _ROOM
        )
        return min(homes, key=drawbacks, default=here)


def company_at(world: Island, cell: Cell) -> int:
    return sum(distance(member.cell, cell) <= COMPANY_STEPS for member in world.living())


def company_needed(world: Island, phase: BeastPhase) -> int:
    """Count the company that a phase takes, which is never more than the party has."""
    return min(phase.company, len(world.living()))


def beasts_of(tuning: IslandTuning) -> list[str]:
    """List the keys of the kinds that are great beasts."""
    return [key for key, kind in tuning.kinds.items() if kind.has(Great)]


def worth_of(kind: Kind) -> int:
    """Return for how many heads a kind counts in the score."""
    return kind[Great].worth if kind.has(Great) else 1


def stir(world: Island) -> None:
    """Let each beast be heard all over the island, and be netted. Call it on each whole second."""
    for beast in world.dinosaurs_in(State.FREE):
        if great := beast.tuning.get(Great):
            if not beast.watched and world.tick % ticks(math.ceil(great.roar_every_seconds)) == 0:
                signs.be_heard(world, beast)
            meet_the_party(world, beast)  # its chance may have come with nobody beside it stirring
