"""The base of the voyage's own screens, which show its view, and give the ship its orders."""

from collections.abc import Callable

from jurassic_potions.engine.orders import Order
from jurassic_potions.ui.layout import Button
from jurassic_potions.ui.shell.menu_screen import MenuScreen
from jurassic_potions.voyage.view import VoyageView

Look = Callable[[], VoyageView]
Give = Callable[[Order], None]  # it also runs the tick that carries the order out


class VoyageScreen(MenuScreen):
    """A screen with no way back, on which Escape opens the pause menu."""

    def uncovered(self) -> None:
        self.app.speaker.ambience("ship")

    def back(self) -> None:
        self.app.go.pause_menu()

    def menu_button(self) -> Button:
        return Button("menu", self.app.words("port.menu"), self.back, "menu")
