"""What keeps a wild island unknown, and what makes it worth knowing: ferns and finds (I30, I32)."""

from collections.abc import Collection

import numpy as np

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.routes import UNREACHABLE
from jurassic_potions.island.dinosaurs.preying import Preying
from jurassic_potions.island.generators.layout import Layout, meadows
from jurassic_potions.island.generators.masks import best, grown, highest, steps_over
from jurassic_potions.island.generators.settings import pick_by_weight, settings
from jurassic_potions.island.levels.reachability import Mask, cells_of, neighbours_in
from jurassic_potions.island.world.finds import Find, Finder, FindKind, find_kinds
from jurassic_potions.island.world.geometry import summed_nearby
from jurassic_potions.island.world.level import IslandLevel
from jurassic_potions.island.world.terrain import FLAT, FOREST, NAMES, OPEN_GROUND
from jurassic_potions.island.world.tuning import IslandTuning

_SYMBOLS = {name: symbol for symbol, name in NAMES.items()}
_APART = 10  # cells between finds, beyond which more is no better


def grow_ferns(layout: Layout, grounds: list[Cell], share: float) -> tuple[Cell, ...]:
    """Cover a share of the flat ground, but for clearings round the base and the herd's grounds."""
    sketch, style = layout.sketch, settings().ferns
    flat = sketch.where(FLAT)
    edge = style.clearing_cells + sketch.rough(3)
    allowed = flat & (sketch.away([layout.base, *grounds]) > edge)
    ferns = highest(sketch.noise(style.grain), allowed, round(share * int(flat.sum())))
    ferns &= neighbours_in(ferns) >= 2  # a lone tuft would only be speckle
    return tuple(sorted(cells_of(ferns), key=lambda cell: cell[::-1]))


def place_finds(
    layout: Layout, level: IslandLevel, tuning: IslandTuning, left_out: Collection[str]
) -> tuple[Find, ...]:
    """Place a find that only the leader can take, and then others for anybody."""
    sketch, style, kinds = layout.sketch, settings().finds, find_kinds()
    wanted = (key for key in style.weights if key not in left_out)
    sites = {key: _sites(layout, level, tuning, kinds[key]) for key in wanted}
    finds: list[Find] = []
    for number in range(sketch.chance.pick(style.counts)):
        possible = {key: style.weights[key] for key in sites if sites[key].any()}
        finder = Finder.PERSON if number else Finder.LEADER
        fitting = {key: weight for key, weight in possible.items() if kinds[key].finder is finder}
        if not possible:
            break
        key = pick_by_weight(sketch.chance, fitting or possible)
        liking = np.minimum(sketch.away(find.at for find in finds), _APART) + 3 * sketch.rough(4)
        if potion := tuning.potions.get(kinds[key].by_the_herd or ""):
            kind_at = {unit.at: tuning.kinds[unit.kind] for unit in level.units}
            held = [at for at, kind in kind_at.items() if potion.seconds_on(kind) >= potion.seconds]
            liking += _APART * summed_nearby(sketch.mask_of(held), style.herd_cells)
        finds.append(Find(kind=key, at=best(liking, sites.pop(key))))
        if kinds[key].ground != NAMES[FLAT]:  # one specialist is enough to ask for
            sites = {key: sites[key] for key in sites if kinds[key].ground == NAMES[FLAT]}
        for others in sites.values():
            others[finds[-1].at] = False
    return tuple(finds)


def _sites(layout: Layout, level: IslandLevel, tuning: IslandTuning, kind: FindKind) -> Mask:
    """Find the cells that suit a find: a fair walk away, and clear of the herd and the twist."""
    sketch, style, terrain = layout.sketch, settings().finds, _SYMBOLS[kind.ground]
    steps = steps_over(sketch.where(OPEN_GROUND + FOREST + terrain), layout.base)
    most = style.leader_steps if kind.finder is Finder.LEADER else style.most_steps
    is_a_fair_walk = (steps != UNREACHABLE) & (steps <= most * sketch.scale)
    sites: Mask = (
        sketch.where(terrain) & is_a_fair_walk & (steps >= style.least_steps * sketch.scale)
    )
    if terrain == FLAT:  # whoever joins there must be able to drive home
        sites &= meadows(layout.home)
    predators = [unit.at for unit in level.units if tuning.kinds[unit.kind].has(Preying)]
    spoilt = [*(unit.at for unit in level.units), *(level.twist.cells if level.twist else ())]
    sites &= ~grown(sketch.mask_of(spoilt)) & (sketch.away(predators) > style.predator_cells)
    return sites
