// <ratio>
//: ratio
namespace std {
constexpr intmax_t __ratio_divisor(intmax_t __a, intmax_t __b) { return __b ? __ratio_divisor(__b, __a % __b) : __a < 0 ? -__a : __a; }
template <intmax_t _Num, intmax_t _Den = 1> struct ratio {
  static_assert(_Den != 0, "the denominator is zero");
  static constexpr intmax_t num = (_Den < 0 ? -_Num : _Num) / __ratio_divisor(_Num, _Den), den = (_Den < 0 ? -_Den : _Den) / __ratio_divisor(_Num, _Den);
  using type = ratio<num, den>;
};
}
//: ratio_add ratio_subtract ratio_multiply ratio_divide
namespace std {
// Terms are 128 bits wide until they are reduced.
constexpr __int128 __wide_divisor(__int128 __a, __int128 __b) { return __b ? __wide_divisor(__b, __a % __b) : __a; }
template <__int128 _Num, __int128 _Den> struct __reduced : ratio<_Num / __wide_divisor(_Num, _Den), _Den / __wide_divisor(_Num, _Den)> {};
template <class _A, class _B> using ratio_add = typename __reduced<__int128(_A::num) * _B::den + __int128(_B::num) * _A::den, __int128(_A::den) * _B::den>::type;
template <class _A, class _B> using ratio_subtract = ratio_add<_A, ratio<-_B::num, _B::den>>;
template <class _A, class _B> using ratio_multiply = typename __reduced<__int128(_A::num) * _B::num, __int128(_A::den) * _B::den>::type;
template <class _A, class _B> using ratio_divide = ratio_multiply<_A, ratio<_B::den, _B::num>>;
}
//: __HIPFRONT_COMPARE_RATIOS
#define __HIPFRONT_COMPARE_RATIOS(name, op) \
  namespace std { \
  template <class _A, class _B> inline constexpr bool name##_v = (__int128(_A::num) * _B::den op __int128(_B::num) * _A::den); \
  template <class _A, class _B> struct name : integral_constant<bool, name##_v<_A, _B>> {}; \
  }
//: ratio_equal ratio_equal_v
__HIPFRONT_COMPARE_RATIOS(ratio_equal, ==)
//: ratio_not_equal ratio_not_equal_v
__HIPFRONT_COMPARE_RATIOS(ratio_not_equal, !=)
//: ratio_less ratio_less_v
__HIPFRONT_COMPARE_RATIOS(ratio_less, <)
//: ratio_less_equal ratio_less_equal_v
__HIPFRONT_COMPARE_RATIOS(ratio_less_equal, <=)
//: ratio_greater ratio_greater_v
__HIPFRONT_COMPARE_RATIOS(ratio_greater, >)
//: ratio_greater_equal ratio_greater_equal_v
__HIPFRONT_COMPARE_RATIOS(ratio_greater_equal, >=)
//: atto
namespace std { using atto = ratio<1, 1000000000000000000>; }
//: femto
namespace std { using femto = ratio<1, 1000000000000000>; }
//: pico
namespace std { using pico = ratio<1, 1000000000000>; }
//: nano
namespace std { using nano = ratio<1, 1000000000>; }
//: micro
namespace std { using micro = ratio<1, 1000000>; }
//: milli
namespace std { using milli = ratio<1, 1000>; }
//: centi
namespace std { using centi = ratio<1, 100>; }
//: deci
namespace std { using deci = ratio<1, 10>; }
//: deca
namespace std { using deca = ratio<10, 1>; }
//: hecto
namespace std { using hecto = ratio<100, 1>; }
//: kilo
namespace std { using kilo = ratio<1000, 1>; }
//: mega
namespace std { using mega = ratio<1000000, 1>; }
//: giga
namespace std { using giga = ratio<1000000000, 1>; }
//: tera
namespace std { using tera = ratio<1000000000000, 1>; }
//: peta
namespace std { using peta = ratio<1000000000000000, 1>; }
//: exa
namespace std { using exa = ratio<1000000000000000000, 1>; }
