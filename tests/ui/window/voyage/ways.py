"""The ways from each stage of a voyage to the next, by clicks."""

from pathlib import Path

from attrs import evolve

SHORT_VOYAGE = Path(__file__).with_name("short-voyage.toml")  # only its second leg has a quota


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
    with player.helped_by_the_bot():
        player.run_until(lambda view: view.game.delivered)
    playthrough = player.game.playthrough
    playthrough.meta = evolve(playthrough.meta, by_bot=False)


def sail(player):
    player.press("call_off", "sailing.sail")
    player.until(lambda seen: seen["screen"] in ("LegReport", "EndScreen"))


def to_next_chart(player):
    player.click("go_on")
    player.until_screen("SeaChart")


LEG = [to_class, dismiss, to_shop, to_island, sail]
TO_LAST_ISLAND = [to_chart, *LEG, to_next_chart, *LEG[:-1]]


def go(player, *steps):
    for step in steps:
        step(player)
