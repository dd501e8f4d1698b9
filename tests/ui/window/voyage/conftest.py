from tests.voyage.conftest import levels_generated_once

__all__ = ["levels_generated_once"]
