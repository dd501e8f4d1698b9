"""The parts of the end screen that say how a game ended: its title, its pictures, and why."""

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.engine.world import Outcome
from jurassic_potions.files.words import Words
from jurassic_potions.ui.layout import (
    Column,
    Element,
    Gap,
    Image,
    Panel,
    Paragraph,
    Row,
    Size,
    Text,
)
from jurassic_potions.ui.menus.captions import difficulty_and_seed
from jurassic_potions.ui.menus.ending.level_goals import stars
from jurassic_potions.ui.menus.ending.result import GameResult
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.text import joined


def title(words: Words, result: GameResult) -> str:
    is_bots = result.playthrough.has_bot and result.outcome is not Outcome.DRAW
    return words(f"end.bot_{result.outcome}" if is_bots else f"end.{result.outcome}")


def summary(words: Words, result: GameResult) -> Element:
    """Say why and when the game ended: under its pictures, or in a line above its points."""
    world = result.playthrough.world
    why = words.message(world.ending.why) if world.ending else ""
    facts = joined(clock_face(world.tick), difficulty_and_seed(words, world))
    if result.has_points:
        return Row(
            [Paragraph(why, style.STORY, grow=1), Text(facts, style.STRONG, style.FADED_INK)]
        )
    facts = joined(facts, _against_par(words, result), _how_it_was_won(words, result))
    parts = [
        _pictures(result),
        Paragraph(why, style.STORY, align="centre"),
        Paragraph(facts, style.STRONG, style.FADED_INK, "centre"),
    ]
    return Panel(Column(parts, Gap.WIDE), None, Gap.TIGHT)


def _pictures(result: GameResult) -> Element:
    left, middle, right = result.pictures
    centre = stars(result.score, Size.PORTRAIT) if result.score else Image(middle, Size.LARGE)
    pictures = [Image(left, Size.LARGE), centre, Image(right, Size.LARGE, mirrored=True)]
    return Row(pictures, Gap.MARGIN, pack="centre")


def _against_par(words: Words, result: GameResult) -> str:
    """Compare a win with its level's par, unless a mission's goals do."""
    world, meta = result.playthrough.world, result.playthrough.meta
    par = world.level.par(world.tuning)
    if not (par and result.is_won) or result.mission or meta.edited:
        return ""
    code = "goal.beat_par" if world.tick <= ticks(par) else "goal.missed_par"
    return words(code, time=clock_face(ticks(par)))


def _how_it_was_won(words: Words, result: GameResult) -> str:
    meta = result.playthrough.meta
    if not result.is_won:
        return ""
    if meta.edited:
        return words("end.edited")
    if meta.rewound:
        return words("end.after_rewind")
    return words("end.after_take_over") if meta.taken_over else ""
