"""Everything round a full class: choosing one, its end screen, and the player's bests."""

from datetime import date

import pytest
from attrs import evolve

from jurassic_potions import load
from jurassic_potions.bots import built_in_bot
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.play import daily
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.opening import open_file
from jurassic_potions.play.progress import Best
from jurassic_potions.play.saved_games import lists
from jurassic_potions.play.storage.saves import Meta
from tests.lesson.classroom import built_in
from tests.packs import write_pack
from tests.ui.home import tune
from tests.ui.window.lesson.ways import ring_the_bell


def start(player, *buttons):
    player.press("lesson", "featured:class", *buttons, "start")


def score(player, points, **how):
    return ring_the_bell(player, (0.5, "harry", points), **how)["texts"]


def seed_of(player):
    return player.world.seed


def bests(player):
    return player.app.progress.value.bests.get("class", {})


def test_the_class_comes_next_after_the_tutorial_and_then_is_the_default(player):
    player.click("lesson")
    cards = [it for it in player.seen["spots"] if not it.startswith(("back", "tab:", "preset"))]
    assert cards[:3] == ["tutorial", "featured:class", "daily:class"]
    assert player.app.top.default == "tutorial"
    player.app.progress.change(lambda it: it.with_tutorial("lesson"))
    player.until_screen("Choose")
    player.key("Return")
    player.until_screen("Featured")
    player.key("Return")
    assert player.game.tutorial.name == "class"


def test_a_class_is_begun_as_chosen_and_restarts_with_its_seed_or_a_new_one(player, monkeypatch):
    monkeypatch.setattr("jurassic_potions.ui.game.starting.fresh_seed", lambda: 8)
    player.press("lesson", "featured:class", "difficulty:hard", "players:two")
    player.type("42")
    player.click("start")
    rows = player.view.rows
    assert (seed_of(player), player.view.difficulty, len(player.view.blackboard)) == (42, "hard", 3)
    player.press("menu", "restart")
    assert (seed_of(player), player.view.rows) == (42, rows)
    player.press("menu", "new_seed")
    assert (seed_of(player), player.view.difficulty, player.game.key_mode) == (8, "hard", "duo")
    assert player.view.rows != rows


def test_the_class_of_the_day_keeps_its_name_and_its_best_through_a_save(reopen):
    player = reopen()
    player.press("lesson", "daily:class")
    assert (seed_of(player), player.view.difficulty) == (20310307, "normal")
    player.run_to(60)
    player = reopen()
    player.click("load")
    player.until_text("Class of 2031-03-07")
    player.until_text("Gryffindor 0  ·  Slytherin 0  ·  3:59 left")
    player.press("back", "continue")
    assert score(player, 40).count("New best!") == 2
    assert bests(player) == {"normal": 40, "2031-03-07": 40}
    player.click("again")
    assert seed_of(player) == 20310307
    score(player, 10)
    player.click("new_seed")
    assert score(player, 50).count("New best!") == 1
    assert bests(player) == {"normal": 50, "2031-03-07": 40}
    player.click("menu")
    player.until_text("Best 40")


@pytest.mark.parametrize(
    ("seed", "difficulty", "day"),
    [
        (20240229, "normal", date(2024, 2, 29)),
        (20230229, "normal", None),
        (20240229, "easy", None),
        (10101, "normal", None),
        (-20240229, "normal", None),
        (2**62, "normal", None),
    ],
)
def test_only_a_date_on_normal_is_a_days_seed(seed, difficulty, day):
    assert daily.day_of(seed, Difficulty(difficulty)) == day


def test_a_best_is_kept_for_each_difficulty_and_only_more_points_are_a_new_one(reopen):
    start(player := reopen())
    for points, is_new in [(30, True), (30, False), (20, False), (35, True)]:
        assert ("New best!" in score(player, points)) == is_new
        player.click("again")
    start(player := reopen(), "difficulty:hard")
    texts = ring_the_bell(player, (0.2, "harry", 5), (0.5, "malfoy", 50))["texts"]
    assert {"You have lost", "New best!"} <= set(texts)
    assert bests(player) == {"easy": 35, "hard": 5}


