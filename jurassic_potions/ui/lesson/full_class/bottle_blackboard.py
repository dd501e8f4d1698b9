"""The blackboard of a class for keeps: each bottle, what it does, and who has taken it."""

from collections.abc import Iterator, Mapping

from attrs import frozen

from jurassic_potions.engine.messages import Message
from jurassic_potions.lesson.view.lesson_view import Assignment
from jurassic_potions.lesson.world.contest import Award
from jurassic_potions.lesson.world.level import Prize
from jurassic_potions.lesson.world.state import House
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.lesson.full_class.blackboard import CHALK, FAINT_CHALK, NAME, Blackboard
from jurassic_potions.ui.lesson.potions import title_of
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

_GAP = 5
_TWO_LINES = 42
_HEIGHT_FOR_A_LINE = 92  # of a potion, below which what it does is left to the pointer's note
_HEIGHT_FOR_A_NAME = 62  # and below which its name is too
_LEAST_SHRUNK = 0.8  # of its width, below which so is the reason for a suggestion
_RECIPE_HEIGHT, _SECOND_BREW_HEIGHT = 54, 28


@frozen
class BottleBlackboard(Blackboard):
    """A potion that is taken keeps its place, so that no step moves from under the pointer."""

    suggestions: Mapping[str, Message]  # by key

    def draw(self, box: Box) -> None:
        up = {it.formula: it for it in self.view.blackboard}
        taken = {it.formula: it for it in self.view.awards}
        places = list(self._places(box.inset(10)))
        self._draw_slate(box, places)
        for n, (formula, place) in enumerate(zip(self.view.prizes, places, strict=True)):
            if formula in up:
                self._draw_potion(f"potion:{n}", up[formula], place)
            elif formula in taken:
                self._draw_taken(self.view.prizes[formula], taken[formula], place.inset(6, 4))

    def _places(self, box: Box) -> Iterator[Box]:
        feet = [self._foot_of(it) for it in self.view.prizes]
        height = (box.h + _GAP - sum(feet)) / len(feet) - _GAP
        for foot in feet:
            place, box = box.cut_top(height + foot, _GAP)
            yield place

    def _foot_of(self, formula: str) -> float:
        return _SECOND_BREW_HEIGHT * (self.view.recipe_for(formula).hands > 1)

    def _draw_potion(self, spot: str, potion: Assignment, box: Box) -> None:
        self._draw_choice(potion, box)
        height = box.h - (foot := self._foot_of(potion.formula))
        if height >= _HEIGHT_FOR_A_NAME:
            recipe, head = box.inset(6, 3).cut_bottom(min(_RECIPE_HEIGHT, height * 0.58) + foot, 2)
        else:
            head, recipe = box.inset(4, 1).cut_left(30, 2)
        self._draw_label(spot, potion, head, height)
        self._draw_recipe(spot, potion, recipe, foot)

    def _draw_label(self, spot: str, potion: Assignment, head: Box, height: float) -> None:
        ui, words = self.ui, self.ui.words
        about, suggestion = bottles.about(words, potion.key), self.suggestions.get(potion.key)
        reason = words.message(suggestion) if suggestion else ""
        self._spot_for_head(spot, potion, head, f"{about}\n{reason}".rstrip())
        place, rest = head.cut_left(min(42, head.h, head.w), 4)
        ui.picture(bottles.picture_of(potion.key), place.centre, place.w + 4)
        if height < _HEIGHT_FOR_A_NAME:
            if suggestion:
                ui.picture("icons/star", (place.x + 2, place.y + 8), 16)
            return
        title = rest
        if height >= _HEIGHT_FOR_A_LINE:
            title, line = rest.cut_top(21)
            ui.paragraph(about, line, style.SMALL, FAINT_CHALK)
        name = title_of(words, potion)
        if suggestion:
            title, note = title.cut_left(min(ui.width_of(name, NAME) + 2, title.w / 2), 6)
            star, note = note.cut_left(18, 3)
            ui.picture("icons/star", star.centre, 18)
            if note.w >= _LEAST_SHRUNK * ui.width_of(reason, style.SMALL_STRONG):
                ui.text(reason, note, style.SMALL_STRONG, style.GOLD)
        ui.text(name, title, NAME, CHALK)

    def _draw_taken(self, prize: Prize, award: Award, box: Box) -> None:
        ui, is_won = self.ui, award.house == House.GRYFFINDOR
        size = min(56, box.h)
        place, rest = box.cut_left(size, 6)
        ui.picture(bottles.picture_of(prize.key), place.centre, size, alpha=1 if is_won else 0.35)
        mark = "icons/tick" if is_won else "icons/forbidden"
        ui.picture(mark, (place.right - 8, place.centre[1] + size * 0.3), 24)
        face, rest = rest.cut_right(size * 0.8, 4)
        ui.picture(f"lesson/{award.who}", face.centre, size)
        has_a_line = rest.h >= _TWO_LINES
        title, line = rest.centred(rest.w, _TWO_LINES).cut_top(23) if has_a_line else (rest, None)
        ui.text(title_of(ui.words, prize), title, NAME, CHALK if is_won else FAINT_CHALK)
        text = ui.words("hold.won" if is_won else "hold.lost", who=award.who)
        if line:
            ui.text(text, line, style.SMALL_STRONG, style.GOLD if is_won else style.PALE_RED)
