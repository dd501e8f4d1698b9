"""Free play: any level, at any difficulty, from any seed, and who is to play it."""

from functools import partial
from pathlib import Path

from attrs import frozen

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import places
from jurassic_potions.files.disk import listing
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.words import printable
from jurassic_potions.play.campaign import missions
from jurassic_potions.play.game_setup import GameSetup, fresh_seed
from jurassic_potions.play.games import GAMES, GENERATORS, game_of
from jurassic_potions.play.opening import OpenLevel, built_in_levels, open_as
from jurassic_potions.play.storage.saves import Meta
from jurassic_potions.ui import desktop, widgets
from jurassic_potions.ui.app import App
from jurassic_potions.ui.controls.keyboard import Press
from jurassic_potions.ui.games import PRESENTATIONS
from jurassic_potions.ui.interface import Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

_LONGEST_SEED = 15


@frozen
class Listed:
    """A level in the list, or a bad file. With neither, it is the generated one."""

    title: str
    opened: OpenLevel | None = None
    problems: tuple[Problem, ...] = ()


class FreePlay:
    def __init__(self, app: App, game: str, dropped: OpenLevel | None) -> None:
        self._app, self._game = app, game
        self._dropped = [Listed(dropped.title, dropped)] if dropped else []
        self._levels: list[Listed] = []
        self._chosen = 0
        self._pager = widgets.Pager()
        self._difficulty = Difficulty.NORMAL
        self._players = "alone"
        self._seed = ""
        self._seed_is_typed = False
        self._roll()
        if dropped:
            self.look_for_levels()
            app.complain(*dropped.warnings)

    def look_for_levels(self) -> None:
        game, built_in = self._game, built_in_levels()
        in_campaign = [it.level for name in GAMES for it in missions(name)]
        names = sorted(built_in.keys() - in_campaign, key=lambda name: (name != game, name))
        own = sorted(listing(places.levels_folder(), ".st", ".toml"))
        paths = [*(built_in[name] for name in names), *own]
        paths += [built_in[it.level] for it in missions(game)]
        found = [self._read(path) for path in paths]
        generated = [Listed("")] if game in GENERATORS else []
        suited = [it for it in found if it.opened is None or game_of(it.opened.level) == game]
        self._levels, self._chosen = [*self._dropped, *generated, *suited], 0

    def _read(self, path: Path) -> Listed:
        try:
            opened = open_as(OpenLevel, "level", path, self._app.tuning.layer)
        except BadFileError as error:
            return Listed(path.name, problems=error.problems)
        return Listed(opened.title, opened)

    def _choose(self, index: int) -> None:
        listed = self._levels[index]
        if listed.problems:
            self._app.go.problems(listed.problems)
        else:
            self._chosen = index
            self._app.complain(*(listed.opened.warnings if listed.opened else ()))

    def _roll(self) -> None:
        self._seed, self._seed_is_typed = str(fresh_seed()), False

    def _clear_seed(self) -> None:
        self._seed, self._seed_is_typed = "", True

    def typed(self, text: str) -> None:
        if text.isascii() and text.isdigit():
            self._seed = ((self._seed if self._seed_is_typed else "") + text)[:_LONGEST_SEED]
            self._seed_is_typed = True

    def takes(self, press: Press) -> bool:
        if press.key == "backspace":
            self._seed, self._seed_is_typed = self._seed[:-1], True
        return press.key == "backspace"

    def _start(self) -> None:
        listed = self._levels[self._chosen]
        setup = GameSetup(
            game=self._game,
            level=listed.opened.level if listed.opened else None,
            generator=None if listed.opened else self._game,
            seed=int(self._seed or 0),
            difficulty=self._difficulty,
            meta=Meta(level=listed.title, two_players=self._players == "two"),
            bot=built_in_bot(self._game) if self._players == "bot" else None,
        )
        self._app.go.new_game(setup)

    def draw(self, ui: Interface, body: Box, foot: Box) -> None:
        words, folder = ui.words, places.levels_folder()
        levels, options = body.cut_left(body.w * 0.44, 18)
        self._draw_levels(ui, self._draw_notes(ui, levels))
        self._draw_options(ui, options)
        place, foot = foot.cut_right(200, 8)
        widgets.button(ui, "start", place, words("menu.start"), self._start, "play", primary=True)
        show = partial(desktop.show_folder, self._app, folder)
        hint = f"{words('choose.own_levels_hint')}\n{printable(str(folder))}"
        place = foot.centred(250, foot.h)
        widgets.button(ui, "folder", place, words("choose.own_levels"), show, "folder", hint)

    def _draw_notes(self, ui: Interface, box: Box) -> Box:
        """What the chosen level says of itself, at the foot of the box. Returns the rest."""
        opened = self._levels[self._chosen].opened
        if not opened or not (opened.level.description or opened.level.par_seconds):
            return box
        text = ui.words.phrase(opened.level.description)
        if par := opened.level.par_seconds:
            text = f"{text} {ui.words('goal.par_time', time=clock_face(ticks(par)))}"
        place, box = box.cut_bottom(min(110, ui.height_of(text, box.w - 20, style.SMALL) + 14), 4)
        ui.frame("inset", place)
        ui.paragraph(text, place.inset(10, 6), style.SMALL, middle=True)
        return box

    def _draw_levels(self, ui: Interface, box: Box) -> None:
        box = _under_label(ui, box, "choose.level")
        controls, box = box.cut_bottom(30, 4)
        numbered = list(enumerate(self._levels))
        for (n, it), place in self._pager.place(ui, numbered, box, controls, height=36):
            title = ui.words.phrase(it.title) or ui.words("choose.generated")
            icon = "warning" if it.problems else None if it.opened else "dice"
            choose, chosen = partial(self._choose, n), n == self._chosen
            widgets.button(
                ui, f"level:{n}", place, title, choose, icon, chosen=chosen, lettering=style.STRONG
            )

    def _draw_options(self, ui: Interface, box: Box) -> None:
        words, game = ui.words, self._game
        row, rest = _under_label(ui, box, "choose.difficulty").cut_top(36, 4)
        names = {it: words(f"difficulty.{it}") for it in Difficulty}
        choose = partial(setattr, self, "_difficulty")
        widgets.choice(ui, "difficulty", row, names, self._difficulty, choose)
        note, rest = rest.cut_top(min(64, box.h - 214), 4)
        ui.paragraph(words(f"choose.{game}.{self._difficulty}"), note, style.BODY, middle=True)

        row, rest = _under_label(ui, rest, "choose.players").cut_top(36, 14)
        ways = ("alone", "two", "bot") if PRESENTATIONS[game].two_players else ("alone", "bot")
        players = {way: words(f"choose.{way}") for way in ways}
        hints = {way: words(f"choose.about.{way}") for way in ways}
        choose = partial(setattr, self, "_players")
        widgets.choice(ui, "players", row, players, self._players, choose, hints)

        dice, row = _under_label(ui, rest, "choose.seed").cut_top(36)[0].cut_right(48, 6)
        widgets.field(
            ui, "seed", row, self._seed, typing=self._seed_is_typed, action=self._clear_seed
        )
        widgets.button(ui, "dice", dice, "", self._roll, "dice", words("choose.new_seed"))


def _under_label(ui: Interface, box: Box, code: str) -> Box:
    place, rest = box.cut_top(22, 2)
    ui.text(ui.words(code), place, style.STRONG, style.WINE)
    return rest
