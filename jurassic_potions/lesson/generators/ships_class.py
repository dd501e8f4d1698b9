"""A short class in a ship's hold, whose potions are for keeps (L35)."""

from collections.abc import Sequence

from attrs import evolve

from jurassic_potions.engine.chance import Chance
from jurassic_potions.files.words import readable
from jurassic_potions.lesson.generators import naming, sea
from jurassic_potions.lesson.generators.drafting import ClassDraft, first_that_fits
from jurassic_potions.lesson.generators.settings import ClassSettings, Rooms, SeaCondition, settings
from jurassic_potions.lesson.world.level import MOST_FOR_KEEPS, LessonLevel, Look, Prize


def programme(seed: int, leg: int, potions: Sequence[str]) -> tuple[list[str], str]:
    """Choose a leg's potions and its condition at sea, so that neither is that of the leg before.

    One of the shipped potions is left out, each in turn. A player's own are always up.
    """
    ship, chance = settings().ship, Chance.of(seed, "ship's classes")
    conditions = chance.shuffled(ship.conditions)
    shipped = chance.shuffled(key for key in potions if key in ship.colours)
    left_out = shipped[leg % len(shipped)] if len(shipped) > ship.fewest_potions else None
    return [key for key in potions if key != left_out], conditions[leg % len(conditions)]


def generate(
    seed: int, potions: Sequence[str], seconds: float, condition: str = "calm"
) -> LessonLevel:
    """Generate a class from keys in the blackboard's order. The seed deals out the recipes."""
    if not (0 < len(set(potions)) == len(potions) <= MOST_FOR_KEEPS and all(potions)):
        raise ValueError(f"a ship's class takes 1 to {MOST_FOR_KEEPS} different keys: {potions}")
    chance, numbers = Chance.of(seed, "ship's class"), settings()
    weather = numbers.ship.conditions[condition]
    numbers = evolve(numbers, rooms=_rooms_in(weather, numbers.rooms))

    def draft() -> LessonLevel:
        level = evolve(_draft(chance, numbers, potions), seconds=seconds)
        return sea.with_condition(chance, level, weather)

    return first_that_fits(draft, Look.HOLD)


def _rooms_in(weather: SeaCondition, rooms: Rooms) -> Rooms:
    hold = rooms.families[Look.HOLD]
    if weather.students is not None:
        hold = evolve(hold, students=(weather.students,))
    return evolve(rooms, speed=weather.speed or rooms.speed, families={Look.HOLD: hold})


def _draft(chance: Chance, numbers: ClassSettings, keys: Sequence[str]) -> LessonLevel:
    ship = numbers.ship
    plain, *others = ship.tree.branches
    is_crowded = len(keys) > len(ship.tree.branches)
    branches = ship.short_branches if is_crowded else (plain, *chance.shuffled(others))
    shape = evolve(ship.tree, branches=branches[: len(keys)])
    draft = ClassDraft(chance, numbers.rooms, Look.HOLD, shape, ship.traps)
    formulas = chance.shuffled(prize.formula for prize in draft.tree.prizes)
    keyed = dict(zip(formulas, keys, strict=True))
    colours = {formula: ship.colours[key] for formula, key in keyed.items() if key in ship.colours}
    naming.name_all(chance, numbers.words, draft.tree, draft.lookalikes, colours)
    # A point each, so that a house's points are the potions that it holds.
    prizes = {formula: Prize(readable(key), 1, key=key) for formula, key in keyed.items()}
    return draft.level(prizes, formulas)
