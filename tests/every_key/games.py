"""The games in which to try each key, with whatever it depends on switched on."""

import random
from fnmatch import fnmatch
from functools import partial

from jurassic_potions.files import toml
from jurassic_potions.files.tuning import defaults
from tests.every_key.trials import Game
from tests.island.expedition import BEASTS, BEASTS_GROUND, HERD, LETTERS
from tests.island.scenarios import goal, text_of

ONLY_THE_WINDOW_READS = ("speed.game", "lesson.wait_seconds", "island.wait_seconds")
# These describe a kind for those that are like it. For a shipped kind, any other value is refused.
FIXED = ("island.*.body", "island.leader.leads")

# Each ? is a dinosaur of the kind that is being tried.
FIELD = """
B.H.C......ww.....
.U.C.....?.ww..TT.
.A.S.......ww.TTTT
.K.M..TTT......T?T
......TTT..?...TT.
^^^^...?..........
L..^........^^....
"""
PASSES = "BH.C^^^^^.C. L.C.......HO .H.C^^^^^.C."
DRY_MACHINE_IN_THE_WAY = text_of("B..C..H.COC L^^^^^^^^^^", "").replace(
    "[3, 0],", "[3, 0], fuel = 0,"
)
A_THIEF = "watches_races = true\nweighs_time = true\nreading_seconds = 0\nstroll = 1"
GRAZING = ("graze_*", "stroll_pace", "thirst", "roam")
TWIST_CELLS = [[8, 0], [9, 0], [9, 2], [9, 3], [10, 3], [9, 4]]
A_WIN_THAT_COSTS_A_SCOUT = text_of("BL~SX", "score = true\n" + goal("seconds = 20"))
RIVALS_COAST = """
BLS.................O...
.CC...............O.....
.H....................O.
......................O.
"""
FOILERS = ["scout-1"], ["catcher-1", "catcher-2"], ["transporter-1"]


async def romp(player):
    """Give everyone any order at all, again and again, so that whatever can happen soon does."""
    dice, rows = random.Random(player.view.seed), player.view.rows
    while True:
        view = player.view
        for member in view.party.values():
            to, choice = (dice.randrange(len(rows[0])), dice.randrange(len(rows))), dice.random()
            quarry = dice.choice([*view.dinosaurs, *view.marks, None])
            if choice < 0.3 and member.potions:
                player.give(member.name, "use", to=to, potion=member.potions[0], replace=True)
            elif choice < 0.4 and member.is_person:
                player.give(member.name, "place", replace=True)
            elif choice < 0.3 and member.can("catching") and quarry:
                player.give(member.name, "hunt", target=quarry, replace=True)
            elif choice > 0.6:
                player.give(member.name, "move", to=to, replace=True)
        await player.sleep(6)


async def nobody(player):
    pass


async def blunder(player):
    """Never cover, show what is unfinished, and pour it away wherever Snape is looking."""
    while True:
        marks = [step.added for step in player.view.recipe.steps[:2]]
        for mark in marks:
            player.give("harry", "add", target=mark)
        player.give("harry", "show")
        await player.give("harry", "pour", target="student-1")


async def sell_a_catcher(player):
    for trade in ([("buy", "catcher")] * 3 + [("buy", "transporter")], [("sell", "catcher")]):
        await player.give("ship", "choose", amount=1)
        for order, ware in trade:
            await player.give("ship", order, target=ware)
        for order in ("land", "call_off", "go_on", "go_on"):
            await player.give("ship", order)


async def sail_past(player):
    """Take the second island, and leave every stage as soon as can be."""
    while True:
        await player.give("ship", "choose", amount=2)
        for ware in ("catcher", "catcher", "transporter") if player.view.leg == 1 else ():
            await player.give("ship", "buy", target=ware)
        for order in ("land", "call_off", "go_on"):
            await player.give("ship", order)


def short_voyage(difficulty, stops="false", **options):
    legs = "{ island = 'easy', heads = 1, clock = 1, share = 0, malfoy = 2 }," * 2
    tuning = f"[voyage]\nbottles = 0\nstops = {stops}\n{difficulty}.legs = [{legs}]"
    return [Game("voyage", difficulty, tuning=tuning, **options)]


