"""The base of every screen. Screens stack up, and only the top one hears input."""

from collections.abc import Mapping
from pathlib import Path

from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.scenario.level_notes import LevelNotes
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint.box import Point


class Screen:
    """A screen, as the app and the window see it. Each builds on `menu_screen.MenuScreen`."""

    see_through = False  # whether it is drawn over the game, or the title's picture
    wants_every_key = False  # even the one for full screen, as when it is typed in
    zooms = False  # whether the wheel does that, and so turns no pages
    playthrough: Playthrough | None = None  # the game that it shows, for a crash to rescue
    names: Mapping[str, str] | None = None  # the player's own, for the kinds that it shows
    level: LevelNotes | None = None  # the one whose own translations it uses

    def draw(self, ui: Interface) -> None:
        raise NotImplementedError

    def draw_as_backdrop(self, ui: Interface) -> None:
        self.draw(ui)

    def update(self, seconds: float) -> None:
        """Advance the top screen by a frame. One that moves must set `app.dirty`."""

    def uncovered(self) -> None:
        """Respond to becoming the top screen."""

    def leave(self) -> None:
        """Clean up on being taken off the stack."""

    def make_way(self) -> None:
        """Hand over to another screen, which takes this one's place and carries on."""

    def key(self, press: Press) -> None:
        raise NotImplementedError

    def key_up(self, key: str) -> None:
        """Handle the release of a key that was held."""

    def typed(self, text: str) -> None:
        """Handle typed characters, as the keyboard's layout means them."""

    def take_file(self, path: Path) -> bool:
        """Handle a file that was dropped on the window. Returns whether it was for this screen."""
        return False

    def scroll(self, pages: int) -> None:
        """Handle a turn of the wheel."""

    # These are for the pointer where it is not on a spot.

    def press(self, point: Point, *, right: bool) -> None: ...

    def grab(self, point: Point) -> None:
        """Handle a press that starts to move the view."""

    def drag(self, point: Point) -> None: ...

    def release(self, point: Point) -> None: ...
