"""The bot's choice of islands and of options at stops. It weighs everything in coins."""

from typing import Any, NamedTuple

from jurassic_potions import VoyageView
from jurassic_potions.bots.voyage import gear

_USUAL_PACE = 40  # seconds for each dinosaur, until the log says otherwise
_TOOL_SECONDS, _BEAST_HEADS = 40, 3  # the extra work of an earthwork, and of a great beast
_NO_MARGIN = 700  # the cost of expecting just the quota. Each dinosaur to spare halves it.
_LAST_PAY = 0.2  # what a coin is worth when there is nothing left to buy
_BOTTLE, _RANK, _POINT, _CALM, _CLASS = 45, 90, 0.25, 50, 220
_GEAR_FOR_EACH_ISLAND, _MALFOY_AHEAD = 170, 80
_SPARE_HAND = 0.6  # of the price, for a hand that was not asked for
_LATER = 0.5  # the weight of each further leg of the chart


class _Terms(NamedTuple):
    """What a stop may change about an island."""

    seconds: float
    quota: int
    reward: float
    has_malfoy: bool

    def under(self, effects: Any) -> "_Terms":
        has_malfoy = self.has_malfoy if effects.malfoy is None else effects.malfoy
        seconds, reward = self.seconds * effects.clock, self.reward * effects.pay
        return _Terms(seconds, self.quota + effects.quota, reward, has_malfoy)


def choose_island(view: VoyageView, build: str | None) -> int:
    """Return the place of the best offer, by its island, its stop and where it leads."""

    def worth(offer: Any) -> float:
        place = view.route[view.leg - 1][offer.lane]
        island = _island_worth(view, offer, _terms_of(offer)) - _tools_to_buy(view, offer)
        return island + _stop_worth(view, offer, place, build) + _onward(view, offer, place, build)

    worths = [worth(offer) for offer in view.offers]
    return worths.index(max(worths))


def choose_option(view: VoyageView, build: str | None) -> int:
    """Return the place of the best option that is open."""
    assert view.stop
    options = view.stop.options
    places = [n for n, option in enumerate(options) if option.key not in view.closed]
    return max(places, key=lambda n: _option_worth(view, view.destination, options[n], build))


def _onward(view: VoyageView, offer: Any, place: Any, build: str | None, leg: int = 0) -> float:
    """Rate the best way on from a place, as if its islands were like this offer."""
    leg = leg or view.leg
    worths = (
        _stop_worth(view, offer, ahead, build)
        - _MALFOY_AHEAD * ahead.malfoy
        + _onward(view, offer, ahead, build, leg + 1)
        for ahead in (view.route[leg][lane] for lane in place.leads_to)
    )
    # A long voyage forks too often to follow every way to its end.
    return _LATER * max(worths, default=0) if leg < view.leg + 2 else 0


def _terms_of(offer: Any) -> _Terms:
    return _Terms(offer.seconds, offer.quota, offer.reward, offer.survey.rival is not None)


def _tools_for(offer: Any) -> list[str]:
    beyond = {"bridging": offer.survey.beyond_water, "clearing": offer.survey.beyond_forest}
    return [ability for ability, heads in beyond.items() if heads]


def _tools_to_buy(view: VoyageView, offer: Any) -> int:
    """Add up the prices of the machines that an island needs and the ship lacks."""
    kinds = view.tuning.island.kinds
    aboard = {ability for hand in view.crew for ability in kinds[hand.kind].abilities}
    return sum(
        min((kind.price for kind in kinds.values() if ability in kind.abilities), default=0)
        for ability in _tools_for(offer)
        if ability not in aboard
    )


def _island_worth(view: VoyageView, offer: Any, terms: _Terms) -> float:
    """Weigh an island's pay against the risk of missing its quota, at the pace of the log."""
    rescued = sum(len(leg.rescued) for leg in view.legs)
    pace = (_USUAL_PACE + sum(leg.seconds for leg in view.legs)) / (1 + rescued)
    in_time = (terms.seconds - _TOOL_SECONDS * len(_tools_for(offer))) / pace
    if offer.survey.beast:
        in_time -= _BEAST_HEADS
    heads = sum(offer.survey.herd.values()) - terms.has_malfoy
    margin = min(in_time - terms.has_malfoy, heads + 1) - terms.quota
    pay = terms.reward * max(0, min(heads, in_time))
    if view.leg == view.legs_in_all:
        pay *= _LAST_PAY
    return float(pay - _NO_MARGIN * (0.5**margin if margin > 0 else 1 - margin))


def _stop_worth(view: VoyageView, offer: Any, place: Any, build: str | None) -> float:
    """Rate a stop from afar, by its best option that the ship could pay for today."""
    if not place.stop:
        return 0
    default, *others = place.stop.options
    kinds = {None, *(hand.kind for hand in view.crew)}
    payable = [o for o in others if o.needs in kinds and view.coins + o.does.coins >= 0]
    return max(_option_worth(view, offer, option, build) for option in (default, *payable))


def _option_worth(view: VoyageView, offer: Any, option: Any, build: str | None) -> float:
    luck = 1 if option.chance is None else option.chance
    before = _terms_of(offer)
    worth = _aboard_worth(view, option.does, build) - _island_worth(view, offer, before)
    for share, effects in ((luck, option.lucky), (1 - luck, option.unlucky)):
        after = before.under(option.does).under(effects)
        worth += share * (_aboard_worth(view, effects, build) + _island_worth(view, offer, after))
    return worth


def _aboard_worth(view: VoyageView, effects: Any, build: str | None) -> float:
    """Rate all that an option does but to the island's terms."""
    if effects.gear and build == gear.NO_GEAR:
        return -_NO_MARGIN * view.legs_in_all
    tuning, islands_left = view.tuning.island, view.legs_in_all - view.leg + 1
    prices = {key: kind.price for key, kind in tuning.kinds.items() if not kind.is_dinosaur}
    hands = sum(prices.get(kind, 0) for kind in effects.joins) - prices.get(effects.leaves, 0)
    bottles = len(effects.potions) - len(effects.spends) - effects.bottles_lost
    return float(
        effects.coins
        + _SPARE_HAND * (hands + tuning.detector.price * effects.detectors)
        + _BOTTLE * bottles
        + _RANK * effects.ranks * islands_left / 2
        + _GEAR_FOR_EACH_ISLAND * effects.gear * islands_left
        + _POINT * effects.points
        + _CALM * effects.calm
        + _CLASS * (effects.class_time - 1) * (1 if effects.class_time < 1 else 0.5)
    )
