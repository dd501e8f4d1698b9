"""The state that every game has. A save holds all of it but the fields with `init=False`."""

from collections.abc import Container, Iterable
from enum import StrEnum
from typing import Any, Generic, TypeVar

from attrs import Factory, define, field, frozen

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.clock import stretched
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import Message
from jurassic_potions.engine.orders import Job


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Outcome(StrEnum):
    RUNNING = "running"
    WON = "won"
    LOST = "lost"
    DRAW = "draw"


@frozen
class Ending:
    outcome: Outcome
    why: Message


@define(kw_only=True, eq=False)
class Actor:
    """Anyone who acts.

    A coroutine cannot be saved, so all that an actor is in the middle of is data, here.
    """

    name: str
    number: int  # unique in its world, and what the order within a tick is drawn from
    chance: Chance
    yours: bool = False
    at: Cell | None = None  # None while it is off the board
    came_from: Cell | None = None
    stepped_at: int = 0
    arrives_at: int = 0
    busy_until: int = 0
    due_at: int = 0
    jobs: list[Job] = Factory(list)
    route: list[Cell] = Factory(list)
    waiting: Message | None = None

    def stretch(self, now: int, ratio: float) -> None:
        """Have what it is in the middle of take `ratio` times as long, as its speed has changed."""
        self.arrives_at = stretched(self.arrives_at, now, ratio)
        self.busy_until = stretched(self.busy_until, now, ratio)

    @property
    def is_out(self) -> bool:
        """Tell whether the actor has left the game for good, and so needs no task."""
        return self.at is None

    @property
    def cell(self) -> Cell:
        """Return the cell of an actor who is known to be in the game."""
        assert self.at is not None, f"{self.name} is out of the game"
        return self.at


A = TypeVar("A", bound=Actor)


@define(kw_only=True, eq=False)
class World(Generic[A]):
    seed: int
    difficulty: Difficulty
    tick: int = 0  # the tick that is running or, between ticks, the next one
    orders_given: int = 0
    ending: Ending | None = None
    # Each game has its own classes for these.
    tuning: Any = None
    level: Any = None
    players_tuning: Any = None  # the tuning without the level's changes, once it has made any

    occupants: dict[Cell, A] = field(init=False, factory=dict)
    events: list[Event] = field(init=False, factory=list)
    woken: list[A] = field(init=False, factory=list)
    newcomers: list[A] = field(init=False, factory=list)  # actors that have no task yet
    counted_events: Container[str] = field(init=False, default=())

    def __attrs_post_init__(self) -> None:
        self.occupants = {actor.at: actor for actor in self.actors() if actor.at is not None}

    @property
    def given_tuning(self) -> Any:
        """Return the tuning as the player's files give it, whatever the level has changed since."""
        return self.players_tuning or self.tuning

    def actors(self) -> Iterable[A]:
        """List everyone who was ever in the game, always in the same order."""
        raise NotImplementedError

    def key_of(self, actor: A) -> str:
        """Return an actor's key in a save's world, counted from one as people count."""
        raise NotImplementedError

    def tell(self, kind: str, unit: A | None, *, seen: bool = True, **details: Any) -> None:
        event = Event(self.tick, kind, unit.name if unit else None, details, seen)
        self.events.append(event)
        if kind in self.counted_events:
            self.count_event(event, unit)

    def count_event(self, event: Event, actor: A | None) -> None:
        """Take in one of the `counted_events` at once, as the list is emptied at any time."""

    def wake(self, actor: A) -> None:
        """Have an actor look round on the next tick, or as soon after it as it is free."""
        self.woken.append(actor)

    def wake_everyone(self) -> None:
        """Wake every actor of a world that is not running, and so has no alarms to move."""
        self.woken.clear()
        for actor in self.actors():
            if not actor.is_out:
                actor.due_at = min(actor.due_at, max(self.tick, actor.busy_until))

    def step(self, actor: A, to: Cell, ticks: int, *, seen: bool = True) -> None:
        """Take the new cell at once, and be busy for a while (T4). Two steps make a swap."""
        if self.occupants.get(actor.cell) is actor:
            del self.occupants[actor.cell]
        self.occupants[to] = actor
        actor.came_from, actor.at = actor.at, to
        actor.stepped_at = self.tick
        actor.arrives_at = actor.busy_until = self.tick + ticks
        self.tell("step", actor, seen=seen, to=to)

    def place(self, actor: A, at: Cell) -> None:
        """Put an actor that was off the board on a free cell."""
        self.occupants[at] = actor
        actor.at, actor.came_from = at, None

    def admit(self, actor: A) -> None:
        """Give a task to an actor that has just joined `actors`. It first acts in the next tick."""
        actor.due_at = self.tick + 1
        if actor.at is not None:
            self.occupants[actor.at] = actor
        self.newcomers.append(actor)

    def remove(self, actor: A) -> None:
        """Take an actor off the board. If it `is_out`, its task ends when it next wakes."""
        if self.occupants.get(actor.cell) is actor:
            del self.occupants[actor.cell]
        actor.at = None
        self.cancel_jobs(actor)

    def cancel_jobs(self, actor: A, *, keeping: int = 0) -> None:
        if actor.yours:
            for job in actor.jobs[keeping:]:
                self.tell("cancelled", actor, order=job.number)
        del actor.jobs[keeping:]
        actor.route.clear()
        actor.waiting = None


W = TypeVar("W", bound=World[Any])
AnyWorld = World[Any]
