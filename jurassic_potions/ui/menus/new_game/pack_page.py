"""The campaign of a pack that a player has made or been given."""

from functools import partial

from jurassic_potions.play.packs.reading import Pack
from jurassic_potions.play.tuning.layers import TuningLayer
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Element,
    Gap,
    Illustration,
    PagedList,
    Paging,
    Paragraph,
    Row,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.menus.new_game.tiles import (
    TALL_TILE,
    mission_tile,
    missions_to_do,
    spot_of,
)
from jurassic_potions.ui.menus.presets import keep_as_preset, preset_button
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet

_SIDE_WIDTH, _PICTURE_HEIGHT = 280, 190
_MOST_IN_ONE_COLUMN, _MOST_STORY_LINES = 4, 8


class PackPage(Sheet):
    width, least_height = 1040, 560

    def __init__(self, app: App, pack: Pack) -> None:
        super().__init__(app)
        self._pack, self._paging = pack, Paging()

    def uncovered(self) -> None:
        if to_do := missions_to_do(self.app, self._pack):
            self.default, self._paging.item = spot_of(to_do[0]), self._pack.missions.index(to_do[0])

    def draw(self, ui: Interface) -> None:
        app, pack, words = self.app, self._pack, ui.words
        numbers = range(1, len(pack.missions) + 1)
        tiles = PagedList(
            self._paging,
            numbers,
            self._mission,
            across=1 if len(numbers) <= _MOST_IN_ONE_COLUMN else 2,
            row_height=TALL_TILE,
            grow=2,
        )
        edit = partial(app.go.editor, file=pack.path)
        corner = Button("edit", words("menu.edit"), edit, "pencil", small=True)
        name = pack.in_language(pack.name, words.language)
        title = self.title_between(preset_button(app), name, corner if pack.path.is_dir() else None)
        add = partial(self._add_presets, pack.presets)
        label = words("pack.add_presets", n=len(pack.presets))
        presets = Button("pack_presets", label, add, "settings") if pack.presets else None
        body = Row([self._side(), tiles], Gap.WIDE)
        self.draw_sheet(ui, title, body, self.paged_foot(self._paging, presets))

    def _mission(self, number: int) -> Element:
        """Make a mission's tile, beside a picture of its game, as a pack may have both."""
        picture = Illustration(self._pack.missions[number - 1].game, width=TALL_TILE, optional=True)
        tile = mission_tile(self.app, self._pack, number, self.default)
        tile.grow = 1
        return Row([picture, tile], Gap.TIGHT)

    def _side(self) -> Element:
        pack, words = self._pack, self.app.words
        story = pack.in_language(pack.description, words.language)
        author = words("pack.by", author=pack.author)
        parts = [
            Illustration("title", height=_PICTURE_HEIGHT, optional=True),
            Text(author, style.STRONG, style.WINE, may_be_cut=True) if pack.author else None,
            Paragraph(story, most_lines=_MOST_STORY_LINES),
        ]
        return Column(parts, width=_SIDE_WIDTH, grow=1)

    def _add_presets(self, presets: tuple[TuningLayer, ...]) -> None:
        """Add each to the player's own, and then show their list."""
        if not presets:
            self.app.go.presets()
            return
        first, *rest = presets
        assert first.preset, "a pack's are all named"
        name, description = first.preset.name, first.preset.description
        keep_as_preset(self.app, first, name, description, lambda _: self._add_presets(tuple(rest)))
