// FLAGS: --offload-arch=gfx942
// EXPECT: same-output
// <cmath> under std.
#include "numbers.h"

#include <cmath>
#include <cstdlib>

#define BOTH(name, ...) CHECK(std::name(__VA_ARGS__)); CHECK(std::name##f(__VA_ARGS__))

template <class T> __device__ void all(unsigned *out, const unsigned *in, unsigned id) {
  const T x = number<T>(in[id]), y = number<T>(in[id + 4000]), finite = (int(in[id]) >> 12 | 1) / T(4);
  const int n = int(in[id + 8000] % 21) - 10;
  T part;
  float single;
  int whole;
  // The harness cannot run the argument reduction of doubles.
  BOTH(sin, float(x)); BOTH(cos, float(x)); BOTH(tan, float(x)); BOTH(lgamma, float(x)); BOTH(tgamma, float(x));
  BOTH(acos, x); BOTH(acosh, x); BOTH(asin, x); BOTH(asinh, x); BOTH(atan, x); BOTH(atanh, x); BOTH(cbrt, x);
  BOTH(ceil, x); BOTH(cosh, x); BOTH(erf, x); BOTH(erfc, x); BOTH(exp, x); BOTH(exp2, x);
  BOTH(expm1, x); BOTH(fabs, x); BOTH(floor, x); BOTH(log, x); BOTH(log10, x); BOTH(log1p, x);
  BOTH(log2, x); BOTH(logb, x); BOTH(nearbyint, x); BOTH(rint, x); BOTH(round, x); BOTH(sinh, x);
  BOTH(sqrt, x); BOTH(tanh, x); BOTH(trunc, x); BOTH(atan2, x, y);
  BOTH(copysign, x, y); BOTH(fdim, x, y); BOTH(fmax, x, y); BOTH(fmin, x, y); BOTH(fmod, x, y); BOTH(hypot, x, y);
  BOTH(nextafter, x, y); BOTH(pow, x, y); BOTH(remainder, x, y); BOTH(ilogb, finite); BOTH(llrint, finite);
  BOTH(llround, finite); BOTH(lrint, finite); BOTH(lround, finite); BOTH(fma, x, y, finite); BOTH(ldexp, x, n);
  BOTH(scalbn, x, n); BOTH(scalbln, x, long(n)); BOTH(frexp, finite, &whole); BOTH(remquo, finite, T(3), &whole);
  BOTH(nan, ""); CHECK(std::modf(x, &part)); CHECK(std::modff(x, &single)); CHECK(std::abs(x));
  CHECK(std::fpclassify(x)); CHECK(std::isfinite(x)); CHECK(std::isinf(x)); CHECK(std::isnan(x));
  CHECK(std::isnormal(x)); CHECK(std::signbit(x)); CHECK(std::isgreater(x, y)); CHECK(std::isgreaterequal(x, y));
  CHECK(std::isless(x, y)); CHECK(std::islessequal(x, y)); CHECK(std::islessgreater(x, y));
  CHECK(std::isunordered(x, y)); CHECK(std::abs(n)); CHECK(std::labs(n)); CHECK(std::llabs(n)); CHECK(std::sqrt(n));
  CHECK(std::pow(x, n));
}

extern "C" __global__ void run(unsigned *out, const unsigned *in) {
  all<float>(out, in, rank_in_grid());
  all<double>(out + 10000, in, rank_in_grid());
}
