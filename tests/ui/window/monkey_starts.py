"""Where the monkey is let loose.

Each name begins with its screen's, and ends in "painted" if every pixel is to be. Each row has how
many events to send, and then the way there: buttons to press, seconds to run for, and functions to
call with the player.
"""

from functools import partial

from jurassic_potions.bots import built_in_bot
from jurassic_potions.files.places import levels_folder
from jurassic_potions.island.world.level import TwistKind
from jurassic_potions.play.packs.library import missions
from tests.packs import write_pack
from tests.ui.home import block_the_saves
from tests.ui.window import scenarios
from tests.ui.window.island import levels
from tests.ui.window.island.ways import SPECIES, end_island, shop_for, sight
from tests.ui.window.lesson.ways import GOOD_CLASS, SMALL_CLASS, play_for_two, ring_the_bell
from tests.ui.window.voyage.ways import (
    LEG,
    SHORT_VOYAGE,
    TO_LAST_ISLAND,
    TO_STOP,
    fill_the_park,
    gamble,
    rescue_one,
    sail,
    sail_away,
    to_chart,
    to_gear,
    to_next_chart,
)


def _play(game, **how):
    return lambda player: player.play(game, **{"difficulty": "hard"} | how)


def _level(text):
    return lambda player: player.play_level(text)


def _let_the_bot_give_orders_too(player):
    playthrough = player.game.playthrough
    player.app.run(playthrough.set_bot(built_in_bot(playthrough.name)))


def _ask_for_the_lesson_again(player):
    player.ask_to_play("lesson", difficulty="hard")


def _drop_a_pack(player):
    player.drop(write_pack(levels_folder() / "days"))


def _meet_every_species(player):
    sight(player, *SPECIES)


def _win_the_class(player):
    ring_the_bell(player, *GOOD_CLASS)


_LESSON, _CLASS, _ISLAND = _play("lesson"), _play("class"), _play("island")
_WILD_SHOP = partial(shop_for, seed=1)
_WILD = _WILD_SHOP, "set_out"
_WATCH = "menu", "title", "recordings", "file:0"

