"""The survey of an island that the player sees before shopping, worked out from the level."""

from collections import Counter
from typing import Annotated

from attrs import frozen

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.engine.grid import Cell, distance, size_of
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.routes import UNREACHABLE, costs_of, flood
from jurassic_potions.files import content
from jurassic_potions.files.schema import Between
from jurassic_potions.island.abilities.catching import Catching
from jurassic_potions.island.abilities.earthworks import Bridging, Clearing
from jurassic_potions.island.dinosaurs.great import Great
from jurassic_potions.island.levels.reachability import base_of, hunting_grounds, machine_ground
from jurassic_potions.island.rumours import Rumour, rumour_of
from jurassic_potions.island.world.geometry import bearing
from jurassic_potions.island.world.level import LONGEST_LIMIT, IslandLevel, Rival, Shape, TwistKind
from jurassic_potions.island.world.terrain import (
    FOREST,
    LAND,
    NAMES,
    OPEN_GROUND,
    RIVER,
    ROCK,
    coast_of,
)
from jurassic_potions.island.world.traits import Ability
from jurassic_potions.island.world.tuning import IslandTuning

_MOST_LINES = 4


@frozen
class Remarkable:
    rock: float
    water: float
    forest: float
    far_steps: int


@frozen
class Lot:
    up_to: dict[str, int]
    when: tuple[str, ...] = ()


@frozen
class SurveySettings:
    """The numbers of the survey and the shop's advice. Their file explains them."""

    remarkable: Remarkable
    lot: tuple[Lot, ...]


def survey_settings() -> SurveySettings:
    return content.load("islands/survey.toml", SurveySettings)


@frozen(kw_only=True)
class Survey:
    shape: Shape
    coast: tuple[str, ...]  # the map as it is known before landing
    herd: dict[str, int]  # heads, by kind
    beyond_water: int  # dinosaurs whose ground takes a bridge
    beyond_forest: int  # and a road
    remarks: tuple[str, ...]  # those of "rock", "water", "forest" and "far" that hold
    twist: TwistKind | None = None  # the level's own
    twist_seconds: Annotated[float, Between(0, LONGEST_LIMIT)] = 0  # when it is due
    finds: tuple[Rumour, ...] = ()
    barges: tuple[Cell, ...] = ()
    rival: Rival | None = None
    beast: str | None = None  # the kind of the first great beast in the herd

    def cut_off(self) -> dict[type[Ability], int]:
        """Count the dinosaurs whose ground takes each earthwork, of those that any does."""
        beyond = {Bridging: self.beyond_water, Clearing: self.beyond_forest}
        return {ability: heads for ability, heads in beyond.items() if heads}

    def needs(self) -> list[type[Ability]]:
        """List the earthworks without which some dinosaur's ground cannot be reached."""
        return list(self.cut_off())

    def habits(self, tuning: IslandTuning) -> set[str]:
        """Collect the habits that any dinosaur of the herd has."""
        return {habit for key in self.herd for habit in tuning.kinds[key].habits}

    def lines(self) -> list[Message]:
        """List up to four sentences on the lie of the land, the weightiest first."""
        remarks = [say(f"survey.{remark}") for remark in self.remarks]
        if not self.herd:
            return [say("survey.no_herd"), *remarks][:_MOST_LINES]
        lines = []
        if self.beyond_water:
            lines.append(say("survey.beyond_water", n=self.beyond_water))
        if self.beyond_forest:
            lines.append(say("survey.beyond_forest", n=self.beyond_forest))
        if not lines:
            lines.append(say("survey.open"))
        lines += remarks or [say("survey.near")]
        return lines[:_MOST_LINES]

    def news(self) -> list[Message]:
        """Warn of any beast, rival and twist, and then hint at each find, in a sentence each."""
        warnings = [say("forecast.beast", beast=self.beast)] if self.beast else []
        if rival := self.rival:
            time = clock_face(ticks(rival.at_seconds))
            warnings.append(say("forecast.rival", time=time, direction=self._bearing(rival.at)))
        if self.twist:
            time = clock_face(ticks(self.twist_seconds))
            warnings.append(say(f"forecast.{self.twist}", time=time))
        return [*warnings, *map(self._hint_at, self.finds)]

    def _bearing(self, cell: Cell) -> str:
        width, height = size_of(self.coast)
        middle = width // 2, height // 2
        return "middle" if distance(middle, cell) <= height // 8 else bearing(middle, cell)

    def _hint_at(self, find: Rumour) -> Message:
        is_rough = find.ground in (NAMES[ROCK], NAMES[RIVER])
        return say(
            f"rumour.{find.ground if is_rough else find.finder}",
            find=say(f"find.{find.kind}.name"),
            direction=self._bearing(find.at),
        )


def survey_of(level: IslandLevel, tuning: IslandTuning) -> Survey:
    grounds = hunting_grounds(level, tuning)

    def reached_with(*abilities: type[Ability]) -> set[int]:
        needed: list[type[Ability]] = [Catching, *abilities]
        party = [kind for ability in needed if (kind := tuning.usual(ability))]
        ground = machine_ground(level.rows, party)
        return {number for number, cell in enumerate(grounds) if ground[cell]}

    cut_off = reached_with(Bridging, Clearing) - reached_with()
    by_road, by_bridge = cut_off & reached_with(Clearing), cut_off & reached_with(Bridging)
    return Survey(
        shape=level.shape,
        coast=tuple(coast_of(level.rows)),
        herd=dict(
            Counter(unit.kind for unit in level.units if tuning.kinds[unit.kind].is_dinosaur)
        ),
        beyond_water=len(cut_off - by_road),
        # Where either tool would do, the road is the less work.
        beyond_forest=len(by_road | (cut_off - by_bridge)),
        remarks=_remarks(level, tuning),
        twist=level.twist.kind if level.twist else None,
        twist_seconds=level.twist.at_seconds if level.twist else 0,
        finds=tuple(rumour_of(level, find) for find in level.finds),
        barges=level.barges,
        rival=level.rival,
        beast=next((unit.kind for unit in level.units if tuning.kinds[unit.kind].has(Great)), None),
    )


def _remarks(level: IslandLevel, tuning: IslandTuning) -> tuple[str, ...]:
    least = survey_settings().remarkable
    cells = Counter("".join(level.rows))
    land = max(1, sum(cells[symbol] for symbol in LAND))
    passable = costs_of(level.rows, dict.fromkeys(OPEN_GROUND + FOREST + RIVER, 1))
    steps = flood(passable, base_of(level.rows))
    ways = [n for cell in level.dinosaur_cells(tuning) if (n := steps.item(cell)) != UNREACHABLE]
    holds = {
        "rock": cells[ROCK] >= least.rock * land,
        "water": cells[RIVER] >= least.water * land,
        "forest": cells[FOREST] >= least.forest * land,
        "far": sum(ways) >= least.far_steps * max(1, len(ways)),
    }
    return tuple(remark for remark, is_true in holds.items() if is_true)
