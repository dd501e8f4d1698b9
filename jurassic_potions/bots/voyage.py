"""The built-in bot for the voyage: it chooses and shops, and has the other two bots play."""

import math

from jurassic_potions import Player, VoyageView
from jurassic_potions.bots import island, lesson

# What an effect is worth, and what it gains for each head with a habit or for a survey's remark.
_WORTH = {"speed": 5, "lures": 2, "sleeps": 2, "cloaks": 1, "sight": 2}
_NO_EFFECT = {"speed": 1}  # and 0 or false for the others
_ANSWERS = {
    "speed": ("far",),
    "lures": ("curious", "skulking", "basking"),
    "sleeps": ("ramming", "preying", "curious"),
    "cloaks": ("preying", "basking"),
    "sight": ("forest", "rock"),
}
_TOOL_SECONDS = 40  # what it is worth not to have to buy a tool


async def play(player: Player[VoyageView]) -> None:
    while True:
        view = player.view
        if view.stage == "chart":
            await player.give("ship", "choose", amount=_choice(view))
        elif view.stage == "shop":
            await _shop(player)
        else:
            is_class = view.stage == "class"
            await player.play_game(lesson.brew_for(_worth(view)) if is_class else island.play)
            await player.give("ship", "go_on")


def _choice(view: VoyageView) -> int:
    """Choose the offer with most time for each dinosaur. Early on, the reward counts too."""
    aboard = {
        ability for hand in view.crew for ability in view.tuning.island.kinds[hand.kind].abilities
    }

    def appeal(number: int) -> float:
        offer = view.offers[number - 1]
        beyond = {"bridging": offer.survey.beyond_water, "clearing": offer.survey.beyond_forest}
        needs = [ability for ability, heads in beyond.items() if heads]
        seconds = offer.seconds - _TOOL_SECONDS * sum(
            1 if ability in aboard else 2 for ability in needs
        )
        pay = math.sqrt(offer.reward + 1) if view.leg < view.legs_in_all else 1
        return pay * seconds / max(1, offer.quota)

    return max(range(1, len(view.offers) + 1), key=appeal)


def _worth(view: VoyageView) -> dict[str, float]:
    assert view.destination
    survey, tuning = view.destination.survey, view.tuning.island
    facts = [habit for key, n in survey.herd.items() for habit in tuning.kinds[key].habits * n]
    facts += survey.remarks

    def worth(key: str) -> float:
        potion = tuning.potions[key]
        effects = [
            effect for effect in _WORTH if getattr(potion, effect) > _NO_EFFECT.get(effect, 0)
        ]
        gain = sum(_WORTH[effect] + sum(map(facts.count, _ANSWERS[effect])) for effect in effects)
        return gain / (1 + view.chest.count(key))

    return {key: worth(key) for key in tuning.potions}


async def _shop(player: Player[VoyageView]) -> None:
    view = player.view
    assert view.market
    for ware, wanted in view.market.recommended().items():
        if change := wanted - view.basket.get(ware, 0):
            player.give("ship", "buy" if change > 0 else "sell", target=ware, amount=abs(change))
    if not await player.give("ship", "land"):
        await player.sleep(60)  # only a new tuning could help
