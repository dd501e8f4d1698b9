"""What each potion is worth to the bot, on the way to an island."""

from jurassic_potions import VoyageView

# What an effect is worth, and what it gains for each head with a habit or for a survey's remark.
_WORTH = {"speed": 4, "lures": 2, "sleeps": 2, "cloaks": 1, "sight": 4}
_NO_EFFECT = {"speed": 1}  # and 0 or false for the others
_DENIAL = 2  # for keeping any potion from Malfoy, where he lands
_ANSWERS = {
    "speed": ("far",),
    "lures": ("curious", "skulking", "trampling"),
    "sleeps": ("ramming", "preying"),
    "cloaks": ("preying", "basking"),
    "sight": ("forest", "rock"),
}


def worth(view: VoyageView) -> dict[str, float]:
    assert view.destination
    survey, tuning = view.destination.survey, view.tuning.island
    facts = [habit for key, n in survey.herd.items() for habit in tuning.kinds[key].habits * n]
    facts += survey.remarks

    def worth_of(key: str) -> float:
        potion = tuning.potions[key]
        effects = [
            effect for effect in _WORTH if getattr(potion, effect) > _NO_EFFECT.get(effect, 0)
        ]
        gain = sum(_WORTH[effect] + sum(map(facts.count, _ANSWERS[effect])) for effect in effects)
        return gain / (1 + view.chest.count(key)) + (_DENIAL if survey.rival else 0)

    return {key: worth_of(key) for key in tuning.potions}
