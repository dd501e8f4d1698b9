"""The card of the rivals: how far Malfoy seems to be, and what Crabbe and Goyle are up to."""

from jurassic_potions.files.words import Words
from jurassic_potions.lesson.view.lesson_view import Assignment, LessonView
from jurassic_potions.lesson.world.level import CAST, CRONY
from jurassic_potions.lesson.world.state import Ploy
from jurassic_potions.ui.board.panels.cache import ElementCache
from jurassic_potions.ui.board.panels.elements import Line, Sized
from jurassic_potions.ui.layout import (
    Column,
    Element,
    Gap,
    Grid,
    Image,
    Meter,
    Panel,
    Row,
    Size,
    Text,
)
from jurassic_potions.ui.lesson.potions import Potions, title_of
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.style import Colour, Lettering

_HEIGHT, _BAR_HEIGHT = 124, 12
_MOST_NOTCHES = 12
_MOST_JARS = 7
_ALARMING = 0.6  # share of the recipe from which his bar is red


def steps_towards(potion: Assignment) -> dict[str, int]:
    """Return the rivals whose jars fit a potion so far, with the steps that each has done."""
    done = {"malfoy": potion.malfoys_steps, "goyle": potion.goyles_steps}
    least = 0 if potion.key else 1  # only with a potion for keeps is their choice known at once
    return {name: steps for name, steps in done.items() if steps is not None and steps >= least}


def card(words: Words, cache: ElementCache, view: LessonView, potions: Potions) -> Element:
    cronies = {name: _crony_line(words, view, name) for name in CAST[CRONY]}
    is_keen = view.rivals_are_keen and view.tuning.full_class.on(view.difficulty).keen_reading < 1
    progress = view.malfoys_progress, view.malfoys_jars, describe_progress(words, view)

    def make() -> Element:
        rows = [
            Row([Image(f"lesson/{name}"), Line(*line, grow=1)], Gap.TIGHT)
            for name, line in cronies.items()
        ]
        contents = Column([_malfoy(words, view, potions, is_keen=is_keen), *rows], Gap.NONE)
        return Sized(Panel(contents, "card"), height=_HEIGHT)

    return cache.get("rivals", (cronies, is_keen, progress), make)


def _crony_line(words: Words, view: LessonView, name: str) -> tuple[str, Lettering, Colour]:
    if name in view.contenders and name in view.wizards:
        return _describe_aim(words, view, name, view.goyles_jars), style.SMALL, style.INK
    doing = _doing(view, name)
    text = words(f"crony.{doing}", who=name)
    if doing in ("about", "away"):
        return text, style.SMALL, style.FADED_INK
    return text, style.SMALL_STRONG, style.RED


def _malfoy(words: Words, view: LessonView, potions: Potions, *, is_keen: bool) -> Element:
    keen = words("malfoy.keen") if is_keen else ""
    name = [
        Text(words.name("malfoy"), style.STRONG),
        Line(keen, style.SMALL_STRONG, style.RED, "right", grow=1),
    ]
    lines = [Row(name), Line(describe_progress(words, view), style.SMALL), _progress(view, potions)]
    face = Image("lesson/malfoy", Size.PORTRAIT, alpha=1 if "malfoy" in view.wizards else 0.4)
    return Row([face, Sized(Column(lines, Gap.NONE), grow=1)], Gap.NONE, grow=1)


def _progress(view: LessonView, potions: Potions) -> Element:
    """Show the jars that Malfoy has been to or, in a classic lesson, a bar of his steps."""
    if view.prizes:
        looks = [view.chemistry[mark].description for mark in view.malfoys_jars[:_MOST_JARS]]
        return Grid([potions.jar_image(jar) for jar in looks], _MOST_JARS, Gap.NONE, grow=1)
    share = view.malfoys_progress.steps / _steps(view) if view.malfoys_progress else 0
    colour = style.RED if share >= _ALARMING else style.AMBER
    notches = min(_steps(view), _MOST_NOTCHES)
    done = round(share * notches)
    meters = [
        Meter(1 if n < done else 0, colour, height=_BAR_HEIGHT, grow=1) for n in range(notches)
    ]
    return Row(meters, Gap.TIGHT, grow=1)


def describe_progress(words: Words, view: LessonView) -> str:
    progress, malfoy = view.malfoys_progress, view.wizards.get("malfoy")
    if malfoy is None:
        return words("student.in_hospital")
    if view.prizes:
        return _describe_aim(words, view, "malfoy", view.malfoys_jars)
    if progress is None:
        return words("malfoy.no_telling")
    if progress.ruined:
        return words("malfoy.ruined")
    is_plain = malfoy.cauldron and len(malfoy.cauldron.could_be) <= 1
    code = "malfoy.progress_seen" if is_plain else "malfoy.progress"
    return words(code, step=progress.steps + 1, steps=_steps(view))


def _describe_aim(words: Words, view: LessonView, name: str, jars: tuple[str, ...]) -> str:
    """Say which potion a rival is after, as far as his jars give it away (L33)."""
    fitting = [title_of(words, up) for up in view.blackboard if name in steps_towards(up)]
    if len(fitting) == 1:
        return words("malfoy.after", potion=fitting[0])
    if fitting:
        return words("malfoy.after_one_of", n=len(fitting))
    return words("malfoy.off_the_board" if jars else "malfoy.not_begun")


def _steps(view: LessonView) -> int:
    """Count the recipe's steps, of which showing Snape is the last."""
    return len(view.recipe.steps) + 1


def _doing(view: LessonView, name: str) -> str:
    if (crony := view.wizards.get(name)) is None:
        return "away"
    if crony.wind_up and crony.ploy not in (Ploy.FEINT, Ploy.PINCER):
        return "winding_up"
    return crony.ploy or "about"
