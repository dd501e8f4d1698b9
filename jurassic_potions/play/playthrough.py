"""One game from start to finish, with its past: it can be played, replayed and rewound."""

from typing import Any, Self

from attrs import asdict, evolve

from jurassic_potions.engine.bots.event_kinds import check_event_kinds
from jurassic_potions.engine.bots.player import Bot, Seat
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.game import Game
from jurassic_potions.engine.order_checks import fault_in
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import AnyWorld
from jurassic_potions.files import schema
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table
from jurassic_potions.files.tuning import for_running_game
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.play.games import GAMES, game_of, innermost
from jurassic_potions.play.storage.history import Change, History, Keyframe, StageHistory
from jurassic_potions.play.storage.recordings import Recording, record
from jurassic_potions.play.storage.saves import Meta


def one_for_each_tick(keyframes: list[Keyframe]) -> list[Keyframe]:
    """Keep the first keyframe and the last of each tick, for saves that were made in one pause."""
    return [keyframes[0], *{keyframe.tick: keyframe for keyframe in keyframes[1:]}.values()]


class Playthrough:
    """A game with its history, for use in `async with`. All of it happens between ticks.

    After a `seek` the future is still there to be replayed or sought. It is forgotten only when
    play goes on, by `advance` or an order.
    """

    def __init__(self, world: AnyWorld, meta: Meta, recording: Recording | None = None) -> None:
        self.name = game_of(world)
        self.rules = GAMES[self.name].rules
        self._stage_began_at = GAMES[self.name].stage_began_at
        self.meta = meta
        self.history = recording.history if recording else History.starting_from(world)
        # The first tick at which a replay did not come out as recorded.
        self.strayed_at: int | None = None
        # How many errors a replay has got past, by a keyframe or by leaving an order out.
        self.errors_swallowed = 0
        # What the bot raised, if it did. The game goes on without it.
        self.bot_error: BaseException | None = None
        self.branches = 0  # how often play has gone on from the past
        self._source = recording.source if recording else Source("history", "")
        self._is_recorded = recording is not None
        self._game = Game(self.rules, world)
        self._changes_made = 0
        self._bot: Bot | None = None
        self._seat: Seat[Any] | None = None

    @classmethod
    def of_recording(cls, recording: Recording) -> Self:
        world = recording.history.keyframes[0].load(recording.game, recording.source)
        return cls(world, recording.meta, recording)

    @classmethod
    def resumed(cls, world: AnyWorld, meta: Meta, recording: Recording | None) -> Self:
        """Go on from a save, with the recording that leads up to it if there is one."""
        playthrough = cls(world, meta, recording)
        if recording:
            history = recording.history
            playthrough._changes_made = len(history.changes)
            # The save has the last word, as it may have been edited or retuned.
            last = Keyframe.of(world, len(history.changes))
            history.keyframes = one_for_each_tick([*history.keyframes, last])
        return playthrough

    async def __aenter__(self) -> Self:
        await self._game.__aenter__()
        if not self.in_the_past:  # a recording may hold orders, and no ticks
            self._remake_changes()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._stop_bot()
        await self._game.__aexit__()

    @property
    def world(self) -> AnyWorld:
        world: AnyWorld = self._game.world
        return world

    @property
    def view(self) -> Any:
        return self._game.view

    @property
    def tick(self) -> int:
        tick: int = self._game.world.tick
        return tick

    @property
    def innermost(self) -> AnyWorld:
        return innermost(self.world)

    @property
    def span(self) -> StageHistory:
        """Return the history of the stage at hand."""
        return self.history.span(self._stage_began_at(self.world))

    @property
    def in_the_past(self) -> bool:
        return self.tick < self.history.end

    @property
    def has_bot(self) -> bool:
        return self._bot is not None

    # Playing.

    def checked(self, order: Order) -> Order:
        """Return an order as the game would take it. Raises ValueError if it is malformed."""
        try:  # a bot's values may be of any type, and whatever gets in must be fit to save
            order = schema.structure(asdict(order, recurse=False), Order, Source("order", ""))
        except BadFileError as error:
            raise ValueError(str(error)) from None
        if fault := fault_in(order, self.rules, self.world):
            raise ValueError(ENGLISH.message(fault))
        return order

    def give(self, order: Order) -> int:
        """Give an order, and return its number. Raises ValueError if it is malformed."""
        order = self.checked(order)
        self._record_change(Change(self.tick, order=order))
        return self._game.give(order)

    def check_event_kinds(self, kinds: tuple[str, ...]) -> None:
        check_event_kinds(kinds, self.rules, (game.rules for game in GAMES.values()))

    def retune(self, tuning: object) -> None:
        """Take up as much of this game's new tuning as may change while it runs."""
        tuning = for_running_game(self.world.given_tuning, tuning)
        if tuning != self.world.given_tuning:
            self._record_change(Change(self.tick, tuning=schema.unstructure(tuning)))
            self._game.retune(tuning)
            self.meta = evolve(self.meta, retuned=True)

    async def set_bot(self, bot: Bot | None) -> None:
        await self._stop_bot()
        self._bot, self.bot_error = bot, None
        if bot:
            self.meta = evolve(self.meta, by_bot=True)

    async def advance(self, at_most_to: int | None = None) -> list[Event]:
        """Play one tick, and return what has happened since the events were last taken.

        Given a later tick to stop at, it first skips any in which nothing would happen.
        """
        self.branch()
        if self._bot:
            await self._let_bot_think(self._bot)
        if at_most_to is not None and not self.bot_error:
            bots_turn = self._seat.idle_until if self._seat else at_most_to
            self._game.skip_idle_ticks(min(at_most_to, bots_turn, self.history.next_keyframe) - 1)
        await self._game.tick()
        events = self.take_events()
        world = self._game.world
        self.history.extend(world, events)
        if self._stage_began_at(world) == world.tick:
            self.history.end_stage()
        self._changes_made = len(self.history.changes)
        return events

    def take_events(self) -> list[Event]:
        """Take the new events. Between ticks, those are what orders cause, such as a refusal."""
        events = self._game.take_events()
        if self._seat:
            self._seat.hear(events)
        return events

    def _record_change(self, change: Change) -> None:
        self.branch()
        self.history.changes.append(change)
        self._changes_made += 1

    def branch(self) -> None:
        """Forget the future, if the game has gone back to an earlier tick."""
        if self.in_the_past:
            self.branches += 1
            self.history.cut(self.tick, self._changes_made)
            self.meta = evolve(self.meta, rewound=True)

    async def _let_bot_think(self, bot: Bot) -> None:
        seat = self._seat = self._seat or Seat(self, bot)
        await seat.think()
        if error := seat.error:
            await self.set_bot(None)
            self.bot_error = error

    async def _stop_bot(self) -> None:
        if seat := self._seat:
            self._seat = None
            await seat.leave()

    # Going back, and forward again.

    async def seek(self, tick: int) -> None:
        """Go to a tick of the history, as it was before the orders given at that tick."""
        tick = max(self.history.start, min(tick, self.history.end))
        await self._stop_bot()
        keyframe = self.history.keyframe_before(tick)
        if not keyframe.tick <= self.tick <= tick:
            await self._restore(keyframe)
        while self.tick < tick:
            await self.replay_tick()
        if not self.in_the_past:
            self._remake_changes()  # orders given in pause must outlast a look at the past
        self.take_events()

    async def replay_tick(self) -> list[Event]:
        """Run the next tick as it was recorded, falling back on a keyframe if it strays."""
        keyframe = self.history.keyframe_after(self.tick)
        try:
            self._remake_changes()
            await self._game.tick()
            if not self.in_the_past:
                self._remake_changes()
        except Exception:
            # Other rules can lead to a world that these were never meant to run.
            if not (keyframe and self._is_recorded):
                raise
            self.errors_swallowed += 1
            await self._fall_back_on(keyframe)
        events = self.take_events()
        if self.world.ending and self.in_the_past:  # other rules have ended it too soon
            self.strayed_at = self.strayed_at or self.tick
            self.world.ending = None
        if keyframe and keyframe.tick == self.tick:
            self._remake_changes(keyframe.changes)
            if not keyframe.shows(self.world, self._source):
                await self._fall_back_on(keyframe)
        return events

    async def _fall_back_on(self, keyframe: Keyframe) -> None:
        self.strayed_at = self.strayed_at or keyframe.tick
        await self._restore(keyframe)

    def _remake_changes(self, up_to: int | None = None) -> None:
        changes = self.history.changes
        for index in range(self._changes_made, len(changes) if up_to is None else up_to):
            change = changes[index]
            if change.tick > self.tick:
                return
            self._changes_made += 1
            if change.tuning is not None:
                kind = type(self.world.tuning)
                self._game.retune(schema.structure(change.tuning, kind, self._source))
            elif change.order and fault_in(change.order, self.rules, self.world):
                self.errors_swallowed += 1
            elif change.order:
                self._game.give(change.order)

    async def _restore(self, keyframe: Keyframe) -> None:
        world = keyframe.load(self.name, self._source)
        await self._game.__aexit__()
        self._game = await Game(self.rules, world).__aenter__()
        self._changes_made = keyframe.changes

    async def recover(self) -> None:
        """Rebuild the last whole tick after a crash, or failing that the keyframe before it."""
        await self._stop_bot()
        keyframe = self.history.keyframes[-1]
        await self._restore(keyframe)
        try:
            await self.seek(self.history.end)
        except Exception:
            await self._restore(keyframe)
            self.history.cut(keyframe.tick, keyframe.changes)

    def recording(self) -> Table:
        """Make the contents of a recording of the whole history. Seek to its end first."""
        assert not self.in_the_past
        return record(self.history, self.world, self.meta)
