"""What is said of the rival: what he is doing, what to do about it, and his remarks."""

from collections import Counter
from collections.abc import Iterable, Iterator

from jurassic_potions.engine.chance import scramble
from jurassic_potions.engine.clock import countdown_face
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.words import ENGLISH, Words
from jurassic_potions.island.view.encounters import RivalView
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.tuning import Potion
from jurassic_potions.island.world.units import HANDS_FULL, RivalStage
from jurassic_potions.ui.board import bottles


def status(words: Words, rival: RivalView, view: IslandView) -> str:
    if rival.stage is RivalStage.GONE:
        heads = len(rival.poached)
        return words("rival.gone", n=heads) if heads else words("rival.empty_handed")
    time = countdown_face((rival.until or 0) - view.tick)
    return words(f"rival.{rival.stage}", time=time, who=rival.catch or "")


def advice(words: Words, rival: RivalView, view: IslandView) -> str:
    """Say what the player can best do about him now."""
    if rival.stage in (RivalStage.GONE, RivalStage.NETTED):
        return ""
    if rival.stage in HANDS_FULL:
        return words("rival.advice.foil")
    if rival.stage is RivalStage.ASLEEP:
        return words("rival.advice.net")
    if rival.caged:
        return words("rival.advice.smashing" if rival.smashing else "rival.advice.smash")
    if rival.stage is RivalStage.COMING:
        potions = _named(words, rival.potions)
        return words("rival.brings" if potions else "rival.cages", n=rival.cages, potions=potions)
    is_cloaked = any(view.tuning.potions[key].cloaks for key in rival.doses)
    return words("rival.advice.cloaked" if is_cloaked else "rival.advice.wait")


def _named(words: Words, potions: Iterable[str]) -> str:
    return ", ".join(bottles.name_of(words, key) for key in dict.fromkeys(potions))


def effect(words: Words, potion: Potion) -> str:
    """Say what a potion does for him."""
    effects = {"sleeps": potion.sleeps, "lures": potion.lures, "cloaks": potion.cloaks}
    effects |= {"speed": potion.speed > 1, "sight": potion.sight > 0}
    return ", ".join(words(f"rival.effect.{key}") for key, has_it in effects.items() if has_it)


def potion_lines(words: Words, rival: RivalView, view: IslandView) -> Iterator[tuple[str, str]]:
    """Yield each potion that he has, with a line on what it does for him."""
    left = Counter(rival.potions)
    for key in sorted({*rival.doses, *left}):
        name, does = bottles.name_of(words, key), effect(words, view.tuning.potions[key])
        lines = [words("rival.in_use", potion=name, effect=does)] if key in rival.doses else []
        lines += (
            [words("rival.in_store", potion=name, n=left[key], effect=does)] if left[key] else []
        )
        yield key, "\n".join(lines)


def line_for(words: Words, event: Event) -> Message:
    details, code = event.details, f"log.{event.kind}"
    if event.kind == "rival_foiled":
        return say(f"{code}.{details['how']}", who=details["by"] or "")
    if potions := details.get("potions"):
        return say("log.rival_set_out_armed", potions=_named(words, potions))
    if event.kind == "rival_netted" and details["bottles"]:
        return say("log.rival_netted_armed", who=details["target"] or "")
    return say(code, who=event.unit or "")


def remark_on(event: Event) -> Message | None:
    """Choose what he says of an event, if anything."""
    subject = event.details.get("how") or event.kind.removeprefix("rival_")
    if event.kind == "rival_landed" and event.details["bottles"]:
        subject = "landed_armed"
    elif event.kind == "rival_left" and not event.details["heads"]:
        subject = "empty_handed"
    code = f"rival.remark.{subject}"
    codes = [other for other in (code, f"{code}.1", f"{code}.2") if other in ENGLISH.catalogue]
    return say(codes[scramble(event.tick, 0) % len(codes)]) if codes else None
