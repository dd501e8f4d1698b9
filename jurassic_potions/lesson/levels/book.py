"""A level's chemistry written out, for scripts and for the level's author."""

from collections.abc import Iterable, Iterator
from typing import Any

from attrs import asdict

from jurassic_potions.files.words import printable
from jurassic_potions.lesson.chemistry.planning import Do, Plan, Step, obstacle, plan_for
from jurassic_potions.lesson.chemistry.substances import SPOILED, Chemistry, Substance
from jurassic_potions.lesson.world.level import LessonLevel


def as_json(chemistry: Chemistry) -> dict[str, Any]:
    lasting = [formula for formula in chemistry.substances if not chemistry[formula].goes_off]
    return {
        "target": chemistry.target,
        "substances": {
            formula: {
                "description": substance.description or None,
                "poisons": substance.poisons,
                "explodes": substance.explodes,
                "splash": substance.splash,
                "becomes": substance.becomes,
            }
            for formula, substance in chemistry.substances.items()
        },
        "mix": {held: {added: chemistry.mix(held, added) for added in lasting} for held in lasting},
    }


def prizes_as_json(level: LessonLevel) -> dict[str, Any]:
    """Return what a full class adds to `as_json`. Any other lesson adds nothing."""
    prizes = {
        formula: asdict(prize, filter=lambda field, value: field.name != "key" or bool(value))
        | {"hands": plan_for(level.chemistry, formula).hands}
        for formula, prize in level.prizes.items()
    }
    return {"prizes": prizes, "blackboard": level.blackboard} if prizes else {}


def as_text(level: LessonLevel) -> str:
    chemistry = level.chemistry
    plans = [plan_for(chemistry, potion) for potion in level.wanted_potions]
    on_the_way = {step.makes for plan in plans for brew in plan.brews() for step in brew.steps}
    made = [substance for substance in chemistry.substances.values() if substance.sources]
    others = [other for other in made if other.formula not in on_the_way]
    containers = level.containers()

    def entry(substance: Substance) -> str:
        never = "; it can never form" if obstacle(chemistry, substance.formula, containers) else ""
        return f"{_origin(chemistry, substance)}: {_outcome(substance)}{never}"

    sections = {
        "Ingredients": (
            f"{mark}  {printable(ingredient.name or '')}: {_outcome(ingredient)}"
            + ("" if mark in containers else "; it has no container")
            for mark, ingredient in chemistry.ingredients.items()
        ),
        **{_heading(level, plan): _steps(chemistry, plan) for plan in plans},
        "Other mixtures": (entry(other) for other in others if not _is_dangerous(other)),
        "Dangers": (entry(other) for other in others if _is_dangerous(other)),
        "Lookalikes": _lookalikes(level),
    }
    title = [printable(level.name)] if level.name else []
    blocks = [_section(heading, lines) for heading, lines in sections.items()]
    rule = "Adding what a brew already contains changes nothing. Anything else spoils it."
    return "\n\n".join([*title, *filter(None, blocks), rule])


def _section(heading: str, lines: Iterable[str]) -> str:
    body = "".join(f"\n  {line}" for line in lines)
    return heading + body if body else ""


def _heading(level: LessonLevel, plan: Plan) -> str:
    title = "The target"
    if prize := level.prizes.get(plan.makes):
        stay = f", up for {_counted(prize.turns, 'turn')}" if prize.turns else ""
        title = f"{printable(prize.name)}, {_counted(prize.points, 'point')}{stay}"
    students = _counted(plan.hands, "student")
    return f"{title}: {_label(level.chemistry[plan.makes])}, which takes {students}"


def _steps(chemistry: Chemistry, plan: Plan) -> Iterator[str]:
    for n, step in enumerate(plan.steps, 1):
        yield f"{n}. {_instruction(chemistry, step)}: {_outcome(chemistry[step.makes])}"
        if step.brew:
            yield "   Make that in another cauldron:"
            yield from (f"   {line}" for line in _steps(chemistry, step.brew))


def _instruction(chemistry: Chemistry, step: Step) -> str:
    turns = _counted(step.turns, "turn") if step.turns else ""
    if step.added is None:
        return f"Wait {turns}"
    verb = {Do.ADD: "Add", Do.POUR: "Pour in", Do.SPLASH: "Catch the splash of"}[step.do]
    return f"{verb} {_label(chemistry[step.added])}" + (f" in under {turns}" if turns else "")


def _lookalikes(level: LessonLevel) -> Iterator[str]:
    chemistry = level.chemistry
    names = {formula: printable(prize.name) for formula, prize in level.prizes.items()}
    alike: dict[str, list[str]] = {}
    for substance in (*chemistry.substances.values(), chemistry[SPOILED]):
        if not substance.goes_off:
            formula, notes = substance.formula, []
            if formula in level.wanted_potions:
                notes.append(names.get(formula, "the target"))
            if substance.poisons:
                notes.append("poison")
            noted = f"{formula} ({', '.join(notes)})" if notes else formula
            alike.setdefault(substance.description, []).append(noted)
    for description, formulas in alike.items():
        if len(formulas) > 1:
            yield f"{printable(description)}: {' and '.join(formulas)}"


def _origin(chemistry: Chemistry, substance: Substance) -> str:
    held = chemistry[substance.sources[0]]
    if substance.parts:
        return f"{_label(held)} + {_label(chemistry[substance.parts[1]])}"
    return f"{_label(held)} after {_counted(held.after or 0, 'turn')}"


def _outcome(substance: Substance) -> str:
    if substance.explodes is not None:
        return f"explodes, radius {substance.explodes}"
    if substance.splash is not None:
        return f"splashes, radius {substance.splash}"
    poison = ", poisonous" if substance.poisons else ""
    reaction = f", reacts after {_counted(substance.after, 'turn')}" if substance.after else ""
    return printable(substance.description) + poison + reaction


def _is_dangerous(substance: Substance) -> bool:
    return substance.goes_off or substance.poisons


def _label(substance: Substance) -> str:
    """Name a substance with its formula, as descriptions repeat."""
    return f"{printable(substance.name or substance.description)} [{substance.formula}]".lstrip()


def _counted(n: int, noun: str) -> str:
    return f"{n} {noun}" if n == 1 else f"{n} {noun}s"