def test_the_end_screen_says_what_each_student_made_and_lost(player):
    start(player)
    awards = (0.2, "harry", -5), (0.4, "harry", 20), (0.6, "harry", -7), (0.7, "harry", 30)
    texts = ring_the_bell(player, *awards, (0.8, "malfoy", 15), (0.9, "goyle", 10))["texts"]
    harry = texts.index("Harry")
    assert texts[harry : harry + 10] == [
        *("Harry", "38", "2 potions (+50)", "1 wrong (−5), 1 scolding (−7)"),
        *("Hermione", "0", "No potions"),
        *("Malfoy & Co.", "25", "2 potions (+25)"),
    ]
    marks = [place for name, place in player.seen["spots"].items() if name.startswith("gain:")]
    harrys = sorted(marks[-4:])
    assert sorted(harrys, key=lambda it: -it[1]) == [harrys[n] for n in (0, 2, 1, 3)]


def test_a_click_on_the_chart_of_a_lost_class_goes_back_to_that_moment(player):
    start(player)
    ring_the_bell(player, (0.5, "malfoy", 20))
    player.click("gain:60")
    assert (player.seen["screen"], player.view.tick) == ("PlayScreen", pytest.approx(60, abs=1))


def test_a_bots_game_sets_no_best_even_if_it_is_saved_and_finished_by_hand(reopen):
    start(player := reopen(), "players:bot")
    player.run_to(60)
    player = reopen()
    player.click("continue")
    assert not player.game.playthrough.has_bot
    score(player, 99)
    player.until_text("a bot has played sets no best")
    assert bests(player) == {}


def test_a_rewound_game_sets_no_best(player):
    start(player)
    player.run_to(120)
    player.key("BackSpace")
    player.run_to(60)
    score(player, 99)
    player.until_text("rewound sets no best")
    assert bests(player) == {}


def test_a_changed_tuning_sets_no_best(player):
    tune("speed.rivals = 0.5")
    player.wait(1)
    start(player)
    score(player, 99)
    player.until_text("unchanged, set a best")
    assert bests(player) == {}


def test_a_tuning_that_was_changed_and_put_back_sets_no_best(player):
    start(player)
    tune("speed.rivals = 0.5")
    player.click("forfeit.use_new_numbers")
    tune("speed.rivals = 1")
    player.wait(1)
    score(player, 99)
    player.until_text("unchanged, set a best")
    assert bests(player) == {}


async def test_a_save_is_marked_once_a_bot_has_played_it_with_no_window(tmp_path):
    async with load("class") as match:
        await match.run(seconds=1, bot=built_in_bot("lesson"))
        match.save(tmp_path / "bots.toml")
    assert open_file(tmp_path / "bots.toml").meta.by_bot


def test_an_edited_save_sets_no_best(reopen):
    start(player := reopen())
    player.run_to(60)
    player = reopen()
    path = lists.save_to_continue().path
    path.write_text(
        path.read_text("utf-8").replace("orders_given = 0", "orders_given = 9"), "utf-8"
    )
    player.click("continue")
    score(player, 99)
    player.until_text("An edited save sets no best")
    assert bests(player) == {}


def test_a_level_that_only_claims_to_be_generated_sets_no_best(reopen):
    title = GameSetup.generated("class", 1, Difficulty.EASY).meta.level
    player = reopen()
    player.app.go.new_game(GameSetup.of(built_in("mirage"), 1, Difficulty.EASY, Meta(level=title)))
    player.run_to(60)
    player = reopen()
    player.click("continue")
    score(player, 99)
    assert bests(player) == {}


def test_a_class_of_the_campaign_keeps_its_stars_and_points_and_leads_to_the_next(player):
    player.press("lesson", "mission:the-fork", "start")
    score(player, 99)
    assert player.app.progress.value.missions == {"the-fork": Best(1, 2, 99)}
    assert bests(player) == {}
    player.click("next_mission")
    player.until_text("East and west")


def test_a_mission_won_after_a_rewind_earns_two_stars_and_no_best(player, tmp_path):
    player.drop(write_pack(tmp_path / "days"))
    player.press("mission:two-days-ola/class", "start")
    player.game.playthrough.meta = evolve(player.game.playthrough.meta, rewound=True)
    score(player, 9999)
    assert player.app.progress.value.missions == {"two-days-ola/class": Best(stars=2, seconds=2)}
