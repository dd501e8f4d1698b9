"""The choice of a crew and of hardships as a voyage begins, and the news of earning them."""

from functools import partial

from attrs import evolve

from jurassic_potions.files.words import Words
from jurassic_potions.play.games.crews import CrewChoice
from jurassic_potions.ui.board.panels.elements import Badged, Corner
from jurassic_potions.ui.board.worn import Emblem
from jurassic_potions.ui.layout import (
    Card,
    Column,
    Element,
    Gap,
    Grid,
    Icon,
    Image,
    Labelled,
    Paragraph,
    Row,
    Size,
    Text,
)
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.voyage import gear
from jurassic_potions.voyage.charters import in_order
from jurassic_potions.voyage.gear import catalogue
from jurassic_potions.voyage.gear.pieces import STANDARD_CREW, Crew, Hardship, Outfit
from jurassic_potions.voyage.outfitting import HARDSHIPS

_NOTE_HEIGHT = 38  # two lines, so that the page stays still when the crew changes
_LOCKED = 0.35  # the strength of a picture


class CrewPicker:
    """The crews and the hardships, to choose among those that the player has earned."""

    def __init__(self, app: App, choice: CrewChoice) -> None:
        self._app, self.choice = app, choice
        self._told_of = choice.crew or STANDARD_CREW  # the last that was pressed, earned or not

    def _has(self, key: str) -> bool:
        return key in (STANDARD_CREW, *self._app.progress.value.unlocked)

    def _pick(self, key: str) -> None:
        self._told_of = key
        if self._has(key):
            self.choice = evolve(self.choice, crew=key)

    def _toggle(self, key: str) -> None:
        self.choice = evolve(self.choice, hardships=in_order({*self.choice.hardships} ^ {key}))

    def form(self) -> Element:
        words, crews = self._app.words, catalogue.crews()
        colour = style.INK if self._has(self._told_of) else style.WINE
        note = Paragraph(self._note(crews[self._told_of]), style.SMALL, colour, height=_NOTE_HEIGHT)
        cards = Grid([self._crew_card(crew) for crew in crews.values()], len(crews))
        return Column(
            [
                Labelled(words("outfitting.crew"), Column([cards, note], Gap.NONE)),
                self._hardships(),
            ],
            Gap.TIGHT,
        )

    def _note(self, crew: Crew) -> str:
        """Say how a crew plays or, until it has been earned, how to earn it."""
        words = self._app.words
        if self._has(crew.key) or not crew.deed:
            return gear.about(words, crew)
        deeds = (words(f"outfitting.deed.{what}", n=n) for what, n in crew.deed.minimums.items())
        return words("outfitting.locked", name=gear.name_of(words, crew), deed=" ".join(deeds))

    def _crew_card(self, crew: Crew) -> Element:
        emblem, is_earned = gear.emblem_of(self._app.words, crew), self._has(crew.key)
        picture = Image(emblem.picture, Size.BADGE, alpha=1 if is_earned else _LOCKED)
        lock = {} if is_earned else {Corner.MIDDLE: Icon("lock")}
        name = Text(emblem.name, style.SMALL_STRONG, align="centre", may_be_cut=True)
        return Card(
            Column([Badged(picture, lock), name], Gap.NONE),
            f"crew:{crew.key}",
            partial(self._pick, crew.key),
            emblem.hint if is_earned else f"{emblem.hint}\n{self._note(crew)}",
            chosen=crew.key == (self.choice.crew or STANDARD_CREW),
        )

    def _hardships(self) -> Element:
        words, hardships = self._app.words, catalogue.hardships()
        if not (self._has(HARDSHIPS) or self.choice.hardships):
            note = Paragraph(words("outfitting.win_first"), style.SMALL, style.FADED_INK, grow=1)
            return Row([Icon("lock"), note], optional=True)
        times = Outfit(hardships=tuple(hardships[key] for key in self.choice.hardships)).multiplier
        label = words("outfitting.hardships")
        if self.choice.hardships:
            label = words("outfitting.hardships_score", times=float(times))
        cards = [self._hardship_card(hardship) for hardship in hardships.values()]
        return Labelled(label, Grid(cards, len(cards)))

    def _hardship_card(self, hardship: Hardship) -> Element:
        words = self._app.words
        emblem, score = gear.emblem_of(words, hardship), float(hardship.score)
        times = Text(
            f"×{words('verbatim', text=score)}", style.SMALL_STRONG, may_be_cut=True, grow=1
        )
        return Card(
            Row([Image(emblem.picture), times], Gap.TIGHT),
            f"hardship:{hardship.key}",
            partial(self._toggle, hardship.key),
            f"{emblem.hint}\n{words('outfitting.score', times=score)}",
            chosen=hardship.key in self.choice.hardships,
        )


def emblems(words: Words, choice: CrewChoice) -> list[Emblem]:
    """Picture a choice, but for whatever this release does not have."""
    crew, hardships = catalogue.crews().get(choice.crew or STANDARD_CREW), catalogue.hardships()
    chosen = [crew, *map(hardships.get, choice.hardships)]
    return [gear.emblem_of(words, known) for known in chosen if known]


def news_of(words: Words, unlocked: str) -> str:
    if unlocked == HARDSHIPS:
        return words("outfitting.earned_hardships")
    return words("outfitting.earned", name=gear.name_of(words, catalogue.crews()[unlocked]))
