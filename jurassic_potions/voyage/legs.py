"""The steps of a leg, and what each hands on to the next (V2 to V6)."""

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
from jurassic_potions.lesson.world.haul import haul_of
from jurassic_potions.lesson.world.state import Lesson
from jurassic_potions.scenario.conditions import When
from jurassic_potions.scenario.evaluator import is_met
from jurassic_potions.voyage import outfitting
from jurassic_potions.voyage.chart import offers_for
from jurassic_potions.voyage.market import Market
from jurassic_potions.voyage.state import SHIP, TOP_RANK, Charter, Hand, Leg, Stage, Voyage
from jurassic_potions.voyage.tuning import VoyageTuning


def begin(level: Charter, tuning: VoyageTuning, seed: int, difficulty: Difficulty) -> Voyage:
    """Begin a voyage, with never less money than the smallest party costs."""
    least = sum(kind.price for kind in shop.essentials(tuning.island, []))
    voyage = Voyage(
        seed=seed,
        difficulty=difficulty,
        tuning=tuning,
        level=level,
        ship=Actor(name=SHIP, number=0, chance=Chance.of(seed, SHIP), yours=True, at=(0, 0)),
        offers=offers_for(1, seed, difficulty, tuning),
        coins=max(least, tuning.island.rules.purse(tuning.at(difficulty).coins)),
        crew=[Hand(kind=tuning.island.leading_kind.key)],
    )
    outfitting.begin(voyage)
    return voyage


def _enter(voyage: Voyage, stage: Stage) -> None:
    """Enter a stage, whose first tick is the next."""
    voyage.stage, voyage.stage_began_at = stage, voyage.tick + 1
    voyage.lesson, voyage.island, voyage.is_settled = None, None, False
    voyage.tell("stage", None, stage=str(stage), leg=voyage.leg_number)


def set_sail(voyage: Voyage, choice: int) -> None:
    offer, tuning = voyage.offers[choice - 1], voyage.tuning
    heads = len(offer.level.dinosaur_cells(tuning.island))
    shape = offer.level.shape
    voyage.legs.append(
        Leg(choice=choice, shape=shape, heads=heads, quota=offer.quota, reward=offer.reward)
    )
    if not (tuning.island.potions and tuning.bottles):
        open_the_shop(voyage)
        return
    _enter(voyage, Stage.CLASS)
    level = ships_class.generate(offer.seed, list(tuning.island.potions), tuning.class_seconds)
    voyage.lesson = lesson_setup.begin(level, tuning.lesson, offer.seed, voyage.difficulty)


def settle_the_class(voyage: Voyage, lesson: Lesson) -> None:
    haul = haul_of(lesson)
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
    )
    voyage.detectors, voyage.chest, voyage.basket = 0, [], {}
    _enter(voyage, Stage.ISLAND)
    level, landing = outfitting.for_landing(voyage, offer.level, landing)
    voyage.island = island_setup.land(
        level, voyage.tuning.island, offer.seed, offer.difficulty, landing
    )


def settle_the_island(voyage: Voyage, island: Island) -> None:
    """Take the living back aboard with what they carry. Detectors that lie about are left."""
    living, score = island.living(), score_of(island)
    voyage.legs[-1] = leg = evolve(
        voyage.legs[-1],
        used=tuple(island.potions_used),
        rescued=tuple(island.herd[name].kind for name in island.delivered),
        eaten=tuple(member.kind for member in island.party if member.at is None),
        seconds=island.tick // TICKS_PER_SECOND,
        points=score.total if score else 0,
        is_over=True,
    )
    voyage.coins += leg.reward * len(leg.rescued)
    voyage.crew = [Hand(kind=member.kind, rank=min(member.rank + 1, TOP_RANK)) for member in living]
    voyage.chest = sorted(potion for member in living for potion in member.potions)
    carried = sum(member.detectors + member.carrying(Cargo.DETECTORS) for member in living)
    voyage.detectors = island.spare_detectors + carried


def open_the_chart(voyage: Voyage) -> None:
    _enter(voyage, Stage.CHART)
    voyage.offers = offers_for(
        voyage.leg_number, voyage.seed, voyage.difficulty, voyage.given_tuning
    )


def ending(voyage: Voyage) -> Ending | None:
    """Judge the voyage, as each island ends (V6)."""
    if not (voyage.island and voyage.is_settled):
        return None
    leg = voyage.legs[-1]
    if voyage.island.leader.at is None:
        return Ending(Outcome.LOST, say("ending.leader_eaten"))
    if not is_met(voyage.island, When(rescued=leg.quota)):
        return Ending(
            Outcome.LOST, say("ending.short_of_quota", n=len(leg.rescued), quota=leg.quota)
        )
    return (
        Ending(Outcome.WON, say("ending.home")) if len(voyage.legs) == voyage.legs_in_all else None
    )
