"""What the sea chart, the ship's shop, the reports and the log show and do."""

from attrs import evolve

from jurassic_potions.files.words import ENGLISH
from jurassic_potions.island.world.level import Shape
from jurassic_potions.ui.voyage.advice import suggestions
from jurassic_potions.ui.voyage.chart import SeaChart
from jurassic_potions.voyage.market import Market
from jurassic_potions.voyage.state import Hand, Leg
from jurassic_potions.voyage.tuning import MOST_LEGS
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
        assert f"{offer.reward} a head, {offer.reward * heads} in all" in texts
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


def test_a_great_herd_and_a_record_are_legible_in_the_largest_polish_text(player):
    player.app.change_settings(language="pl", text_size=150)
    player.play("voyage", seed=1, difficulty="easy")
    go(player, *ways.LEG[:-1])
    leg = evolve(player.view.legs[0], quota=0)
    put(player, legs=[leg])
    ways.sail(player)
    put(player, legs=[evolve(player.view.legs[0], rescued=("troodon",) * 23)])
    heads = [it.box for it in player.app.ui.spots if it.name.startswith("rescued:")]
    assert len(heads) >= 23
    assert min(min(it.w, it.h) for it in heads) >= 24
    assert layout_faults(player) == []
    go(player, ways.to_next_chart, *ways.LEG)
    player.until_screen("EndScreen")
    player.app.notices.expire(float("inf"))  # the news of a crew, which floats over the page
    assert layout_faults(player) == []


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
