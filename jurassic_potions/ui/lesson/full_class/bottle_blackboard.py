"""The blackboard of a class for keeps: each bottle, what it does, and who has taken it."""

from collections.abc import Iterator, Mapping
from functools import partial

from attrs import frozen

from jurassic_potions.engine.messages import Message
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.view.lesson_view import Assignment
from jurassic_potions.lesson.world.contest import Award
from jurassic_potions.lesson.world.level import Prize
from jurassic_potions.lesson.world.state import House
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.board.panels.elements import Badged, Corner, Line, Sized
from jurassic_potions.ui.layout import (
    Column,
    Element,
    FirstThatFits,
    Gap,
    Icon,
    Image,
    Panel,
    Paragraph,
    Row,
    Size,
    Spacer,
    Text,
)
from jurassic_potions.ui.lesson.full_class.blackboard import CHALK, FAINT_CHALK, NAME, Blackboard
from jurassic_potions.ui.lesson.potions import title_of
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.page import LINE_SPACING

_BOTTLE_WIDTH, _NARROW_BOTTLE_WIDTH = 42, 30
_LABEL_HEIGHT, _RECIPE_HEIGHT = 50, 47
_SECOND_BREW_SHARE = 0.5  # of the height of the main brew's steps and faces


@frozen
class BottleBlackboard(Blackboard):
    """A blackboard on which a taken potion keeps its place, so that no step moves."""

    suggestions: Mapping[str, Message]  # by key

    def _entries(self) -> Iterator[Element]:
        up = {potion.formula: potion for potion in self.view.blackboard}
        taken = {award.formula: award for award in self.view.awards}
        for n, (formula, prize) in enumerate(self.view.prizes.items()):
            spot = f"potion:{n}"
            entry: Element = Spacer()
            foot = _SECOND_BREW_SHARE if self.view.recipe_for(formula).hands > 1 else 0
            if potion := up.get(formula):
                make = partial(self._entry, spot, potion, foot)
                entry = self.cache.get(spot, (self._basis(potion), self.suggestions), make)
            elif formula in taken:
                entry = self.cache.call(spot, _taken_entry, self.words, prize, taken[formula])
            yield Sized(entry, grow=1 + foot / 2)

    def _entry(self, spot: str, potion: Assignment, foot: float) -> Element:
        """Show what a bottle does, and its name, as far as they fit. Its note has the rest."""
        words, suggestion = self.words, self.suggestions.get(potion.key)
        about = bottles.about(words, potion.key)
        reason = words.message(suggestion) if suggestion else ""
        star = Icon("star", Size.TINY) if suggestion else None
        bottle = Image(bottles.picture_of(potion.key), largest=Size.PORTRAIT)
        name = Text(title_of(words, potion), NAME, CHALK)
        with_reason = Row([name, star, Text(reason, style.SMALL_STRONG, style.GOLD)], Gap.TIGHT)
        title = FirstThatFits([with_reason, Row([name, star], Gap.TIGHT)])
        does = Sized(Paragraph(about, style.SMALL, FAINT_CHALK), grow=1)
        recipe = self._recipe(spot, potion, 9 * foot)

        def clickable(head: Element) -> Element:
            return self._clickable_head(head, spot, potion, f"{about}\n{reason}".rstrip())

        def stacked(text: Element, height: float) -> Element:
            head = Row(
                [Sized(bottle, width=min(height, _BOTTLE_WIDTH)), Sized(text, grow=1)], Gap.TIGHT
            )
            brews = Sized(recipe, height=_RECIPE_HEIGHT * (1 + foot), grow=1)
            return Column([Sized(clickable(head), height=height), brews], Gap.NONE)

        starred = clickable(Badged(bottle, {Corner.TOP_LEFT: star}, overhang=2))
        arrangements = [
            stacked(Column([title, does, Spacer(grow=0, height=2)], Gap.NONE), _LABEL_HEIGHT),
            stacked(title, NAME.size * LINE_SPACING),
            Row([Sized(starred, width=_NARROW_BOTTLE_WIDTH), Sized(recipe, grow=1)], Gap.TIGHT),
        ]
        return self._marked(potion, Panel(FirstThatFits(arrangements), None, Gap.TIGHT))


def _taken_entry(words: Words, prize: Prize, award: Award) -> Element:
    is_won = award.house == House.GRYFFINDOR
    bottle = Image(bottles.picture_of(prize.key), Size.PORTRAIT, alpha=1 if is_won else 0.35)
    name = Line(title_of(words, prize), NAME, CHALK if is_won else FAINT_CHALK)
    text = words("hold.won" if is_won else "hold.lost", who=award.who)
    line = Line(text, style.SMALL_STRONG, style.GOLD if is_won else style.PALE_RED)
    parts = [
        Badged(bottle, {Corner.BOTTOM_RIGHT: Icon("tick" if is_won else "forbidden")}),
        FirstThatFits([Column([name, line], Gap.NONE, pack="centre"), name], grow=1),
        Image(f"lesson/{award.who}", Size.PORTRAIT),
    ]
    return Column([Row(parts, Gap.TIGHT)], pack="centre")
