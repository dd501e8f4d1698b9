"""What the sea chart, the ship's shop, the reports and the log show and do."""

import math
import re
from itertools import combinations

from attrs import evolve

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.engine.messages import say
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.envelope import Format
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.island.world.level import Shape
from jurassic_potions.play.progress import BestGame
from jurassic_potions.ui.voyage import gear
from jurassic_potions.ui.voyage.advice import suggestions
from jurassic_potions.ui.voyage.chart import SeaChart
from jurassic_potions.ui.voyage.gear_pick import GearPick
from jurassic_potions.ui.voyage.stop import StopScreen
from jurassic_potions.voyage.gear import catalogue
from jurassic_potions.voyage.market import Market
from jurassic_potions.voyage.state import Hand, Leg
from jurassic_potions.voyage.stops import all_stops
from jurassic_potions.voyage.tuning import MOST_LEGS
from tests.ui.desk import ROOT
from tests.ui.home import write_at_home
from tests.ui.window.layout import layout_faults
from tests.ui.window.voyage import ways
from tests.ui.window.voyage.ways import go

TO_SHOP = ways.to_chart, ways.to_class, ways.dismiss, ways.to_shop
POTIONS = "sleep", "lure", "cloak", "swiftness", "far_sight"
PARTY = "leader", "catcher", "catcher", "transporter"


def put(player, **fields):
    """Change the voyage, and run a tick so that its view follows."""
    playthrough = player.game.playthrough
    for name, value in fields.items():
        setattr(playthrough.world, name, value)
    player.app.run(playthrough.advance())
    return player.seen["texts"]


def hints(player):
    return [spot.hint.split("\n")[0] for spot in player.seen and player.app.ui.spots]


def test_the_chart_gives_both_islands_terms_and_sails_to_the_one_chosen(player):
    ways.to_chart(player)
    texts, offers = player.seen["texts"], player.view.offers
    for offer in offers:
        heads = sum(offer.survey.herd.values())
        assert f"{offer.reward} a head" in texts
        assert f"Quota: {offer.quota} of {heads}" in texts
    assert "lost if the leader is eaten" in " ".join(texts)
    player.click(f"offer:2:species:{next(iter(offers[1].survey.herd))}")
    assert player.seen["screen"] == "FieldGuideScreen"
    player.key("Escape", "Escape")
    player.press("resume", "sail:2")
    player.until_screen("PlayScreen")
    assert player.view.destination == offers[1]


def test_potions_are_suggested_by_what_they_do_and_the_most_heads_first(player):
    ways.to_chart(player)
    view, offer = player.view, player.view.offers[0]
    island = view.tuning.island
    renamed = {f"my_{key}": it for key, it in island.potions.items()}
    view = evolve(view, tuning=evolve(view.tuning, island=evolve(island, potions=renamed)))

    def suggested(herd, remarks=(), beyond_water=0):
        land = {"shape": Shape.MARSH, "beyond_forest": 0, "beyond_water": beyond_water}
        survey = evolve(offer.survey, herd=herd, remarks=remarks, **land)
        told = suggestions(view, evolve(offer, survey=survey))
        return [f"{key}: {ENGLISH.message(it)}" for key, it in told.items()]

    assert suggestions(view) == {}, "no island has been chosen"
    assert suggested({"brontosaur": 4}) == ["my_swiftness: Saves time"]
    assert suggested({"triceratops": 2, "troodon": 3}, ("forest",)) == [
        "my_lure: Draws Troodon",
        "my_sleep: Stops Triceratops",
        "my_far_sight: Sees into forest",
    ]
    for times in (1, 6):  # a greater herd of the same mix is given the same advice
        assert suggested({"nothosaur": times, "brontosaur": 3 * times}, beyond_water=1) == [
            "my_swiftness: Quicker building",
            "my_cloak: Fools Nothosaur",
        ]


def test_enter_takes_the_recommendation_while_the_party_cannot_land(player, monkeypatch):
    go(player, *TO_SHOP)
    wanted = player.view.market.recommended()
    monkeypatch.delattr(Market, "recommended")  # it is too slow to be asked again
    player.click("land")
    assert "You need at least two catchers and a transporter." in player.seen["texts"]
    player.key("Return")
    assert (player.seen["screen"], player.view.basket) == ("ShipShop", wanted)
    player.key("Return")
    player.until_screen("PlayScreen")
    assert sum(it.kind == "catcher" for it in player.view.crew) == wanted["catcher"]


