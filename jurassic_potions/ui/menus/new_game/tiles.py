"""The tiles of a campaign's page."""

from functools import partial

from jurassic_potions.play.packs.reading import Mission, Pack
from jurassic_potions.play.stars import most_stars
from jurassic_potions.play.tuning.preset_names import STANDARD
from jurassic_potions.ui.layout import (
    Card,
    Column,
    Element,
    FirstThatFits,
    Gap,
    Icon,
    Panel,
    Paragraph,
    Row,
    Size,
    Spacer,
    Text,
)
from jurassic_potions.ui.layout.interface import Action
from jurassic_potions.ui.menus.goals import star_row
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.shell.app import App
from jurassic_potions.ui.shell.tuning_words import preset_icon, shipped_name

BADGE_WIDTH = 34
TALL_TILE = 88


def tile(
    name: str,
    action: Action,
    badge: Element,
    title: str,
    idea: str,
    prize: Element | None = None,
    *,
    hint: str = "",
    default: str | None,
) -> Element:
    """Make a card, with its prize under its idea or, if it is too low, beside that."""
    heading = Text(title, style.BUTTON, may_be_cut=True)
    about = Paragraph(idea, style.SMALL, most_lines=2)
    lines = [heading, about, Spacer(), Row([prize], height=Size.ICON)]
    tall = Panel(Column(lines, Gap.NONE), None, Gap.TIGHT, height=TALL_TILE)
    foot = Row([Paragraph(idea, style.SMALL, most_lines=2, grow=1), prize], Gap.TIGHT)
    low = Column([heading, foot], Gap.NONE, pack="centre")
    face = Row([badge, FirstThatFits([tall, low], grow=1)], Gap.TIGHT)
    return Card(face, name, action, hint, primary=name == default)


def mission_tile(app: App, pack: Pack, number: int, default: str | None) -> Element:
    words, mission = app.words, pack.missions[number - 1]
    lettering = style.TITLE if number < 10 else style.HEADING  # two digits must fit the badge
    badge = Text(str(number), lettering, style.WINE, "centre", width=BADGE_WIDTH)
    title = pack.in_language(mission.name, words.language)
    idea = pack.in_language(mission.idea or mission.briefing, words.language)
    stars, preset = app.progress.value.stars_to_show(mission.key, app.tuning.mark.base)
    mark = None if preset == STANDARD else Icon(preset_icon(preset))
    prize = Row([star_row(stars, most_stars(mission.opened.level), Size.ICON), mark], Gap.TIGHT)
    hint = words("preset.kept_under", preset=shipped_name(words, preset)) if mark else ""
    brief = partial(app.go.briefing, pack, mission)
    idea = idea or words(f"menu.{mission.game}")
    return tile(spot_of(mission), brief, badge, title, idea, prize, hint=hint, default=default)


def spot_of(mission: Mission) -> str:
    return f"mission:{mission.key}"


def missions_to_do(app: App, pack: Pack) -> list[Mission]:
    return [mission for mission in pack.missions if mission.key not in app.records.missions]
