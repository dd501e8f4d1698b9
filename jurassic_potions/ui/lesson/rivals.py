"""The card of the rivals: how far Malfoy seems to be, and what Crabbe and Goyle are up to."""

from jurassic_potions.files.words import Words
from jurassic_potions.lesson.view.lesson_view import Assignment, LessonView
from jurassic_potions.lesson.world.level import CAST, CRONY
from jurassic_potions.lesson.world.state import Ploy
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.lesson.potions import Potions, title_of
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

HEIGHT = 124

_MOST_NOTCHES = 12
_MOST_JARS = 7
_ALARMING = 0.6  # share of the recipe from which his bar is red


def steps_towards(potion: Assignment) -> dict[str, int]:
    """The rivals whose jars fit a potion so far, each with the steps that he has done."""
    done = {"malfoy": potion.malfoys_steps, "goyle": potion.goyles_steps}
    least = 0 if potion.key else 1  # only with a potion for keeps is their choice known at once
    return {name: steps for name, steps in done.items() if steps is not None and steps >= least}


def draw_card(ui: Interface, room: Box, view: LessonView, potions: Potions) -> Box:
    """At the top of the room. Returns what is left of it."""
    card, room = room.cut_top(HEIGHT, 6)
    ui.frame("card", card)
    top, rest = card.inset(10, 8).cut_top(60, 4)
    _draw_malfoy(ui, top, view, potions)
    for name, row in zip(CAST[CRONY], rest.rows(2), strict=True):
        place, row = row.cut_left(24, 4)
        ui.picture(f"lesson/{name}", place.centre, 26)
        if name in view.contenders and name in view.wizards:
            aim = _describe_aim(ui.words, view, name, view.goyles_jars)
            ui.text(aim, row, style.SMALL)
            continue
        doing = _doing(view, name)
        is_calm = doing in ("about", "away")
        lettering, colour = (
            (style.SMALL, style.FADED_INK) if is_calm else (style.SMALL_STRONG, style.RED)
        )
        ui.text(ui.words(f"crony.{doing}", who=name), row, lettering, colour)
    return room


def _draw_malfoy(ui: Interface, box: Box, view: LessonView, potions: Potions) -> None:
    place, box = box.cut_left(48, 4)
    ui.picture("lesson/malfoy", place.centre, 56, alpha=1 if "malfoy" in view.wizards else 0.4)
    name, line, bar = box.rows(3)
    ui.text(ui.words.name("malfoy"), name, style.STRONG)
    if view.rivals_are_keen and view.tuning.full_class.on(view.difficulty).keen_reading < 1:
        ui.text(
            ui.words("malfoy.keen"), name.cut_left(64)[1], style.SMALL_STRONG, style.RED, "right"
        )
    ui.text(describe_progress(ui.words, view), line, style.SMALL)
    if view.prizes:
        for mark, slot in zip(view.malfoys_jars, bar.columns(_MOST_JARS), strict=False):
            potions.jar(ui, view.chemistry[mark].description, slot.centre, 25)
        return
    share = view.malfoys_progress.steps / _steps(view) if view.malfoys_progress else 0
    colour = style.RED if share >= _ALARMING else style.AMBER
    notches = min(_steps(view), _MOST_NOTCHES)
    for n, notch in enumerate(bar.inset(0, 4).grid(notches, 1, 2)):
        widgets.meter(ui, notch, round(share * notches) > n, colour)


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
    """L33: as far as his jars give it away."""
    fitting = [title_of(words, it) for it in view.blackboard if name in steps_towards(it)]
    if len(fitting) == 1:
        return words("malfoy.after", potion=fitting[0])
    if fitting:
        return words("malfoy.after_one_of", n=len(fitting))
    return words("malfoy.off_the_board" if jars else "malfoy.not_begun")


def _steps(view: LessonView) -> int:
    """Showing Snape is the last."""
    return len(view.recipe.steps) + 1


def _doing(view: LessonView, name: str) -> str:
    if (crony := view.wizards.get(name)) is None:
        return "away"
    if crony.wind_up and crony.ploy not in (Ploy.FEINT, Ploy.PINCER):
        return "winding_up"
    return crony.ploy or "about"
