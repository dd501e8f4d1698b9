"""A game's past: every change made from outside, and the whole world every few seconds.

The simulation is exact, so any tick can be had by running on from the keyframe before it.
"""

from bisect import bisect_right
from collections.abc import Container, Iterable
from functools import cached_property
from itertools import takewhile
from typing import Any

from attrs import Factory, define, evolve, field, frozen

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.events import Event, News
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import AnyWorld
from jurassic_potions.files import schema, toml
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table
from jurassic_potions.play.games import game_of, innermost, rules_of
from jurassic_potions.play.storage.packing import pack, unpack
from jurassic_potions.play.storage.pictures import Bitmaps, bitmaps_in
from jurassic_potions.play.storage.saves import SAVE, restore, stored_form

KEYFRAME_TICKS = ticks(10)

# These bound the history's memory, and with it a recording's size.
MOST_KEYFRAMES = 400
MOST_KEYFRAME_BYTES = 6 * 2**20
MOST_ORDERS = 20_000
MOST_MOMENTS = 2_000
MOST_TICKS = ticks(100 * 3600)

NEXT_STAGE = "stage"  # the kind of the moment at the last tick of a stage

# The room that an ordinary order may take in a file. A change of tuning counts by its room.
_BYTES_OF_AN_ORDER, _LINES_OF_AN_ORDER = 200, 15
_ORDERS_IN_A_TUNING = 50  # at the least
_MOST_CHANGES_BETWEEN_KEYFRAMES = 1_000
# An idle actor works these out for the end of its pause, whose length differs between releases.
_SET_BY_A_PAUSE = {"due_at", "tiredness"}


