"""A level's chemistry written out, for scripts and for the level's author."""

from collections.abc import Iterable, Iterator
from typing import Any

from attrs import asdict

from jurassic_potions.files.words import printable
from jurassic_potions.lesson.chemistry.planning import Do, Plan, Step, obstacle, plan_for
from jurassic_potions.lesson.chemistry.substances import SPOILED, Chemistry, Substance
from jurassic_potions.lesson.world.level import Level


def as_json(chemistry: Chemistry) -> dict[str, Any]:
    lasting = [formula for formula, it in chemistry.substances.items() if not it.goes_off]
    return {
        "target": chemistry.target,
        "substances": {
            formula: {
                "description": it.description or None,
                "poisons": it.poisons,
                "explodes": it.explodes,
                "splash": it.splash,
                "becomes": it.becomes,
            }
            for formula, it in chemistry.substances.items()
        },
        "mix": {held: {added: chemistry.mix(held, added) for added in lasting} for held in lasting},
    }


def prizes_as_json(level: Level) -> dict[str, Any]:
    """What a full class adds to that. Any other lesson adds nothing."""
    prizes = {
        formula: asdict(it, filter=lambda field, value: field.name != "key" or bool(value))
        | {"hands": plan_for(level.chemistry, formula).hands}
        for formula, it in level.prizes.items()
    }
    return {"prizes": prizes, "blackboard": level.blackboard} if prizes else {}


def as_text(level: Level) -> str:
    chemistry = level.chemistry
    plans = [plan_for(chemistry, potion) for potion in level.wanted_potions]
    on_the_way = {step.makes for plan in plans for brew in plan.brews() for step in brew.steps}
    others = [it for it in chemistry.substances.values() if it.formula not in on_the_way]
    containers = level.containers()

    def entry(it: Substance) -> str:
        never = "; it can never form" if obstacle(chemistry, it.formula, containers) else ""
        return f"{_origin(chemistry, it)}: {_outcome(it)}{never}"

    sections = {
        "Ingredients": (
            f"{mark}  {printable(it.name or '')}: {_outcome(it)}"
            + ("" if mark in containers else "; it has no container")
            for mark, it in chemistry.ingredients.items()
        ),
        **{_heading(level, plan): _steps(chemistry, plan) for plan in plans},
        "Other mixtures": (entry(it) for it in others if it.sources and not _is_dangerous(it)),
        "Dangers": (entry(it) for it in others if it.sources and _is_dangerous(it)),
        "Lookalikes": _lookalikes(level),
    }
    title = [printable(level.name)] if level.name else []
    blocks = [_section(heading, lines) for heading, lines in sections.items()]
    rule = "Adding what a brew already contains changes nothing. Anything else spoils it."
    return "\n\n".join([*title, *filter(None, blocks), rule])


def _section(heading: str, lines: Iterable[str]) -> str:
    body = "".join(f"\n  {line}" for line in lines)
    return body and heading + body


def _heading(level: Level, plan: Plan) -> str:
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
    return f"{verb} {_label(chemistry[step.added])}" + (turns and f" in under {turns}")


def _lookalikes(level: Level) -> Iterator[str]:
    chemistry = level.chemistry
    names = {formula: printable(it.name) for formula, it in level.prizes.items()}
    alike: dict[str, list[str]] = {}
    for it in (*chemistry.substances.values(), chemistry[SPOILED]):
        if not it.goes_off:
            notes = [names.get(it.formula, "the target")] * (it.formula in level.wanted_potions)
            notes += ["poison"] * it.poisons
            noted = f"{it.formula} ({', '.join(notes)})" if notes else it.formula
            alike.setdefault(it.description, []).append(noted)
    for description, formulas in alike.items():
        if len(formulas) > 1:
            yield f"{printable(description)}: {' and '.join(formulas)}"


def _origin(chemistry: Chemistry, it: Substance) -> str:
    held = chemistry[it.sources[0]]
    if it.parts:
        return f"{_label(held)} + {_label(chemistry[it.parts[1]])}"
    return f"{_label(held)} after {_counted(held.after or 0, 'turn')}"


def _outcome(it: Substance) -> str:
    if it.explodes is not None:
        return f"explodes, radius {it.explodes}"
    if it.splash is not None:
        return f"splashes, radius {it.splash}"
    poison = ", poisonous" if it.poisons else ""
    reaction = f", reacts after {_counted(it.after, 'turn')}" if it.after else ""
    return printable(it.description) + poison + reaction


def _is_dangerous(it: Substance) -> bool:
    return it.goes_off or it.poisons


def _label(it: Substance) -> str:
    """Descriptions repeat, so the formula goes with each."""
    return f"{printable(it.name or it.description)} [{it.formula}]".lstrip()


def _counted(n: int, noun: str) -> str:
    return f"{n} {noun}" if n == 1 else f"{n} {noun}s"