_MENUS = {
    "Title": (100,),
    "Options": (60, "settings"),
    "Options keys": (40, "settings", "settings:keys"),
    "Options rules": (40, "settings", "settings:rules", "time:more"),
    "PresetList": (40, "island", "preset"),
    "Choose": (60, "island", "tab:free_play"),
    "Briefing": (40, "lesson", "mission:" + missions("lesson")[0].key),
    "PackPage": (40, _drop_a_pack),
    "PackList": (30, _drop_a_pack, "back", "packs"),
    "ProblemsDialog": (40, "island", "tab:free_play", "level:2"),
    "Help": (40, _LESSON, "help"),
    "PauseMenu": (40, _LESSON, "menu"),
    "NameDialog": (40, _LESSON, "menu", "save"),
    "GameList": (40, _LESSON, 1, "menu", "title", "load"),
    "SaveList": (40, _LESSON, 11, "menu", "load", "saves:0"),
    "RecordingList": (40, _LESSON, 1, "menu", "title", "recordings"),
    "Choose with an unfinished game": (40, _LESSON, 11, "menu", "title", "lesson"),
    "OfferToContinue": (40, _LESSON, 11, _ask_for_the_lesson_again),
    "Dialog before restarting": (40, _LESSON, 11, "menu", "restart"),
    "Dialog before a rewind": (40, _CLASS, 11, "rewind", "pause"),
    "Dialog of a failed save": (40, _LESSON, block_the_saves, "menu", "title"),
    "SaveElsewhere": (40, _LESSON, block_the_saves, "menu", "title", "leaving.elsewhere"),
}
_LESSONS = {
    "PlayScreen lesson": (110, _LESSON, 5),
    "PlayScreen lesson, painted": (40, _LESSON, 5),
    "PlayScreen lesson tutorial": (50, "lesson", "tutorial"),
    "PlayScreen for two": (60, "lesson", "tab:free_play", "players:two", "start"),
    "PlayScreen with a bot": (40, "lesson", "tab:free_play", "players:bot", "start"),
    "Book": (40, _LESSON, "more_orders", "order:book"),
    "EndScreen": (40, _LESSON, 3600),
    "ViewerScreen": (80, _LESSON, 15, *_WATCH),
}
_CLASSES = {
    "Featured class": (40, "lesson", "featured:class"),
    "PlayScreen class": (140, _CLASS, 175),
    "PlayScreen class of the day": (40, "lesson", "daily:class"),
    "PlayScreen class for two": (40, partial(play_for_two, game=SMALL_CLASS), 5),
    "PlayScreen class tutorial": (40, "lesson", "featured:class", "tutorial"),
    "Book of a class": (40, _CLASS, "more_orders", "order:book"),
    "Help of a class": (30, _CLASS, "help"),
    "EndScreen of a class": (40, _CLASS, _win_the_class),
    "BestGames of classes": (40, _CLASS, _win_the_class, "best_games"),
    "ViewerScreen class": (50, _CLASS, 60, *_WATCH),
}
_ISLANDS = {
    "Shop": (40, _ISLAND),
    "Shop with own kinds": (40, _play(levels.OWN_KINDS)),
    "PlayScreen with own kinds": (80, _play(levels.OWN_KINDS), "set_out", 1),
    "PlayScreen island": (150, _ISLAND, "set_out", 5),
    "PlayScreen island, painted": (40, _ISLAND, "set_out", 5),
    "PlayScreen with alerts": (80, _ISLAND, "set_out", _let_the_bot_give_orders_too, 35),
    "PlayScreen island tutorial": (50, "island", "tutorial"),
}
_WILD_ISLANDS = {
    "Featured island": (40, "island", "featured:island"),
    "Shop with a survey": (40, _WILD_SHOP),
    "Shop of the day": (40, "island", "daily:island"),
    "FieldGuideScreen": (30, "island", "guide"),
    "FieldGuideScreen over a game": (30, *_WILD, _meet_every_species, "menu", "guide"),
    "PlayScreen with new species": (40, *_WILD, _meet_every_species),
    "PlayScreen with potions": (
        80,
        _level(levels.with_potions(*levels.SHIPPED_POTIONS * 3, "fizz")),
        "pause",
    ),
    **{
        f"PlayScreen as {twist} begins": (40, _level(levels.with_twist(twist)), 25.9, "pause")
        for twist in TwistKind
    },
    "PlayScreen with clues": (60, _level(levels.trail(raptor=(14, 8), fuel=20)), "pause", 9),
    "PlayScreen with a heap": (40, _level(levels.heap()), 1),
    "EndScreen with a score": (40, *_WILD, partial(end_island, left=1, eaten=["leader"])),
    "BestGames of islands": (40, *_WILD, end_island, "best_games"),
    "ViewerScreen wild island": (40, _level(levels.with_twist("flood")), 35, *_WATCH),
}
_VOYAGES = {
    "SeriesPage": (30, "voyage"),
    "BestGames of voyages": (20, "voyage", "best_games"),
    "SeaChart": (40, to_chart),
    "SeaChart of the finale": (40, to_chart, *LEG, to_next_chart),
    "SeaChart with a bot": (
        40,
        _play(SHORT_VOYAGE, bot=built_in_bot("voyage"), difficulty="normal"),
    ),
    "PlayScreen in the hold": (50, to_chart, LEG[0], 5),
    "LegReport of a class": (40, to_chart, *LEG[:2]),
    "ShipShop": (40, to_chart, *LEG[:3]),
    "PlayScreen ashore": (50, to_chart, *LEG[:4], 2),
    "Dialog before sailing": (40, to_chart, *LEG[:4], "call_off"),
    "LegReport of an island": (40, to_chart, *LEG),
    "GearPick": (30, to_chart, *LEG, to_gear),
    "StopScreen": (40, *TO_STOP),
    "GambleSheet": (20, *TO_STOP, gamble),
    "PauseMenu of a voyage": (40, to_chart, "menu"),
    "LogSheet": (30, to_chart, *LEG[:3], "menu", "log"),
    "EndScreen of a voyage, lost": (40, *TO_LAST_ISLAND, sail),
    "EndScreen of a voyage, won": (30, *TO_LAST_ISLAND, rescue_one, sail),
    "ParkScreen": (20, fill_the_park, "voyage", "park"),
    "ParkScreen as an ending": (20, *TO_LAST_ISLAND, rescue_one, sail_away),
    "SeaChart of a recording": (40, to_chart, *LEG, *_WATCH),
    "ViewerScreen voyage": (50, to_chart, *LEG, *_WATCH, "stage:next"),
}
_SCENARIOS = {
    "Shop with goals": (40, _level(scenarios.WRECK_WITH_A_SHOP)),
    "GoalsSheet": (30, _level(scenarios.ERRAND), "goals"),
    "PlayScreen island with goals": (80, _level(scenarios.WRECK), 4.5, "pause"),
    "PlayScreen lesson with goals": (60, _level(scenarios.ERRAND), 1.5),
    "PlayScreen class with goals, painted": (40, _level(scenarios.CLASS_ERRAND), 0.5, "pause"),
    "ViewerScreen with goals": (40, _level(scenarios.WRECK), 12, *_WATCH),
    "EndScreen with goals": (40, _level(scenarios.WRECK), 200),
}
_NEW_ISLAND, _NEW_CLASS = ("editor", "new:island"), ("editor", "new:class")
_NEW_PACK = "editor", "new:pack", "menu.ok", "add_mission", "new:island", "menu.ok", "back"
_EDITOR = {
    "Workshop": (40, "editor"),
    "EditorScreen island": (80, *_NEW_ISLAND),
    "EditorScreen island, painted": (40, *_NEW_ISLAND),
    "EditorScreen with a trigger": (
        60,
        *(*_NEW_ISLAND, "tab:trigger", "new_trigger", "option:newcomer"),
    ),
    "EditorScreen class": (40, *_NEW_CLASS, "tab:cast"),
    "EditorScreen with recipes": (40, *_NEW_CLASS, "tab:recipes", "brew:sap"),
    "TextSheet": (40, *_NEW_ISLAND, "tab:level", "description"),
    "TrialScreen": (40, *_NEW_CLASS, "play"),
    "PackSheet": (40, *_NEW_PACK),
}
STARTS = _EDITOR | _MENUS | _LESSONS | _CLASSES | _ISLANDS | _WILD_ISLANDS | _VOYAGES | _SCENARIOS
