"""The packs and voyages in the player's folder of levels, and the keeping of a new pack there."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from attrs import frozen

from jurassic_potions.files.disk import is_there, listing, write_bytes
from jurassic_potions.files.places import levels_folder
from jurassic_potions.files.problems import BadFileError
from jurassic_potions.files.words import printable
from jurassic_potions.play.games import GAMES, game_of
from jurassic_potions.play.opening import OpenLevel, open_as
from jurassic_potions.play.packs.archives import as_zip
from jurassic_potions.play.packs.library import own_packs, place_for
from jurassic_potions.play.packs.reading import Pack, open_pack
from jurassic_potions.play.stars import most_stars
from jurassic_potions.ui.layout import (
    Button,
    Column,
    Element,
    Gap,
    Icon,
    PagedList,
    Paging,
    Paragraph,
    Row,
    Size,
    Text,
)
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.menus.covers import COVERS
from jurassic_potions.ui.menus.new_game.tiles import BADGE_WIDTH, tile
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell import desktop
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.menu_screen import Sheet
from jurassic_potions.ui.shell.notices import briefly
from jurassic_potions.ui.shell.text import joined

_ROW_HEIGHT = 66


def packs_button(app: App) -> Button:
    return Button("packs", app.words("menu.packs"), app.go.packs, "pack")


def folder_button(app: App) -> Button:
    words, folder = app.words, levels_folder()
    hint = f"{words('choose.own_levels_hint')}\n{printable(str(folder))}"
    open_folder = partial(desktop.show_folder, app, folder)
    return Button("folder", words("choose.own_levels"), open_folder, "folder", hint)


def keep_pack(app: App, pack: Pack) -> None:
    """Copy a pack into the folder of levels and show it, asking before another is replaced."""
    target, show_as_it_is = place_for(pack), partial(app.go.campaign, pack)
    if pack.path.resolve().parent == levels_folder().resolve():
        show_as_it_is()
        return

    def keep() -> None:
        with app.showing_file_problems():
            write_bytes(target, as_zip(pack.path))
        show_as_it_is()

    with suppress(BadFileError):
        if not is_there(target) or as_zip(target) == as_zip(pack.path):
            keep()
            return
    answers: dict[str, Action] = {"pack.only_play": show_as_it_is, "pack.replace": keep}
    text = [app.words("pack.exists", name=pack.name)]
    app.go.question(app.words("pack.replace_question"), text, answers, is_destructive=True)


@frozen
class _ListedPack:
    icon: str
    title: str
    facts: str
    open: Action
    stars: str = ""


class PackList(Sheet):
    width, least_height = 860, 520

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._paging, self._listed = Paging(), [*map(self._pack, own_packs()), *self._voyages()]

    def _pack(self, path: Path) -> _ListedPack:
        app, words = self.app, self.app.words
        try:
            pack = open_pack(path)
        except BadFileError as error:
            why, tell = briefly(words, error.problems[0]), partial(app.go.problems, error.problems)
            return _ListedPack("warning", printable(path.name), why, tell)
        stars_of = partial(app.progress.value.stars_to_show, preset=app.tuning.mark.base)
        earned = sum(stars_of(mission.key)[0] for mission in pack.missions)
        most = sum(most_stars(mission.opened.level) for mission in pack.missions)
        facts = joined(
            words("pack.missions", n=len(pack.missions)),
            pack.author and words("pack.by", author=pack.author),
            printable(path.name),
        )
        title = pack.in_language(pack.name, words.language)
        return _ListedPack("scroll", title, facts, partial(app.go.pack, path), f"{earned} / {most}")

    def _voyages(self) -> Iterator[_ListedPack]:
        """List the levels that have no page of free play. That page tells of any bad file."""
        app = self.app
        for path in sorted(listing(levels_folder(), ".toml")):
            with suppress(BadFileError):
                opened = open_as(OpenLevel, "level", path, app.tuning.layer)
                if GAMES[game := game_of(opened.level)].inner_games:
                    facts = joined(app.words(f"menu.{game}"), printable(path.name))
                    icon, show = COVERS[game].icon, partial(app.go.dropped, path)
                    yield _ListedPack(icon, opened.title, facts, show)

    def draw(self, ui: Interface) -> None:
        words = ui.words
        body: Element = Paragraph(words("pack.none"), style.STORY, align="centre")
        if self._listed:
            body = PagedList(
                self._paging, range(len(self._listed)), self._row, row_height=_ROW_HEIGHT
            )
        foot = self.paged_foot(self._paging, folder_button(self.app))
        self.draw_sheet(ui, words("menu.packs"), Column([body], pack="centre"), foot)

    def _row(self, index: int) -> Element:
        listed = self._listed[index]
        badge = Icon(listed.icon, Size.BADGE, width=BADGE_WIDTH)
        stars = Row([Icon("star"), Text(listed.stars, style.STRONG)], Gap.TIGHT)
        texts, prize = (listed.title, listed.facts), stars if listed.stars else None
        return tile(f"pack:{index}", listed.open, badge, *texts, prize, default=None)
