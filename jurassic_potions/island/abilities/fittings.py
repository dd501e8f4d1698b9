"""The abilities that no shipped kind has, and that a voyage's gear gives."""

from attrs import frozen

from jurassic_potions.files.tuning import Share
from jurassic_potions.island.abilities import cargo
from jurassic_potions.island.world.kinds import Body
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traits import Ability
from jurassic_potions.island.world.units import Member


@frozen(kw_only=True)
class Staking(Ability):
    """It pegs its net down, and so need not hold a catch."""

    key = "staking"
    needs = ("catching",)


@frozen(kw_only=True)
class LoneCatching(Ability):
    """It catches with no second catcher."""

    key = "lone_catching"
    needs = ("catching",)


@frozen(kw_only=True)
class Sending(Ability):
    """Each dinosaur that it takes aboard goes to the pen, from wherever it is."""

    key = "sending"
    needs = ("hauling",)

    def before_acting(self, world: Island, member: Member) -> None:
        if member.aboard:
            member.take_out(member.load)
            cargo.deliver(world, member)


@frozen(kw_only=True)
class Refilling(Ability):
    """A bottle that it uses may fill up again."""

    key = "refilling"
    bodies = (Body.PERSON,)

    refill_chance: Share

    def after_using(self, world: Island, member: Member, potion: str) -> None:
        if member.chance.happens(self.refill_chance):
            member.potions.append(potion)
            world.tell("refilled", member, at=member.cell, potion=potion)
