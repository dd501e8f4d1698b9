"""The end of a game that has a score: its parts against par, and what happened."""

from jurassic_potions.play.bests import Ranking
from jurassic_potions.play.campaign import Score
from jurassic_potions.ui.board.presentation import Scorecard
from jurassic_potions.ui.game.play_screen import PlayScreen
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.menus.endings.ranked import RankedEndScreen
from jurassic_potions.ui.menus.parts import Button
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box


class ScoreEndScreen(RankedEndScreen):
    def __init__(
        self, game: PlayScreen, score: Score | None, card: Scorecard, ranking: Ranking | None
    ) -> None:
        super().__init__(game, score, ranking)
        self.size = 1080, 580
        self._card = card

    def _buttons(self) -> list[Button]:
        return super()._buttons() + self._backwards()

    def draw(self, ui: Interface) -> None:
        body, foot = self.sheet(ui, self._title())
        roomy = body.h > 400 and body.w > 900
        body = self._draw_outcome(ui, body, roomy=roomy)
        body = self._draw_timeline(ui, body)
        has_prizes = bool(self._ranking or self._mission)
        score, story, *prizes = body.columns(2 + has_prizes, 8)
        self._draw_score(ui, score)
        self._draw_story(ui, story, roomy=roomy)
        for box in prizes:
            ui.frame("inset", box)
            top, rest = box.inset(12, 8).cut_top(box.h - 160)
            self._draw_emblem(ui, top)
            self._draw_prizes(ui, rest)
        self._draw_buttons(ui, foot)

    def _draw_score(self, ui: Interface, box: Box) -> None:
        words, card = ui.words, self._card
        ui.frame("card", box)
        head, rest = box.inset(14, 10).cut_top(box.h * 0.22, 2)
        total, label = head.cut_right(head.w * 0.6, 4)
        ui.text(words("score.title"), label, style.TITLE._replace(size=24))
        lettering = style.TITLE._replace(size=min(60, head.h * 0.9))
        ui.text(str(card.total), total, lettering, style.WINE, "right")
        if card.par:
            par, rest = rest.cut_top(42, 4)
            _draw_against_par(ui, card.total, card.par, par)
        for part, row in zip(card.parts, rest.rows(len(card.parts)), strict=True):
            ui.fill(row.cut_top(1)[0], style.TAN)
            icon, row = row.cut_left(26, 6)
            ui.picture(part.picture, icon.centre, min(24, row.h - 4))
            points, row = row.cut_right(58, 4)
            colour = style.INK if part.points > 0 else style.RED if part.points else style.FADED_INK
            signed = f"{part.points:+}".replace("-", "−") if part.points else "0"
            ui.text(signed, points, style.BUTTON, colour, "right")
            ui.paragraph(part.label, row, middle=True)

    def _draw_story(self, ui: Interface, box: Box, *, roomy: bool) -> None:
        ui.frame("inset", box)
        head, rest = box.inset(12, 8).cut_top(28 if roomy else 20, 2)
        ui.text(ui.words("story.title"), head, style.BUTTON, style.WINE)
        side, lettering = (40, style.BODY) if roomy else (26, style.SMALL)
        story, width = self._card.story, rest.w - side - 8
        heights = [max(side, ui.height_of(text, width, lettering) + 4) for _, text in story]
        stretch = min(1.3, rest.h / sum(heights))
        for (picture, text), height in zip(story, heights, strict=True):
            row, rest = rest.cut_top(height * stretch)
            icon, row = row.cut_left(side, 8)
            is_icon = isinstance(picture, str) and picture.startswith("icons/")
            ui.picture(picture, icon.centre, min(side * (0.65 if is_icon else 1), row.h))
            ui.paragraph(text, row, lettering, middle=True)

    def _draw_emblem(self, ui: Interface, box: Box) -> None:
        presentation, size = self._game.presentation, min(box.h, 130)
        if self._score:
            widgets.stars(ui, box.centre, min(size, 56), self._score.stars)
        else:
            ui.picture(presentation.mascot if self._won else presentation.lost[1], box.centre, size)


def _draw_against_par(ui: Interface, total: int, par: int, box: Box) -> None:
    bar, label = box.cut_top(14, 6)
    full, over = max(total, par) * 1.1, total - par
    widgets.meter(ui, bar, total / full, style.LEAF if over >= 0 else style.AMBER)
    ui.fill(Box(bar.x + bar.w * par / full - 1.5, bar.y - 4, 3, bar.h + 8), style.INK)
    code = "score.above_par" if over > 0 else "score.below_par" if over else "score.at_par"
    text = ui.words(code, n=abs(over), par=par)
    ui.text(text, label, style.STRONG, style.PINE if over >= 0 else style.WINE, "centre")
