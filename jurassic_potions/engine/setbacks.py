"""The things that cost a player most in a game, for its end to name."""

from collections.abc import Iterable, Mapping

from attrs import frozen

from jurassic_potions.engine.clock import TICKS_PER_SECOND, ticks
from jurassic_potions.engine.messages import Message, say

MOST_NAMED = 3
_LEAST_SECONDS = 3  # a smaller loss is not worth naming
_RUN_UP_SECONDS = 2  # that the player is shown before the moment itself


@frozen
class Loss:
    """All of a game's losses of one kind, added up. A world saves these."""

    count: int
    ticks: int  # of one unit's time
    points: int
    worst_ticks: int  # the greatest of them
    worst_at: int  # and when that was

    @classmethod
    def once(cls, at: int, ticks: int, points: int = 0) -> "Loss":
        return cls(1, ticks, points, ticks, at)

    def __add__(self, other: "Loss") -> "Loss":
        worst = max(self, other, key=lambda loss: loss.worst_ticks)
        totals = self.count + other.count, self.ticks + other.ticks, self.points + other.points
        return Loss(*totals, worst.worst_ticks, worst.worst_at)


@frozen
class Trouble:
    """A time in which a unit has been getting nothing done, for one reason."""

    kind: str
    since: int

    def losses(self, now: int, shortest: int) -> list[tuple[str, Loss]]:
        """List its cost so far, which is nothing until it has lasted for `shortest` ticks."""
        lasted = now - self.since
        return [(self.kind, Loss.once(self.since, lasted))] if lasted >= shortest else []


@frozen(kw_only=True)
class Setback:
    """One kind of loss, as the player is told of it."""

    kind: str
    what: Message
    cost: Message
    ticks: int  # of one unit's time
    points: int
    tick: int  # from which to watch the worst of them


def added_up(losses: Iterable[tuple[str, Loss]]) -> dict[str, Loss]:
    totals: dict[str, Loss] = {}
    for kind, loss in losses:
        totals[kind] = totals[kind] + loss if kind in totals else loss
    return totals


def costliest(losses: Mapping[str, Loss], ticks_per_point: int = 0) -> tuple[Setback, ...]:
    """Name the greatest losses, the worst first. Each kind has its words under `setback`."""
    weights = {kind: loss.ticks + loss.points * ticks_per_point for kind, loss in losses.items()}
    kinds = [kind for kind in sorted(losses) if weights[kind] >= ticks(_LEAST_SECONDS)]
    kinds.sort(key=weights.__getitem__, reverse=True)
    return tuple(_setback(kind, losses[kind]) for kind in kinds[:MOST_NAMED])


def _setback(kind: str, loss: Loss) -> Setback:
    cost = say("setback.seconds", seconds=round(loss.ticks / TICKS_PER_SECOND))
    return Setback(
        kind=kind,
        what=say(f"setback.{kind}", n=loss.count),
        cost=say("setback.points", n=loss.points, time=cost) if loss.points else cost,
        ticks=loss.ticks,
        points=loss.points,
        tick=max(0, loss.worst_at - ticks(_RUN_UP_SECONDS)),
    )
