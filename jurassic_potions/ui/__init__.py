"""The window. The only package that imports Arcade. Internal."""

import os

# OpenAL would otherwise complain on the terminal of a machine that has no sound device.
os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
