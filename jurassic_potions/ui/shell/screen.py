"""What every screen is. They stack up, and only the top one hears input."""

from collections.abc import Mapping

from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint.box import Point


class Screen:
    """What the app and the window ask of a screen. Each kind builds on `menu_screen.MenuScreen`."""

    see_through = False  # whether it is drawn over the game, or the title's picture
    wants_every_key = False  # even the one for full screen, as when it is typed in
    zooms = False  # whether the wheel does that, and so turns no pages
    playthrough: Playthrough | None = None  # the game that it shows, for a crash to rescue
    names: Mapping[str, str] | None = None  # the player's own, for the kinds that it shows

    def draw(self, ui: Interface) -> None:
        raise NotImplementedError

    def draw_as_backdrop(self, ui: Interface) -> None:
        self.draw(ui)

    def update(self, seconds: float) -> None:
        """Called each frame on the top screen. If it moves, it must set `app.dirty`."""

    def uncovered(self) -> None:
        """It has become the top screen."""

    def leave(self) -> None:
        """It is being taken off the stack."""

    def make_way(self) -> None:
        """Another screen is taking its place, and carrying on from it."""

    def key(self, press: Press) -> None:
        raise NotImplementedError

    def key_up(self, key: str) -> None:
        """For keys that are held."""

    def typed(self, text: str) -> None:
        """Characters, as the keyboard's layout means them."""

    def scroll(self, pages: int) -> None:
        """The wheel has turned."""

    # These are for the pointer where it is not on a spot.

    def press(self, point: Point, *, right: bool) -> None: ...

    def grab(self, point: Point) -> None:
        """A press that starts to move the view."""

    def drag(self, point: Point) -> None: ...

    def release(self, point: Point) -> None: ...
