"""All that differs between a game of one stage and a series of them, such as the voyage.

`stages_of` asks which it is, once, so that no screen or menu has to.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from jurassic_potions.engine.events import Event
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import AnyWorld
from jurassic_potions.play.games import GAMES, game_of, rules_of
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.ui.board.presentation import Presentation
from jurassic_potions.ui.board.series import DrawLog, ReportScreen, Series, SeriesStrip, StageScreen
from jurassic_potions.ui.layout.interface import Action
from jurassic_potions.ui.presentations import PRESENTATIONS
from jurassic_potions.ui.shell.app import App


class PauseEntry(NamedTuple):
    name: str  # of its spot; its label is the words `menu.<name>`
    icon: str
    action: Action


class Stages:
    """The stages of a game that has only one: a board, from start to end."""

    are_several = False
    report: ReportScreen | None = None  # makes the sheet over a stage that has ended
    draw_log: DrawLog | None = None

    def __init__(self, playthrough: Playthrough, look: Callable[[], Any]) -> None:
        self._playthrough, self._look = playthrough, look

    @property
    def world(self) -> AnyWorld:
        """Return the world of the game that is showing."""
        return self._playthrough.world

    def view(self) -> Any:
        """Return the view of the game that is showing."""
        return self._look()

    @property
    def game(self) -> str:
        """Return the name of the game that is showing."""
        return game_of(self.world)

    @property
    def presentation(self) -> Presentation:
        """Return the presentation of the game that is showing."""
        return PRESENTATIONS[self.game]

    @property
    def page(self) -> StageScreen | None:
        """Return what makes this stage's screen, if the stage has no board."""
        return None

    @property
    def par_seconds(self) -> float | None:
        par: float | None = self.world.level.par(self.world.tuning)
        return par

    def strip(self) -> SeriesStrip | None:
        """Return what the strip over the board says of the whole game, if anything."""
        return None

    def pause_entries(self) -> list[PauseEntry]:
        """List the entries that the pause menu has after its first."""
        return []

    def waiting_sign(self, order: Order) -> str | None:
        """Return the code of the sign to put up before an order, if that takes a while."""
        return None

    def events_on_the_board(self, events: list[Event]) -> list[Event]:
        return events

    def news_of(self, unlocked: str) -> str:
        """Say what the player has just earned. Only a series has anything to earn."""
        raise NotImplementedError


class SeriesStages(Stages):
    """The stages of a series: games that are played inside it, and its own pages between them."""

    are_several = True

    def __init__(
        self, playthrough: Playthrough, look: Callable[[], Any], app: App, series: Series
    ) -> None:
        super().__init__(playthrough, look)
        self._app, self._series = app, series
        self.report, self.draw_log = series.report, series.draw_log

    @property
    def world(self) -> AnyWorld:
        return self._playthrough.innermost

    def view(self) -> Any:
        return GAMES[self._playthrough.name].innermost_view(self._look())

    @property
    def page(self) -> StageScreen | None:
        return self._series.page if self.world is self._playthrough.world else None

    @property
    def par_seconds(self) -> None:
        """Give no par: a series pays nothing for it, and its time limit may come first."""

    def strip(self) -> SeriesStrip:
        return self._series.strip(self._app.words, self._look())

    def pause_entries(self) -> list[PauseEntry]:
        return [PauseEntry("log", "scroll", self._app.go.series_log)]

    def waiting_sign(self, order: Order) -> str | None:
        return self._series.waiting(self._look(), order)

    def news_of(self, unlocked: str) -> str:
        return self._series.news_of(self._app.words, unlocked)

    def events_on_the_board(self, events: list[Event]) -> list[Event]:
        """Leave out the series' own events, as the board knows nothing of the game round it."""
        actors = {actor.name for actor in self._playthrough.world.actors()}
        kinds = {*self._playthrough.rules.events} - {*rules_of(self.world).events}
        return [event for event in events if event.kind not in kinds and event.unit not in actors]


def stages_of(app: App, playthrough: Playthrough, look: Callable[[], Any]) -> Stages:
    presentation = PRESENTATIONS[playthrough.name]
    if isinstance(presentation, Series):
        return SeriesStages(playthrough, look, app, presentation)
    return Stages(playthrough, look)
