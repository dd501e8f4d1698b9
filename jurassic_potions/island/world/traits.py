"""The hooks through which abilities and habits enter the rules."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, cast

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.jobs import Verb
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.island.world.kinds import Body, Kind, Trait
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traveller import Traveller
from jurassic_potions.island.world.units import (
    HEEDLESS,
    Dinosaur,
    Member,
    Mood,
    Occupant,
    State,
    Unit,
)

Verbs = Mapping[str, Verb[Island, Member]]
Contradiction = tuple[Unit, str]  # a unit, and its field that cannot be right


class Ability(Trait):
    """Something that a person or a machine can do."""

    bodies: ClassVar[tuple[Body, ...]] = (Body.MACHINE,)
    party_needs: ClassVar[int] = 0  # no party wins with fewer units that have it (I1)

    @staticmethod
    def verbs() -> Verbs:
        """Return the orders that this ability brings. They must refuse a unit that lacks it."""
        return {}

    @staticmethod
    def contradictions(world: Island) -> Iterable[Contradiction]:
        """List what is wrong with a loaded world, in any unit, with this ability or without."""
        return ()

    def before_acting(self, world: Island, member: Member) -> None:
        """Act when the member has woken, and is about to see to its orders."""

    def hindrance(self, world: Island, member: Member, cell: Cell) -> Message | None:
        """Return what the member must wait for before it can enter a cell, if anything."""
        return None

    def after_step(self, world: Island, member: Member) -> None:
        """Act when the member has entered a cell, and has not yet looked round."""

    def on_meeting(self, world: Island, member: Member, dinosaur: Dinosaur) -> None:
        """Act when the two have come to be side by side, whichever of them moved."""

    def after_using(self, world: Island, member: Member, potion: str) -> None:
        """Act when the member has used up a bottle."""

    def preview_route(self, traveller: Traveller, route: Sequence[Cell]) -> Mapping[str, Any]:
        """Return what a route would take of this ability, as fields of a `Plan`."""
        return {}

    def report(self, member: Member) -> Mapping[str, Any]:
        """Return this ability's part of the member's entry in `simulate --json`."""
        return {}


class Habit(Trait):
    """Something that a dinosaur does."""

    bodies: ClassVar[tuple[Body, ...]] = (Body.DINOSAUR,)
    only_if_wary: ClassVar[bool] = True
    marks_haunt: ClassVar[bool] = False  # so plainly that whoever has seen it knows the place
    spares_detectors: ClassVar[bool] = False  # it steps round them
    is_too_big_to_snare: ClassVar[bool] = False  # so only catchers can net it
    outruns_hunters: ClassVar[bool] = False  # so they keep still while it is protected
    is_idle: ClassVar[bool] = False  # it keeps looking round meanwhile, and gets its breath back
    can_foresee: ClassVar[bool] = False  # it has a `quiet_ticks` of its own

    def alert_distance(self, world: Island) -> int:
        """Return the cells within which the party matters to this habit."""
        return 0

    def quiet_ticks(self, world: Island, dinosaur: Dinosaur) -> int:
        """Count the ticks in which nothing can set this habit off."""
        return 0

    def act(self, world: Island, dinosaur: Dinosaur, near: list[Member]) -> int | None:
        """Do one atomic thing and return when to go on, or return None to let the next habit."""
        raise NotImplementedError

    def protection(self, terrain: str, mood: Mood | None) -> str | None:
        """Name what a catch must wait for, if anything, by its key under `waits` and `advice`."""
        return None

    def protection_at(self, world: Island, cell: Cell) -> str | None:
        """Name what a catch on a cell must wait for, of the things that the player always knows."""
        return None

    def tears_net(self, world: Island, dinosaur: Dinosaur, catchers: list[Member]) -> bool:
        """Act as the nets fall on the dinosaur. Returns whether it has got free of them."""
        return False

    def would_live_at(self, world: Island, cell: Cell) -> bool:
        """Tell whether a cell of open ground will do for a new haunt."""
        return True

    def may_step_on(self, unit: Occupant) -> bool:
        return False

    def on_stepping_on(self, world: Island, dinosaur: Dinosaur, member: Member) -> None:
        """Act as the dinosaur comes to a member's cell, which it enters only if that is left."""

    def while_watched(self, world: Island, dinosaur: Dinosaur) -> None:
        """Act when the dinosaur is in the party's sight, and it or a watcher has stirred."""


