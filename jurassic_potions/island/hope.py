"""Whether the game can still be won (I17)."""

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.island.kinds import WORKS, Cargo, Kind, State
from jurassic_potions.island.state import Island
from jurassic_potions.island.units import Member


def why_hopeless(world: Island) -> Message | None:
    """It speaks only when that is certain, and goes only by what the player knows."""
    transporters = world.living(Kind.TRANSPORTER)
    if not transporters or len(world.living(Kind.CATCHER)) < 2:
        return say("hopeless.party")
    # One that stands by the base has a full tank, and one with fuel aboard is not dry.
    able = [it for it in transporters if not world.is_dry(it) or it.at in world.docks]
    if not able:
        return say("hopeless.dry")
    can_open_a_way = any(it.kind in WORKS and not world.is_dry(it) for it in world.party)
    if len(able) == 1 and not can_open_a_way and _is_shut_in(world, able[0]):
        return say("hopeless.shut_in")
    return None


def _is_shut_in(world: Island, transporter: Member) -> bool:
    """Whether its way home is barred by units that it has no means to free."""
    stuck = [it for it in world.actors() if it.at and world.is_stuck(it)]
    anyone_dry = any(world.is_dry(it) for it in world.party)
    anything_held = any(it.state is State.HELD for it in world.dinosaurs)
    room = world.tuning.most_cargo(Cargo.DINOSAURS) - transporter.load
    can_collect = transporter.cargo in (None, Cargo.DINOSAURS) and room > 0
    # Other cargo may yet be handed to somebody, which would make room.
    can_unload = transporter.cargo not in (None, Cargo.DINOSAURS)
    if not stuck or (anything_held and (can_collect or can_unload)):
        return False
    if anyone_dry and transporter.cargo is Cargo.FUEL:
        return False
    cells = [it.cell for it in stuck]
    return world.chart.route(transporter.kind, transporter.cell, world.docks, cells) is None
