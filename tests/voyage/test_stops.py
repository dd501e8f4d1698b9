"""Every stop does what it says, and is a trade-off (V3)."""

from collections import Counter
from itertools import permutations

import pytest
from attrs import evolve

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import content
from jurassic_potions.files.words import PLURAL_FORMS, Words
from jurassic_potions.voyage import calls, chart, legs
from jurassic_potions.voyage.gear import catalogue
from jurassic_potions.voyage.state import Hand, Stage, Voyage
from jurassic_potions.voyage.stops import Effects, Option, StopKind, all_stops
from jurassic_potions.voyage.view import score_of
from tests.tuned import tuning_for
from tests.voyage.passage import new_world, short, voyage_at

STOPS = all_stops()
CREW = "leader", "catcher", "catcher", "transporter", "scout", "swimmer"
CHEST = ["lure", "sleep", "sleep", "sleep", "swiftness"]
WITH_MALFOY = short(class_seconds=100, first="clock = 1, share = 0.5, malfoy = 2")

# What each story promises: what goes up, and what goes down. A gamble has its luck and its lack.
SAYS = {
    "apothecary": {"sail_on": "", "buy": "+bottles -coins", "sell": "+coins -bottles"},
    "tinkers": {"sail_on": "", "buy": "+gear -coins", "work": "+gear -class"},
    "tavern": {"sail_on": "", "hire": "+climber +swimmer -coins", "feast": "+ranks -coins"},
    "bank": {"sail_on": "", "borrow": "+coins -pay", "promise": "+pay +quota"},
    "freighter": {
        "sail_on": "",
        "dive": "+gear -clock",
        "grapple": ("+transporter -clock", "-clock -coins"),
    },
    "ghost_ship": {
        "sail_on": "",
        "board": ("+gear", "-scout -points"),
        "strip": "+coins +detectors -class",
    },
    "castaways": {
        "provision": "+points -coins",
        "enlist": "+scout +climber -bottles",
        "ferry": "+coins +points -clock",
    },
    "barge": {"sail_on": "", "builder": "+builder -clock", "catcher": "+catcher -class"},
    "squall": {"heave_to": "+class -clock", "run": "+clock -bottles", "fight": "+ranks -coins"},
    "lightning": {
        "anchor": "-twist -clock",
        "rods": "+bottles -detectors",
        "dash": ("+clock", "-coins"),
    },
    "headwind": {"tack": "+class -clock", "row": "+clock -ranks", "soak": "+clock -bottles"},
    "maelstrom": {
        "go_round": "-quota -clock",
        "lighten": "+clock -coins",
        "fish": ("+gear", "-bottles -clock"),
    },
    "parley": {
        "refuse": "",
        "bribe": "-malfoy -coins",
        "tea": ("-malfoy +coins -bottles", "-bottles -class"),
    },
    "goyle": {"refuse": "", "tell": "+gear +malfoy", "lie": ("+coins", "+malfoy")},
    "stowaway": {
        "send_home": "+points -coins",
        "hide": "+scout -class",
        "report": "+bottles -points",
    },
    "calf": {"free": "+points -clock", "sell": "+coins -points", "follow": "+clock -bottles"},
    "director": {"refuse": "", "sign": "+coins +quota", "lend": "+coins -clock -scout"},
}
BAD = ("quota", "malfoy", "twist")  # more of anything else is better


@pytest.fixture(scope="module")
def well_found():
    """A ship that could pay for any option, bound for an island with a beach for Malfoy."""
    voyage = new_world(WITH_MALFOY)
    legs.set_sail(voyage, 1)
    voyage.legs[0] = evolve(voyage.legs[0], points=1000)
    plain = next(
        piece for piece in catalogue.pieces({}).values() if not (piece.coins or piece.hands)
    )
    plain = evolve(plain, change=())
    crew = [Hand(kind=kind, rank=2) for kind in CREW]
    return evolve(voyage, crew=crew, chest=CHEST, detectors=4, gear_on_offer=[plain], lesson=None)


def copy_of(voyage, **changes):
    lists = {name: list(getattr(voyage, name)) for name in ("legs", "offers", "calls", "chest")}
    return evolve(voyage, **lists | changes)


