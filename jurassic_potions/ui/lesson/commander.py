"""The meaning of clicks and keys in the lesson."""

from collections.abc import Callable, Mapping
from itertools import permutations
from typing import Any

from attrs import evolve

from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.orders import Order
from jurassic_potions.lesson.chemistry.planning import Do
from jurassic_potions.lesson.chemistry.substances import SPOILED
from jurassic_potions.lesson.chemistry.teamwork import Need
from jurassic_potions.lesson.view.lesson_view import Assignment, LessonView, WizardView
from jurassic_potions.lesson.world.level import FLOOR
from jurassic_potions.lesson.world.state import Role
from jurassic_potions.ui.board.commander import Command, Commander, Intent, Target
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.lesson.aims import Aims
from jurassic_potions.ui.lesson.book import Book
from jurassic_potions.ui.lesson.potions import Potions, name_of
from jurassic_potions.ui.lesson.steps import Instruction, instructions
from jurassic_potions.ui.shell.app import App


class LessonCommander(Commander[LessonView]):
    game = "lesson"

    def __init__(
        self,
        app: App,
        look: Callable[[], LessonView],
        give: Callable[[Order], object],
        aims: Aims,
        potions: Potions,
    ) -> None:
        super().__init__(app, look, give)
        self._aims, self._potions = aims, potions

    def units(self) -> Mapping[str, WizardView]:
        return {wizard.name: wizard for wizard in self.view.pair}

    @property
    def selected(self) -> list[str]:
        """List the selection. If the one who was chosen is in hospital, the other takes over."""
        return super().selected or list(self.units())[:1]

    def settle_selection(self) -> None:
        """Make a taking over last, so that a return from hospital does not snatch the keys."""
        self._selected = self.selected

    def is_main(self, action: str) -> bool:
        """Tell whether an order is in the main row, where a sink's replaces simmering."""
        return super().is_main(action) and not (action == "simmer" and self.view.sinks)

    def carry_out(self, intent: Intent | None) -> None:
        is_stranded = intent and not self.selected
        super().carry_out(self.cannot("game.hopeless.lesson") if is_stranded else intent)

    def commands(self) -> list[Command]:
        return [
            Command("add", aimed=self._add_from),
            Command("pour", aimed=self._pour_into),
            *([Command("empty", self._empty)] if self.view.sinks else []),
            Command("simmer", self.simmer),
            Command("show", self._show),
            Command("cover", self._cover),
            Command("uncover", self._uncover),
            Command("move", aimed=self._walk),
            *self.common_commands(),
            Command("book", self._open_book),
        ]

    def obvious(self, target: Target) -> Intent | None:
        if self._mark_at(target.cell):
            return self._add_from(target)
        if target.cell in self.view.sinks:
            return self._empty()
        if (other := self.view.wizards.get(target.name or "")) and self._would_part_with_it(other):
            return self._show() if other.role is Role.SNAPE else self._pour_into(target)
        if target.name and self.selected == [target.name]:
            return self._cover()
        return self._walk(target)

    def _would_part_with_it(self, other: WizardView) -> bool:
        """Tell whether a click on somebody means to pour. A stray one must not waste a brew."""
        view = self.view
        if other.name in self.selected:
            return False
        if other.role is Role.STUDENT:
            hints = map(view.next_step, self.selected)
            return any(hint and hint.do in (Need.DUMP, Need.UNKNOWN) for hint in hints)
        # With Shift the cauldron may be full by the time that the order's turn comes.
        cauldrons = (view.wizards[name].cauldron for name in self.selected)
        return self.app.ui.shift or any(cauldron and not cauldron.empty for cauldron in cauldrons)

    def special_key(self, action: str | None, press: Press) -> None:
        if action == "next_potion":
            self._choose_next_potion(self.selected)
        for mark, key in self._potions.keys.items():
            if key == press.key:
                self.carry_out(self.add(mark))

    def key_for_two(self, action: str | None) -> None:
        self._choose_next_potion([name for name in self.units() if action == f"{name}_potion"])

    def _choose_next_potion(self, names: list[str]) -> None:
        for name in names if self.view.blackboard else ():
            self._aims.choose_next(self.view, name)
            self.app.speaker.play("select")

    def choose_potion(self, potion: Assignment) -> None:
        for name in self.selected:
            self._aims.choose(name, potion)

    def take(self, step: Instruction, potion: Assignment | None = None) -> None:
        """Order the step of a recipe that was clicked on, and choose any potion that it is for."""
        is_alone = len(self.selected) == 1
        if potion and is_alone and self._is_on_the_other_brew(self.selected[0], step, potion):
            self.select_next(list(self.units()))
        intent = self._intent_of(step)
        if potion:
            self.choose_potion(potion)
            # Against the clock, steps are clicked faster than they are done.
            if step.after and any(
                step.after.is_done_by(queue[-1]) for queue in self._queues() if queue
            ):
                intent = evolve(intent, queued=True)
        self.carry_out(intent)

    def _is_on_the_other_brew(self, name: str, step: Instruction, potion: Assignment) -> bool:
        """Tell whether a step is for the partner's half of a potion, and would ruin this one."""
        wizard = self.view.wizards[name]
        fetching = next((order.target for order in wizard.orders if order.do == "add"), None)
        begun = (wizard.cauldron and wizard.cauldron.formula) or fetching
        listed = instructions(self.app.words, self.view, potion.recipe)
        reached = [other for other in listed if begun and other.makes == begun]
        return bool(reached) and all(other.second_brew != step.second_brew for other in reached)

    def has_ordered(self, step: Instruction, potion: Assignment) -> bool:
        makers = (name for name in self.selected if self._aims.of(self.view, name) is potion)
        return any(
            step.is_done_by(order) for name in makers for order in self.view.wizards[name].orders
        )

    def _queues(self) -> list[tuple[Order, ...]]:
        return [self.view.wizards[name].orders for name in self.selected]

    def _intent_of(self, step: Instruction) -> Intent:
        if step.mark:
            return self.add(step.mark)
        if step.do is Do.WAIT:
            return self.simmer()
        return self._hand_over(step) if step.do else self._show()

    def _hand_over(self, step: Instruction) -> Intent:
        """Have whoever holds the second brew pour it for the other, whichever is selected."""
        for giver, taker in permutations(self.view.pair, 2):
            if giver.cauldron and giver.cauldron.formula == step.added:
                order = Order(giver.name, "pour", target=taker.name, careful=True)
                return Intent("pour", "", (order,))
        return self.cannot("intent.no_second_brew")

    def add(self, mark: str) -> Intent:
        what = name_of(self.app.words, self.view.chemistry, mark)
        return self._carefully(
            self._each("add", self.app.words("intent.add", what=what), target=mark)
        )

    def simmer(self) -> Intent:
        """Queue a simmer, as it is ordered while the last ingredient is still being fetched."""
        return self._carefully(evolve(self._each("simmer", ""), queued=True))

    def _cover(self) -> Intent:
        """Cover now, holding the queue. With Shift it waits its turn, and holds nothing up."""
        do = "cover" if self.app.ui.shift else "guard"
        return evolve(self._each(do, self.app.words("intent.cover")), icon="cover", queued=True)

    def _uncover(self) -> Intent:
        """Uncover now, keeping the queue: `uncover` goes ahead of orders only to end a guard."""
        steps = ("uncover",) if self.app.ui.shift else ("guard", "uncover")
        orders = tuple(Order(name, do) for name in self.selected for do in steps)
        return Intent("uncover", "", orders, queued=True)

    def _carefully(self, intent: Intent) -> Intent:
        """Make orders for a good brew stop if it spoils. One given for a spoiled brew is meant."""

        def mind(order: Order) -> Order:
            cauldron = self.view.wizards[order.unit].cauldron
            is_meant = cauldron and cauldron.formula == SPOILED and not self.app.ui.shift
            return order if is_meant else evolve(order, careful=True)

        return evolve(intent, orders=tuple(map(mind, intent.orders)))

    def _each(self, do: str, text: str, **details: Any) -> Intent:
        return Intent(do, text, tuple(Order(name, do, **details) for name in self.selected))

    def _mark_at(self, cell: Cell) -> str | None:
        return next((jar.mark for jar in self.view.containers if jar.at == cell), None)

    def _add_from(self, target: Target) -> Intent:
        mark = self._mark_at(target.cell)
        return self.add(mark) if mark else self.cannot("intent.pick_container")

    def _pour_into(self, target: Target) -> Intent:
        if target.name in (None, "snape", *self.selected):
            return self.cannot("intent.pick_student")
        text = self.app.words("intent.pour", who=target.name or "")
        intent = self._each("pour", text, target=target.name)
        return self._carefully(intent) if target.name in self.units() else intent

    def _empty(self) -> Intent:
        return self._each("empty", self.app.words("intent.empty"))

    def _show(self) -> Intent:
        return self._carefully(self._each("show", self.app.words("intent.show")))

    def _walk(self, target: Target) -> Intent:
        view, (x, y) = self.view, target.cell
        if view.rows[y][x] != FLOOR:
            return self.cannot("intent.no_floor")
        # Two cannot share a cell, so the second stands beside the first.
        starts = [view.wizards[name].at for name in self.selected]
        beside = sorted(view.floor_beside((x, y)), key=lambda cell: distance(cell, starts[-1]))
        places = zip(self.selected, [(x, y), *beside], strict=False)
        orders = tuple(Order(name, "move", to=cell) for name, cell in places)
        return Intent("move", self.app.words("intent.walk"), orders)

    def _open_book(self) -> None:
        self.app.push(Book(self.app, self.view, self._potions))
