"""A unit's queue of orders (T6)."""

from collections.abc import Callable, Mapping
from typing import Any, Generic

from attrs import frozen

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Job, Order, RefusedError
from jurassic_potions.engine.world import A, Actor, W, World

DONE = None
LONGEST_QUEUE = 1000
# A thousand full queues could not be saved. Past this many orders in all, only short ones grow.
MOST_QUEUED = 100_000
SHORT_QUEUE = 100


def _always_allowed(world: object, unit: object, order: Order, first: bool) -> None:
    """Refuse nothing, as the check of a verb that anyone may be given."""


@frozen
class Verb(Generic[W, A]):
    """One kind of order.

    `carry_out` does at most one atomic thing, and returns the later tick at which to go on, or
    `DONE`. If the unit is held up, it sets `unit.waiting`. `check` is asked as the order is given,
    and told whether it would be first in the queue. Either may raise `RefusedError`.
    `preview` says where the order would take a unit, in the way that its game's view asks.
    """

    carry_out: Callable[[W, A, Job], int | None]
    check: Callable[[W, A, Order, bool], None] = _always_allowed
    needs: tuple[str, ...] = ()  # the fields of `Order` that must be given
    may: tuple[str, ...] = ()  # and those that can be
    preview: Callable[[Any, Order], Any] | None = None  # None if it goes nowhere
    jumps_queue: Callable[[A], bool] = lambda unit: False


def _wait(world: World[Any], unit: Actor, job: Job) -> int | None:
    if job.until is None:
        job.until = world.tick + ticks(job.order.seconds or 0)
    if world.tick >= job.until:
        return DONE
    unit.waiting = say("waits.as_told")
    return job.until


def _stop(world: World[Any], unit: Actor, job: Job) -> int | None:
    """Finish at once, as `give` has already emptied the queue."""
    return DONE


COMMON_VERBS: dict[str, Verb[Any, Any]] = {
    "wait": Verb(_wait, needs=("seconds",)),
    "stop": Verb(_stop),
}


def give(world: W, unit: A, order: Order, verbs: Mapping[str, Verb[W, A]]) -> int:
    """Queue an order or refuse it. Returns the number by which its events will name it."""
    world.orders_given += 1
    job = Job(world.orders_given, order)
    replaces = order.replace or order.do == "stop"
    try:
        if unit.at is None:
            raise RefusedError(say("refused.out_of_the_game"))
        if not replaces and _has_no_room(world, unit):
            raise RefusedError(say("refused.queue_full"))
        verbs[order.do].check(world, unit, order, replaces or not unit.jobs)
    except RefusedError as refusal:
        _report(world, unit, job, refusal.reason)
        return job.number
    if replaces:
        world.cancel_jobs(unit)
    jumps = verbs[order.do].jumps_queue(unit)
    if jumps or not unit.jobs:
        world.wake(unit)
    if order.do == "stop":
        _report(world, unit, job, None)
    elif jumps:
        unit.jobs.insert(0, job)
        unit.route.clear()
        unit.waiting = None
    else:
        unit.jobs.append(job)
    return job.number


def _has_no_room(world: World[A], unit: A) -> bool:
    if len(unit.jobs) < SHORT_QUEUE:
        return False
    in_all = sum(len(actor.jobs) for actor in world.actors())
    return len(unit.jobs) >= LONGEST_QUEUE or in_all >= MOST_QUEUED


def refuse(world: World[A], unit: A, order: Order, reason: Message) -> int:
    """Number an order as `give` does, and refuse it whatever it is."""
    world.orders_given += 1
    _report(world, unit, Job(world.orders_given, order), reason)
    return world.orders_given


def work(world: W, unit: A, verbs: Mapping[str, Verb[W, A]]) -> int | None:
    """Get on with the queue. Returns when to go on, or None if there is nothing left to do."""
    while unit.jobs:
        if unit.busy_until > world.tick:
            return unit.busy_until
        job = unit.jobs[0]
        unit.waiting = reason = None
        try:
            if (again := verbs[job.order.do].carry_out(world, unit, job)) is not DONE:
                return again
        except RefusedError as refusal:
            reason = refusal.reason
        # A unit whose own deed took it out of the game has had its queue emptied.
        if unit.at is not None:
            unit.jobs.pop(0)
            unit.route.clear()
            unit.waiting = None
            _report(world, unit, job, reason)
    return None


def _report(world: World[A], unit: A, job: Job, refusal: Message | None) -> None:
    if not unit.yours:
        return
    if refusal:
        world.tell("refused", unit, order=job.number, do=job.order.do, reason=refusal)
    else:
        world.tell("done", unit, order=job.number, do=job.order.do)
