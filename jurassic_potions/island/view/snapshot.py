"""Two accounts of an expedition: the player's view, and the whole truth for `simulate`."""

from collections.abc import Container, Iterator, Sequence
from operator import attrgetter
from types import MappingProxyType
from typing import Any

from jurassic_potions.engine.grid import Cell
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.views import UnitView, in_plain_view
from jurassic_potions.island import troubles
from jurassic_potions.island.abilities.ambushing import baits_of
from jurassic_potions.island.abilities.cargo import Hold, most_cargo
from jurassic_potions.island.abilities.supplying import obvious_need
from jurassic_potions.island.navigation.escaping import is_alarmed
from jurassic_potions.island.rumours import FindView, rumour_of
from jurassic_potions.island.view.encounters import RivalView, beast_views, rival_view
from jurassic_potions.island.view.island_view import IslandView, TwistView
from jurassic_potions.island.view.score import score_of
from jurassic_potions.island.world.kinds import Cargo
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.terrain import BRIDGE, UNKNOWN
from jurassic_potions.island.world.traits import (
    abilities_of,
    chance_until,
    known_protection,
    wallows_of,
)
from jurassic_potions.island.world.unit_views import DinosaurView, Mark, MemberView
from jurassic_potions.island.world.units import Dinosaur, Member, Occupant, State
from jurassic_potions.scenario.views import goal_reports, goal_views

_LONGEST_CHAIN = 3  # units, so that the reason for a wait stays one sentence


def view(world: Island) -> IslandView:
    party = {member.name: _member(world, member) for member in world.party if member.at is not None}
    dinosaurs = {
        dinosaur.name: dinosaur_view(world, dinosaur, world.visibility)
        for dinosaur in world.dinosaurs
        if dinosaur.watched
    }
    marks = {
        dinosaur.name: Mark(
            name=dinosaur.name,
            kind=dinosaur.kind,
            at=dinosaur.last_seen,
            tick=dinosaur.last_seen_at,
            cold=dinosaur.is_trail_cold,
            advice=known_protection(world, dinosaur, "advice"),
            tuning=dinosaur.tuning,
        )
        for dinosaur in world.dinosaurs
        if dinosaur.last_seen and not dinosaur.watched and dinosaur.state is State.FREE
    }
    signs = [sign for dinosaur in world.dinosaurs for sign in dinosaur.signs]
    return IslandView(
        tick=world.tick,
        difficulty=world.difficulty,
        ending=world.ending,
        rows=world.chart.rows,
        goals=goal_views(world),
        name=world.level.name,
        shape=world.level.shape,
        seed=world.seed,
        tuning=world.tuning,
        time_limit=world.time_limit,
        watched=world.visibility.cells,
        party=MappingProxyType(party),
        dinosaurs=MappingProxyType(dinosaurs),
        marks=MappingProxyType(marks),
        wallows=MappingProxyType(wallows_of(world)),
        detectors=tuple(world.detectors),
        baits=MappingProxyType(baits_of(world)),
        base=world.base,
        barges=world.level.barges,
        spare_detectors=world.spare_detectors,
        dinosaurs_in_all=len(world.dinosaurs),
        delivered=tuple(world.herd[name].kind for name in world.delivered),
        people_lost=len(world.party) - len(party),
        hopeless=world.hopeless,
        twist=_twist(world),
        filmers=MappingProxyType(filmer_views(world, world.visibility)),
        clouds=tuple(world.clouds),
        dinosaurs_hidden=sum(dinosaur.state is State.HIDDEN for dinosaur in world.dinosaurs),
        score=score_of(world),
        setbacks=troubles.setbacks_of(world),
        signs=tuple(sorted(signs, key=attrgetter("tick", "until", "at"))),
        finds=tuple(find_views(world, world.known)),
        alerts=troubles.alerts_of(world),
        rival=rival_in(world, is_unfogged=False),
        beasts=tuple(beast_views(world)),
        chart=world.chart,
        drowned=world.drowned,
        fern_beds=world.level.ferns,
    )


def _twist(world: Island) -> TwistView | None:
    if (twist := world.twist) is None:
        return None
    return TwistView(
        kind=twist.kind,
        phase=twist.phase,
        cells=twist.cells,
        drowned_bridges=tuple(cell for cell, was in world.drowned.items() if was == BRIDGE),
        begins_at=twist.begins_at,
        ends_at=twist.ends_at(world.tuning.twists),
    )


def _member(world: Island, member: Member) -> MemberView:
    kind, errand = member.tuning, member.errand
    plain = in_plain_view(member)
    plain["waiting"] = _why_it_waits(world, member, ())
    return MemberView(
        **plain,
        kind=member.kind,
        tuning=kind,
        fuel=member.fuel,
        dry=world.is_dry(member),
        material=member.material,
        detectors=member.detectors,
        cargo=member.cargo,
        load=member.load,
        most_load=most_cargo(kind, member.cargo) if member.cargo else 0,
        aboard=tuple(member.aboard),
        holds=member.holds,
        work=member.work,
        route=() if member.detour else tuple(member.route),
        errand=errand.order if errand else None,
        lurking=member.lurking,
        in_danger=is_alarmed(world, member),
        stalled_until=member.stalled_until,
        rank=member.rank,
        potions=tuple(member.potions),
        doses=dict(member.doses),
    )


