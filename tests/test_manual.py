"""The manual's links, its rule numbers, and the examples on the players' pages."""

import re
import runpy

import pytest

from jurassic_potions import load
from jurassic_potions.bots import built_in_bot
from jurassic_potions.play.tuning import layers, players_file
from tests.manual import ROOT, examples
from tests.tuned import layer_of, tuning_for

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
MAKING = "docs/making-your-own.md"
RULE = r"[TLIV]\d{1,2}\b"


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings}


def sources():
    files = [*(ROOT / "jurassic_potions").rglob("*.py"), *(ROOT / "data").rglob("*.toml")]
    return "\n".join(it.read_text("utf-8") for it in files)


@pytest.mark.parametrize("page", PAGES, ids=lambda it: it.stem)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^#)]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_every_page_and_rule_that_the_source_cites_is_there():
    manual, source = "\n".join(it.read_text("utf-8") for it in PAGES), sources()
    cited = set(re.findall(rf"\b{RULE}", source))
    assert {"T5", "L28", "I9", "V7"} <= cited <= set(re.findall(rf"\*\*({RULE})", manual))
    assert all((ROOT / it).is_file() for it in re.findall(r"docs/[\w/-]+\.md", source))


def test_the_readmes_three_lines_halve_the_speed():
    (lines,) = examples("README.md")
    assert len(lines.splitlines()) == 3
    assert layers.shared_table("speed", layers.check(layer_of(lines)))["game"] == 0.5


def test_the_tuning_pages_examples_do_as_they_say():
    preset, *others = examples("docs/tuning.md")
    tuning = tuning_for("island", "".join(others))
    assert (tuning.speed.dinosaurs, tuning.rules.time, tuning.scout.speed.flat) == (0.8, 2, 3)
    rules = tuning_for("island", preset).rules
    assert (rules.fog, rules.eating) == (True, False)


async def test_the_first_bot_wins_the_first_level(tmp_path):
    (tmp_path / "pond.toml").write_text(examples(MAKING)[0], "utf-8")
    (tmp_path / "hunter.py").write_text(examples(MAKING, "python")[0], "utf-8")
    async with load(tmp_path / "pond.toml", difficulty="easy") as match:
        await match.run(bot=runpy.run_path(str(tmp_path / "hunter.py"))["play"])
    assert match.outcome == "won"


async def test_the_first_mission_can_be_won(tmp_path):
    (tmp_path / "pond.toml").write_text("".join(examples(MAKING)[:2]), "utf-8")
    async with load(tmp_path / "pond.toml", difficulty="easy") as match:
        events = await match.run(bot=built_in_bot("island"))
    assert (match.outcome, [goal.met for goal in match.view.goals]) == ("won", [True, True])
    assert {"said", "spawned"} <= {event.kind for event in events}


def test_the_new_kinds_can_be_added_at_the_end_of_a_players_file(tmp_path):
    mine = tmp_path / "tuning.toml"
    mine.write_text(players_file.template() + examples(MAKING)[2], "utf-8")
    match = load("island", tuning=mine, party={"catcher": 2, "transporter": 1, "engineer": 1})
    assert {"gorgosaur-2", "tyrannosaur-1"} <= match.report()["units"].keys()
    assert match.view.party["engineer-1"].can("bridging")
    assert match.view.tuning.potions["deep_sleep"].sleeps


def test_the_goals_and_the_kind_in_the_reference_fit_its_island(tmp_path):
    island, script, kind = (
        examples(f"docs/reference/{page}.md")[0] for page in ("island-levels", "scenarios", "kinds")
    )
    herd = "".join(f'[[unit]]\nkind = "brontosaur"\nat = [{x}, 1]\n' for x in (7, 8))
    (tmp_path / "level.toml").write_text(island + herd + script, "utf-8")
    (tmp_path / "tuning.toml").write_text(kind, "utf-8")
    view = load(tmp_path / "level.toml", tuning=tmp_path / "tuning.toml").view
    assert [goal.optional for goal in view.goals] == [False, False, True]
    assert view.tuning.kinds["engineer"].material == view.tuning.builder.material
