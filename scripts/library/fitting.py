"""Fitting polynomials whose coefficients are floating-point numbers.

A fit is by weighted least squares at Chebyshev points, which comes close to the least worst error. The
coefficients are rounded one at a time, lowest first, and those not yet rounded make up for each rounding.
"""

from collections.abc import Callable, Iterable
from typing import Any, Final, NamedTuple

from mpmath import mp

Real = Any  # mpmath's number
Function = Callable[[Real], Real]
Vector = list[Real]

_POINTS: Final = 48  # even, so that none is the centre, where many of the functions are 0/0
_MOST_TERMS: Final = 32


def rounded(value: Real, precision: int) -> Real:
    with mp.workprec(precision):
        return +value


def parts(value: Real, precision: int, count: int) -> Vector:
    """The nearest number, then the nearest to what is left, and so on."""
    found: Vector = []
    for _ in range(count):
        found.append(rounded(value - mp.fsum(found), precision))
    return found


def chebyshev_points(low: Real, high: Real) -> Vector:
    middle, radius = (mp.mpf(low) + high) / 2, (mp.mpf(high) - low) / 2
    return [middle + radius * mp.cospi(mp.mpf(2 * index + 1) / (2 * _POINTS)) for index in range(_POINTS)]


def _less(vector: Vector, factor: Real, other: Vector) -> Vector:
    return [a - factor * b for a, b in zip(vector, other, strict=True)]


def _new_direction(vector: Vector, directions: Iterable[Vector]) -> Vector:
    """One step of Gram and Schmidt's method."""
    for direction in directions:
        vector = _less(vector, mp.fdot(vector, direction), direction)
    length = mp.sqrt(mp.fdot(vector, vector))
    return [item / length for item in vector]


class Problem(NamedTuple):
    """The error at a point is the polynomial's distance from the value, times the weight."""

    points: Vector
    values: Vector
    weights: Vector

    def _weighted(self, vector: Vector) -> Vector:
        return [weight * item for weight, item in zip(self.weights, vector, strict=True)]

    def _power(self, exponent: int) -> Vector:
        return self._weighted([point**exponent for point in self.points])

    def terms_needed(self, tolerance: Real) -> int:
        errors = self._weighted(self.values)
        directions: list[Vector] = []
        while max(map(abs, errors)) > tolerance:
            if len(directions) == _MOST_TERMS:
                raise ValueError(f"{_MOST_TERMS} terms are not enough")
            directions.append(_new_direction(self._power(len(directions)), directions))
            errors = _less(errors, mp.fdot(errors, directions[-1]), directions[-1])
        return len(directions)

    def coefficients(self, terms: int, precision: int) -> Vector:
        """Lowest first."""
        powers = [self._power(exponent) for exponent in range(terms)]
        directions: list[Vector] = []
        for power in reversed(powers):
            directions.append(_new_direction(power, directions))
        errors, found = self._weighted(self.values), []
        # Each power's direction is the part of it that no higher power can supply.
        for power, direction in zip(powers, reversed(directions), strict=True):
            found.append(rounded(mp.fdot(errors, direction) / mp.fdot(power, direction), precision))
            errors = _less(errors, found[-1], power)
        return found
