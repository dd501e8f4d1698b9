"""Finds text and buttons that are clipped, or that lie over each other."""

import itertools
import re


def layout_faults(player):
    player.window.paint()
    return [*_faults_of_text(player.app.ui), *_faults_of_buttons(player.app.ui)]


def _faults_of_text(ui):
    whole = ui.whole.inset(-0.5)
    lines = ui.written
    for line in lines:
        if line.cut_short:
            yield f"cut short: {line.text}"
        if line.box.kept_inside(whole) != line.box:
            yield f"off the window: {line.text}"
        code = re.match(r"(\w+)\.[\w.]++(?!:)", line.text)  # a tuning key has a colon after it
        if code and code[1] in _tables(ui.words):
            yield f"a code with no words: {line.text}"
    for one, other in itertools.combinations(lines, 2):
        if one.box.inset(0.5).overlaps(other.box.inset(0.5)):
            yield f"overlapping: {one.text} and {other.text}"


def _faults_of_buttons(ui):
    whole = ui.whole.inset(-0.5)
    buttons = [spot for spot in ui.spots if spot.action]
    for one, other in itertools.combinations(buttons, 2):
        if one.box.inset(0.5).overlaps(other.box.inset(0.5)):
            yield f"overlapping buttons: {one.name} and {other.name}"
    for spot in buttons:
        if spot.box.kept_inside(whole) != spot.box:
            yield f"off the window: {spot.name}"


def _tables(words):
    return {code.partition(".")[0] for code in words.catalogue}
