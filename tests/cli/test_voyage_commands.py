"""`voyage` as a GAME."""

import pytest

from tests.voyage.passage import short

SAIL = "simulate voyage --difficulty easy --tuning short.toml"
ORDERS = """
order = [
    { unit = "ship", do = "choose", amount = 2 },
    { tick = 1, unit = "harry", do = "cover" },
    { tick = 60, unit = "ship", do = "call_off" },
    { tick = 60, unit = "ship", do = "go_on" },
    { tick = 70, unit = "ship", do = "buy", target = "catcher", amount = 2 },
    { tick = 70, unit = "ship", do = "buy", target = "transporter" },
    { tick = 70, unit = "ship", do = "land" },
    { tick = 80, unit = "leader", do = "explore" },
]
"""


@pytest.fixture(autouse=True)
def files(shell):
    shell.write("short.toml", short())
    shell.write("orders.toml", ORDERS)


def test_one_orders_file_drives_a_voyage_on_both_sides_of_a_save(shell):
    assert shell("check orders.toml short.toml").status == 0
    whole = shell.json(f"{SAIL} --orders orders.toml --ticks 100 --record r.toml")
    assert (whole["game"], whole["tick"], whole["stage"]) == ("voyage", 100, "island")
    assert (whole["playing"]["game"], whole["playing"]["tick"]) == ("island", 29)
    assert (whole["legs"][0]["choice"], whole["legs"][0]["rescued"]) == (2, [])
    assert "refused" not in {it["kind"] for it in whole["events"]}
    shell.json(f"{SAIL} --orders orders.toml --ticks 30 --save s.toml")
    assert shell.json("simulate s.toml --orders orders.toml --ticks 70")["hash"] == whole["hash"]
    assert shell("replay r.toml --check").status == 0


def test_an_order_for_a_unit_that_is_not_there_yet_is_named_by_its_tick(shell):
    shell.write("orders.toml", ORDERS.replace("tick = 80", "tick = 50"))
    assert "orders.toml: the order for tick 50" in shell.refusal(f"{SAIL} --orders orders.toml")


def test_an_exported_voyage_is_the_same_voyage_and_takes_its_own_tuning(shell):
    text = shell("export voyage --seed 3").out
    shell.write("mine.toml", text)
    assert shell("check mine.toml voyage").status == 0
    mine, made = (shell.json(f"simulate {it} --seed 3 --ticks 0") for it in ("mine.toml", "voyage"))
    assert mine | {"hash": ""} == made | {"hash": ""}
    shell.write("mine.toml", f"{text}\n[tuning.voyage.normal]\ncoins = 4321\n")
    assert shell.json("simulate mine.toml --ticks 0")["coins"] == 4321


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("voyage.easy.legs = []", "voyage.easy.legs"),
        ("voyage.resale = 2", "voyage.resale"),
        ("voyage.island.scout.sight = 2", "voyage.island"),
        ("voyage.bottles = 1\nisland.scout.sight = -2", "island.scout.sight"),
        ("island.potions.vim.speed = 2", "island.potions.vim"),
        ('island.potions."" = { seconds = 1, radius = 0 }', "island.potions"),
    ],
)
def test_a_mistake_in_the_tuning_is_told_once_under_its_own_key(shell, text, key):
    shell.write("short.toml", text)
    for line in ("check short.toml", SAIL):
        lines = [told for told in shell.refusal(line).splitlines() if not told.startswith(" ")]
        assert all(f" {key}" in it for it in lines)
        assert len(lines) == len(set(lines)) > 0


def test_a_crew_and_hardships_are_chosen_and_an_unknown_one_lists_the_known(shell):
    report = shell.json(f"{SAIL} --ticks 0 --crew rangers --hardship sea_mist")
    assert [report[key] for key in ("crew_name", "gear", "hardships")] == [
        "rangers",
        ["snares"],
        ["sea_mist"],
    ]
    done = shell("simulate voyage --crew banana")
    assert (done.status, "standard, rangers" in done.err) == (2, True)
