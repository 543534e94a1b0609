//: float_round_style round_indeterminate round_toward_zero round_to_nearest round_toward_infinity round_toward_neg_infinity
namespace std {
enum float_round_style { round_indeterminate = -1, round_toward_zero, round_to_nearest, round_toward_infinity, round_toward_neg_infinity };
}
//: float_denorm_style denorm_indeterminate denorm_absent denorm_present
namespace std {
enum float_denorm_style { denorm_indeterminate = -1, denorm_absent, denorm_present };
}
//: numeric_limits
// One class serves every type, because a chain of bases takes several times as long to instantiate.
// On the device, long double has the format of double.
#define __HIPFRONT_LIMIT(name, otherwise) __is_real ? __is_same(_T, float) ? __FLT_##name##__ : __DBL_##name##__ : otherwise
#define __HIPFRONT_LIMIT_FUNCTION(name, of_real, otherwise) \
  static constexpr _T name() noexcept { if constexpr (__is_real) return of_real; else otherwise }
#define __HIPFRONT_ZERO return _T();
#define __HIPFRONT_INTEGER(value) if constexpr (is_integer) return value; else return _T();
#define __HIPFRONT_REAL(name) __is_same(_T, float) ? __FLT_##name##__ : __DBL_##name##__
namespace std {
template <class _T> struct numeric_limits {
  static constexpr bool __is_real = __is_same(_T, float) || __is_same(_T, double) || __is_same(_T, long double),
                        is_integer = __is_integral(_T), is_specialized = __is_real || is_integer, is_exact = is_integer,
                        is_signed = is_specialized && __is_signed(_T), is_iec559 = __is_real, is_bounded = is_specialized,
                        is_modulo = is_integer && !is_signed && !__is_same(_T, bool), has_infinity = __is_real,
                        has_quiet_NaN = __is_real, has_signaling_NaN = __is_real, has_denorm_loss = false, traps = is_integer,
                        tinyness_before = false;
  static constexpr int digits = __HIPFRONT_LIMIT(MANT_DIG, __is_same(_T, bool) ? 1 : sizeof(_T) * 8 * is_integer - is_signed),
                       digits10 = __HIPFRONT_LIMIT(DIG, digits * 30103 / 100000), max_digits10 = __HIPFRONT_LIMIT(DECIMAL_DIG, 0),
                       min_exponent = __HIPFRONT_LIMIT(MIN_EXP, 0), min_exponent10 = __HIPFRONT_LIMIT(MIN_10_EXP, 0),
                       max_exponent = __HIPFRONT_LIMIT(MAX_EXP, 0), max_exponent10 = __HIPFRONT_LIMIT(MAX_10_EXP, 0),
                       radix = 2 * is_specialized;
  static constexpr float_denorm_style has_denorm = __is_real ? denorm_present : denorm_absent;
  static constexpr float_round_style round_style = __is_real ? round_to_nearest : round_toward_zero;
  __HIPFRONT_LIMIT_FUNCTION(max, __HIPFRONT_REAL(MAX), __HIPFRONT_INTEGER(((_T(1) << (digits - 1)) - 1) * 2 + 1))
  __HIPFRONT_LIMIT_FUNCTION(min, __HIPFRONT_REAL(MIN), __HIPFRONT_INTEGER(is_signed ? -max() - 1 : 0))
  __HIPFRONT_LIMIT_FUNCTION(lowest, -max(), return min();)
  __HIPFRONT_LIMIT_FUNCTION(epsilon, __HIPFRONT_REAL(EPSILON), __HIPFRONT_ZERO)
  __HIPFRONT_LIMIT_FUNCTION(denorm_min, __HIPFRONT_REAL(DENORM_MIN), __HIPFRONT_ZERO)
  __HIPFRONT_LIMIT_FUNCTION(round_error, 0.5, __HIPFRONT_ZERO)
  __HIPFRONT_LIMIT_FUNCTION(infinity, __builtin_inff(), __HIPFRONT_ZERO)
  __HIPFRONT_LIMIT_FUNCTION(quiet_NaN, __builtin_nanf(""), __HIPFRONT_ZERO)
  static constexpr _T signaling_NaN() noexcept {
    if constexpr (__is_same(_T, float)) return __builtin_nansf("");
    else if constexpr (__is_real) return __builtin_nans("");
    else return _T();
  }
};
template <class _T> struct numeric_limits<const _T> : numeric_limits<_T> {};
template <class _T> struct numeric_limits<volatile _T> : numeric_limits<_T> {};
template <class _T> struct numeric_limits<const volatile _T> : numeric_limits<_T> {};
}
