"""The bars over and under a game, and the strip of news under the top one."""

from collections.abc import Callable, Sequence

from jurassic_potions.engine.clock import clock_face, countdown_face, ticks
from jurassic_potions.files.words import Words
from jurassic_potions.play.tuning.preset_names import PresetMark
from jurassic_potions.ui.board.panels.cache import ElementCache
from jurassic_potions.ui.board.panels.elements import Backdrop, Sized, captioned
from jurassic_potions.ui.game.open_games.open_game import OpenGame
from jurassic_potions.ui.game.open_games.pace import SPEEDS
from jurassic_potions.ui.game.open_games.stages import Stages
from jurassic_potions.ui.layout import (
    Button,
    Choice,
    Element,
    FirstThatFits,
    Gap,
    Hinted,
    Icon,
    Panel,
    Paragraph,
    Row,
    Spacer,
    Text,
)
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box
from jurassic_potions.ui.shell.text import shortened
from jurassic_potions.ui.shell.tuning_words import preset_icon, unusual_preset

_TOP_HEIGHT, _BOTTOM_HEIGHT, _EDGE = 44, 32, 2
_STRIP_HEIGHT, _STORY_STRIP_HEIGHT = 46, 64
_SPEEDS_WIDTH, _PAR_WIDTH = 176, 130
_LONGEST_BADGE = 20  # letters
_LEAST_BESIDE_PAR = 430  # with less, an alert would not fit


def draw_bars(ui: Interface) -> tuple[Box, Box, Box]:
    """Paint both bars. Returns the insides of the top and the bottom one, and the room between."""
    top, room = ui.whole.cut_top(round(_TOP_HEIGHT * ui.density.sizes))
    bottom, room = room.cut_bottom(_BOTTOM_HEIGHT)
    for bar, edge in ((top, top.cut_bottom(_EDGE)), (bottom, bottom.cut_top(_EDGE))):
        ui.fill(bar, style.DARK_WOOD)
        ui.fill(edge[0], style.INK)
    inside = top.cut_bottom(_EDGE)[1].inset(Gap.USUAL, _EDGE)
    return inside, bottom.inset(Gap.WIDE, _EDGE), room


def menu_button(words: Words, back: Action) -> Element:
    return Button("menu", "", back, "menu", f"{words('action.menu')} (Esc)", small=True)


def preset_badge(words: Words, mark: PresetMark) -> Element | None:
    """Name the game's preset, or if there is little room show only its picture."""
    if not (label := unusual_preset(words, mark)):
        return None
    name = Text(
        shortened(label, _LONGEST_BADGE),
        style.SMALL_STRONG,
        style.TAN,
        optional=True,
    )
    badge = Row([Icon(preset_icon(mark.base)), name], Gap.TIGHT)
    return Hinted(badge, "preset", f"{label}\n{words('preset.in_play')}")


def time_buttons(
    open_game: OpenGame, rewind: Action, set_speed: Callable[[float], object]
) -> Element:
    """Make the buttons at the right of the top bar."""
    app, pace = open_game.app, open_game.pace

    def key_button(action: str, do: Action, icon: str) -> Element:
        hint = app.name_with_key(action)
        return Button(action, "", do, icon, hint, primary=icon == "play", small=True)

    keys = f"{app.keymap.label_for('slower')} {app.keymap.label_for('faster')}"
    hint = f"{app.words('game.speed')} ({keys})"
    if pace.tuned != 1:
        hint += "\n" + app.words("game.speed_is_tuned", n=float(pace.tuned))
    hints = dict.fromkeys(SPEEDS, hint)
    labels = {speed: pace.label(speed) for speed in SPEEDS}
    buttons = [
        key_button("rewind", rewind, "rewind"),
        key_button("pause", open_game.toggle_pause, "play" if pace.paused else "pause"),
        Choice("speed", labels, pace.speed, set_speed, hints, width=_SPEEDS_WIDTH),
        key_button("help", app.go.help, "help"),
    ]
    return Row(buttons, Gap.TIGHT)


def with_par(words: Words, cache: ElementCache, status: Element, stages: Stages) -> Element:
    """Put the time left to par, if there is one and it fits, after a game's own counters."""
    if not (par := stages.par_seconds):
        return Sized(status, grow=1)
    left = ticks(par) - stages.world.tick
    clock = cache.call("par", _par, words, par, countdown_face(left), is_gone=left < 0)
    both = Row([Sized(status, grow=1, width=_LEAST_BESIDE_PAR), clock])
    return FirstThatFits([both, Sized(status)], grow=1)


def _par(words: Words, par: float, left: str, *, is_gone: bool) -> Element:
    """Count down to par, as the games' own clocks run opposite ways."""
    if is_gone:
        face = captioned("icons/star-empty", words("goal.par_gone", time=left), colour=style.TAN)
    else:
        face = captioned("icons/star", words("goal.par_in", time=left), colour=style.GOLD)
    hint = words("goal.par", time=clock_face(ticks(par)))
    return Hinted(Sized(face, width=_PAR_WIDTH), "par", hint)


def strip(
    icon: str, text: str, ends: Sequence[Element | None], *, is_story: bool = False
) -> Element:
    """Make a band of parchment. Its height ignores its text, so that the board keeps still."""
    words = Sized(Paragraph(text, style.STORY if is_story else style.STRONG), grow=1)
    parts = Row([Spacer(grow=0), Icon(icon), words, Row(ends, Gap.TIGHT)])
    card = Backdrop(Panel(parts, None, Gap.TIGHT), "card")
    band = Backdrop(Panel(card, None, Gap.TIGHT), None, style.DARK_WOOD)
    return Sized(band, height=_STORY_STRIP_HEIGHT if is_story else _STRIP_HEIGHT)
