"""Levels with goals and every action of a trigger, and the tour's stops in them."""

from tests.lesson.scripted import CELLAR, CLASS
from tests.ui.home import write_at_home
from tests.ui.window.sheets import pages

WRECK = """
game = "island"
name = { en = "The wreck", pl = "Wrak" }
description = { en = "A ship has run aground.", pl = "Statek wszedł na mieliznę." }
time_limit_seconds = 240
map = '''
~~~~~~~~~~~~~~~~~~~~~~~~~~
~~~~....TTT~~~~..ww..~~~~~
~~......TTT.....wwww..~~~~
~~B......TT.....wwwww..~~~
~~B.............ww..ww..~~
~~.....^^.......ww..ww..~~
~~....^^^^...TT..wwww...~~
~~~....^^...TTTT..ww...~~~
~~~~.........TT.......~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~~
'''
{party}

[[goal]]
id = "wait"
text = { en = "Wait for the tide", pl = "Zaczekaj na odpływ" }
when = { seconds = 5 }

[[goal]]
text = { en = "Get the climber to the {wreck}", pl = "Doprowadź wspinaczkę do {wraku}" }
when = { after = "wait", unit = "climber", at = [14, 4], within = 1 }

[[goal]]
text = { en = "Keep off the beach", pl = "Nie wchodź na plażę" }
when = { at = [5, 8], never = true }

[[goal]]
text = { en = "Lose nobody", pl = "Nie strać nikogo" }
when = { lost = 1, never = true }
optional = true

[[trigger]]
when = { seconds = 1 }
say = { en = "Help! I am in the {lagoon}.", pl = "Ratunku! Jestem w {lagunie}." }
speaker = "climber"
reveal = { at = [17, 4], within = 3 }

[[trigger]]
when = { after = "wait" }
say = { en = "She has laid some planks.", pl = "Przerzuciła deski nad wodą." }
speaker = "person"
tuning.speed.dinosaurs = 0.5
terrain = { cells = [[17, 5], [16, 5]], to = "=" }
spawn = [{ kind = "climber", at = [18, 5] }]
twist = "nightfall"

[[trigger]]
when = { after = "wait" }
say = { en = "Something stirs.", pl = "Coś się rusza." }
spawn = [{ kind = "brontosaur", at = [5, 2] }]
twist = { kind = "flood", cells = [[6, 4]] }

[[trigger]]
when = { seconds = 200 }
say = { en = "The ship has sunk.", pl = "Statek zatonął." }
lose = true
"""
_PARTY = 'unit = [{ kind = "leader", at = [3, 3] }, { kind = "scout", at = [4, 6] }]'
WRECK_WITH_A_SHOP, WRECK = WRECK.replace("{party}", ""), WRECK.replace("{party}", _PARTY)

_ERRAND = """
[[goal]]
text = { en = "Get Hermione to the corner", pl = "Zaprowadź Hermionę do kąta" }
when = { unit = "hermione", at = [8, 4] }

[[goal]]
text = { en = "Add two things", pl = "Dodaj dwa składniki" }
when = { event = "added", unit = "pair", count = 2 }
optional = true

[[goal]]
text = { en = "Keep Harry from the door", pl = "Trzymaj Harry'ego z dala od drzwi" }
when = { unit = "harry", at = [2, 1], never = true }

[[trigger]]
when = { seconds = 1 }
say = { en = "You are late.", pl = "Spóźnienie." }
speaker = "snape"
tuning.speed.rivals = 0.25
spawn = { kind = "slytherin", at = [7, 3] }
terrain = { cells = [[5, 0]], to = "~" }

[[trigger]]
when = { seconds = 300 }
say = "Out!"
lose = true
"""
ERRAND, CLASS_ERRAND = CELLAR + _ERRAND, CLASS + _ERRAND

LONG_TEXT = " ".join(f"word{n:02}" for n in range(42)) + " final."
MANY_GOALS = "".join(
    f'[[goal]]\ntext = "{n:02} {LONG_TEXT[3:]}"\nwhen = {{ seconds = {n} }}\n'
    f"optional = {str(n != 20).lower()}\n"
    for n in range(1, 21)
)
LONG_SPEECH = f'[[trigger]]\nwhen = {{ seconds = 1 }}\nsay = "{LONG_TEXT}"\nspeaker = "yours"\n'


def scenario_tour(player):
    for part in (_before_the_wreck, _wreck, _errands):
        yield from part(player)


def _before_the_wreck(player):
    path = write_at_home("levels/wreck.toml", WRECK_WITH_A_SHOP)
    player.play(path)
    yield "goals-shop"
    player.click("goals")
    yield from pages(player, "goals-list")
    player.press("back", "back")
    player.app.go.title()
    player.press("island", "tab:free_play")
    title = "Wrak" if player.app.words.language == "pl" else "The wreck"
    while title not in player.seen["texts"]:
        player.click("page:on")
    line = next(line for line in player.app.ui.written if line.text == title)
    player.click(player.app.ui.spot_at(line.box.centre).name)
    yield "goals-free-play"
    path.unlink()
    player.app.go.title()


def _wreck(player):
    player.play_level(WRECK)
    player.run_for(2)
    yield "goals-island"
    player.click("speech")
    player.run_for(4)
    yield "goals-island-triggers"
    player.wheel("leader", 3)
    yield "goals-island-zoomed"
    player.click("help")
    yield from pages(player, "goals-help")
    player.press("back", "whole_board", "unit:climber-1")
    player.right_click((14, 4))
    player.run_for(60)
    player.until_screen("EndScreen")
    yield "goals-island-won"
    player.app.go.title()


def _errands(player):
    player.play_level(ERRAND)
    player.run_for(1.5)
    yield "goals-lesson"
    player.right_click((2, 1))
    player.run_for(2)
    yield "goals-lesson-failed"
    player.play_level(CLASS_ERRAND)
    player.run_for(1.5)
    yield "goals-class"
    player.click("unit:hermione")
    player.right_click((8, 4))
    player.run_for(20)
    player.until_screen("EndScreen")
    yield "goals-class-won"
    player.app.go.title()
