"""The survey of a wild island: its coast, its land and its herd, as one panel or in parts."""

from collections.abc import Iterator
from functools import partial

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.engine.grid import Cell, size_of, symbols
from jurassic_potions.island.levels.survey import Survey
from jurassic_potions.island.rules import RULES
from jurassic_potions.island.world.terrain import BASE, OCEAN
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.ui.board.sketches import ASPECT
from jurassic_potions.ui.island import species
from jurassic_potions.ui.island.scenery.landscapes import CLASSIC, LANDSCAPES
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import SvgPicture
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.paint.style import Lettering
from jurassic_potions.ui.shell.app import App

_MOST_SPECIES = 8
_SMALLEST_LETTERS = 9
_MARGIN = 1.5  # cells of sea round the map
# Each coat is the land, blurred by so many cells, and cut off where it is so thick.
_COATS = (
    ("shelf", 1.8, 0.1), ("shallows", 1.0, 0.14), ("foam", 0.7, 0.36), ("sand", 0.7, 0.46),
    ("low_grass", 0.9, 0.8), ("high_grass", 2.2, 0.95),
)  # fmt: skip


class SurveyPanel:
    def __init__(
        self,
        app: App,
        survey: Survey,
        tuning: IslandTuning,
        par_seconds: float | None = None,
        name: str = "",
    ) -> None:
        """`name` goes before the names of its spots, where a screen has more than one."""
        self._app, self._survey, self._tuning = app, survey, tuning
        self._par, self._name = par_seconds, name
        self._chart = _chart_of(self._survey)
        self._base = next(cell for cell, it in symbols(self._survey.coast) if it == BASE)

    def draw(self, ui: Interface, box: Box) -> None:
        roomy = box.h > 480 and box.w > 300
        ui.frame("inset", box)
        head, rest = box.inset(12 if roomy else 9, 8).cut_top(32 if roomy else 24, 4)
        self._draw_heading(ui, head, roomy=roomy)
        across, down = self._grid(roomy=roomy)
        herd, rest = rest.cut_bottom(down * (62 if roomy else 50), 6)
        self.draw_herd(ui, herd.grid(across, down, 4))
        is_brief = len(self._survey.lines()) <= 2
        lettering = style.SMALL if not roomy else style.STORY if is_brief else style.BODY
        room = rest.h - sum(self._heights(ui, rest.w, lettering)) - 6
        chart, rest = rest.cut_top(min(rest.w / ASPECT, room), 6)
        self.draw_coast(ui, chart)
        self.draw_lines(ui, rest, lettering)

    def _heights(self, ui: Interface, width: float, lettering: Lettering) -> list[float]:
        lines = map(ui.words.message, self._survey.lines())
        return [ui.height_of(it, width - 14, lettering) + 3 for it in lines]

    def draw_lines(self, ui: Interface, box: Box, lettering: Lettering) -> None:
        lines = [ui.words.message(it) for it in self._survey.lines()]
        while sum(heights := self._heights(ui, box.w, lettering)) > box.h + 1:
            if lettering.size <= _SMALLEST_LETTERS:
                break
            lettering = lettering._replace(size=lettering.size - 1)
        air = min(12, (box.h - sum(heights)) / len(lines))
        rest = box.centred(box.w, sum(heights) + air * len(lines))
        for line, height in zip(lines, heights, strict=True):
            place, rest = rest.cut_top(height + air)
            dot, place = place.centred(place.w, height).cut_left(14)
            ui.picture("effects/dot", (dot.x + 5, dot.y + lettering.size * 0.65), 8, style.WINE)
            ui.paragraph(line, place, lettering)

    def _draw_heading(self, ui: Interface, box: Box, *, roomy: bool) -> None:
        words = ui.words
        if self._par:
            time = clock_face(ticks(self._par))
            par, box = box.cut_right(104, 4)
            ui.spot("par", par, hint=words("shop.about_par", time=time))
            ui.text(words("shop.par", time=time), par, style.STRONG, style.FADED_INK, "right")
        lettering = style.TITLE._replace(size=26) if roomy else style.HEADING
        ui.text(words(f"shape.{self._survey.shape}"), box, lettering, style.WINE)

    def draw_coast(self, ui: Interface, room: Box) -> None:
        width = min(room.w, room.h * ASPECT)
        box = room.centred(width, width / ASPECT)
        ui.picture(self._chart, box.centre, box.w)
        ui.outline(box, 2, style.INK)
        frame = _frame_of(self._survey)
        x, y = (self._base[0] + 0.5 - frame.x) / frame.w, (self._base[1] + 0.5 - frame.y) / frame.h
        base = Box.around((box.x + x * box.w, box.y + y * box.h), 28, 28).kept_inside(box)
        ui.picture("effects/dot", base.centre, 32, style.CREAM)
        ui.picture("icons/home", base.centre, 20)
        ui.spot(f"{self._name}base", base, hint=ui.words.name("base"))

    def _grid(self, *, roomy: bool) -> tuple[int, int]:
        count = max(1, min(len(self._survey.herd), _MOST_SPECIES))
        across = min(count, 2 if roomy and count <= 4 else 4)
        return across, -(-count // across)

    def draw_herd(self, ui: Interface, places: list[Box]) -> None:
        """A species in each place."""
        words = ui.words
        for (key, heads), place in zip(self._survey.herd.items(), places, strict=False):
            it = species.entry(words, self._tuning, key)
            is_met = key in self._app.progress.value.met
            told = it.tip if is_met else f"{words('guide.unmet')} {it.rumour}"
            look_up = partial(self._app.go.field_guide, RULES.name, self._tuning, key)
            inside = widgets.pressable(
                ui, f"{self._name}species:{key}", place, look_up, f"{it.name}\n{told}"
            )
            portrait, rest = inside.cut_left(min(inside.h, inside.w - 20), 2)
            widgets.portrait(ui, it.picture, portrait.centre, portrait.w, is_known=is_met)
            if rest.w > 70:
                name, rest = rest.centred(rest.w, 40).cut_top(18)
                ui.text(it.name, name, style.SMALL_STRONG)
            lettering = style.HEADING if rest.w > 40 else style.SMALL_STRONG
            ui.text(f"×{heads}", rest, lettering, style.WINE)


def _frame_of(survey: Survey) -> Box:
    """The part of the sea that the chart shows, in cells."""
    columns, lines = size_of(survey.coast)
    width = max(columns + 2 * _MARGIN, (lines + 2 * _MARGIN) * ASPECT)
    return Box.around((columns / 2, lines / 2), width, width / ASPECT)


def _chart_of(survey: Survey) -> SvgPicture:
    """It is made from the coast alone, so its contours tell nothing of what lies inland."""
    colours, frame = LANDSCAPES.get(survey.shape, CLASSIC).colours, _frame_of(survey)
    land = "".join(f"M{x} {y}h1v1h-1z" for x, y in _land(survey))
    whole = f'x="{frame.x}" y="{frame.y}" width="{frame.w}" height="{frame.h}"'
    shapes = [f'<rect {whole} fill="{colours["ocean"]}"/>']
    for name, blur, edge in _COATS:
        shapes.append(
            f'<filter id="{name}" filterUnits="userSpaceOnUse" {whole}>'
            f'<feGaussianBlur stdDeviation="{blur}"/><feComponentTransfer result="shape">'
            f'<feFuncA type="linear" slope="24" intercept="{0.5 - 24 * edge}"/>'
            f'</feComponentTransfer><feFlood flood-color="{colours[name]}"/>'
            '<feComposite operator="in" in2="shape"/></filter>'
            f'<path d="{land}" filter="url(#{name})"/>'
        )
    view = f'xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(map(str, frame))}"'
    return SvgPicture(f"<svg {view}>{''.join(shapes)}</svg>")


def _land(survey: Survey) -> Iterator[Cell]:
    return (cell for cell, symbol in symbols(survey.coast) if symbol != OCEAN)
