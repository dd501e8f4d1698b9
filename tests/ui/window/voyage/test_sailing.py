"""A voyage in the window, from stage to stage."""

from attrs import evolve

from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.clock import clock_face
from jurassic_potions.play import daily
from jurassic_potions.play.saved_games import lists
from tests.ui.desk import ROOT
from tests.ui.home import tune
from tests.ui.window.voyage import ways
from tests.ui.window.voyage.ways import LEG, SHORT_VOYAGE, TO_LAST_ISLAND, go
from tests.voyage.passage import pen


def test_a_continued_voyage_counts_among_the_best(reopen):
    player = reopen()
    player.play("voyage", seed=1, difficulty="easy")
    go(player, *LEG[:-1])
    assert player.world.island.level.par_seconds
    assert "par" not in player.seen["spots"], "the quota and the clock are all that count"
    player = reopen()
    player.click("continue")
    ways.rescue_one(player)
    ways.sail(player)
    assert player.view.ending.why.code == "ending.short_of_quota"
    player.until_text("New best!")
    score = player.view.score
    player.press("menu", "best_games")
    player.until_text(str(score))
    player.click("watch:1")
    player.until_screen("ViewerScreen")


def test_the_title_leads_to_the_voyage_of_the_day(player):
    player.press("voyage", "daily")
    player.until_screen("SeaChart")
    player.wait(1)
    assert (player.view.seed, player.view.tick) == (daily.seed_of(daily.today()), 0)


def test_a_dropped_voyage_is_sailed_home_by_clicks(player):
    tune("voyage.class_seconds = 3")
    player.wait(1)
    player.drop(SHORT_VOYAGE)
    player.until_text("A short hop")
    player.press("difficulty:normal", "seed")
    player.type("1")
    player.click("start")
    player.until_screen("SeaChart")
    ways.to_class(player)
    assert (player.seen["paused"], player.seen["tick"]) == (True, 0)
    assert player.game.scene.suggestions
    player.until_text(f"{player.view.tuning.bottles} bottles from each potion")
    player.run_for(2)
    player.key("space")
    player.until_screen("LegReport")  # at the bell
    go(player, ways.to_shop, ways.to_island)
    assert player.seen["paused"]
    assert "leader" in player.seen["cells"]
    go(player, ways.sail, ways.to_next_chart, *LEG[:-1])
    ways.rescue_one(player)
    player.until_text("Quota met")
    ways.sail(player)
    player.until_text("The ship is home")
    assert player.seen["voyage"] == {"stage": "island", "leg": 2, "tick": player.view.tick}


def test_it_goes_on_exactly_after_quitting_at_each_stage(reopen):
    player = reopen()
    for step in (ways.to_eventful_chart, *LEG, ways.to_gear, ways.take_gear, ways.to_stop):
        step(player)
        screen, before = player.seen["screen"], player.hash
        player = reopen()
        player.click("continue")
        player.until_screen(screen)
        assert player.hash == before


def test_each_new_stage_is_autosaved_and_listed_by_its_name(player):
    go(player, ways.to_chart, *LEG[:3])
    player.app.writer.finish()
    assert lists.save_to_continue().heading.meta.log == ()
    player.press("menu", "load")
    player.until_text("leg 1 of 2, shop")
    player.click("saves:0")
    player.until_text("leg 1 of 2, class")


def test_rewinding_keeps_to_the_game_at_hand_and_its_clock(player):
    go(player, ways.to_chart, ways.to_class)
    player.run_for(10)
    go(player, *LEG[1:-1])
    player.run_for(3)
    player.click("rewind")
    player.until_text(f"{clock_face(player.view.game.time_limit)} left")
    assert player.game.playthrough.span.end - player.game.playthrough.span.start < 4 * 60
    assert (player.view.stage, player.view.game.tick) == ("island", 0)


def test_sailing_short_of_the_quota_is_warned_of_and_can_be_gone_back_on(player):
    go(player, *TO_LAST_ISLAND)
    player.run_for(2)
    player.click("call_off")
    player.until_text("the whole voyage is lost")
    player.key("Return")  # which stays
    assert (player.seen["screen"], player.view.game.ending) == ("PlayScreen", None)
    ways.sail(player)
    player.click("go_back")
    player.key("space")
    player.until(lambda seen: seen["tick"] > 121)
    assert (player.view.leg, player.view.stage, player.view.ending) == (2, "island", None)


def test_a_recording_plays_through_its_stages_and_can_be_taken_over(player):
    go(player, ways.to_chart, *LEG, ways.to_next_chart)
    player.press("menu", "title", "recordings", "file:0")
    first_leg = [(stage, 1) for stage in ("chart", "class", "shop", "island", "gear")]
    for stage, leg in (*first_leg, ("chart", 2)):
        player.until(lambda seen, at=(stage, leg): (*seen["voyage"].values(),)[:2] == at)
    player.press("stage:back", "stage:back", "stage:back", "take_over")
    ways.to_island(player)
    assert player.game.playthrough.meta.rewound
    assert player.view.stage == "island"


def test_an_old_recording_shows_the_rooms_of_its_keyframes(player):
    player.drop(ROOT / "tests/fixtures/recording-2-voyage.toml")
    player.until_screen("ViewerScreen")
    todays = player.game.scene
    player.key("space", "Right")
    player.frame()
    assert player.game.scene is not todays
    assert (player.game.scene.view.rows, player.game.pace.paused) == (player.view.game.rows, True)
    player.app.run(player.game.playthrough.seek(2225))  # today's rules are still on the chart
    player.frame()
    assert player.seen["screen"] == "SeaChart"
    player.app.run(player.game.playthrough.seek(2400))
    player.frame()
    assert (player.view.stage, player.seen["screen"]) == ("class", "ViewerScreen")


def test_a_bot_shows_each_stage_until_it_is_taken_over(player):
    tune("voyage.class_seconds = 3")
    player.wait(1)
    player.play(SHORT_VOYAGE, bot=built_in_bot("voyage"))
    player.until_screen("SeaChart")
    player.until_screen("PlayScreen")
    player.run_for(3)
    player.until_screen("ShipShop")
    player.click("take_over")
    tick = player.view.tick
    player.wait(4)
    assert (player.seen["screen"], player.view.tick) == ("ShipShop", tick)


def test_an_edit_to_the_tuning_reaches_the_inner_game(player):
    go(player, ways.to_chart, *LEG[:-1])
    tune("[speed]\npeople = 2\n")
    player.wait(1)
    assert player.game.playthrough.innermost.tuning.speed.people == 2


def test_an_island_of_a_voyage_tells_its_news_as_it_does_alone(player):
    go(player, ways.to_chart, *LEG[:-1])
    player.click("unit:scout-1")
    player.key("e")
    player.run_until(lambda view: view.game.dinosaurs or view.game.marks)
    assert any("sighted" in line for line in player.seen["log"])


def test_the_strip_names_the_beast_and_says_when_malfoy_has_left_too_few(player):
    go(player, *ways.TO_STOP, lambda _: player.click("option:1"), *LEG[1:-1])
    island, leg = player.world.island, player.view.legs[-1]
    island.dinosaurs.sort(key=lambda dinosaur: dinosaur.kind == leg.beast)
    pen(island, leg.quota)
    player.run_for(0.1)
    player.until_text(f"needed · Not yet in the pen: {player.app.words.name(leg.beast)}")
    player.click("call_off")
    player.until_text("is not in the pen. If the ship sails now")
    player.key("Return")
    player.world.legs[-1] = evolve(leg, quota=leg.heads + 1)
    player.run_for(0.1)
    player.until_text("Malfoy has left too few")
