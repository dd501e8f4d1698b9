"""The tutorials. Each asks for one thing at a time, from the steps in `data/tutorials`."""

import math
import re
from typing import Any, NamedTuple

from attrs import evolve, frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.world import Difficulty, Outcome
from jurassic_potions.files import content
from jurassic_potions.play.opening import OpenLevel, open_as
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.stars import tutorial_of
from jurassic_potions.play.storage.saves import outcome_of
from jurassic_potions.scenario.conditions import When
from jurassic_potions.scenario.world import AnyScenarioWorld, ScenarioWorld
from jurassic_potions.ui.board.commander import Commander
from jurassic_potions.ui.board.scene import AnyScene
from jurassic_potions.ui.controls import keys
from jurassic_potions.ui.layout import Gap
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App

_ARROW = 36


@frozen(kw_only=True)
class TutorialStep:
    """A step of a tutorial. Each of `say`, `select` and `meanwhile` names some words."""

    say: str
    # What the arrow points at: the name of a unit or a button or, if that is not shown, a cell.
    point: str | None = None
    cell: Cell | None = None
    # The ids of triggers in the level. Any of them ends the step, however early it has fired.
    ends_on: tuple[str, ...] = ()
    # Who must do it, and what is said instead for as long as they are not selected.
    units: tuple[str, ...] = ()
    select: str = ""
    # The step is under way while its units, or else any `count`, have an order of these kinds.
    doing: tuple[str, ...] = ()
    count: int = 1
    meanwhile: str | None = None  # what is then said; with none, the tutorial goes on


@frozen(kw_only=True)
class Remedy:
    """Advice that takes the place of any step, while a unit with no orders holds something."""

    holds: str
    say: str
    point: str  # in which {who} stands for that unit


@frozen(kw_only=True)
class Script:
    seed: int
    difficulty: Difficulty
    step: tuple[TutorialStep, ...]
    starts_paused: bool = False  # as one of its steps is to start the clock
    mishap: str | None = None  # the id of a trigger, after which the player is told to rewind
    remedy: Remedy | None = None


class Advice(NamedTuple):
    say: str
    point: str | None = None
    cell: Cell | None = None
    who: str = ""


def script(name: str) -> Script:
    return content.load(f"tutorials/{name}.toml", Script)


def level(name: str) -> Any:
    return open_as(OpenLevel, "level", content.find(f"tutorials/{name}-level.toml")).level


class Tutorial:
    """A game's tutorial. It remembers nothing, so no load or rewind can put it out of step.

    Its advice follows from the world's triggers, the units' orders and the selection, as they are.
    """

    def __init__(self, app: App, playthrough: Playthrough, commander: Commander[Any]) -> None:
        self._app, self._playthrough, self._commander = app, playthrough, commander
        self.name = tutorial_of(playthrough.name, playthrough.meta)
        self._script = script(self.name)

    @property
    def _world(self) -> AnyScenarioWorld:
        world = self._playthrough.world
        assert isinstance(world, ScenarioWorld), "a game without triggers has no tutorial"
        return world

    @property
    def _index(self) -> int:
        """Find the first step that is neither done nor getting on by itself."""
        *steps, _ = self._script.step
        if outcome_of(self._world) is Outcome.WON:  # nobody is at work then, as at the start
            return len(steps)
        to_do = (
            index
            for index, step in enumerate(steps)
            if not any(map(self._world.has_held, step.ends_on))
            and (step.meanwhile or not self._is_under_way(step))
        )
        return next(to_do, len(steps))

    def _is_under_way(self, step: TutorialStep) -> bool:
        busy = {
            name
            for name, unit in self._commander.units().items()
            if any(order.do in step.doing for order in unit.orders)
        }
        return busy.issuperset(step.units) and len(busy) >= step.count

    @property
    def progress(self) -> str:
        return f"{self._index + 1} / {len(self._script.step)}"

    @property
    def advice(self) -> Advice:
        if self._has_gone_wrong():
            return Advice("mishap", "rewind")
        if remedy := self._script.remedy:
            for actor in self._world.actors():
                if actor.yours and actor.holds == remedy.holds and not actor.jobs:
                    return Advice(remedy.say, remedy.point.format(who=actor.name), who=actor.name)
        step = self._script.step[self._index]
        if step.meanwhile and self._is_under_way(step):
            return Advice(step.meanwhile)
        if step.units and set(step.units) != set(self._commander.selected):
            return Advice(step.select, step.units[0])
        return Advice(step.say, step.point, step.cell)

    def text(self) -> str:
        advice, words = self.advice, self._app.words
        code, keymap = f"tutorial.{self.name}.{advice.say}", self._app.keymap
        named = keys.DEFAULTS.keys() & re.findall(r"\{(\w+)", str(words.catalogue.get(code)))
        return words(code, who=advice.who, **{action: keymap.label_for(action) for action in named})

    def _has_gone_wrong(self) -> bool:
        """Tell whether there has been a mishap that a rewind can undo: a save may have no past."""
        mishap = self._script.mishap
        happened_at = self._world.start_of(When(after=mishap)) if mishap else None
        return happened_at is not None and happened_at > self._playthrough.history.start

    def note_progress(self) -> None:
        """Sound each step that is reached for the first time, and note it in the save."""
        playthrough, index = self._playthrough, self._index
        if index > (playthrough.meta.tutorial_step or 0) and not playthrough.in_the_past:
            playthrough.meta = evolve(playthrough.meta, tutorial_step=index)
            self._app.speaker.play("step_done")

    def point(self, ui: Interface, scene: AnyScene) -> None:
        advice = self.advice
        bob = 0 if scene.still else 5 * abs(math.sin(scene.now / 14))
        unit = scene.figures().get(advice.point or "")
        if spot := ui.named(advice.point):
            ui.frame("focus", spot.box.inset(-Gap.TIGHT))
            _point_at(ui, spot.box, bob)
        elif place := scene.middle_of(unit) if unit else advice.cell:
            scene.point_at(ui, place, bob)


def _point_at(ui: Interface, box: Box, bob: float) -> None:
    """Point at a box from below, or from the right if only there the arrow hides nothing."""
    below, beside = (box.centre[0], box.bottom + 22), (box.right + 22, box.centre[1])
    taken = [spot.box for spot in ui.spots] + [line.box for line in ui.written]
    hides = [any(map(Box.around(place, 24, 24).overlaps, taken)) for place in (below, beside)]
    if hides == [True, False] and ui.whole.inset(_ARROW / 2).contains(beside):
        ui.picture("effects/arrow", (beside[0] + bob, beside[1]), _ARROW, style.GOLD, turn=90)
        return
    texts, aside = [line.box for line in ui.written], (box.right - box.w / 4, below[1])
    x, y = min(below, aside, key=lambda at: any(map(Box.around(at, 24, 24).overlaps, texts)))
    ui.picture("effects/arrow", (x, y + bob), _ARROW, style.GOLD, turn=180)
