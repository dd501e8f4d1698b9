"""The ways from each stage of a voyage to the next, by clicks."""

from collections import Counter
from itertools import count
from pathlib import Path

from jurassic_potions.engine.orders import Order
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.tuning.layers import layer_of_level, tuning_for
from jurassic_potions.voyage.route import route_for
from tests.voyage.passage import pen

SHORT_VOYAGE = Path(__file__).with_name("short-voyage.toml")  # only its second leg has a quota
EVENTFUL_VOYAGE = SHORT_VOYAGE.with_name("eventful-voyage.toml")  # with a stop, Malfoy and a beast
FULL_PARK = {
    "brontosaur": 160, "tyrannosaur": 70, "velociraptor": 120, "triceratops": 60, "troodon": 50,
    "nothosaur": 37, "spinosaur": 2, "titanosaur": 1,
}  # fmt: skip


def to_chart(player):
    player.play(SHORT_VOYAGE)
    player.until_screen("SeaChart")


def to_class(player):
    player.click("sail:1")
    player.until_screen("PlayScreen")


def dismiss(player):
    player.press("call_off", "sailing.dismiss")
    player.until_screen("LegReport")


def to_shop(player):
    player.click("go_on")
    player.until_screen("ShipShop")


def to_island(player):
    player.press("recommended", "land")
    player.until_screen("PlayScreen")


def rescue_one(player):
    pen(player.world.island, 1)
    player.run_for(0.1)


def sail_away(player):
    player.press("call_off", "sailing.sail")
    player.until(lambda seen: seen["screen"] in ("LegReport", "EndScreen", "ParkScreen"))


def sail(player):
    """Leave an island, and pass through the park if that has won the voyage."""
    sail_away(player)
    if player.seen["screen"] == "ParkScreen":
        player.click("back")


def fill_the_park(player, **herd):
    herd = Counter(herd or FULL_PARK)
    player.app.progress.change(lambda old: old.with_herd(f"easy-{len(old.park)}", herd))


def to_gear(player):
    player.click("go_on")
    player.until_screen("GearPick")


def take_gear(player):
    player.click("take:1")
    player.until_screen("SeaChart")


def to_next_chart(player):
    go(player, to_gear, take_gear)


def skip_a_leg(player):
    """Get from a first chart to the second by the ship's orders, with no screen drawn between."""
    playthrough, party = player.game.playthrough, ("catcher", "catcher", "transporter", "scout")
    orders = [Order("ship", "choose", amount=1), Order("ship", "call_off"), Order("ship", "go_on")]
    orders += [Order("ship", "buy", target=ware) for ware in party]
    orders += [Order("ship", do) for do in ("land", "call_off", "go_on", "go_on")]
    for order in orders:
        playthrough.give(order)
    while playthrough.world.ship.jobs:
        player.app.run(playthrough.advance())
    player.app.go.next_stage()
    player.until_screen("SeaChart")


def to_eventful_chart(player):
    """Begin with the first seed whose northern stop is the lightning, which has a free gamble."""
    tuning = tuning_for("voyage", layer_of_level(open_file(EVENTFUL_VOYAGE).level))
    stops = (route_for(seed, Difficulty.NORMAL, tuning)[1][0].stop.key for seed in count())
    player.play(EVENTFUL_VOYAGE, seed=next(n for n, key in enumerate(stops) if key == "lightning"))
    player.until_screen("SeaChart")


def to_stop(player):
    player.click("isle:2:0")
    player.until_screen("StopScreen")


def gamble(player):
    player.click("option:3")
    player.until_screen("GambleSheet")


LEG = [to_class, dismiss, to_shop, to_island, sail]
TO_LAST_ISLAND = [to_chart, skip_a_leg, *LEG[:-1]]
TO_STOP = [to_eventful_chart, skip_a_leg, to_stop]


def go(player, *steps):
    for step in steps:
        step(player)
