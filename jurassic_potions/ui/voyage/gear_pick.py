"""The pick of a piece of gear after an island, under the chart of what lies ahead."""

from jurassic_potions.ui.layout import Button, Card, Gap, Grid, Panel, show
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.voyage import course, gear
from jurassic_potions.ui.voyage.voyage_screen import ChartTable, cards_and_sea


class GearPick(ChartTable):
    def draw(self, ui: Interface) -> None:
        view, words = self._look(), ui.words
        cards = [
            Card(
                Panel(gear.card(words, piece, view.outfit), None),
                f"take:{number}",
                self.choosing(number),
            )
            for number, piece in enumerate(view.gear_on_offer, 1)
        ]
        none = Button("take:none", words("port.no_gear"), self.choosing(len(cards) + 1), small=True)
        room = self.draw_table(ui, words("port.pick_gear"), words("port.about_gear"), none)
        hand, sea = cards_and_sea(room)
        course.Course(ui, sea, view).draw()
        show(ui, Grid(cards, max(1, len(cards)), Gap.WIDE), hand)
