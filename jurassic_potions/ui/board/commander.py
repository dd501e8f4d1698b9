"""The commander, which turns clicks and keys into orders. Each game says what they mean."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, TypeVar

from attrs import evolve, frozen

from jurassic_potions.engine.events import Event
from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.views import UnitView, View
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.controls.order_buttons import BUTTONS, ROWS
from jurassic_potions.ui.shell.app import App

V = TypeVar("V", bound=View)


@frozen
class Target:
    """The cell that the pointer is on, and perhaps somebody who is drawn there."""

    cell: Cell
    name: str | None = None


@frozen
class Intent:
    """The orders that a click would give, and words for them. With none, the words say why not."""

    icon: str
    text: str
    orders: tuple[Order, ...] = ()
    queued: bool = False  # even without Shift


@frozen
class Command:
    """An order's button. `action` is its name in `order_buttons.py` and in the catalogue."""

    action: str
    at_once: Callable[[], Intent | None] | None = None
    aimed: Callable[[Target], Intent] | None = None
    item: str | None = None  # what is to be used, for an order that has a choice


class Commander(Generic[V]):
    game: str  # its scope among the buttons

    def __init__(self, app: App, look: Callable[[], V], give: Callable[[Order], object]) -> None:
        self.app = app
        self.aiming: Command | None = None
        self.groups: dict[str, tuple[str, ...]] = {}  # the units that each digit selects
        self._look, self._give = look, give
        self._selected = list(self.units())[:1]

    # What each game supplies.

    def units(self) -> Mapping[str, UnitView]:
        """Return the player's units, in the order that Tab takes them."""
        raise NotImplementedError

    def commands(self) -> list[Command]:
        """List the commands that suit the selection."""
        raise NotImplementedError

    def obvious(self, target: Target) -> Intent | None:
        """Return what a right click does."""
        raise NotImplementedError

    def special_key(self, action: str | None, press: Press) -> None:
        raise NotImplementedError

    def key_for_two(self, action: str | None, press: Press) -> None:
        """Handle a key of two players at one keyboard, other than those that they steer with."""

    def can(self, unit: str, ability: str) -> bool:
        return False

    def retry_refused(self, refusal: Event) -> bool:
        """Give another order in place of a refused one, where the player's wish is plain."""
        return False

    # Selecting.

    @property
    def view(self) -> V:
        return self._look()

    @property
    def selected(self) -> list[str]:
        units = self.units()
        return [name for name in self._selected if name in units]

    def select(self, names: Iterable[str], *, adding: bool = False) -> None:
        names = [name for name in names if name in self.units()]
        if not names:
            return
        if adding:
            dropping = set(names) <= set(self.selected) and len(self.selected) > len(names)
            kept = [name for name in self.selected if name not in names]
            names = kept if dropping else kept + names
        self._selected, self.aiming = names, None
        self.app.speaker.play("select")

    def pick(self, name: str) -> None:
        """Select a unit that has been clicked on, or add it with Shift."""
        self.select([name], adding=self.app.ui.shift)

    def select_next(self, among: list[str], step: int = 1) -> None:
        last = next((name for name in reversed(self.selected) if name in among), None)
        if among:
            self.select([among[(among.index(last) + step) % len(among) if last else 0]])

    # Ordering.

    def intent(self, target: Target) -> Intent | None:
        if not self.selected:
            return None
        if self.aiming and self.aiming.aimed:
            return self.aiming.aimed(target)
        return self.obvious(target)

    def is_main(self, action: str) -> bool:
        """Tell whether an order is one of the few that the selection shows at once."""
        main = ROWS[action].main
        if isinstance(main, bool):
            return main
        return any(self.can(name, ability) for name in self.selected for ability in main)

    def choose(self, command: Command) -> None:
        self.aiming = None
        if command.at_once:
            self.carry_out(command.at_once())
        else:
            self.aiming = command

    def choose_action(self, action: str | None) -> bool:
        """Choose the command of that name. Returns whether the selection has one."""
        for command in self.commands():
            if command.action == action:
                self.choose(command)
                return True
        return False

    def carry_out(self, intent: Intent | None) -> None:
        """Give an intent's orders. With Shift they join the queue, and without it replace it."""
        if intent is None:
            return
        if not intent.orders:
            self.say_why_not(intent.text)
            self.app.speaker.play("refused")
            return
        queueing = self.app.ui.shift or intent.queued
        ordered: set[str] = set()
        for order in intent.orders:
            self._give(evolve(order, replace=not queueing and order.unit not in ordered))
            ordered.add(order.unit)
        self.app.speaker.play("order")
        self.aiming = self.aiming if self.app.ui.shift else None

    def say_why_not(self, text: str) -> None:
        self.app.notify(text)

    def key(self, action: str | None, press: Press) -> None:
        if action == "next_unit":
            self.select_next(list(self.units()), -1 if press.shift else 1)
        elif not self.choose_action(action):
            self.special_key(action, press)

    def common_commands(self) -> list[Command]:
        """List the commands to wait, and for each plain order that somebody selected can take."""

        def to_all(do: str, units: list[str], seconds: float | None = None) -> Command:
            orders = tuple(Order(name, do, seconds=seconds) for name in units)
            return Command(do, lambda: Intent(do, "", orders))

        commands = [to_all("wait", self.selected, self.view.tuning.wait_seconds)]
        for do, button in (BUTTONS["orders"] | BUTTONS[self.game]).items():
            able = [
                name
                for name in self.selected
                if not button.ability or self.can(name, button.ability)
            ]
            if button.plain and (able or not button.ability):
                commands.append(to_all(do, able))
        return commands

    def cannot(self, code: str) -> Intent:
        return Intent("forbidden", self.app.words(code))
