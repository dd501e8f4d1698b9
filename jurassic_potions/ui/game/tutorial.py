"""The tutorials. Each asks for one thing at a time, from the steps in `data/tutorials`."""

import math
from functools import cache
from typing import Any

from attrs import evolve, frozen

from jurassic_potions.engine.events import Event
from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import schema, toml
from jurassic_potions.files.places import DATA
from jurassic_potions.files.text import read_source
from jurassic_potions.play.opening import OpenLevel, open_as
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.saves import SAVE
from jurassic_potions.ui.app import App
from jurassic_potions.ui.board.commander import Commander
from jurassic_potions.ui.board.stage import AnyStage
from jurassic_potions.ui.controls import keys
from jurassic_potions.ui.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Point

_FOLDER = DATA / "tutorials"


@frozen(kw_only=True)
class Step:
    """It is done when every condition that it gives is true."""

    say: str
    # The first and the last version of the save format whose tutorial has this step. A tutorial
    # goes on with the steps that it was begun with, so mark a new step, and delete no old one.
    since: int = 1
    until: int | None = None
    # What the arrow points at: a cell, or the name of a unit or a button.
    cell: Cell | None = None
    point: str | None = None
    # The conditions.
    selected: tuple[str, ...] = ()
    paused: bool | None = None
    reaches: str | None = None  # this unit is at or beside `cell`
    event: str | None = None  # it has happened, at any time, so that doing things early is fine
    unit: str | None = None  # the event's
    target: str | None = None  # the event's
    orders: int = 0  # somebody has this many queued
    busy: str | None = None  # this unit has an order
    doing: str | None = None  # and it is of this kind


@frozen(kw_only=True)
class Script:
    seed: int
    difficulty: Difficulty
    mishaps: tuple[str, ...]  # events that the player is told to rewind
    step: tuple[Step, ...]

    def steps_of(self, version: int) -> tuple[Step, ...]:
        return tuple(it for it in self.step if it.since <= version <= (it.until or version))


@cache
def script(game: str) -> Script:
    source = read_source(_FOLDER / f"{game}.toml")
    return schema.structure(toml.parse(source), Script, source)


def level(game: str) -> Any:
    return open_as(OpenLevel, "level", _FOLDER / f"{game}-level.toml").level


class Tutorial:
    def __init__(self, app: App, playthrough: Playthrough) -> None:
        self._app, self._playthrough = app, playthrough
        self._script = script(playthrough.name)
        meta = playthrough.meta
        self._steps = self._script.steps_of(max(1, meta.tutorial_version or SAVE.version))
        begun = max(0, min(meta.tutorial_step or 0, len(self._steps) - 1))
        self._done_at = [playthrough.tick] * begun  # so that a rewind takes steps back too
        self._events: list[Event] = []

    @property
    def step(self) -> Step:
        return self._steps[len(self._done_at)]

    @property
    def progress(self) -> str:
        return f"{len(self._done_at) + 1} / {len(self._steps)}"

    def text(self) -> str:
        labels = {action: self._app.keymap.label_for(action) for action in keys.DEFAULTS}
        code = "mishap" if self._has_gone_wrong() else self.step.say
        return self._app.words(f"tutorial.{self._playthrough.name}.{code}", **labels)

    def hear(self, events: list[Event]) -> None:
        self._events += [event for event in events if event.seen and event.kind != "step"]

    def follow(self, commander: Commander[Any], *, paused: bool) -> None:
        playthrough, tick = self._playthrough, self._playthrough.tick
        if playthrough.in_the_past:
            self._done_at = [done for done in self._done_at if done <= tick]
            self._events = [event for event in self._events if event.tick < tick]
        last = len(self._done_at) == len(self._steps) - 1
        if not last and not self._has_gone_wrong() and self._is_done(commander, paused):
            self._done_at.append(tick)
            self._app.speaker.play("step_done")
            self._app.dirty = True
        if playthrough.meta.tutorial_step != len(self._done_at):
            playthrough.meta = evolve(playthrough.meta, tutorial_step=len(self._done_at))

    def _has_gone_wrong(self) -> bool:
        return any(event.kind in self._script.mishaps for event in self._events)

    def _is_done(self, commander: Commander[Any], paused: bool) -> bool:
        step, units = self.step, commander.units()
        if step.event and any(self._is_awaited(event) for event in self._events):
            return True
        walker, worker = units.get(step.reaches or ""), units.get(step.busy or "")
        return (
            not step.event
            and set(step.selected) <= set(commander.selected)
            and step.paused in (None, paused)
            and any(len(unit.orders) >= step.orders for unit in units.values())
            and (not worker or any(step.doing in (None, it.do) for it in worker.orders))
            and (not walker or not step.cell or distance(walker.at, step.cell) <= 1)
        )

    def _is_awaited(self, event: Event) -> bool:
        step = self.step
        return (
            event.kind == step.event
            and step.unit in (None, event.unit)
            and step.target in (None, event.details.get("target"))
        )

    def point(self, ui: Interface, stage: AnyStage) -> None:
        step = self.step
        bob = 0 if stage.still else 5 * abs(math.sin(stage.now / 14))
        if spot := ui.named("rewind" if self._has_gone_wrong() else step.point):
            ui.frame("focus", spot.box.inset(-4))
            below = spot.box.centre[0], spot.box.bottom + 22 + bob
            ui.picture("effects/arrow", below, 36, style.GOLD, turn=180)
        elif place := self._place(stage):
            stage.point_at(ui, place, bob)

    def _place(self, stage: AnyStage) -> Point | None:
        unit = stage.figures().get(self.step.point or "")
        return stage.middle_of(unit) if unit else self.step.cell
