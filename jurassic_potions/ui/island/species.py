"""The field guide's entries. Each is put together from a kind's habits, whatever it is called."""

from jurassic_potions.files.words import Words
from jurassic_potions.island.dinosaurs.fleeing import Fleeing
from jurassic_potions.island.levels import shop
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.ui.board.presentation import Species
from jurassic_potions.ui.island import looks


def entries(words: Words, tuning: IslandTuning) -> list[Species]:
    return [entry(words, tuning, key) for key, kind in tuning.kinds.items() if kind.is_dinosaur]


def entry(words: Words, tuning: IslandTuning, key: str) -> Species:
    habits = tuning.kinds[key].habits
    # Most of them flee, so that is what tells least about one.
    telling = sorted(habits, key=lambda habit: habit == Fleeing.key)

    def said(part: str) -> list[str]:
        codes = (f"guide.{part}.{habit}" for habit in telling)
        lines = [words(code) for code in codes if code in words.catalogue]
        return lines or [words(f"guide.{part}.otherwise")]

    def weightiest(part: str) -> str:
        """Join the lines that its habits call for, less the one for any dinosaur that flees."""
        lines = said(part)
        return " ".join(lines[:-1] if Fleeing.key in habits and len(lines) > 1 else lines)

    return Species(
        key=key,
        picture=looks.picture_of(tuning, key),
        name=looks.names(tuning).get(key) or words.name(key),
        rumour=weightiest("rumour"),
        tip=weightiest("tip"),
        does=" ".join(said("does")),
        sign=weightiest("sign"),
        catch=weightiest("catch"),
        figures=shop.figures(tuning, key),
    )


def in_sight(view: IslandView) -> set[str]:
    """Return the kinds in sight. A mark counts, as one may be heard long before it is seen."""
    watched = {dinosaur.kind for dinosaur in view.dinosaurs.values()}
    return {*watched, *(mark.kind for mark in view.marks.values()), *view.delivered}
