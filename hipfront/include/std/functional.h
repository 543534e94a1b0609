// <functional>
//: unary_function binary_function
namespace std {
template <class _T, class _R> struct unary_function {
  using argument_type = _T;
  using result_type = _R;
};
template <class _T, class _U, class _R> struct binary_function {
  using first_argument_type = _T;
  using second_argument_type = _U;
  using result_type = _R;
};
}
//: __HIPFRONT_FUNCTION_OBJECT
#define __HIPFRONT_FUNCTION_OBJECT(name, Result, op) \
  namespace std { \
  template <class _T = void> struct name : binary_function<_T, _T, Result> { \
    constexpr Result operator()(const _T &__a, const _T &__b) const { return __a op __b; } \
  }; \
  template <> struct name<void> { \
    using is_transparent = void; \
    template <class _T, class _U> constexpr auto operator()(_T &&__a, _U &&__b) const \
        __HIPFRONT_RETURNS(static_cast<_T &&>(__a) op static_cast<_U &&>(__b)) \
  }; \
  }
//: __HIPFRONT_UNARY_FUNCTION_OBJECT
#define __HIPFRONT_UNARY_FUNCTION_OBJECT(name, Result, op) \
  namespace std { \
  template <class _T = void> struct name : unary_function<_T, Result> { \
    constexpr Result operator()(const _T &__a) const { return op __a; } \
  }; \
  template <> struct name<void> { \
    using is_transparent = void; \
    template <class _T> constexpr auto operator()(_T &&__a) const __HIPFRONT_RETURNS(op static_cast<_T &&>(__a)) \
  }; \
  }
