"""Advice on which potions suit an island (I27). It goes by what each does, not by its name."""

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
    """Suggest potions for an offer, or else the destination: a reason by key, the best first."""
    if not (offer := offer or view.destination):
        return {}
    tuning = view.tuning.island
    reasons = {
        key: list(_reasons(potion, offer.survey, tuning)) for key, potion in tuning.potions.items()
    }
    worth = {key: sum(weight for weight, _ in why) for key, why in reasons.items() if why}
    best = sorted(worth, key=lambda key: -worth[key])[:MOST_SUGGESTIONS]
    return {key: max(reasons[key], key=lambda reason: reason[0])[1] for key in best}


def _reasons(
    potion: Potion, survey: Survey, tuning: IslandTuning
) -> Iterator[tuple[float, Message]]:
    for kind, heads in survey.herd.items():
        habits, share = set(tuning.kinds[kind].habits), heads / sum(survey.herd.values())
        holds = potion.seconds_on(tuning.kinds[kind]) >= potion.seconds
        if holds and potion.sleeps and habits & {Ramming.key, Preying.key}:
            yield share, say("suits.sleeps", kind=kind)
        if holds and potion.lures and habits & {Skulking.key, Curious.key}:
            yield share, say("suits.lures", kind=kind)
        if potion.cloaks and habits & {Preying.key, Basking.key}:
            yield share, say("suits.cloaks", kind=kind)
    facts = {*survey.remarks, str(survey.shape), *(["earthworks"] if survey.needs() else [])}
    answered = [*_SPEED_ANSWERS] if potion.speed > 1 else []
    if potion.sight > 0:
        answered += _SIGHT_ANSWERS
    yield from ((_LIE_OF_THE_LAND, say(f"suits.{fact}")) for fact in answered if fact in facts)
    if potion.speed > 1:
        yield _ANY_HERD, say("suits.time")
