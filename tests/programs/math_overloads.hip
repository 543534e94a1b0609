// FLAGS: --offload-arch=gfx1201
// EXPECT: same-output
// The overloads that C++ adds to the math library, and their results' types.
#include "numbers.h"

extern "C" __global__ void run(unsigned *out, const unsigned *in) {
  const unsigned id = rank_in_grid();
  const float x = number<float>(in[id]), y = number<float>(in[id + 4000]), z = number<float>(in[id + 8000]);
  const float finite = (int(in[id]) >> 12) / float(4), row[] = {x, y, z};
  const int n = int(in[id + 12000] % 21) - 10;
  float first, second;
  int whole;
  CHECK(acos(x)); CHECK(acos(n)); CHECK(acosh(x)); CHECK(acosh(n)); CHECK(asin(x)); CHECK(asin(n)); CHECK(asinh(x));
  CHECK(asinh(n)); CHECK(atan(x)); CHECK(atan(n)); CHECK(atanh(x)); CHECK(atanh(n)); CHECK(cbrt(x)); CHECK(cbrt(n));
  CHECK(ceil(x)); CHECK(ceil(n)); CHECK(cos(x)); CHECK(cos(n)); CHECK(cosh(x)); CHECK(cosh(n)); CHECK(erf(x));
  CHECK(erf(n)); CHECK(erfc(x)); CHECK(erfc(n)); CHECK(exp(x)); CHECK(exp(n)); CHECK(exp2(x)); CHECK(exp2(n));
  CHECK(expm1(x)); CHECK(expm1(n)); CHECK(fabs(x)); CHECK(fabs(n)); CHECK(floor(x)); CHECK(floor(n));
  CHECK(lgamma(x)); CHECK(lgamma(n)); CHECK(log(x)); CHECK(log(n)); CHECK(log10(x)); CHECK(log10(n)); CHECK(log1p(x));
  CHECK(log1p(n)); CHECK(log2(x)); CHECK(log2(n)); CHECK(logb(x)); CHECK(logb(n)); CHECK(nearbyint(x));
  CHECK(nearbyint(n)); CHECK(rint(x)); CHECK(rint(n)); CHECK(round(x)); CHECK(round(n)); CHECK(sin(x)); CHECK(sin(n));
  CHECK(sinh(x)); CHECK(sinh(n)); CHECK(sqrt(x)); CHECK(sqrt(n)); CHECK(tan(x)); CHECK(tan(n)); CHECK(tanh(x));
  CHECK(tanh(n)); CHECK(tgamma(x)); CHECK(tgamma(n)); CHECK(trunc(x)); CHECK(trunc(n)); CHECK(ilogb(x));
  CHECK(ilogb(n)); CHECK(isfinite(x)); CHECK(isfinite(n)); CHECK(isinf(x)); CHECK(isinf(n)); CHECK(isnan(x));
  CHECK(isnan(n)); CHECK(isnormal(x)); CHECK(isnormal(n)); CHECK(fpclassify(x)); CHECK(fpclassify(n));
  CHECK(lrint(finite)); CHECK(lrint(double(finite))); CHECK(lrint(n)); CHECK(llrint(finite));
  CHECK(llrint(double(finite))); CHECK(llrint(n)); CHECK(lround(finite)); CHECK(lround(double(finite)));
  CHECK(lround(n)); CHECK(llround(finite)); CHECK(llround(double(finite))); CHECK(llround(n)); CHECK(signbit(finite));
  CHECK(signbit(double(finite))); CHECK(signbit(n)); CHECK(isfinite(double(x))); CHECK(isinf(double(x)));
  CHECK(isnan(double(x))); CHECK(isnormal(double(x))); CHECK(fpclassify(double(x))); CHECK(atan2(x, y));
  CHECK(atan2(x, n)); CHECK(atan2(double(x), y)); CHECK(copysign(x, y)); CHECK(copysign(x, n));
  CHECK(copysign(double(x), y)); CHECK(fdim(x, y)); CHECK(fdim(x, n)); CHECK(fdim(double(x), y)); CHECK(fmax(x, y));
  CHECK(fmax(x, n)); CHECK(fmax(double(x), y)); CHECK(fmin(x, y)); CHECK(fmin(x, n)); CHECK(fmin(double(x), y));
  CHECK(fmod(x, y)); CHECK(fmod(x, n)); CHECK(fmod(double(x), y)); CHECK(hypot(x, y)); CHECK(hypot(x, n));
  CHECK(hypot(double(x), y)); CHECK(nextafter(x, y)); CHECK(nextafter(x, n)); CHECK(nextafter(double(x), y));
  CHECK(pow(x, y)); CHECK(pow(x, n)); CHECK(pow(double(x), y)); CHECK(remainder(x, y)); CHECK(remainder(x, n));
  CHECK(remainder(double(x), y)); CHECK(isgreater(x, y)); CHECK(isgreater(x, n)); CHECK(isgreater(double(x), y));
  CHECK(isgreaterequal(x, y)); CHECK(isgreaterequal(x, n)); CHECK(isgreaterequal(double(x), y)); CHECK(isless(x, y));
  CHECK(isless(x, n)); CHECK(isless(double(x), y)); CHECK(islessequal(x, y)); CHECK(islessequal(x, n));
  CHECK(islessequal(double(x), y)); CHECK(islessgreater(x, y)); CHECK(islessgreater(x, n));
  CHECK(islessgreater(double(x), y)); CHECK(isunordered(x, y)); CHECK(isunordered(x, n));
  CHECK(isunordered(double(x), y)); CHECK(min(x, y)); CHECK(min(x, n)); CHECK(min(double(x), y)); CHECK(max(x, y));
  CHECK(max(x, n)); CHECK(max(double(x), y)); CHECK(isgreater(double(x), double(y)));
  CHECK(isgreaterequal(double(x), double(y))); CHECK(isless(double(x), double(y)));
  CHECK(islessequal(double(x), double(y))); CHECK(islessgreater(double(x), double(y)));
  CHECK(isunordered(double(x), double(y))); CHECK(min(double(x), double(y))); CHECK(max(double(x), double(y)));
  CHECK(abs(x)); CHECK(abs(double(x))); CHECK(pow(double(x), n)); CHECK(pow(n, 2)); CHECK(fma(x, y, z));
  CHECK(fma(x, n, z)); CHECK(ldexp(x, n)); CHECK(ldexp(n, n)); CHECK(scalbn(x, n)); CHECK(scalbln(x, n));
  CHECK(frexp(finite, &whole)); CHECK(whole); CHECK(frexp(n, &whole)); CHECK(modf(x, &first)); CHECK(first);
  CHECK(remquo(x, y, &whole)); CHECK(remquo(n, y, &whole)); CHECK(whole);
}
