"""The voyage's table of the tuning file. What each number means is said there."""

from typing import Annotated

from attrs import frozen

from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.schema import Between, WrongValueError, not_offered
from jurassic_potions.files.tuning import CommonRules, Multiplier, Share, from_next_game
from jurassic_potions.island.world.kinds import Amount
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.lesson.world.tuning import LessonTuning
from jurassic_potions.voyage.gear.pieces import Gear

MOST_LEGS = 12
MOST_HEADS = 30
MOST_LANES = 3  # islands that one leg has on the chart
MOST_GEAR_CHOICES = 4
CLASS_SECONDS = 1, 3600  # the least and the most


@frozen(kw_only=True)
class LegPlan:
    island: Difficulty
    heads: Annotated[int, Between(1, MOST_HEADS)] | None = None
    clock: Multiplier
    share: Share
    malfoy: Annotated[int, Between(0, MOST_LANES)] = 0
    beast: bool = False


def _check_legs(legs: tuple[LegPlan, ...]) -> None:
    if not 0 < len(legs) <= MOST_LEGS:
        raise WrongValueError(say("voyage.legs_out_of_range", most=MOST_LEGS))
    if any(leg.beast for leg in legs[:-1]):
        raise WrongValueError(say("voyage.beast_too_soon"))


@frozen(kw_only=True)
class Itinerary:
    coins: Amount = from_next_game()
    reward: Amount
    legs: Annotated[tuple[LegPlan, ...], _check_legs] = from_next_game()


@frozen
class VoyageSpeeds:
    """The voyage's keys of the table [speed], of which there are none."""


@frozen(kw_only=True)
class VoyageTuning:
    speed: VoyageSpeeds = not_offered()
    rules: CommonRules = not_offered()
    lesson: LessonTuning = not_offered()
    island: IslandTuning = not_offered()

    class_seconds: Annotated[float, Between(*CLASS_SECONDS)]
    bottles: Annotated[int, Between(0, 10)]
    resale: Share
    rich_reward: Multiplier
    rich_points: Multiplier
    rich_clock: Multiplier
    bounty: Amount
    gear_choices: Annotated[int, Between(0, MOST_GEAR_CHOICES)]
    stops: bool = from_next_game()
    easy: Itinerary
    normal: Itinerary
    hard: Itinerary
    gear: dict[str, Gear] = from_next_game(factory=dict)  # the player's own

    def at(self, difficulty: Difficulty) -> Itinerary:
        itinerary: Itinerary = getattr(self, difficulty)
        return itinerary
