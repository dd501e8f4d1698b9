"""The field guide's entries. Each is put together from a kind's habits, whatever it is called."""

from jurassic_potions.files.words import Words
from jurassic_potions.island.dinosaurs.fleeing import Fleeing
from jurassic_potions.island.dinosaurs.great import Great, beasts_of
from jurassic_potions.island.levels import shop
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.kinds import Kind
from jurassic_potions.island.world.terrain import FOREST, RIVER
from jurassic_potions.island.world.traits import habits_of
from jurassic_potions.island.world.tuning import IslandTuning, Potion
from jurassic_potions.island.world.units import Mood
from jurassic_potions.ui.board.presentation import Species
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.island.encounters import beast_words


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

    entry = Species(
        key=key,
        picture=looks.picture_of(tuning, key),
        name=looks.names(tuning).get(key) or words.name(key),
        rumour=weightiest("rumour"),
        tip=weightiest("tip"),
        does=" ".join(said("does")),
        sign=weightiest("sign"),
        catch=weightiest("catch"),
        potions={
            name: _effect(words, potion, tuning.kinds[key])
            for name, potion in tuning.potions.items()
            if potion.affects_dinosaurs
        },
        figures=shop.figures(tuning, key),
    )
    return _of_a_beast(words, tuning, entry) if Great.key in habits else entry


def _of_a_beast(words: Words, tuning: IslandTuning, entry: Species) -> Species:
    """Tell of a great beast by its phases, as its habits all together would only confuse."""
    key = entry.key
    habits = (habit for habit in tuning.kinds[key].habits if habit != Fleeing.key)
    codes = (f"guide.sign.{habit}" for habit in habits)
    warnings = [words(code) for code in codes if code in words.catalogue]
    preparation = beast_words.preparation(words, tuning, key)
    return entry._replace(
        rumour=preparation,
        tip=looks.about(words, tuning, key),
        does=f"{looks.about(words, tuning, key)} {words('beast.nets')}",
        sign=" ".join([words("beast.signs"), *warnings[:1]]),
        catch=" ".join(beast_words.phase_lines(words, tuning, key)),
        figures=[*tuning.kinds[key][Great].figures()],
    )


def _effect(words: Words, potion: Potion, kind: Kind) -> str:
    if kind.has(Great):
        return beast_words.effect_of(words, potion, kind)
    if not (seconds := potion.seconds_on(kind)):
        return words("guide.potion.none")
    is_sheltered = not potion.lures and any(
        habit.protection(cover, Mood.DRUGGED)
        for habit in habits_of(kind)
        for cover in (FOREST, RIVER)
    )
    how = "in_the_open" if is_sheltered else "brief" if seconds < potion.seconds else "full"
    return words(f"guide.potion.{how}", seconds=round(seconds))


def possible_on(view: IslandView) -> list[str]:
    """List the kinds of dinosaur that an island may have: all but the great beasts of others."""
    absent = set(beasts_of(view.tuning)) - {beast.kind for beast in view.beasts}
    return [
        key for key, kind in view.tuning.kinds.items() if kind.is_dinosaur and key not in absent
    ]


def in_sight(view: IslandView) -> set[str]:
    """Return the kinds in sight. A mark counts, as one may be heard long before it is seen."""
    watched = {dinosaur.kind for dinosaur in view.dinosaurs.values()}
    return {*watched, *(mark.kind for mark in view.marks.values()), *view.delivered}