def test_a_machine_sells_at_a_loss_and_the_sale_can_be_undone_with_an_empty_purse(player):
    go(player, *TO_SHOP)
    world = player.world
    put(player, crew=[Hand(kind=it, rank=2) for it in PARTY], coins=0)
    market = Market.of(world)
    price = market.resale_price("catcher")
    assert {"Aboard: 2", f"sells back for {price}"} <= set(put(player, basket=market.party))
    assert "Rank 2: 10% quicker" in hints(player)
    player.click("catcher:less")
    assert f"{price} coins left" in player.seen["texts"]
    player.press("catcher:more", "catcher:more")
    assert player.view.basket == market.party
    assert "0 coins left" in player.seen["texts"]


def test_the_reports_tell_of_bottles_dinosaurs_and_people(player):
    go(player, *TO_SHOP[:-1])
    leg = evolve(player.view.legs[0], brewed=("lure",), forfeited=("cloak",))
    assert "Lure" in put(player, legs=[leg])
    assert {"won:lure:0", "lost:0"} <= player.seen["spots"].keys()
    go(player, ways.to_shop, ways.to_island, ways.sail)
    saved = next(iter(player.view.destination.survey.herd))
    leg = evolve(player.view.legs[0], rescued=(saved,), eaten=("climber",), used=("sleep",))
    texts = put(player, legs=[leg])
    assert {f"Rescued: 1 of {leg.heads} (quota 0)", f"Earned: {leg.reward} coins"} <= set(texts)
    assert "With any bottles that they carried." in texts
    assert {"Climber", "Sleep", ENGLISH.name(saved)} <= set(hints(player))
    assert sum(it.endswith("left behind") for it in hints(player)) == leg.heads - 1
    ways.to_next_chart(player)
    assert "Leg 2 of 2: the finale" in player.seen["texts"]


def test_a_great_herd_is_legible_in_the_largest_polish_text(player):
    player.app.change_settings(language="pl", text_size=150)
    go(player, ways.to_chart, *ways.LEG)
    put(player, legs=[evolve(player.view.legs[0], rescued=("troodon",) * 23)])
    heads = [it.box for it in player.app.ui.spots if it.name.startswith("rescued:")]
    assert len(heads) >= 23
    assert min(min(it.w, it.h) for it in heads) >= 24
    assert layout_faults(player) == []


def test_the_whole_chart_shows_from_the_start_and_a_record_fits_the_largest_polish_text(player):
    player.play("voyage", seed=1, difficulty="easy")
    route, texts = player.until_screen("SeaChart") and player.view.route, player.seen["texts"]
    spots = {spot.name: spot.hint for spot in player.app.ui.spots}
    assert ENGLISH.name(route[-1][0].beast) in texts
    for leg, places in enumerate(route, 1):
        for place in places:
            assert ("Malfoy lands" in spots[f"isle:{leg}:{place.lane}"]) == place.malfoy
            assert not place.stop or ENGLISH(f"stop.{place.stop.key}.short") in texts
    player.point("isle:1:0")  # which would close the southern way
    assert ENGLISH(f"stop.{route[1][2].stop.key}.short") not in player.seen["texts"]
    player.app.change_settings(language="pl", text_size=150)
    player.app.ui.pointer = None
    assert layout_faults(player) == []
    put(player, offers=[evolve(offer, quota=0) for offer in player.world.offers])
    ways.skip_a_leg(player)
    put(player, legs=[evolve(player.view.legs[0], points=900)])
    go(player, lambda _: player.press("sail:1", "option:1"), *ways.LEG[1:])
    player.until_screen("EndScreen")
    player.app.notices.expire(float("inf"))  # the news of a crew, which floats over the page
    assert layout_faults(player) == []


def test_a_stop_shows_what_each_option_comes_to_and_how_a_gamble_went(player):
    go(player, *ways.TO_STOP)
    seconds, coins = player.view.destination.seconds, 1000
    texts = put(player, detectors=1, coins=coins)
    assert {"Detectors: −2", "Too few detectors", "With luck, 60%:", "Coins: −180"} <= set(texts)
    assert not player.app.ui.named("option:2").action
    ways.gamble(player)
    gained = clock_face(ticks(player.view.destination.seconds - seconds))
    (call,) = player.view.calls
    assert (f"Time ashore: +{gained}" if call.is_lucky else "Coins: −180") in player.seen["texts"]
    assert player.view.coins == coins - 180 * (not call.is_lucky)
    player.key("Return")
    assert (player.seen["screen"], player.view.stage) == ("PlayScreen", "class")


