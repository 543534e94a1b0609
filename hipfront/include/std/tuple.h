// <tuple>
//: tuple
namespace std {
template <class...> class tuple;
template <class...> struct __types {};

// The layout is libstdc++'s: the last element comes first, and an empty one takes no room unless it is a tuple.
template <class _T> inline constexpr bool __takes_no_room = __is_empty(_T) && !__is_final(_T);
template <class _T, class... _Rest> inline constexpr bool __takes_no_room<tuple<_T, _Rest...>> = false;
#define __HIPFRONT_SLOT(attribute) { \
    attribute _T __value; \
    constexpr __slot() : __value() {} \
    template <class _U> constexpr __slot(int, _U &&__x) : __value(static_cast<_U &&>(__x)) {} \
  }
template <size_t _I, class _T, bool = __takes_no_room<_T>> struct __slot __HIPFRONT_SLOT();
template <size_t _I, class _T> struct __slot<_I, _T, true> __HIPFRONT_SLOT([[no_unique_address]]);
template <size_t _I, class _T, class... _Rest> struct __slots : __slots<_I + 1, _Rest...>, __slot<_I, _T> {
  __slots() = default;
  template <class _U, class... _Others>
  constexpr __slots(int, _U &&__x, _Others &&...__others)
      : __slots<_I + 1, _Rest...>(0, static_cast<_Others &&>(__others)...), __slot<_I, _T>(0, static_cast<_U &&>(__x)) {}
};
template <size_t _I, class _T> struct __slots<_I, _T> : __slot<_I, _T> {
  __slots() = default;
  template <class _U> constexpr __slots(int, _U &&__x) : __slot<_I, _T>(0, static_cast<_U &&>(__x)) {}
  __slots(const __slots &) = default;
  // Not trivial, as in libstdc++, so a tuple is passed in memory.
  constexpr __slots(__slots &&__other) noexcept(__is_nothrow_constructible(_T, _T)) : __slot<_I, _T>(static_cast<__slot<_I, _T> &&>(__other)) {}
};

template <class... _T> struct tuple_size<tuple<_T...>> : integral_constant<size_t, sizeof...(_T)> {};
template <size_t _I, class... _T> struct tuple_element<_I, tuple<_T...>> { using type = __type_pack_element<_I, _T...>; };
__HIPFRONT_GET((size_t _I, class... _T), (tuple<_T...>), (tuple_element_t<_I, tuple<_T...>>),
               (static_cast<__slot<_I, __type_pack_element<_I, _T...>> &>(__whole).__value))

// What can be done to each element with the value in its place.
template <class _Elements, class _Values, class = void> struct __elementwise {};
template <class... _T, class... _U> struct __elementwise<__types<_T...>, __types<_U...>, enable_if_t<sizeof...(_T) == sizeof...(_U)>> {
  static constexpr bool __constructs = (__is_constructible(_T, _U) && ...), __converts = (__is_convertible(_U, _T) && ...),
                        __assigns = (__is_assignable(_T &, _U) && ...);
};
// A tuple of one element takes another tuple whole if it can.
template <class _Elements, class _Source> inline constexpr bool __unpacks = true;
template <class _T, class _Source> inline constexpr bool __unpacks<__types<_T>, _Source> = !__is_constructible(_T, _Source);

