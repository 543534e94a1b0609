// The standard part of the math library, under std.
//: acos
namespace std { using ::acos; }
//: acosf
namespace std { using ::acosf; }
//: acosh
namespace std { using ::acosh; }
//: acoshf
namespace std { using ::acoshf; }
//: asin
namespace std { using ::asin; }
//: asinf
namespace std { using ::asinf; }
//: asinh
namespace std { using ::asinh; }
//: asinhf
namespace std { using ::asinhf; }
//: atan
namespace std { using ::atan; }
//: atanf
namespace std { using ::atanf; }
//: atan2
namespace std { using ::atan2; }
//: atan2f
namespace std { using ::atan2f; }
//: atanh
namespace std { using ::atanh; }
//: atanhf
namespace std { using ::atanhf; }
//: cbrt
namespace std { using ::cbrt; }
//: cbrtf
namespace std { using ::cbrtf; }
//: ceil
namespace std { using ::ceil; }
//: ceilf
namespace std { using ::ceilf; }
//: copysign
namespace std { using ::copysign; }
//: copysignf
namespace std { using ::copysignf; }
//: cos
namespace std { using ::cos; }
//: cosf
namespace std { using ::cosf; }
//: cosh
namespace std { using ::cosh; }
//: coshf
namespace std { using ::coshf; }
//: erf
namespace std { using ::erf; }
//: erff
namespace std { using ::erff; }
//: erfc
namespace std { using ::erfc; }
//: erfcf
namespace std { using ::erfcf; }
//: exp
namespace std { using ::exp; }
//: expf
namespace std { using ::expf; }
//: exp2
namespace std { using ::exp2; }
//: exp2f
namespace std { using ::exp2f; }
//: expm1
namespace std { using ::expm1; }
//: expm1f
namespace std { using ::expm1f; }
//: fabs
namespace std { using ::fabs; }
//: fabsf
namespace std { using ::fabsf; }
//: fdim
namespace std { using ::fdim; }
//: fdimf
namespace std { using ::fdimf; }
//: floor
namespace std { using ::floor; }
//: floorf
namespace std { using ::floorf; }
//: fma
namespace std { using ::fma; }
//: fmaf
namespace std { using ::fmaf; }
//: fmax
namespace std { using ::fmax; }
//: fmaxf
namespace std { using ::fmaxf; }
//: fmin
namespace std { using ::fmin; }
//: fminf
namespace std { using ::fminf; }
//: fmod
namespace std { using ::fmod; }
//: fmodf
namespace std { using ::fmodf; }
//: frexp
namespace std { using ::frexp; }
//: frexpf
namespace std { using ::frexpf; }
//: hypot
namespace std { using ::hypot; }
//: hypotf
namespace std { using ::hypotf; }
//: ilogb
namespace std { using ::ilogb; }
//: ilogbf
namespace std { using ::ilogbf; }
//: ldexp
namespace std { using ::ldexp; }
//: ldexpf
namespace std { using ::ldexpf; }
//: lgamma
namespace std { using ::lgamma; }
//: lgammaf
namespace std { using ::lgammaf; }
//: llrint
namespace std { using ::llrint; }
//: llrintf
namespace std { using ::llrintf; }
//: llround
namespace std { using ::llround; }
//: llroundf
namespace std { using ::llroundf; }
//: log
namespace std { using ::log; }
//: logf
namespace std { using ::logf; }
//: log10
namespace std { using ::log10; }
//: log10f
namespace std { using ::log10f; }
//: log1p
namespace std { using ::log1p; }
//: log1pf
namespace std { using ::log1pf; }
//: log2
namespace std { using ::log2; }
//: log2f
namespace std { using ::log2f; }
//: logb
namespace std { using ::logb; }
//: logbf
namespace std { using ::logbf; }
//: lrint
namespace std { using ::lrint; }
//: lrintf
namespace std { using ::lrintf; }
//: lround
namespace std { using ::lround; }
//: lroundf
namespace std { using ::lroundf; }
//: modf
namespace std { using ::modf; }
//: modff
namespace std { using ::modff; }
//: nan
namespace std { using ::nan; }
//: nanf
namespace std { using ::nanf; }
//: nearbyint
namespace std { using ::nearbyint; }
//: nearbyintf
namespace std { using ::nearbyintf; }
//: nextafter
namespace std { using ::nextafter; }
//: nextafterf
namespace std { using ::nextafterf; }
//: pow
namespace std { using ::pow; }
//: powf
namespace std { using ::powf; }
//: remainder
namespace std { using ::remainder; }
//: remainderf
namespace std { using ::remainderf; }
//: remquo
namespace std { using ::remquo; }
//: remquof
namespace std { using ::remquof; }
//: rint
namespace std { using ::rint; }
//: rintf
namespace std { using ::rintf; }
//: round
namespace std { using ::round; }
//: roundf
namespace std { using ::roundf; }
//: scalbln
namespace std { using ::scalbln; }
//: scalblnf
namespace std { using ::scalblnf; }
//: scalbn
namespace std { using ::scalbn; }
//: scalbnf
namespace std { using ::scalbnf; }
//: sin
namespace std { using ::sin; }
//: sinf
namespace std { using ::sinf; }
//: sinh
namespace std { using ::sinh; }
//: sinhf
namespace std { using ::sinhf; }
//: sqrt
namespace std { using ::sqrt; }
//: sqrtf
namespace std { using ::sqrtf; }
//: tan
namespace std { using ::tan; }
//: tanf
namespace std { using ::tanf; }
//: tanh
namespace std { using ::tanh; }
//: tanhf
namespace std { using ::tanhf; }
//: tgamma
namespace std { using ::tgamma; }
//: tgammaf
namespace std { using ::tgammaf; }
//: trunc
namespace std { using ::trunc; }
//: truncf
namespace std { using ::truncf; }
//: abs
namespace std { using ::abs; }
//: labs
namespace std { using ::labs; }
//: llabs
namespace std { using ::llabs; }
//: fpclassify
namespace std { using ::fpclassify; }
//: isfinite
namespace std { using ::isfinite; }
//: isgreater
namespace std { using ::isgreater; }
//: isgreaterequal
namespace std { using ::isgreaterequal; }
//: isinf
namespace std { using ::isinf; }
//: isless
namespace std { using ::isless; }
//: islessequal
namespace std { using ::islessequal; }
//: islessgreater
namespace std { using ::islessgreater; }
//: isnan
namespace std { using ::isnan; }
//: isnormal
namespace std { using ::isnormal; }
//: signbit
namespace std { using ::signbit; }
//: isunordered
namespace std { using ::isunordered; }
//: float_t
typedef float float_t;
namespace std { using ::float_t; }
//: double_t
typedef double double_t;
namespace std { using ::double_t; }
//: lerp()
namespace std {
#if __cplusplus >= 202002L
// Exact at both ends, and monotonic.
#define __HIPFRONT_LERP(_T) \
  constexpr _T lerp(_T __a, _T __b, _T __t) noexcept { \
    if ((__a <= 0 && __b >= 0) || (__a >= 0 && __b <= 0)) return __t * __b + (1 - __t) * __a; \
    if (__t == 1) return __b; \
    _T __x = __a + __t * (__b - __a); \
    return ((__t > 1) == (__b > __a) ? __b < __x : __b > __x) ? __x : __b; \
  }
__HIPFRONT_LERP(float) __HIPFRONT_LERP(double) __HIPFRONT_LERP(long double)
#endif
}
