"""The shop, and the survey that stands beside it."""