def measure(voyage):
    offer, lesson = voyage.destination, voyage.lesson
    usual_class = voyage.tuning.class_seconds if not voyage.calls else 0
    assert (voyage.legs[-1].quota, voyage.legs[-1].reward) == (offer.quota, offer.reward)
    return Counter(hand.kind for hand in voyage.crew) + Counter({
        "coins": voyage.coins, "bottles": len(voyage.chest), "detectors": voyage.detectors,
        "ranks": voyage.crew[0].rank, "gear": len(voyage.outfit.pieces), "points": score_of(voyage),
        "class": lesson.level.seconds if lesson else usual_class,
        "clock": offer.level.time_limit_seconds, "quota": offer.quota, "pay": offer.reward,
        "twist": offer.level.twist is not None, "malfoy": offer.survey.rival is not None,
    })  # fmt: skip


def changes(well_found, stop, option):
    """Measure all that an option changes, on a copy of the ship."""
    voyage = copy_of(well_found)
    if stop.key == "goyle":  # who is met only where Malfoy would not land
        calls.answer(voyage, stop, Option(key="", does=Effects(malfoy=False)))
        voyage.calls.clear()
    before = measure(voyage)
    assert calls.objections(voyage, stop) == {}
    legs.leave_the_stop(voyage, stop, option)
    after = measure(voyage)
    return {key: after[key] - before[key] for key in {*before, *after} if after[key] != before[key]}


def with_each_luck(option):
    return [option] if option.chance is None else [evolve(option, chance=luck) for luck in (1, 0)]


@pytest.mark.parametrize("key", STOPS)
def test_a_stop_does_what_it_says_and_no_option_is_plainly_the_best(key, well_found):
    stop, worths = STOPS[key], []
    assert list(SAYS[key]) == [option.key for option in stop.options]
    for option, says in zip(stop.options, SAYS[key].values(), strict=True):
        results = [changes(well_found, stop, case) for case in with_each_luck(option)]
        signs = [{("+" if n > 0 else "-") + name for name, n in r.items()} for r in results]
        assert signs == [set(text.split()) for text in ([says] if isinstance(says, str) else says)]
        worth = Counter()
        odds = (1,) if option.chance is None else (option.chance, 1 - option.chance)
        for share, result in zip(odds, results, strict=True):
            worth.update({name: share * (-n if name in BAD else n) for name, n in result.items()})
        # Whatever gains something costs something, and the other way round.
        assert not worth or min(worth.values()) < 0 < max(worth.values()), option.key
        worths.append(worth)
    for one, other in permutations(worths, 2):
        assert any(one[name] < other[name] for name in {*one, *other})


def test_effects_come_to_their_very_numbers(well_found):
    effects = Effects(
        coins=-70, potions=("cloak",), spends=("lure",), bottles_lost=2, detectors=3, ranks=1,
        joins={"climber": 4}, leaves="scout", points=55, class_time=1.5, clock=2, quota=1, pay=0.5,
    )  # fmt: skip
    voyage, offer = copy_of(well_found), well_found.destination
    voyage.crew = [*voyage.crew, Hand(kind="scout", rank=7)]
    legs.leave_the_stop(voyage, STOPS["bank"], Option(key="all", does=effects))
    assert (voyage.coins, voyage.detectors, score_of(voyage)) == (well_found.coins - 70, 7, 1055)
    assert voyage.chest == ["cloak", "sleep", "swiftness"]
    people = [(hand.kind, hand.rank) for hand in voyage.crew[4:]]
    assert people == [("swimmer", 3), ("scout", 8), ("climber", 4)]
    assert voyage.lesson.level.seconds == 150
    now = voyage.destination
    assert now.level.time_limit_seconds == 2 * offer.level.time_limit_seconds
    assert (now.quota, now.reward) == (offer.quota + 1, 35)


