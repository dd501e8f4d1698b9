"""The pick of a piece of gear after an island, under the chart of what lies ahead."""

from jurassic_potions.ui.layout import Button, Card, Column, Element, Gap, Grid, Panel, Text, show
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.voyage import course, gear
from jurassic_potions.ui.voyage.voyage_screen import ChartTable, cards_and_sea
from jurassic_potions.voyage.view import VoyageView


class GearPick(ChartTable):
    def draw(self, ui: Interface) -> None:
        view, words = self._look(), ui.words
        cards = [self._card(view, number) for number in range(1, len(view.gear_on_offer) + 1)]
        none = Button("take:none", words("port.no_gear"), self.choosing(len(cards) + 1), small=True)
        room = self.draw_table(ui, words("port.pick_gear"), words("port.about_gear"), none)
        hand, sea = cards_and_sea(room)
        course.Course(ui, sea, view).draw()
        show(ui, Grid(cards, max(1, len(cards)), Gap.WIDE), hand)

    def _card(self, view: VoyageView, number: int) -> Element:
        words = self.app.words
        face = gear.card(words, view.gear_on_offer[number - 1], view.outfit)
        face.grow = 1
        take = Text(words("port.take"), style.BUTTON, style.PINE, "centre", optional=True)
        body = Panel(Column([face, take], Gap.TIGHT), None)
        return Card(body, f"take:{number}", self.choosing(number))
