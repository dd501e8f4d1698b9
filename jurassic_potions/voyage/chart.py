"""The two islands that each leg offers, which alone of those on the chart are generated (V2)."""

import math
from collections.abc import Callable
from functools import partial

from attrs import evolve

from jurassic_potions.engine.chance import Chance
from jurassic_potions.island.generators import wild
from jurassic_potions.island.levels.survey import Survey, survey_of
from jurassic_potions.island.world.level import LONGEST_LIMIT, IslandLevel
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.scenario.made_ahead import level_for
from jurassic_potions.voyage.route import FIRST_LANES, Place
from jurassic_potions.voyage.state import Offer, Voyage
from jurassic_potions.voyage.stops import outcomes
from jurassic_potions.voyage.tuning import LegPlan

_SEEDS = 10**9
CLOCK_STEP = 5  # seconds


def offers_for(voyage: Voyage) -> list[Offer]:
    """Make the offers for the next leg.

    The island that is less work comes second, pays more and has its clock cut. So whichever is
    better in one way is worse in another.
    """
    done, tuning = len(voyage.legs), voyage.tuning
    islands = [make() for make in island_makers(voyage)]
    islands.sort(key=lambda island: -(island[2].time_limit_seconds or 0))
    terms = (1.0, 1.0, 1.0), (tuning.rich_reward, tuning.rich_points, tuning.rich_clock)
    plan, reward = voyage.plans[done], tuning.at(voyage.difficulty).reward
    return [
        Offer(
            level=with_clock(level, plan.clock * haste),
            survey=surveyed(level, tuning.island, place.malfoy),
            seed=seed,
            difficulty=plan.island,
            reward=tuning.island.rules.purse(reward * pay),
            quota=math.ceil(round(plan.share * len(level.dinosaur_cells(tuning.island)), 6)),
            lane=place.lane,
            fame=fame,
        )
        for (place, seed, level), (pay, fame, haste) in zip(islands, terms, strict=True)
    ]


def island_makers(voyage: Voyage) -> list[Callable[[], tuple[Place, int, IslandLevel]]]:
    """List a maker of each island for the next leg. They are settled once the ship has sailed."""
    if (done := len(voyage.legs)) == voyage.legs_in_all:
        return []
    lanes = voyage.route[done - 1][voyage.legs[-1].lane].leads_to if done else FIRST_LANES
    # Without the gear, as quick machines would cut an island's clock.
    facts = voyage.seed, voyage.plans, done + 1, voyage.given_tuning.island
    return [partial(_make, *facts, place) for place in voyage.route[done] if place.lane in lanes]


def _make(
    voyages_seed: int, plans: tuple[LegPlan, ...], leg: int, tuning: IslandTuning, place: Place
) -> tuple[Place, int, IslandLevel]:
    """Generate the island of a place. Returns the place, the island's seed, and the island."""
    seed = Chance.of(voyages_seed, f"voyage/{leg}/{place.lane}").below(_SEEDS)
    options = place.stop.options if place.stop else ()
    may_be_told = any(effects.malfoy for option in options for effects in outcomes(option))
    generate = partial(
        wild.generate,
        seed,
        plans[leg - 1].island,
        tuning,
        place.shape,
        heads=plans[leg - 1].heads,
        is_finale=leg == len(plans),
        rival=place.malfoy or may_be_told,
        beast=place.beast,
    )
    return place, seed, level_for(tuning, (seed, plans, leg, place), generate)


def with_clock(level: IslandLevel, times: float) -> IslandLevel:
    """Multiply an island's time limit, to a round number of seconds."""
    steps = max(1, round((level.time_limit_seconds or 0) * times / CLOCK_STEP))
    return evolve(level, time_limit_seconds=min(CLOCK_STEP * steps, LONGEST_LIMIT))


def surveyed(level: IslandLevel, tuning: IslandTuning, has_malfoy: bool) -> Survey:
    """Survey an island. Its level keeps a beach for Malfoy, and this says whether he lands."""
    return evolve(survey_of(level, tuning), rival=level.rival if has_malfoy else None)
