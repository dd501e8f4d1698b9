"""The order `chase`: a person goes to scare the rival off, or a catcher to net him (I36)."""

from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.jobs import DONE, Verb
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Job, Order, RefusedError
from jurassic_potions.island.abilities.catching import Catching
from jurassic_potions.island.navigation import walking
from jurassic_potions.island.world.chart import Passable
from jurassic_potions.island.world.geometry import around
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traveller import Traveller
from jurassic_potions.island.world.units import RIVAL, Member, Poacher, RivalStage


def _check(world: Island, member: Member, order: Order, first: bool) -> None:
    poacher = world.poacher
    if member.is_machine and not member.tuning.has(Catching):
        raise RefusedError(say("refused.cannot_chase"))
    if not poacher or poacher.is_out or (first and poacher.at is None):
        raise RefusedError(say("refused.rival_not_ashore"))
    if member.name in poacher.faced:
        raise RefusedError(say("refused.rival_not_afraid"))


def _chase(world: Island, member: Member, job: Job) -> int | None:
    poacher = world.poacher
    if not (poacher and poacher.last_seen) or member.name in poacher.faced:
        return DONE
    place = poacher.last_seen
    if distance(member.cell, place) > 1 and _ensure_route(world, member, place):
        return walking.advance(world, member)
    member.route.clear()
    return walking.hold(world, member, _why_it_waits(world, member, poacher))


def _ensure_route(world: Island, member: Member, place: Cell) -> bool:
    """Find a way to a free cell beside him or, failing that, as near as the ground allows."""
    sides = [cell for cell in around(place) if not world.known_occupant(cell)]
    taken = [cell for cell in (place, *around(place)) if cell not in sides]
    if walking.ensure_route(world, member, sides, avoid=taken):
        return True
    closest = world.chart.nearest_reachable(member.kind, member.cell, place, Passable.OPEN)
    is_there = distance(closest, member.cell) <= 1
    return not is_there and walking.ensure_route(world, member, [closest])


def _why_it_waits(world: Island, member: Member, poacher: Poacher) -> Message:
    if not world.is_seen(poacher):
        return say("waits.rival_unseen")
    if distance(member.cell, poacher.cell) > 1:
        return say("waits.out_of_reach", dinosaur=poacher.name)
    is_open = poacher.stage is not RivalStage.STALKING and member.is_machine
    return say("waits.second_catcher" if is_open else "waits.rival_hands")


def _preview(traveller: Traveller, order: Order) -> None:
    traveller.go(traveller.beside(RIVAL), or_as_near=True)


VERBS = {"chase": Verb(_chase, _check, preview=_preview)}
