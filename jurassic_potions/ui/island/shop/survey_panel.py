"""The survey of a wild island: its coast, its land and its herd, as one panel or in parts."""

from functools import partial

from attrs import define

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.engine.grid import symbols
from jurassic_potions.island.levels.survey import Survey
from jurassic_potions.island.rules import RULES
from jurassic_potions.island.world.terrain import BASE
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.ui.board.panels.elements import Line, Painted, Sized, Tile
from jurassic_potions.ui.board.sketches import ASPECT
from jurassic_potions.ui.island import species
from jurassic_potions.ui.island.encounters.beast_words import phase_lines, preparation
from jurassic_potions.ui.island.encounters.sprites import MALFOY
from jurassic_potions.ui.island.looks import picture_of
from jurassic_potions.ui.island.markers.badges import draw_badge
from jurassic_potions.ui.island.markers.clues import RUMOUR, find_picture
from jurassic_potions.ui.island.shop.coast_chart import draw_chart, frame_of
from jurassic_potions.ui.layout import (
    Column,
    Custom,
    Element,
    FirstThatFits,
    Fitted,
    Gap,
    Grid,
    Hinted,
    Image,
    Panel,
    Paragraph,
    Row,
    Size,
    Spacer,
    Text,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import ComputedPicture, Picture
from jurassic_potions.ui.paint.box import Box, Point
from jurassic_potions.ui.paint.placing import clear_place
from jurassic_potions.ui.shell.app import App

_MOST_SPECIES = 8
_MARK, _COAST_RIM = 32, 2
_MARKS_OVERLAP = 0.2  # as a share of their width, so that they stay near their places
_HERD_HEIGHT, _LEAST_FOR_A_NAME = 48, 62


@define(eq=False)
class _Coast(Custom):
    """A chart, which needs the height that goes with its width."""

    def content_height(self, ui: Interface, width: float) -> float:
        return width / ASPECT


class SurveyPanel:
    def __init__(
        self,
        app: App,
        survey: Survey,
        tuning: IslandTuning,
        par_seconds: float | None = None,
        name: str = "",
    ) -> None:
        """Take a survey. `name` goes before its spots' names, for a screen that has several."""
        self._app, self._survey, self._tuning = app, survey, tuning
        self._par, self._name = par_seconds, name
        self._chart = ComputedPicture(draw_chart, (survey.coast, survey.shape))
        self._base = next(cell for cell, symbol in symbols(survey.coast) if symbol == BASE)

    def panel(self) -> Element:
        words, herd = self._app.words, self.herd()[:_MOST_SPECIES]
        par = None
        if self._par:
            time = clock_face(ticks(self._par))
            text = Text(words("shop.par", time=time), style.STRONG, style.FADED_INK)
            par = Hinted(text, "par", words("shop.about_par", time=time))
        head = Row(
            [Line(words(f"shape.{self._survey.shape}"), style.TITLE, style.WINE, grow=1), par]
        )

        def arranged(most_across: int, remarks: Element) -> Element:
            grid = Grid(herd, max(1, min(len(herd), most_across)))
            return Column([head, self.coast(), Spacer(), remarks, Spacer(), grid], Gap.TIGHT)

        in_full, in_brief, *_ = self.remarks()
        roomy = [arranged(2, in_full), arranged(4, in_full)]
        return Panel(FirstThatFits([*roomy, Fitted(arranged(4, in_brief))]))

    def remarks(self) -> list[Element]:
        """List the lie of the land with all the warnings and finds, and then with ever fewer."""

        def paint_bullet(ui: Interface, centre: Point, side: float) -> None:
            ui.picture("effects/dot", centre, side / 2, style.WINE)

        bullet, words = Column([Painted(paint_bullet, Size.TINY)]), self._app.words
        land = [Paragraph(words.message(line), grow=1) for line in self._survey.lines()]
        lines: list[Element] = [Row([bullet, line], Gap.NONE) for line in land]
        for n, (picture, text, hint) in enumerate(self._news()):
            line = Row([Image(picture), Paragraph(text, style.SMALL_STRONG, grow=1)], Gap.TIGHT)
            lines.append(Hinted(line, f"{self._name}news:{n}", f"{text}\n{hint}"))
        plain = lines[: len(land)]
        warnings = lines[len(land) : len(lines) - len(self._survey.finds)]
        choices = lines, plain + warnings, plain + warnings[-1:], plain
        return [Column(choice, Gap.TIGHT) for choice in choices]

    def _news(self) -> list[tuple[Picture, str, str]]:
        """List a picture, a line and a hint for each warning, and then for each find."""
        words, tuning, survey = self._app.words, self._tuning, self._survey
        subjects: list[tuple[Picture, str]] = []
        if beast := survey.beast:
            lines = [preparation(words, tuning, beast), *phase_lines(words, tuning, beast)]
            subjects.append((picture_of(tuning, beast), "\n".join(lines)))
        if survey.rival:
            subjects.append((MALFOY, words("rival.ways")))
        if twist := survey.twist:
            effect = words(f"twist.{twist}.effect", n=tuning.twists.night_sight)
            subjects.append((f"icons/{twist}", effect))
        subjects += [
            (find_picture(find.kind), words(f"find.{find.kind}.about")) for find in survey.finds
        ]
        return [
            (picture, words.message(line), hint)
            for (picture, hint), line in zip(subjects, survey.news(), strict=True)
        ]

    def coast(self) -> Element:
        return _Coast(self._draw_coast, grow=1)

    def _draw_coast(self, ui: Interface, room: Box) -> None:
        width = min(room.w, room.h * ASPECT)
        box = room.centred(width, width / ASPECT)
        ui.picture(self._chart, box.centre, box.w)
        ui.outline(box, _COAST_RIM, style.INK)
        frame = frame_of(self._survey.coast)
        cell, side = box.w / frame.w, min(_MARK, box.h / 4)
        marks: list[tuple[str, Point, Picture, str]]
        marks = [("base", self._base, "icons/home", ui.words.name("base"))]
        marks += [
            (f"barge:{at}", at, "island/barge", ui.words("describe.barge"))
            for at in self._survey.barges
        ]
        places: dict[str, Point] = {}  # those off the chart are drawn in its corners
        if self._survey.beast:
            places["beast"] = 2 * frame.w, -frame.h
        if self._survey.rival:
            places["rival"] = self._survey.rival.at
        if self._survey.twist:
            places["forecast"] = -frame.w, -frame.h
        places |= {f"find:{n}": find.at for n, find in enumerate(self._survey.finds)}
        for (name, at), (picture, text, hint) in zip(places.items(), self._news(), strict=True):
            marks.append((name, at, picture, f"{text}\n{hint}"))
        taken: list[Box] = []
        for name, (x, y), picture, hint in marks:
            centre = box.x + (x + 0.5 - frame.x) * cell, box.y + (y + 0.5 - frame.y) * cell
            place = clear_place(Box.around(centre, side, side), box, tuple(taken))
            taken.append(place.inset(side * _MARKS_OVERLAP))
            draw_badge(ui, picture, RUMOUR if name.startswith("find") else style.CREAM, place)
            ui.spot(f"{self._name}{name}", place, hint=hint)

    def herd(self) -> list[Element]:
        """Make a button for each species, which opens the field guide."""
        return [self._species(key, heads) for key, heads in self._survey.herd.items()]

    def _species(self, key: str, heads: int) -> Element:
        words, is_met = self._app.words, key in self._app.progress.value.met
        entry = species.entry(words, self._tuning, key)
        told = entry.tip if is_met else f"{words('guide.unmet')} {entry.rumour}"
        portrait = Image(entry.picture, Size.BADGE, largest=Size.PORTRAIT, silhouette=not is_met)
        count = Text(f"×{heads}", style.STRONG, style.WINE)
        large_count = Text(count.text, style.BUTTON, style.WINE)
        text = Column([Line(entry.name, style.SMALL_STRONG), large_count], Gap.NONE, pack="centre")
        named = Row([portrait, Sized(text, width=_LEAST_FOR_A_NAME, grow=1)], Gap.TIGHT)
        unnamed = Row([Sized(portrait, grow=1), count, Spacer(grow=0, width=Gap.TIGHT)], Gap.NONE)
        face = Sized(FirstThatFits([named, unnamed]))
        look_up = partial(self._app.go.field_guide, RULES.name, self._tuning, key)
        name, hint = f"{self._name}species:{key}", f"{entry.name}\n{told}"
        return Tile(face, name, look_up, hint, "button", "button-lit", height=_HERD_HEIGHT)
