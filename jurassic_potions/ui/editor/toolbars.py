"""The bar of tools beside the board, and the strip over it for whatever is in hand."""

from collections.abc import Iterator
from functools import partial

from jurassic_potions.editor.board import regions
from jurassic_potions.editor.board.regions import SHORTEST_SIDE, Clip
from jurassic_potions.editor.board.shapes import CellRegion
from jurassic_potions.ui.editor.rows import captioned_tile
from jurassic_potions.ui.editor.tools import Tools
from jurassic_potions.ui.editor.workbench import DRAWING_TOOLS, Tool, Workbench
from jurassic_potions.ui.layout import Button, Choice, Column, Element, Gap, Icon, Paragraph, Row
from jurassic_potions.ui.layout.interface import Action
from jurassic_potions.ui.paint import style

TOOL_KEYS = dict(zip("plrfeks", Tool, strict=True))

_RADII = {0: "1", 1: "3", 2: "5"}  # each with its width


class Toolbars:
    """The buttons round the board. `clipboard` is by game, and outlasts a level."""

    def __init__(self, bench: Workbench, tools: Tools, clipboard: dict[str, Clip]) -> None:
        self._bench, self._tools, self._clipboard = bench, tools, clipboard

    def keys(self) -> dict[str, Action | None]:
        """Map each key to what it does just now."""
        bench = self._bench
        keys: dict[str, Action | None] = {
            key: partial(bench.choose_tool, tool) for key, tool in TOOL_KEYS.items()
        }
        keys |= {str(n + 1): partial(self._set_radius, n) for n in _RADII}
        keys |= {key.lower(): action for key, action in self._region_actions().values()}
        return keys | {"g": self._toggle_grid, "w": self._toggle_reach, "ctrl+a": self._select_all}

    def tools(self) -> Element:
        bench, words = self._bench, self._bench.app.words
        tiles = []
        for key, tool in TOOL_KEYS.items():
            label = words(f"editor.tool.{tool}")
            hint = f"{label} ({key.upper()})\n{words(f'editor.how.{tool}')}"
            use, chosen = partial(bench.choose_tool, tool), tool is bench.tool
            tiles.append(captioned_tile(f"tool:{tool}", Icon(tool), label, use, hint, chosen))
        return Column(tiles, Gap.TIGHT)

    def strip(self) -> Element:
        bench = self._bench
        how = "place" if bench.tool in DRAWING_TOOLS and self._tools.places_one else str(bench.tool)
        if bench.picking:
            how = f"pick_{bench.picking.what}"
        elif bench.stamp or bench.selection:
            how = "stamp" if bench.stamp else "selection"
        colour = style.GOLD if bench.picking else style.CREAM
        text = Paragraph(bench.app.words(f"editor.how.{how}"), style.SMALL_STRONG, colour, grow=1)
        return Row([text, *self._buttons(how)], Gap.TIGHT)

    def _buttons(self, how: str) -> Iterator[Element]:
        bench, words = self._bench, self._bench.app.words
        if bench.picking:
            done = partial(setattr, bench, "picking", None)
            yield Button("done", words("editor.done"), done, "tick", primary=True, small=True)
            return
        if how in (Tool.PENCIL, Tool.LINE):
            hints = {n: words("editor.thickness", n=int(_RADII[n]), key=n + 1) for n in _RADII}
            yield Choice("thickness", _RADII, bench.radius, self._set_radius, hints, width=120)
        if bench.tool is Tool.SELECT or bench.stamp:
            for name, (key, action) in self._region_actions().items():
                if action:
                    yield self._button(name, key, action)
        if how == "place":
            yield self._button("reach", "W", self._toggle_reach, chosen=bench.shows_reach)
        if not bench.selection:
            yield self._button("grid", "G", self._toggle_grid, chosen=bench.shows_grid)

    def _button(self, name: str, key: str, action: Action, *, chosen: bool = False) -> Element:
        hint = f"{self._bench.app.words(f'editor.action.{name}')} ({key})"
        return Button(name, "", action, name, hint, chosen=chosen, small=True)

    def _set_radius(self, radius: int) -> None:
        self._bench.radius = radius

    def _toggle_grid(self) -> None:
        self._bench.shows_grid ^= True

    def _toggle_reach(self) -> None:
        self._bench.shows_reach ^= True

    # Regions.

    def _region_actions(self) -> dict[str, tuple[str, Action | None]]:
        """List each action's key, and what it does if there is anything for it to act on."""
        bench = self._bench
        region, clip = bench.selection, self._clipboard.get(bench.format.game)
        can_mirror, can_crop = region or bench.stamp, region and min(region.size) >= SHORTEST_SIDE
        return {
            "copy": ("Ctrl+C", region and partial(self._copy, region)),
            "cut": ("Ctrl+X", region and partial(self._cut, region)),
            "paste": ("Ctrl+V", partial(self._paste, clip) if clip and not bench.stamp else None),
            "mirror_across": ("H", partial(self._mirror, across=True) if can_mirror else None),
            "mirror_down": ("V", partial(self._mirror, across=False) if can_mirror else None),
            "crop": ("C", partial(self._crop, region) if region and can_crop else None),
            "bin": ("Delete", region and partial(self._clear, region)),
        }

    def _select_all(self) -> None:
        bench = self._bench
        bench.choose_tool(Tool.SELECT)
        bench.selection = CellRegion(0, 0, bench.size[0] - 1, bench.size[1] - 1)

    def _copy(self, region: CellRegion) -> None:
        self._clipboard[self._bench.format.game] = regions.copy(self._bench.table, region)
        self._bench.app.notify(self._bench.app.words("editor.copied"))

    def _cut(self, region: CellRegion) -> None:
        self._copy(region)
        self._clear(region)

    def _clear(self, region: CellRegion) -> None:
        self._bench.change(regions.cleared(self._bench.table, region))

    def _crop(self, region: CellRegion) -> None:
        self._bench.selection = None
        self._bench.change(regions.resized(self._bench.table, region))

    def _paste(self, clip: Clip) -> None:
        self._bench.choose_tool(Tool.SELECT)
        self._bench.stamp = clip

    def _mirror(self, *, across: bool) -> None:
        bench = self._bench
        if bench.stamp:
            bench.stamp = bench.stamp.mirrored(across=across)
        elif bench.selection:
            bench.change(regions.mirrored(bench.table, bench.selection, across=across))
