"""The potions that each house has won, in a class for keeps (L35)."""

from attrs import frozen

from jurassic_potions.lesson.world.state import House, Lesson


@frozen
class Haul:
    """Keys, in the order that they were handed in."""

    won: tuple[str, ...]  # by the pair
    lost: tuple[str, ...]  # to the rivals


def haul_of(world: Lesson) -> Haul:
    """List the keys handed in so far. A lesson whose prizes have none gives an empty haul."""
    awards = world.contest.awards if world.contest else []

    def keys(house: House) -> tuple[str, ...]:
        formulas = (award.formula for award in awards if award.house == house)
        prizes = (world.level.prizes[formula] for formula in formulas if formula)
        return tuple(prize.key for prize in prizes if prize.key)

    return Haul(keys(House.GRYFFINDOR), keys(House.SLYTHERIN))
