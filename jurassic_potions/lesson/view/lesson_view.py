"""The player's knowledge of a lesson (L7, T8). The window and the bots get nothing else."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from attrs import evolve, field, frozen

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.views import UnitView, View
from jurassic_potions.lesson.chemistry.analysis import RecipeAnalysis
from jurassic_potions.lesson.chemistry.planning import Plan
from jurassic_potions.lesson.chemistry.substances import SPOILED, Chemistry
from jurassic_potions.lesson.chemistry.teamwork import Hint, Need, share_out
from jurassic_potions.lesson.view.races import PotionRace, Prospect, Races
from jurassic_potions.lesson.wizards.orders import VERBS, Surroundings
from jurassic_potions.lesson.wizards.walking import quickest_route
from jurassic_potions.lesson.world.contest import Award
from jurassic_potions.lesson.world.haul import Haul
from jurassic_potions.lesson.world.level import PAIR_NAMES, Prize
from jurassic_potions.lesson.world.state import House, Ploy, Progress, Role, Span, WindUp
from jurassic_potions.lesson.world.timetable import Conditions, Timetable
from jurassic_potions.lesson.world.tuning import Charm, LessonTuning, MalfoySkill

# The single order whose walk is the same as that for a hint.
_SINGLE_STEPS = {Need.HOLD: "pour", Need.DUMP: "empty", Need.UNKNOWN: "empty"}
_DEEDS_TO_SHOW = 2  # a potion, counting the walk to Snape and back as one


@frozen
class Container:
    at: Cell
    mark: str  # the ingredient's formula, and the `target` of an order to add it
    name: str


@frozen
class Cauldron:
    """The inside of a cauldron that one of the pair can see into."""

    description: str | None = None  # None if it is empty
    formula: str | None = None  # None if it is empty, or the pair cannot tell which it is
    could_be: tuple[str, ...] = ()  # every formula that fits what the pair have seen
    timer: Span | None = None  # its reaction, if the pair saw it form and can tell which it is

    @property
    def empty(self) -> bool:
        return self.description is None


@frozen(kw_only=True)
class WizardView(UnitView):
    role: Role
    house: House | None  # None for Snape
    cauldron: Cauldron | None  # None if the pair cannot see into it, and for Snape
    covered: bool
    # Each of these is None unless it is going on now.
    covering: Span | None  # putting the lid on
    scolding: Span | None
    cooldown: Span | None  # until the next action; known only of the pair
    wind_up: WindUp | None  # Crabbe or Goyle, about to pour
    ploy: Ploy | None  # what Crabbe or Goyle is plainly up to
    reading: bool  # Malfoy or Goyle, with his nose in the book
    reading_since: int | None
    facing: Cell | None  # Snape's, as (dx, dy)
    route: tuple[Cell, ...]  # the cells that one of the pair has set out to walk
    threatened: bool  # one of the pair is under attack, and has something to lose
    # What a `brew` order has one of the pair doing, whether it is theirs or the partner's.
    potion: str | None
    step: Hint | None
    helping: str | None  # the partner, if the order is theirs
    idle_since: int | None

    @property
    def idle(self) -> bool:
        """Say whether this is one of the pair, who has no orders and is not helping."""
        return self.idle_since is not None


@frozen
class SnapesTurn:
    """Snape's next walk, or the rest of this one, unless somebody gets in his way."""

    route: tuple[Cell, ...]
    gaze: frozenset[Cell]  # what he will see at its end
    tick: int  # when he takes the next step


@frozen
class Leg:
    """A queued order, and the walk that it would take as things stand."""

    order: Order
    route: tuple[Cell, ...]  # without the cell that it starts from
    end: Cell


