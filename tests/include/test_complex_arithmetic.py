"""The functions behind `*` and `/` of _Complex numbers."""

import numpy as np
import pytest

import cpu

INF, NAN = np.inf, np.nan
SOURCE = """
#include <hip/hip_runtime.h>
extern "C" __device__ void test(_Complex TYPE *operands, _Complex TYPE *results) {
  results[0] = operands[0] * operands[1];
  results[1] = operands[0] / operands[1];
}"""


@pytest.fixture(scope="module", params=[("float", np.complex64), ("double", np.complex128)])
def product_and_quotient(request):
    name, dtype = request.param
    with cpu.compiled(SOURCE.replace("TYPE", name), 2) as test:

        def apply(left, right):
            results = np.zeros(2, dtype)
            test(np.array([left, right], dtype), results)
            return results

        yield apply


@pytest.mark.parametrize(("left", "right"), [(1 + 2j, 3 - 4j), (-0.5j, 7), (3 + 1j, 1e30 + 2e30j)])
def test_finite_numbers(product_and_quotient, left, right):
    np.testing.assert_allclose(product_and_quotient(left, right), [left * right, left / right], rtol=1e-6)


def test_an_infinity_survives_a_nan(product_and_quotient):
    assert np.isinf(product_and_quotient(complex(INF, NAN), 1 + 1j)).all()
    product, quotient = product_and_quotient(1 + 1j, complex(NAN, INF))
    assert np.isinf(product)
    assert quotient == 0


def test_division_by_zero_is_infinite(product_and_quotient):
    assert list(product_and_quotient(1 - 1j, 0)) == [0, complex(INF, -INF)]


def test_nans_stay(product_and_quotient):
    assert np.isnan(product_and_quotient(complex(NAN, NAN), 2 + 1j).real).all()
