"""Checks on a saved voyage that may contradict itself. Its inner game's rules check that game."""

from collections.abc import Iterator

from jurassic_potions.engine.grid import on_board, size_of
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.island.dinosaurs.great import beasts_of
from jurassic_potions.island.levels import shop
from jurassic_potions.island.world.terrain import LAND, coast_of, is_a_map
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.voyage.state import SHIP, Offer, Stage, Voyage


def contradictions(voyage: Voyage) -> Iterator[tuple[str, Message]]:
    tuning, stage, legs = voyage.tuning.island, voyage.stage, voyage.legs
    kinds, wares = tuning.kinds, shop.wares(tuning)
    potions, lesson, island = tuning.potions.keys(), voyage.lesson, voyage.island
    lanes = [range(len(places)) for places in voyage.route]
    is_on_course = 1 <= voyage.leg_number <= voyage.legs_in_all and all(
        leg.lane in own for leg, own in zip(legs, lanes, strict=False)
    )
    leaders = sum(hand.kind == tuning.leading_kind.key for hand in voyage.crew)
    sound = {
        SHIP: voyage.ship.name == SHIP and voyage.ship.yours and voyage.ship.at is not None,
        "stage_began_at": 0 <= voyage.stage_began_at <= voyage.tick,
        "offers": len(voyage.offers) == 2
        and all(_is_sound(offer, tuning) for offer in voyage.offers)
        and all(not is_on_course or o.lane in lanes[voyage.leg_number - 1] for o in voyage.offers),
        "stage": not is_on_course or _has_something_to_choose(voyage),
        "legs": is_on_course
        and all(leg.choice in (1, 2) and leg.beast in (None, *kinds) for leg in legs)
        and all({*leg.rescued, *leg.eaten, *leg.poached} <= kinds.keys() for leg in legs)
        and all({*leg.brewed, *leg.forfeited, *leg.used} <= potions for leg in legs),
        "crew": all(hand.kind in (tuning.leading_kind.key, *wares[:-1]) for hand in voyage.crew)
        and (leaders == 1 or voyage.ending is not None),
        "basket": voyage.basket.keys() <= set(wares),
        "chest": set(voyage.chest) <= potions,
        "lesson": (lesson is not None) == (stage is Stage.CLASS),
        "lesson.level.prizes": not lesson
        or all(prize.key in potions for prize in lesson.level.prizes.values()),
        "island": (island is not None) == (stage is Stage.ISLAND),
        "island.tuning": not island or island.tuning == tuning,
        "is_settled": not voyage.is_settled or bool(voyage.game and voyage.game.ending),
    }
    return ((key, say("value.contradiction")) for key, holds in sound.items() if not holds)


def _has_something_to_choose(voyage: Voyage) -> bool:
    if voyage.stage is Stage.STOP:
        return voyage.chosen_place.stop is not None
    if voyage.stage is Stage.GEAR:
        return bool(voyage.gear_on_offer) and voyage.leg_number < voyage.legs_in_all
    return True


def _is_sound(offer: Offer, tuning: IslandTuning) -> bool:
    """Check as much of an offer as landing on it relies on."""
    level, twist = offer.level, offer.level.twist
    if level.goal or level.trigger or not is_a_map(list(level.rows)):
        return False
    kinds = {*offer.survey.herd, *(unit.kind for unit in level.units)}
    haunts = [unit.at for unit in level.units]
    cells = [*haunts, *level.detectors, *level.ferns, *(twist.cells if twist else ())]
    cells += [rival.at for rival in (level.rival, offer.survey.rival) if rival]
    cells += [find.at for find in level.finds] + [rumour.at for rumour in offer.survey.finds]
    return (
        bool(level.units)
        and offer.survey.beast in (None, *beasts_of(tuning))
        and offer.survey.rival in (None, level.rival)
        and all(key in tuning.kinds and tuning.kinds[key].is_dinosaur for key in kinds)
        and all(on_board(cell, size_of(level.rows)) for cell in cells)
        and all(level.rows[y][x] in LAND for x, y in (*haunts, *level.detectors))
        and all(len(set(places)) == len(places) for places in (haunts, level.detectors))
        and list(offer.survey.coast) == coast_of(level.rows)
    )
