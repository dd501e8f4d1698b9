"""The wild generator's numbers. `data/islands/generator.toml` says what each one means."""

from bisect import bisect
from collections.abc import Mapping
from itertools import accumulate

from attrs import frozen

from jurassic_potions.engine.chance import Chance
from jurassic_potions.files import content

Weights = dict[str, float]


@frozen
class ShapeSettings:
    par: float
    needs: Weights
    rivers: float
    bridges: float
    tracks: bool
    species: Weights
    twists: Weights


@frozen
class DifficultySettings:
    heads: int
    hidden: int
    species: tuple[int, ...]
    needs: Weights
    par: float
    limit: float


@frozen
class VoyageSettings:
    hidden: float
    finale_species: tuple[int, ...]


@frozen
class HerdSettings:
    familiar: tuple[str, ...]
    most: dict[str, int]
    most_of: int
    pack: int
    far_cells: int
    rammer_cells: int
    stretch_cells: int
    stretch_reach: int


@frozen
class TwistSettings:
    earliest: float
    latest: float
    safe_cells: int
    detour_steps: int
    filmers: int


@frozen
class WildSettings:
    shape: dict[str, ShapeSettings]
    difficulty: dict[str, DifficultySettings]
    voyage: VoyageSettings
    herd: HerdSettings
    twist: TwistSettings
    par: Weights


def settings() -> WildSettings:
    return content.load("islands/generator.toml", WildSettings)


def pick_by_weight(chance: Chance, weights: Mapping[str, float]) -> str:
    bounds = list(accumulate(weights.values()))
    return list(weights)[bisect(bounds, chance.between(0, bounds[-1]), hi=len(bounds) - 1)]