template <class... _T> class tuple : public __slots<0, _T...> {
  using _Slots = __slots<0, _T...>;
  using _Indices = index_sequence_for<_T...>;
  template <class... _U> using __with = __elementwise<__types<_T...>, __types<_U...>>;
  template <class... _U> using __if_constructible = enable_if_t<__with<_U...>::__constructs, int>;
  template <class... _U> using __if_assignable = enable_if_t<__with<_U...>::__assigns, int>;
  template <class _Source> using __if_unpacked = enable_if_t<!__is_same(__remove_cvref(_Source), tuple) && __unpacks<__types<_T...>, _Source>, int>;

  template <size_t... _I, class _Source>
  constexpr tuple(index_sequence<_I...>, _Source &&__source, _Slots *) : _Slots(0, std::get<_I>(static_cast<_Source &&>(__source))...) {}
  template <size_t... _I, class _Source> constexpr tuple &__assign(index_sequence<_I...>, _Source &&__source) {
    return (void(std::get<_I>(*this) = std::get<_I>(static_cast<_Source &&>(__source))), ...), *this;
  }
  template <size_t... _I> constexpr void __swap_each(index_sequence<_I...>, tuple &__other) {
    using std::swap;
    (swap(std::get<_I>(*this), std::get<_I>(__other)), ...);
  }
  template <class _Made, size_t... _I> constexpr _Made __construct(index_sequence<_I...>) { return _Made(static_cast<_T &&>(std::get<_I>(*this))...); }

 public:
  template <bool _Late = true, enable_if_t<(__is_constructible(enable_if_t<_Late, _T>) && ...), int> = 0> constexpr tuple() : _Slots() {}
  template <bool _Late = true, __if_constructible<enable_if_t<_Late, const _T &>...> = 0>
  constexpr tuple(const _T &...__values) : _Slots(0, __values...) {}
  template <class... _U, enable_if_t<sizeof...(_U) != 1 || !(__is_same(__remove_cvref(_U), tuple) && ...), int> = 0, __if_constructible<_U...> = 0>
  constexpr explicit(!__with<_U...>::__converts) tuple(_U &&...__values) : _Slots(0, static_cast<_U &&>(__values)...) {}
  tuple(const tuple &) = default;
  tuple(tuple &&) = default;
  template <class... _U, __if_unpacked<const tuple<_U...> &> = 0, __if_constructible<const _U &...> = 0>
  constexpr explicit(!__with<const _U &...>::__converts) tuple(const tuple<_U...> &__other) : tuple(_Indices(), __other, (_Slots *)nullptr) {}
  template <class... _U, __if_unpacked<tuple<_U...>> = 0, __if_constructible<_U...> = 0>
  constexpr explicit(!__with<_U...>::__converts) tuple(tuple<_U...> &&__other) : tuple(_Indices(), __HIPFRONT_FORWARD(__other), (_Slots *)nullptr) {}
  template <class _A, class _B, __if_constructible<const _A &, const _B &> = 0>
  constexpr explicit(!__with<const _A &, const _B &>::__converts) tuple(const pair<_A, _B> &__p) : _Slots(0, __p.first, __p.second) {}
  template <class _A, class _B, __if_constructible<_A, _B> = 0>
  constexpr explicit(!__with<_A, _B>::__converts) tuple(pair<_A, _B> &&__p) : _Slots(0, static_cast<_A &&>(__p.first), static_cast<_B &&>(__p.second)) {}

  constexpr tuple &operator=(conditional_t<(__is_assignable(_T &, const _T &) && ...), const tuple &, const __not_assignable &> __other) {
    return __assign(_Indices(), __other);
  }
  template <class... _U, __if_assignable<const _U &...> = 0> constexpr tuple &operator=(const tuple<_U...> &__other) { return __assign(_Indices(), __other); }
  template <class... _U, __if_assignable<_U...> = 0> constexpr tuple &operator=(tuple<_U...> &&__other) { return __assign(_Indices(), __HIPFRONT_FORWARD(__other)); }
  template <class _A, class _B, __if_assignable<const _A &, const _B &> = 0> constexpr tuple &operator=(const pair<_A, _B> &__p) { return __assign(_Indices(), __p); }
  template <class _A, class _B, __if_assignable<_A, _B> = 0> constexpr tuple &operator=(pair<_A, _B> &&__p) { return __assign(_Indices(), __HIPFRONT_FORWARD(__p)); }
  constexpr void swap(tuple &__other) { __swap_each(_Indices(), __other); }
  // For the piecewise constructor of pair.
  template <class _Made> constexpr _Made __construct() { return __construct<_Made>(_Indices()); }
};
template <> class tuple<> {
 public:
  constexpr void swap(tuple &) noexcept {}
  template <class _Made> constexpr _Made __construct() { return _Made(); }
};
template <class... _T> tuple(_T...) -> tuple<_T...>;
template <class _A, class _B> tuple(pair<_A, _B>) -> tuple<_A, _B>;