def romps(kind="brontosaur", tuning="", script="", picture=FIELD, difficulty="normal"):
    letter = next(letter for letter, name in LETTERS.items() if name == kind)
    level = text_of(picture.replace("?", letter if letter in HERD else "O"), script)
    tuning = f"rules.eating = false\n{tuning}"
    return [
        Game(level, difficulty, seed, tuning=tuning, seconds=100, bot=romp) for seed in range(8)
    ]


def lessons(difficulty, **options):
    names = ("lesson", "class", "final-exam")
    return [Game(name, difficulty, seed, **options) for seed in (1, 2) for name in names]


def classes(difficulty, **options):
    return [Game("class", difficulty, seed, **options) for seed in (1, 2, 3)]


def islands(difficulty="normal", **options):
    return [Game("island", difficulty, seed, **options) for seed in (1, 2)]


def with_twist(name):
    twists = ("lava", "flood", "nightfall")
    twist = next((twist for twist in twists if twist.startswith(name.split("_")[0])), "film_crew")
    cells = [] if twist == "nightfall" else TWIST_CELLS
    return romps(script=f"twist = {{ kind = '{twist}', at_seconds = 30, cells = {cells} }}")


def with_habits(kind, *habits, more=""):
    return romps(kind, f"[island.{kind}]\nhabits = {list(habits)}\nspeed.forest = 1\n{more}")


def with_a_beast(kind):
    """List the bot's hunt for a great beast, and then romps with it in each of its phases."""
    hunt = text_of(BEASTS_GROUND.replace("?", BEASTS[kind]), "score = true")
    alone = (
        romps(kind, f"island.{kind}.phases = [{toml.inline(phase)}]", "detectors = [[9, 6]]")[:4]
        for phase in defaults()["island"][kind]["phases"]
    )
    return [
        Game(hunt),
        Game(hunt, seed=2),
        *(game for games in zip(*alone, strict=True) for game in games),
    ]


def with_the_rival(name):
    potions = {"lured": ["lure"], "drugging": ["sleep"], "most": ["lure", "sleep"]}
    bottles = potions.get(name.split("_")[0], [])
    script = f"rival = {{ at = [12, 0], at_seconds = 20, potions = {bottles} }}"
    level = text_of(RIVALS_COAST, script)
    bots = nobody, None, *(partial(foil_with, units) for units in FOILERS)
    return [Game(level, seconds=250, bot=bot) for bot in bots]


async def foil_with(units, player):
    """Send some units after the rival when he has a catch, or to his boat when that is caged."""
    while True:
        rival = player.view.rival
        for unit in units:
            if player.view.party[unit].can("hauling"):
                player.give(unit, "move", to=rival.beach, replace=True)
            else:
                player.give(unit, "chase" if rival.catch else "explore", replace=True)
        await player.sleep(2)


