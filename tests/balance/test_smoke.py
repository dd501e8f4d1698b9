"""Each balance run, on one seed, so that none rots unnoticed."""

import pytest

from tests.balance.__main__ import RUNS, main

ONE_LEG = "voyage = { bottles = 0, easy.legs = [{ island = 'easy', clock = 1, share = 0 }] }"
# By run: more flags, and a part of what it must print.
BRIEFLY = {
    "lesson": ([], "won 100%"),
    "class": (["--tuning", "lesson.full_class.minutes = 0.5"], "longest pause"),
    "ships-class": (["--styles", "bot"], "most wanted"),
    "island": ([], "100%"),
    "island-tools": ([], "easy"),
    "island-hunts": ([], "on two sides"),
    "wild": (["--styles", "heedless"], "won 1 of 1"),
    "wild-exploring": ([], "charted"),
    "wild-buys": ([], "is called for"),
    "wild-species": ([], "tactic"),
    "gear": (["--styles", "none", "--tuning", "voyage.bottles = 0"], "100% of the time"),
    "wild-beasts": (["--styles", "spinosaur"], "rescued in 1 of 1"),
    "wild-rival": (["--styles", "armed"], "poached"),
    "voyage": (["--tuning", ONE_LEG, "--styles", "without:all"], "1 of 1 completed"),
}


@pytest.mark.measuring
@pytest.mark.parametrize("run", RUNS)
def test_a_balance_run_prints_its_figures(run, capsys):
    flags, expected = BRIEFLY[run]
    main([run, "--games", "1", "--difficulty", "easy", *flags])
    assert expected in capsys.readouterr().out