@frozen
class Change:
    """An order or a new tuning, which took effect just before this tick ran."""

    tick: int
    order: Order | None = None
    tuning: dict[str, Any] | None = None

    @cached_property
    def weight(self) -> int:
        """Count how many ordinary orders would take as much room in a recording."""
        if order := self.order:
            names = f"{order.unit}{order.target}{order.cargo}{order.potion}"
            return 1 + 2 * len(names.encode(errors="replace")) // _BYTES_OF_AN_ORDER
        text = toml.dumps({"changes": {"tuning": self.tuning or {}}}).encode(errors="replace")
        by_lines = text.count(b"\n") // _LINES_OF_AN_ORDER
        return max(_ORDERS_IN_A_TUNING, len(text) // _BYTES_OF_AN_ORDER, by_lines)


@frozen
class Keyframe:
    tick: int
    changes: int  # how many of the history's changes it already shows
    packed: bytes
    version: int = SAVE.version  # it stays as it was written, and is migrated as it is loaded
    bitmaps: Bitmaps = field(factory=dict, eq=False, repr=False)  # shared, and never packed

    @classmethod
    def of(cls, world: AnyWorld, changes: int) -> "Keyframe":
        state = stored_form(world)
        return cls(world.tick, changes, pack(state), bitmaps=bitmaps_in(game_of(world), state))

    def state(self, source: Source) -> Table:
        """Unpack the world's table. Raises `BadFileError` if it is damaged."""
        state = unpack(self.packed, source)
        if state.get("tick") != self.tick:
            raise source.error(say("stored.damaged"))
        return state

    def load(self, game: str, source: Source) -> AnyWorld:
        return restore(game, self.state(source), source, self.version, self.bitmaps)

    def shows(self, world: AnyWorld, source: Source) -> bool:
        """Tell whether a replayed world has come out as this keyframe recorded it."""
        written = self.state(source)
        if self.version == SAVE.version:
            return stored_form(world) == written
        loaded = self.load(game_of(world), source)
        return _agree(schema.unstructure(world), schema.unstructure(loaded), written)


def _agree(replayed: Any, loaded: Any, written: object) -> bool:
    """Compare only what an older release wrote down, as it cannot speak for a newer field."""
    if isinstance(written, dict) and isinstance(replayed, dict) and isinstance(loaded, dict):
        keys = written.keys() - _SET_BY_A_PAUSE
        return all(_agree(replayed.get(key), loaded.get(key), written[key]) for key in keys)
    if isinstance(written, list) and isinstance(replayed, list) and isinstance(loaded, list):
        lists = replayed, loaded, written
        if len(set(map(len, lists))) == 1:
            return all(map(_agree, *lists))
    return bool(replayed == loaded)


@frozen
class Moment:
    """A notable event, for the timeline."""

    tick: int
    kind: str
    unit: str


@frozen
class StageHistory:
    """The part of a history that lies in one stage of the game. Most games have only one."""

    start: int
    end: int
    zero: int  # the tick from which the stage's own clock counts
    moments: list[Moment]
    news: News

    def nearest(self, tick: int) -> int:
        return max(self.start, min(tick, self.end))

    def before_it_went_wrong(self, yours: Container[str]) -> int:
        """Find a tick shortly before these units' last mishap, or else well before the end."""
        disasters = (moment for moment in self.moments if moment.kind in self.news.disasters)
        mishaps = [moment.tick for moment in disasters if moment.unit in yours]
        well_before = self.end - max(ticks(30), (self.end - self.start) // 4)
        return max(self.start, mishaps[-1] - KEYFRAME_TICKS if mishaps else well_before)


@define
class History:
    news: News
    keyframes: list[Keyframe]
    end: int
    changes: list[Change] = Factory(list)
    moments: list[Moment] = Factory(list)

    @classmethod
    def starting_from(cls, world: AnyWorld) -> "History":
        return cls(rules_of(world).news, [Keyframe.of(world, 0)], world.tick)

    @property
    def start(self) -> int:
        return self.keyframes[0].tick

    @property
    def next_keyframe(self) -> int:
        """Return the tick at which the next keyframe is due."""
        return self.end + (1 if self._is_busy else KEYFRAME_TICKS - self.end % KEYFRAME_TICKS)

    @property
    def _is_busy(self) -> bool:
        return len(self.changes) - self.keyframes[-1].changes > _MOST_CHANGES_BETWEEN_KEYFRAMES

    def keyframe_before(self, tick: int) -> Keyframe:
        """Find the latest keyframe that is no later than this tick."""
        return self.keyframes[bisect_right(self.keyframes, tick, key=lambda frame: frame.tick) - 1]

    def keyframe_after(self, tick: int) -> Keyframe | None:
        index = bisect_right(self.keyframes, tick, key=lambda frame: frame.tick)
        return self.keyframes[index] if index < len(self.keyframes) else None

    def span(self, began_at: int = 0) -> StageHistory:
        """Return the span of the stage that began at this tick."""
        later = [moment for moment in self.moments if moment.tick >= began_at]
        moments = list(takewhile(lambda moment: moment.kind != NEXT_STAGE, later))
        end = later[len(moments)].tick if len(moments) < len(later) else self.end
        return StageHistory(max(self.start, began_at), end, began_at, moments, self.news)

    def extend(self, world: AnyWorld, events: Iterable[Event]) -> None:
        """Take in a tick that has just run."""
        self.end = world.tick
        for event in events:  # their own ticks may be those of an inner game
            if event.seen and _is_notable(event, world, self.news):
                self.moments.append(Moment(world.tick - 1, event.kind, event.unit or ""))
        if self._is_busy or world.tick % KEYFRAME_TICKS == 0:
            self.keyframes.append(Keyframe.of(world, len(self.changes)))
            self.keep_within_bounds()

    def end_stage(self) -> None:
        """Mark the tick that has just run as the last of a stage."""
        self.moments.append(Moment(self.end - 1, NEXT_STAGE, ""))

    def cut(self, tick: int, changes: int) -> None:
        """Forget the future, from a tick at which this many changes had been made."""
        self.end = tick
        del self.changes[changes:]
        self.keyframes = [
            frame for frame in self.keyframes if frame.tick <= tick and frame.changes <= changes
        ]
        self.moments = [moment for moment in self.moments if moment.tick < tick]

    def keep_within_bounds(self, other_bytes: int = 0) -> None:
        """Thin the keyframes, and forget the start of a history that is past its limits.

        `other_bytes` share the keyframes' room, as pictures do in a recording.
        """
        del self.moments[:-MOST_MOMENTS]
        frames = self.keyframes
        while len(frames) > 2 and (
            len(frames) > MOST_KEYFRAMES
            or sum(len(frame.packed) for frame in frames) + other_bytes > MOST_KEYFRAME_BYTES
        ):
            # Every tick stays in reach. Dropping the one that leaves the least gap keeps it near.
            inner = range(1, len(frames) - 1)
            del frames[min(inner, key=lambda n: frames[n + 1].tick - frames[n - 1].tick)]
        while self._is_too_long():
            self._forget_the_start()

    def _is_too_long(self) -> bool:
        orders = sum(change.weight for change in self.changes)
        return orders > MOST_ORDERS or self.end + KEYFRAME_TICKS - self.start > MOST_TICKS

    def _forget_the_start(self) -> None:
        dropped = self.keyframes[1].changes
        self.keyframes = [
            evolve(frame, changes=frame.changes - dropped) for frame in self.keyframes[1:]
        ]
        del self.changes[:dropped]
        self.moments = [moment for moment in self.moments if moment.tick >= self.start]


def _is_notable(event: Event, world: AnyWorld, news: News) -> bool:
    if event.kind in news.only_yours:
        actors = innermost(world).actors()
        return any(actor.yours and actor.name == event.unit for actor in actors)
    return event.kind in news.good or news.is_bad(event.kind)
