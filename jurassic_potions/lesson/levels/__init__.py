"""Level files. Both readers fill in a draft, and so share every check (L28)."""

from jurassic_potions.lesson.levels.smalltalk import read_smalltalk
from jurassic_potions.lesson.levels.table import read_table

__all__ = ["read_smalltalk", "read_table"]
