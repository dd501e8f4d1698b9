"""The turns of events. `course.py` lists them, and runs the one that an island has (I25)."""
