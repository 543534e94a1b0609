// <optional>
//: nullopt_t nullopt
namespace std {
struct nullopt_t {
  enum class _Key { __only };
  explicit constexpr nullopt_t(_Key) noexcept {}
};
inline constexpr nullopt_t nullopt{nullopt_t::_Key::__only};
}
//: optional
namespace std {
template <class> class optional;

#define __HIPFRONT_PAYLOAD \
  struct _Nothing {}; \
  union { _Nothing __nothing; _T __value; }; \
  bool __is_engaged; \
  constexpr __payload() noexcept : __nothing(), __is_engaged(false) {} \
  template <class... _Args> constexpr __payload(in_place_t, _Args &&...__args) : __value(static_cast<_Args &&>(__args)...), __is_engaged(true) {}
template <class _T, bool = __is_trivially_destructible(_T)> struct __payload { __HIPFRONT_PAYLOAD };
template <class _T> struct __payload<_T, false> {
  __HIPFRONT_PAYLOAD
  __payload(const __payload &) = default;
  __payload(__payload &&) = default;
  __payload &operator=(const __payload &) = default;
  __payload &operator=(__payload &&) = default;
  __attribute__((host, device)) __HIPFRONT_CONSTEXPR_20 ~__payload() {
    if (__is_engaged) __value.~_T();
  }
};

template <class _T> struct __optional_base {
  __payload<_T> __held;
  __optional_base() = default;
  template <class... _Args> constexpr __optional_base(in_place_t, _Args &&...__args) : __held(in_place_t(), static_cast<_Args &&>(__args)...) {}
  template <class... _Args> constexpr void __engage(_Args &&...__args) {
    // A constant expression can change a union's member only by assignment.
    if constexpr (__is_trivially_assignable(__payload<_T> &, __payload<_T>) && __is_trivially_copyable(_T))
      __held = __payload<_T>(in_place_t(), static_cast<_Args &&>(__args)...);
    else std::__create_at(__builtin_addressof(__held.__value), static_cast<_Args &&>(__args)...), __held.__is_engaged = true;
  }
  constexpr void __disengage() noexcept {
    if constexpr (!__is_trivially_destructible(_T))
      if (__held.__is_engaged) __held.__value.~_T();
    __held.__is_engaged = false;
  }
  template <class _U> constexpr void __assign(_U &&__x) {
    if (__held.__is_engaged) __held.__value = static_cast<_U &&>(__x);
    else __engage(static_cast<_U &&>(__x));
  }
  template <class _Other> constexpr void __construct_from(_Other &&__other) {
    if (__other.__held.__is_engaged) __engage(static_cast<_Other &&>(__other).__held.__value);
  }
  template <class _Other> constexpr void __assign_from(_Other &&__other) {
    if (__other.__held.__is_engaged) __assign(static_cast<_Other &&>(__other).__held.__value);
    else __disengage();
  }
};

// A union's special member is deleted unless it is trivial. Each layer defines one, and is added only for a type that needs it.
template <class _Base> struct __with_copy : _Base {
  using _Base::_Base;
  __with_copy() = default;
  constexpr __with_copy(const __with_copy &__other) : _Base() { this->__construct_from(__other); }
  __with_copy(__with_copy &&) = default;
  __with_copy &operator=(const __with_copy &) = default;
  __with_copy &operator=(__with_copy &&) = default;
};
template <class _Base> struct __with_move : _Base {
  using _Base::_Base;
  __with_move() = default;
  __with_move(const __with_move &) = default;
  constexpr __with_move(__with_move &&__other) : _Base() { this->__construct_from(static_cast<__with_move &&>(__other)); }
  __with_move &operator=(const __with_move &) = default;
  __with_move &operator=(__with_move &&) = default;
};
template <class _Base> struct __with_copy_assignment : _Base {
  using _Base::_Base;
  __with_copy_assignment() = default;
  __with_copy_assignment(const __with_copy_assignment &) = default;
  __with_copy_assignment(__with_copy_assignment &&) = default;
  constexpr __with_copy_assignment &operator=(const __with_copy_assignment &__other) { return this->__assign_from(__other), *this; }
  __with_copy_assignment &operator=(__with_copy_assignment &&) = default;
};
template <class _Base> struct __with_move_assignment : _Base {
  using _Base::_Base;
  __with_move_assignment() = default;
  __with_move_assignment(const __with_move_assignment &) = default;
  __with_move_assignment(__with_move_assignment &&) = default;
  __with_move_assignment &operator=(const __with_move_assignment &) = default;
  constexpr __with_move_assignment &operator=(__with_move_assignment &&__other) {
    return this->__assign_from(static_cast<__with_move_assignment &&>(__other)), *this;
  }
};
template <class _T, class _From, template <class> class _Layer, class _Base>
using __constructing = conditional_t<__is_constructible(_T, _From) && !__is_trivially_constructible(_T, _From), _Layer<_Base>, _Base>;
template <class _T, class _From, template <class> class _Layer, class _Base>
using __assigning = conditional_t<__is_constructible(_T, _From) && __is_assignable(_T &, _From) &&
                                      !(__is_trivially_constructible(_T, _From) && __is_trivially_assignable(_T &, _From)), _Layer<_Base>, _Base>;
template <class _T> using __optional_layers =
    __assigning<_T, _T, __with_move_assignment, __assigning<_T, const _T &, __with_copy_assignment,
    __constructing<_T, _T, __with_move, __constructing<_T, const _T &, __with_copy, __optional_base<_T>>>>>;

template <class> inline constexpr bool __is_optional = false;
template <class _T> inline constexpr bool __is_optional<optional<_T>> = true;

template <class _T> class optional : public __optional_layers<_T> {
  using _Base = __optional_layers<_T>;
  template <class _U> using __if_value = enable_if_t<!__is_same(__remove_cvref(_U), optional) && !__is_same(__remove_cvref(_U), in_place_t), int>;
  template <class... _Args> using __if_constructible = enable_if_t<__is_constructible(_T, _Args...), int>;
  // A type that can be made from the other optional takes it whole.
  template <class _U> using __if_unpacked = enable_if_t<!__is_constructible(_T, optional<_U> &) && !__is_constructible(_T, optional<_U>), int>;
  template <class _U> using __if_other = enable_if_t<!__is_same(_T, _U), int>;
  // Device code cannot throw bad_optional_access.
  constexpr void __require_value() const {
    if (!has_value()) __builtin_trap();
  }

 public:
  using value_type = _T;
  constexpr optional() noexcept {}
  constexpr optional(nullopt_t) noexcept {}
  template <class _U = _T, __if_value<_U> = 0, __if_constructible<_U> = 0>
  constexpr explicit(!__is_convertible(_U, _T)) optional(_U &&__x) : _Base(in_place_t(), static_cast<_U &&>(__x)) {}
  template <class... _Args, __if_constructible<_Args...> = 0>
  constexpr explicit optional(in_place_t, _Args &&...__args) : _Base(in_place_t(), static_cast<_Args &&>(__args)...) {}
  template <class _U, __if_other<_U> = 0, __if_constructible<const _U &> = 0, __if_unpacked<_U> = 0>
  constexpr explicit(!__is_convertible(const _U &, _T)) optional(const optional<_U> &__other) { this->__construct_from(__other); }
  template <class _U, __if_other<_U> = 0, __if_constructible<_U> = 0, __if_unpacked<_U> = 0>
  constexpr explicit(!__is_convertible(_U, _T)) optional(optional<_U> &&__other) { this->__construct_from(__HIPFRONT_FORWARD(__other)); }

  constexpr optional &operator=(nullopt_t) noexcept { return reset(), *this; }
  // Not for a scalar of the same type, so that `= {}` disengages.
  template <class _U = _T, __if_value<_U> = 0, __if_constructible<_U> = 0,
            enable_if_t<__is_assignable(_T &, _U) && !(__is_scalar(_T) && __is_same(_T, __decay(_U))), int> = 0>
  constexpr optional &operator=(_U &&__x) { return this->__assign(static_cast<_U &&>(__x)), *this; }
  template <class... _Args> constexpr _T &emplace(_Args &&...__args) { return reset(), this->__engage(static_cast<_Args &&>(__args)...), **this; }
  constexpr void reset() noexcept { this->__disengage(); }
  constexpr void swap(optional &__other) {
    using std::swap;
    if (has_value() && __other) swap(**this, *__other);
    else if (__other) this->__engage(static_cast<_T &&>(*__other)), __other.reset();
    else if (has_value()) __other.swap(*this);
  }

  constexpr bool has_value() const noexcept { return this->__held.__is_engaged; }
  constexpr explicit operator bool() const noexcept { return this->__held.__is_engaged; }
  constexpr _T *operator->() noexcept { return __builtin_addressof(this->__held.__value); }
  constexpr const _T *operator->() const noexcept { return __builtin_addressof(this->__held.__value); }
#define __HIPFRONT_VALUE(cv, reference) \
  constexpr cv _T reference operator*() cv reference noexcept { return static_cast<cv _T reference>(this->__held.__value); } \
  constexpr cv _T reference value() cv reference { return __require_value(), static_cast<cv _T reference>(this->__held.__value); }
  __HIPFRONT_VALUE(, &) __HIPFRONT_VALUE(const, &) __HIPFRONT_VALUE(, &&) __HIPFRONT_VALUE(const, &&)
  template <class _U> constexpr _T value_or(_U &&__otherwise) const & { return has_value() ? **this : static_cast<_T>(static_cast<_U &&>(__otherwise)); }
  template <class _U> constexpr _T value_or(_U &&__otherwise) && {
    return has_value() ? static_cast<_T &&>(**this) : static_cast<_T>(static_cast<_U &&>(__otherwise));
  }
};
template <class _T> optional(_T) -> optional<_T>;

// An optional with no value comes before all others, as false does before true.
#define __HIPFRONT_COMPARE_OPTIONALS(op) \
  template <class _T, class _U> constexpr auto operator op(const optional<_T> &__a, const optional<_U> &__b) -> decltype(bool(*__a op *__b)) { \
    return __a && __b ? bool(*__a op *__b) : __a.has_value() op __b.has_value(); \
  } \
  template <class _T, class _U, enable_if_t<!__is_optional<_U>, int> = 0> \
  constexpr auto operator op(const optional<_T> &__a, const _U &__b) -> decltype(bool(*__a op __b)) { return __a ? bool(*__a op __b) : false op true; } \
  template <class _T, class _U, enable_if_t<!__is_optional<_T>, int> = 0> \
  constexpr auto operator op(const _T &__a, const optional<_U> &__b) -> decltype(bool(__a op *__b)) { return __b ? bool(__a op *__b) : true op false; } \
  template <class _T> constexpr bool operator op(const optional<_T> &__a, nullopt_t) noexcept { return __a.has_value() op false; } \
  template <class _T> constexpr bool operator op(nullopt_t, const optional<_T> &__b) noexcept { return false op __b.has_value(); }
__HIPFRONT_COMPARE_OPTIONALS(==) __HIPFRONT_COMPARE_OPTIONALS(!=) __HIPFRONT_COMPARE_OPTIONALS(<)
__HIPFRONT_COMPARE_OPTIONALS(>) __HIPFRONT_COMPARE_OPTIONALS(<=) __HIPFRONT_COMPARE_OPTIONALS(>=)
}
//: optional+<=>
namespace std {
#if __cplusplus >= 202002L
template <class _T, three_way_comparable_with<_T> _U>
constexpr compare_three_way_result_t<_T, _U> operator<=>(const optional<_T> &__a, const optional<_U> &__b) {
  return __a && __b ? *__a <=> *__b : __a.has_value() <=> __b.has_value();
}
template <class _T, class _U> requires(!__is_optional<_U>) && three_way_comparable_with<_T, _U>
constexpr compare_three_way_result_t<_T, _U> operator<=>(const optional<_T> &__a, const _U &__b) { return __a ? *__a <=> __b : strong_ordering::less; }
template <class _T> constexpr strong_ordering operator<=>(const optional<_T> &__a, nullopt_t) noexcept { return __a.has_value() <=> false; }
#endif
}
//: optional+swap
__HIPFRONT_MEMBER_SWAP((class _T), optional<_T>)
//: make_optional
namespace std {
template <class _T> constexpr optional<__decay(_T)> make_optional(_T &&__x) { return optional<__decay(_T)>(static_cast<_T &&>(__x)); }
template <class _T, class... _Args> constexpr optional<_T> make_optional(_Args &&...__args) { return optional<_T>(in_place_t(), static_cast<_Args &&>(__args)...); }
}