@frozen(kw_only=True)
class Assignment:
    """A potion on the blackboard of a full class."""

    formula: str
    name: str
    key: str  # empty unless it is for keeps
    points: int  # for showing it now
    timer: Span  # it comes down when this ends
    recipe: Plan
    # How many of its steps Malfoy seems to have done. None if his jars say that it is not his.
    malfoys_steps: int | None
    goyles_steps: int | None  # likewise, and None if he is not among the `contenders`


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
    blackboard: tuple[Assignment, ...]
    prizes: Mapping[str, Prize]  # all that may go up, by formula
    points: Mapping[House, int]
    awards: tuple[Award, ...]  # how the points have gone, in order
    bell: int | None  # the tick on which the class is over
    last_minute: int | None  # and that from which potions are worth more
    back_at: Mapping[str, int]  # the tick on which each who is in hospital comes back
    malfoys_jars: tuple[str, ...]  # the marks of what he has been seen to add to this brew
    goyles_jars: tuple[str, ...]
    contenders: tuple[str, ...]  # the rivals who brew for the blackboard: Malfoy, and maybe Goyle
    emptying: tuple[str, ...]  # those of them who are off to get rid of a brew
    rivals_are_keen: bool  # they trail, under a tuning that then has them read less
    haul: Haul | None  # who holds each key, and how firmly; None unless the potions are for keeps

    _last_deeds: Mapping[str, int] = field(repr=False)  # the tick of each contender's, all seen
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
        begun = [potion for potion in times if self._held(unit) and not times[potion].empties]
        return tuple(sorted(begun, key=lambda potion: times[potion].ticks))

    def will_hold(self, unit: str) -> str | None:
        """Work out what a student will hold when their queue is done, if all goes well."""
        return self._held_after(unit, self.wizards[unit].orders)

    def _held(self, unit: str) -> str | None:
        cauldron = self.wizards[unit].cauldron
        return None if not cauldron or cauldron.empty else cauldron.formula or SPOILED

    def _held_after(self, unit: str, orders: Sequence[Order]) -> str | None:
        held, chemistry = self._held(unit), self.chemistry
        for order in orders:
            if order.do == "add":
                held = chemistry.mix(held, str(order.target))
            elif order.do == "simmer" and held:
                held = chemistry[held].becomes or held
            elif order.do == "receive" and (load := self._load_for(unit)):
                held = chemistry.mix(held, load)
            elif order.do in ("pour", "empty", "show", "brew", "spoil"):
                held = None
        return held

    def _load_for(self, unit: str) -> str | None:
        """Work out what the partner's next pour will bring a student."""
        for mate in self.pair:
            deeds = [order for order in mate.orders if order.do != "receive"]
            for done, order in enumerate(deeds):
                if (order.do, order.target) == ("pour", unit):
                    return self._held_after(mate.name, deeds[:done])
        return None

    def after_next_deed(self, unit: str) -> "LessonView | None":
        """Foresee the view after the add, pour or showing that a student is bound for.

        Their `arrives_at` is then the tick of the deed. Only what the deed touches is changed.
        Return None unless a `brew` or `spoil` order has them on their way to one.
        """
        me = self.wizards[unit]
        if not (deed := self._next_deed(me)):
            return None
        walked = max(self.tick, me.arrives_at) + len(me.route) * self.ticks_per_step
        tick = max(walked, me.cooldown.end if me.cooldown else 0)
        cooldown = Span(tick, tick + self.tuning.ticks_for(me.role, self.tuning.turn_seconds))
        me = evolve(me, at=(me.at, *me.route)[-1], route=(), arrives_at=tick, cooldown=cooldown)
        wizards, board, target = dict(self.wizards), self.blackboard, str(deed.target)
        if deed.do is Need.ADD:
            wizards[unit] = self._with_added(me, target)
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
            wizards[target] = self._with_added(wizards[target], str(self._held(unit)))
        elif target == "malfoy":
            board = tuple(evolve(potion, malfoys_steps=None) for potion in board)
        else:
            board = tuple(evolve(potion, goyles_steps=None) for potion in board)
        return evolve(self, wizards=wizards, blackboard=board)

    def _next_deed(self, student: WizardView) -> Hint | None:
        order = student.orders[0] if student.orders else None
        is_held_up = student.waiting and student.waiting.code != "waits.cooldown"
        if is_held_up or (order and order.do not in ("brew", "spoil")):
            return None
        if order and order.do == "spoil":
            is_loaded = self._held(student.name) and order.target in self.wizards
            return Hint(Need.POUR, order.target) if is_loaded else None
        step = student.step
        return step if step and step.do in (Need.ADD, Need.POUR, Need.SHOW) else None

    def _with_added(self, student: WizardView, load: str) -> WizardView:
        mixed = self.chemistry.mix(self._held(student.name), load)
        return evolve(
            student, cauldron=Cauldron(self.chemistry[mixed].description, mixed, (mixed,))
        )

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
        if self.bell is None:
            return [Prospect(self.recipe, 1, None, self._malfoy_at_the_target())]
        skill, keen = self.tuning.class_skill, self.rivals_are_keen
        rivals = {
            name: self._reader(name, skill(name, self.difficulty, keen=keen))
            for name in self.contenders
            if name in self.wizards
        }
        prospects = []
        for potion in self.blackboard:
            steps = {"malfoy": potion.malfoys_steps, "goyle": potion.goyles_steps}
            after_it = {
                name: self._after_his_jars(name, timetable.after_steps(potion.recipe, done))
                for name, timetable in rivals.items()
                if (done := steps[name]) is not None
            }
            ends_at = min(potion.timer.end, self.bell)
            prospects.append(Prospect(potion.recipe, potion.points, ends_at, after_it))
        return prospects

    def _after_his_jars(self, name: str, timetable: Timetable) -> Timetable:
        if name in self.emptying:
            return timetable.holding([SPOILED])
        return evolve(timetable, formed_at=self._last_deeds.get(name))

    def _malfoy_at_the_target(self) -> dict[str, Timetable]:
        if not (seen := self.malfoys_progress):
            return {}
        skill = self.tuning.classic_skill(self.difficulty)
        is_rereading = seen.steps < self._malfoys_furthest
        timetable = self._reader("malfoy", skill, is_rereading=is_rereading)
        timetable = timetable.after_steps(self.recipe, seen.steps)
        timetable = evolve(timetable, formed_at=seen.since, pages_read=self._malfoys_furthest)
        return {"malfoy": timetable.holding([SPOILED]) if seen.ruined else timetable}

    def _reader(self, name: str, skill: MalfoySkill, *, is_rereading: bool = False) -> Timetable:
        """Begin a rival's timetable, from when he should have finished the page that he is on."""
        rival = self.wizards[name]
        timetable = self._conditions.timetable(rival, skill)
        since = rival.reading_since if self.tick else 0  # he begins with the book
        page = round(timetable.page * (skill.rereading if is_rereading else 1))
        return timetable if since is None else timetable.delayed_until(since + page)

    def preview(self, unit: str, order: Order, queued: bool = False) -> tuple[Cell, ...] | None:
        """Return the route that an order would take, now or after the unit's queue.

        It is empty if the order needs no walk, and None if there is no way.
        """
        wizard = self.wizards.get(unit)
        if wizard is None or not wizard.yours:
            return None
        legs = self.plan(unit) if queued else ()
        return self._route(wizard, legs[-1].end if legs else wizard.at, order)

    def plan(self, unit: str) -> tuple[Leg, ...]:
        """Work out where each of a unit's queued orders will take it."""
        wizard = self.wizards.get(unit)
        if wizard is None:
            return ()
        legs: list[Leg] = []
        here = wizard.at
        for order in wizard.orders:
            route = (() if legs else wizard.route) or self._route(wizard, here, order) or ()
            here = route[-1] if route else here
            legs.append(Leg(order, route, here))
        return tuple(legs)

    def _route(self, wizard: WizardView, start: Cell, order: Order) -> tuple[Cell, ...] | None:
        route = quickest_route(
            self._conditions.room,
            start,
            self._places_for(wizard, order, start),
            house=wizard.house,
            crowd=[other for other in self.wizards.values() if other is not wizard],
            tick=self.tick,
            step_ticks=self.ticks_per_step,
        )
        return None if route is None else tuple(route)

    def _places_for(self, wizard: WizardView, order: Order, start: Cell) -> Sequence[Cell]:
        if order.do == "brew" and (hint := self.next_step(wizard.name, order.target)):
            deed = hint.then or hint
            step = Order(wizard.name, _SINGLE_STEPS.get(deed.do, deed.do), target=deed.target)
            return self._places_for(wizard, step, start) or [start]
        if order.do == "show" and self.tuning.gives(wizard.role, Charm.POSTING):
            return [start]
        places = {name: other.at for name, other in self.wizards.items()}
        scene = Surroundings(self._conditions.room, places)
        verb = VERBS.get(order.do)
        return verb.preview(scene, order) if verb and verb.preview else [start]
