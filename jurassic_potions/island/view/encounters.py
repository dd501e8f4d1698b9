"""What the player knows of the rival and of the great beasts (I36, I37, T8)."""

from collections.abc import Iterator

from attrs import field, frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.views import UnitView
from jurassic_potions.island.dinosaurs.great import BeastPhase, Great, company_at, company_needed
from jurassic_potions.island.rival.traces import is_known_at_work
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.units import HANDS_FULL, Poacher, RivalStage, Sign, State

_TIMED = (
    RivalStage.COMING,
    RivalStage.ABOARD,
    RivalStage.ROPING,
    RivalStage.ASLEEP,
    RivalStage.LEAVING,
)


@frozen(kw_only=True)
class RivalView:
    """Malfoy. His boat is always in sight. Ashore, he is "stalking" until more is known."""

    stage: RivalStage  # such as "coming", "roping", "marching" or "leaving"
    until: int | None  # the tick at which that ends, if it is known
    beach: Cell
    figure: UnitView | None  # while he is in sight
    last_seen: Cell | None  # while he is ashore
    catch: str | None  # the name of the dinosaur on his rope
    potions: tuple[str, ...]  # the bottles on his boat
    doses: tuple[str, ...]  # and those that he has taken on this trip
    cages: int  # those that are whole, full or empty
    caged: tuple[str, ...]  # the kinds in them
    poached: tuple[str, ...]  # the kinds that he has sailed with
    smashing: int  # the seconds for which a machine has been at a cage
    faced: tuple[str, ...]  # the people who can no longer scare him
    foiled: int  # how many catches he has lost
    prints: tuple[Sign, ...]  # those that have been come across


@frozen(kw_only=True)
class BeastView:
    """How far the hunt for a great beast has come. Where it is, is known as of any dinosaur."""

    name: str
    kind: str
    state: State
    nets: int  # those that it has torn, which is the place of its phase, from 0
    phases: tuple[BeastPhase, ...] = field(repr=False)
    company: int  # of the party, round where it was last seen
    company_needed: int

    @property
    def phase(self) -> BeastPhase:
        return self.phases[self.nets]


def rival_view(world: Island, poacher: Poacher, figure: UnitView | None) -> RivalView:
    is_at_work = is_known_at_work(world, poacher)
    is_known = poacher.at is None or figure or is_at_work
    stage = poacher.stage if is_known else RivalStage.STALKING
    return RivalView(
        stage=stage,
        until=poacher.until if stage in _TIMED else None,
        beach=poacher.beach,
        figure=figure,
        last_seen=figure.at if figure else poacher.last_seen,
        catch=poacher.quarry if is_known and poacher.stage in HANDS_FULL else None,
        potions=tuple(poacher.potions),
        doses=tuple(poacher.doses),
        cages=poacher.cages,
        caged=tuple(world.herd[name].kind for name in poacher.caged),
        poached=tuple(dinosaur.kind for dinosaur in world.dinosaurs_in(State.POACHED)),
        smashing=poacher.smashing,
        faced=tuple(poacher.faced),
        foiled=poacher.foiled,
        prints=tuple(poacher.signs),
    )


def beast_views(world: Island) -> Iterator[BeastView]:
    for beast in (dinosaur for dinosaur in world.dinosaurs if dinosaur.tuning.has(Great)):
        phases = world.tuning.kinds[beast.kind][Great].phases
        yield BeastView(
            name=beast.name,
            kind=beast.kind,
            state=beast.state,
            nets=min(beast.phase, len(phases) - 1),
            phases=phases,
            company=company_at(world, beast.last_seen) if beast.last_seen else 0,
            company_needed=company_needed(world, beast.tuning[Great].phase),
        )
