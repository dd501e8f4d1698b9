"""The steps of a leg, and what each hands on to the next (V2 to V8)."""

import math

from attrs import evolve

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Actor, Difficulty, Ending, Outcome
from jurassic_potions.island import setup as island_setup
from jurassic_potions.island.levels import shop
from jurassic_potions.island.view.score import score_of
from jurassic_potions.island.world.kinds import DETECTOR, Cargo
from jurassic_potions.island.world.state import Island
from jurassic_potions.lesson import setup as lesson_setup
from jurassic_potions.lesson.generators import ships_class
from jurassic_potions.lesson.view import snapshot as lesson_snapshot
from jurassic_potions.lesson.world.state import Lesson
from jurassic_potions.scenario.conditions import When
from jurassic_potions.scenario.evaluator import is_met
from jurassic_potions.voyage import calls, outfitting
from jurassic_potions.voyage.chart import offers_for
from jurassic_potions.voyage.gear.pieces import Gear
from jurassic_potions.voyage.market import Market
from jurassic_potions.voyage.state import SHIP, TOP_RANK, Charter, Hand, Leg, Stage, Voyage
from jurassic_potions.voyage.stops import Option, Stop, outcomes
from jurassic_potions.voyage.tuning import CLASS_SECONDS, VoyageTuning


def begin(level: Charter, tuning: VoyageTuning, seed: int, difficulty: Difficulty) -> Voyage:
    """Begin a voyage, with never less money than the smallest party costs."""
    least = sum(kind.price for kind in shop.essentials(tuning.island, []))
    voyage = Voyage(
        seed=seed,
        difficulty=difficulty,
        tuning=tuning,
        level=level,
        ship=Actor(name=SHIP, number=0, chance=Chance.of(seed, SHIP), yours=True, at=(0, 0)),
        offers=[],
        coins=max(least, tuning.island.rules.purse(tuning.at(difficulty).coins)),
        crew=[Hand(kind=tuning.island.leading_kind.key)],
    )
    outfitting.begin(voyage)
    voyage.offers = offers_for(voyage)
    return voyage


def _enter(voyage: Voyage, stage: Stage) -> None:
    """Enter a stage, whose first tick is the next."""
    voyage.stage, voyage.stage_began_at = stage, voyage.tick + 1
    voyage.lesson, voyage.island, voyage.is_settled = None, None, False
    voyage.gear_on_offer = []
    voyage.tell("stage", None, stage=str(stage), leg=voyage.leg_number)


def set_sail(voyage: Voyage, choice: int) -> None:
    offer = voyage.offers[choice - 1]
    leg = Leg(
        choice=choice,
        shape=offer.level.shape,
        heads=len(offer.level.dinosaur_cells(voyage.tuning.island)),
        quota=offer.quota,
        reward=offer.reward,
        lane=offer.lane,
        malfoy=offer.survey.rival is not None,
        beast=offer.survey.beast,
    )
    voyage.legs.append(leg)
    if stop := voyage.chosen_place.stop:
        _enter(voyage, Stage.STOP)
        if any(effects.gear for option in stop.options for effects in outcomes(option)):
            voyage.gear_on_offer = _draw_gear(voyage, "stop", min(1, voyage.tuning.gear_choices))
    else:
        open_the_hold(voyage)


def _draw_gear(voyage: Voyage, purpose: str, count: int) -> list[Gear]:
    chance = Chance.of(voyage.seed, f"voyage/{len(voyage.legs)}/{voyage.legs[-1].lane}/{purpose}")
    return outfitting.offer(voyage, chance, count)


def leave_the_stop(voyage: Voyage, stop: Stop, option: Option) -> None:
    call = calls.answer(voyage, stop, option)
    open_the_hold(voyage, math.prod(effects.class_time for effects in call.effects))


def open_the_hold(voyage: Voyage, class_time: float = 1) -> None:
    """Begin the class, so many times as long as usual. With nothing to brew, open the shop."""
    offer, tuning = voyage.destination, voyage.tuning
    if not (tuning.island.potions and tuning.bottles):
        open_the_shop(voyage)
        return
    keys, weather = ships_class.programme(voyage.seed, len(voyage.legs), [*tuning.island.potions])
    if not class_time:  # the rivals brew all the same
        voyage.legs[-1] = evolve(voyage.legs[-1], forfeited=tuple(keys))
        open_the_shop(voyage)
        return
    _enter(voyage, Stage.CLASS)
    least, most = CLASS_SECONDS
    seconds = max(least, min(tuning.class_seconds * class_time, most))
    level = ships_class.generate(offer.seed, keys, seconds, weather)
    voyage.lesson = lesson_setup.begin(level, tuning.lesson, offer.seed, voyage.difficulty)


