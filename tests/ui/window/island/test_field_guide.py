"""The field guide, and the card that tells of a new species."""

import pytest

from jurassic_potions.bots import built_in_bot
from jurassic_potions.files.words import ENGLISH, Words
from jurassic_potions.ui.island import species
from tests.tuned import tuning_for
from tests.ui.window.island.ways import BEASTS, SPECIES, shop_for, sight

PARTS = ("rumour", "tip", "does", "sign", "catch")


def met(player):
    return player.app.progress.value.met


def land(player):
    """Returns the entry of a species that is on the island, and not yet in sight."""
    shop_for(player, 1, difficulty="easy")
    player.click("set_out")
    player.wait(0.2)
    world = player.world
    key = next(it.kind for it in world.dinosaurs if it.at and it.kind not in met(player))
    return species.entry(ENGLISH, world.tuning, key)


@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_shipped_species_has_words_of_its_own_for_every_part(language):
    words = Words(language)
    entries = species.entries(words, tuning_for("island"))
    for part in PARTS:
        texts = {getattr(it, part) for it in entries} - {words(f"guide.{part}.otherwise")}
        assert len(texts) == len(SPECIES + BEASTS) >= 9


def test_a_players_own_kind_has_an_entry_from_its_habits():
    own = "island.bull = { like = 'triceratops', name = 'Old bull' }\n"
    own += "island.cow = { like = 'brontosaur', habits = ['grazing'] }"
    entries = {it.key: it for it in species.entries(ENGLISH, tuning_for("island", own))}
    assert (entries["bull"].name, entries["bull"].catch) == (
        "Old bull",
        entries["triceratops"].catch,
    )
    assert entries["cow"].tip == "Bring two catchers up beside it."


def test_a_first_meeting_is_told_at_once_and_only_once_while_the_game_runs_on(reopen):
    new = land(player := reopen())
    player.key("space")
    sight(player, new.key)
    assert new.tip in player.text
    assert (player.seen["screen"], player.seen["paused"]) == ("PlayScreen", False)
    player.run_to(60 * 21)
    assert new.tip not in player.text
    shop_for(player := reopen(), 2, difficulty="easy")
    player.click("set_out")
    sight(player, new.key)
    assert new.key in met(player)
    assert new.tip not in player.text


def test_the_card_opens_its_page_and_can_be_closed(player):
    new = land(player)
    sight(player, new.key)
    player.click(f"met:{new.key}")
    assert new.catch in player.text
    player.press("back", f"met:{new.key}:close")
    assert new.tip not in player.text


def test_the_guide_and_the_helps_cast_agree_on_what_is_unmet(player):
    new = land(player)

    def told():
        player.press("help", "help:cast")
        cast = player.text
        while player.app.ui.named("page:on").action:
            player.click("page:on")
            cast += player.text
        player.press("guide", f"species:{new.key}")
        guide = player.text
        player.press("back", "back")
        assert cast.count("Not met yet.") == len(SPECIES) - len(met(player))
        return ENGLISH(f"about.{new.key}") in cast, new.catch in guide

    assert told() == (False, False)
    sight(player, new.key)
    assert told() == (True, True)


def test_what_a_bot_sights_is_not_met(player):
    player.play("island", bot=built_in_bot("island"))
    sight(player, *SPECIES)
    assert met(player) == ()


def test_a_species_in_the_shop_opens_its_page_and_the_party_is_kept(player):
    player.app.progress.change(lambda it: it.with_met(SPECIES))
    spots = shop_for(player, 1, difficulty="easy")["spots"]
    spot = [it for it in spots if it.startswith("species:")][-1]
    entry = species.entry(ENGLISH, tuning_for("island"), spot.removeprefix("species:"))
    player.click("catcher:less")
    shop = player.text
    player.point(spot)
    assert entry.tip in player.text
    player.click(spot)
    assert entry.catch in player.text
    player.click("back")
    assert player.text == shop
