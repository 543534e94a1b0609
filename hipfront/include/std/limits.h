//: float_round_style round_indeterminate round_toward_zero round_to_nearest round_toward_infinity round_toward_neg_infinity
namespace std {
enum float_round_style { round_indeterminate = -1, round_toward_zero, round_to_nearest, round_toward_infinity, round_toward_neg_infinity };
}
//: float_denorm_style denorm_indeterminate denorm_absent denorm_present
namespace std {
enum float_denorm_style { denorm_indeterminate = -1, denorm_absent, denorm_present };
}
//: numeric_limits
namespace std {
template <class _T> struct __no_limits {
  static constexpr bool is_specialized = false, is_signed = false, is_integer = false, is_exact = false, is_iec559 = false,
                        is_bounded = false, is_modulo = false, has_infinity = false, has_quiet_NaN = false,
                        has_signaling_NaN = false, has_denorm_loss = false, traps = false, tinyness_before = false;
  static constexpr int digits = 0, digits10 = 0, max_digits10 = 0, radix = 0, min_exponent = 0, min_exponent10 = 0,
                       max_exponent = 0, max_exponent10 = 0;
  static constexpr float_denorm_style has_denorm = denorm_absent;
  static constexpr float_round_style round_style = round_toward_zero;
  static constexpr _T min() noexcept { return _T(); }
  static constexpr _T max() noexcept { return _T(); }
  static constexpr _T lowest() noexcept { return _T(); }
  static constexpr _T epsilon() noexcept { return _T(); }
  static constexpr _T round_error() noexcept { return _T(); }
  static constexpr _T infinity() noexcept { return _T(); }
  static constexpr _T quiet_NaN() noexcept { return _T(); }
  static constexpr _T signaling_NaN() noexcept { return _T(); }
  static constexpr _T denorm_min() noexcept { return _T(); }
};
template <class _T> struct __integer_limits : __no_limits<_T> {
  static constexpr bool is_specialized = true, is_signed = __is_signed(_T), is_integer = true, is_exact = true, is_bounded = true,
                        is_modulo = !is_signed && !__is_same(_T, bool), traps = true;
  static constexpr int digits = __is_same(_T, bool) ? 1 : sizeof(_T) * 8 - is_signed, digits10 = digits * 30103 / 100000, radix = 2;
  static constexpr _T max() noexcept { return _T(((_T(1) << (digits - 1)) - 1) * 2 + 1); }
  static constexpr _T min() noexcept { return is_signed ? _T(-max() - 1) : _T(); }
  static constexpr _T lowest() noexcept { return min(); }
};
#define __HIPFRONT_FLOAT_LIMITS(P, suffix) \
  static constexpr int digits = P##MANT_DIG__, digits10 = P##DIG__, max_digits10 = P##DECIMAL_DIG__, min_exponent = P##MIN_EXP__, \
                       min_exponent10 = P##MIN_10_EXP__, max_exponent = P##MAX_EXP__, max_exponent10 = P##MAX_10_EXP__; \
  static constexpr _T min() noexcept { return P##MIN__; } \
  static constexpr _T max() noexcept { return P##MAX__; } \
  static constexpr _T lowest() noexcept { return -P##MAX__; } \
  static constexpr _T epsilon() noexcept { return P##EPSILON__; } \
  static constexpr _T denorm_min() noexcept { return P##DENORM_MIN__; } \
  static constexpr _T signaling_NaN() noexcept { return __builtin_nans##suffix(""); }
template <class _T> struct __real_limits : __no_limits<_T> {
  static constexpr bool is_specialized = true, is_signed = true, is_iec559 = true, is_bounded = true, has_infinity = true,
                        has_quiet_NaN = true, has_signaling_NaN = true;
  static constexpr int radix = 2;
  static constexpr float_denorm_style has_denorm = denorm_present;
  static constexpr float_round_style round_style = round_to_nearest;
  static constexpr _T round_error() noexcept { return 0.5; }
  static constexpr _T infinity() noexcept { return __builtin_inff(); }
  static constexpr _T quiet_NaN() noexcept { return __builtin_nanf(""); }
};
template <class _T> struct __float_limits : __real_limits<_T> { __HIPFRONT_FLOAT_LIMITS(__FLT_, f) };
// On the device, long double has the format of double.
template <class _T> struct __double_limits : __real_limits<_T> { __HIPFRONT_FLOAT_LIMITS(__DBL_, ) };
template <class _T>
struct numeric_limits : conditional_t<__is_integral(_T), __integer_limits<_T>,
                        conditional_t<__is_same(_T, float), __float_limits<_T>,
                        conditional_t<is_floating_point_v<_T>, __double_limits<_T>, __no_limits<_T>>>> {};
template <class _T> struct numeric_limits<const _T> : numeric_limits<_T> {};
template <class _T> struct numeric_limits<volatile _T> : numeric_limits<_T> {};
template <class _T> struct numeric_limits<const volatile _T> : numeric_limits<_T> {};
}
