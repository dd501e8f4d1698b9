"""Free play: any level, at any difficulty, from any seed, and who is to play it."""

from functools import partial
from pathlib import Path

from attrs import evolve, frozen

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.files import places
from jurassic_potions.files.disk import listing
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.words import printable
from jurassic_potions.play.campaign import missions
from jurassic_potions.play.games import GAMES, GENERATORS, game_of
from jurassic_potions.play.opening import OpenLevel, built_in_levels, open_as
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.menus.new_game.game_options import GameOptions
from jurassic_potions.ui.menus.parts import under_label
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell import desktop
from jurassic_potions.ui.shell.app import App

_ROOM_FOR_SHAPES = 400  # among the options; with less they go under the levels


@frozen
class Listed:
    """A level in the list, or a bad file. With neither, it is the generated one."""

    title: str
    opened: OpenLevel | None = None
    problems: tuple[Problem, ...] = ()
    mission: str | None = None  # whose title has words of its own


class FreePlay:
    def __init__(self, app: App, game: str, dropped: OpenLevel | None) -> None:
        self._app, self._game = app, game
        self._dropped = [Listed(dropped.title, dropped)] if dropped else []
        self._levels: list[Listed] = []
        self._chosen = 0
        self._pager = widgets.Pager()
        self.options = GameOptions(game)
        if dropped:
            self.look_for_levels()
            app.complain(*dropped.warnings)

    def look_for_levels(self) -> None:
        game, built_in = self._game, built_in_levels()
        in_campaign = [it.level for name in GAMES for it in missions(name)]
        names = sorted(built_in.keys() - in_campaign, key=lambda name: (name != game, name))
        own = sorted(listing(places.levels_folder(), ".st", ".toml"))
        paths = [*(built_in[name] for name in names), *own]
        found = [self._read(path) for path in paths]
        found += [evolve(self._read(built_in[it.level]), mission=it.level) for it in missions(game)]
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

    def _start(self) -> None:
        listed, options = self._levels[self._chosen], self.options
        if listed.opened:
            self._app.go.new_game(options.of_level(listed.opened))
        else:
            self._app.go.new_game(options.generated(self._game))

    def draw(self, ui: Interface, body: Box, foot: Box) -> None:
        words, folder = ui.words, places.levels_folder()
        levels, options = body.cut_left(body.w * 0.44, 18)
        topic = self._game
        if not self._levels[self._chosen].opened and (shapes := GENERATORS[self._game].shapes):
            if options.h > _ROOM_FOR_SHAPES:
                place, options = options.cut_top(100, 14)
            else:
                place, levels = levels.cut_bottom(92, 4)
            self.options.draw_shapes(ui, place, shapes, rows=2)
            topic = self.options.topic_of(self._game)
        self._draw_levels(ui, self._draw_notes(ui, levels))
        self.options.draw(ui, options, topic)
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
        box = under_label(ui, box, "choose.level")
        controls, box = box.cut_bottom(30, 4)
        numbered = list(enumerate(self._levels))
        for (n, it), place in self._pager.place(ui, numbered, box, controls, height=36):
            title = ui.words.phrase(it.title) or ui.words("choose.generated")
            title = ui.words(f"mission.{it.mission}.title") if it.mission else title
            icon = "warning" if it.problems else None if it.opened else "dice"
            choose, chosen = partial(self._choose, n), n == self._chosen
            widgets.button(
                ui, f"level:{n}", place, title, choose, icon, chosen=chosen, lettering=style.STRONG
            )
