"""The part of the end screen that shows what a game has earned: stars, goals and bests."""

from datetime import date

from jurassic_potions.files.words import Words
from jurassic_potions.play.bests import Standing
from jurassic_potions.play.progress import PlayerProgress, Records
from jurassic_potions.play.tuning.preset_names import STANDARD
from jurassic_potions.ui.layout import (
    Column,
    Element,
    FirstThatFits,
    Gap,
    Icon,
    Image,
    Panel,
    Paragraph,
    Row,
    Size,
    Spacer,
    Text,
)
from jurassic_potions.ui.menus.covers import COVERS
from jurassic_potions.ui.menus.ending.level_goals import stars
from jurassic_potions.ui.menus.ending.result import GameResult
from jurassic_potions.ui.menus.goals import goal_list, mission_goals
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.tuning_words import shipped_name

_FAINT = 0.45


def prizes(words: Words, result: GameResult, progress: PlayerProgress) -> Element | None:
    earned = _bests(words, result) or _mission_goals(words, result)
    if not earned:
        return None
    preset = result.playthrough.meta.preset.base
    note = _note(words, result, progress.under(preset))
    if preset != STANDARD:
        note = f"{words('preset.kept_under', preset=shipped_name(words, preset))} {note}".strip()
    remark = Paragraph(note, style.SMALL_STRONG, style.WINE, "centre") if note else None
    emblem = _emblem(result)
    return Panel(Column([emblem, earned, remark]), grow=1 if emblem else 0)


def _emblem(result: GameResult) -> Element | None:
    """Make a picture or the stars, unless the summary has them or the scorers need the room."""
    if not result.has_points or result.tally:
        return None
    if result.score and result.mission:
        return Column([stars(result.score, Size.PORTRAIT)], pack="centre", grow=1)
    picture = COVERS[result.playthrough.name].mascot if result.is_won else result.pictures[1]
    return FirstThatFits([Image(picture, Size.PORTRAIT, largest=Size.HUGE), Spacer()], grow=1)


def _mission_goals(words: Words, result: GameResult) -> Element | None:
    if not (result.mission and (result.score or result.has_points)):
        return None
    world = result.playthrough.world
    if world.level.optional_goals:  # they are listed as the level's own
        return None
    texts = mission_goals(words, world.level, world.tuning.rules.time)
    met = [True, *result.score.goals_met] if result.score else [False] * len(texts)
    return goal_list(zip(texts, met, strict=True))


def _bests(words: Words, result: GameResult) -> Element | None:
    if not result.ranking:
        return None
    return Column([_standing(words, standing) for standing in result.ranking.standings])


def _standing(words: Words, standing: Standing) -> Element:
    colour = style.RED if standing.is_new else style.INK
    if isinstance(standing.table, date):
        table = words("best.of_day", day=str(standing.table))
    else:
        table = words("best.of_difficulty", difficulty=standing.table)
    heading = Text(words("best.new" if standing.is_new else "best.yours"), style.BUTTON, colour)
    parts = [
        Icon("trophy", Size.BADGE, alpha=1 if standing.is_new else _FAINT, optional=True),
        Column([heading, Text(table, style.SMALL)], Gap.NONE, grow=1),
        Text("—" if standing.best is None else str(standing.best), style.TITLE, colour),
    ]
    return Row(parts)


def _note(words: Words, result: GameResult, records: Records) -> str:
    ranking, score, mission = result.ranking, result.score, result.mission
    if ranking and ranking.unranked:
        return words(f"best.unranked.{ranking.unranked}")
    if ranking and ranking.place and ranking.place > 1:
        return words("best.place", n=ranking.place)
    if result.is_won and result.playthrough.meta.edited:
        return words("end.edited")
    if score and not score.first_try:
        return words("end.no_third_star")
    best = records.missions.get(mission) if mission else None
    return words("best.points", n=best.points) if best and best.points is not None else ""
