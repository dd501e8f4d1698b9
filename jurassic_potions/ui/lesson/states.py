"""What each wizard holds and is up to, in words."""

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.files.words import Words
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.lesson.view.parts import WizardView
from jurassic_potions.ui.board import orders
from jurassic_potions.ui.lesson.advice import ingredient_of
from jurassic_potions.ui.lesson.potions import short_name_of
from jurassic_potions.ui.paint.style import rgb

IDLE_COLOUR = rgb(0x24699B)


def whole_seconds(ticks: float) -> int:
    """Round a time to come up to seconds, so that it is 0 only once it is over."""
    return max(0, -int(-ticks // TICKS_PER_SECOND))


def is_guarding(student: WizardView) -> bool:
    """Tell whether a student's lid is on and will stay on, or is the next thing to be seen to."""
    if student.orders:
        return student.orders[0].do in ("guard", "cover") or (
            student.covered and student.orders[0].do in ("wait", "simmer")
        )
    return student.covered and student.idle


def in_danger(view: LessonView) -> list[str]:
    """List those who are under attack, and have yet to be told to cover."""
    return [name for name in view.threatened if not is_guarding(view.wizards[name])]


def contents(words: Words, wizard: WizardView) -> str:
    if wizard.cauldron is None:
        return words("student.covered" if wizard.covered else "student.unseen")
    return words.phrase(wizard.cauldron.description or "") or words("student.empty")


def activity(words: Words, view: LessonView, student: WizardView) -> str:
    """Say what one of the pair is doing, down to the step that a `brew` has reached."""
    is_brewing = student.helping or any(order.do == "brew" for order in student.orders[:1])
    # The wait between actions is routine, and one for an idle partner has just come to its end.
    why = student.waiting
    is_held_up = why and why.code != "waits.cooldown" and why.args.get("who") not in view.idle
    if is_brewing and not is_held_up and (step := student.step):
        what = ingredient_of(words, view, step)
        return words(f"brewing.{step.do}", what=what, who=step.target or "")
    marks = (order.target for order in student.orders[:1] if order.do == "add" and order.target)
    what = next((short_name_of(words, view.chemistry, mark) for mark in marks), "")
    return orders.activity(
        words, student, "doing.covered" if student.covered else "doing.nothing", what
    )


def attack(words: Words, view: LessonView, victim: str) -> str:
    """Say who is attacking a student, and whether the lid is on."""
    attackers = view.attackers(victim)
    code = "alarm.guarded" if is_guarding(view.wizards[victim]) else "alarm.open"
    if len(attackers) == 1:
        return words(f"{code}.by_one", who=attackers[0], whom=victim)
    return words(f"{code}.by_any", whom=victim)


def malfoys_progress(words: Words, view: LessonView) -> str:
    """Say how far Malfoy seems to be with a classic lesson's potion."""
    progress, malfoy = view.malfoys_progress, view.wizards["malfoy"]
    if progress is None:
        return words("malfoy.no_telling")
    if progress.ruined:
        return words("malfoy.ruined")
    is_plain = malfoy.cauldron and len(malfoy.cauldron.could_be) <= 1
    code = "malfoy.progress_seen" if is_plain else "malfoy.progress"
    return words(code, step=progress.steps + 1, steps=len(view.recipe.steps) + 1)
