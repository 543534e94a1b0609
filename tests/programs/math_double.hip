// FLAGS: --offload-arch=gfx90a
// EXPECT: same-output
// The math library for doubles.
#include "numbers.h"

extern "C" __global__ void run(unsigned *out, const unsigned *in) {
  const unsigned id = rank_in_grid();
  const double x = number<double>(in[id]), y = number<double>(in[id + 4000]), z = number<double>(in[id + 8000]);
  const double finite = (int(in[id]) >> 12) / double(4), row[] = {x, y, z};
  const int n = int(in[id + 12000] % 21) - 10;
  const double angle = x - x == 0 ? x : 1;  // the emulator cannot reduce a huge one
  double first, second;
  int whole;
  CHECK(acos(x)); CHECK(acosh(x)); CHECK(asin(x)); CHECK(asinh(x)); CHECK(atan(x)); CHECK(atanh(x)); CHECK(cbrt(x));
  CHECK(ceil(x)); CHECK(cos(angle)); CHECK(cosh(x)); CHECK(erf(x)); CHECK(erfc(x)); CHECK(exp(x)); CHECK(exp2(x));
  CHECK(expm1(x)); CHECK(fabs(x)); CHECK(floor(x)); CHECK(lgamma(x)); CHECK(log(x)); CHECK(log10(x)); CHECK(log1p(x));
  CHECK(log2(x)); CHECK(logb(x)); CHECK(nearbyint(x)); CHECK(rint(x)); CHECK(round(x)); CHECK(sin(angle)); CHECK(sinh(x));
  CHECK(sqrt(x)); CHECK(tan(angle)); CHECK(tanh(x)); CHECK(tgamma(x)); CHECK(trunc(x)); CHECK(ilogb(x)); CHECK(cospi(x));
  CHECK(sinpi(x)); CHECK(cyl_bessel_i0(x)); CHECK(cyl_bessel_i1(x)); CHECK(erfcinv(x)); CHECK(erfcx(x));
  CHECK(erfinv(x)); CHECK(exp10(x)); CHECK(j0(angle)); CHECK(j1(angle)); CHECK(y0(angle)); CHECK(y1(angle)); CHECK(normcdf(x));
  CHECK(normcdfinv(x)); CHECK(rcbrt(x)); CHECK(rsqrt(x)); CHECK(atan2(x, y)); CHECK(copysign(x, y));
  CHECK(fdim(x, y)); CHECK(fmax(x, y)); CHECK(fmin(x, y)); CHECK(fmod(x, y)); CHECK(hypot(x, y));
  CHECK(nextafter(x, y)); CHECK(pow(x, y)); CHECK(remainder(x, y)); CHECK(rhypot(x, y)); CHECK(lrint(finite));
  CHECK(llrint(finite)); CHECK(lround(finite)); CHECK(llround(finite)); CHECK(fma(x, y, z)); CHECK(norm3d(x, y, z));
  CHECK(rnorm3d(x, y, z)); CHECK(norm4d(x, y, z, finite)); CHECK(rnorm4d(x, y, z, finite)); CHECK(norm(3, row));
  CHECK(rnorm(3, row)); CHECK(powi(x, n)); CHECK(ldexp(x, n)); CHECK(scalbn(x, n)); CHECK(scalbln(x, n));
  CHECK(scalbln(x, n * 1000000000L)); CHECK(jn(n + 10, angle)); CHECK(yn(n + 10, angle)); CHECK(frexp(finite, &whole));
  CHECK(whole); CHECK(modf(x, &first)); CHECK(first); CHECK(remquo(x, y, &whole)); CHECK(whole);
  CHECK(sincos(angle, &first, &second), first); CHECK(second); CHECK(sincospi(x, &first, &second), first); CHECK(second);
  CHECK(__finite(x)); CHECK(__isinf(x)); CHECK(__isnan(x)); CHECK(__signbit(finite)); CHECK(__fma_rn(x, y, z));
  CHECK(__dadd_rn(x, y)); CHECK(__dsub_rn(x, y)); CHECK(__dmul_rn(x, y)); CHECK(__ddiv_rn(x, y)); CHECK(__drcp_rn(x));
  CHECK(__dsqrt_rn(x)); CHECK(__double_as_longlong(nan(""))); CHECK(__double_as_longlong(nan("123")));
  CHECK(__double_as_longlong(nan("017"))); CHECK(__double_as_longlong(nan("12z")));
  AGAINST(__double_as_longlong(nan("0x1F")), __double_as_longlong(__builtin_nan("0x1F")));
  AGAINST(jn(-3, angle), -jn(3, angle));
}
