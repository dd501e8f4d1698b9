"""Which potions suit an island, and why (I27). It goes by what each does, not by its name."""

from collections.abc import Iterator

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.island.dinosaurs.basking import Basking
from jurassic_potions.island.dinosaurs.curious import Curious
from jurassic_potions.island.dinosaurs.preying import Preying
from jurassic_potions.island.dinosaurs.ramming import Ramming
from jurassic_potions.island.dinosaurs.skulking import Skulking
from jurassic_potions.island.levels.survey import Survey
from jurassic_potions.island.world.tuning import IslandTuning, Potion
from jurassic_potions.voyage.view import OfferView, VoyageView

MOST_SUGGESTIONS = 3  # with a star on every potion, none would stand out
# A reason weighs the share of the herd that it answers, or a great herd would outweigh any land.
_LIE_OF_THE_LAND, _ANY_HERD = 0.3, 0.1
_SPEED_ANSWERS, _SIGHT_ANSWERS = ("far", "plain", "earthworks"), ("forest", "rock")


def suggestions(view: VoyageView, offer: OfferView | None = None) -> dict[str, Message]:
    """For an offer, or else the destination: a few words for each key, the most useful first."""
    if not (offer := offer or view.destination):
        return {}
    tuning = view.tuning.island
    reasons = {key: list(_reasons(it, offer.survey, tuning)) for key, it in tuning.potions.items()}
    worth = {key: sum(weight for weight, _ in it) for key, it in reasons.items() if it}
    best = sorted(worth, key=lambda key: -worth[key])[:MOST_SUGGESTIONS]
    return {key: max(reasons[key], key=lambda it: it[0])[1] for key in best}


def _reasons(
    potion: Potion, survey: Survey, tuning: IslandTuning
) -> Iterator[tuple[float, Message]]:
    for kind, heads in survey.herd.items():
        habits, share = set(tuning.kinds[kind].habits), heads / sum(survey.herd.values())
        if potion.sleeps and habits & {Ramming.key, Preying.key}:
            yield share, say("suits.sleeps", kind=kind)
        if potion.lures and habits & {Skulking.key, Curious.key}:
            yield share, say("suits.lures", kind=kind)
        if potion.cloaks and habits & {Preying.key, Basking.key}:
            yield share, say("suits.cloaks", kind=kind)
    facts = {*survey.remarks, str(survey.shape), *(["earthworks"] if survey.needs() else [])}
    answered = _SPEED_ANSWERS * (potion.speed > 1) + _SIGHT_ANSWERS * (potion.sight > 0)
    yield from ((_LIE_OF_THE_LAND, say(f"suits.{it}")) for it in answered if it in facts)
    if potion.speed > 1:
        yield _ANY_HERD, say("suits.time")
