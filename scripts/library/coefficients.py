"""Derives the device library's constants and polynomials from their definitions.

python -m scripts.library.coefficients           writes hipfront/library/math/coefficients.h
python -m scripts.library.coefficients --check   fails if that file differs
"""

import argparse
import re
import sys
import textwrap
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import count, pairwise, takewhile
from pathlib import Path
from typing import Final, NamedTuple

from mpmath import mp

import hipfront
from scripts.library.fitting import Function, Problem, Real, Vector, chebyshev_points, parts

OUTPUT: Final = Path(hipfront.__file__).parent / "library/math/coefficients.h"
WORKING_BITS: Final = 256
_PRECISIONS: Final = {"float": 24, "double": 53}
_GUARD_BITS: Final = 3  # a fit's error is at most an eighth of a unit in the last place
_MARGIN: Final = 1.01  # a reduced argument can overshoot, as the multiple to take off is itself rounded


def _literal(value: Real, type: str) -> str:
    return re.sub(r"\.?0*p", "p", float(value).hex()) + ("f" if type == "float" else "")


def _list(values: Vector, type: str, before: str, after: str, indent: int) -> str:
    text = before + ", ".join(_literal(value, type) for value in values) + after
    return textwrap.fill(
        text, 110, initial_indent=" " * indent, subsequent_indent=" " * (indent + 2), break_on_hyphens=False
    )


def _function(name: str, meaning: str, body: Callable[[str], str]) -> str:
    return (
        f"//: {name}\n// {meaning}\nGENERIC T {name}(T x) {{\n  if constexpr (IS_FLOAT) {{\n"
        f"{body('float')}\n  }} else {{\n{body('double')}\n  }}\n}}\n"
    )


class Constant(NamedTuple):
    name: str
    value: Real
    part_count: int = 1

    def source(self) -> str:
        names = [self.name + suffix for suffix in ("", "_low", "_lowest")[: self.part_count]]
        singles, doubles = (parts(self.value, bits, self.part_count) for bits in _PRECISIONS.values())
        return "".join(
            f"//: {name}\nCONSTANT {name} = "
            f"PICK({_literal(single, 'float')}, {_literal(double, 'double')});\n"
            for name, single, double in zip(names, singles, doubles, strict=True)
        )


class Series(NamedTuple):
    """One polynomial."""

    name: str
    meaning: str
    function: Function
    low: Real
    high: Real
    weight: Function | None = None  # from its error to the caller's relative error; None if they are equal
    guard_bits: int = _GUARD_BITS
    high_for_float: Real | None = None

    def _problem(self, high: Real) -> Problem:
        points = chebyshev_points(self.low, high)
        values = [self.function(point) for point in points]
        weights = [*map(self.weight, points)] if self.weight else [1 / value for value in values]
        return Problem(points, values, weights)

    def source(self) -> str:
        def body(type: str) -> str:
            problem = self._problem((type == "float" and self.high_for_float) or self.high)
            bits = _PRECISIONS[type]
            found = problem.coefficients(problem.terms_needed(mp.ldexp(1, -bits - self.guard_bits)), bits)
            return _list(found[::-1], type, "return horner(x, ", ");", 4)

        return _function(self.name, self.meaning, body)


class Pieces(NamedTuple):
    """A table of polynomials, with `2 ** index_bits` of them from each power of two to the next.

    A piece near a zero of the function is centred on it, so that the relative error is small there too.
    """

    name: str
    meaning: str
    function: Function
    low: float
    high: float
    index_bits: int
    zero: Callable[[int], Real] | None = None  # gives the first, the second and so on

    def _edges(self) -> Iterator[float]:
        start, steps = self.low, 2**self.index_bits
        while start < self.high:
            yield from (start + start * step / steps for step in range(steps))
            start *= 2
        yield self.high

    def _piece(self, low: float, high: float, zeros: Vector) -> tuple[Real, bool, Problem]:
        middle, points = mp.mpf(low + high) / 2, chebyshev_points(low, high)
        near = [zero for zero in zeros if abs(zero - middle) < 1.5 * (high - low)]
        centre = near[0] if near else middle
        values = [self.function(point) / (point - centre if near else 1) for point in points]
        return centre, bool(near), Problem([x - centre for x in points], values, [1 / y for y in values])

    def source(self) -> str:
        zeros = [*takewhile(lambda zero: zero < 2 * self.high, map(self.zero, count(1)))] if self.zero else []
        pieces = [self._piece(low, high, zeros) for low, high in pairwise(self._edges())]

        def body(type: str) -> str:
            bits, rows = _PRECISIONS[type], []
            tolerance = mp.ldexp(1, -bits - _GUARD_BITS)
            terms = max(problem.terms_needed(tolerance) + is_zero for _, is_zero, problem in pieces)
            for centre, is_zero, problem in pieces:
                found = ([0] if is_zero else []) + problem.coefficients(terms - is_zero, bits)
                rows.append(_list(parts(centre, bits, 2) + found[::-1], type, "{", "},", 6))
            return "\n".join((
                f"    static constexpr T rows[{len(rows)}][{terms + 2}] = {{",
                *rows,
                f"    }};\n    return piecewise(rows, T({self.low}), {self.index_bits}, x);",
            ))  # fmt: skip

        return _function(self.name, self.meaning, body)


