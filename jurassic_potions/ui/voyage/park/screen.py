"""The park's screen, which is a voyage's ending, and can be visited from its page."""

from collections.abc import Mapping, Sequence

from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Custom,
    Element,
    Gap,
    PageButtons,
    PagedList,
    Paging,
    Panel,
    Paragraph,
    Row,
    Spacer,
    Text,
    show,
    show_centred,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import MenuScreen
from jurassic_potions.ui.voyage.park import grounds
from jurassic_potions.ui.voyage.park.herds import ParkHerd, herds_of

_SKYLINE_SHARE, _CORNER_SHARE = 0.37, 0.22  # of the window's height, and of its width
_PADDOCKS_A_PAGE, _MOST_DAISES = 8, 4
_FRAMES_A_SECOND = 20
_NOTICE_WIDTH = 460


class ParkScreen(MenuScreen):
    default = "back"

    def __init__(self, app: App, tuning: IslandTuning, newcomers: Mapping[str, int]) -> None:
        super().__init__(app)
        progress = app.progress.value
        self._voyages, self._has_newcomers = len(progress.park), bool(newcomers)
        herds = herds_of(tuning, progress.animals(), newcomers)
        self._heads = sum(herd.heads for herd in herds)
        beasts = sorted((herd for herd in herds if herd.is_beast), key=lambda herd: not herd.heads)
        self._beasts = [herd for herd in herds if herd in beasts[:_MOST_DAISES]]
        others = [herd for herd in herds if herd.heads and herd not in self._beasts]
        starts = range(0, len(others), _PADDOCKS_A_PAGE)
        self._pages = [others[start : start + _PADDOCKS_A_PAGE] for start in starts]
        self._paging, self._seconds = Paging(), 0.0
        self.names = looks.names(tuning)

    def uncovered(self) -> None:
        self.app.speaker.ambience("island")

    def leave(self) -> None:
        self.app.speaker.ambience(None)

    @property
    def _moment(self) -> float:
        return int(self._seconds * _FRAMES_A_SECOND) / _FRAMES_A_SECOND

    def update(self, seconds: float) -> None:
        if self._heads and not self.app.settings.reduced_motion:
            before, self._seconds = self._moment, self._seconds + seconds
            self.app.dirty |= self._moment != before

    def draw(self, ui: Interface) -> None:
        skyline, meadow = ui.whole.cut_top(ui.whole.h * _SKYLINE_SHARE)
        grounds.draw_landscape(ui, skyline, meadow, self._voyages)
        corner = ui.whole.w * _CORNER_SHARE
        left, rest = skyline.inset(Gap.USUAL).cut_left(corner)
        right, middle = rest.cut_right(corner)
        if self._pages:
            paddocks = PagedList(self._paging, self._pages, self._page, most_rows=1)
            show(ui, Column([paddocks]), meadow.inset(Gap.USUAL))
        else:
            notice = Paragraph(ui.words("park.empty"), style.STORY, align="centre")
            show_centred(ui, Panel(notice, "page", Gap.MARGIN), meadow, _NOTICE_WIDTH)
        grounds.draw_beasts(ui, middle._replace(y=middle.y + Gap.WIDE), self._beasts, self._moment)
        show(ui, Column([self._heading(), Spacer()]), left)
        show(ui, Column([*self._buttons(), Spacer()]), right)

    def _page(self, herds: Sequence[ParkHerd]) -> Element:
        def paint(ui: Interface, box: Box) -> None:
            grounds.draw_paddocks(ui, box, herds, self._moment)

        return Custom(paint, height=self.app.ui.whole.h / 2)

    def _heading(self) -> Element:
        words = self.app.words
        lines = [Text(words("park.title"), style.TITLE, style.WINE, "centre")]
        if self._heads:
            count = f"{words('park.animals', n=self._heads)} {words('park.from', n=self._voyages)}"
            lines.append(Paragraph(count, style.STRONG, align="centre"))
        return Panel(Column(lines, Gap.NONE), "page")

    def _buttons(self) -> list[Element]:
        code, icon = ("park.go_on", "next") if self._has_newcomers else ("menu.back", "back")
        back = Button("back", self.app.words(code), self.back, icon, primary=self._has_newcomers)
        pages = [PageButtons(self._paging, small=True)] if len(self._pages) > 1 else []
        return [Row([button], pack="end") for button in (back, *pages)]