//: plus
__HIPFRONT_FUNCTION_OBJECT(plus, _T, +)
//: minus
__HIPFRONT_FUNCTION_OBJECT(minus, _T, -)
//: multiplies
__HIPFRONT_FUNCTION_OBJECT(multiplies, _T, *)
//: divides
__HIPFRONT_FUNCTION_OBJECT(divides, _T, /)
//: modulus
__HIPFRONT_FUNCTION_OBJECT(modulus, _T, %)
//: bit_and
__HIPFRONT_FUNCTION_OBJECT(bit_and, _T, &)
//: bit_or
__HIPFRONT_FUNCTION_OBJECT(bit_or, _T, |)
//: bit_xor
__HIPFRONT_FUNCTION_OBJECT(bit_xor, _T, ^)
//: equal_to
__HIPFRONT_FUNCTION_OBJECT(equal_to, bool, ==)
//: not_equal_to
__HIPFRONT_FUNCTION_OBJECT(not_equal_to, bool, !=)
//: less
__HIPFRONT_FUNCTION_OBJECT(less, bool, <)
//: less_equal
__HIPFRONT_FUNCTION_OBJECT(less_equal, bool, <=)
//: greater
__HIPFRONT_FUNCTION_OBJECT(greater, bool, >)
//: greater_equal
__HIPFRONT_FUNCTION_OBJECT(greater_equal, bool, >=)
//: logical_and
__HIPFRONT_FUNCTION_OBJECT(logical_and, bool, &&)
//: logical_or
__HIPFRONT_FUNCTION_OBJECT(logical_or, bool, ||)
//: negate
__HIPFRONT_UNARY_FUNCTION_OBJECT(negate, _T, -)
//: bit_not
__HIPFRONT_UNARY_FUNCTION_OBJECT(bit_not, _T, ~)
//: logical_not
__HIPFRONT_UNARY_FUNCTION_OBJECT(logical_not, bool, !)
//: __HIPFRONT_ALGORITHM __before __equals
// What algorithms use where they are given no function.
#define __HIPFRONT_ALGORITHM(...) template <__VA_ARGS__> __HIPFRONT_CONSTEXPR_20
namespace std {
struct __before { template <class _T, class _U> constexpr bool operator()(_T &&__a, _U &&__b) const { return __a < __b; } };
struct __equals { template <class _T, class _U> constexpr bool operator()(_T &&__a, _U &&__b) const { return __a == __b; } };
}
//: identity
namespace std {
#if __cplusplus >= 202002L
struct identity {
  using is_transparent = void;
  template <class _T> constexpr _T &&operator()(_T &&__x) const noexcept { return static_cast<_T &&>(__x); }
};
#endif
}
//: invoke()
namespace std {
#if __cplusplus >= 201703L
template <class _F, class... _Args> __HIPFRONT_CONSTEXPR_20 auto invoke(_F &&__f, _Args &&...__args)
    __HIPFRONT_RETURNS(std::__invoke(static_cast<_F &&>(__f), static_cast<_Args &&>(__args)...))
#endif
}
//: reference_wrapper
namespace std {
template <class _T> class reference_wrapper {
  _T *__target;
  static constexpr _T *__address(_T &__x) noexcept { return __builtin_addressof(__x); }
  static void __address(_T &&) = delete;

 public:
  using type = _T;
  template <class _U, enable_if_t<!__is_same(__remove_cvref(_U), reference_wrapper), int> = 0, class = decltype(__address(declval<_U>()))>
  constexpr reference_wrapper(_U &&__x) noexcept : __target(__address(static_cast<_U &&>(__x))) {}
  constexpr operator _T &() const noexcept { return *__target; }
  constexpr _T &get() const noexcept { return *__target; }
  template <class... _Args> constexpr invoke_result_t<_T &, _Args...> operator()(_Args &&...__args) const {
    return std::__invoke(*__target, static_cast<_Args &&>(__args)...);
  }
};
template <class _T> reference_wrapper(_T &) -> reference_wrapper<_T>;
template <class _T> struct __unwrap<reference_wrapper<_T>> { using type = _T &; };
}
//: ref()
namespace std {
template <class _T> __HIPFRONT_CONSTEXPR_20 reference_wrapper<_T> ref(_T &__x) noexcept { return __x; }
template <class _T> __HIPFRONT_CONSTEXPR_20 reference_wrapper<_T> ref(reference_wrapper<_T> __x) noexcept { return __x; }
template <class _T> void ref(const _T &&) = delete;
}
//: cref()
namespace std {
template <class _T> __HIPFRONT_CONSTEXPR_20 reference_wrapper<const _T> cref(const _T &__x) noexcept { return __x; }
template <class _T> __HIPFRONT_CONSTEXPR_20 reference_wrapper<const _T> cref(reference_wrapper<_T> __x) noexcept { return __x.get(); }
template <class _T> void cref(const _T &&) = delete;
}
//: mem_fn
namespace std {
template <class _Member> struct _Mem_fn {
  _Member __member;
  template <class... _Args> constexpr invoke_result_t<const _Member &, _Args...> operator()(_Args &&...__args) const {
    return std::__invoke(__member, static_cast<_Args &&>(__args)...);
  }
};
template <class _M, class _Class> __HIPFRONT_CONSTEXPR_20 _Mem_fn<_M _Class::*> mem_fn(_M _Class::*__member) noexcept { return {__member}; }
}
//: not_fn
namespace std {
#if __cplusplus >= 201703L
template <class _F> struct _Not_fn {
  _F __function;
  template <class... _Args> constexpr auto operator()(_Args &&...__args) -> decltype(!declval<invoke_result_t<_F &, _Args...>>()) {
    return !std::__invoke(__function, static_cast<_Args &&>(__args)...);
  }
  template <class... _Args> constexpr auto operator()(_Args &&...__args) const -> decltype(!declval<invoke_result_t<const _F &, _Args...>>()) {
    return !std::__invoke(__function, static_cast<_Args &&>(__args)...);
  }
};
template <class _F> __HIPFRONT_CONSTEXPR_20 _Not_fn<__decay(_F)> not_fn(_F &&__f) { return {static_cast<_F &&>(__f)}; }
#endif
}
