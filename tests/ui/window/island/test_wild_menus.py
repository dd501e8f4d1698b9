"""Everything round a wild island: choosing one, its shop, its end screen and the best games."""

import pytest
from attrs import evolve

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.files import places
from jurassic_potions.files.words import ENGLISH
from jurassic_potions.island.generators.wild import shape_for
from jurassic_potions.island.levels.survey import survey_of
from jurassic_potions.island.world.level import Shape, Twist, TwistKind
from jurassic_potions.play import progress
from jurassic_potions.play.game_setup import GameSetup
from jurassic_potions.play.saved_games import lists, rotation
from jurassic_potions.play.saved_games.folders import best_recording_path
from jurassic_potions.play.storage.saves import Meta
from jurassic_potions.play.tuning.layers import NO_CHANGES
from tests.ui.window.island.ways import WILD_MISSION, a_person, end_island, set_out, shop_for
from tests.ui.window.lesson.ways import ring_the_bell

TODAY = 20310307  # in every test of the window


def win(player, seed, **how):
    shop_for(player, seed, difficulty="easy")
    player.click("set_out")
    return end_island(player, **how)["texts"]


def listed(player, generator="island"):
    return player.app.progress.value.best_games(generator, Difficulty.EASY)


def kept(player):
    player.app.writer.finish()
    return {it.name for it in (places.recordings_folder() / "best").glob("*.toml")}


@pytest.mark.parametrize(
    ("buttons", "shapes"),
    [
        (["tab:free_play", "start"], [shape_for(7)]),
        (["featured:island", "shape:jungle", "start"], ["jungle"]),
        (["plain:island"], []),
    ],
)
def test_an_island_has_the_shape_that_was_chosen(player, buttons, shapes):
    player.press("island", *buttons[:-1])
    player.type("7")
    player.click(buttons[-1])
    texts = player.until_screen("Shop")["texts"]
    assert [it for it in Shape if ENGLISH(f"shape.{it}") in texts] == shapes


def test_the_shop_tells_the_survey_and_what_coins_are_worth(player):
    text = " ".join(shop_for(player, 7, "marsh", "easy")["texts"])
    game = GameSetup.generated("island", 7, Difficulty.EASY, "marsh").prepare(NO_CHANGES)
    survey = survey_of(game.level, game.tuning)
    herd = (f"{ENGLISH.name(kind)} ×{heads}" for kind, heads in survey.herd.items())
    wanted = ["Marsh", "Par ", "count for the score", *map(ENGLISH.message, survey.lines()), *herd]
    assert [it for it in wanted if it not in text] == []
    assert sum(survey.herd.values()) == len(game.begin().dinosaurs)
    assert "base" not in shop_for(player, 7, None)["spots"]


def test_the_island_of_the_day_keeps_its_name_and_its_best_through_a_save(reopen, monkeypatch):
    (player := reopen()).press("island", "daily:island", "set_out")
    player.run_to(60)
    (player := reopen()).click("load")
    player.until_text("Island of 2031-03-07")
    player.press("back", "continue")
    assert end_island(player)["texts"].count("New best!") == 2
    total = player.view.score.total
    assert player.app.progress.value.bests == {"island": {"normal": total, "2031-03-07": total}}
    other = next(seed for seed in range(99) if shape_for(seed) != shape_for(TODAY))
    monkeypatch.setattr("jurassic_potions.ui.game.starting.fresh_seed", lambda: other)
    player.press("new_seed", "set_out")
    assert (player.view.seed, player.view.shape) == (other, shape_for(other))


def test_only_the_seeds_own_shape_is_the_days_island():
    shapes = {"any", "marsh", "plain", shape_for(TODAY), None}
    setups = (GameSetup.generated("island", TODAY, Difficulty.NORMAL, it) for it in shapes)
    assert {it.shape for it in setups if it.day} == {"any", shape_for(TODAY)}


