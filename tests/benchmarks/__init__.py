"""Speed and memory, measured. Run as `python -m tests.benchmarks`."""

import os
from importlib import import_module

IS_BRIEF = bool(os.environ.get("BRIEF_BENCHMARKS"))  # set by --brief, for each one's process
SEEDS = (1,) if IS_BRIEF else (1, 2, 3, 4, 5)

# By name: the module that measures it, and its target.
BENCHMARKS = {
    "headless_vs_release": ("release", "at least 1.3"),
    "check_vs_release": ("release", ""),
    "frame_vs_empty": ("frames", "at most 5, and 60 a second"),
    "wild_frame_vs_empty": ("frames", "at most 6, and 60 a second"),
    "class_frame_vs_empty": ("frames", "at most 6, and 60 a second"),
    "lesson_frame_vs_empty": ("frames", "60 a second"),
    "worst_frame_vs_median": ("frames", "at most 3"),
    "slowest_frame_vs_median": ("waits", "at most 4"),
    "headless_vs_real_time": ("simulation", "at least 200"),
    "scheduler_vs_simpy": ("scheduler", "at most 1.5"),
    "tenfold_growth": ("simulation", "at most 12"),
    "start_up_vs_empty": ("start_up", "at most 2, to the title screen"),
    "voyage_peak_mb": ("memory", "under 400"),
    "resizes_peak_mb": ("memory", "under 400"),
    "hour_of_play": ("memory", "under 400 MB, and flat"),
    "hour_of_editing": ("editing", "under 400 MB, and flat"),
    "editor": ("editing", "60 a second, a first answer in 5 seconds, and flat"),
    "sprite_list_vs_ours": ("arcade_parts", ""),
    "widgets_vs_ours": ("arcade_parts", ""),
    "thousand_games_vs_ten": ("saved_games", "at most 2, for an autosave and for the list"),
    "seek_seconds": ("simulation", "under 0.2"),
    "idle_processor_share": ("footprint", ""),
    "usual_size": ("footprint", ""),
    "tenfold_size": ("footprint", ""),
}


def amount(full, brief=1):
    """Return how much of something to do. `--brief` only shows that a benchmark still runs."""
    return brief if IS_BRIEF else full


def measure(name):
    """Return the figure, and the measurements behind it."""
    return getattr(import_module(f"tests.benchmarks.{BENCHMARKS[name][0]}"), name)()
