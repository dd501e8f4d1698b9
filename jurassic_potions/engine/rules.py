"""What a game must supply to run on the engine."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, TypeVar

from attrs import frozen

from jurassic_potions.engine.events import News
from jurassic_potions.engine.jobs import Verb
from jurassic_potions.engine.messages import Message
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import A, AnyWorld, Ending, W

V = TypeVar("V", covariant=True)

COMMON_EVENTS = ("step", "done", "refused", "cancelled")  # the engine tells these in every game


@frozen(kw_only=True)
class Rules(Generic[W, A, V]):
    name: str
    world_type: type[W]
    verbs: Mapping[str, Verb[W, A]]
    # What is wrong with the names in an order, if anything: an unknown target, say.
    check_targets: Callable[[W, Order], Message | None]

    # Where a world that has been loaded contradicts itself: a key of its table, and why.
    contradictions: Callable[[W], Iterable[tuple[str, Message]]] = lambda world: ()
    events: tuple[str, ...] = ()  # every kind that it tells, besides the common ones
    news: News = News()

    # The rules and the world of a game that is being played inside this one, if there is any. It
    # counts its own ticks, and has its tick first.
    inner: Callable[[W], "tuple[AnyRules, AnyWorld] | None"] = lambda world: None

    # A tick is these three, in this order (T5).
    run_timers: Callable[[W], None]
    behave: Callable[[W, A], int]  # does one atomic thing, and returns the later tick to go on at
    judge: Callable[[W], Ending | None]
    # The first tick from now on in which `run_timers` or `judge` may act though no actor has.
    next_timer: Callable[[W], int] = lambda world: world.tick

    # Takes a new tuning into use, and drops whatever was worked out from the old one.
    retune: Callable[[W, Any], None]
    # These two change nothing. The view is what the player knows (T8); the report is everything.
    view: Callable[[W], V]
    report: Callable[[W], dict[str, Any]]


AnyRules = Rules[Any, Any, Any]
