import sys
import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
from attrs import evolve

from jurassic_potions.engine.world import Difficulty
from jurassic_potions.lesson.levels import book
from jurassic_potions.play.games import GAMES
from jurassic_potions.play.level_names import built_in_levels
from jurassic_potions.ui import launch
from tests.cli.samples import ISLAND, LESSON, ORDERS, PEACE, SMALLTALK
from tests.play.sittings import both_games
from tests.tuned import use_rules


@pytest.fixture
def launched(monkeypatch):
    """What the window was asked to show."""
    calls = []
    for name in ("menu", "play", "edit", "replay"):
        monkeypatch.setattr(launch, name, lambda *it, name=name: calls.append((name, *it)))
    return calls


def test_with_no_command_it_opens_the_menu(shell, launched):
    assert shell("--version") == (0, version("jurassic-potions") + "\n", "")
    assert (shell("").status, launched) == (0, [("menu", ())])


def test_the_menu_takes_tunings_too_and_refuses_a_bad_one_in_the_terminal(shell, launched):
    shell.write("t.toml", "rules.time = 3")
    shell("--tuning gentle --tuning t.toml")
    assert "did you mean gentle?" in shell.refusal("--tuning gentel")
    assert launched == [("menu", ("gentle", "t.toml"))]


def test_a_tuning_before_the_command_lies_under_those_after_it(shell):
    shell.write("t.toml", "rules.time = 3")
    lines = shell("--tuning gentle tuning --tuning t.toml").out.splitlines()
    assert {"time = 3  # yours", "money = 2  # Gentle"} <= set(lines)
    assert shell("--tuning gentle export lesson").status == 2


def test_play_hands_its_options_to_the_window(shell, launched):
    shell.write("t.toml", "island.scout.sight = 9")
    shell.write("b.py", "async def play(player): pass")
    shell("play island --seed 7 --difficulty hard --tuning t.toml --bot-file b.py")
    ((name, opened, tunings, bot, bot_file),) = launched
    world = opened.save.world
    assert (world.seed, world.difficulty, world.tuning.scout.sight) == (7, Difficulty.HARD, 9)
    assert (name, tunings, bot_file.path) == ("play", ("t.toml",), Path("b.py"))
    assert callable(bot)


def test_play_takes_a_fresh_seed_unless_it_is_given_one(shell, launched):
    for _ in range(4):
        shell("play lesson")
    assert len({opened.setup.seed for _, opened, *_ in launched}) > 1


def test_play_refuses_a_bad_file_before_any_window_opens(shell):
    assert "no such file" in shell.refusal("play missing.st")


@pytest.mark.parametrize(
    "line",
    [
        "dance",
        "check",
        "recipes",
        "replay",
        "simulate",
        "simulate lesson --fast",
        "simulate lesson --seed x",
        f"simulate lesson --seed {2**63}",
        "simulate lesson --difficulty tough",
        "simulate lesson --ticks -1",
        "simulate lesson --games 0",
        "simulate lesson --games 2 --save s",
        "simulate lesson --games 2 --record r",
        "simulate lesson --bot --bot-file b.py",
        "play lesson --bot --bot-file b.py",
        "play lesson --orders o.toml",
    ],
)
def test_a_bad_command_line_has_status_2(shell, line):
    done = shell(line)
    assert (done.status, done.out, "Usage:" in done.err) == (2, "", True)


def test_check_tells_files_apart_by_what_they_hold(shell):
    shell("simulate lesson --ticks 1 --save e.st --record f.st")
    texts = {"a.st": LESSON, "b.toml": SMALLTALK, "c": PEACE, "d": ORDERS}
    for name, text in texts.items():
        shell.write(name, text)
    done = shell("check a.st b.toml c d e.st f.st")
    kinds = ["level", "level", "tuning file", "orders file", "save", "recording"]
    assert [line.partition(": a good ")[2] for line in done.out.splitlines()] == kinds
    assert done.status == 0


def test_check_goes_through_every_file_and_fails_if_any_is_bad(shell):
    bad = {
        "a": (LESSON.replace("game =", "Game ="), "a: a level needs a line"),
        "b": (ISLAND.replace('"island"', '"Island"'), "capitals matter, so write island"),
        "c": (SMALLTALK.replace("wins", "wnis"), "c:3:"),
        "d": ("[island.scout]\nsped = 1", "d: island.scout.sped: unknown key; did you mean"),
        "e": (ORDERS.replace('"add"', '"fly"'), "e: order[1]: there is no order"),
        "f": (ORDERS.replace("[order]", "[orders]"), "f: orders: unknown key; did you mean order?"),
    }
    for name, (text, _) in bad.items():
        shell.write(name, text)
    done = shell("check", *bad, "lesson")
    assert (done.status, done.out) == (1, "lesson: a good level\n")
    assert [said for _, said in bad.values() if said not in done.err] == []


def test_a_file_comes_before_a_built_in_level_of_its_name_but_a_folder_does_not(shell):
    assert "lesson" in built_in_levels()
    Path("lesson").mkdir()
    shell.write("island", SMALLTALK)
    for name in ("lesson", "island"):
        assert shell.json(f"simulate {name} --ticks 0")["game"] == "lesson"


