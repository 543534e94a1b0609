// <complex>. Where a formula decides the last bits of a result, it is the one that Clang and libstdc++ use on the device.
//: __HIPFRONT_BOTH_SIDES
#define __HIPFRONT_BOTH_SIDES __attribute__((host, device)) inline
//: complex
namespace std {
template <class _T> class complex;
template <class _T> inline constexpr int __precision = __is_same(_T, float) + 2 * __is_same(_T, double) + 3 * __is_same(_T, long double);

// For floating types, products and quotients follow Annex G of the C standard: an infinite result is not lost as two NaNs.
template <class _T> constexpr _T __signed_flag(bool __is_set, _T __sign) { return __builtin_copysign(__is_set, __sign); }
template <class _T> constexpr bool __is_infinite(_T __re, _T __im) { return __builtin_isinf(__re) || __builtin_isinf(__im); }
template <class _T> constexpr void __to_direction(_T &__re, _T &__im) {
  __re = std::__signed_flag(__builtin_isinf(__re), __re);
  __im = std::__signed_flag(__builtin_isinf(__im), __im);
}
template <class... _T> constexpr void __clear_nans(_T &...__parts) { ((__parts = __builtin_isnan(__parts) ? std::__signed_flag(false, __parts) : __parts), ...); }

template <class _T> constexpr complex<_T> __product(_T __a, _T __b, _T __c, _T __d) {
  _T __re = __a * __c - __b * __d, __im = __a * __d + __b * __c;
#ifndef __FAST_MATH__
  if constexpr (__precision<_T> != 0)
    if (__builtin_expect(__builtin_isnan(__re) && __builtin_isnan(__im), 0)) {
      bool __left = std::__is_infinite(__a, __b), __right = std::__is_infinite(__c, __d);
      if (__left || __right || std::__is_infinite(__a * __c, __b * __d) || std::__is_infinite(__a * __d, __b * __c)) {
        if (__left) std::__to_direction(__a, __b);
        if (__right) std::__to_direction(__c, __d);
        std::__clear_nans(__a, __b, __c, __d);
        return {_T(__builtin_inff()) * (__a * __c - __b * __d), _T(__builtin_inff()) * (__a * __d + __b * __c)};
      }
    }
#endif
  return {__re, __im};
}
template <class _T> __HIPFRONT_BOTH_SIDES complex<_T> __scaled_quotient(_T __a, _T __b, _T __c, _T __d) {
  _T __exponent = std::logb(std::fmax(std::fabs(__c), std::fabs(__d)));
  int __shift = __builtin_isfinite(__exponent) ? -int(__exponent) : 0;
  __c = std::scalbn(__c, __shift), __d = std::scalbn(__d, __shift);
  _T __divisor = __c * __c + __d * __d, __scale = __builtin_inff();
  _T __re = std::scalbn((__a * __c + __b * __d) / __divisor, __shift), __im = std::scalbn((__b * __c - __a * __d) / __divisor, __shift);
  if (!__builtin_isnan(__re) || !__builtin_isnan(__im)) return {__re, __im};
  if (__divisor == 0) return {std::copysign(__scale, __c) * __a, std::copysign(__scale, __c) * __b};
  if (std::__is_infinite(__a, __b) && __builtin_isfinite(__c) && __builtin_isfinite(__d)) std::__to_direction(__a, __b);
  else if (std::__is_infinite(__c, __d) && __builtin_isfinite(__a) && __builtin_isfinite(__b)) std::__to_direction(__c, __d), __scale = 0;
  else return {__re, __im};
  return {__scale * (__a * __c + __b * __d), __scale * (__b * __c - __a * __d)};
}
template <class _T> constexpr complex<_T> __quotient(_T __a, _T __b, _T __c, _T __d) {
#ifndef __FAST_MATH__
  if constexpr (__precision<_T> != 0)
    if (!__builtin_is_constant_evaluated()) return std::__scaled_quotient<conditional_t<__is_same(_T, float), float, double>>(__a, __b, __c, __d);
#endif
  _T __divisor = __c * __c + __d * __d;
  return complex<_T>((__a * __c + __b * __d) / __divisor, (__b * __c - __a * __d) / __divisor);
}

template <class _T> class complex {
  _T __re, __im;

 public:
  using value_type = _T;
  constexpr complex(_T __x = _T(), _T __y = _T()) : __re(__x), __im(__y) {}
  template <class _U> constexpr explicit(__precision<_T> && __precision<_T> < __precision<_U>) complex(const complex<_U> &__z) : __re(__z.real()), __im(__z.imag()) {}
  constexpr _T real() const { return __re; }
  constexpr _T imag() const { return __im; }
  constexpr void real(_T __x) { __re = __x; }
  constexpr void imag(_T __y) { __im = __y; }
  constexpr complex &operator=(_T __x) { return __re = __x, __im = _T(), *this; }
  constexpr complex &operator+=(_T __x) { return __re += __x, *this; }
  constexpr complex &operator-=(_T __x) { return __re -= __x, *this; }
  constexpr complex &operator*=(_T __x) { return __re *= __x, __im *= __x, *this; }
  constexpr complex &operator/=(_T __x) { return __re /= __x, __im /= __x, *this; }
  template <class _U> constexpr complex &operator=(const complex<_U> &__z) { return __re = __z.real(), __im = __z.imag(), *this; }
  template <class _U> constexpr complex &operator+=(const complex<_U> &__z) { return __re += __z.real(), __im += __z.imag(), *this; }
  template <class _U> constexpr complex &operator-=(const complex<_U> &__z) { return __re -= __z.real(), __im -= __z.imag(), *this; }
  template <class _U> constexpr complex &operator*=(const complex<_U> &__z) { return *this = std::__product<_T>(__re, __im, __z.real(), __z.imag()); }
  template <class _U> constexpr complex &operator/=(const complex<_U> &__z) { return *this = std::__quotient<_T>(__re, __im, __z.real(), __z.imag()); }
};

#define __HIPFRONT_COMPLEX_OPERATOR(op, with_scalar_first) \
  template <class _T> constexpr complex<_T> operator op(const complex<_T> &__a, const complex<_T> &__b) { return complex<_T>(__a) op##= __b; } \
  template <class _T> constexpr complex<_T> operator op(const complex<_T> &__a, const _T &__b) { return complex<_T>(__a) op##= __b; } \
  template <class _T> constexpr complex<_T> operator op(const _T &__a, const complex<_T> &__b) { return with_scalar_first; }
template <class _T> constexpr complex<_T> operator+(const complex<_T> &__z) { return __z; }
template <class _T> constexpr complex<_T> operator-(const complex<_T> &__z) { return complex<_T>(-__z.real(), -__z.imag()); }
__HIPFRONT_COMPLEX_OPERATOR(+, complex<_T>(__b) += __a)
__HIPFRONT_COMPLEX_OPERATOR(-, -__b += __a)
__HIPFRONT_COMPLEX_OPERATOR(*, complex<_T>(__b) *= __a)
__HIPFRONT_COMPLEX_OPERATOR(/, complex<_T>(__a) /= __b)
#define __HIPFRONT_COMPLEX_EQUALITY(Left, Right) \
  template <class _T> constexpr bool operator==(const Left &__a, const Right &__b) { \
    return complex<_T>(__a).real() == complex<_T>(__b).real() && complex<_T>(__a).imag() == complex<_T>(__b).imag(); \
  } \
  template <class _T> constexpr bool operator!=(const Left &__a, const Right &__b) { return !(__a == __b); }
__HIPFRONT_COMPLEX_EQUALITY(complex<_T>, complex<_T>)
__HIPFRONT_COMPLEX_EQUALITY(complex<_T>, _T)
__HIPFRONT_COMPLEX_EQUALITY(_T, complex<_T>)
}
//: __floating_t
namespace std {
template <class _T> using __floating_t = enable_if_t<is_arithmetic_v<_T>, conditional_t<__is_integral(_T), double, _T>>;
}
//: __HIPFRONT_OF_COMPLEX
// A function of `__z`, whose parts are `__x` and `__y`.
#define __HIPFRONT_OF_COMPLEX(Result, name, ...) \
  namespace std { \
  template <class _T> __HIPFRONT_BOTH_SIDES Result name(const complex<_T> &__z) { \
    [[maybe_unused]] _T __x = __z.real(), __y = __z.imag(); \
    __VA_ARGS__; \
  } \
  }
//: __HIPFRONT_PART_OF_COMPLEX
// The same, for a constexpr function that also takes a real number.
#define __HIPFRONT_PART_OF_COMPLEX(Result, name, ...) \
  namespace std { \
  template <class _T> constexpr Result name(const complex<_T> &__z) { return __VA_ARGS__; } \
  template <class _Real, class _T = __floating_t<_Real>> constexpr Result name(_Real __x) { return std::name(complex<_T>(__x)); } \
  }
//: complex+real()
__HIPFRONT_PART_OF_COMPLEX(_T, real, __z.real())
//: complex+imag()
__HIPFRONT_PART_OF_COMPLEX(_T, imag, __z.imag())
//: complex+norm()
__HIPFRONT_PART_OF_COMPLEX(_T, norm, __z.real() * __z.real() + __z.imag() * __z.imag())
//: complex+conj()
__HIPFRONT_PART_OF_COMPLEX(complex<_T>, conj, complex<_T>(__z.real(), -__z.imag()))
//: complex+proj()
__HIPFRONT_PART_OF_COMPLEX(complex<_T>, proj,
                           std::__is_infinite(__z.real(), __z.imag()) ? complex<_T>(__builtin_inff(), std::__signed_flag(false, __z.imag())) : __z)
//: complex+arg()
__HIPFRONT_PART_OF_COMPLEX(_T, arg, atan2(__z.imag(), __z.real()))
//: complex+abs() complex+fabs()
__HIPFRONT_OF_COMPLEX(_T, abs,
  _T __scale = abs(__x) < abs(__y) ? abs(__y) : abs(__x);
  if (__scale == _T()) return __scale;
  __x /= __scale, __y /= __scale;
  return __scale * sqrt(__x * __x + __y * __y))
__HIPFRONT_OF_COMPLEX(_T, fabs, return std::abs(__z))
//: polar()
namespace std {
template <class _T> __HIPFRONT_BOTH_SIDES complex<_T> polar(const _T &__radius, const _T &__angle = _T()) {
  return complex<_T>(__radius * cos(__angle), __radius * sin(__angle));
}
}
//: complex+sqrt()
__HIPFRONT_OF_COMPLEX(complex<_T>, sqrt,
  _T __twice = __x == _T() ? sqrt(abs(__y) / 2) : sqrt(2 * (std::abs(__z) + abs(__x)));
  if (__x == _T()) return complex<_T>(__twice, __y < _T() ? -__twice : __twice);
  _T __larger = __twice / 2;
  return __x > _T() ? complex<_T>(__larger, __y / __twice) : complex<_T>(abs(__y) / __twice, __y < _T() ? -__larger : __larger))
//: complex+exp()
__HIPFRONT_OF_COMPLEX(complex<_T>, exp, return std::polar<_T>(exp(__x), __y))
//: complex+log()
__HIPFRONT_OF_COMPLEX(complex<_T>, log, return complex<_T>(log(std::abs(__z)), std::arg(__z)))
//: complex+log10()
__HIPFRONT_OF_COMPLEX(complex<_T>, log10, return std::log(__z) / log(_T(10)))
//: complex+sin()
__HIPFRONT_OF_COMPLEX(complex<_T>, sin, return complex<_T>(sin(__x) * cosh(__y), cos(__x) * sinh(__y)))
//: complex+cos()
__HIPFRONT_OF_COMPLEX(complex<_T>, cos, return complex<_T>(cos(__x) * cosh(__y), -sin(__x) * sinh(__y)))
//: complex+tan()
__HIPFRONT_OF_COMPLEX(complex<_T>, tan, return std::sin(__z) / std::cos(__z))
//: complex+sinh()
__HIPFRONT_OF_COMPLEX(complex<_T>, sinh, return complex<_T>(sinh(__x) * cos(__y), cosh(__x) * sin(__y)))
//: complex+cosh()
__HIPFRONT_OF_COMPLEX(complex<_T>, cosh, return complex<_T>(cosh(__x) * cos(__y), sinh(__x) * sin(__y)))
//: complex+tanh()
__HIPFRONT_OF_COMPLEX(complex<_T>, tanh, return std::sinh(__z) / std::cosh(__z))
//: complex+asinh()
__HIPFRONT_OF_COMPLEX(complex<_T>, asinh, return std::log(std::sqrt(complex<_T>((__x - __y) * (__x + __y) + 1, 2 * __x * __y)) + __z))
//: complex+acosh()
__HIPFRONT_OF_COMPLEX(complex<_T>, acosh, return _T(2) * std::log(std::sqrt(_T(0.5) * (__z + _T(1))) + std::sqrt(_T(0.5) * (__z - _T(1)))))
//: complex+atanh()
__HIPFRONT_OF_COMPLEX(complex<_T>, atanh,
  _T __square = __y * __y, __above = 1 + __x, __below = 1 - __x;
  return complex<_T>(_T(0.25) * (log(__square + __above * __above) - log(__square + __below * __below)),
                     _T(0.5) * atan2(2 * __y, 1 - __square - __x * __x)))
//: complex+asin()
__HIPFRONT_OF_COMPLEX(complex<_T>, asin,
  complex<_T> __turned = std::asinh(complex<_T>(-__y, __x));
  return complex<_T>(__turned.imag(), -__turned.real()))
//: complex+acos()
__HIPFRONT_OF_COMPLEX(complex<_T>, acos,
  complex<_T> __angle = std::asin(__z);
  return complex<_T>(_T(1.570796326794896619231) - __angle.real(), -__angle.imag()))
//: complex+atan()
__HIPFRONT_OF_COMPLEX(complex<_T>, atan,
  _T __square = __x * __x, __above = __y + 1, __below = __y - 1;
  return complex<_T>(_T(0.5) * atan2(2 * __x, 1 - __square - __y * __y),
                     _T(0.25) * log((__square + __above * __above) / (__square + __below * __below))))
//: complex+pow()
namespace std {
template <class _T> __HIPFRONT_BOTH_SIDES complex<_T> pow(const complex<_T> &__z, int __n) {
  unsigned __bits = __n < 0 ? -unsigned(__n) : __n;
  complex<_T> __square = __z, __result = __bits % 2 ? __z : complex<_T>(1);
  while (__bits >>= 1) {
    __square *= __square;
    if (__bits % 2) __result *= __square;
  }
  return __n < 0 ? complex<_T>(1) / __result : __result;
}
template <class _T> __HIPFRONT_BOTH_SIDES complex<_T> pow(const complex<_T> &__z, const _T &__power) {
  if (__z == _T()) return _T();
  if (__z.imag() == _T() && __z.real() > _T()) return pow(__z.real(), __power);
  complex<_T> __logarithm = std::log(__z);
  return std::polar<_T>(exp(__power * __logarithm.real()), __power * __logarithm.imag());
}
template <class _T> __HIPFRONT_BOTH_SIDES complex<_T> pow(const complex<_T> &__z, const complex<_T> &__power) {
  return __z == _T() ? _T() : std::exp(__power * std::log(__z));
}
template <class _T> __HIPFRONT_BOTH_SIDES complex<_T> pow(const _T &__x, const complex<_T> &__power) {
  return __x > _T() ? std::polar<_T>(pow(__x, __power.real()), __power.imag() * log(__x)) : std::pow(complex<_T>(__x), __power);
}
#define __HIPFRONT_MIXED_POWER(Base, Power, AsBase, AsPower) \
  template <class _T, class _U, enable_if_t<!__is_same(_T, _U), int> = 0, class _Both = decltype(__floating_t<_T>() + __floating_t<_U>())> \
  __HIPFRONT_BOTH_SIDES complex<_Both> pow(const Base &__base, const Power &__power) { return std::pow(AsBase(__base), AsPower(__power)); }
__HIPFRONT_MIXED_POWER(complex<_T>, _U, complex<_Both>, _Both)
__HIPFRONT_MIXED_POWER(_T, complex<_U>, _Both, complex<_Both>)
__HIPFRONT_MIXED_POWER(complex<_T>, complex<_U>, complex<_Both>, complex<_Both>)
}
//: complex_literals complex+literals
#define __HIPFRONT_IMAGINARY(Part, name) \
  constexpr complex<Part> (name)(long double __y) { return complex<Part>(0, __y); } \
  constexpr complex<Part> (name)(unsigned long long __y) { return complex<Part>(0, __y); }
namespace std {
inline namespace literals {
inline namespace complex_literals {
__HIPFRONT_IMAGINARY(float, operator""if) __HIPFRONT_IMAGINARY(double, operator""i) __HIPFRONT_IMAGINARY(long double, operator""il)
}
}
}
