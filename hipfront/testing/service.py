"""What a worker for tests imports as it starts, so that no test is timed with the compiler's imports."""

import gc

from hipfront.codegen import module
from hipfront.parse import parser
from hipfront.testing import running

__all__ = ["module", "parser", "running", "tidy"]


def tidy() -> None:
    """Nothing of a test is needed again, and garbage is cheapest to collect while it is in the cache."""
    gc.collect(1)