def special_games(key):
    """List the games for a key that an ordinary one does not reach, by patterns of keys."""
    *tables, name = key.split(".")
    kind = tables[-1] if tables else ""
    return {
        "rules.eating": lambda: [Game(text_of("BLX", ""), bot=nobody)],
        "lesson.scolding_turns": lambda: classes("hard", bot=blunder),
        "lesson.cronies.*.ruthless": lambda: [
            Game(level, kind, seed, seconds=90, bot=bot)
            for seed in (1, 2, 3)
            for level in ("final-exam", "fire-and-frost", "lesson", "class")
            for bot in (blunder, None)
        ],
        "lesson.full_class.alarm_points": lambda: classes(
            "easy", tuning="lesson.full_class.easy.keen_reading = 0"
        ),
        "lesson.full_class.potion_turns": lambda: [Game("the-fork", "easy", bot=nobody)],
        "lesson.full_class.[ws]*_points lesson.full_class.chase_seconds": lambda: classes(
            "hard", bot=blunder
        ),
        "lesson.full_class.*.spite": lambda: classes(
            kind, tuning=f"[lesson.full_class.{kind}]\n{A_THIEF}", lag=3
        ),
        "lesson.full_class.easy.confers lesson.full_class.easy.goyle_reading_seconds": lambda: (
            classes(kind, tuning="lesson.full_class.easy.goyle_brews = true")
        ),
        "lesson.full_class.*.goyle_brews_in_hold": lambda: [Game("voyage", kind, seconds=60)],
        "island.patience_seconds": lambda: romps(picture=PASSES, tuning="island.catcher.tank = 30"),
        "island.velociraptor.detector_cells": lambda: romps(kind, script="detectors = [[9, 6]]"),
        "island.traffic.*": lambda: romps(picture=PASSES, tuning="island.catcher.tank = 30"),
        "island.alerts.*": lambda: romps(picture=PASSES, tuning="island.catcher.tank = 30"),
        "island.outlook.* island.signs.*": lambda: [
            Game("island", shape=shape, seconds=120) for shape in ("canyon", "volcano", "plain")
        ],
        "island.catcher.ambush_cells": lambda: [Game("lamp-trap"), Game("still-waters")],
        "island.rival.*": lambda: with_the_rival(name),
        "island.twists.*": lambda: with_twist(name),
        "island.score.person": lambda: [Game(A_WIN_THAT_COSTS_A_SCOUT, bot=nobody)],
        "island.score.*": lambda: islands("easy", shape="plain"),
        "island.rank.* voyage.*.reward": lambda: short_voyage(kind if kind != "rank" else "normal"),
        "voyage.bounty voyage.gear_choices voyage.stops": lambda: short_voyage(
            "normal", stops="true", bot=sail_past
        ),
        "voyage.rich_points": lambda: short_voyage("normal"),
        "voyage.resale": lambda: short_voyage("normal", bot=sell_a_catcher),
        "island.potions.lure.works_on": lambda: romps(
            "tyrannosaur", script=f"potions = {[kind] * 6}"
        ),
        "island.potions.*": lambda: romps(script=f"potions = {[kind] * 6}"),
        "island.leader.price": lambda: islands(
            tuning=f"island = {{ deputy.like = 'leader', recommended = {['deputy'] * 6} }}"
        ),
        "island.leader.[ad]*": lambda: islands(
            bot=romp, tuning="island.recommended = ['detector']"
        ),
        "island.climber.detectors": lambda: islands(
            bot=romp, tuning="island.recommended = ['climber', 'detector', 'detector']"
        ),
        "island.*.price": islands,
        "island.transporter.tank_share": lambda: [Game(DRY_MACHINE_IN_THE_WAY)],
        "island.easy.prey_sense": lambda: romps(
            "tyrannosaur", "island.easy.wary = true", difficulty="easy"
        ),
        "island.*.cover_liking island.*.forest_liking": lambda: with_habits(
            kind, "fleeing", "grazing"
        ),
        "island.*.rest_seconds island.*.recover_seconds": lambda: with_habits(
            kind, "fleeing", "grazing", more="run_seconds = 2"
        ),
        " ".join(
            f"island.{shy}.{key}" for shy in ("troodon", "nothosaur") for key in GRAZING
        ): lambda: with_habits(kind, "grazing"),
    }


def games_for(key):
    for patterns, games in special_games(key).items():
        if any(fnmatch(key, pattern) for pattern in patterns.split()):
            return games()
    game, *parts = key.split(".")
    difficulty = next((part for part in parts if part in ("easy", "normal", "hard")), None)
    if game == "voyage":
        return [Game("voyage", difficulty or "normal", seconds=500)]
    if game == "island" and parts[0] in BEASTS:
        return with_a_beast(parts[0])
    if game == "island" and parts[0] in LETTERS.values():
        missions = {"builder": "delta", "clearer": "forest-road", "transporter": "long-haul"}
        return [
            *romps(parts[0])[:4],
            Game(missions.get(parts[0], "bait")),
            *romps(parts[0])[4:],
            *islands(),
        ]
    if game == "island" or key.endswith(("people", "machines", "dinosaurs", "money", "fog")):
        return islands(difficulty or "normal")
    return (classes if "full_class" in parts else lessons)(difficulty or "hard")
