"""What an option at a stop does, in lines that are made from its data and so cannot drift."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.files.words import Words
from jurassic_potions.island.world.kinds import DETECTOR
from jurassic_potions.ui.board import bottles
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.layout import Column, Element, Gap, Image, Paragraph, Row
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.bitmaps import Picture
from jurassic_potions.ui.voyage import gear
from jurassic_potions.voyage.chart import CLOCK_STEP
from jurassic_potions.voyage.stops import Effects
from jurassic_potions.voyage.view import VoyageView


class EffectLine(NamedTuple):
    picture: Picture
    text: str
    is_good: bool
    detail: str = ""

    def element(self) -> Element:
        text = Paragraph(self.text, style.STRONG, style.PINE if self.is_good else style.WINE)
        detail = Paragraph(self.detail, style.SMALL) if self.detail else None
        lines = Column([text, detail], Gap.NONE, pack="centre", grow=1)
        return Row([Image(self.picture), lines], Gap.TIGHT)


def lines_for(words: Words, view: VoyageView, effects: Effects) -> list[EffectLine]:
    """List the gains and then the losses, as they would be for the ship at its stop."""
    lines = [*_aboard(words, view, effects), *_ahead(words, view, effects)]
    return sorted(lines, key=lambda line: not line.is_good)


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−")


def _signed_time(seconds: float) -> str:
    return ("+" if seconds >= 0 else "−") + clock_face(ticks(abs(seconds)))


def _aboard(words: Words, view: VoyageView, effects: Effects) -> Iterator[EffectLine]:
    tuning = view.tuning.island
    for piece in view.gear_on_offer if effects.gear else ():
        name, about = gear.name_of(words, piece), gear.about(words, piece)
        yield EffectLine(gear.picture_of(piece), name, True, about)
    for kind, rank in effects.joins.items():
        text = words("effect.joins_ranked" if rank else "effect.joins", kind=kind, n=rank)
        yield EffectLine(looks.picture_of(tuning, kind), text, True)
    if kind := effects.leaves or "":
        yield EffectLine(looks.picture_of(tuning, kind), words("effect.leaves", kind=kind), False)
    potions = Counter(effects.potions)
    potions.subtract(effects.spends)
    for key, change in potions.items():
        text = words("effect.potions", potion=bottles.name_of(words, key), change=signed(change))
        yield EffectLine(bottles.picture_of(key), text, change > 0)
    if lost := effects.bottles_lost:
        yield EffectLine("potions/other", words("effect.bottles_lost", n=lost), False)
    counted = (
        ("coins", "icons/coin", effects.coins),
        ("detectors", looks.picture_of(tuning, DETECTOR), effects.detectors),
        ("ranks", "voyage/rank", effects.ranks),
        ("points", "icons/trophy", effects.points),
    )
    for name, picture, change in counted:
        if change:
            yield EffectLine(picture, words(f"effect.{name}", change=signed(change)), change > 0)


def _ahead(words: Words, view: VoyageView, effects: Effects) -> Iterator[EffectLine]:
    assert view.destination
    island, class_time = view.destination, effects.class_time
    if class_time != 1:
        change = _signed_time(view.tuning.class_seconds * (class_time - 1))
        text = words("effect.class_time" if class_time else "effect.no_class", change=change)
        yield EffectLine("icons/mortarboard", text, class_time > 1)
    if effects.clock != 1:
        seconds = CLOCK_STEP * round(island.seconds * effects.clock / CLOCK_STEP) - island.seconds
        text = words("effect.clock", change=_signed_time(seconds))
        yield EffectLine("icons/hourglass", text, effects.clock > 1)
    if effects.quota:
        text = words("effect.quota", change=signed(effects.quota))
        yield EffectLine("icons/collect", text, effects.quota < 0)
    if effects.pay != 1:
        text = words(
            "effect.pay", change=signed(round(island.reward * effects.pay) - island.reward)
        )
        yield EffectLine("icons/coin", text, effects.pay > 1)
    if effects.calm and (twist := island.survey.twist):
        yield EffectLine(f"icons/{twist}", words("effect.calm"), True)
    if effects.malfoy is not None:
        text = words("effect.malfoy_lands" if effects.malfoy else "effect.malfoy_stays")
        yield EffectLine("lesson/malfoy", text, not effects.malfoy)