def _of_root(function: Function) -> Function:
    return lambda square: function(mp.sqrt(square))


def _odd_tail(name: str, function: Function, limit: Real) -> Series:
    return Series(
        f"{name}_tail",
        f"({name}(r) - r) / r^3, of r^2",
        _of_root(lambda r: (function(r) - r) / r**3),
        0,
        limit**2,
        _of_root(lambda r: r**3 / function(r)),
    )


def _elementary() -> Iterator[Series]:
    exp_limit, trig_limit = mp.ln2 / 2 * _MARGIN, mp.pi / 4 * _MARGIN
    log_limit = ((mp.sqrt(2) - 1) / (mp.sqrt(2) + 1) * _MARGIN) ** 2
    yield Series(
        "exp_tail",
        "(exp(x) - 1 - x) / x^2",
        lambda x: (mp.expm1(x) - x) / x**2,
        -exp_limit,
        exp_limit,
        lambda x: x**2 / mp.expm1(x),
    )
    yield Series("exp2_tail", "(2^x - 1) / x", lambda x: (2**x - 1) / x, -0.5, 0.5, lambda x: x / 2**x)
    yield Series(
        "log_tail",
        "(2 atanh(s) - 2s) / s^3, of s^2",
        _of_root(lambda s: 2 * (mp.atanh(s) - s) / s**3),
        0,
        log_limit,
        lambda square: square / 2,
    )
    yield Series(
        "precise_log_tail",
        "(2 atanh(s) - 2s - 2s^3 / 3) / s^5, of s^2",
        _of_root(lambda s: 2 * (mp.atanh(s) - s - s**3 / 3) / s**5),
        0,
        log_limit,
        lambda square: square**2 / 2,
        guard_bits=13,  # pow multiplies the error by as much as 745
    )
    yield Series(
        "cos_tail",
        "(cos(r) - 1 + r^2 / 2) / r^4, of r^2",
        _of_root(lambda r: (mp.cos(r) - 1 + r**2 / 2) / r**4),
        0,
        trig_limit**2,
        _of_root(lambda r: r**4 / mp.cos(r)),
    )
    yield Series(
        "cosh_tail",
        "(cosh(r) - 1) / r^2, of r^2",
        _of_root(lambda r: (mp.cosh(r) - 1) / r**2),
        0,
        exp_limit**2,
        lambda square: 2 * square,  # sinh subtracts, which doubles the error
    )
    limits = {"sin": trig_limit, "tan": trig_limit, "asin": 0.5, "atan": 1, "sinh": exp_limit, "tanh": 0.625}
    yield from (_odd_tail(name, getattr(mp, name), limit) for name, limit in limits.items())


def _erfcx(x: Real) -> Real:
    return mp.erfc(x) * mp.exp(x * x)


def _erfcx_series(t: Real) -> Real:
    s = (t + 1) / 2
    x = 3 * s / (1 - s)
    return ((x + 0.5) * _erfcx(x) - 0.5) / s


def _erfcinv_of_exp(power: Real) -> Real:
    """Solves log(erfc(y)) = -power, by Newton's method."""
    y = mp.sqrt(power)
    while True:
        scaled = _erfcx(y)
        step = (mp.log(scaled) - y * y + power) * scaled * mp.sqrt(mp.pi) / 2
        y += step
        if abs(step) < 1e-20:
            return y


def _stirling_tail(inverse: Real) -> Real:
    x = 1 / inverse
    return (mp.loggamma(x) - (x - 0.5) * mp.log(x) + x - mp.log(2 * mp.pi) / 2) * x


def _special() -> Iterator[Series | Pieces]:
    for name, limit in ("erf", 1), ("erfinv", 0.25):
        ratio = _of_root(partial(lambda function, r: function(r) / r - 1, getattr(mp, name)))
        yield Series(f"{name}_tail", f"{name}(r) / r - 1, of r^2", ratio, 0, limit, lambda _: 1)
    yield Series(
        "erf_exponent",
        "log2(erfc(1 + x))",
        lambda x: mp.log(mp.erfc(1 + x), 2),
        0,
        5,
        lambda x: mp.erfc(1 + x),
        high_for_float=3,
    )
    meaning = "((a + 1/2) erfcx(a) - 1/2) / s, of 2s - 1, where s = a / (a + 3)"
    yield Series("erfcx_tail", meaning, _erfcx_series, -1, 1, lambda t: t + 1)
    yield Pieces("erfcinv_pieces", "erfcinv(exp(-x))", _erfcinv_of_exp, 0.5, 1024, 1)
    meaning = "a (lgamma(a) - (a - 1/2) log(a) + a - log(2 pi) / 2), of 1 / a^2"
    yield Series("stirling_tail", meaning, _of_root(_stirling_tail), 0, 1 / 16, mp.sqrt, guard_bits=5)
    meaning = "(1 / gamma(1 + x) - 1) / x"
    yield Series("gamma_tail", meaning, lambda x: (mp.rgamma(1 + x) - 1) / x, -0.5, 0.5, lambda x: 2 * x)
    meaning = "lgamma(x) / ((x - 1) (x - 2))"
    yield Pieces("lgamma_pieces", meaning, lambda x: mp.loggamma(x) / ((x - 1) * (x - 2)), 0.5, 4, 2)


