"""Free play: any level, at any difficulty, from any seed, and who is to play it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from attrs import frozen

from jurassic_potions.engine.clock import clock_face, ticks
from jurassic_potions.files import content, places
from jurassic_potions.files.disk import listing
from jurassic_potions.files.problems import BadFileError, Problem
from jurassic_potions.files.tuning import RULES
from jurassic_potions.play.games import GENERATORS, game_of
from jurassic_potions.play.opening import OpenLevel, open_as
from jurassic_potions.play.packs.library import campaign_of
from jurassic_potions.play.tuning.layers import layer_of_level, shared_table
from jurassic_potions.ui.board.goals.listing import goals_in_brief, in_words_of
from jurassic_potions.ui.board.panels.elements import Sized
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Element,
    FirstThatFits,
    Gap,
    PageButtons,
    PagedList,
    Paging,
    Panel,
    Paragraph,
    Row,
    Text,
)
from jurassic_potions.ui.menus.new_game.game_options import GameOptions
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.app import App

_SHAPES_ACROSS = 4
_LEAST_LEVELS = 3  # on a page
_MOST_GOAL_LINES = 3


@frozen
class ListedLevel:
    """A level in the list, or a bad file. With neither, it is the generated one."""

    title: str
    opened: OpenLevel | None = None
    problems: tuple[Problem, ...] = ()


class FreePlay:
    def __init__(self, app: App, game: str, dropped: OpenLevel | None) -> None:
        self._app, self._game = app, game
        self._dropped = [ListedLevel(dropped.title, dropped)] if dropped else []
        self._levels: list[ListedLevel] = []
        self._chosen = 0
        self._paging = Paging()
        self.options = GameOptions(game)
        if dropped:
            self.look_for_levels()
            app.show_problems(*dropped.warnings)

    def look_for_levels(self) -> None:
        game, built_in = self._game, content.files_in("levels", ".toml", ".st")
        names = sorted(built_in, key=lambda name: (name != game, name))
        own = sorted(listing(places.levels_folder(), ".st", ".toml"))
        found = [self._read(path) for path in (*(built_in[name] for name in names), *own)]
        if campaign := campaign_of(game):
            in_language = partial(campaign.in_language, language=self._app.words.language)
            found += [
                ListedLevel(in_language(mission.name), mission.opened)
                for mission in campaign.missions
            ]
        generated = [ListedLevel("")] if game in GENERATORS else []
        suited = [
            listed
            for listed in found
            if listed.opened is None or game_of(listed.opened.level) == game
        ]
        self._levels, self._chosen = [*self._dropped, *generated, *suited], 0

    def _read(self, path: Path) -> ListedLevel:
        try:
            opened = open_as(OpenLevel, "level", path, self._app.tuning.layer)
        except BadFileError as error:
            return ListedLevel(path.name, problems=error.problems)
        return ListedLevel(opened.title, opened)

    def _choose(self, index: int) -> None:
        listed = self._levels[index]
        if listed.problems:
            self._app.go.problems(listed.problems)
        else:
            self._chosen = index
            self._app.show_problems(*(listed.opened.warnings if listed.opened else ()))

    def _start(self) -> None:
        listed, options = self._levels[self._chosen], self.options
        if listed.opened:
            self._app.go.new_game(options.of_level(listed.opened))
        else:
            self._app.go.new_game(options.generated(self._game))

    def _edit(self) -> None:
        """Open the chosen level in the editor, or the one that the seed would make."""
        if opened := self._levels[self._chosen].opened:
            self._app.go.editor(opened.level, opened.path)
        else:
            self._app.put_up_sign(f"featured.{self._game}.making")
            setup = self.options.generated(self._game)
            self._app.go.editor(setup.prepare(self._app.tuning.layer).level)

    def edit_button(self) -> Button:
        return Button("edit", self._app.words("menu.edit"), self._edit, "pencil")

    def start_button(self) -> Button:
        return Button("start", self._app.words("menu.start"), self._start, "play", primary=True)

    def page(self) -> Element:
        words, options, levels = self._app.words, self.options, self._level_list()
        shapes = None if self._levels[self._chosen].opened else GENERATORS[self._game].shapes
        if not shapes:
            form = options.form(words, f"level_on.{self._game}")
            return _two_columns([levels, self._goals()], [form, self._note()])
        form = options.form(words, options.topic_of(self._game))
        choice = options.shape_choice(words, shapes, _SHAPES_ACROSS)
        arrangements = [
            _two_columns([levels], [choice, form]),
            _two_columns([levels, choice], [form]),
        ]
        return FirstThatFits(arrangements, grow=1)

    def _note(self) -> Element | None:
        """Show what the chosen level says of itself."""
        opened, words = self._levels[self._chosen].opened, self._app.words
        if not opened or not (opened.level.description or opened.level.par_seconds):
            return None
        text = in_words_of(opened.level, words).phrase(opened.level.description)
        if par := opened.level.par_seconds:
            par *= shared_table(RULES, layer_of_level(opened.level), self._app.tuning.layer)["time"]
            text = f"{text} {words('goal.par_time', time=clock_face(ticks(par)))}"
        return Panel(Sized(Paragraph(text), grow=1), grow=1)

    def _goals(self) -> Element | None:
        opened = self._levels[self._chosen].opened
        return goals_in_brief(self._app, opened.level, _MOST_GOAL_LINES) if opened else None

    def _level_list(self) -> Element:
        label = Text(self._app.words("choose.level"), style.STRONG, style.WINE)
        indexes = range(len(self._levels))
        levels = PagedList(self._paging, indexes, self._level_button, least_rows=_LEAST_LEVELS)
        return Column([label, levels, PageButtons(self._paging, small=True)], Gap.TIGHT, grow=1)

    def _level_button(self, index: int) -> Button:
        words, listed = self._app.words, self._levels[index]
        own_words = in_words_of(listed.opened.level, words) if listed.opened else words
        title = own_words.phrase(listed.title) or words("choose.generated")
        icon = "warning" if listed.problems else None if listed.opened else "dice"
        choose, is_chosen = partial(self._choose, index), index == self._chosen
        return Button(f"level:{index}", title, choose, icon, chosen=is_chosen, small=True)


def _two_columns(left: Sequence[Element | None], right: Sequence[Element | None]) -> Element:
    return Row([Column(left, grow=4), Column(right, Gap.WIDE, grow=5)], Gap.WIDE, grow=1)
