"""Two players at one keyboard: one steers Harry, and the other Hermione."""

from collections.abc import Callable

from jurassic_potions.engine.grid import Cell, beside, on_board, size_of
from jurassic_potions.engine.orders import Order
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.view.parts import WizardView
from jurassic_potions.lesson.world.level import FLOOR, PAIR_NAMES
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import ARROWS

_EARLY_TICKS = 2  # a step is ordered just before the last ends, so that walking does not stutter


class TwoPlayers:
    def __init__(
        self, app: App, look: Callable[[], LessonView], give: Callable[[Order], object]
    ) -> None:
        self._app, self._look, self._give = app, look, give
        self._held: set[str] = set()
        self._tapped: set[str] = set()  # a tap counts, even if it is over before the step can start
        self._facing: dict[str, Cell] = dict.fromkeys(PAIR_NAMES, (0, 1))

    def key(self, action: str | None) -> None:
        name, _, what = (action or "").partition("_")
        view = self._look()
        if not action or not (wizard := view.wizards.get(name)):
            return
        if what in ARROWS:
            self._tapped = {key for key in self._tapped if not key.startswith(name)} | {action}
            self._held.add(action)
        elif what == "cover":
            self._work_the_lid(view, wizard)
        elif what in ("use", "pour"):
            self._act(view, wizard, what)

    def _act(self, view: LessonView, wizard: WizardView, what: str) -> None:
        if order := self._use(view, wizard) if what == "use" else self._pour(view, wizard):
            self._give(order)
        else:
            self._app.notify(self._app.words(f"duo.cannot_{what}", who=wizard.name))

    def _work_the_lid(self, view: LessonView, wizard: WizardView) -> None:
        """Put the lid on or lift it. Under attack a second press is a slip, and leaves it on."""
        name = wizard.name
        # A key that is still held would walk the lid straight off again.
        self._held, self._tapped = (
            {key for key in keys if not key.startswith(name)} for keys in (self._held, self._tapped)
        )
        if wizard.covered and not view.attackers(name):
            self._give(Order(name, "uncover"))
        elif not wizard.potion and all(order.do in ("move", "cover") for order in wizard.orders):
            self._give(Order(name, "cover", replace=True))
        else:  # a potion, or whatever else was to be done, is kept for afterwards
            self._give(Order(name, "guard"))

    def let_go(self, action: str | None = None) -> None:
        self._held = self._held - {action} if action else set()

    def steer(self) -> None:
        view = self._look()
        for wizard in view.pair:
            keys = [way for way in ARROWS if f"{wizard.name}_{way}" in self._held | self._tapped]
            if keys and wizard.arrives_at <= view.tick + _EARLY_TICKS:
                self._tapped -= {f"{wizard.name}_{way}" for way in keys}
                dx, dy = (sum(ARROWS[way][axis] for way in keys) for axis in (0, 1))
                self._facing[wizard.name] = dx, dy
                self._step(view, wizard, dx, dy)

    def _step(self, view: LessonView, wizard: WizardView, dx: int, dy: int) -> None:
        """Order one step. Going diagonally, a student slides along whatever is in the way."""
        for step in ((dx, dy), (dx, 0), (0, dy)):
            x, y = cell = wizard.at[0] + step[0], wizard.at[1] + step[1]
            if step == (0, 0) or not on_board(cell, size_of(view.rows)) or view.rows[y][x] != FLOOR:
                continue
            if (other := view.wizard_at(cell)) is None or other.house == wizard.house:
                order = Order(wizard.name, "move", to=cell, replace=True)
                if wizard.orders != (order,):
                    self._give(order)
                return

    def _nearest_ahead(self, wizard: WizardView, things: dict[Cell, Order]) -> Order | None:
        (x, y), (dx, dy) = wizard.at, self._facing[wizard.name]
        near = [cell for cell in things if beside(cell, wizard.at)]
        best = min(
            near, key=lambda cell: abs(cell[0] - x - dx) + abs(cell[1] - y - dy), default=None
        )
        return things[best] if best else None

    def _use(self, view: LessonView, wizard: WizardView) -> Order | None:
        things = {
            jar.at: Order(wizard.name, "add", target=jar.mark, replace=True)
            for jar in view.containers
        }
        things[view.wizards["snape"].at] = Order(wizard.name, "show", replace=True)
        return self._nearest_ahead(wizard, things)

    def _pour(self, view: LessonView, wizard: WizardView) -> Order | None:
        students = (other for other in view.wizards.values() if other.house)
        things = {
            other.at: Order(wizard.name, "pour", target=other.name, replace=True)
            for other in students
        }
        things |= dict.fromkeys(view.sinks, Order(wizard.name, "empty", replace=True))
        return self._nearest_ahead(wizard, things)

    def reminder(self) -> str:
        words, label = self._app.words, self._app.keymap.label_for
        return "     ".join(
            words(
                "duo.reminder",
                who=name,
                walk=" ".join(label(f"{name}_{way}") for way in ("up", "left", "down", "right")),
                **{what: label(f"{name}_{what}") for what in ("use", "pour", "cover", "potion")},
            )
            for name in PAIR_NAMES
        )
