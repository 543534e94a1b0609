"""A small sample of what `python -m scripts.library.accuracy` measures."""

import numpy as np
import pytest

mp = pytest.importorskip("mpmath").mp

from scripts.library import accuracy, coefficients  # noqa: E402
from scripts.library.on_cpu import OnCpu  # noqa: E402


@pytest.mark.parametrize(
    ("chip", "names"),
    [("gfx942", list(accuracy.MEASURES)), ("sm_80", "exp exp2 exp10 log log2 log10 cbrt rsqrt".split())],  # noqa: SIM905
    ids=["amd", "nvidia"],
)
def test_every_function_is_within_its_bound(chip, names):
    measured = list(accuracy.sweep(names, chip, count=10))
    assert len(measured) >= 2 * len(names)
    assert [worst for worst in measured if not worst.is_within_bound] == []


def test_the_measure_sees_errors():
    got = np.array([1 + 2**-22, np.inf, np.inf, np.nan, 2**-149], np.float32)
    with np.errstate(all="ignore"):
        errors = accuracy.ulps(got, np.array([1, 1e39, 1e38, 1, 0]))
    assert [*errors[[0, 1, 3, 4]]] == [2, 0, np.inf, 1]
    assert errors[2] > 1e6


@pytest.mark.parametrize(("suffix", "bits", "most"), [("f32", 24, 127), ("f64", 53, 1023)])
def test_the_angles_nearest_to_a_right_angle(suffix, bits, most):
    """In each binade, a continued fraction finds an argument that loses the most bits when it is reduced."""
    with mp.workprec(1300):
        angles = []
        for exponent in [*range(1, 40), *range(40, most, 16), min(most, 849 + 52)]:
            rest, before, best = mp.frac(mp.ldexp(2 / mp.pi, exponent - bits + 1)), 0, 1
            while (after := int(1 / rest) * best + before) < 2**bits:
                rest, before, best = mp.frac(1 / rest), best, after
            angles.append(float(mp.ldexp(best, exponent - bits + 1)))
        exact = {
            name: np.array([float(getattr(mp, name)(x)) for x in angles]) for name in ("sin", "cos", "tan")
        }
    library = OnCpu(f"__ocml_{name}_{suffix}" for name in exact)
    for name, wanted in exact.items():
        assert accuracy.ulps(library(f"__ocml_{name}_{suffix}", angles), wanted).max() <= 2


@pytest.mark.parametrize("name", ["bits_of_two_over_pi", "half_pi", "sin_tail", "exp_tail"])
def test_the_script_writes_the_coefficients_that_are_checked_in(name):
    with mp.workprec(coefficients.WORKING_BITS):
        assert coefficients.entries()[name]() in coefficients.OUTPUT.read_text()
