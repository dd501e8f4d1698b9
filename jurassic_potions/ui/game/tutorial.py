"""The tutorials. Each asks for one thing at a time, from the steps in `data/tutorials`."""

import math
from typing import Any

from attrs import evolve, frozen

from jurassic_potions.engine.events import Event
from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import content
from jurassic_potions.play.campaign import tutorial_of
from jurassic_potions.play.opening import OpenLevel, open_as
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.storage.saves import SAVE
from jurassic_potions.ui.board.commander import Commander
from jurassic_potions.ui.board.scene import AnyScene
from jurassic_potions.ui.controls import keys
from jurassic_potions.ui.layout import Gap
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.shell.app import App

_ARROW = 36


@frozen(kw_only=True)
class Step:
    """A step of a tutorial, which is done when every condition that it gives is true."""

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
    unit: str | None = None  # the event's; `yours` is any of the player's
    formula: str | None = None  # the event's
    target: str | None = None  # the event's
    orders: int = 0  # somebody has this many queued
    busy: str | None = None  # this unit has an order
    doing: str | None = None  # and it is of this kind


@frozen(kw_only=True)
class Remedy:
    """Advice that takes the place of any step, from one event of a unit's until another."""

    after: str
    step: Step  # its `event` ends it


@frozen(kw_only=True)
class Script:
    seed: int
    difficulty: Difficulty
    mishaps: tuple[str, ...]  # events that the player is told to rewind
    step: tuple[Step, ...]
    remedy: Remedy | None = None

    def steps_of(self, version: int) -> tuple[Step, ...]:
        return tuple(step for step in self.step if step.since <= version <= (step.until or version))


def script(name: str) -> Script:
    return content.load(f"tutorials/{name}.toml", Script)


def level(name: str) -> Any:
    return open_as(OpenLevel, "level", content.find(f"tutorials/{name}-level.toml")).level


def waits(name: str) -> bool:
    """Tell whether a tutorial begins paused, because its first step is to start the clock."""
    return script(name).step[0].paused is False


class Tutorial:
    def __init__(self, app: App, playthrough: Playthrough) -> None:
        self._app, self._playthrough = app, playthrough
        self.name = tutorial_of(playthrough.name, playthrough.meta)
        self._script = script(self.name)
        self._yours = {actor.name for actor in playthrough.world.actors() if actor.yours}
        meta = playthrough.meta
        self._steps = self._script.steps_of(max(1, meta.tutorial_version or SAVE.version))
        begun = max(0, min(meta.tutorial_step or 0, len(self._steps) - 1))
        # A rewind takes steps back too, but for those done before a load.
        self._done_at = [0] * begun
        self._events: list[Event] = []

    @property
    def step(self) -> Step:
        return self._steps[len(self._done_at)]

    @property
    def progress(self) -> str:
        return f"{len(self._done_at) + 1} / {len(self._steps)}"

    def text(self) -> str:
        labels = {action: self._app.keymap.label_for(action) for action in keys.DEFAULTS}
        step, patient = self._advice()
        code = "mishap" if self._has_gone_wrong() else step.say
        return self._app.words(f"tutorial.{self.name}.{code}", who=patient, **labels)

    def _advice(self) -> tuple[Step, str]:
        """Return the step, or else the remedy and who needs it."""
        if remedy := self._script.remedy:
            kinds = remedy.after, remedy.step.event
            latest = {event.unit: event.kind for event in self._events if event.kind in kinds}
            for name in sorted(self._yours):
                if latest.get(name) == remedy.after:
                    return remedy.step, name
        return self.step, ""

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
            and (not worker or any(step.doing in (None, order.do) for order in worker.orders))
            and (not walker or not step.cell or distance(walker.at, step.cell) <= 1)
        )

    def _is_awaited(self, event: Event) -> bool:
        step = self.step
        return (
            event.kind == step.event
            and step.unit in (None, event.unit, "yours" if event.unit in self._yours else None)
            and step.formula in (None, event.details.get("formula"))
            and step.target in (None, event.details.get("target"))
        )

    def point(self, ui: Interface, scene: AnyScene) -> None:
        step = self._advice()[0]
        bob = 0 if scene.still else 5 * abs(math.sin(scene.now / 14))
        if spot := ui.named("rewind" if self._has_gone_wrong() else step.point):
            ui.frame("focus", spot.box.inset(-Gap.TIGHT))
            _point_at(ui, spot.box, bob)
        elif place := _place(step, scene):
            scene.point_at(ui, place, bob)


def _point_at(ui: Interface, box: Box, bob: float) -> None:
    """Point at a box from below, or from the right if only there the arrow hides nothing."""
    below, beside = (box.centre[0], box.bottom + 22), (box.right + 22, box.centre[1])
    taken = [spot.box for spot in ui.spots] + [line.box for line in ui.written]
    hides = [any(map(Box.around(place, 24, 24).overlaps, taken)) for place in (below, beside)]
    if hides == [True, False] and ui.whole.inset(_ARROW / 2).contains(beside):
        ui.picture("effects/arrow", (beside[0] + bob, beside[1]), _ARROW, style.GOLD, turn=90)
    else:
        ui.picture("effects/arrow", (below[0], below[1] + bob), _ARROW, style.GOLD, turn=180)


def _place(step: Step, scene: AnyScene) -> Point | None:
    unit = scene.figures().get(step.point or "")
    return scene.middle_of(unit) if unit else step.cell
