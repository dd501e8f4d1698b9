"""What is said of a great beast: how to prepare for it, and what each phase takes."""

from jurassic_potions.files.words import Words, readable
from jurassic_potions.island.dinosaurs.great import BeastPhase, Great
from jurassic_potions.island.view.encounters import BeastView
from jurassic_potions.island.world.kinds import Kind
from jurassic_potions.island.world.tuning import IslandTuning, Potion
from jurassic_potions.ui.board import bottles


def preparation(words: Words, tuning: IslandTuning, key: str) -> str:
    """Say in a line what to bring. A player's own beast has its model's line, if it is like one."""
    kind = tuning.kinds[key]
    while f"beast.prepare.{kind.key}" not in words.catalogue:
        if not kind.like or "phases" in kind.written:
            return words("beast.prepare.otherwise")
        kind = tuning.kinds[kind.like]
    return words(f"beast.prepare.{kind.key}")


def title_of(words: Words, phase: BeastPhase) -> str:
    code = f"phase.{phase.name}.title"
    return words(code) if code in words.catalogue else readable(phase.name)


def heading(words: Words, beast: BeastView) -> str:
    title = title_of(words, beast.phase)
    return words("beast.heading", n=beast.nets + 1, all=len(beast.phases), title=title)


def task_of(words: Words, phase: BeastPhase) -> str:
    """Say what a phase takes: in its own words, or else in those for its keys and its habits."""
    if (code := f"phase.{phase.name}.task") in words.catalogue:
        return words(code)
    needs = {"winded": phase.winded, "company": phase.company, "lead_home": phase.home_cells}
    codes = [f"advice.{key}" for key, is_needed in needs.items() if is_needed]
    codes += (f"guide.tip.{habit}" for habit in phase.habits)
    return words(next((code for code in codes if code in words.catalogue), "phase.otherwise.task"))


def potions_for(words: Words, tuning: IslandTuning, key: str, nets: int) -> str:
    """Name the potions that work on a beast that has torn so many nets."""
    kind = tuning.kinds[key].at_phase(nets)
    working = (name for name, potion in tuning.potions.items() if potion.seconds_on(kind))
    return ", ".join(bottles.name_of(words, name) for name in working)


def phase_lines(words: Words, tuning: IslandTuning, key: str) -> list[str]:
    """List a line for each phase."""
    phases = list(enumerate(tuning.kinds[key][Great].phases, 1))
    return [
        words("beast.phase", n=n, title=title_of(words, phase), task=task_of(words, phase))
        for n, phase in phases
    ]


def effect_of(words: Words, potion: Potion, kind: Kind) -> str:
    """Say in which of a beast's phases a potion works."""
    phases = range(len(kind[Great].phases))
    numbers = [str(nets + 1) for nets in phases if potion.seconds_on(kind.at_phase(nets))]
    return words("beast.only", phases=", ".join(numbers)) if numbers else words("guide.potion.none")