def _as_seen(unit: Occupant, in_sight: Container[Cell]) -> dict[str, Any]:
    plain = in_plain_view(unit)
    if plain["came_from"] not in in_sight:  # nobody can tell where it came from
        plain |= {"came_from": unit.at, "stepped_at": 0, "arrives_at": 0}
    return plain


def dinosaur_view(world: Island, dinosaur: Dinosaur, in_sight: Container[Cell]) -> DinosaurView:
    return DinosaurView(
        **_as_seen(dinosaur, in_sight),
        kind=dinosaur.kind,
        state=dinosaur.state,
        mood=dinosaur.mood,
        chance_until=chance_until(world, dinosaur),
        advice=known_protection(world, dinosaur, "advice"),
        tuning=dinosaur.tuning,
    )


def filmer_views(world: Island, in_sight: Container[Cell]) -> dict[str, UnitView]:
    seen = (filmer for filmer in world.filmers if filmer.at in in_sight)
    return {filmer.name: UnitView(**_as_seen(filmer, in_sight)) for filmer in seen}


def rival_in(world: Island, *, is_unfogged: bool) -> RivalView | None:
    if not (poacher := world.poacher):
        return None
    figure = None
    if poacher.at and (is_unfogged or world.is_seen(poacher)):
        figure = UnitView(
            **(in_plain_view(poacher) if is_unfogged else _as_seen(poacher, world.visibility))
        )
    return rival_view(world, poacher, figure)


def find_views(world: Island, chart: Sequence[str]) -> Iterator[FindView]:
    """List the finds that are on a chart, and any others as the survey has them."""
    for (x, y), find in world.finds.items():
        is_charted = chart[y][x] != UNKNOWN
        if is_charted or world.level.survey:
            rumour = rumour_of(world.level, find)
            yield FindView(
                kind=find.kind,
                at=find.at if is_charted else rumour.at,
                radius=0 if is_charted else rumour.radius,
                ground=rumour.ground,
                taken=world.is_taken(find),
            )


def _why_it_waits(world: Island, member: Member, asked: tuple[str, ...]) -> Message | None:
    """Explain what a member waits for, who is seeing to that, and what they wait for in turn."""
    wait = member.waiting
    if world.tick < member.stalled_until:
        return say("waits.stalled" if member.is_machine else "waits.floored")
    if member.holds:
        wait = say("waits.holding", dinosaur=member.holds)
    elif wait is None and world.is_dry(member):
        wait = say("waits.fuel")
    if wait is None:
        return None
    if helper := _helper(world, member, wait):
        code = "waits.being_collected" if member.holds else "waits.being_brought"
        wait = say(code, wait=wait, who=helper.name)
    cause = world.members.get(str(wait.args.get("who")))
    asked = (*asked, member.name)
    if cause is None or cause.name in asked or len(asked) == _LONGEST_CHAIN:
        return wait
    further = _why_it_waits(world, cause, asked)
    return say("waits.chain", wait=wait, who=cause.name, why=further) if further else wait


def _helper(world: Island, member: Member, wait: Message) -> Member | None:
    """Find the transporter that has orders to end a wait."""
    wanted = {"waits.fuel": Cargo.FUEL, "waits.material": Cargo.MATERIAL}.get(wait.code)
    if not (wanted or member.holds):
        return None
    obvious = obvious_need(member)
    for transporter in world.living(Hold):
        cargo: str | None = transporter.cargo
        for order in (job.order for job in (transporter.errand, *transporter.jobs) if job):
            if order.do in ("load", "supply"):
                cargo = order.cargo or obvious
            if order.target == (member.holds or member.name) and wanted in (None, cargo):
                return transporter
    return None


def report(world: Island) -> dict[str, Any]:
    units = {member.name: _member_report(member) for member in world.party}
    units |= {
        dinosaur.name: {"at": dinosaur.at, "state": str(dinosaur.state)}
        for dinosaur in world.dinosaurs
    }
    score = score_of(world)
    return {
        "shape": str(world.level.shape),
        "units": units,
        "map": list(world.rows),
        "known": list(world.known),
        "seen": [dinosaur.name for dinosaur in world.dinosaurs if dinosaur.watched],
        "detectors": list(world.detectors),
        "spare_detectors": world.spare_detectors,
        "hopeless": world.hopeless,
        "score": score and score.total,
        "goals": goal_reports(world),
        "rival": world.poacher and {"stage": str(world.poacher.stage), "at": world.poacher.at},
    }


def _member_report(member: Member) -> dict[str, Any]:
    facts = (ability.report(member) for ability in abilities_of(member.tuning))
    return {"at": member.at} | {key: value for part in facts for key, value in part.items()}
