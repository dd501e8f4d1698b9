"""The tree of a lesson's recipes, which takes the board's place in the editor."""

from functools import partial

from jurassic_potions.editor import recipes
from jurassic_potions.editor.recipes import BrewEntry
from jurassic_potions.editor.tables import value_at
from jurassic_potions.ui.board.panels.elements import Line, Tile, button_frames
from jurassic_potions.ui.editor.kits.kit import FormOption, Sticker
from jurassic_potions.ui.editor.panel.recipes import RecipePages
from jurassic_potions.ui.editor.rows import picture_of
from jurassic_potions.ui.editor.wording import finding_text
from jurassic_potions.ui.editor.workbench import Workbench
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Element,
    Gap,
    Paging,
    Paragraph,
    Row,
    Size,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.layout.overlays import WARNING
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.text import shortened

_LOWEST_ROW, _TALLEST_ROW, _FOOT_HEIGHT = 50, 76, 40
_WIDEST_COLUMN, _BRANCH_SHARE = 190, 0.3
_TALL_NODE, _WIDE_NODE = 56, 96  # which have room for a caption under the picture, or beside it
_LETTER_WIDTH = 6  # on average


class RecipeChart:
    def __init__(self, bench: Workbench, pages: RecipePages) -> None:
        self._bench, self._pages = bench, pages
        self.paging = Paging()

    def draw(self, ui: Interface, room: Box) -> None:
        ui.fill(room, style.DARK_WOOD)
        ui.frame("page", room.inset(Gap.TIGHT))
        room, rows = room.inset(Gap.MARGIN), recipes.tree(self._bench.table)
        lowest = _LOWEST_ROW * ui.density.sizes
        height = max(lowest, min(_TALLEST_ROW, room.h // max(1, len(rows))))
        if len(rows) * height > room.h:
            foot, room = room.cut_bottom(_FOOT_HEIGHT)
            self._page_buttons().draw(ui, foot)
        showing = self.paging.fit(len(rows), max(1, int(room.h / height)))
        width = min(_WIDEST_COLUMN, room.w / (max(map(len, rows), default=1) - _BRANCH_SHARE))
        branch = width * _BRANCH_SHARE
        above: dict[int, Box] = {}  # the last node of each column
        for n, index in enumerate(showing):
            for column, brew in enumerate(rows[index]):
                node = Box(
                    room.x + column * width, room.y + n * height, width - branch, height * 0.86
                )
                if brew and column:
                    earlier = above.get(column - 1, node._replace(x=node.x - width, y=room.y, h=0))
                    self._draw_branch(ui, brew, earlier, node, branch)
                if brew:
                    above[column] = node
                    self._draw_node(ui, brew, node)

    def _page_buttons(self) -> Element:
        earlier, later = self.paging.turns
        back = Button("tree:back", "", earlier, "back", small=True)
        on = Button("tree:next", "", later, "next", small=True)
        return Row([back, Text(self.paging.label, style.STRONG), on], pack="centre")

    def _draw_branch(
        self, ui: Interface, brew: BrewEntry, earlier: Box, node: Box, width: float
    ) -> None:
        """Join a node to what it is made from, by way of what is added or the turns of waiting."""
        level, start = node.centre[1], (earlier.right, node.centre[1])
        if earlier.bottom <= node.y:
            start = earlier.centre[0], level
            ui.line((start[0], earlier.bottom), (start[0], level + 1), 3, style.WOOD)
        ui.line(start, (node.x, level), 3, style.WOOD)
        sticker = (
            self._pages.option_for(brew.added).sticker if brew.added else Sticker("icons/hourglass")
        )
        middle = node.x - width / 2, level
        if sticker:
            sticker.draw(ui, middle, min(width * 0.8, Size.BADGE))
        above = middle[0], level - min(width * 0.55, Size.ICON)
        ui.tag("+" if brew.added else str(brew.turns), above, style.SMALL_STRONG, style.WINE)

    def _draw_node(self, ui: Interface, brew: BrewEntry, node: Box) -> None:
        bench, words, option = self._bench, ui.words, self._pages.kit.brew(brew)
        entry = value_at(bench.table, brew.key)
        face, lines = _face(option, node), [option.label]
        if brew.held:
            held, added = (
                self._pages.option_for(brew.held).label,
                self._pages.option_for(brew.added or "").label,
            )
            wait = words("editor.recipe.after", held=held, n=brew.turns or 0)
            lines.append(f"{held} + {added}" if brew.added else wait)
        wrong = [one for one in bench.verdict.findings if one.key[:2] == brew.key]
        lines += (WARNING + finding_text(words, finding) for finding in wrong[:2])
        frames = button_frames(chosen=any(page.key == brew.key for page in bench.pages))

        Tile(
            face,
            f"brew:{brew.name}",
            partial(self._pages.open, brew.key),
            "\n".join(lines),
            *frames,
        ).draw(ui, node)
        points, corner = value_at(entry, ("points",)), (node.right - 6, node.y + 4)
        badges = {
            "icons/warning": wrong,
            "icons/trophy": points or bench.table.get("target") == brew.name,
            "icons/skull": value_at(entry, ("poisons",)),
        }
        for picture in [picture for picture, is_shown in badges.items() if is_shown][:1]:
            ui.picture(picture, corner, Size.ICON - 4)
        if points:
            ui.tag(str(points), (corner[0] - Size.ICON, corner[1]), style.TAG, style.GOLD)


def _face(option: FormOption, node: Box) -> Element:
    """Make a node's picture, with as much of its name as there is room for."""
    if node.h >= _TALL_NODE:
        name = shortened(option.label, max(2, int(node.w / _LETTER_WIDTH)))
        caption = Line(name, style.TINY, align="centre")
        return Column([picture_of(option.sticker, Size.BADGE), caption], Gap.NONE, pack="centre")
    most = int(2 * (node.w - Size.BADGE) / _LETTER_WIDTH) - 6
    beside = Paragraph(shortened(option.label, max(2, most)), style.TINY, grow=1)
    parts = [picture_of(option.sticker, Size.BADGE), beside if node.w >= _WIDE_NODE else None]
    return Row(parts, Gap.NONE, pack="centre")
