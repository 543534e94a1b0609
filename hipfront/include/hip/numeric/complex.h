//: hipFloatComplex
typedef float2 hipFloatComplex;
//: make_hipFloatComplex
__HIPFRONT_BOTH hipFloatComplex make_hipFloatComplex(float re, float im) { return make_float2(re, im); }
//: hipCrealf
__HIPFRONT_BOTH float hipCrealf(hipFloatComplex z) { return z.x; }
//: hipCimagf
__HIPFRONT_BOTH float hipCimagf(hipFloatComplex z) { return z.y; }
//: hipConjf
__HIPFRONT_BOTH hipFloatComplex hipConjf(hipFloatComplex z) { return make_hipFloatComplex(z.x, -z.y); }
//: hipCsqabsf
__HIPFRONT_BOTH float hipCsqabsf(hipFloatComplex z) { return z.x * z.x + z.y * z.y; }
//: hipCabsf
__HIPFRONT_BOTH float hipCabsf(hipFloatComplex z) { return __builtin_sqrtf(hipCsqabsf(z)); }
//: hipCaddf
__HIPFRONT_BOTH hipFloatComplex hipCaddf(hipFloatComplex a, hipFloatComplex b) {
  return make_hipFloatComplex(a.x + b.x, a.y + b.y);
}
//: hipCsubf
__HIPFRONT_BOTH hipFloatComplex hipCsubf(hipFloatComplex a, hipFloatComplex b) {
  return make_hipFloatComplex(a.x - b.x, a.y - b.y);
}
//: hipCmulf
__HIPFRONT_BOTH hipFloatComplex hipCmulf(hipFloatComplex a, hipFloatComplex b) {
  return make_hipFloatComplex(a.x * b.x - a.y * b.y, a.y * b.x + a.x * b.y);
}
//: hipCdivf
__HIPFRONT_BOTH hipFloatComplex hipCdivf(hipFloatComplex a, hipFloatComplex b) {
  const hipFloatComplex scaled = hipCmulf(a, hipConjf(b));
  const float norm = hipCsqabsf(b);
  return make_hipFloatComplex(scaled.x / norm, scaled.y / norm);
}
//: hipCfmaf
__HIPFRONT_BOTH hipFloatComplex hipCfmaf(hipFloatComplex a, hipFloatComplex b, hipFloatComplex c) {
  return make_hipFloatComplex(a.x * b.x + c.x - a.y * b.y, a.y * b.x + c.y + a.x * b.y);
}
//: hipDoubleComplex
typedef double2 hipDoubleComplex;
//: make_hipDoubleComplex
__HIPFRONT_BOTH hipDoubleComplex make_hipDoubleComplex(double re, double im) { return make_double2(re, im); }
//: hipCreal
__HIPFRONT_BOTH double hipCreal(hipDoubleComplex z) { return z.x; }
//: hipCimag
__HIPFRONT_BOTH double hipCimag(hipDoubleComplex z) { return z.y; }
//: hipConj
__HIPFRONT_BOTH hipDoubleComplex hipConj(hipDoubleComplex z) { return make_hipDoubleComplex(z.x, -z.y); }
//: hipCsqabs
__HIPFRONT_BOTH double hipCsqabs(hipDoubleComplex z) { return z.x * z.x + z.y * z.y; }
//: hipCabs
__HIPFRONT_BOTH double hipCabs(hipDoubleComplex z) { return __builtin_sqrt(hipCsqabs(z)); }
//: hipCadd
__HIPFRONT_BOTH hipDoubleComplex hipCadd(hipDoubleComplex a, hipDoubleComplex b) {
  return make_hipDoubleComplex(a.x + b.x, a.y + b.y);
}
//: hipCsub
__HIPFRONT_BOTH hipDoubleComplex hipCsub(hipDoubleComplex a, hipDoubleComplex b) {
  return make_hipDoubleComplex(a.x - b.x, a.y - b.y);
}
//: hipCmul
__HIPFRONT_BOTH hipDoubleComplex hipCmul(hipDoubleComplex a, hipDoubleComplex b) {
  return make_hipDoubleComplex(a.x * b.x - a.y * b.y, a.y * b.x + a.x * b.y);
}
//: hipCdiv
__HIPFRONT_BOTH hipDoubleComplex hipCdiv(hipDoubleComplex a, hipDoubleComplex b) {
  const hipDoubleComplex scaled = hipCmul(a, hipConj(b));
  const double norm = hipCsqabs(b);
  return make_hipDoubleComplex(scaled.x / norm, scaled.y / norm);
}
//: hipCfma
__HIPFRONT_BOTH hipDoubleComplex hipCfma(hipDoubleComplex a, hipDoubleComplex b, hipDoubleComplex c) {
  return make_hipDoubleComplex(a.x * b.x + c.x - a.y * b.y, a.y * b.x + c.y + a.x * b.y);
}
//: hipComplex
typedef hipFloatComplex hipComplex;
//: make_hipComplex
__HIPFRONT_BOTH hipComplex make_hipComplex(float re, float im) { return make_float2(re, im); }
//: hipComplexDoubleToFloat
__HIPFRONT_BOTH hipFloatComplex hipComplexDoubleToFloat(hipDoubleComplex z) { return make_float2(z.x, z.y); }
//: hipComplexFloatToDouble
__HIPFRONT_BOTH hipDoubleComplex hipComplexFloatToDouble(hipFloatComplex z) { return make_double2(z.x, z.y); }