template <class _A, class _B, size_t... _I> constexpr bool __all_equal(const _A &__a, const _B &__b, index_sequence<_I...>) {
  return (bool(std::get<_I>(__a) == std::get<_I>(__b)) && ...);
}
template <class... _T, class... _U> constexpr bool operator==(const tuple<_T...> &__a, const tuple<_U...> &__b) {
  static_assert(sizeof...(_T) == sizeof...(_U), "tuples of different sizes cannot be compared");
  return std::__all_equal(__a, __b, index_sequence_for<_T...>());
}
#if __cplusplus < 202002L
template <class _A, class _B, size_t... _I> constexpr bool __sorts_first(const _A &__a, const _B &__b, index_sequence<_I...>) {
  bool __is_less = false;
  return ((bool(__is_less = bool(std::get<_I>(__a) < std::get<_I>(__b))) || bool(std::get<_I>(__b) < std::get<_I>(__a))) || ...) && __is_less;
}
template <class... _T, class... _U> constexpr bool operator<(const tuple<_T...> &__a, const tuple<_U...> &__b) {
  static_assert(sizeof...(_T) == sizeof...(_U), "tuples of different sizes cannot be compared");
  return std::__sorts_first(__a, __b, index_sequence_for<_T...>());
}
__HIPFRONT_ORDERED((class... _T, class... _U), (tuple<_T...>), (tuple<_U...>))
#endif
}
//: tuple+get
namespace std {
template <class _Wanted, class... _T> constexpr size_t __index_of() {
  static_assert((0 + ... + __is_same(_Wanted, _T)) == 1, "the type must occur exactly once in the tuple");
  size_t __i = 0;
  return void(((__is_same(_Wanted, _T) || !++__i) || ...)), __i;
}
__HIPFRONT_GET((class _Wanted, class... _T), (tuple<_T...>), (_Wanted), (std::get<std::__index_of<_Wanted, _T...>()>(__whole)))
}
//: tuple+swap
__HIPFRONT_MEMBER_SWAP((class... _T), tuple<_T...>)
//: make_tuple
namespace std {
template <class... _T> constexpr tuple<__unwrap_decay_t<_T>...> make_tuple(_T &&...__values) {
  return tuple<__unwrap_decay_t<_T>...>(static_cast<_T &&>(__values)...);
}
}
//: forward_as_tuple
namespace std {
template <class... _T> constexpr tuple<_T &&...> forward_as_tuple(_T &&...__values) noexcept { return tuple<_T &&...>(static_cast<_T &&>(__values)...); }
}
//: tie()
namespace std {
template <class... _T> constexpr tuple<_T &...> tie(_T &...__targets) noexcept { return tuple<_T &...>(__targets...); }
}
//: ignore
namespace std {
struct _Swallow_assign { template <class _T> constexpr const _Swallow_assign &operator=(const _T &) const { return *this; } };
inline constexpr _Swallow_assign ignore{};
}
//: __indices_of
namespace std {
template <class _Tuple> using __indices_of = make_index_sequence<tuple_size<__remove_reference_t(_Tuple)>::value>;
}
//: apply()
namespace std {
#if __cplusplus >= 201703L
template <class...> class tuple;
template <class _F, class _Tuple, size_t... _I> constexpr decltype(auto) __apply(_F &&__f, _Tuple &&__t, index_sequence<_I...>) {
  return std::__invoke(static_cast<_F &&>(__f), std::get<_I>(static_cast<_Tuple &&>(__t))...);
}
template <class _F, class _Tuple> constexpr decltype(auto) apply(_F &&__f, _Tuple &&__t) {
  return std::__apply(static_cast<_F &&>(__f), static_cast<_Tuple &&>(__t), __indices_of<_Tuple>());
}
#endif
}
//: make_from_tuple
namespace std {
#if __cplusplus >= 201703L
template <class...> class tuple;
template <class _T, class _Tuple, size_t... _I> constexpr _T __make_from(_Tuple &&__t, index_sequence<_I...>) {
  return _T(std::get<_I>(static_cast<_Tuple &&>(__t))...);
}
template <class _T, class _Tuple> constexpr _T make_from_tuple(_Tuple &&__t) { return std::__make_from<_T>(static_cast<_Tuple &&>(__t), __indices_of<_Tuple>()); }
#endif
}
//: tuple_cat
namespace std {
// Each step appends one tuple's elements to the arguments, so every element is copied or moved once.
template <class _Done, class... _Tuples> struct __joining;
template <class _Done, class _Indices, class... _Tuples> struct __joining_next;
template <class... _Done> struct __joining<__types<_Done...>> {
  using type = tuple<_Done...>;
  template <class... _Values> static constexpr type __join(_Values &&...__values) { return type(static_cast<_Values &&>(__values)...); }
};
template <class _Done, class _Next, class... _Rest>
struct __joining<_Done, _Next, _Rest...> : __joining_next<_Done, __indices_of<_Next>, _Next, _Rest...> {};
template <class... _Done, size_t... _I, class _Next, class... _Rest> struct __joining_next<__types<_Done...>, index_sequence<_I...>, _Next, _Rest...> {
  using _Then = __joining<__types<_Done..., tuple_element_t<_I, __remove_cvref(_Next)>...>, _Rest...>;
  using type = typename _Then::type;
  template <class... _Values> static constexpr type __join(_Next &&__next, _Rest &&...__rest, _Values &&...__values) {
    return _Then::__join(static_cast<_Rest &&>(__rest)..., static_cast<_Values &&>(__values)..., std::get<_I>(static_cast<_Next &&>(__next))...);
  }
};
template <class... _Tuples> constexpr typename __joining<__types<>, _Tuples...>::type tuple_cat(_Tuples &&...__tuples) {
  return __joining<__types<>, _Tuples...>::__join(static_cast<_Tuples &&>(__tuples)...);
}
}
//: bind_front
namespace std {
#if __cplusplus >= 202002L
template <class _F, class... _Bound> struct _Bind_front {
  _F __function;
  tuple<_Bound...> __bound;
  template <class _Self, size_t... _I, class... _Args> static constexpr decltype(auto) __call(_Self &__self, index_sequence<_I...>, _Args &&...__args) {
    return std::__invoke(__self.__function, std::get<_I>(__self.__bound)..., static_cast<_Args &&>(__args)...);
  }
  template <class... _Args> constexpr invoke_result_t<_F &, _Bound &..., _Args...> operator()(_Args &&...__args) {
    return __call(*this, index_sequence_for<_Bound...>(), static_cast<_Args &&>(__args)...);
  }
  template <class... _Args> constexpr invoke_result_t<const _F &, const _Bound &..., _Args...> operator()(_Args &&...__args) const {
    return __call(*this, index_sequence_for<_Bound...>(), static_cast<_Args &&>(__args)...);
  }
};
template <class _F, class... _Bound> constexpr _Bind_front<__decay(_F), __decay(_Bound)...> bind_front(_F &&__f, _Bound &&...__bound) {
  return {static_cast<_F &&>(__f), tuple<__decay(_Bound)...>(static_cast<_Bound &&>(__bound)...)};
}
#endif
}
