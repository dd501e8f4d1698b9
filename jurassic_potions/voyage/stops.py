"""The stops between islands, as `data/voyage/stops.toml` describes them (V3)."""

from enum import StrEnum, auto
from functools import cache
from typing import Annotated

from attrs import Factory, frozen

from jurassic_potions.files import content
from jurassic_potions.files.schema import Between, Sparse
from jurassic_potions.files.tuning import Multiplier, Share

Change = Annotated[int, Between(-(10**6), 10**6)]


class StopKind(StrEnum):
    PORT = auto()
    WRECK = auto()
    STORM = auto()
    DILEMMA = auto()


@frozen(kw_only=True)
class Effects(Sparse):
    """What a choice at a stop does. The stops' file explains the keys."""

    coins: Change = 0
    potions: tuple[str, ...] = ()
    spends: tuple[str, ...] = ()
    bottles_lost: Annotated[int, Between(0, 100)] = 0
    detectors: Change = 0
    joins: dict[str, int] = Factory(dict)
    leaves: str | None = None
    ranks: Change = 0
    gear: bool = False
    points: Change = 0

    class_time: Annotated[float, Between(0, 10)] = 1
    clock: Multiplier = 1
    quota: Change = 0
    pay: Multiplier = 1
    calm: bool = False
    malfoy: bool | None = None


@frozen(kw_only=True)
class Option:
    """A choice at a stop. A gamble also has either its `lucky` effects or its `unlucky` ones."""

    key: str
    does: Effects = Effects()
    needs: str | None = None  # a kind that must be aboard
    chance: Share | None = None  # of luck
    lucky: Effects = Effects()
    unlucky: Effects = Effects()


@frozen(kw_only=True)
class Stop:
    key: str
    kind: StopKind
    pictures: tuple[str, ...]
    options: tuple[Option, ...]  # the first is the default, which is never refused


@cache
def all_stops() -> dict[str, Stop]:
    listed = content.load("voyage/stops.toml", dict[str, tuple[Stop, ...]])["stop"]
    return {stop.key: stop for stop in listed}


def outcomes(option: Option) -> tuple[Effects, ...]:
    """List all that an option may do, whatever the luck."""
    return option.does, option.lucky, option.unlucky