def settle_the_class(voyage: Voyage, lesson: Lesson) -> None:
    haul = lesson_snapshot.view(lesson).haul_on_leaving()
    assert haul is not None, "a ship's class is for keeps"
    brewed = tuple(key for key in haul.won for _ in range(voyage.tuning.bottles))
    voyage.legs[-1] = evolve(voyage.legs[-1], brewed=brewed, forfeited=haul.lost)
    voyage.chest += brewed


def open_the_shop(voyage: Voyage) -> None:
    _enter(voyage, Stage.SHOP)
    voyage.basket = Market.of(voyage).party


def land(voyage: Voyage) -> None:
    """Pay for the basket, and put all that is aboard ashore."""
    market, offer, party = Market.of(voyage), voyage.destination, voyage.basket
    voyage.coins, voyage.crew = market.coins_with(party), market.crew_with(party)
    landing = island_setup.Landing(
        members=[(hand.kind, hand.rank) for hand in voyage.crew],
        detectors=party.get(DETECTOR, 0),
        potions=voyage.chest,
        rival_potions=voyage.legs[-1].forfeited * voyage.given_tuning.bottles,
    )
    voyage.detectors, voyage.chest, voyage.basket = 0, [], {}
    _enter(voyage, Stage.ISLAND)
    level = evolve(offer.level, rival=offer.survey.rival)
    level, landing = outfitting.for_landing(voyage, level, landing)
    voyage.island = island_setup.land(
        level, voyage.tuning.island, offer.seed, offer.difficulty, landing
    )


def settle_the_island(voyage: Voyage, island: Island) -> None:
    """Take the living back aboard with what they carry. Detectors that lie about are left."""
    living, score = island.living(), score_of(island)
    poached = tuple(dinosaur.kind for dinosaur in island.poached())
    is_foiled = voyage.legs[-1].malfoy and not poached
    voyage.legs[-1] = leg = evolve(
        voyage.legs[-1],
        used=tuple(island.potions_used),
        rescued=tuple(island.herd[name].kind for name in island.delivered),
        eaten=tuple(member.kind for member in island.party if member.at is None),
        seconds=island.tick // TICKS_PER_SECOND,
        points=round(voyage.destination.fame * score.total) if score else 0,
        poached=poached,
        bounty=island.tuning.rules.purse(voyage.tuning.bounty) if is_foiled else 0,
        is_over=True,
    )
    voyage.coins += leg.earned
    voyage.crew = [Hand(kind=member.kind, rank=min(member.rank + 1, TOP_RANK)) for member in living]
    voyage.chest = sorted(potion for member in living for potion in member.potions)
    carried = sum(member.detectors + member.carrying(Cargo.DETECTORS) for member in living)
    voyage.detectors = island.spare_detectors + carried


def leave_the_island(voyage: Voyage) -> None:
    """Go on to the pick of gear (V7), or to the chart if there is nothing to pick."""
    if pieces := _draw_gear(voyage, "gear", voyage.tuning.gear_choices):
        _enter(voyage, Stage.GEAR)
        voyage.gear_on_offer = pieces
    else:
        open_the_chart(voyage)


def take_gear(voyage: Voyage, piece: Gear) -> None:
    outfitting.take(voyage, piece)
    voyage.legs[-1] = evolve(voyage.legs[-1], gear=piece.key)


def open_the_chart(voyage: Voyage) -> None:
    _enter(voyage, Stage.CHART)
    voyage.offers = offers_for(voyage)


def ending(voyage: Voyage) -> Ending | None:
    """Judge the voyage, as each island ends (V8)."""
    if not (voyage.island and voyage.is_settled):
        return None
    leg = voyage.legs[-1]
    if voyage.island.leader.at is None:
        return Ending(Outcome.LOST, say("ending.leader_eaten"))
    if not is_met(voyage.island, When(rescued=leg.quota)):
        return Ending(
            Outcome.LOST, say("ending.short_of_quota", n=len(leg.rescued), quota=leg.quota)
        )
    if leg.beast and leg.beast not in leg.rescued:
        return Ending(Outcome.LOST, say("ending.beast_at_large", kind=leg.beast))
    return (
        Ending(Outcome.WON, say("ending.home")) if len(voyage.legs) == voyage.legs_in_all else None
    )
