import json
import re
from pathlib import Path

import pytest
from attrs import evolve

from jurassic_potions.play.games import GAMES
from tests.cli.samples import BOT, ISLAND, LESSON, ORDERS, PEACE
from tests.files.ways import SLOPPY_WAYS, WAYS
from tests.play.sittings import both_games
from tests.tuned import use_rules


@pytest.fixture(autouse=True)
def _samples(shell):
    samples = {"l.toml": LESSON, "i.toml": ISLAND, "o.toml": ORDERS, "bot.py": BOT, "peace": PEACE}
    for name, text in samples.items():
        shell.write(name, text)


def test_the_report_of_a_lesson_holds_the_whole_truth(shell):
    report = shell.json("simulate l.toml --orders o.toml --tuning peace --ticks 400")
    assert report.keys() >= {"game", "tick", "outcome", "hash", "units", "events"}
    assert (report["game"], report["tick"], report["outcome"]) == ("lesson", 400, "running")
    assert report["units"]["harry"]["holds"] == "1"
    assert {"tick": 200, "kind": "step", "unit": "hermione", "to": [6, 2]} in report["events"]


def test_an_island_runs_to_its_end_and_a_loss_or_a_warning_is_no_failure(shell):
    done = shell("simulate i.toml --json")
    report = json.loads(done.out)
    assert (done.status, report["outcome"], report["tick"]) == (0, "lost", 1200)
    assert report.keys() >= {"map", "known", "seen", "detectors"}
    assert re.match(r"i\.toml.*: warning: ", done.err)


def test_the_text_says_how_it_went_and_what_was_refused(shell):
    shell.write("o.toml", '[[order]]\nunit = "harry"\ndo = "show"')
    line = "simulate l.toml --orders o.toml --ticks 120"
    text, report = shell(line).out, shell.json(line)
    (refused,) = (event for event in report["events"] if event["kind"] == "refused")
    assert text.startswith("The lesson: still running at 0:02.")
    assert f"0:00 harry refused: {refused['reason']}" in text
    assert refused["reason_code"].startswith("refused.")
    assert report["hash"] in text


@both_games
def test_the_seed_the_difficulty_and_the_bot_each_make_the_game(shell, game):
    def hash_with(flags):
        return shell.json(f"simulate {game} --ticks 60 {flags}")["hash"]

    assert hash_with("") == hash_with("--seed 0 --difficulty normal")
    assert len(set(map(hash_with, ["", "--seed -1", "--difficulty EASY", "--bot"]))) == 4


def test_it_reads_no_personal_files_and_writes_none(shell, home):
    before = shell.json("simulate l.toml --ticks 9")
    assert not home.exists()
    home.mkdir()
    (home / "tuning.toml").write_text(PEACE)
    assert shell.json("simulate l.toml --ticks 9") == before


def test_one_orders_file_serves_both_halves_of_a_game(shell):
    whole = shell.json("simulate l.toml --orders o.toml --seed 5 --ticks 400")
    first = shell.json("simulate l.toml --orders o.toml --seed 5 --ticks 200 --save half.toml")
    Path("l.toml").unlink()
    second = shell.json("simulate half.toml --orders o.toml --seed 9 --difficulty hard --ticks 200")
    assert second["hash"] == whole["hash"]
    assert first["events"] + second["events"] == whole["events"]


def test_files_give_the_same_game_however_they_were_saved(shell):
    lines = [
        "simulate l.toml --orders o.toml --tuning peace --ticks 9",
        "simulate i.toml --ticks 9",
    ]
    expected = list(map(shell.json, lines))
    for way, saved in (WAYS | SLOPPY_WAYS).items():
        for name, text in {"l.toml": LESSON, "i.toml": ISLAND, "o.toml": ORDERS}.items():
            shell.write(name, saved(text))
        assert list(map(shell.json, lines)) == expected, way


def test_all_of_an_orders_files_mistakes_are_listed_at_once(shell):
    shell.write(
        "o.toml",
        """order = [
            { unit = "harry", do = "add", target = 1 },
            { unit = "malfoy", do = "show" },
            { unit = " harry ", do = "show" },
            { unit = "harry", do = "pour", target = "ron" },
            { unit = "harry", do = "stop", Tick = 3 },
            { unit = "harry", do = "move" },
        ]""",
    )
    said = shell.refusal("simulate l.toml --orders o.toml").splitlines()
    assert [line.split(": ")[1] for line in said] == [
        "order[1].target",
        "order[2]",
        "order[4]",
        "order[5].Tick",
        "order[6]",
    ]


