"""Checks that one seed is one game in each of some virtual environments.

The bot plays every mode in each, and the hashes must agree. The others then replay the first one's
recordings.
"""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

OTHER_SHAPES = ("archipelago", "canyon", "marsh", "plain")  # played on easy, which is quick
GAMES = [
    "voyage --seed 1 --difficulty easy --ticks 21000",  # past its first gear and its first stop
    "lesson --seed 3 --difficulty hard",
    "greenhouse --seed 2",  # a Smalltalk level
    "class --seed 2",
    "island --seed 3 --difficulty hard",
    "island --seed 2 --shape jungle",
    "island --seed 2 --shape volcano",
    *(f"island --seed 1 --shape {shape} --difficulty easy" for shape in OTHER_SHAPES),
]
PATIENCE_SECONDS = 300  # a library's fault can be an endless loop


def run(install: str, *arguments: str) -> subprocess.CompletedProcess[str]:
    command = [str(Path(install, "bin", "jurassic-potions")), *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_SECONDS)


def find_faults(game: str, installs: list[str]) -> list[str]:
    """Play a game in every install, and list what went wrong."""
    with TemporaryDirectory() as folder:
        recording, hashes = str(Path(folder, "recording.toml")), {}
        for install in installs:
            record = ["--record", recording] if install == installs[0] else []
            played = run(install, "simulate", *game.split(), "--bot", "--json", *record)
            if played.returncode:
                return [f"{game}: fails on {install}: {played.stderr}"]
            report = json.loads(played.stdout)
            hashes[install] = report["hash"]

        faults = []
        if report["game"] == "voyage" and not (report["gear"] and report["calls"]):
            faults.append(f"{game}: ends before its first gear and stop, so it needs more ticks")
        if len(set(hashes.values())) > 1:
            ends = ", ".join(f"{digest[:12]} on {install}" for install, digest in hashes.items())
            faults.append(f"{game}: ends as {ends}")
        for install in installs[1:]:
            if (replayed := run(install, "replay", "--check", recording)).returncode:
                complaint = (replayed.stdout + replayed.stderr).strip()
                faults.append(f"{game}: {install} cannot replay {installs[0]}'s game: {complaint}")
        return faults


def main(installs: list[str]) -> None:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        by_game = pool.map(lambda game: find_faults(game, installs), GAMES)
    if faults := [fault for faults in by_game for fault in faults]:
        sys.exit("\n".join(faults))
    print(f"{len(GAMES)} games are the same on {', '.join(installs)}")


if __name__ == "__main__":
    main(sys.argv[1:])
