"""The two islands that each leg offers (V2)."""

import math

from attrs import evolve

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.generators import wild
from jurassic_potions.island.levels.survey import survey_of
from jurassic_potions.island.world.level import LONGEST_LIMIT
from jurassic_potions.voyage.state import Offer
from jurassic_potions.voyage.tuning import VoyageTuning

_SEEDS = 10**9
_CLOCK_STEP = 5  # seconds


def offers_for(leg: int, seed: int, difficulty: Difficulty, tuning: VoyageTuning) -> list[Offer]:
    """Make the offers for a leg, counted from 1. The second pays more, and allows less time."""
    itinerary = tuning.at(difficulty)
    plan, is_finale = itinerary.legs[leg - 1], leg == len(itinerary.legs)
    chance, shapes = Chance.of(seed, f"voyage/{leg}"), list(wild.SHAPES)
    offers = []
    for pay, haste in ((1.0, 1.0), (tuning.rich_reward, tuning.rich_clock)):
        shapes.remove(shape := chance.pick(shapes))
        own_seed = chance.below(_SEEDS)
        level = wild.generate(
            own_seed, plan.island, tuning.island, shape, heads=plan.heads, is_finale=is_finale
        )
        assert level.time_limit_seconds
        steps = max(1, round(level.time_limit_seconds * plan.clock * haste / _CLOCK_STEP))
        heads = len(level.dinosaur_cells(tuning.island))
        offers.append(
            Offer(
                level=evolve(level, time_limit_seconds=min(_CLOCK_STEP * steps, LONGEST_LIMIT)),
                survey=survey_of(level, tuning.island),
                seed=own_seed,
                difficulty=plan.island,
                reward=tuning.island.rules.purse(itinerary.reward * pay),
                quota=math.ceil(round(plan.share * heads, 6)),
            )
        )
    return offers
