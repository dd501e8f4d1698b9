"""What the pair's orders will bring about, if all goes well."""

from collections.abc import Container, Sequence

from attrs import evolve

from jurassic_potions.engine.orders import Order
from jurassic_potions.lesson.chemistry.substances import SPOILED, Chemistry
from jurassic_potions.lesson.chemistry.teamwork import Hint, Need
from jurassic_potions.lesson.view.parts import Cauldron, WizardView


def held_now(student: WizardView) -> str | None:
    """Return what a student holds, taking a brew that cannot be told for a spoiled one."""
    cauldron = student.cauldron
    return None if not cauldron or cauldron.empty else cauldron.formula or SPOILED


def held_after(
    chemistry: Chemistry, pair: Sequence[WizardView], student: WizardView, orders: Sequence[Order]
) -> str | None:
    held = held_now(student)
    for order in orders:
        if order.do == "add":
            held = chemistry.mix(held, str(order.target))
        elif order.do == "simmer" and held:
            held = chemistry[held].becomes or held
        elif order.do == "receive" and (load := _load_for(chemistry, pair, student)):
            held = chemistry.mix(held, load)
        elif order.do in ("pour", "empty", "show", "brew", "spoil"):
            held = None
    return held


def _load_for(chemistry: Chemistry, pair: Sequence[WizardView], student: WizardView) -> str | None:
    """Work out what the partner's next pour will bring a student."""
    for mate in pair:
        deeds = [order for order in mate.orders if order.do != "receive"]
        for done, order in enumerate(deeds):
            if (order.do, order.target) == ("pour", student.name):
                return held_after(chemistry, pair, mate, deeds[:done])
    return None


def next_deed(student: WizardView, present: Container[str]) -> Hint | None:
    """Return the add, pour or showing that a `brew` or `spoil` order has a student bound for."""
    order = student.orders[0] if student.orders else None
    is_held_up = student.waiting and student.waiting.code != "waits.cooldown"
    if is_held_up or (order and order.do not in ("brew", "spoil")):
        return None
    if order and order.do == "spoil":
        is_loaded = held_now(student) and order.target in present
        return Hint(Need.POUR, order.target) if is_loaded else None
    step = student.step
    return step if step and step.do in (Need.ADD, Need.POUR, Need.SHOW) else None


def with_added(chemistry: Chemistry, student: WizardView, load: str) -> WizardView:
    mixed = chemistry.mix(held_now(student), load)
    return evolve(student, cauldron=Cauldron(chemistry[mixed].description, mixed, (mixed,)))
