"""Wild islands from a seed (I4): a shape, the tools that it needs, a herd, a twist and finds."""

from collections.abc import Callable

from attrs import evolve

from jurassic_potions.engine.chance import Chance
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.maps import LONGEST_SIDE
from jurassic_potions.island.dinosaurs.basking import Basking
from jurassic_potions.island.generators import classic
from jurassic_potions.island.generators.beaches import place_rival
from jurassic_potions.island.generators.drafts import affordable_tools, best_draft
from jurassic_potions.island.generators.ferns_and_finds import grow_ferns, place_finds
from jurassic_potions.island.generators.herds import Herd
from jurassic_potions.island.generators.layout import Layout
from jurassic_potions.island.generators.mooring import moor
from jurassic_potions.island.generators.par import with_par
from jurassic_potions.island.generators.settings import DifficultySettings, pick_by_weight, settings
from jurassic_potions.island.generators.shapes import (
    archipelago,
    canyon,
    jungle,
    marsh,
    plain,
    volcano,
)
from jurassic_potions.island.generators.sketch import TerrainSketch
from jurassic_potions.island.generators.twists import twist_cells
from jurassic_potions.island.levels.reachability import hunting_grounds
from jurassic_potions.island.levels.survey import survey_of
from jurassic_potions.island.world.level import IslandLevel, Shape, Twist, TwistKind
from jurassic_potions.island.world.terrain import FOREST, RIVER
from jurassic_potions.island.world.tuning import LEAST_WARNING_SECONDS, IslandTuning

SHAPES: dict[Shape, Callable[[TerrainSketch, bool], None]] = {
    Shape.ARCHIPELAGO: archipelago.draw,
    Shape.CANYON: canyon.draw,
    Shape.JUNGLE: jungle.draw,
    Shape.MARSH: marsh.draw,
    Shape.PLAIN: plain.draw,
    Shape.VOLCANO: volcano.draw,
}
_NEEDS = {"neither": "", "bridge": RIVER, "road": FOREST, "both": RIVER + FOREST}
_DRAFTS = 24
_DRAFT_HEADS = 250  # placed in all, after which a great herd makes do with what it has
_TRIES_FOR_A_TWIST = 3  # sound drafts, after which the island takes another kind


def shape_for(seed: int) -> Shape:
    """Return the shape that "any" means for a seed."""
    return Chance.of(seed, "island/shape").pick(list(SHAPES))


def shapes_for(beast: str) -> list[Shape]:
    """List the shapes whose ground suits a great beast. Any suits a player's own."""
    return [*map(Shape, settings().beast_shapes.get(beast, SHAPES))]


def generate(
    seed: int,
    difficulty: Difficulty,
    tuning: IslandTuning,
    shape: Shape | None = None,
    *,
    heads: int | None = None,
    is_finale: bool = False,
    rival: bool = False,
    beast: str | None = None,
) -> IslandLevel:
    """Make an island of a shape, or with None of any wild one.

    A voyage asks for a herd of so many `heads`, and for more species in its finale. It may
    have the `rival` land, and a great `beast`, by its kind, beside the herd.
    """
    if shape is Shape.CLASSIC:
        return classic.generate(seed, difficulty, tuning)
    shape = shape or shape_for(seed)
    chance = Chance.of(seed, f"island/{shape}/{difficulty}")
    needs = _choose_needs(chance, shape, difficulty, tuning)
    likings = dict(settings().shape[shape].twists)
    kind = TwistKind(pick_by_weight(chance, likings))
    wants_water = beast is not None and tuning.kinds[beast].has(Basking)
    divided = RIVER in needs or kind is TwistKind.FLOOD or wants_water

    plan = tuning.at(difficulty)
    drafts = max(2, min(_DRAFTS, _DRAFT_HEADS // sum(plan.herd.values())))

    usual, voyage = settings().difficulty[difficulty], settings().voyage
    if heads:
        usual = evolve(usual, heads=heads)
    if is_finale:
        usual = evolve(usual, species=voyage.finale_species)

    def draw() -> _WildDraft:
        return _WildDraft(chance, shape, needs, divided, usual, difficulty, tuning, beast)

    for _ in range(_TRIES_FOR_A_TWIST):
        draft = best_draft(draw, plan, drafts)
        if (cells := twist_cells(kind, draft.layout, draft.grounds)) is not None or draft.flaws:
            break
    while cells is None:
        del likings[kind]
        kind = TwistKind(pick_by_weight(chance, likings or {TwistKind.NIGHTFALL: 1}))
        cells = twist_cells(kind, draft.layout, draft.grounds)
    level = with_par(draft.level, tuning, difficulty)
    share = chance.between(settings().twist.earliest, settings().twist.latest)
    at = max(LEAST_WARNING_SECONDS, round(share * (level.par_seconds or 0)))
    twist = Twist(
        kind=kind, at_seconds=at, cells=tuple(cells), spares_bridges=kind is TwistKind.FLOOD
    )
    level = evolve(level, twist=twist)
    ferns = grow_ferns(draft.layout, draft.grounds, usual.ferns)
    finds = place_finds(draft.layout, level, tuning, voyage.finds_left_out if heads else ())
    level = evolve(level, ferns=ferns, finds=finds)
    level = evolve(level, barges=moor(draft.layout.sketch, level, draft.grounds))
    return evolve(level, rival=place_rival(draft.layout, level, tuning)) if rival else level


def _choose_needs(
    chance: Chance, shape: Shape, difficulty: Difficulty, tuning: IslandTuning
) -> str:
    """Choose the terrains that shut some of the herd away, of those the budget can open."""
    leaning = settings().difficulty[difficulty].needs
    weights = {key: weight * leaning[key] for key, weight in settings().shape[shape].needs.items()}
    workable = {
        terrain for tool in affordable_tools(tuning, difficulty) for terrain in tool.reshapes
    }
    return "".join(
        terrain for terrain in _NEEDS[pick_by_weight(chance, weights)] if terrain in workable
    )


class _WildDraft:
    """A try at a wild island, with a count of the promises that it could not keep."""

    def __init__(
        self,
        chance: Chance,
        shape: Shape,
        needs: str,
        divided: bool,
        usual: DifficultySettings,
        difficulty: Difficulty,
        tuning: IslandTuning,
        beast: str | None,
    ) -> None:
        plan, style = tuning.at(difficulty), settings().shape[shape]
        width, height = (
            min(round(side * usual.size), LONGEST_SIDE) for side in (plan.width, plan.height)
        )
        sketch = TerrainSketch(chance, (width, height))
        SHAPES[shape](sketch, divided or chance.happens(style.rivers))
        self.layout = Layout(sketch, style, needs)
        herd = Herd(self.layout, style.species, usual, difficulty, tuning, beast)
        self.level = IslandLevel(
            rows=sketch.rows,
            units=tuple(herd.units),
            shape=shape,
            survey=True,
            score=True,
            signs=True,
            high_ground=True,
            escorts=True,
            airlift=True,
        )
        self.grounds = hunting_grounds(self.level, tuning)
        needed = {
            terrain for tool in survey_of(self.level, tuning).needs() for terrain in tool.reshapes
        }
        self.flaws = self.layout.flaws + herd.flaws
        if needed != set(needs):
            self.flaws += 10
