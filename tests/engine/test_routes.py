import itertools
import math
import random
from collections import deque

import numpy as np
import pytest

from jurassic_potions.engine.grid import beside, neighbours, size_of, symbols
from jurassic_potions.engine.routes import UNREACHABLE, costs_of, find_route, flood, reachable


def random_map(dice, marks):
    width, height = dice.randint(1, 13), dice.randint(2, 9)
    return ["".join(dice.choices(marks, k=width)) for _ in range(height)]


def breadth_first(rows, prices, start):
    """With uneven prices, it looks again from any cell that it reaches more cheaply."""
    best, frontier = {start: 0}, deque([start])
    while frontier:
        here = frontier.popleft()
        for x, y in neighbours(here, size_of(rows)):
            price = prices.get(rows[y][x])
            if price and best[here] + price < best.get((x, y), UNREACHABLE):
                best[x, y] = best[here] + price
                frontier.append((x, y))
    return best


@pytest.mark.parametrize("prices", [{".": 1, "T": 1}, {".": 3, "T": 7}])
def test_routes_and_floods_are_as_cheap_as_a_plain_search_finds(prices):
    dice, outcomes = random.Random(0), set()
    for _ in range(200):
        rows = random_map(dice, "..T###")
        cells, costs = [cell for cell, _ in symbols(rows)], costs_of(rows, prices)
        start, goals = dice.choice(cells), dice.sample(cells, 2)
        best = breadth_first(rows, prices, start)
        flooded = flood(costs, [start])
        assert all(flooded[cell] == best.get(cell, UNREACHABLE) for cell in cells)

        route = find_route(costs, start, goals)
        cheapest = min((best[goal] for goal in goals if goal in best), default=None)
        outcomes.add(route is None)
        assert (route is None) == (cheapest is None)
        if route is not None:
            assert sum(prices[rows[y][x]] for x, y in route) == cheapest
            assert all(beside(a, b) for a, b in itertools.pairwise([start, *route]))
            assert [start, *route][-1] in goals
    assert outcomes == {True, False}


@pytest.mark.parametrize("marks", ["......T#", "..TT,##"])
def test_each_step_is_the_straightest_of_all_that_are_as_cheap_though_the_search_stops_early(marks):
    dice, prices, steps = random.Random(1), {".": 3, "T": 7, ",": 2}, 0
    for _ in range(200):
        rows = random_map(dice, marks)
        start, goal = dice.sample([cell for cell, _ in symbols(rows)], 2)
        route, home = (
            find_route(costs_of(rows, prices), start, [goal]),
            breadth_first(rows, prices, goal),
        )
        for here, taken in itertools.pairwise([start, *(route or [])]):
            near = [it for it in neighbours(here, size_of(rows)) if it in home]
            # Out from the goal, a way costs what it does back, with its two ends swapped.
            assert taken == min(near, key=lambda it: (home[it], math.dist(it, goal)))
            steps += 1
    assert steps > 200


@pytest.mark.parametrize("most_steps", [0, 2, 1000])
def test_what_is_reachable_is_what_a_plain_search_gets_to_in_so_many_steps(most_steps):
    dice = random.Random(3)
    for _ in range(100):
        rows = random_map(dice, "..T##")
        start = dice.choice([cell for cell, _ in symbols(rows)])
        steps = breadth_first(rows, {".": 1, "T": 1}, start)
        reached = reachable(costs_of(rows, {".": 3, "T": 256}), start, most_steps)
        assert set(map(tuple, np.argwhere(reached))) == {
            cell for cell in steps if steps[cell] <= most_steps
        }


def test_an_answer_that_is_kept_shows_no_later_change_to_the_grid_or_to_itself():
    costs = costs_of(["...", ".#.", "..."], {".": 1})
    flood(costs, [(0, 1)])[:] = 0
    find_route(costs, (0, 1), [(2, 1)]).clear()
    assert flood(costs, [(0, 1)])[2, 1] == 2
    assert find_route(costs, (0, 1), [(2, 1)]) == [(1, 0), (2, 1)]
    costs[1, 0] = 0
    assert flood(costs, [(0, 1)])[1, 0] == UNREACHABLE
    assert find_route(costs, (0, 1), [(2, 1)]) == [(1, 2), (2, 1)]


def test_a_diagonal_step_passes_between_two_walls():
    assert find_route(costs_of([".#", "#."], {".": 1}), (0, 0), [(1, 1)]) == [(1, 1)]


def test_of_equal_routes_the_straight_one_is_taken():
    route = find_route(costs_of(["....."] * 5, {".": 1}), (0, 2), [(4, 2)])
    assert route == [(1, 2), (2, 2), (3, 2), (4, 2)]


def test_there_is_no_route_off_the_map():
    assert find_route(costs_of(["..."], {".": 1}), (0, 0), [(-1, 0), (3, 0)]) is None
