"""The examples on the manual's pages, for its tests and its pictures."""

import re
from pathlib import Path

ROOT = Path(__file__).parent.parent


def examples(page, language="toml"):
    return re.findall(rf"(?s)```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"))
