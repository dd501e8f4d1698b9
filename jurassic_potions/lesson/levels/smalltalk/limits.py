"""A program's limits. Each is far above what a level needs, and soon reached by a runaway."""

MOST_TOKENS = 60_000
DEEPEST_NESTING = 100  # brackets in the text, and collections within collections
MOST_STEPS = 3_000_000
DEEPEST_CALLS = 2000
MOST_DIGITS = 100
LONGEST_COLLECTION = 100_000  # strings too
MOST_MEGABYTES = 64  # of all that is ever made, whether or not it is kept
