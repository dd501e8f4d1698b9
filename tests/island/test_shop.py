"""The shop, and landing (I1, I3)."""

import pytest

from jurassic_potions.engine.grid import distance
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files.words import Words
from jurassic_potions.island.abilities.earthworks import Bridging
from jurassic_potions.island.generators.classic import generate
from jurassic_potions.island.levels import shop
from jurassic_potions.island.setup import begin
from tests.island.expedition import PINNED, level_of, tuned

HARD = Difficulty.HARD
ISLAND = generate(1, HARD, tuned())
LEAST = {"catcher": 2, "transporter": 1}


@pytest.mark.parametrize("difficulty", Difficulty)
def test_the_recommended_party_is_sold_has_no_weakness_and_uses_the_budget(difficulty):
    party = shop.recommended(ISLAND, tuned(), difficulty)
    assert shop.objection(ISLAND, tuned(), difficulty, party) is None
    assert shop.weaknesses(ISLAND, tuned(), difficulty, party) == []
    assert 0.9 < shop.cost(tuned(), party) / shop.budget(tuned(), difficulty) <= 1


@pytest.mark.parametrize(
    ("party", "code"),
    [
        ({"catcher": 1, "transporter": 1}, "too_small"),
        ({"catcher": 2}, "too_small"),
        (LEAST | {"builder": 9}, "too_dear"),
        (LEAST | {"leader": 1}, "not_for_sale"),
        (LEAST | {"scout": -1}, "not_for_sale"),
    ],
)
def test_the_shop_refuses(party, code):
    assert shop.objection(ISLAND, tuned(), HARD, party).code == f"outfit.{code}"
    with pytest.raises(ValueError, match=r"\w+"):
        begin(ISLAND, tuned(), 0, HARD, party)


def test_a_weak_party_is_warned_of():
    doubts = shop.weaknesses(ISLAND, tuned(), HARD, LEAST | {"catcher": 3})
    expected = ["no_bridging", "no_clearing", "people", "detectors", "odd_catcher"]
    assert [it.code.removeprefix("outfit.") for it in doubts] == expected


def test_a_level_with_its_own_party_sells_nothing():
    level = level_of("BLCCH")
    assert not any(shop.recommended(level, tuned(), HARD).values())
    assert shop.objection(level, tuned(), HARD, LEAST).code == "outfit.no_shop"


def test_the_party_lands_by_the_base_with_full_tanks_and_shares_out_the_detectors():
    party = LEAST | {"builder": 1, "scout": 1, "detector": 8}
    world = begin(ISLAND, tuned(PINNED), 0, HARD, party)
    assert all(distance(it.at, world.base[0]) <= 2 for it in world.party)
    assert [(it.fuel, it.material) for it in world.living(Bridging)] == [(100, 0)]
    assert [it.detectors for it in world.party if not it.is_machine] == [3, 3]
    assert world.spare_detectors == 2


@pytest.mark.parametrize("language", ["en", "pl"])
@pytest.mark.parametrize("kind", [*tuned().kinds, "detector"])
def test_every_kind_has_a_name_a_short_account_and_figures(kind, language):
    words = Words(language)
    assert words.catalogue[f"name.{kind}"]
    assert len(words.catalogue[f"about.{kind}"]) < 110
    assert all(any(map(str.isdigit, words.message(it))) for it in shop.figures(tuned(), kind))
