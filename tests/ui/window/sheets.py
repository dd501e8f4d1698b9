"""The tour's stops at a sheet of several pages or tabs."""


def pages(player, name):
    yield name
    while (spot := player.seen and player.app.ui.named("page:on")) and spot.action:
        player.click("page:on")
        yield f"{name}-more"


def help_pages(player, game):
    player.click("help")
    for tab in ("rules", "controls", "cast"):
        player.click(f"help:{tab}")
        yield from pages(player, f"{game}-help-{tab}")
    player.click("back")
