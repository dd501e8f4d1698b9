"""The orders `use` and `hand`, for the potions that people carry (I27)."""

import math

from jurassic_potions.engine.clock import TICKS_PER_SECOND, ticks
from jurassic_potions.engine.grid import Cell, distance, on_board
from jurassic_potions.engine.jobs import DONE, Verb
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Job, Order, RefusedError
from jurassic_potions.island.abilities.catching import require_seen
from jurassic_potions.island.dinosaurs.movement import set_mood
from jurassic_potions.island.navigation import walking
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.geometry import around, square, within
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traits import abilities_of, cut_pauses_short
from jurassic_potions.island.world.traveller import Traveller
from jurassic_potions.island.world.units import UNDER_A_POTION, Cloud, Member, Mood, State


def _aim(world: Island, member: Member, order: Order) -> Cell:
    """Find where the potion is to land: on a cell, on somebody, or at its user's feet."""
    if dinosaur := world.herd.get(order.target or ""):
        last_seen = require_seen(dinosaur)
        if dinosaur.state is not State.FREE:
            raise RefusedError(say("refused.already_caught", dinosaur=dinosaur.name))
        return last_seen
    if other := world.members.get(order.target or ""):
        if other.at is None:
            raise RefusedError(say("refused.recipient_gone", who=other.name))
        return other.at
    aim = world.base[0] if order.target else order.to or member.cell
    if not on_board(aim, world.size):
        raise RefusedError(say("refused.no_route"))
    return aim


def _check(world: Island, member: Member, order: Order, first: bool) -> None:
    if order.potion not in member.potions:
        raise RefusedError(say("refused.no_potion"))
    if first:
        _aim(world, member, order)


def _use(world: Island, member: Member, job: Job) -> int | None:
    _check(world, member, job.order, first=False)
    key, aim = str(job.order.potion), _aim(world, member, job.order)
    reach = world.tuning.potions[key].reach
    if distance(member.cell, aim) > reach:
        return walking.go(world, member, square(aim, reach))
    member.route.clear()
    member.potions.remove(key)
    world.potions_used.append(key)
    world.tell("used", member, at=aim, potion=key)
    burst(world, key, aim)
    for ability in abilities_of(member.tuning):
        ability.after_using(world, member, key)
    return DONE


def burst(world: Island, key: str, at: Cell) -> None:
    """Let a potion take effect round a cell. It never cuts short one that is at work."""
    potion = world.tuning.potions[key]
    until = _ends_at(world, potion.seconds)
    world.clouds.append(Cloud(key, at, until))
    if potion.affects_party:
        for member in world.party_by_place.near(at, potion.radius):
            member.doses[key] = max(until, member.doses.get(key, 0))
            _take_effect(world, member)
    for dinosaur in world.dinosaurs_in(State.FREE):
        seconds = potion.seconds_on(dinosaur.tuning)
        if seconds and within(dinosaur.cell, at, potion.radius):
            earlier = dinosaur.mood_until if dinosaur.mood in UNDER_A_POTION else 0
            set_mood(world, dinosaur, Mood.ENTRANCED if potion.lures else Mood.DRUGGED)
            dinosaur.mood_until = max(_ends_at(world, seconds), earlier)
            dinosaur.goal = at if potion.lures else None
            world.wake(dinosaur)


def _ends_at(world: Island, seconds: float) -> int:
    """Round an effect's end up to a whole second, which is when the island's timers run."""
    return ticks(math.ceil(world.tick / TICKS_PER_SECOND + seconds))


def wear_off(world: Island) -> None:
    """End the clouds and doses whose time is up. Call it on each whole second."""
    world.clouds = [cloud for cloud in world.clouds if world.tick < cloud.until]
    for member in (member for member in world.party if member.doses):
        if min(member.doses.values()) <= world.tick:
            member.doses = {key: end for key, end in member.doses.items() if world.tick < end}
            _take_effect(world, member)


def _take_effect(world: Island, member: Member) -> None:
    world.refit(member)
    cut_pauses_short(world)  # it may be quicker now
    if member.at:
        fog.look(world, member)


def _preview(traveller: Traveller, order: Order) -> None:
    aim = traveller.whereabouts(order.target) if order.target else order.to
    potion = traveller.potions.get(order.potion or "")
    if aim and potion:
        traveller.go(square(aim, potion.reach))


def _recipient(world: Island, member: Member, order: Order) -> Member:
    if order.potion not in member.potions:
        raise RefusedError(say("refused.no_potion"))
    other = world.members.get(order.target or "")
    if other is None or other is member or not other.tuning.is_person:
        raise RefusedError(say("refused.not_another_person"))
    if other.at is None:
        raise RefusedError(say("refused.recipient_gone", who=other.name))
    return other


def _check_hand(world: Island, member: Member, order: Order, first: bool) -> None:
    other = _recipient(world, member, order)
    if first:
        walking.require_route(world, member, around(other.cell))


def _hand(world: Island, member: Member, job: Job) -> int | None:
    other, key = _recipient(world, member, job.order), str(job.order.potion)
    if again := walking.go(world, member, around(other.cell)):
        return again
    member.potions.remove(key)
    other.potions.append(key)
    world.tell("handed", member, at=other.cell, potion=key, target=other.name)
    return DONE


def _preview_hand(traveller: Traveller, order: Order) -> None:
    traveller.go(traveller.beside(order.target))


VERBS = {
    "use": Verb(_use, _check, needs=("potion",), may=("to", "target"), preview=_preview),
    "hand": Verb(_hand, _check_hand, needs=("potion", "target"), preview=_preview_hand),
}
