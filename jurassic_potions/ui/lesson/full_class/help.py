"""The parts of the help that differ in a full class."""

from attrs import evolve

from jurassic_potions.files.words import Words
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.world.state import Role
from jurassic_potions.lesson.world.tuning import LessonTuning
from jurassic_potions.ui.board import bottles

_RULES = {
    "help.class.aim": "icons/bell",
    "help.class.act": "icons/add",
    "help.class.races": "lesson/malfoy",
    "help.class.tree": "icons/book",
    "help.class.cronies": "effects/alarm",
    "help.class.snape": "lesson/snape",
}
_FOR_KEEPS = {"help.class.aim": "help.hold.aim", "help.class.snape": "help.hold.snape"}
_CHANGED_ROLES = (Role.MALFOY, Role.CRONY, Role.SNAPE, Role.STUDENT)


def rules(view: LessonView) -> dict[str, str]:
    """Return each rule's picture, by the code of its words."""
    instead = _FOR_KEEPS if view.haul else {}
    return {instead.get(code, code): picture for code, picture in _RULES.items()}


def about(view: LessonView, role: Role) -> str:
    """Return the code of the words on a role."""
    if not (view.prizes and role in _CHANGED_ROLES):
        return f"cast.about.{role}"
    return f"cast.{'in_hold' if view.haul and role is not Role.STUDENT else 'in_class'}.{role}"


def leaving_the_hold(words: Words, view: LessonView) -> list[str]:
    """Say what each house would take ashore, if the pair left a class for keeps now."""
    haul = view.haul_on_leaving()
    shares = {"hold.would_keep": haul.won, "hold.would_lose": haul.lost} if haul else {}
    names = {code: [bottles.name_of(words, key) for key in keys] for code, keys in shares.items()}
    lines = [words(code, potions=", ".join(listed)) for code, listed in names.items() if listed]
    return [words("hold.leaving"), *lines]


def tuning_in_force(view: LessonView) -> LessonTuning:
    """Return the tuning with the class's own numbers in place of Malfoy's and the cronies'."""
    tuning, difficulty = view.tuning, view.difficulty
    malfoy = tuning.class_skill("malfoy", difficulty, keen=False)
    crony = tuning.crony_skill(difficulty, in_a_class=True)
    return evolve(
        tuning,
        malfoy=evolve(tuning.malfoy, easy=malfoy, normal=malfoy, hard=malfoy),
        cronies=evolve(tuning.cronies, easy=crony, normal=crony, hard=crony),
    )