def test_a_flood_of_mistakes_is_cut_short(shell):
    shell.write("o.toml", "[[order]]\n" * 5000)
    said = shell.refusal("simulate l.toml --orders o.toml").splitlines()
    assert (len(said), said[-1]) == (51, "… and more. Only the first 50 are listed.")


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("simulate missing.toml", "missing.toml: cannot be read: there is no such file"),
        ("simulate leson", "did you mean lesson?"),
        ("simulate peace", "peace: this is not a level or a save"),
        ("simulate lesson --tuning missing.toml", "missing.toml: cannot be read"),
        ("simulate lesson --tuning o.toml", "o.toml: order: unknown key"),
        ("simulate lesson --orders peace", "peace: lesson: unknown key"),
        ("simulate lesson --bot-file missing.py", "missing.py: cannot be read"),
        ("simulate lesson --ticks 0 --save peace/x", "cannot be written"),
        ("simulate lesson --ticks 0 --record .", "cannot be written"),
    ],
)
def test_a_bad_file_is_named_and_the_status_is_1(shell, line, said):
    assert said in shell.refusal(line)


def test_a_bot_file_plays_and_what_it_prints_stays_out_of_the_report(shell):
    done = shell("simulate l.toml --tuning peace --bot-file bot.py --json")
    assert (done.status, json.loads(done.out)["outcome"], done.err) == (0, "won", "thinking\n")


def test_a_bot_that_raises_is_blamed_and_the_game_is_still_reported_and_saved(shell):
    shell.write("bot.py", BOT.replace('target="2"', "target=1 / 0"))
    done = shell("simulate l.toml --bot-file bot.py --ticks 300 --save s.toml --record r.toml")
    assert (done.status, "tick 300" in done.out) == (1, True)
    assert "bot.py:4: the bot raised ZeroDivisionError" in done.err
    assert shell("check s.toml r.toml").status == 0


def test_many_games_are_summed_up_and_each_is_as_it_would_be_alone(shell):
    line = "simulate l.toml --tuning peace --bot-file bot.py"
    summary = shell.json(f"{line} --games 3 --seed 4")
    seconds = [round(shell.json(f"{line} --seed {n}")["tick"] / 60, 2) for n in (4, 5, 6)]
    assert summary.pop("results") == [
        {"seed": seed, "outcome": "won", "seconds": it, "error": None}
        for seed, it in enumerate(seconds, 4)
    ]
    counts = {"games": 3, "won": 3, "lost": 0, "draw": 0, "running": 0, "crashed": 0}
    median = sorted(seconds)[1]
    assert summary == counts | {"median_seconds": median, "median_win_seconds": median}


def test_games_in_which_the_bot_raised_are_named_and_counted_apart(shell, one_core):
    shell.write("bot.py", "async def play(player): 1 / (player.view.seed % 2)")
    line = "simulate i.toml --bot-file bot.py --games 3"
    done = shell(f"{line} --json")
    summary = json.loads(done.out)
    error = "bot.py:1: the bot raised ZeroDivisionError: division by zero"
    assert [it["error"] for it in summary["results"]] == [error, None, error]
    assert (summary["lost"], summary["crashed"]) == (1, 2)
    assert (done.status, done.err.count(error)) == (1, 1)
    assert "The bot raised for seeds 0, 2." in shell(line).out


def test_there_is_no_median_if_the_bot_raised_in_every_game(shell):
    show = 'player.give("harry", "show")'
    shell.write("bot.py", BOT.replace(f"await {show}", f"{show}; 1 / 0"))
    line = "simulate l.toml --tuning peace --bot-file bot.py --games 1"
    summary = json.loads(shell(f"{line} --json").out)
    assert (summary["results"][0]["outcome"], summary["won"]) == ("won", 0)
    assert summary["median_seconds"] is summary["median_win_seconds"] is None
    assert shell(line).out.endswith("0 running, 1 crashed.\nThe bot raised for seed 0.\n")


