"""What the player knows of a voyage: all that the window and bots are given (T8)."""

from typing import Any

from attrs import asdict, frozen

from jurassic_potions.engine.clock import TICKS_PER_SECOND
from jurassic_potions.engine.messages import Message
from jurassic_potions.engine.views import UnitView, View, in_plain_view
from jurassic_potions.engine.world import Difficulty, Outcome
from jurassic_potions.files import schema
from jurassic_potions.island.levels.survey import Survey
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.voyage import calls
from jurassic_potions.voyage.gear.pieces import Gear, Outfit
from jurassic_potions.voyage.market import Market
from jurassic_potions.voyage.route import Route
from jurassic_potions.voyage.state import Call, Hand, Leg, Offer, Stage, Voyage
from jurassic_potions.voyage.stops import Stop
from jurassic_potions.voyage.tuning import VoyageTuning
from jurassic_potions.voyage.turning_points import turning_points


@frozen(kw_only=True)
class OfferView:
    survey: Survey
    difficulty: Difficulty
    seconds: float  # its time limit
    reward: int  # coins for each dinosaur
    quota: int  # dinosaurs, with fewer of which the voyage is lost
    lane: int  # its place among this leg's in the `route`
    fame: float  # times its points


@frozen(kw_only=True)
class VoyageView(View):
    """The player's view of a voyage, which has no `rows`."""

    seed: int
    tuning: VoyageTuning
    ship: UnitView
    stage: Stage
    stage_began_at: int
    game: LessonView | IslandView | None  # it counts its own ticks, and stays until `go_on`
    leg: int  # counted from 1
    legs_in_all: int
    legs: tuple[Leg, ...]  # the log, with this leg once its island is chosen
    calls: tuple[Call, ...]  # and the stops' own log
    route: Route  # the whole chart
    stop: Stop | None  # at a stop
    closed: dict[str, Message]  # there: why an option cannot be chosen, by its key
    gear_on_offer: tuple[Gear, ...]
    offers: tuple[OfferView, ...]
    destination: OfferView | None  # the one that has been chosen
    coins: int
    crew: tuple[Hand, ...]  # each with its `kind` and `rank`
    detectors: int
    chest: tuple[str, ...]  # on an island it is empty, as people carry the potions
    market: Market | None  # in the shop
    basket: dict[str, int]  # in the shop: the party that it is to land with
    score: int
    turning_points: tuple[Message, ...]  # of a lost voyage
    outfit: Outfit  # the crew, the hardships and the pieces of gear, each with its table
    gear: tuple[str, ...]  # the keys of those pieces


def view(voyage: Voyage, game: Any) -> VoyageView:
    """Make the view of a voyage, round `game`, the view of its inner game."""
    offers = tuple(_offer(offer, voyage.tuning) for offer in voyage.offers)
    stop = voyage.chosen_place.stop if voyage.stage is Stage.STOP else None
    return VoyageView(
        tick=voyage.tick,
        difficulty=voyage.difficulty,
        ending=voyage.ending,
        rows=(),
        goals=game.goals if game else (),
        seed=voyage.seed,
        tuning=voyage.tuning,
        ship=UnitView(**in_plain_view(voyage.ship)),
        stage=voyage.stage,
        stage_began_at=voyage.stage_began_at,
        game=game,
        leg=voyage.leg_number,
        legs_in_all=voyage.legs_in_all,
        legs=tuple(voyage.legs),
        calls=tuple(voyage.calls),
        route=voyage.route,
        stop=stop,
        closed=calls.objections(voyage, stop) if stop else {},
        gear_on_offer=tuple(voyage.gear_on_offer),
        offers=offers,
        destination=None if voyage.stage is Stage.CHART else offers[voyage.legs[-1].choice - 1],
        coins=voyage.coins,
        crew=tuple(voyage.crew),
        detectors=voyage.detectors,
        chest=tuple(voyage.chest),
        market=Market.of(voyage) if voyage.stage is Stage.SHOP else None,
        basket=dict(voyage.basket),
        score=score_of(voyage),
        turning_points=tuple(turning_points(voyage)),
        outfit=voyage.outfit,
        gear=voyage.outfit.keys,
    )


def _offer(offer: Offer, tuning: VoyageTuning) -> OfferView:
    return OfferView(
        survey=offer.survey,
        difficulty=offer.difficulty,
        seconds=offer.level.time_limit(tuning.island, offer.difficulty) / TICKS_PER_SECOND,
        reward=offer.reward,
        quota=offer.quota,
        lane=offer.lane,
        fame=offer.fame,
    )


def score_of(voyage: Voyage) -> int:
    """Add up the islands' and the stops' points, and in a win those for the coins left (V8)."""
    has_won = voyage.ending is not None and voyage.ending.outcome is Outcome.WON
    purse = round(voyage.tuning.island.score.coin * voyage.coins) if has_won else 0
    points = sum(leg.points for leg in voyage.legs)
    points += sum(effects.points for call in voyage.calls for effects in call.effects)
    return round(voyage.outfit.multiplier * max(0, purse + points))


def report(voyage: Voyage, game: dict[str, Any] | None) -> dict[str, Any]:
    return {
        "stage": str(voyage.stage),
        "legs": [asdict(leg) for leg in voyage.legs],
        "calls": [schema.unstructure(call) for call in voyage.calls],
        "coins": voyage.coins,
        "crew": [asdict(hand) for hand in voyage.crew],
        "chest": list(voyage.chest),
        "gear": list(voyage.outfit.keys),
        "crew_name": voyage.outfit.crew.key,
        "hardships": [hardship.key for hardship in voyage.outfit.hardships],
        "score": score_of(voyage),
        "goals": game.get("goals", []) if game else [],
        "playing": game,
    }
