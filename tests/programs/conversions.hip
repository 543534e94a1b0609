// FLAGS: --offload-arch=gfx1100
// EXPECT: same-output
// Conversions in each rounding mode. A quarter of the inputs lie half way between two integers.
#include "check.h"

extern "C" __global__ void run(unsigned *out, const unsigned *in) {
  const unsigned id = rank_in_grid();
  const u64 p = wide_input(in, id);
  const float f = (int(in[id]) >> 10) / 4.0f, uf = f * (f < 0 ? -1 : 1);
  const double d = int(in[id]) / 4.0, ud = d * (d < 0 ? -1 : 1), any = i64(p) * 0x1p-20;
  CHECK(__float2int_rn(f)); CHECK(__float2int_rd(f)); CHECK(__float2int_ru(f)); CHECK(__float2int_rz(f));
  CHECK(__int2float_rn(p)); CHECK(__int2float_rd(p)); CHECK(__int2float_ru(p)); CHECK(__int2float_rz(p));
  CHECK(__float2uint_rn(uf)); CHECK(__float2uint_rd(uf)); CHECK(__float2uint_ru(uf)); CHECK(__float2uint_rz(uf));
  CHECK(__uint2float_rn(p)); CHECK(__uint2float_rd(p)); CHECK(__uint2float_ru(p)); CHECK(__uint2float_rz(p));
  CHECK(__float2ll_rn(f)); CHECK(__float2ll_rd(f)); CHECK(__float2ll_ru(f)); CHECK(__float2ll_rz(f));
  CHECK(__ll2float_rn(p)); CHECK(__ll2float_rd(p)); CHECK(__ll2float_ru(p)); CHECK(__ll2float_rz(p));
  CHECK(__float2ull_rn(uf)); CHECK(__float2ull_rd(uf)); CHECK(__float2ull_ru(uf)); CHECK(__float2ull_rz(uf));
  CHECK(__ull2float_rn(p)); CHECK(__ull2float_rd(p)); CHECK(__ull2float_ru(p)); CHECK(__ull2float_rz(p));
  CHECK(__double2int_rn(d)); CHECK(__double2int_rd(d)); CHECK(__double2int_ru(d)); CHECK(__double2int_rz(d));
  CHECK(__int2double_rn(p)); CHECK(__double2uint_rn(ud)); CHECK(__double2uint_rd(ud)); CHECK(__double2uint_ru(ud));
  CHECK(__double2uint_rz(ud)); CHECK(__uint2double_rn(p)); CHECK(__double2ll_rn(d)); CHECK(__double2ll_rd(d));
  CHECK(__double2ll_ru(d)); CHECK(__double2ll_rz(d)); CHECK(__ll2double_rn(p)); CHECK(__ll2double_rd(p));
  CHECK(__ll2double_ru(p)); CHECK(__ll2double_rz(p)); CHECK(__double2ull_rn(ud)); CHECK(__double2ull_rd(ud));
  CHECK(__double2ull_ru(ud)); CHECK(__double2ull_rz(ud)); CHECK(__ull2double_rn(p)); CHECK(__ull2double_rd(p));
  CHECK(__ull2double_ru(p)); CHECK(__ull2double_rz(p)); CHECK(__double2float_rn(any)); CHECK(__double2float_rd(any));
  CHECK(__double2float_ru(any)); CHECK(__double2float_rz(any)); CHECK(__float_as_int(f)); CHECK(__float_as_uint(f));
  CHECK(__int_as_float(p)); CHECK(__uint_as_float(p)); CHECK(__double_as_longlong(d)); CHECK(__longlong_as_double(p));
  CHECK(__double2hiint(any)); CHECK(__double2loint(any)); CHECK(__hiloint2double(p, in[id]));
}
