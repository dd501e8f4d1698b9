"""A wild island's score and story, as the end screen tells them."""

from collections import Counter
from collections.abc import Iterator, Sequence

from jurassic_potions.engine.clock import clock_face
from jurassic_potions.engine.world import Outcome
from jurassic_potions.files.words import Words
from jurassic_potions.island.view.island_view import IslandView
from jurassic_potions.island.world.twist_state import Phase
from jurassic_potions.island.world.units import RivalStage
from jurassic_potions.play.storage.history import Moment
from jurassic_potions.ui.board.goals.standing import replace_usual_win
from jurassic_potions.ui.board.presentation import Scorecard, ScorePart
from jurassic_potions.ui.island import looks
from jurassic_potions.ui.island.encounters.sprites import MALFOY
from jurassic_potions.ui.paint.bitmaps import Picture

_MOST_SPECIES, _MOST_NAMES = 4, 3


def scorecard(words: Words, view: IslandView, moments: Sequence[Moment]) -> Scorecard | None:
    if not (score := view.score):
        return None
    rescued = words("score.rescued", done=len(view.delivered), all=view.dinosaurs_in_all)
    if replace_usual_win(view.goals):
        rescued = words("score.rescued_count", n=len(view.delivered))
    spare = words("score.time", time=clock_face(view.time_limit - view.tick))
    is_won = view.ending is not None and view.ending.outcome is Outcome.WON
    parts = [
        ScorePart("icons/collect", rescued, score.rescued),
        ScorePart("icons/hourglass", spare if is_won else words("score.no_time"), score.time),
        ScorePart("icons/coin", words("score.coins" if is_won else "score.no_coins"), score.coins),
        ScorePart("icons/skull", words("score.people", n=view.people_lost), score.people),
    ]
    story = [
        *_catches(words, view),
        *_rival(words, view),
        *_twist(words, view),
        _losses(words, view, moments),
    ]
    return Scorecard(parts, score.total, score.par, story)


def _catches(words: Words, view: IslandView) -> Iterator[tuple[Picture, str]]:
    for kind, heads in Counter(view.delivered).most_common(_MOST_SPECIES):
        yield looks.picture_of(view.tuning, kind), words("story.rescued", kind=kind, n=heads)
    poached = len(view.rival.caged + view.rival.poached) if view.rival else 0
    if left := view.dinosaurs_in_all - len(view.delivered) - poached:
        yield "island/tracks", words("story.left", n=left)


def _rival(words: Words, view: IslandView) -> Iterator[tuple[Picture, str]]:
    if not (rival := view.rival) or rival.stage is RivalStage.COMING:
        return
    if poached := rival.caged + rival.poached:
        yield MALFOY, words("story.poached", names=looks.roll_call(words, poached))
    else:
        is_netted = rival.stage is RivalStage.NETTED
        yield MALFOY, words("story.rival_netted" if is_netted else "story.rival_foiled")


def _twist(words: Words, view: IslandView) -> Iterator[tuple[Picture, str]]:
    if twist := view.twist:
        code = "story.before" if twist.phase is Phase.COMING else "story.twist"
        yield "icons/warning", words(f"{code}.{twist.kind}", time=clock_face(twist.begins_at))


def _losses(words: Words, view: IslandView, moments: Sequence[Moment]) -> tuple[Picture, str]:
    """Tell who was lost. The moments go back only to the last load, and may not name them all."""
    if not view.people_lost:
        return "icons/tick", words("story.nobody_lost")
    eaten = [moment for moment in moments if moment.kind == "eaten"][-_MOST_NAMES:]
    lines = [
        words("story.eaten", who=moment.unit, time=clock_face(moment.tick)) for moment in eaten
    ]
    if (others := view.people_lost - len(eaten)) > 0:
        lines.insert(0, words("story.eaten_earlier", n=others))
    return "island/bones", " ".join(lines)
