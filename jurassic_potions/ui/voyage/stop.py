"""A stop between islands: its scene, its story and its options, and how a gamble came out."""

from functools import partial

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.files.words import Words
from jurassic_potions.ui.board.panels.elements import Sized, captioned
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Custom,
    Element,
    Gap,
    Grid,
    Illustration,
    Panel,
    Paragraph,
    Row,
    Spacer,
    Text,
    show_centred,
)
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet
from jurassic_potions.ui.shell.text import joined
from jurassic_potions.ui.voyage import course
from jurassic_potions.ui.voyage.effects import EffectLine, lines_for
from jurassic_potions.ui.voyage.voyage_screen import ChartTable
from jurassic_potions.voyage.stops import Option, Stop
from jurassic_potions.voyage.view import VoyageView

_WIDTH, _HEIGHT = 1120, 560
_SCENE_SHARE, _STORY_SHARE = 42, 58
_SMALL_SCENE = 240, 170
_FIGURES = ((0.4, 0.56), (0.7, 0.36))  # how far across each stands, and its share of the height


class StopScreen(ChartTable):
    def draw(self, ui: Interface) -> None:
        view, words = self._look(), ui.words
        title = words("port.under_way", n=view.leg, all=view.legs_in_all)
        room = self.draw_table(ui, title, _bound_for(words, view))
        if not (stop := view.stop):
            return
        story = [
            captioned(course.picture_of_stop(stop.kind), words(f"stop_kind.{stop.kind}")),
            Text(words(f"stop.{stop.key}.title"), style.TITLE, style.WINE),
            Paragraph(words(f"stop.{stop.key}.story"), style.STORY),
        ]
        story[0].optional = True
        told = Column(story, Gap.TIGHT, pack="centre", grow=_STORY_SHARE)
        options = [self._option(view, stop, number) for number in range(1, len(stop.options) + 1)]
        scene = Custom(partial(_draw_scene, stop), grow=_SCENE_SHARE, optional=True)
        parts = [Row([scene, told], Gap.MARGIN, grow=1), Grid(options, len(options), Gap.USUAL)]
        show_centred(ui, Panel(Column(parts, Gap.WIDE), "page", Gap.MARGIN), room, _WIDTH, _HEIGHT)

    def _option(self, view: VoyageView, stop: Stop, number: int) -> Element:
        words, option = self.app.words, stop.options[number - 1]
        parts = [line.element() for line in lines_for(words, view, option.does)]
        if option.chance is not None:
            for code, effects in (
                ("effect.lucky", option.lucky),
                ("effect.unlucky", option.unlucky),
            ):
                odds = words(code, percent=round(100 * option.chance))
                parts.append(Text(odds, style.SMALL_STRONG, style.FADED_INK))
                parts += [line.element() for line in lines_for(words, view, effects)]
        parts = parts or [Paragraph(words("effect.nothing"), colour=style.FADED_INK)]
        action = partial(self._choose, stop, option, number)
        label = words(f"stop.{stop.key}.{option.key}.label")
        if reason := view.closed.get(option.key):
            parts.append(captioned("icons/forbidden", words.message(reason), style.SMALL_STRONG))
        button = Button(f"option:{number}", label, None if reason else action, small=True)
        return Panel(Column([Sized(button, height=38), *parts], Gap.TIGHT))

    def _choose(self, stop: Stop, option: Option, number: int) -> None:
        before = self._look()
        self.choosing(number)()
        for call in self._look().calls[len(before.calls) :]:
            if call.is_lucky is not None:
                words, luck = self.app.words, "lucky" if call.is_lucky else "unlucky"
                lines = [line for part in call.effects for line in lines_for(words, before, part)]
                self.app.push(GambleSheet(self.app, stop, option, luck, lines))


class GambleSheet(Sheet):
    width, default = 760, "carry_on"

    def __init__(
        self, app: App, stop: Stop, option: Option, luck: str, lines: list[EffectLine]
    ) -> None:
        super().__init__(app)
        self._stop, self._option, self._luck, self._lines = stop, option, luck, lines

    def draw(self, ui: Interface) -> None:
        words, stop, (width, height) = ui.words, self._stop, _SMALL_SCENE
        story = Paragraph(words(f"stop.{stop.key}.{self._option.key}.{self._luck}"), style.STORY)
        told = Column([story, *(line.element() for line in self._lines)], pack="centre", grow=1)
        scene = Custom(partial(_draw_scene, stop), width=width, height=height)
        carry_on = Button("carry_on", words("port.carry_on"), self.back, "ship", primary=True)
        body = Row([scene, told], Gap.MARGIN)
        self.draw_sheet(ui, words(f"port.{self._luck}"), body, [Spacer(), carry_on])


def _bound_for(words: Words, view: VoyageView) -> str:
    assert view.destination
    island = view.destination
    facts = [
        words("port.bound_for", shape=words(f"shape.{island.survey.shape}")),
        words("port.quota", n=island.quota, all=sum(island.survey.herd.values())),
        words("port.time", time=clock_face(ticks(island.seconds))),
        words("port.reward", n=island.reward),
    ]
    if island.survey.rival:
        facts.append(words("effect.malfoy_lands"))
    return joined(*facts)


def _draw_scene(stop: Stop, ui: Interface, box: Box) -> None:
    Illustration(f"stop-{stop.kind}").draw(ui, box)
    for picture, (across, share) in zip(stop.pictures, _FIGURES, strict=False):
        side = max(1, min(box.h, box.w * 0.7) * share)
        ui.picture(picture, (box.x + box.w * across, box.bottom - box.h * 0.05 - side / 2), side)
