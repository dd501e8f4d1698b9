"""The voyage's screens, and the ways to them."""

from pathlib import Path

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


def sail(player):
    player.press("call_off", "sailing.sail")
    player.until(lambda seen: seen["screen"] in ("LegReport", "LogEndScreen"))


def to_next_chart(player):
    player.click("go_on")
    player.until_screen("SeaChart")


LEG = [to_class, dismiss, to_shop, to_island, sail]


def go(player, *steps):
    for step in steps:
        step(player)


def voyage(player):
    player.click("voyage")
    yield "voyage-page"
    player.click("back")
    for step in (to_chart, *LEG, to_next_chart):
        step(player)
        yield f"voyage-{step.__name__}"
    player.click("menu")
    yield "voyage-pause"
    player.click("log")
    yield "voyage-log"
    player.press("back", "help")
    yield "voyage-help"
    player.press("back", "resume")
    go(player, *LEG[:-1])
    player.run_to(player.game.playthrough.tick + 120)
    player.click("call_off")
    yield "voyage-short-of-quota"
    player.click("sailing.sail")
    player.until_screen("LogEndScreen")
    yield "voyage-lost"
    player.press("menu", "back", "recordings", "file:0")
    yield "voyage-viewer-chart"
    player.click("stage:next")
    yield "voyage-viewer-class"
    player.click("menu")
