"""Who has which potions, in a class whose potions are for keeps (L35)."""

from attrs import frozen

from jurassic_potions.lesson.world.state import House, Lesson


@frozen
class Haul:
    """Keys, in the order that they were handed in."""

    won: tuple[str, ...]  # by the pair
    lost: tuple[str, ...]  # to the rivals


def haul_of(world: Lesson) -> Haul:
    """So far. It is empty in any other lesson."""
    awards = world.contest.awards if world.contest and world.level.is_for_keeps else []

    def keys(house: House) -> tuple[str, ...]:
        formulas = (it.formula for it in awards if it.house == house)
        return tuple(world.level.prizes[it].key for it in formulas if it)

    return Haul(keys(House.GRYFFINDOR), keys(House.SLYTHERIN))
