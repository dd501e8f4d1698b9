"""The meaning of clicks and keys in the lesson."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from attrs import evolve

from jurassic_potions.engine.grid import Cell, distance
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.orders import Order
from jurassic_potions.lesson.chemistry.planning import Do
from jurassic_potions.lesson.chemistry.substances import SPOILED
from jurassic_potions.lesson.chemistry.teamwork import Need
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.view.parts import WizardView
from jurassic_potions.lesson.world.level import FLOOR
from jurassic_potions.lesson.world.state import Role
from jurassic_potions.ui.board.commander import Command, Commander, Intent, Target
from jurassic_potions.ui.board.scene import Scene
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.controls.keys import POTION_ACTIONS
from jurassic_potions.ui.lesson import states, wanted
from jurassic_potions.ui.lesson.potions import PotionLooks, name_of
from jurassic_potions.ui.lesson.steps import Instruction

_DIGITS_FOR_TWO = {"harry": "12345", "hermione": "67890"}  # a key for each place on the blackboard
SINGLE_STEPS = ("add", "pour", "receive", "empty", "simmer", "show")
_LONG_ORDERS = ("brew", "spoil")  # which a single step takes over from


class LessonCommander(Commander[LessonView]):
    game = "lesson"

    def __init__(
        self,
        scene: Scene[LessonView],
        look: Callable[[], LessonView],
        give: Callable[[Order], object],
        potions: PotionLooks,
        open_book: Callable[[], None],
    ) -> None:
        super().__init__(scene.app, look, give)
        self._scene, self._potions, self._open_book = scene, potions, open_book

    @property
    def is_for_two(self) -> bool:
        return self._scene.key_mode == "duo"

    def say_why_not(self, text: str) -> None:
        """Say it in the top bar, unless the room is empty of the pair or an alarm has the bar."""
        if self.selected and not states.in_danger(self.view):
            self._scene.reply(self.selected[0], say("verbatim", text=text))
        else:
            super().say_why_not(text)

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
        """Give an intent's orders. A new brew or a step never takes a lid off under attack."""
        if intent and not self.selected:
            intent = self.cannot("game.hopeless.lesson")
        elif intent and intent.orders and not self.app.ui.shift:
            is_work = intent.orders[0].do in (*_LONG_ORDERS, *SINGLE_STEPS)
            intent = self._taking_over(intent) if is_work else intent
        super().carry_out(intent)

    def _taking_over(self, intent: Intent) -> Intent:
        """End the long order that a single step would wait behind, but keep any guard."""
        names = dict.fromkeys(order.unit for order in intent.orders)
        busy = [name for name in names if self._has_order(name, *_LONG_ORDERS)]
        stops = [Order(name, "stop") for name in busy if intent.queued]
        replaced = busy if intent.queued else names
        guards = [Order(name, "guard") for name in replaced if self._has_order(name, "guard")]
        return evolve(intent, orders=(*stops, *intent.orders, *guards))

    def _has_order(self, name: str, *kinds: str) -> bool:
        return any(order.do in kinds for order in self.view.wizards[name].orders)

    def commands(self) -> list[Command]:
        return [
            Command("cover", self._cover),
            Command("spoil", aimed=self._spoil_whoever_is_at),
            Command("add", aimed=self._add_from),
            Command("pour", aimed=self._pour_into),
            *([Command("empty", self._empty)] if self.view.sinks else []),
            Command("simmer", self.simmer),
            Command("show", self._show),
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
        if target.name in self._rivals and not self._has_a_load_of_their_own():
            return self._spoil_whoever_is_at(target)
        if (other := self.view.wizards.get(target.name or "")) and self._would_part_with_it(other):
            return self._show() if other.role is Role.SNAPE else self._pour_into(target)
        if target.name and self.selected == [target.name]:
            return self._cover(self.selected)
        return self._walk(target)

    def _would_part_with_it(self, other: WizardView) -> bool:
        """Tell whether a click on somebody means to pour. A stray one must not waste a brew."""
        view = self.view
        if other.name in self.selected:
            return False
        if other.role is Role.STUDENT:
            hints = map(view.next_step, self.selected)
            return any(hint and hint.do in (Need.DUMP, Need.UNKNOWN) for hint in hints)
        # The cauldron may be full by the time that the order's turn comes.
        students = (view.wizards[name] for name in self.selected)
        return self.app.ui.shift or any(
            view.will_hold(student.name) or (student.cauldron and not student.cauldron.empty)
            for student in students
        )

    def special_key(self, action: str | None, press: Press) -> None:
        if action in POTION_ACTIONS:
            self._brew_in_place(POTION_ACTIONS.index(action))
        elif action == "next_potion":
            self._brew_the_next(self.next_brewer())
        for mark, key in self._potions.keys.items():
            if key == press.key:
                self.carry_out(self.add(mark))

    def key_for_two(self, action: str | None, press: Press) -> None:
        for name in self.units():
            if action == f"{name}_potion":
                self._brew_the_next(name)
            elif action is None and press.digit is not None and press.key in _DIGITS_FOR_TWO[name]:
                self._brew_in_place(_DIGITS_FOR_TWO[name].index(press.key), name)

    def potion_key(self, place: int, name: str) -> str:
        """Name the key that gives this student the potion in a place, if one does."""
        if self.is_for_two:
            return _DIGITS_FOR_TWO.get(name, "")[place : place + 1]
        has_key = place < len(POTION_ACTIONS) and name == self.next_brewer(
            wanted.potions_up(self.view)[place]
        )
        return self.app.keymap.label_for(POTION_ACTIONS[place]) if has_key else ""

    def cover_key(self, name: str) -> str:
        return self.app.keymap.label_for(f"{name}_cover" if self.is_for_two else "cover")

    # Whole potions.

    def next_brewer(self, formula: str | None = None) -> str | None:
        """Name whoever a click on a potion goes to: the least busy, or else the selected one.

        A prize stays with its maker, so that a second click sets up no race between the pair.
        """
        selected, is_a_prize = self.selected, formula in self.view.prizes

        def claim(student: WizardView) -> tuple[bool, ...]:
            has_it = is_a_prize and student.potion == formula and not student.helping
            is_busy = student.potion or self._has_order(student.name, *_LONG_ORDERS)
            return has_it, student.idle, not is_busy, student.name in selected

        return max(self.view.pair, key=claim).name if selected else None

    def brew(self, formula: str, name: str | None = None) -> None:
        """Have a student make a potion. With Shift, it comes after whatever they have to do."""
        name = name or self.next_brewer(formula)
        orders = (Order(name, "brew", target=formula),) if name in self.units() and name else ()
        self.carry_out(Intent("brew", self.app.words("student.in_hospital"), orders))

    def _brew_in_place(self, place: int, name: str | None = None) -> None:
        for formula in wanted.potions_up(self.view)[place : place + 1]:
            self.brew(formula, name)

    def _brew_the_next(self, name: str | None) -> None:
        """Move a student on to the next potion, or start them on one that suits their brew."""
        view, up = self.view, wanted.potions_up(self.view)
        if not (name and up):
            return
        if (potion := view.wizards[name].potion) in up:
            self.brew(up[(up.index(potion) + 1) % len(up)], name)
            return
        taken = [student.potion for student in view.pair]
        self.brew(min([*view.could_become(name), *up], key=taken.__contains__), name)

    # Sabotage.

    @property
    def _rivals(self) -> tuple[str, ...]:
        return self.view.contenders or ("malfoy",)

    def spoil(self, rival: str) -> None:
        """Send the least busy student to spoil a rival's brew."""
        self.carry_out(self._spoil(rival, self.next_brewer()))

    def _has_a_load_of_their_own(self) -> bool:
        """Tell whether the selected student has mixed something by hand, to be poured as it is."""
        return any(self.view.will_hold(name) for name in self.selected[:1])

    def _spoil_whoever_is_at(self, target: Target) -> Intent:
        if target.name is None or target.name not in self._rivals:
            return self.cannot("intent.pick_rival")
        return self._spoil(target.name, self.selected[0])

    def _spoil(self, rival: str, name: str | None) -> Intent:
        orders = (Order(name, "spoil", target=rival),) if name else ()
        return Intent("skull", self.app.words("intent.spoil", who=rival), orders)

    # Single steps, each of which joins the queue.

    def take(self, step: Instruction) -> None:
        """Give the step that was clicked on to whoever's cauldron will be ready for it."""
        view, selected = self.view, self.selected
        free = [name for name in self.units() if name in selected or not view.wizards[name].potion]
        held = step.after.makes if step.after else None
        ready = [name for name in free if self._holds_when_free(name) == held]
        name = max(ready, key=selected.__contains__, default=None)
        self.carry_out(self._step_for(name, step) if name else self.cannot("intent.not_ready"))

    def _holds_when_free(self, name: str) -> str | None:
        """Work out what a new step would find in a cauldron. It cuts a long order short."""
        cauldron = self.view.wizards[name].cauldron
        if cauldron and self._has_order(name, *_LONG_ORDERS):
            return cauldron.formula
        return self.view.will_hold(name)

    def _step_for(self, name: str, step: Instruction) -> Intent:
        if step.do is not Do.POUR:
            do = {Do.ADD: "add", Do.WAIT: "simmer", None: "show"}[step.do]
            return Intent(do, "", (Order(name, do, target=step.mark, careful=True),), queued=True)
        for giver in self.units():
            if giver != name and self._holds_when_free(giver) == step.added:
                return self._hand_over(giver, name)
        return self.cannot("intent.no_second_brew")

    def _hand_over(self, giver: str, taker: str) -> Intent:
        """Have one pour into the other's cauldron, once both have got to that in their queues."""
        pour = Order(giver, "pour", target=taker, careful=True)
        orders = pour, Order(taker, "receive", careful=True)
        return Intent("pour", self.app.words("intent.pour", who=taker), orders, queued=True)

    def add(self, mark: str) -> Intent:
        what = name_of(self.app.words, self.view.chemistry, mark)
        return self._carefully(
            self._each("add", self.app.words("intent.add", what=what), target=mark)
        )

    def simmer(self) -> Intent:
        return self._carefully(self._each("simmer", ""))

    def cover_the_threatened(self) -> None:
        self.carry_out(self._cover())

    def _cover(self, names: Sequence[str] = ()) -> Intent:
        """Cover these, or whoever is attacked, or else the selected. Shift queues a lid."""
        if self.app.ui.shift:
            return self._each("cover", self.app.words("intent.cover"))
        guards = (Order(name, "guard") for name in names or self.view.threatened or self.selected)
        return Intent("cover", self.app.words("intent.cover"), tuple(guards), queued=True)

    def _uncover(self) -> Intent:
        """Uncover now, keeping the queue: `uncover` goes ahead of orders only to end a guard."""
        steps = ("uncover",) if self.app.ui.shift else ("guard", "uncover")
        orders = tuple(Order(name, do) for name in self.selected for do in steps)
        return Intent("uncover", "", orders, queued=True)

    def _carefully(self, intent: Intent) -> Intent:
        """Make orders for a good brew stop if it spoils. One given for a spoiled brew is meant."""

        def mind(order: Order) -> Order:
            student = self.view.wizards[order.unit]
            is_spoiled = student.cauldron and student.cauldron.formula == SPOILED
            is_meant = is_spoiled and not (student.orders or self.app.ui.shift)
            return order if is_meant else evolve(order, careful=True)

        return evolve(intent, orders=tuple(map(mind, intent.orders)))

    def _each(self, do: str, text: str, **details: Any) -> Intent:
        orders = tuple(Order(name, do, **details) for name in self.selected)
        return Intent(do, text, orders, queued=True)

    def _mark_at(self, cell: Cell) -> str | None:
        return next((jar.mark for jar in self.view.containers if jar.at == cell), None)

    def _add_from(self, target: Target) -> Intent:
        mark = self._mark_at(target.cell)
        return self.add(mark) if mark else self.cannot("intent.pick_container")

    def _pour_into(self, target: Target) -> Intent:
        if target.name is None or target.name in ("snape", *self.selected):
            return self.cannot("intent.pick_student")
        text = self.app.words("intent.pour", who=target.name)
        if target.name in self.units() and not self.view.wizards[target.name].potion:
            return self._hand_over(self.selected[0], target.name)
        return self._each("pour", text, target=target.name)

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
