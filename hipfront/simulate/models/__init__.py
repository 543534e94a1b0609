"""What each instruction and builtin does, as steps.

A model is a function from a `Call` to its result. Importing a module here registers its models by the
names of their intrinsics, less the suffixes for types.
"""

from hipfront.simulate.models import (
    arithmetic,
    buffers,
    conversions,
    cross_lane,
    generic,
    launch,
    matrices,
    spaces,
    transposing,
)
from hipfront.simulate.models.registry import model_for

__all__ = [
    "arithmetic",
    "buffers",
    "conversions",
    "cross_lane",
    "generic",
    "launch",
    "matrices",
    "model_for",
    "spaces",
    "transposing",
]
