"""The voyage as the engine sees it: a ship that takes orders, with a class or an island inside."""

from typing import Any

from jurassic_potions.engine import jobs
from jurassic_potions.engine.clock import NEVER
from jurassic_potions.engine.rules import AnyRules, Rules
from jurassic_potions.engine.world import Actor, AnyWorld
from jurassic_potions.island import rules as island_rules
from jurassic_potions.lesson import rules as lesson_rules
from jurassic_potions.voyage import legs, outfitting, view
from jurassic_potions.voyage.invariants import contradictions
from jurassic_potions.voyage.orders import VERBS, check_targets
from jurassic_potions.voyage.state import Voyage
from jurassic_potions.voyage.tuning import VoyageTuning
from jurassic_potions.voyage.view import VoyageView


def _inner(voyage: Voyage) -> tuple[AnyRules, AnyWorld] | None:
    if voyage.lesson:
        return lesson_rules.RULES, voyage.lesson
    return (island_rules.RULES, voyage.island) if voyage.island else None


def _settle(voyage: Voyage) -> None:
    """Enter what has come of a game, once it has ended."""
    game = voyage.game
    if voyage.is_settled or not (game and game.ending):
        return
    voyage.is_settled = True
    if voyage.lesson:
        legs.settle_the_class(voyage, voyage.lesson)
    if voyage.island:
        legs.settle_the_island(voyage, voyage.island)
    voyage.tell("game_over", None, stage=str(voyage.stage))
    for unit in game.actors():
        if unit.yours:
            for job in unit.jobs:  # a bot may be waiting for its result
                voyage.tell("cancelled", unit, order=job.number)


def _next_timer(voyage: Voyage) -> int:
    """Skip ticks only while a game is under way, as that stops at any in which it may end."""
    return NEVER if voyage.game and not voyage.game.ending else voyage.tick


def _behave(voyage: Voyage, ship: Actor) -> int:
    again = jobs.work(voyage, ship, VERBS)
    _settle(voyage)  # the game may have been called off
    return again or NEVER


def _retune(voyage: Voyage, tuning: VoyageTuning) -> None:
    outfitting.retune(voyage, tuning)
    if voyage.lesson:
        lesson_rules.RULES.retune(voyage.lesson, voyage.tuning.lesson)
    if voyage.island:
        island_rules.RULES.retune(voyage.island, voyage.tuning.island)


def _view(voyage: Voyage) -> VoyageView:
    inner = _inner(voyage)
    return view.view(voyage, inner and inner[0].view(inner[1]))


def _report(voyage: Voyage) -> dict[str, Any]:
    if not (inner := _inner(voyage)):
        return view.report(voyage, None)
    rules, world = inner
    return view.report(voyage, {"game": rules.name, "tick": world.tick, **rules.report(world)})


RULES: Rules[Voyage, Actor, VoyageView] = Rules(
    name="voyage",
    world_type=Voyage,
    verbs=VERBS,
    check_targets=check_targets,
    contradictions=contradictions,
    events=(
        "stage",
        "game_over",
        "geared",
        *sorted({*lesson_rules.RULES.events, *island_rules.RULES.events}),
    ),
    news=lesson_rules.RULES.news + island_rules.RULES.news,
    inner=_inner,
    run_timers=_settle,
    behave=_behave,
    judge=legs.ending,
    next_timer=_next_timer,
    retune=_retune,
    view=_view,
    report=_report,
)
