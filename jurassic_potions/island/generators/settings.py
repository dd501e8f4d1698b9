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
    size: float
    ferns: float
    heads: int
    species: tuple[int, ...]
    needs: Weights
    par: float
    limit: float


@frozen
class VoyageSettings:
    finds_left_out: tuple[str, ...]
    finale_species: tuple[int, ...]


@frozen
class HerdSettings:
    familiar: tuple[str, ...]
    most: dict[str, int]
    most_of: int
    pack: int
    far_cells: int
    near_steps: int
    rammer_cells: int
    stretch_cells: int
    stretch_reach: int


@frozen
class TwistSettings:
    earliest: float
    latest: float
    safe_cells: int
    detour_steps: int
    flood_detour_steps: int
    filmers: int


@frozen
class FernSettings:
    grain: float
    clearing_cells: float


@frozen
class FindSettings:
    counts: tuple[int, ...]
    weights: Weights
    least_steps: int
    most_steps: int
    leader_steps: int
    predator_cells: int
    herd_cells: int


@frozen
class BargeSettings:
    least_steps: int
    clear_cells: int


@frozen
class RivalSettings:
    earliest: float
    latest: float
    least_steps: int
    most_steps: int
    herd_cells: int


@frozen
class WildSettings:
    shape: dict[str, ShapeSettings]
    difficulty: dict[str, DifficultySettings]
    voyage: VoyageSettings
    herd: HerdSettings
    ferns: FernSettings
    finds: FindSettings
    barge: BargeSettings
    twist: TwistSettings
    rival: RivalSettings
    beast_shapes: dict[str, tuple[str, ...]]
    par: Weights


def settings() -> WildSettings:
    return content.load("islands/generator.toml", WildSettings)


def pick_by_weight(chance: Chance, weights: Mapping[str, float]) -> str:
    bounds = list(accumulate(weights.values()))
    return list(weights)[bisect(bounds, chance.between(0, bounds[-1]), hi=len(bounds) - 1)]
