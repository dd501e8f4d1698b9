"""The orders that the ship takes (V10). Each is refused at any other stage than its own."""

from collections.abc import Callable, Mapping

from jurassic_potions.engine.jobs import COMMON_VERBS, DONE, Verb
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.engine.orders import Job, Order, RefusedError
from jurassic_potions.engine.world import Actor, Ending, Outcome
from jurassic_potions.files import schema
from jurassic_potions.files.maps import MOST_ACTORS
from jurassic_potions.island.levels import shop
from jurassic_potions.voyage import calls, legs
from jurassic_potions.voyage.market import Market
from jurassic_potions.voyage.state import Stage, Voyage


def _choose(voyage: Voyage, order: Order) -> None:
    _require(voyage.stage in _CHOICES)
    _CHOICES[voyage.stage](voyage, order.amount or 1)


def _choose_an_island(voyage: Voyage, number: int) -> None:
    if number > len(voyage.offers):
        raise RefusedError(say("refused.no_such_island", n=len(voyage.offers)))
    legs.set_sail(voyage, number)


def _choose_an_option(voyage: Voyage, number: int) -> None:
    stop = voyage.chosen_place.stop
    assert stop
    if number > len(stop.options):
        raise RefusedError(say("refused.no_such_choice", n=len(stop.options)))
    option = stop.options[number - 1]
    if objection := calls.objections(voyage, stop).get(option.key):
        raise RefusedError(objection)
    legs.leave_the_stop(voyage, stop, option)


def _choose_gear(voyage: Voyage, number: int) -> None:
    """Take a piece. The number after the last one's takes none."""
    pieces = voyage.gear_on_offer
    if number > len(pieces) + 1:
        raise RefusedError(say("refused.no_such_choice", n=len(pieces) + 1))
    if number <= len(pieces):
        legs.take_gear(voyage, pieces[number - 1])
    legs.open_the_chart(voyage)


_CHOICES = {Stage.CHART: _choose_an_island, Stage.STOP: _choose_an_option, Stage.GEAR: _choose_gear}


def _buy(voyage: Voyage, order: Order) -> None:
    """Add to the basket, which may hold more than the coins buy until the ship lands."""
    _require(voyage.stage is Stage.SHOP)
    ware = str(order.target)
    voyage.basket[ware] = min(MOST_ACTORS, voyage.basket.get(ware, 0) + (order.amount or 1))


def _sell(voyage: Voyage, order: Order) -> None:
    _require(voyage.stage is Stage.SHOP)
    ware = str(order.target)
    if (left := voyage.basket.get(ware, 0) - (order.amount or 1)) < 0:
        raise RefusedError(say("refused.not_so_many"))
    voyage.basket[ware] = left


def _land(voyage: Voyage, order: Order) -> None:
    _require(voyage.stage is Stage.SHOP)
    if objection := Market.of(voyage).objection(voyage.basket):
        raise RefusedError(objection)
    legs.land(voyage)


def _call_off(voyage: Voyage, order: Order) -> None:
    game = voyage.game
    if game is None or game.ending:
        raise RefusedError(say("refused.not_now"))
    game.ending = Ending(Outcome.DRAW, say(f"ending.called_off_{voyage.stage}"))
    voyage.ship.busy_until = voyage.tick + 1  # it is settled before a queued `go_on` leaves it


def _go_on(voyage: Voyage, order: Order) -> None:
    if voyage.stage in (Stage.STOP, Stage.GEAR):
        _CHOICES[voyage.stage](voyage, 1)
        return
    _require(voyage.is_settled and not legs.ending(voyage))
    if voyage.stage is Stage.CLASS:
        legs.open_the_shop(voyage)
    else:
        legs.leave_the_island(voyage)


def _require(is_the_time: bool) -> None:
    if not is_the_time:
        raise RefusedError(say("refused.not_now"))


def _verb(
    do: Callable[[Voyage, Order], None], needs: tuple[str, ...] = (), may: tuple[str, ...] = ()
) -> Verb[Voyage, Actor]:
    def carry_out(voyage: Voyage, ship: Actor, job: Job) -> int | None:
        do(voyage, job.order)
        return DONE

    return Verb(carry_out, needs=needs, may=may)


def check_targets(voyage: Voyage, order: Order) -> Message | None:
    wares = shop.wares(voyage.tuning.island)
    return None if order.target in (None, *wares) else schema.not_a_choice(str(order.target), wares)


VERBS: Mapping[str, Verb[Voyage, Actor]] = {
    "choose": _verb(_choose, needs=("amount",)),
    "buy": _verb(_buy, needs=("target",), may=("amount",)),
    "sell": _verb(_sell, needs=("target",), may=("amount",)),
    "land": _verb(_land),
    "call_off": _verb(_call_off),
    "go_on": _verb(_go_on),
    **COMMON_VERBS,
}
