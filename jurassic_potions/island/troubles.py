"""The ways in which members lose time: alerts while one lasts, and setbacks at the end (I33)."""

from collections.abc import Iterator

from attrs import frozen

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.setbacks import MOST_NAMED, Loss, Setback, Trouble, added_up, costliest
from jurassic_potions.island.abilities.cargo import Hold
from jurassic_potions.island.abilities.catching import Catching
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traits import known_protection
from jurassic_potions.island.world.units import AlertKind, Member, State

# The kinds of trouble that a wait shows, each with the keys of its waits.
_WAITS = {
    "dry": "fuel",
    "no_material": "material",
    "blocked": "blocked way flood predator predator_unseen cornered cornered_unseen",
    "in_vain": "second_catcher out_of_reach bait decoy flushing ashore no_bait",
}
_BY_WAIT = {f"waits.{key}": kind for kind, keys in _WAITS.items() for key in keys.split()}
_UNTIL_A_TRANSPORTER_COMES = ("holding", "no_material")
_SHORTEST_LOSS = ticks(2)
_REMINDER = 2  # times `idle_seconds`, after which a person who still stands is taken to be posted


@frozen
class Alert:
    """A call for the player's attention."""

    unit: str
    kind: AlertKind
    why: Message  # it reads after the unit's name


def take_stock(world: Island) -> None:
    """Note each member's trouble, and raise the alerts that are due. Call it on each second."""
    for member in world.party:
        kind = _trouble_of(world, member)
        if kind != (member.trouble and member.trouble.kind):
            world.losses = added_up([*world.losses.items(), *_loss_of(world, member)])
            member.trouble = Trouble(kind, world.tick) if kind else None
        alert = _alert_for(world, member) if member.at else None
        if alert and alert.kind is not member.alert:
            world.tell("alert", member, at=member.cell, alert=str(alert.kind), why=alert.why)
        member.alert = alert.kind if alert else None


def alerts_of(world: Island) -> tuple[Alert, ...]:
    """List the alerts that have been raised and still hold, the most pressing first."""
    raised = (_alert_for(world, member) for member in world.party if member.alert and member.at)
    return tuple(sorted(filter(None, raised), key=lambda alert: [*AlertKind].index(alert.kind)))


def setbacks_of(world: Island) -> tuple[Setback, ...]:
    """Name what cost most time, once the game is over."""
    if not world.ending:
        return ()
    losses = [*world.losses.items()]
    losses += (loss for member in world.party for loss in _loss_of(world, member))
    fatal = {}
    if world.leader.at is None:  # which outranks all else, and cost the rest of the clock
        fatal["leader_eaten"] = Loss.once(world.tick, max(0, world.time_limit - world.tick))
    return (*costliest(fatal), *_poaching(world), *costliest(added_up(losses)))[:MOST_NAMED]


def _poaching(world: Island) -> Iterator[Setback]:
    """Name what the rival has taken, and go back to when he roped the first of them."""
    if world.poacher and (poached := world.poached()):
        points = world.tuning.score.dinosaur * len(poached) if world.level.score else 0
        yield Setback(
            kind="poached",
            what=say("setback.poached", n=len(poached)),
            cost=say(
                "setback.poached_points" if points else "setback.poached_heads",
                n=points or len(poached),
            ),
            ticks=0,
            points=points,
            tick=min(world.poacher.roped_at.get(dinosaur.name, 0) for dinosaur in poached),
        )


def _trouble_of(world: Island, member: Member) -> str | None:
    kind = member.tuning
    if member.at is None:
        return "eaten"
    if member.is_chasing:
        return "chasing"
    if world.tick < member.stalled_until:
        return "stalled"
    if member.holds:
        return "holding"
    if not member.jobs:
        has_work = kind.has(Catching) or kind.has(Hold) or (kind.is_person and not kind.leads)
        return "unit_idle" if has_work else None
    if member.waiting:
        return _BY_WAIT.get(member.waiting.code)
    is_searching = member.jobs[0].order.do == "explore" and kind.has(Catching)
    return "searching" if is_searching else None


def _loss_of(world: Island, member: Member) -> Iterator[tuple[str, Loss]]:
    """Yield the cost of a member's trouble so far. The hunt waits for no person who stands."""
    if member.trouble and (member.is_machine or member.at is None):
        yield from member.trouble.losses(world.tick, _SHORTEST_LOSS)


def _alert_for(world: Island, member: Member) -> Alert | None:
    if world.is_low_on_fuel(member):
        why = say("waits.fuel") if world.is_dry(member) else say("alert.low_fuel", n=member.fuel)
        return Alert(member.name, AlertKind.LOW_FUEL, why)
    trouble, tuning = member.trouble, world.tuning.alerts
    if not trouble or trouble.kind != _trouble_of(world, member):
        return None
    lasted = world.tick - trouble.since
    if trouble.kind == "unit_idle":
        is_due = world.orders_given and lasted >= ticks(tuning.idle_seconds)
        is_due = is_due and not _is_a_lookout(world, member, lasted)
        return Alert(member.name, AlertKind.IDLE, say("alert.idle")) if is_due else None
    if lasted < ticks(tuning.stuck_seconds):
        return None
    why = member.waiting or say("waits.holding", dinosaur=member.holds or "")
    if trouble.kind == "in_vain":
        return Alert(member.name, AlertKind.IN_VAIN, _with_advice(world, why))
    is_forgotten = trouble.kind in _UNTIL_A_TRANSPORTER_COMES and not _is_seen_to(world, member)
    is_stuck = is_forgotten or trouble.kind in ("blocked", "dry")
    return Alert(member.name, AlertKind.STUCK, why) if is_stuck else None


def _is_a_lookout(world: Island, member: Member, idle_ticks: int) -> bool:
    """Tell whether a person who stands still is of use there, or has been left there on purpose."""
    if not member.tuning.is_person:
        return False
    if idle_ticks >= _REMINDER * ticks(world.tuning.alerts.idle_seconds):
        return True
    free = world.dinosaurs_in(State.FREE)
    is_watching = any(world.visibility.sees(member.name, dinosaur.cell) for dinosaur in free)
    return is_watching or all(dinosaur.last_seen for dinosaur in free)


def _with_advice(world: Island, wait: Message) -> Message:
    quarry = world.herd.get(str(wait.args.get("dinosaur")))
    advice = known_protection(world, quarry, "advice") if quarry else None
    return say("alert.in_vain", dinosaur=quarry.name, advice=advice) if quarry and advice else wait


def _is_seen_to(world: Island, member: Member) -> bool:
    """Tell whether a transporter serves, or has an order for a member or its catch."""
    orders = (job.order for other in world.living(Hold) for job in other.jobs)
    wanted = member.holds or member.name
    return any(order.do == "serve" or order.target == wanted for order in orders)
