"""The limits on kinds and potions: up to them all is well, and past them one line says why."""

import pytest

from jurassic_potions.files import problems, schema
from jurassic_potions.files.problems import MOST_PROBLEMS
from jurassic_potions.island.tuning_tables import MOST_KINDS
from jurassic_potions.island.world.tuning import MOST_POTIONS
from tests.island.expedition import island, tuned
from tests.island.test_kinds import complaints
from tests.proof import through_toml

KINDS_LEFT = MOST_KINDS - len(tuned().kinds)
POTIONS_LEFT = MOST_POTIONS - len(tuned().potions)


def lines(line, count):
    return "".join(line.replace("#", str(n)) + "\n" for n in range(count))


def test_a_tuning_may_have_as_many_as_the_limits_say():
    chain = "".join(f"k{n + 1}.like = 'k{n}'\n" for n in reversed(range(KINDS_LEFT - 1)))
    potions = lines("potions.p# = { seconds = 1, radius = 1 }", POTIONS_LEFT)
    tuning = tuned(chain + "k0.like = 'scout'\n" + potions)
    assert (len(tuning.kinds), len(tuning.potions)) == (103, 8)


@pytest.mark.parametrize("excess", [1, 1000])
def test_the_first_one_too_many_is_named_and_none_is_read(excess):
    (kinds,) = complaints(lines("k#.like = 'nothing'", KINDS_LEFT + excess)).splitlines()
    assert kinds.endswith(f"island.k{KINDS_LEFT}: there are more kinds than the limit of 103")
    (potions,) = complaints(lines("potions.p#.radios = 1", POTIONS_LEFT + excess)).splitlines()
    assert potions.endswith(f"potions.p{POTIONS_LEFT}: there are more potions than the limit of 8")


@pytest.mark.parametrize(
    ("key", "most"),
    [
        ("scout.speed.flat", 1000),
        ("scout.sight", 100),
        ("scout.price", 1_000_000),
        ("catcher.tank", 1_000_000),
        ("transporter.cargo.dinosaurs", 1_000_000),
        ("clearer.work_seconds", 36_000),
        ("tyrannosaur.territory", 100),
        ("normal.herd.troodon", 300),
        ("potions.sleep.seconds", 36_000),
        ("potions.sleep.radius", 100),
        ("potions.sleep.throw_cells", 100),
        ("potions.sleep.sight", 100),
        ("potions.sleep.speed", 10),
    ],
)
def test_a_number_may_be_as_large_as_its_limit_and_no_larger(key, most):
    tuned(f"{key} = {most}")
    said = complaints(f"{key} = {most + 1}")
    assert f"island.{key}: must be from" in said
    assert f"to {most}, not {most + 1}" in said


@pytest.mark.parametrize(
    "text",
    [
        lines("k#.sight = 1", 1000),
        lines("scout.key# = 1", 1000),
        lines("normal.herd.k# = 0", 1000),
        "scout.abilities = [" + lines("'a#',", 1000) + "]",
        "recommended = [" + lines("'k#',", 1000) + "]",
    ],
    ids=["tables", "keys", "herd", "abilities", "recommended"],
)
def test_no_spelling_is_looked_up_for_a_mistake_that_will_not_be_told(text, monkeypatch):
    words = []

    def with_suggestion(message, word, known):
        words.append(word)
        return problems.with_suggestion(message, word, known)

    monkeypatch.setattr(schema, "with_suggestion", with_suggestion)
    complaints(text)
    assert len(set(words)) == MOST_PROBLEMS + 1


def test_an_ability_that_is_listed_again_and_again_counts_once():
    many = tuned("transporter.abilities = [" + lines("'hauling', 'cargo',", 5000) + "]")
    assert many.transporter.abilities == ("cargo", "hauling")


@pytest.mark.parametrize(("speed", "arrives"), [(0.1, False), (10, True)])
async def test_the_strongest_potions_all_at_once_can_be_played_and_saved(speed, arrives):
    keys = [*tuned().potions, *(f"p{n}" for n in range(POTIONS_LEFT))]
    strongest = f"seconds = 36000, radius = 100, throw_cells = 100, sight = 100, speed = {speed}"
    tuning = "".join(f"potions.{key} = {{ {strongest} }}\n" for key in keys)
    async with island("SAT.", tuning, potions=keys) as trip:
        for key in keys:
            trip.order("scout-1", "use", potion=key)
        await trip.run(1)
        trip.order("clearer-1", "move", to=(3, 0))
        await trip.run(1)
        assert (trip["clearer-1"].at == (3, 0)) == arrives
        assert list(through_toml(trip.world).members["clearer-1"].doses) == keys
