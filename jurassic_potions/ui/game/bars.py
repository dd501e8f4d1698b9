"""The bar of buttons over a game, and the strip of news under that."""

from collections.abc import Callable

from jurassic_potions.engine.clock import clock_face, countdown_face, ticks
from jurassic_potions.ui.game.open_games.open_game import OpenGame
from jurassic_potions.ui.game.open_games.pace import SPEEDS
from jurassic_potions.ui.game.open_games.stages import Stages
from jurassic_potions.ui.layout import widgets
from jurassic_potions.ui.layout.interface import Action, Interface
from jurassic_potions.ui.paint import style
from jurassic_potions.ui.paint.box import Box

_ROOM_FOR_PAR = 560  # with less, an alert would not fit beside it


def draw_top_bar(
    ui: Interface,
    bar: Box,
    open_game: OpenGame,
    *,
    back: Action,
    rewind: Action,
    set_speed: Callable[[float], object],
) -> Box:
    """Returns the room that is left for the game's own counters."""
    app, pace = open_game.app, open_game.pace

    def key_button(action: str, box: Box, do: Action, icon: str) -> None:
        hint = app.name_with_key(action)
        widgets.button(ui, action, box, "", do, icon, hint, primary=icon == "play")

    ui.fill(bar, style.DARK_WOOD)
    ui.fill(bar.cut_bottom(2)[0], style.INK)
    place, rest = Box(6, 4, bar.w - 12, 34).cut_left(40, 10)
    draw_menu_button(ui, place, back)
    place, rest = rest.cut_right(40, 10)
    key_button("help", place, app.go.help, "help")
    place, rest = rest.cut_right(176, 4)
    keys = f"{app.keymap.label_for('slower')} {app.keymap.label_for('faster')}"
    hints = dict.fromkeys(SPEEDS, f"{ui.words('game.speed')} ({keys})")
    labels = {it: pace.label(it) for it in SPEEDS}
    widgets.choice(ui, "speed", place, labels, pace.speed, set_speed, hints)
    place, rest = rest.cut_right(44, 4)
    key_button("pause", place, open_game.toggle_pause, "play" if pace.paused else "pause")
    place, rest = rest.cut_right(44, 12)
    key_button("rewind", place, rewind, "rewind")
    return _draw_par(ui, rest, open_game.stages)


def draw_menu_button(ui: Interface, box: Box, back: Action) -> None:
    widgets.button(ui, "menu", box, "", back, "menu", f"{ui.words('action.menu')} (Esc)")


def _draw_par(ui: Interface, room: Box, stages: Stages) -> Box:
    """It counts down, as the games' own clocks run opposite ways. Returns the room left."""
    world, par = stages.world, stages.par_seconds
    if not par or room.w < _ROOM_FOR_PAR:
        return room
    left = ticks(par) - world.tick
    box, room = room.cut_right(130, 8)
    ui.spot("par", box, hint=ui.words("goal.par", time=clock_face(ticks(par))))
    place, box = box.cut_left(24, 4)
    ui.picture("icons/star" if left >= 0 else "icons/star-empty", place.centre, 22)
    text = ui.words("goal.par_in" if left >= 0 else "goal.par_gone", time=countdown_face(left))
    ui.text(text, box, style.STRONG, style.GOLD if left >= 0 else style.TAN)
    return room


def strip(ui: Interface, room: Box, icon: str, text: str, height: float = 44) -> tuple[Box, Box]:
    """A band of parchment across the top of the room. Returns its free end, and the rest."""
    band, rest = room.cut_top(height)
    ui.fill(band, style.DARK_WOOD)
    ui.frame("card", band.inset(4, 2))
    place, inside = band.inset(12, 5).cut_left(30, 8)
    ui.picture(f"icons/{icon}", place.centre, min(28, place.h))
    end, inside = inside.cut_right(band.w / 3.4 if height < 50 else 64, 8)
    ui.paragraph(text, inside, style.STORY if height > 50 else style.STRONG, middle=True)
    return end, rest
