"""The state that a full class keeps besides that of any lesson (L29 to L34)."""

from enum import StrEnum, auto

from attrs import Factory, define, field, frozen

from jurassic_potions.engine.chance import Chance


@frozen
class Posting:
    """A potion on the blackboard, from the tick `start` up to the tick `end`."""

    formula: str
    start: int
    end: int


class Deed(StrEnum):
    POTION = auto()
    WRONG = auto()  # a potion was shown that is not on the blackboard
    SCOLDING = auto()
    OUTDONE = auto()  # the other house has taken over a potion for keeps


@frozen
class Award:
    """Points that somebody has won for their house, or lost."""

    tick: int
    who: str
    house: str
    deed: Deed
    points: int  # below 0 for a penalty
    formula: str | None = None  # of a potion that won them


@define(kw_only=True)
class Contest:
    bell: int = field(init=False)  # the tick on which the class is over
    chance: Chance  # Snape's, for what goes up next
    board: list[Posting] = Factory(list)  # a new potion takes the place of the old
    posted: list[str] = Factory(list)  # all that have gone up, in order
    expired: list[str] = Factory(list)  # those that are down because their time ran out
    awards: list[Award] = Factory(list)
    accidents_seen: list[str] = Factory(list)
    aims: dict[str, str] = Factory(dict)  # the potion that Malfoy is after, and Goyle, by name
    # The marks of what each who brews for the blackboard has added to this brew, in plain view.
    jars: dict[str, list[str]] = Factory(dict)

    def points(self, house: str) -> int:
        return sum(award.points for award in self.awards if award.house == house)

    def potions(self, house: str) -> int:
        return sum(award.house == house and award.deed is Deed.POTION for award in self.awards)

    def posting_of(self, formula: str | None) -> Posting | None:
        return next((posting for posting in self.board if posting.formula == formula), None)
