"""An island's score, as it would stand if the game ended now (I26)."""

from attrs import frozen

from jurassic_potions.engine.clock import TICKS_PER_SECOND, ticks
from jurassic_potions.engine.world import Outcome
from jurassic_potions.island.dinosaurs.great import worth_of
from jurassic_potions.island.world.state import Island


@frozen(kw_only=True)
class Score:
    """An island's points. Time and coins count only in a win."""

    rescued: int
    time: int
    coins: int
    people: int  # zero or less
    par: int | None  # for a win in the level's `par_seconds`, with no coins left and nobody lost

    @property
    def total(self) -> int:
        return max(0, self.rescued + self.time + self.coins + self.people)


def score_of(world: Island) -> Score | None:
    if not world.level.score:
        return None
    worth, par_seconds = world.tuning.score, world.level.par(world.tuning)

    def for_ending_at(tick: int) -> int:
        return round(worth.second * (max(0, world.time_limit - tick) // TICKS_PER_SECOND))

    has_won = world.ending is not None and world.ending.outcome is Outcome.WON
    par_herd = worth.dinosaur * _heads_to_rescue(world)
    return Score(
        rescued=worth.dinosaur * sum(worth_of(world.herd[name].tuning) for name in world.delivered),
        time=for_ending_at(world.tick) if has_won else 0,
        coins=round(worth.coin * world.coins_left) if has_won else 0,
        people=-worth.person * sum(member.at is None for member in world.party),
        par=par_herd + for_ending_at(ticks(par_seconds)) if par_seconds else None,
    )


def _heads_to_rescue(world: Island) -> int:
    """Count the dinosaurs that a win takes: all of them, or as many as a required goal asks for."""
    conditions = [goal.when for goal in world.level.required_goals]
    heads = (when.count if when.event == "delivered" else when.rescued or 0 for when in conditions)
    return max(heads, default=sum(worth_of(dinosaur.tuning) for dinosaur in world.dinosaurs))
