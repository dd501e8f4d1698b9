"""The check for a game that can no longer be won (I17)."""

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.island.abilities.cargo import most_cargo
from jurassic_potions.island.abilities.hauling import Hauling
from jurassic_potions.island.abilities.table import shortfall
from jurassic_potions.island.navigation import squeezing
from jurassic_potions.island.world.kinds import Cargo
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.units import Member, State


def why_hopeless(world: Island) -> Message | None:
    """Explain why the game cannot be won, if that is certain from what the player knows."""
    if shortfall([member.tuning for member in world.living()]):
        return say("hopeless.party")
    # One that stands by the base has a full tank, and one with fuel aboard is not dry.
    able = [
        hauler
        for hauler in world.living(Hauling)
        if not world.is_dry(hauler) or hauler.at in world.docks
    ]
    if not able:
        return say("hopeless.dry")
    can_get_out = squeezing.is_allowed(world) or any(
        member.tuning.reshapes for member in world.party
    )
    if len(able) == 1 and not can_get_out and _is_shut_in(world, able[0]):
        return say("hopeless.shut_in")
    return None


def _is_shut_in(world: Island, transporter: Member) -> bool:
    """Tell whether a transporter is full of dinosaurs, and another catch bars its way home."""
    if transporter.carrying(Cargo.DINOSAURS) < most_cargo(transporter.tuning, Cargo.DINOSAURS):
        return False
    barred = [dinosaur.cell for dinosaur in world.dinosaurs if dinosaur.state is State.HELD]
    barred += [member.cell for member in world.party if member.holds]
    return world.chart.route(transporter.kind, transporter.cell, world.docks, barred) is None
