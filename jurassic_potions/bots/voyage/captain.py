"""The bot's way through the stages of a voyage."""

from jurassic_potions import Player, VoyageView
from jurassic_potions.bots import lesson
from jurassic_potions.bots.voyage import ashore, course, gear, potions


async def play(player: Player[VoyageView], build: str | None = None) -> None:
    """Sail a voyage, preferring the gear of one of `gear.BUILDS` if that is given."""
    while True:
        view = player.view
        if view.stage == "chart":
            await player.give("ship", "choose", amount=1 + course.choose_island(view, build))
        elif view.stage == "stop":
            await player.give("ship", "choose", amount=1 + course.choose_option(view, build))
        elif view.stage == "gear":
            place = gear.choose(view, view.gear_on_offer, build)
            none = len(view.gear_on_offer)
            await player.give("ship", "choose", amount=1 + (none if place is None else place))
        elif view.stage == "shop":
            await _shop(player)
        else:
            is_class = view.stage == "class"
            await player.play_game(
                lesson.brew_for(potions.worth(view)) if is_class else ashore.play
            )
            await player.give("ship", "go_on")


async def _shop(player: Player[VoyageView]) -> None:
    view = player.view
    assert view.market
    for ware, wanted in view.market.recommended().items():
        if change := wanted - view.basket.get(ware, 0):
            player.give("ship", "buy" if change > 0 else "sell", target=ware, amount=abs(change))
    if not await player.give("ship", "land"):
        await player.sleep(60)  # only a new tuning could help
