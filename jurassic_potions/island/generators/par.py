"""Par and the time limit of a wild island, from an estimate of the work on it."""

from collections import Counter

from attrs import evolve

from jurassic_potions.engine.routes import costs_of, find_route
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.tuning import defaults
from jurassic_potions.island.abilities.catching import Catching
from jurassic_potions.island.generators.settings import settings
from jurassic_potions.island.levels import shop
from jurassic_potions.island.levels.reachability import base_of, hunting_grounds
from jurassic_potions.island.world.level import LONGEST_LIMIT, IslandLevel
from jurassic_potions.island.world.terrain import FOREST, OPEN_GROUND, RIVER
from jurassic_potions.island.world.tuning import IslandTuning

_WORK = {RIVER: "bridge", FOREST: "road"}
_WORK_STEPS = 200  # that a route goes round sooner than work on a cell
_ROUNDING = 15  # seconds


def par_terms(level: IslandLevel, tuning: IslandTuning, difficulty: Difficulty) -> dict[str, float]:
    """Measure each thing that `[par]` in `data/islands/generator.toml` weighs."""
    pairs = _usual_pairs(level, tuning, difficulty)
    costs = costs_of(level.rows, dict.fromkeys(OPEN_GROUND, 1) | dict.fromkeys(_WORK, _WORK_STEPS))
    base, steps = base_of(level.rows)[0], []
    work: Counter[str] = Counter()
    for ground in hunting_grounds(level, tuning):
        steps.append(len(route := find_route(costs, base, [ground]) or []))
        for x, y in route:
            if costs[x, y] == _WORK_STEPS:
                work[_WORK[level.rows[y][x]]] += 1
                costs[x, y] = 1  # it is done for the next dinosaur
    shared = Counter(habit for unit in level.units for habit in tuning.kinds[unit.kind].habits)
    shared.update(steps=sum(steps), head=len(steps))
    terms = {"start": 1, "farthest": max(steps), **work}
    return {key: terms.get(key, shared[key] / pairs) for key in settings().par}


def _usual_pairs(level: IslandLevel, tuning: IslandTuning, difficulty: Difficulty) -> int:
    """Count the pairs of catchers that the shipped budget buys, at the shipped prices.

    By the player's own, more money would buy more pairs, and so shorten the clock.
    """
    shipped, wares = defaults()["island"], shop.wares(tuning)
    prices = {ware: shipped.get(ware, {}).get("price", shop.price(tuning, ware)) for ware in wares}

    def can_afford(party: shop.Party) -> bool:
        cost = sum(prices[ware] * count for ware, count in party.items())
        return bool(cost <= shipped[difficulty]["budget"])

    party = shop.best_party(level, tuning, dict.fromkeys(wares, 0), can_afford)
    catcher = tuning.usual(Catching)
    return max(1, party[catcher.key] // Catching.party_needs) if catcher else 1


def with_par(level: IslandLevel, tuning: IslandTuning, difficulty: Difficulty) -> IslandLevel:
    scales = settings().difficulty[difficulty]
    par = 0.0
    for key, amount in par_terms(level, tuning, difficulty).items():
        par += scales.par * settings().par[key] * amount  # `sum` rounds otherwise from Python 3.12
    par *= settings().shape[level.shape].par
    limit = _rounded(par * scales.limit * tuning.at(difficulty).minutes)
    return evolve(level, par_seconds=min(_rounded(par), limit), time_limit_seconds=limit)


def _rounded(seconds: float) -> int:
    return min(_ROUNDING * max(1, round(seconds / _ROUNDING)), LONGEST_LIMIT)
