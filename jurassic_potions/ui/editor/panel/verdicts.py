"""The page that says what is wrong with the level, and whether the bot can win it."""

from collections.abc import Callable, Iterator
from functools import partial

from jurassic_potions.editor.bot_trial import BotGame, BotTrial
from jurassic_potions.editor.findings import Finding
from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.ui.editor.kits.kit import Sticker
from jurassic_potions.ui.editor.rows import heading, note, picture_of, wide_button
from jurassic_potions.ui.editor.trials import Trials
from jurassic_potions.ui.editor.wording import finding_text
from jurassic_potions.ui.editor.workbench import Workbench
from jurassic_potions.ui.layout import Button, Card, Element, Gap, Icon, Paragraph, Row
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.choices import difficulty_choice
from jurassic_potions.ui.shell.text import shortened

_LONGEST_FINDING = 300


def verdict_rows(
    bench: Workbench, trials: Trials, go_to: Callable[[Finding], object]
) -> Iterator[Element]:
    words, verdict = bench.app.words, bench.verdict
    if not verdict.opened:
        yield note(words("editor.mend_first"), style.RED)
    for n, finding in enumerate(verdict.findings):
        text = shortened(finding_text(words, finding), _LONGEST_FINDING)
        sticker = Sticker("icons/warning" if finding.is_warning else "icons/forbidden")
        face = Row([picture_of(sticker), Paragraph(text, style.SMALL, grow=1)], Gap.TIGHT)
        yield Card(face, f"finding:{n}", partial(go_to, finding))
    if not verdict.opened:
        return
    yield difficulty_choice(words, trials.difficulty, partial(setattr, trials, "difficulty"))
    if not trials.is_up_to_date:
        code = "editor.bot.again" if trials.bot else "editor.bot.ask"
        yield wide_button("ask_again", words(code), trials.ask_the_bot, "bot")
    if trials.bot:
        yield from _answer(bench, trials, trials.bot)
    if bench.format.game == "island" and verdict.opened.level.has_shop(bench.kit.tuning):
        play = partial(trials.play, by_way_of_the_shop=True)
        yield wide_button("by_the_shop", words("editor.trial.by_the_shop"), play, "coin")


def _answer(bench: Workbench, trials: Trials, bot: BotTrial) -> Iterator[Element]:
    words, won, played = bench.app.words, len(bot.wins), len(bot.games)
    answer = "yes" if won else "thinking" if bot.is_running else "no"
    yield heading(words(f"editor.bot.{answer}"))
    lines = [words("editor.bot.tally", won=won, n=played)] if played else []
    if bot.is_running:
        lines.append(words("editor.bot.playing", n=played + 1, all=len(bot.seeds)))
    elif bot.failure or not won:
        lines.append(
            words.message(bot.failure) if bot.failure else words("editor.bot.may_be_wrong")
        )
    if not trials.is_up_to_date:
        lines.append(words("editor.bot.outdated"))
    yield note(" ".join(lines), style.INK)
    if (par := bot.par_seconds) and bench.format.sort(bench.table) != "class":
        label = words("editor.bot.par", time=clock_face(ticks(par)))
        hint, is_set = words("editor.bot.about_par"), bench.table.get("par_seconds") == par
        take = partial(bench.set, ("par_seconds",), par)
        yield Button("take_par", label, take, "star", hint, chosen=is_set, small=True)
    for game in bot.games:
        yield _game_row(bench, trials, game)


def _game_row(bench: Workbench, trials: Trials, game: BotGame) -> Element:
    words, time = bench.app.words, clock_face(ticks(game.seconds))
    text = words("editor.trial.won" if game.is_won else "editor.trial.lost", time=time)
    if game.points is not None:
        text += " " + words("editor.bot.points", n=game.points)
    if not game.is_won:
        text += " " + shortened(words.message(game.why), 90)
    watch = partial(trials.watch, game.seed)
    button = Button(f"watch:{game.seed}", words("editor.bot.watch"), watch, "eye", small=True)
    icon = Icon("tick" if game.is_won else "close")
    return Row([icon, Paragraph(text, style.SMALL, grow=1), button], Gap.TIGHT)
