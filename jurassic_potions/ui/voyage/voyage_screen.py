"""What the voyage's own screens share: they show its view, and give the ship its orders."""

from collections.abc import Callable

from jurassic_potions.engine.orders import Order
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.menu_screen import MenuScreen
from jurassic_potions.voyage.view import VoyageView

Look = Callable[[], VoyageView]
Give = Callable[[Order], None]  # it also runs the tick that carries the order out


class VoyageScreen(MenuScreen):
    """There is no going back from one, so Escape opens the pause menu."""

    def uncovered(self) -> None:
        self.app.speaker.ambience("ship")

    def back(self) -> None:
        self.app.go.pause_menu()

    def menu_button(self, ui: Interface, foot: Box) -> Box:
        """Returns the rest of the foot."""
        place, rest = foot.cut_left(124, widgets.GAP)
        widgets.button(ui, "menu", place, ui.words("port.menu"), self.back, "menu")
        return rest