def _bessel(order: int) -> Iterator[Series | Pieces]:
    i, j, y = (cache(partial(function, order)) for function in (mp.besseli, mp.besselj, mp.bessely))
    over = " / r" if order else ""

    def near(name: str, meaning: str, function: Function, limit: float) -> Series:
        divided = _of_root(lambda r: function(r) / r**order)
        return Series(f"{name}_near", f"{meaning}{over}, of r^2", divided, 0, limit**2)

    def phase(x: Real) -> Real:
        return x * mp.arg(mp.mpc(j(x), y(x)) * mp.expj((2 * order + 1) * mp.pi / 4 - x))

    yield near(f"i{order}", f"I{order}(r)", i, 8)
    yield Series(
        f"i{order}_far",
        f"I{order}(a) sqrt(a) / exp(a), of 16 / a - 1",
        lambda t: i(16 / (t + 1)) * mp.sqrt(16 / (t + 1)) / mp.exp(16 / (t + 1)),
        -1,
        1,
    )
    yield near(f"j{order}", f"J{order}(r)", j, 0.5)
    yield near(
        f"y{order}",
        f"(Y{order}(r) - (log(r) J{order}(r){' - 1 / r' if order else ''}) 2 / pi)",
        lambda r: y(r) - 2 / mp.pi * (mp.log(r) * j(r) - order / r),
        0.5,
    )
    yield Pieces(f"j{order}_pieces", f"J{order}(x)", j, 0.5, 8, 2, partial(mp.besseljzero, order))
    yield Pieces(f"y{order}_pieces", f"Y{order}(x)", y, 0.5, 8, 2, partial(mp.besselyzero, order))
    yield Series(
        f"modulus{order}",
        f"sqrt(a) |J{order}(a) + i Y{order}(a)|, of 1 / a^2",
        _of_root(lambda t: mp.hypot(j(1 / t), y(1 / t)) / mp.sqrt(t)),
        0,
        1 / 64,
    )
    meaning = f"a (arg(J{order}(a) + i Y{order}(a)) - a + {2 * order + 1} pi / 4), of 1 / a^2"
    yield Series(f"phase{order}", meaning, _of_root(lambda t: phase(1 / t)), 0, 1 / 64, mp.sqrt, guard_bits=6)


def _constants() -> list[Constant]:
    return [
        Constant("ln2", mp.ln2, 2),
        Constant("ln10", mp.ln10, 2),
        Constant("log2_e", 1 / mp.ln2, 2),
        Constant("log2_10", mp.ln10 / mp.ln2),
        Constant("log10_e", 1 / mp.ln10, 2),
        Constant("log10_2", mp.ln2 / mp.ln10, 2),
        Constant("half_pi", mp.pi / 2, 3),
        Constant("two_over_pi", 2 / mp.pi, 2),
        Constant("root_half", mp.sqrt(0.5), 2),
        Constant("inverse_root_pi", 1 / mp.sqrt(mp.pi)),
        Constant("two_thirds", mp.mpf(2) / 3, 2),
        Constant("stirling_constant", (mp.log(2 * mp.pi) - 1) / 2, 2),
    ]


def _bits_of_two_over_pi() -> str:
    """Enough for the window of the largest double: 971 bits are skipped, and 192 are used."""
    words = 38
    with mp.workprec(32 * words + 64):
        bits = int(mp.ldexp(2 / mp.pi, 32 * words))
    items = ", ".join(f"{bits >> 32 * index & 0xFFFFFFFF:#010x}" for index in reversed(range(words + 1)))
    return (
        "//: bits_of_two_over_pi\n// The binary point follows the first word.\n"
        "static constexpr uint bits_of_two_over_pi[] = {\n"
        f"{textwrap.fill(items, 110, initial_indent='  ', subsequent_indent='  ')}\n}};\n"
    )


def entries() -> dict[str, Callable[[], str]]:
    """What writes each entry, by its name. Call these at `WORKING_BITS`."""
    items: list[Constant | Series | Pieces]
    items = [*_constants(), *_elementary(), *_special(), *_bessel(0), *_bessel(1)]
    return {"bits_of_two_over_pi": _bits_of_two_over_pi, **{item.name: item.source for item in items}}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--check", action="store_true")
    checks = parser.parse_args().check
    with mp.workprec(WORKING_BITS):
        text = "// Written by `python -m scripts.library.coefficients`. Do not edit.\n"
        text += "".join(write() for write in entries().values())
    if checks:
        return int(OUTPUT.read_text() != text)
    OUTPUT.write_text(text)
    return 0


if __name__ == "__main__":
    sys.exit(main())
