"""A call at a stop: which of its options are open, and what the chosen one does (V3)."""

from collections import Counter

from attrs import evolve

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.maps import MOST_ACTORS
from jurassic_potions.island.levels import shop
from jurassic_potions.voyage import chart, outfitting
from jurassic_potions.voyage.state import TOP_RANK, Call, Hand, Voyage
from jurassic_potions.voyage.stops import Effects, Option, Stop, outcomes


def objections(voyage: Voyage, stop: Stop) -> dict[str, Message]:
    """Say why each closed option is closed, by its key. The first is always open."""
    reasons = {option.key: _objection(voyage, option) for option in stop.options[1:]}
    return {key: reason for key, reason in reasons.items() if reason}


def _objection(voyage: Voyage, option: Option) -> Message | None:
    if not all(_is_to_be_had(voyage, effects) for effects in outcomes(option)):
        return say("closed.not_to_be_had")
    kinds, cost = [hand.kind for hand in voyage.crew], option.does
    if option.needs and option.needs not in kinds:
        return say("closed.needs", kind=option.needs)
    for effects in outcomes(option):
        if effects.leaves and not _can_spare(voyage, effects.leaves):
            return say("closed.spare", kind=effects.leaves)
    lacks_bottles = cost.bottles_lost > len(voyage.chest)
    shortages = (
        (voyage.coins + cost.coins < 0, say("closed.coins")),
        (lacks_bottles or Counter(cost.spends) - Counter(voyage.chest), say("closed.bottles")),
        (voyage.detectors + cost.detectors < 0, say("closed.detectors")),
        (max(hand.rank for hand in voyage.crew) + cost.ranks < 0, say("closed.ranks")),
    )
    return next((reason for is_short, reason in shortages if is_short), None)


def _is_to_be_had(voyage: Voyage, effects: Effects) -> bool:
    """Tell whether this voyage has all that an option gives, as a player's tuning may not."""
    tuning = voyage.tuning.island
    return (
        set(effects.potions) <= tuning.potions.keys()
        and effects.joins.keys() <= set(shop.wares(tuning))
        and (not effects.gear or bool(voyage.gear_on_offer))
    )


def _can_spare(voyage: Voyage, kind: str) -> bool:
    """Tell whether one of a kind could leave, with nothing more to buy before the next landing."""
    tuning = voyage.tuning.island
    party = [tuning.kinds[hand.kind] for hand in voyage.crew]
    if kind not in shop.wares(tuning) or tuning.kinds[kind] not in party:
        return False
    lacking = len(shop.essentials(tuning, party))
    party.remove(tuning.kinds[kind])
    return len(shop.essentials(tuning, party)) == lacking


def answer(voyage: Voyage, stop: Stop, option: Option) -> Call:
    """Carry an option out, but for its `class_time`, and enter it in the log."""
    is_lucky, happened = None, [option.does]
    if option.chance is not None:
        luck = Chance.of(voyage.seed, f"voyage/{voyage.leg_number}/{stop.key}")
        is_lucky = luck.happens(option.chance)
        happened.append(option.lucky if is_lucky else option.unlucky)
    for effects in happened:
        _change_the_stores(voyage, effects)
        _change_the_crew(voyage, effects)
        if effects.gear:
            outfitting.take(voyage, voyage.gear_on_offer[0])
        _change_the_terms(voyage, effects)
    has_gear = any(effects.gear for effects in happened)
    call = Call(
        leg=voyage.leg_number,
        stop=stop.key,
        kind=stop.kind,
        option=option.key,
        is_lucky=is_lucky,
        effects=tuple(happened),
        gear=voyage.gear_on_offer[0].key if has_gear else None,
    )
    voyage.calls.append(call)
    return call


def _change_the_stores(voyage: Voyage, effects: Effects) -> None:
    voyage.coins = max(0, voyage.coins + effects.coins)
    voyage.detectors = max(0, min(voyage.detectors + effects.detectors, MOST_ACTORS))
    chest = Counter(voyage.chest) - Counter(effects.spends)
    for _ in range(min(effects.bottles_lost, chest.total())):
        chest[min(chest, key=lambda potion: (-chest[potion], potion))] -= 1
    voyage.chest = sorted([*chest.elements(), *effects.potions])


def _change_the_crew(voyage: Voyage, effects: Effects) -> None:
    crew = [
        evolve(hand, rank=max(0, min(hand.rank + effects.ranks, TOP_RANK))) for hand in voyage.crew
    ]
    if leavers := [hand for hand in crew if hand.kind == effects.leaves]:
        crew.remove(min(leavers, key=lambda hand: hand.rank))
    voyage.crew = crew + [Hand(kind=kind, rank=rank) for kind, rank in effects.joins.items()]


def _change_the_terms(voyage: Voyage, effects: Effects) -> None:
    offer, leg = voyage.destination, voyage.legs[-1]
    level = chart.with_clock(offer.level, effects.clock)
    if effects.calm:  # so nothing may wait for the twist to bring it out
        units = tuple(evolve(unit, hidden=False) for unit in level.units)
        level = evolve(level, twist=None, units=units)
    has_malfoy = leg.malfoy if effects.malfoy is None else effects.malfoy
    voyage.offers[leg.choice - 1] = offer = evolve(
        offer,
        level=level,
        survey=chart.surveyed(level, voyage.tuning.island, has_malfoy),
        quota=max(0, min(offer.quota + effects.quota, leg.heads)),
        reward=round(offer.reward * effects.pay),
    )
    voyage.legs[-1] = evolve(
        leg, quota=offer.quota, reward=offer.reward, malfoy=offer.survey.rival is not None
    )