def test_every_stop_and_the_wordiest_gear_fit_in_the_largest_polish_text(player):
    player.app.change_settings(language="pl", text_size=150)
    go(player, *ways.TO_STOP)
    words, faults = player.app.words, {}
    pieces = sorted(catalogue.pieces({}).values(), key=lambda it: -len(gear.about(words, it)))
    shown = [(GearPick, {"gear_on_offer": pieces[:3], "stop": None})]
    for stop in all_stops().values():
        closed = {option.key: say("closed.coins") for option in stop.options[1:]}
        shown.append((StopScreen, {"stop": stop, "closed": closed, "gear_on_offer": pieces[:1]}))
    for screen, changes in shown:
        view = evolve(player.view, **changes)
        player.app.push(screen(player.app, lambda view=view: view, print))
        player.app.ui.pointer = None
        if found := layout_faults(player):
            faults[view.stop and view.stop.key] = found
        player.app.pop()
    assert faults == {}


def test_the_longest_voyage_fits_the_chart_and_the_log_in_the_largest_polish_text(player):
    player.app.change_settings(language="pl", text_size=150)
    ways.to_chart(player)
    tuning, ui = player.view.tuning, player.app.ui
    itinerary = evolve(tuning.normal, legs=tuning.normal.legs[:1] * MOST_LEGS)
    leg = Leg(choice=1, shape="archipelago", heads=12, quota=10, reward=50, brewed=POTIONS)
    done = evolve(leg, rescued=("troodon",) * 11, used=POTIONS, points=1234, is_over=True)
    legs = [done] * (MOST_LEGS - 2)
    wordy = {"beyond_water": 2, "beyond_forest": 2, "remarks": ("rock", "water")}
    offers = player.world.offers
    offers[0] = evolve(offers[0], survey=evolve(offers[0].survey, **wordy))
    put(player, tuning=evolve(tuning, normal=itinerary), legs=legs, chest=list(POTIONS * 2))
    player.app.push(SeaChart(player.app, lambda: player.view, print))  # with the new survey
    assert ui.words("survey.water") in player.text
    assert layout_faults(player) == []
    player.app.pop()
    ways.to_class(player)
    player.press("menu", "log")
    ui.pointer = None
    texts = player.seen["texts"]
    assert texts.count("1234") == MOST_LEGS - 2
    assert {ui.words("ships_log.under_way"), ui.words("ships_log.score", n=12340)} <= set(texts)
    assert layout_faults(player) == []


def test_the_best_voyages_of_release_1_1_stay_listed_and_marked_beside_todays(reopen):
    old = [
        {
            "seed": n,
            "difficulty": "easy",
            "points": 9000 + n,
            "date": "2026-12-25",
            "recording": "r",
        }
        for n in range(5)
    ]
    table = {"bests": {"voyage": {"easy": 9004}}, "games": {"voyage": old}}
    write_at_home("progress.toml", Format("progress", version=2).wrap(table))
    player = reopen()
    player.press("voyage", "best_games")
    assert player.seen["texts"].count("Under the rules of release 1.1") == 5
    assert player.app.records.best("voyage", "easy") is None
    game = BestGame(seed=4, difficulty=Difficulty.EASY, points=777, date="", recording="")
    player.app.progress.change(lambda progress: progress.with_game("voyage", game))
    player = reopen()
    player.press("voyage", "best_games")
    points = [text for text in player.seen["texts"] if text.isdigit()]
    assert points == ["777", "9004", "9003", "9002", "9001"]
    player.click("page:on")
    assert "9000" in player.seen["texts"]
    assert layout_faults(player) == []


def test_no_mark_on_an_islands_coast_hides_another(player):
    player.play(ROOT / "tests/fixtures/save-3-voyage-chart.toml")  # a find lies by Malfoy's beach
    spots = player.until_screen("SeaChart")["spots"]
    marks = [at for name, at in spots.items() if re.search("base|barge:|rival|find:", name)]
    assert len(marks) == 9
    assert min(math.dist(*pair) for pair in combinations(marks, 2)) > 18
