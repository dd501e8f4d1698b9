"""The island as the engine sees it: its orders, its ticks and its end."""

from functools import lru_cache, partial
from typing import Any

from jurassic_potions.engine import jobs
from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.engine.events import News
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.rules import Rules
from jurassic_potions.engine.world import Ending, Outcome
from jurassic_potions.files import schema
from jurassic_potions.files.problems import with_suggestion
from jurassic_potions.files.tuning import for_running_game
from jurassic_potions.island import actions, airlift, troubles, tuning_tables
from jurassic_potions.island.abilities import cargo, potions, traps
from jurassic_potions.island.abilities.table import VERBS
from jurassic_potions.island.dinosaurs import great, mind, signs
from jurassic_potions.island.events import EVENTS
from jurassic_potions.island.invariants import contradictions
from jurassic_potions.island.navigation import walking
from jurassic_potions.island.rival import poaching
from jurassic_potions.island.twists import course, film_crew
from jurassic_potions.island.view import snapshot
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.winnability import why_hopeless
from jurassic_potions.island.world import fog
from jurassic_potions.island.world.kinds import THE_BASE
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.traits import abilities_of, meet_the_party
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.island.world.units import Dinosaur, Filmer, Member, Occupant, Poacher
from jurassic_potions.scenario import running
from jurassic_potions.scenario.conditions import When
from jurassic_potions.scenario.hooks import ScenarioHooks

schema.register(IslandTuning, tuning_tables.read, tuning_tables.write)


def _check_targets(world: Island, order: Order) -> Message | None:
    if order.cargo is not None and order.cargo not in cargo.SUPPLIES:
        unknown = say("island.unknown_cargo", cargo=order.cargo, known=", ".join(cargo.SUPPLIES))
        return with_suggestion(unknown, order.cargo, map(str, cargo.SUPPLIES))
    if order.potion is not None and order.potion not in world.tuning.potions:
        return schema.not_a_choice(order.potion, world.tuning.potions)
    target = order.target
    if target in (None, THE_BASE) or target in world.members or target in world.herd:
        return None
    # Only names that the player knows are offered (T8).
    seen = [dinosaur.name for dinosaur in world.dinosaurs if dinosaur.last_seen]
    known = [THE_BASE, *world.members, *seen]
    return with_suggestion(say("island.unknown_target", target=str(target)), str(target), known)


def _run_timers(world: Island) -> None:
    if world.tick % TICKS_PER_SECOND:
        return
    if world.tick == 0:  # a level may begin with a catch
        for dinosaur in world.dinosaurs:
            if dinosaur.at:
                meet_the_party(world, dinosaur)
        course.start_if_due_on_landing(world)
    course.run(world)
    airlift.run(world)
    potions.wear_off(world)
    traps.run(world)
    signs.fade_and_call(world)
    great.stir(world)
    poaching.each_second(world)
    troubles.take_stock(world)
    why = why_hopeless(world)
    if why and not world.hopeless:
        world.tell("hopeless", None, at=world.base[0], reason=why)
    world.hopeless = why is not None


def _next_timer(world: Island) -> int:
    next_second = world.tick + -world.tick % TICKS_PER_SECOND
    return min(next_second, world.time_limit - 1, running.next_due(world))


def _behave(world: Island, unit: Occupant) -> int:
    if unit.busy_until > world.tick:
        return unit.busy_until
    if isinstance(unit, Filmer):
        return film_crew.behave(world, unit)
    if isinstance(unit, Poacher):
        return poaching.behave(world, unit)
    return mind.behave(world, unit) if isinstance(unit, Dinosaur) else _obey(world, unit)


def _obey(world: Island, member: Member) -> int:
    member.pressing, member.lurking, member.waiting = False, False, None
    for ability in abilities_of(member.tuning):
        ability.before_acting(world, member)
    if member.detour and (again := walking.give_way(world, member)):
        return again
    if member.jobs and member.jobs[0].order.do != "wait":
        member.post = None
    if again := jobs.work(world, member, VERBS):
        return again
    if member.busy_until > world.tick:
        return member.busy_until
    return walking.return_to_post(world, member)


def _defeat(world: Island) -> Ending | None:
    return Ending(Outcome.LOST, say("ending.leader_eaten")) if world.leader.at is None else None


@lru_cache(maxsize=1)  # it is asked on every tick
def _all_rescued(heads: int) -> When | None:
    return When(rescued=heads) if heads else None


def _heads_poached(world: Island) -> int:
    return len(world.poached()) if world.poacher else 0


def _out_of_time(world: Island) -> Ending | None:
    is_up = world.tick + 1 >= world.time_limit
    return Ending(Outcome.LOST, say("ending.time_up")) if is_up else None


def _retune(world: Island, tuning: IslandTuning) -> None:
    for unit in world.units():
        unit.stretch(world.tick, world.tuning.speed.of(unit.tuning) / tuning.speed.of(unit.tuning))
    world.retune(for_running_game(world.tuning, tuning))
    fog.look_again(world)
    fog.take_in(world, world.visibility.set_fog(world.tuning.rules.fog))
    for member in world.party:
        member.replan = True


# The leader's death outranks the win, and the win the clock (I17).
_HOOKS: ScenarioHooks[Island] = ScenarioHooks(
    game="island",
    defeat=_defeat,
    usual_win=lambda world: _all_rescued(len(world.dinosaurs) - _heads_poached(world)),
    why_won=lambda world: say(
        "ending.rest_delivered" if world.poached() else "ending.all_delivered"
    ),
    out_of_time=_out_of_time,
    overlay=tuning_tables.overlay,
    retune=_retune,
    reshape=actions.reshape,
    spawn=actions.spawn,
    reveal=actions.reveal,
    mark=actions.mark,
    give=actions.give,
    burst=actions.burst,
    start_twist=course.start,
)

RULES: Rules[Island, Any, IslandView] = Rules(
    name="island",
    world_type=Island,
    verbs=VERBS,
    check_targets=_check_targets,
    contradictions=contradictions,
    events=EVENTS,
    news=News(
        good=(
            "caught",
            "delivered",
            "bridged",
            "sighted",
            "found",
            "goal_met",
            "tore_free",
            "rival_foiled",
            "cage_smashed",
            "rival_netted",
        ),
        setbacks=("dry", "trampled", "rammed", "twist_began", "roped", "caged"),
        disasters=("eaten", "poached"),
    ),
    run_timers=_run_timers,
    behave=_behave,
    judge=partial(running.judge, _HOOKS),
    next_timer=_next_timer,
    retune=partial(running.retune, _HOOKS),
    view=snapshot.view,
    report=snapshot.report,
)
