"""The potions that each house holds in a class for keeps, and how firmly (L35)."""

import math
from collections.abc import Mapping

from attrs import evolve, field, frozen

from jurassic_potions.engine.clock import ticks
from jurassic_potions.lesson.world.contest import Deed
from jurassic_potions.lesson.world.state import House, Lesson

# For `hopes`: the lead, in brews, that is in doubt at the bell, and the time that adds one more.
_LEAST_DOUBT, _TICKS_A_BREW_OF_DOUBT = 0.35, ticks(130)


@frozen
class Claim:
    """How many of one potion each house has handed in. A tie leaves it with its holder."""

    ours: int = 0
    theirs: int = 0
    holder: House | None = None

    def after(self, house: House) -> "Claim":
        """Return the claim once a house has handed in one more."""
        holder = house if self.to_take(house) <= 1 else self.holder
        is_ours = house is House.GRYFFINDOR
        return Claim(self.ours + is_ours, self.theirs + (not is_ours), holder)

    def to_take(self, house: House) -> int:
        """Count the brews that a house needs to hold the potion."""
        return 0 if house is self.holder else abs(self.ours - self.theirs) + 1

    def hopes(self, house: House, ticks_left: float) -> float:
        """Guess how a house will stand at the bell, from -1 (sure to lose it) to 1."""
        side = 0 if self.holder is None else 1 if self.holder is house else -1
        lead = side * (abs(self.ours - self.theirs) + 0.5)
        doubt = _LEAST_DOUBT + max(0, ticks_left) / _TICKS_A_BREW_OF_DOUBT
        return lead / math.sqrt(lead * lead + doubt * doubt)


@frozen
class Haul:
    claims: Mapping[str, Claim] = field(hash=False)  # by key, in the blackboard's order

    @property
    def won(self) -> tuple[str, ...]:
        """Return the keys that the pair hold."""
        return self._held_by(House.GRYFFINDOR)

    @property
    def lost(self) -> tuple[str, ...]:
        """Return the keys that the rivals hold."""
        return self._held_by(House.SLYTHERIN)

    def after(self, key: str, house: House) -> "Haul":
        return evolve(self, claims={**self.claims, key: self.claims[key].after(house)})

    def unopposed(self, deeds: int, deeds_a_brew: Mapping[str, int]) -> "Haul":
        """Have the rivals spend so many deeds on the claims, the cheapest first."""
        haul, rivals = self, House.SLYTHERIN
        costs = {
            key: deeds_a_brew[key] * claim.to_take(rivals) for key, claim in self.claims.items()
        }
        for key in sorted(costs, key=costs.__getitem__):
            deeds -= costs[key]
            while deeds >= 0 and key not in haul.lost:
                haul = haul.after(key, rivals)
        return haul

    def _held_by(self, house: House) -> tuple[str, ...]:
        return tuple([key for key, claim in self.claims.items() if claim.holder is house])


def haul_of(world: Lesson) -> Haul:
    """Count up what has been handed in. A lesson whose prizes have no keys gives an empty haul."""
    prizes, contest = world.level.prizes, world.contest
    if not (contest and world.level.is_for_keeps):
        return Haul({})
    haul = Haul({prizes[formula].key: Claim() for formula in (*contest.posted, *prizes)})
    for award in contest.awards:
        if award.deed is Deed.POTION and award.formula:
            haul = haul.after(prizes[award.formula].key, House(award.house))
    return haul
