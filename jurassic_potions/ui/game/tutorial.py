"""The tutorials. Each asks for one thing at a time, from the steps in `data/tutorials`."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from attrs import evolve, frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import content
from jurassic_potions.play.campaign import tutorial_of
from jurassic_potions.play.opening import OpenLevel, open_as
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.scenario.conditions import When
from jurassic_potions.scenario.world import AnyScenarioWorld, ScenarioWorld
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
class TutorialStep:
    """A step of a tutorial. One with no `ends_on` leads up to the next, and is done if that is."""

    say: str
    # What the arrow points at: a cell, or the name of a unit or a button.
    cell: Cell | None = None
    point: str | None = None
    # The ids of triggers in the level. Any of them ends the step, however early it has fired.
    ends_on: tuple[str, ...] = ()
    # What only the window knows. The step also ends when all of these that it gives are true.
    selected: tuple[str, ...] = ()
    paused: bool | None = None
    orders: int = 0  # somebody has this many queued
    busy: str | None = None  # this unit has an order
    doing: str | None = None  # and it is of this kind

    @property
    def asks_the_window(self) -> bool:
        return bool(self.selected or self.paused is not None or self.orders or self.busy)


@frozen(kw_only=True)
class Remedy:
    """Advice that takes the place of any step, while one of the player's units holds something."""

    holds: str
    step: TutorialStep


@frozen(kw_only=True)
class Script:
    seed: int
    difficulty: Difficulty
    step: tuple[TutorialStep, ...]
    mishap: str | None = None  # the id of a trigger, after which the player is told to rewind
    remedy: Remedy | None = None


def script(name: str) -> Script:
    return content.load(f"tutorials/{name}.toml", Script)


def level(name: str) -> Any:
    return open_as(OpenLevel, "level", content.find(f"tutorials/{name}-level.toml")).level


def waits(name: str) -> bool:
    """Tell whether a tutorial begins paused, because its first step is to start the clock."""
    return script(name).step[0].paused is False


class Tutorial:
    """A game's tutorial. The world says what has happened, and `Meta` which step was reached."""

    def __init__(self, app: App, playthrough: Playthrough) -> None:
        self._app, self._playthrough = app, playthrough
        self.name = tutorial_of(playthrough.name, playthrough.meta)
        self._script = script(self.name)
        self._branches = playthrough.branches
        self._index = self._first_to_do(playthrough.meta.tutorial_step or 0, lambda _: False)

    @property
    def _world(self) -> AnyScenarioWorld:
        world = self._playthrough.world
        assert isinstance(world, ScenarioWorld), "a game without triggers has no tutorial"
        return world

    @property
    def step(self) -> TutorialStep:
        return self._script.step[self._index]

    @property
    def progress(self) -> str:
        return f"{self._index + 1} / {len(self._script.step)}"

    def text(self) -> str:
        labels = {action: self._app.keymap.label_for(action) for action in keys.DEFAULTS}
        step, patient = self._advice()
        code = "mishap" if self._has_gone_wrong() else step.say
        return self._app.words(f"tutorial.{self.name}.{code}", who=patient, **labels)

    def _advice(self) -> tuple[TutorialStep, str]:
        """Return the step, or else the remedy and who needs it."""
        if remedy := self._script.remedy:
            for actor in self._world.actors():
                if actor.yours and actor.holds == remedy.holds:
                    return remedy.step, actor.name
        return self.step, ""

    def _has_gone_wrong(self) -> bool:
        """Tell whether there has been a mishap that a rewind can undo: a save may have no past."""
        mishap = self._script.mishap
        happened_at = self._world.start_of(When(after=mishap)) if mishap else None
        return happened_at is not None and happened_at > self._playthrough.history.start

    def follow(self, commander: Commander[Any], *, paused: bool) -> None:
        """Move to the step that is to be done now. A mere look at the past loses no progress."""
        playthrough = self._playthrough
        has_gone_back = playthrough.in_the_past or playthrough.branches != self._branches
        self._branches = playthrough.branches
        if self._has_gone_wrong() and not has_gone_back:
            return
        reached = 0 if has_gone_back else playthrough.meta.tutorial_step or 0
        index = self._first_to_do(reached, partial(_is_done_in_window, commander, paused))
        if index != self._index:
            self._index, self._app.dirty = index, True
        if not playthrough.in_the_past and index != playthrough.meta.tutorial_step:
            playthrough.meta = evolve(playthrough.meta, tutorial_step=index)
            if index > reached and not has_gone_back:
                self._app.speaker.play("step_done")

    def _first_to_do(self, reached: int, is_done_in_window: Callable[[TutorialStep], bool]) -> int:
        """Find the first step to do. The window has done its part in those before `reached`."""
        steps, has_held = self._script.step, self._world.has_held

        def is_done(index: int) -> bool:
            if index == len(steps) - 1:
                return False
            step = steps[index]
            if step.asks_the_window and (index < reached or is_done_in_window(step)):
                return True
            return any(map(has_held, step.ends_on)) if step.ends_on else is_done(index + 1)

        return next(index for index in range(len(steps)) if not is_done(index))

    def point(self, ui: Interface, scene: AnyScene) -> None:
        step = self._advice()[0]
        bob = 0 if scene.still else 5 * abs(math.sin(scene.now / 14))
        if spot := ui.named("rewind" if self._has_gone_wrong() else step.point):
            ui.frame("focus", spot.box.inset(-Gap.TIGHT))
            _point_at(ui, spot.box, bob)
        elif place := _place(step, scene):
            scene.point_at(ui, place, bob)


def _is_done_in_window(commander: Commander[Any], paused: bool, step: TutorialStep) -> bool:
    units = commander.units()
    worker = units.get(step.busy or "")
    return (
        set(step.selected) <= set(commander.selected)
        and step.paused in (None, paused)
        and any(len(unit.orders) >= step.orders for unit in units.values())
        and (not worker or any(step.doing in (None, order.do) for order in worker.orders))
    )


def _point_at(ui: Interface, box: Box, bob: float) -> None:
    """Point at a box from below, or from the right if only there the arrow hides nothing."""
    below, beside = (box.centre[0], box.bottom + 22), (box.right + 22, box.centre[1])
    taken = [spot.box for spot in ui.spots] + [line.box for line in ui.written]
    hides = [any(map(Box.around(place, 24, 24).overlaps, taken)) for place in (below, beside)]
    if hides == [True, False] and ui.whole.inset(_ARROW / 2).contains(beside):
        ui.picture("effects/arrow", (beside[0] + bob, beside[1]), _ARROW, style.GOLD, turn=90)
    else:
        ui.picture("effects/arrow", (below[0], below[1] + bob), _ARROW, style.GOLD, turn=180)


def _place(step: TutorialStep, scene: AnyScene) -> Point | None:
    unit = scene.figures().get(step.point or "")
    return scene.middle_of(unit) if unit else step.cell
