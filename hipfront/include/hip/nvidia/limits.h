// The limits of libcu++, which are the standard's but also know CUDA's narrow types.
//: numeric_limits
namespace cuda {
namespace std {
template <class _Tp> class numeric_limits : public ::std::numeric_limits<_Tp> {};
template <class _Tp> class numeric_limits<const _Tp> : public numeric_limits<_Tp> {};
template <class _Tp> class numeric_limits<volatile _Tp> : public numeric_limits<_Tp> {};
template <class _Tp> class numeric_limits<const volatile _Tp> : public numeric_limits<_Tp> {};
}
}
//: __hip_narrow_limits
// A `_Tp` is made from a `_Raw`, and `_Top` is the code of its largest value. The ranges of exponents are libcu++'s.
template <class _Tp, class _Raw, int _Exponent, int _Fraction, int _Top, int _Least, int _Most, int _Least10, int _Most10>
class __hip_narrow_limits : public std::numeric_limits<float> {
  static constexpr int __bias = (1 << (_Exponent - 1)) - 1, __sign = 1 << (_Exponent + _Fraction);
  static constexpr bool _Infinite = _Exponent > 4;
  static constexpr _Tp __of(int __code) {
    if constexpr (sizeof(_Tp) == 1) return __builtin_bit_cast(_Tp, _Raw(__code));
    else return _Raw{.x = static_cast<unsigned short>(__code)};
  }

 public:
  static constexpr bool is_iec559 = sizeof(_Tp) == 2, has_infinity = _Infinite, has_signaling_NaN = _Infinite, traps = false;
  static constexpr int digits = _Fraction + 1, digits10 = _Fraction * 301 / 1000, max_digits10 = 2 + digits * 301 / 1000;
  static constexpr int min_exponent = _Least, max_exponent = _Most, min_exponent10 = _Least10, max_exponent10 = _Most10;
  static constexpr _Tp min() noexcept { return __of(1 << _Fraction); }
  static constexpr _Tp max() noexcept { return __of(_Top); }
  static constexpr _Tp lowest() noexcept { return __of(__sign | _Top); }
  static constexpr _Tp epsilon() noexcept { return __of((__bias - _Fraction) << _Fraction); }
  static constexpr _Tp round_error() noexcept { return __of((__bias - 1) << _Fraction); }
  static constexpr _Tp infinity() noexcept { return __of(_Infinite ? _Top + 1 : 0); }
  static constexpr _Tp quiet_NaN() noexcept { return __of(_Infinite ? (_Top + 1) | 1 << (_Fraction - 1) : _Top + 1); }
  static constexpr _Tp signaling_NaN() noexcept { return __of(_Infinite ? (_Top + 1) | 1 << (_Fraction - 2) : 0); }
  static constexpr _Tp denorm_min() noexcept { return __of(1); }
};
//: __HIP_NARROW_LIMITS
#define __HIP_NARROW_LIMITS(type, ...) \
  namespace cuda { namespace std { template <> class numeric_limits<type> : public __hip_narrow_limits<type, __VA_ARGS__> {}; } }
//: __half
__HIP_NARROW_LIMITS(__half, __half_raw, 5, 10, 0x7bff, -13, 16, -4, 4)
//: __nv_bfloat16
__HIP_NARROW_LIMITS(__nv_bfloat16, __nv_bfloat16_raw, 8, 7, 0x7f7f, -125, 128, -37, 38)
//: __nv_fp8_e4m3
__HIP_NARROW_LIMITS(__nv_fp8_e4m3, unsigned char, 4, 3, 0x7e, -6, 8, -2, 2)
//: __nv_fp8_e5m2
__HIP_NARROW_LIMITS(__nv_fp8_e5m2, unsigned char, 5, 2, 0x7b, -15, 15, -5, 4)
//: __nv_fp8_e8m0
// Left incomplete, so that asking is an error and not the answers for an unknown type.
namespace cuda { namespace std { template <> class numeric_limits<__nv_fp8_e8m0>; } }