def test_the_modules_that_a_bot_imports_start_afresh_in_each_game(shell, one_core):
    Path("folder").mkdir()
    for name in ("early.py", "folder/late.py"):
        shell.write(name, "games = []")
    shell.write(
        "bot.py",
        """import early
async def play(player):
    from folder import late
    assert early.games == late.games == []
    early.games.append(1), late.games.append(1)""",
    )
    assert shell.json("simulate l.toml --ticks 9 --bot-file bot.py --games 2")["running"] == 2


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        ("import os\nasync def play(player): os._exit(0)", "playing seed 7 ended with no result"),
        ("play = 1", "bot.py: a bot file needs a function"),
    ],
)
def test_many_games_stop_at_one_that_cannot_be_played(shell, bot, said):
    shell.write("bot.py", bot)
    assert said in shell.refusal("simulate l.toml --bot-file bot.py --games 1 --seed 7")


def test_many_games_from_a_save_come_with_a_warning(shell):
    shell("simulate l.toml --ticks 0 --save s.toml")
    done = shell("simulate s.toml --ticks 60 --games 1")
    assert "0 won, 0 lost, 0 draw, 1 running.\nMedian game: 1 s." in done.out
    assert (done.status, "keeps its own seed" in done.err) == (0, True)


def test_a_crash_says_where_the_game_was_left(shell, monkeypatch):
    rules = GAMES["lesson"].rules
    broken = evolve(rules, judge=lambda world: rules.judge(world) if world.tick < 50 else 1 // 0)
    with monkeypatch.context() as patch:
        use_rules(patch, "lesson", broken)
        done = shell("simulate l.toml")
    save, recording, details = re.findall(r" in (.*crash-.*)", done.err)
    assert (done.status, "Traceback" in done.err) == (1, False)
    assert "tick 50." in shell("simulate --ticks 0", save).out
    assert shell("replay --check", recording).status == 0
    assert "ZeroDivisionError" in Path(details).read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "why"),
    [("--lag 1", "needs --bot"), *((f"--bot --lag {it}", "0 to 60") for it in (-1, 61, "nan"))],
)
def test_a_lag_that_cannot_be_meant_is_refused(shell, options, why):
    done = shell(f"simulate lesson {options}")
    assert (done.status, why in done.err) == (2, True)


def test_lag_holds_back_a_bots_orders(shell):
    def first_step(lag):
        events = shell.json(f"simulate lesson --bot --ticks 200 --lag {lag}")["events"]
        return next(it["tick"] for it in events if it["unit"] in ("harry", "hermione"))

    assert (first_step(0), first_step(1.5)) == (0, 90)


@pytest.mark.parametrize(("flag", "other"), [("--save", "--record"), ("--record", "--save")])
def test_a_save_or_a_recording_replaces_only_its_own_kind_of_file(shell, flag, other):
    shell.write("mine.toml", level := shell("export class").out)
    refusal = shell.refusal(f"simulate mine.toml --ticks 1 {other} new.toml {flag} mine.toml")
    assert refusal.startswith("mine.toml: there is a file of this name already")
    assert (Path("mine.toml").read_text("utf-8"), Path("new.toml").exists()) == (level, False)
    for _ in range(2):
        assert shell(f"simulate lesson --ticks 1 {flag} own.toml").status == 0
    assert "own.toml" in shell.refusal(f"simulate lesson --ticks 1 {other} own.toml")


def test_an_orders_file_may_name_a_unit_that_a_trigger_will_spawn(shell):
    spawn = '\n[[trigger]]\nwhen = { seconds = 1 }\nspawn = [{ kind = "climber", at = [5, 4] }]\n'
    shell.write("level.toml", shell("export round-up").out + spawn)
    order = '[[order]]\ntick = {}\nunit = "climber-1"\ndo = "stop"\n'
    shell.write("late.toml", order.format(60))
    shell.write("early.toml", order.format(59))
    events = shell.json("simulate level.toml --ticks 61 --orders late.toml")["events"]
    assert [event["kind"] for event in events if event["unit"] == "climber-1"] == [
        "spawned",
        "done",
    ]
    assert "climber-1" in shell.refusal("simulate level.toml --ticks 61 --orders early.toml")