@pytest.mark.parametrize(
    ("stop", "lack", "closed"),
    [
        ("tavern", {"coins": 150}, {"feast": "coins"}),
        ("apothecary", {"chest": ["lure", "sleep"]}, {"sell": "bottles"}),
        ("calf", {"chest": ["sleep"]}, {"follow": "bottles"}),
        ("lightning", {"detectors": 1}, {"rods": "detectors"}),
        ("freighter", {"crew": [Hand(kind="leader")]}, {"dive": "needs"}),
        ("director", {"crew": [Hand(kind="leader")]}, {"lend": "spare"}),
        ("headwind", {"crew": [Hand(kind="leader")]}, {"row": "ranks"}),
        ("tinkers", {"gear_on_offer": []}, {"buy": "not_to_be_had", "work": "not_to_be_had"}),
    ],
)
def test_an_option_is_closed_to_a_ship_that_lacks_what_it_takes(stop, lack, closed, well_found):
    reasons = calls.objections(copy_of(well_found, **lack), STOPS[stop])
    assert {key: why.code.removeprefix("closed.") for key, why in reasons.items()} == closed


def test_the_default_asks_nothing_that_a_ship_or_a_tuning_could_lack(well_found):
    for stop in STOPS.values():
        default, voyage = stop.options[0], copy_of(well_found, coins=0, chest=[], detectors=0)
        assert (default.needs, default.chance) == (None, None)
        assert not any(getattr(default.does, key) for key in ("potions", "joins", "leaves", "gear"))
        calls.answer(voyage, stop, default)
        assert voyage.coins == 0


def test_a_gamble_comes_off_as_often_as_it_says_and_never_differs_on_a_second_try(
    well_found, monkeypatch
):
    monkeypatch.setattr(chart, "surveyed", lambda *_: well_found.destination.survey)  # it is slow
    stop, option = STOPS["goyle"], Option(key="dice", chance=0.7)
    luck = [
        calls.answer(copy_of(well_found, seed=n % 200), stop, option).is_lucky for n in range(400)
    ]
    assert luck[:200] == luck[200:]
    assert 125 <= sum(luck[:200]) <= 155


@pytest.mark.parametrize("language", PLURAL_FORMS)
def test_there_are_stops_of_every_kind_and_each_has_its_words_and_pictures(language):
    assert min(Counter(stop.kind for stop in STOPS.values())[kind] for kind in StopKind) >= 3
    codes = set()
    for stop in STOPS.values():
        assert all(content.find(f"art/{picture}.svg").is_file() for picture in stop.pictures)
        codes |= {f"stop.{stop.key}.{key}" for key in ("title", "short", "about", "story")}
        for option in stop.options:
            keys = ("label",) if option.chance is None else ("label", "lucky", "unlucky")
            codes |= {f"stop.{stop.key}.{option.key}.{key}" for key in keys}
    assert codes == {code for code in Words(language).catalogue if code.startswith("stop.")}


async def test_a_stop_is_a_stage_with_no_market_where_choose_picks_and_go_on_defaults(monkeypatch):
    place = Voyage.chosen_place.fget
    tinkers = property(lambda voyage: evolve(place(voyage), stop=STOPS["tinkers"]))
    monkeypatch.setattr(Voyage, "chosen_place", tinkers)
    async with voyage_at("stop", tuning=short(gear_choices=3)) as passage:
        passage.world.coins = 100
        view, (piece,) = passage.view, passage.view.gear_on_offer
        assert (view.stop.key, view.market, view.game, view.calls) == ("tinkers", None, None, ())
        assert await passage.ship("choose", amount=4) == "refused.no_such_choice"
        assert await passage.ship("choose", amount=2) == "closed.coins"
        assert not await passage.ship("choose", amount=3)
        view = passage.view
        assert (view.stage, view.gear, view.gear_on_offer) == (Stage.SHOP, (piece.key,), ())
        passage.world.coins = 2000
        await passage.sail_to("stop", leg=2)
        assert not await passage.ship("go_on")
        answers = [(call.leg, call.option, call.gear) for call in passage.view.calls]
        assert answers == [(1, "work", piece.key), (2, "sail_on", None)]
        assert (passage.view.stage, len(passage.view.legs)) == (Stage.CLASS, 2)


def test_a_tuning_without_gear_or_a_potion_closes_the_options_that_give_them(well_found):
    tuning = tuning_for("voyage", WITH_MALFOY)
    without = evolve(tuning, island=evolve(tuning.island, potions={}))
    voyage = copy_of(well_found, tuning=without, difficulty=Difficulty.EASY)
    assert calls.objections(voyage, STOPS["apothecary"]).keys() == {"buy"}
