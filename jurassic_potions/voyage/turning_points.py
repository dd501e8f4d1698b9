"""Where a lost voyage turned: the choices and mishaps that cost it most (V9)."""

from collections.abc import Iterator

from jurassic_potions.engine.clock import TICKS_PER_SECOND, clock_face, countdown_face, ticks
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.world import Outcome
from jurassic_potions.island.abilities.catching import Catching
from jurassic_potions.island.levels import shop
from jurassic_potions.island.world.state import Island
from jurassic_potions.island.world.units import State
from jurassic_potions.voyage.state import Voyage

MOST_TOLD = 2

# Each cause is weighed in dinosaurs: roughly how many it cost on the last island.
Cause = tuple[float, Message]
_DECISIVE, _WORTH_ADDING, _ALL_BOTTLES, _THE_BEAST = 100, 1, 0.8, 1.5
_A_PERSON, _A_BOTTLE, _A_CATCHERS_PRICE, _A_NETTED_HEAD = 0.4, 0.2, 0.6, 0.7


def turning_points(voyage: Voyage) -> list[Message]:
    """List what cost a lost voyage most, the weightiest first. Any other voyage has nothing."""
    island = voyage.island
    if not (island and voyage.ending and voyage.ending.outcome is Outcome.LOST):
        return []
    causes = [*_ashore(voyage, island), *_in_the_shop(voyage, island)]
    if island.tick >= island.time_limit:
        causes += _against_the_clock(voyage, island)
    causes += _at_the_stop(voyage, island)
    causes.sort(key=lambda cause: -cause[0])
    causes[1:] = [cause for cause in causes[1:] if cause[0] >= _WORTH_ADDING]
    leg = voyage.legs[-1]
    pace = say(
        "turned.pace", leg=len(voyage.legs), n=len(leg.rescued), time=clock_face(island.tick)
    )
    return [why for _, why in causes[:MOST_TOLD]] or [pace]


def _ashore(voyage: Voyage, island: Island) -> Iterator[Cause]:
    leg, number, time = voyage.legs[-1], len(voyage.legs), clock_face(island.tick)
    has_lost_the_leader = island.tuning.leading_kind.key in leg.eaten
    was_in_reach = leg.heads - len(leg.poached) >= leg.quota
    if has_lost_the_leader:
        code = "turned.leader_late" if leg.is_met else "turned.leader_eaten"
        yield _DECISIVE, say(code, leg=number, time=time)
    elif island.ending and island.ending.outcome is Outcome.DRAW and was_in_reach:
        left = countdown_face(island.time_limit - island.tick)
        yield _DECISIVE, say("turned.sailed", leg=number, time=left)
    if leg.beast and leg.beast not in leg.rescued and len(leg.rescued) > leg.quota:
        spare = len(leg.rescued) - leg.quota
        yield spare + 1, say("turned.beast_last", kind=leg.beast, n=spare)
    if poached := len(leg.poached):
        why = say("turned.hold" if leg.forfeited else "turned.poached", leg=number, n=poached)
        yield (poached if was_in_reach else _DECISIVE / 3), why
    if people := len(leg.eaten) - has_lost_the_leader:
        yield _A_PERSON * people, say("turned.eaten", n=people)
    if voyage.chest:
        yield (
            min(_A_BOTTLE * len(voyage.chest), _ALL_BOTTLES),
            say("turned.bottles", n=len(voyage.chest)),
        )


def _in_the_shop(voyage: Voyage, island: Island) -> Iterator[Cause]:
    tuning, survey, leg = island.tuning, voyage.destination.survey, voyage.legs[-1]
    number, left_behind = len(voyage.legs), leg.heads - len(leg.rescued)
    tools = shop.tools(tuning)
    for ability, heads in survey.cut_off().items():
        has_one = any(member.tuning.has(ability) for member in island.party)
        if ability in tools and not has_one:
            why = say("turned.no_tool", leg=number, kind=tools[ability].key, n=heads)
            yield min(heads, left_behind), why
    if not (catcher := tuning.usual(Catching)):
        return
    price = max(1, catcher.price)
    if (unspent := voyage.coins - leg.earned) >= price:
        yield _A_CATCHERS_PRICE * unspent / price, say("turned.unspent", leg=number, coins=unspent)
        return
    for earlier, entry in enumerate(voyage.legs[:-1], 1):
        if missed := entry.heads - len(entry.rescued):
            coins = missed * entry.reward
            why = say("turned.left_behind", leg=earlier, n=missed, coins=coins)
            yield _A_CATCHERS_PRICE * coins / price, why


def _against_the_clock(voyage: Voyage, island: Island) -> Iterator[Cause]:
    leg = voyage.legs[-1]
    if leg.beast and leg.beast not in leg.rescued:
        yield _THE_BEAST, say("turned.beast", kind=leg.beast)
    netted = sum(dinosaur.state in (State.HELD, State.CARRIED) for dinosaur in island.dinosaurs)
    if netted:
        yield _A_NETTED_HEAD * netted, say("turned.netted", n=netted)
    if voyage.legs[-1].choice == 2 and voyage.tuning.rich_clock < 1:
        heads, time = _cost_of_a_clock(voyage, island, voyage.tuning.rich_clock)
        yield heads, say("turned.rich", leg=len(voyage.legs), time=time)


def _at_the_stop(voyage: Voyage, island: Island) -> Iterator[Cause]:
    leg = voyage.legs[-1]
    for call in (call for call in voyage.calls if call.leg == len(voyage.legs)):
        stop = say(f"stop.{call.stop}.title")
        for effects in call.effects:
            if 0 < leg.quota - len(leg.rescued) <= effects.quota:
                yield _DECISIVE / 2, say("turned.promise", stop=stop)
            if effects.malfoy and leg.poached:
                yield _DECISIVE / 2, say("turned.told", stop=stop)
            if effects.clock < 1 and island.tick >= island.time_limit:
                heads, time = _cost_of_a_clock(voyage, island, effects.clock)
                yield heads, say("turned.delay", stop=stop, time=time)


def _cost_of_a_clock(voyage: Voyage, island: Island, times: float) -> tuple[float, str]:
    """Return the dinosaurs that a cut in the clock cost, at the party's own pace, and the time."""
    share = 1 / times - 1
    seconds = round(share * island.time_limit / TICKS_PER_SECOND)
    return share * len(voyage.legs[-1].rescued), clock_face(ticks(seconds))
