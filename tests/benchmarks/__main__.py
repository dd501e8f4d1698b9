"""python -m tests.benchmarks [NAME...] [--json] [--brief]"""

import argparse
import json
import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor

from tests.benchmarks import BENCHMARKS, measure
from tests.ui.own_window import own_home_and_screen


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument("--json", action="store_true", help="print the figures as one object")
    parser.add_argument("--brief", action="store_true", help="run too little to be measured")
    options = parser.parse_args()
    if unknown := set(options.names) - BENCHMARKS.keys():
        parser.error(f"no benchmark is called {unknown.pop()}")

    figures = {}
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the program does
    if options.brief:
        os.environ["BRIEF_BENCHMARKS"] = "1"
    with own_home_and_screen():
        for name in options.names or BENCHMARKS:
            start = time.perf_counter()
            # A process each, so that none inherits another's caches or peak of memory.
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                figures[name], details = process.submit(measure, name).result()
            if not options.json:
                target = BENCHMARKS[name][1]
                print(f"{name}: {figures[name]}", f" (target: {target})" if target else "")
                print(f"    {details}  [{time.perf_counter() - start:.0f} s]", flush=True)
    if options.json:
        print(json.dumps(figures))


if __name__ == "__main__":
    main()
