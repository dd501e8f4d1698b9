"""The voyage's records."""

from attrs import evolve

from jurassic_potions.engine.messages import say
from jurassic_potions.play.games import island, lesson
from jurassic_potions.play.games.crews import CrewChoice, CrewError
from jurassic_potions.play.games.records import GameType, Generator
from jurassic_potions.voyage import chart, charters, legs, outfitting, rules, view
from jurassic_potions.voyage.gear import own_gear
from jurassic_potions.voyage.gear.pieces import STANDARD_CREW
from jurassic_potions.voyage.state import Charter, Stage, Voyage
from jurassic_potions.voyage.tuning import VoyageTuning


def _unfogged(world: Voyage) -> view.VoyageView:
    part = lesson if world.lesson else island
    return view.view(world, world.game and part.GAME.unfogged(world.game))


def _with_crew(level: Charter, choice: CrewChoice) -> Charter:
    crew, hardships = choice.crew or level.crew, choice.hardships or level.hardships
    for _, why in charters.unknown_choices(crew, hardships):
        raise CrewError(why)
    return evolve(level, crew=crew, hardships=charters.in_order(hardships))


def _crew_of(level: Charter) -> CrewChoice:
    return CrewChoice(None if level.crew == STANDARD_CREW else level.crew, level.hardships)


GAME = GameType(
    rules=rules.RULES,
    level_type=Charter,
    tuning_type=VoyageTuning,
    read_level=lambda source, table, _: charters.read_table(source, table),
    write_level=charters.write_charter,
    begin=lambda level, tuning, seed, difficulty, _: legs.begin(level, tuning, seed, difficulty),
    unfogged=_unfogged,
    inner_games=("lesson", "island"),
    stage_began_at=lambda world: world.stage_began_at,
    stage_name=lambda world: say(
        f"sailing.at.{world.stage}", leg=world.leg_number, legs=world.legs_in_all
    ),
    levels_to_come=lambda world: () if world.stage is Stage.CHART else chart.island_makers(world),
    innermost_view=lambda view: view.game or view,
    modes=lambda _: ["voyage"],
    points=view.score_of,
    with_crew=_with_crew,
    crew_of=_crew_of,
    unlocks=outfitting.unlocks,
    rescued=lambda world: (kind for leg in world.legs for kind in leg.rescued),
    pictured=("outfit", "gear_on_offer"),
    with_pictures=own_gear.read,
    forbidden_changes=own_gear.faults,
)
GENERATOR = Generator(
    game="voyage",
    title="",
    generate=lambda *_: Charter(),
    is_featured=True,
)