def abilities_of(kind: Kind) -> Iterable[Ability]:
    return cast("Iterable[Ability]", kind.traits.values())


def habits_of(kind: Kind) -> Iterable[Habit]:
    return cast("Iterable[Habit]", kind.traits.values())


def cut_pauses_short(world: Island) -> None:
    """Wake the dinosaurs that count on `quiet_ticks`, after a change which that cannot foresee."""
    for dinosaur in world.dinosaurs_in(State.FREE):
        if all(habit.can_foresee for habit in habits_of(dinosaur.tuning)):
            world.wake(dinosaur)


def preys_on(dinosaur: Dinosaur, unit: Occupant) -> bool:
    return any(habit.may_step_on(unit) for habit in habits_of(dinosaur.tuning))


def _protection(
    world: Island, dinosaur: Dinosaur, cell: Cell, terrain: str, mood: Mood | None
) -> str | None:
    if mood in (Mood.ROPED, Mood.TANGLED):
        return None
    if mood is Mood.BOLTING:
        return "bolting"
    reasons = (
        habit.protection(terrain, mood) or habit.protection_at(world, cell)
        for habit in habits_of(dinosaur.tuning)
    )
    return next(filter(None, reasons), None)


def can_be_netted(world: Island, dinosaur: Dinosaur) -> bool:
    if dinosaur.state is not State.FREE:
        return False
    cell = dinosaur.cell
    return not _protection(world, dinosaur, cell, world.terrain(cell), dinosaur.mood)


def tears_net(world: Island, dinosaur: Dinosaur, catchers: list[Member]) -> bool:
    return any(habit.tears_net(world, dinosaur, catchers) for habit in habits_of(dinosaur.tuning))


def known_protection(world: Island, dinosaur: Dinosaur, table: str = "waits") -> Message | None:
    """Say what keeps a net off a dinosaur as it was last seen, in the words of a table."""
    if dinosaur.last_seen is None or dinosaur.state is not State.FREE:
        return None
    mood = dinosaur.mood if dinosaur.watched else None
    cell = dinosaur.last_seen
    key = _protection(world, dinosaur, cell, world.chart.terrain(cell), mood)
    return say(f"{table}.{key}", dinosaur=dinosaur.name) if key else None


def chance_until(world: Island, dinosaur: Dinosaur) -> int | None:
    """Return the tick until which a dinosaur is off its guard and can be netted, if it is now."""
    is_off_guard = dinosaur.mood in HEEDLESS and world.tick < dinosaur.mood_until
    return dinosaur.mood_until if is_off_guard and can_be_netted(world, dinosaur) else None


def wallows_of(world: Island) -> dict[str, Cell]:
    """Map each free dinosaur whose haunt is plain to see to that, as it was when last seen."""
    return {
        dinosaur.name: dinosaur.known_haunt
        for dinosaur in world.dinosaurs
        if dinosaur.known_haunt and dinosaur.state is State.FREE
        if any(habit.marks_haunt for habit in habits_of(dinosaur.tuning))
    }


def meet(world: Island, member: Member, dinosaur: Dinosaur) -> None:
    for ability in abilities_of(member.tuning):
        ability.on_meeting(world, member, dinosaur)


def meet_the_party(world: Island, dinosaur: Dinosaur) -> None:
    for member in world.party_by_place.near(dinosaur.cell, 1):
        meet(world, member, dinosaur)
