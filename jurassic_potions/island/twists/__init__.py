"""The turns of events. `course.py` lists them, and runs an island's in turn (I25)."""
