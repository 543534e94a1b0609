// FLAGS: --offload-arch=gfx942
// EXPECT: same-output
// The math library for floats.
#include "numbers.h"

extern "C" __global__ void run(unsigned *out, const unsigned *in) {
  const unsigned id = rank_in_grid();
  const float x = number<float>(in[id]), y = number<float>(in[id + 4000]), z = number<float>(in[id + 8000]);
  const float finite = (int(in[id]) >> 12) / float(4), row[] = {x, y, z};
  const int n = int(in[id + 12000] % 21) - 10;
  float first, second;
  int whole;
  CHECK(acosf(x)); CHECK(acoshf(x)); CHECK(asinf(x)); CHECK(asinhf(x)); CHECK(atanf(x)); CHECK(atanhf(x));
  CHECK(cbrtf(x)); CHECK(ceilf(x)); CHECK(cosf(x)); CHECK(coshf(x)); CHECK(erff(x)); CHECK(erfcf(x)); CHECK(expf(x));
  CHECK(exp2f(x)); CHECK(expm1f(x)); CHECK(fabsf(x)); CHECK(floorf(x)); CHECK(lgammaf(x)); CHECK(logf(x));
  CHECK(log10f(x)); CHECK(log1pf(x)); CHECK(log2f(x)); CHECK(logbf(x)); CHECK(nearbyintf(x)); CHECK(rintf(x));
  CHECK(roundf(x)); CHECK(sinf(x)); CHECK(sinhf(x)); CHECK(sqrtf(x)); CHECK(tanf(x)); CHECK(tanhf(x));
  CHECK(tgammaf(x)); CHECK(truncf(x)); CHECK(ilogbf(x)); CHECK(cospif(x)); CHECK(sinpif(x)); CHECK(cyl_bessel_i0f(x));
  CHECK(cyl_bessel_i1f(x)); CHECK(erfcinvf(x)); CHECK(erfcxf(x)); CHECK(erfinvf(x)); CHECK(exp10f(x)); CHECK(j0f(x));
  CHECK(j1f(x)); CHECK(y0f(x)); CHECK(y1f(x)); CHECK(normcdff(x)); CHECK(normcdfinvf(x)); CHECK(rcbrtf(x));
  CHECK(rsqrtf(x)); CHECK(atan2f(x, y)); CHECK(copysignf(x, y)); CHECK(fdimf(x, y)); CHECK(fmaxf(x, y));
  CHECK(fminf(x, y)); CHECK(fmodf(x, y)); CHECK(hypotf(x, y)); CHECK(nextafterf(x, y)); CHECK(powf(x, y));
  CHECK(remainderf(x, y)); CHECK(rhypotf(x, y)); CHECK(lrintf(finite)); CHECK(llrintf(finite));
  CHECK(lroundf(finite)); CHECK(llroundf(finite)); CHECK(fmaf(x, y, z)); CHECK(norm3df(x, y, z));
  CHECK(rnorm3df(x, y, z)); CHECK(norm4df(x, y, z, finite)); CHECK(rnorm4df(x, y, z, finite)); CHECK(normf(3, row));
  CHECK(rnormf(3, row)); CHECK(powif(x, n)); CHECK(ldexpf(x, n)); CHECK(scalbnf(x, n)); CHECK(scalblnf(x, n));
  CHECK(scalblnf(x, n * 1000000000L)); CHECK(jnf(n + 10, x)); CHECK(ynf(n + 10, x)); CHECK(frexpf(finite, &whole));
  CHECK(whole); CHECK(modff(x, &first)); CHECK(first); CHECK(remquof(x, y, &whole)); CHECK(whole);
  CHECK(sincosf(x, &first, &second), first); CHECK(second); CHECK(sincospif(x, &first, &second), first);
  CHECK(second); CHECK(__finitef(x)); CHECK(__isinff(x)); CHECK(__isnanf(x)); CHECK(__signbitf(finite));
  CHECK(__fmaf_rn(x, y, z)); CHECK(__fadd_rn(x, y)); CHECK(__fsub_rn(x, y)); CHECK(__fmul_rn(x, y));
  CHECK(__fdiv_rn(x, y)); CHECK(__frcp_rn(x)); CHECK(__fsqrt_rn(x)); CHECK(__float_as_int(nanf("")));
  CHECK(__float_as_int(nanf("123"))); CHECK(__float_as_int(nanf("017"))); CHECK(__float_as_int(nanf("12z")));
  CHECK(__sinf(x)); CHECK(__cosf(x)); CHECK(__tanf(x)); CHECK(__expf(x)); CHECK(__exp10f(x)); CHECK(__logf(x));
  CHECK(__log2f(x)); CHECK(__log10f(x)); CHECK(__saturatef(x)); CHECK(__frsqrt_rn(x)); CHECK(__powf(x, y));
  CHECK(__fdividef(x, y)); CHECK(fdividef(x, y)); CHECK(__sincosf(x, &first, &second), first); CHECK(second);
  AGAINST(__float_as_int(nanf("0x1F")), __float_as_int(__builtin_nanf("0x1F"))); AGAINST(jnf(-3, x), -jnf(3, x));
}
