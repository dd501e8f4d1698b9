"""A full class's points, as the end screen shows them."""

from collections import Counter
from collections.abc import Sequence

from jurassic_potions.files.words import Words
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.world.contest import Award, Deed
from jurassic_potions.lesson.world.level import PAIR_NAMES
from jurassic_potions.lesson.world.state import House
from jurassic_potions.ui.board.presentation import Gain, Scorer, Side, Tally
from jurassic_potions.ui.paint import style

_COLOURS = {House.GRYFFINDOR: style.RED, House.SLYTHERIN: style.PINE}


def tally(words: Words, view: LessonView) -> Tally | None:
    if view.bell is None or view.last_minute is None:
        return None
    return Tally(
        sides=(_side(words, view, House.GRYFFINDOR), _side(words, view, House.SLYTHERIN)),
        scorers=[_scorer(words, view, name) for name in (*PAIR_NAMES, "malfoy")],
        end=view.bell,
        finale=view.last_minute,
        finale_name=words("tally.finale", n=view.tuning.full_class.last_worth),
    )


def _side(words: Words, view: LessonView, house: House) -> Side:
    def about(award: Award) -> str:
        potion = view.prizes[award.formula].name if award.formula else ""
        return words(f"tally.gain.{award.deed}", who=award.who, potion=potion)

    gains = [
        Gain(award.tick, award.points, about(award))
        for award in view.awards
        if award.house == house
    ]
    return Side(words(f"house.{house}"), _COLOURS[house], view.points[house], gains)


def _scorer(words: Words, view: LessonView, name: str) -> Scorer:
    """Sum up one scorer's points. Malfoy stands for his whole house."""
    house = House.GRYFFINDOR if name in PAIR_NAMES else House.SLYTHERIN
    awards = [
        award
        for award in view.awards
        if award.who == name or award.house == house == House.SLYTHERIN
    ]
    deeds = {
        deed: _deeds(words, deed, [award for award in awards if award.deed is deed])
        for deed in Deed
    }
    made = Counter(view.prizes[award.formula].name for award in awards if award.formula)
    return Scorer(
        picture=f"lesson/{name}",
        name=words("tally.rivals")
        if any(award.who != name for award in awards)
        else words.name(name),
        colour=_COLOURS[house],
        points=sum(award.points for award in awards),
        won=deeds.pop(Deed.POTION) or words("tally.nothing"),
        lost=", ".join(filter(None, deeds.values())),
        made="\n".join(f"{n} × {words.phrase(potion)}" for potion, n in made.most_common(10)),
    )


def _deeds(words: Words, deed: Deed, awards: Sequence[Award]) -> str:
    points = abs(sum(award.points for award in awards))
    return words(f"tally.all.{deed}", n=len(awards), points=points) if awards else ""