def test_the_end_screen_tells_the_score_against_par_and_what_happened(player):
    level = GameSetup.generated("island", 1, Difficulty.EASY, "any").prepare(NO_CHANGES).level
    level = evolve(level, twist=Twist(kind=TwistKind.NIGHTFALL, at_seconds=20))
    player.app.go.new_game(GameSetup.of(level, 1, Difficulty.EASY, Meta(level="mine")))
    player.click("set_out")
    person = a_person(player)
    text = " ".join(end_island(player, seconds=22, eaten=[person])["texts"])
    score = player.view.score
    wanted = [
        *(f"Score {score.total}", f"{score.total - score.par} above the par of {score.par}"),
        *(f"+{score.rescued}", f"+{score.time}", "People lost: 1", f"−{-score.people}"),
        *("Night fell after 0:20.", f"{ENGLISH.name(person)} was eaten after 0:22."),
    ]
    assert [it for it in wanted if it not in text] == []
    assert player.app.progress.value.games == {}  # it is a level of the player's own


def test_a_wild_mission_has_a_score_but_its_stars_go_by_time(player):
    player.press("island", f"mission:{WILD_MISSION}", "start")
    set_out(player)
    assert {"Score", "Lose nobody on the way"} <= set(end_island(player)["texts"])
    won = player.app.progress.value
    assert (won.missions[WILD_MISSION].stars, won.games) == (3, {})
    player.press("menu", f"mission:{WILD_MISSION}")
    player.until_text("Best 0:01")


def test_a_classic_island_has_no_score_and_sets_no_best(player):
    player.press("island", "plain:island", "set_out")
    assert "Score" not in end_island(player)["texts"]
    assert player.app.progress.value.bests == {}


def test_a_lost_island_can_be_taken_up_from_earlier_and_then_is_not_listed(player):
    assert "1 dinosaur was left behind." in win(player, 1, left=1, eaten=["leader"])
    before = listed(player)
    player.click("go_back")
    assert "A game that was rewound sets no best." in " ".join(end_island(player)["texts"])
    assert listed(player) == before


def test_a_best_games_recording_is_kept_for_as_long_as_it_is_listed(player, monkeypatch):
    monkeypatch.setattr(progress, "BEST_GAMES", 1)
    monkeypatch.setattr(rotation, "RECORDED_GAMES", 1)
    win(player, 1, eaten=["leader"])
    assert "New best!" in win(player, 2)
    win(player, 3, eaten=["leader"])
    (best,) = listed(player)
    assert (best.seed, best.shape, best.date) == (2, shape_for(2), "2031-03-07")
    assert kept(player) == {best.recording}
    assert [path.name == best.recording for path in lists.recordings()] == [False]
    player.press("menu", "best_games", "watch:1")
    assert (player.seen["screen"], player.view.seed) == ("ViewerScreen", 2)
    player.key("Escape")
    player.press("again:1", "set_out")
    assert (player.view.seed, player.view.shape, player.view.difficulty) == (2, best.shape, "easy")


def test_a_class_is_listed_too_and_a_bad_recording_is_only_a_message(player):
    player.press("lesson", "featured:class", "start")
    ring_the_bell(player, (0.5, "harry", 30))
    player.click("best_games")
    (best,) = listed(player, "class")
    assert (best.points, kept(player)) == (30, {best.recording})
    path = best_recording_path(best.recording)
    (places.recordings_folder() / best.recording).unlink()
    for spoil in (lambda: path.write_bytes(path.read_bytes()[:999]), path.unlink):
        spoil()
        player.click("watch:1")
        player.until_text("This cannot be opened")
        player.click("menu.ok")


@pytest.mark.parametrize("name", ["", "..", "../../progress.toml", "a\0b"])
def test_an_edited_list_is_shown_and_leads_to_no_other_file(player, name):
    game = progress.BestGame(
        seed=1, shape="atoll", difficulty=Difficulty.EASY, points=1, date="?", recording=name
    )
    player.app.progress.change(lambda it: it.with_game("island", game))
    player.press("island", "best_games", "again:1", "watch:1")
    player.until_text("This cannot be opened")
    player.app.writer.drop_best(name)
    player.app.writer.finish()
    assert (places.data_folder() / "progress.toml").exists()
