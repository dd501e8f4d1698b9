"""What a level is for and what happens in it: goals and triggers, and the one evaluator of both.

A game takes part by making its world a `ScenarioWorld`, and by supplying `ScenarioHooks` to run it
and `LevelFacts` to check it. docs/reference/scenarios.md is the manual.
"""
