// <new>, and the part of <memory> that allocates nothing
//: launder
namespace std {
#if __cplusplus >= 201703L
template <class _T> constexpr _T *launder(_T *__p) noexcept { return __builtin_launder(__p); }
#endif
}
//: destroy_at
namespace std {
#if __cplusplus >= 201703L
template <class _T> __HIPFRONT_CONSTEXPR_20 void destroy_at(_T *__p) {
  if constexpr (__is_array(_T))
    for (auto &__item : *__p) std::destroy_at(__builtin_addressof(__item));
  else __p->~_T();
}
#endif
}
//: __create_at
namespace std {
template <class _T, class... _Args> constexpr _T *__create_at(_T *__p, _Args &&...__args) {
  return ::new ((void *)__p) _T(static_cast<_Args &&>(__args)...);
}
}
//: construct_at
namespace std {
#if __cplusplus >= 202002L
template <class _T, class... _Args> constexpr _T *construct_at(_T *__p, _Args &&...__args) { return std::__create_at(__p, static_cast<_Args &&>(__args)...); }
#endif
}
//: to_address
namespace std {
#if __cplusplus >= 202002L
template <class _T> constexpr _T *to_address(_T *__p) noexcept { return __p; }
template <class _Pointer> constexpr auto to_address(const _Pointer &__p) noexcept { return std::to_address(__p.operator->()); }
#endif
}
//: assume_aligned
namespace std {
#if __cplusplus >= 202002L
template <size_t _Alignment, class _T> constexpr _T *assume_aligned(_T *__p) noexcept {
  return __builtin_is_constant_evaluated() ? __p : static_cast<_T *>(__builtin_assume_aligned(__p, _Alignment));
}
#endif
}