def test_recipes_prints_the_chemistry_of_a_lesson_only(shell):
    shell.write("l.toml", LESSON)
    shell.write("i.toml", ISLAND)
    book = shell.json("recipes l.toml")
    assert (book["target"], book["mix"]["1"]["2"]) == ("(1+2)", "(1+2)")
    assert "Mętny wywar" in shell("recipes l.toml").out
    assert "not a lesson's level" in shell.refusal("recipes i.toml")


def test_edit_opens_any_level_with_a_board_mistakes_and_all(shell, launched):
    Path("odd.toml").write_text('game = "island"')
    for line in ("edit", "edit odd.toml", "edit bait", "edit island --seed 1 --shape marsh"):
        assert shell(line) == (0, "", "")
    levels, files = zip(*(call[1:3] for call in launched), strict=True)
    assert [file and file.name for file in files] == [None, "odd.toml", "bait.toml", None]
    assert levels[3].shape == "marsh"
    assert "no board" in shell.refusal("edit voyage")
    assert "missing.toml" in shell.refusal("edit missing.toml")
    assert len(launched) == 4


@both_games
def test_replay_shows_a_recording_or_checks_it(shell, game, launched, monkeypatch):
    shell(f"simulate {game} --difficulty easy --bot --ticks 620 --record r.toml --save s.toml")
    assert shell("replay r.toml --check") == (0, "r.toml: plays as recorded, to tick 620\n", "")
    assert "this is not a recording" in shell.refusal("replay s.toml")
    assert launched == []
    shell("replay r.toml")
    assert launched[0][1].history.end == 620

    rules = GAMES[game].rules
    use_rules(monkeypatch, game, evolve(rules, behave=lambda *it: rules.behave(*it) + 1))
    assert "no longer plays as recorded, by 0:10" in shell.refusal("replay r.toml --check")


def test_a_users_text_cannot_steer_the_terminal(shell):
    steering = r"\u001b[2J\u009b[red]{x}"
    shell.write("l.toml", LESSON.replace("Mętny", steering).replace("Sól", steering))
    shell.write("t.toml", f'"{steering}" = 1\nlesson.turn_seconds = "{steering}"')
    shell.write("o.toml", ORDERS.replace("harry", steering))
    lines = [
        "recipes l.toml",
        "check t.toml",
        "simulate lesson --orders o.toml",
        "check \x1b[red]{x}",
    ]
    for line in lines:
        text = "".join(shell(line)[1:])
        assert text.replace("\n", "").isprintable(), line
        assert "[red]{x}" in text


def test_levels_saves_and_recordings_never_run_python(shell):
    python = "__import__(chr(111)+chr(115)).mkdir(chr(120))"
    shell.write("l.toml", LESSON.replace("Żrąca lekcja", python).replace("Mętny wywar", python))
    shell.write("l.st", SMALLTALK.replace("Murky", python))
    shell.write("level.py", python)
    lines = [
        *(f"simulate {it} --bot --ticks 60 --save s --record r" for it in ("l.toml", "l.st", "s")),
        "replay --check r",
        "check level.py",
    ]
    statuses = [shell(line).status for line in lines]
    assert (statuses, Path("x").exists()) == ([0, 0, 0, 0, 1], False)

    # Nor is anything of theirs compiled or unpickled, which Python tells to whoever listens.
    heard, listening = [], True

    def hear(event, details):
        if listening and event in ("compile", "pickle.find_class"):
            heard.append(str(details))

    sys.addaudithook(hear)
    for line in lines:
        shell(line)
    of_data = [it for it in heard if python in it]
    shell("simulate lesson --bot-file level.py")
    listening = False
    assert (of_data, Path("x").exists(), any(python in it for it in heard)) == ([], True, True)


def test_an_unforeseen_error_is_told_in_words_with_its_details_in_a_file(shell, home, monkeypatch):
    monkeypatch.setattr(book, "as_text", lambda level: 1 / 0)
    done = shell("recipes lesson")
    (details,) = home.rglob("crash-*.txt")
    assert (done.status, "Traceback" in done.err, str(details) in done.err) == (1, False, True)


def test_party_buys_just_that_for_play_and_simulate(shell, launched):
    units = shell.json("simulate island --ticks 0 --party catcher=3,transporter,detector=2")[
        "units"
    ]
    ours = [name for name in units if "saur" not in name]
    assert ours == ["leader", "catcher-1", "catcher-2", "catcher-3", "transporter-1"]
    shell("play island --party", " catcher = 2, transporter=1,")
    assert launched[0][1].setup.party == {"catcher": 2, "transporter": 1}


@pytest.mark.parametrize(
    ("party", "why"),
    [("catcher=two", "such as catcher=3"), ("cathcer=2", "It sells"), ("scout=1", "at least two")],
)
def test_a_bad_party_is_a_wrong_command_line(shell, party, why):
    done = shell("simulate island --ticks 0 --party", party)
    assert (done.status, why in done.err) == (2, True)


def test_a_party_for_a_game_with_no_shop_draws_a_warning(shell):
    assert "party is ignored" in shell("simulate lesson --ticks 0 --party scout").err


def test_tuning_prints_the_values_in_force_and_where_the_players_file_is(shell, home):
    done = shell("tuning")
    assert f"no tuning file yet. It would be {home / 'tuning.toml'}" in done.out
    home.mkdir()
    (home / "tuning.toml").write_text("speed.snape = 4")
    values = tomllib.loads(shell("tuning").out)
    assert (values["speed"]["snape"], values["island"]["catcher"]["tank"]) == (4, 200)
