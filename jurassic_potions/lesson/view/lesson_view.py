"""The player's knowledge of a lesson (L7, T8). The window and the bots get nothing else."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from types import MappingProxyType
from typing import Any

from attrs import evolve, field, frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.views import View
from jurassic_potions.lesson.chemistry.analysis import RecipeAnalysis
from jurassic_potions.lesson.chemistry.planning import Plan
from jurassic_potions.lesson.chemistry.substances import Chemistry
from jurassic_potions.lesson.chemistry.teamwork import Hint, Need, share_out
from jurassic_potions.lesson.view import forecasts
from jurassic_potions.lesson.view.parts import (
    Assignment,
    Cauldron,
    Container,
    PlannedWalk,
    SnapesTurn,
    WizardView,
)
from jurassic_potions.lesson.view.previews import Previews
from jurassic_potions.lesson.view.races import PotionRace, Prospect, Races
from jurassic_potions.lesson.view.rival_watch import RivalWatch, prospect_of
from jurassic_potions.lesson.world.contest import Award
from jurassic_potions.lesson.world.haul import Haul
from jurassic_potions.lesson.world.level import PAIR_NAMES, Prize
from jurassic_potions.lesson.world.state import House, Progress, Role, Span
from jurassic_potions.lesson.world.timetable import Conditions
from jurassic_potions.lesson.world.tuning import LessonTuning

_NOTHING: Mapping[Any, Any] = MappingProxyType({})
_DEEDS_TO_SHOW = 2  # a potion, counting the walk to Snape and back as one


@frozen(kw_only=True)
class LessonView(View):
    """The player's view. `rows` lacks the cast: `#` wall, space floor, `~` sink, and the marks."""

    wizards: Mapping[str, WizardView]  # everyone in the room, by name
    hospital: tuple[str, ...]  # the names of those who are not
    containers: tuple[Container, ...]
    gaze: frozenset[Cell]  # the cells that Snape sees
    next_turn: SnapesTurn | None  # None unless the pair have `foresight`, and he is to walk
    chemistry: Chemistry  # the recipe book; a full class's lacks the accidents not yet seen
    recipe: Plan  # the steps to the target, or to the first potion on the blackboard
    malfoys_progress: Progress | None  # a guess; None in hospital, or with nothing to go by
    speed: int  # the level's, in cells a turn
    tuning: LessonTuning

    # These are empty, or None, except in a full class.
    blackboard: tuple[Assignment, ...] = ()
    prizes: Mapping[str, Prize] = _NOTHING  # all that may go up, by formula
    points: Mapping[House, int] = _NOTHING
    awards: tuple[Award, ...] = ()  # how the points have gone, in order
    bell: int | None = None  # the tick on which the class is over
    last_minute: int | None = None  # and that from which potions are worth more
    back_at: Mapping[str, int] = _NOTHING  # the tick on which each in hospital comes back
    malfoys_jars: tuple[str, ...] = ()  # the marks of what he has been seen to add to this brew
    goyles_jars: tuple[str, ...] = ()
    contenders: tuple[str, ...] = ()  # those who brew for the blackboard: Malfoy, and maybe Goyle
    emptying: tuple[str, ...] = ()  # those of them who are off to get rid of a brew
    rivals_are_keen: bool = False  # they trail, under a tuning that then has them read less
    haul: Haul | None = None  # who holds each key, and how firmly, if the potions are for keeps

    _last_deeds: Mapping[str, int] = field(default=_NOTHING, repr=False)  # each contender's tick
    _malfoys_furthest: int = field(repr=False)
    _conditions: Conditions = field(eq=False, repr=False)
    _analysis: RecipeAnalysis = field(eq=False, repr=False)

    @property
    def pair(self) -> tuple[WizardView, ...]:
        """Return Harry and Hermione, or whichever of them is not in hospital."""
        return tuple(self.wizards[name] for name in PAIR_NAMES if name in self.wizards)

    @property
    def threatened(self) -> tuple[str, ...]:
        return tuple([student.name for student in self.pair if student.threatened])

    @property
    def idle(self) -> tuple[str, ...]:
        return tuple([student.name for student in self.pair if student.idle])

    @property
    def ticks_per_turn(self) -> int:
        return self.tuning.ticks_per_turn

    @property
    def ticks_per_step(self) -> int:
        """Return the ticks that a step takes Harry or Hermione."""
        return self.tuning.ticks_per_step(self.speed, self.tuning.pair.pace, Role.PAIR)

    @property
    def sinks(self) -> tuple[Cell, ...]:
        return self._conditions.room.sinks

    def wizard_at(self, cell: Cell) -> WizardView | None:
        return next((wizard for wizard in self.wizards.values() if wizard.at == cell), None)

    def attackers(self, unit: str) -> tuple[str, ...]:
        """Name those who are winding up to pour into a student's cauldron."""
        wizards = self.wizards.values()
        return tuple(
            [wizard.name for wizard in wizards if wizard.wind_up and wizard.wind_up.target == unit]
        )

    def floor_beside(self, cell: Cell) -> tuple[Cell, ...]:
        return tuple(self._conditions.room.beside(cell))

    def steps(self, start: Cell, end: Cell) -> int | None:
        """Count the steps between two floor cells with nobody in the way, or None if walled off."""
        floor = self._conditions.room.floor
        return (
            self._conditions.room.steps(start, [end]) if start in floor and end in floor else None
        )

    def reach(self, centre: Cell, radius: int) -> tuple[Cell, ...]:
        """Return the cells that an explosion or a splash would reach."""
        return tuple(self._conditions.room.within(centre, radius))

    def recipe_for(self, formula: str) -> Plan:
        return self._analysis.plan_for(formula)

    def next_step(self, unit: str, potion: str | None = None) -> Hint | None:
        """Say what Harry's or Hermione's brew needs next. None for anyone else, or in hospital.

        `potion` is the formula to make. By default it is the target or, in a full class, whichever
        on the blackboard the brew is furthest on with.
        """
        holdings = {
            mate.name: mate.cauldron.could_be or [None] for mate in self.pair if mate.cauldron
        }
        if unit not in holdings:
            return None
        plan = self.recipe_for(potion) if potion else self._furthest_on(holdings[unit])
        # One whom the other's brew does not need is free to make a second.
        together = share_out(self._analysis, holdings, plan)
        return together.get(unit) or share_out(self._analysis, {unit: holdings[unit]}, plan)[unit]

    def _furthest_on(self, could_be: Sequence[str | None]) -> Plan:
        def steps_done(plan: Plan) -> int:
            return max(brew.stage(held) or 0 for brew in plan.brews() for held in could_be)

        return max(
            (posting.recipe for posting in self.blackboard), key=steps_done, default=self.recipe
        )

    def could_become(self, unit: str) -> tuple[str, ...]:
        """List the wanted potions that a student's brew is on the way to, the quickest first."""
        races = map(self.race, self._races.wanted)
        times = {race.formula: race.pair[unit] for race in races if unit in race.pair}
        has_a_brew = times and forecasts.held_now(self.wizards[unit])
        begun = [potion for potion in times if has_a_brew and not times[potion].empties]
        return tuple(sorted(begun, key=lambda potion: times[potion].ticks))

    def will_hold(self, unit: str) -> str | None:
        """Work out what a student will hold when their queue is done, if all goes well."""
        student = self.wizards[unit]
        return forecasts.held_after(self.chemistry, self.pair, student, student.orders)

    def after_next_deed(self, unit: str) -> "LessonView | None":
        """Foresee the view after the add, pour or showing that a student is bound for.

        Their `arrives_at` is then the tick of the deed. Only what the deed touches is changed.
        Return None unless a `brew` or `spoil` order has them on their way to one.
        """
        me = self.wizards[unit]
        if not (deed := forecasts.next_deed(me, self.wizards)):
            return None
        walked = max(self.tick, me.arrives_at) + len(me.route) * self.ticks_per_step
        tick = max(walked, me.cooldown.end if me.cooldown else 0)
        cooldown = Span(tick, tick + self.tuning.ticks_for(me.role, self.tuning.turn_seconds))
        me = evolve(me, at=(me.at, *me.route)[-1], route=(), arrives_at=tick, cooldown=cooldown)
        wizards, board, target = dict(self.wizards), self.blackboard, str(deed.target)
        if deed.do is Need.ADD:
            wizards[unit] = forecasts.with_added(self.chemistry, me, target)
            return evolve(self, wizards=wizards)
        wizards[unit] = evolve(
            me, cauldron=Cauldron(), orders=me.orders[1:], potion=None, step=None
        )
        if deed.do is Need.SHOW and self.haul:
            haul = self.haul.after(
                self.prizes[str(self.wizards[unit].potion)].key, House.GRYFFINDOR
            )
            return evolve(self, wizards=wizards, haul=haul)
        if deed.do is Need.SHOW:
            board = tuple(potion for potion in board if potion.formula != me.potion)
        elif wizards[target].yours:
            load = str(forecasts.held_now(self.wizards[unit]))
            wizards[target] = forecasts.with_added(self.chemistry, wizards[target], load)
        elif target == "malfoy":
            board = tuple(evolve(potion, malfoys_steps=None) for potion in board)
        else:
            board = tuple(evolve(potion, goyles_steps=None) for potion in board)
        return evolve(self, wizards=wizards, blackboard=board)

    def haul_on_leaving(self) -> Haul | None:
        """Work out the haul if the pair leave now, and the rivals brew on until the bell (L35)."""
        if not (self.haul and self.bell):
            return None
        tuning, left, deeds = self.tuning, max(0, self.bell - self.tick), 0
        for rival in self.contenders:
            reading = tuning.class_skill(rival, self.difficulty, keen=False).reading_seconds
            deeds += left // max(1, tuning.ticks_for(Role.MALFOY, tuning.turn_seconds + reading))
        needed = {
            prize.key: len(self.recipe_for(formula).steps) + _DEEDS_TO_SHOW
            for formula, prize in self.prizes.items()
        }
        return self.haul.unopposed(deeds, needed)

    def race(self, formula: str) -> PotionRace:
        """Estimate how long a potion would take each student, and any rival who is after it."""
        return self._races.of(self.recipe_for(formula))

    @cached_property
    def _races(self) -> Races:
        conditions = self._conditions
        cronies = (wizard for wizard in self.wizards.values() if wizard.role is Role.CRONY)
        helpers = [crony for crony in cronies if crony.name not in self.contenders]
        return Races(
            tick=self.tick,
            pair={
                mate.name: conditions.timetable(mate).holding(seen.could_be or [None], seen.timer)
                for mate in self.pair
                if (seen := mate.cauldron)
            },
            making={mate.name: self.recipe_for(mate.potion) for mate in self.pair if mate.potion},
            wanted={prospect.plan.makes: prospect for prospect in self._prospects()},
            rivals_helper=conditions.timetable(helpers[-1]) if helpers else None,
            habits=self.tuning.full_class.on(self.difficulty),
            bell=self.bell,
        )

    def _prospects(self) -> list[Prospect]:
        rivals = RivalWatch(self._conditions, self.wizards, self.difficulty)
        if self.bell is None:
            return [
                rivals.at_the_target(self.recipe, self.malfoys_progress, self._malfoys_furthest)
            ]
        timetables = rivals.in_a_class(self.contenders, keen=self.rivals_are_keen)
        return [
            prospect_of(potion, timetables, self.emptying, self._last_deeds, self.bell)
            for potion in self.blackboard
        ]

    def preview(self, unit: str, order: Order, queued: bool = False) -> tuple[Cell, ...] | None:
        """Return the route that an order would take, now or after the unit's queue.

        It is empty if the order needs no walk, and None if there is no way.
        """
        wizard = self.wizards.get(unit)
        if wizard is None or not wizard.yours:
            return None
        legs = self.plan(unit) if queued else ()
        return self._previews.route(wizard, legs[-1].end if legs else wizard.at, order)

    def plan(self, unit: str) -> tuple[PlannedWalk, ...]:
        """Work out where each of a unit's queued orders will take it."""
        return self._previews.legs(self.wizards[unit]) if unit in self.wizards else ()

    @property
    def _previews(self) -> Previews:
        return Previews(self._conditions, self.wizards, self.next_step)
