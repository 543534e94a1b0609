// <concepts>. Each is built from the others as the standard builds it, because overloads are ordered by that.
//: __same_one_way
namespace std {
template <class _T, class _U> concept __same_one_way = __is_same(_T, _U);
}
//: same_as
namespace std {
template <class _T, class _U> concept same_as = __same_one_way<_T, _U> && __same_one_way<_U, _T>;
}
//: derived_from
namespace std {
template <class _Derived, class _Base> concept derived_from = __is_base_of(_Base, _Derived) && __is_convertible(const volatile _Derived *, const volatile _Base *);
}
//: convertible_to
namespace std {
template <class _From, class _To> concept convertible_to = __is_convertible(_From, _To) && requires { static_cast<_To>(declval<_From>()); };
}
//: common_reference_with
namespace std {
template <class _T, class _U> concept common_reference_with = same_as<common_reference_t<_T, _U>, common_reference_t<_U, _T>> &&
    convertible_to<_T, common_reference_t<_T, _U>> && convertible_to<_U, common_reference_t<_T, _U>>;
}
//: common_with
namespace std {
template <class _T, class _U> concept common_with = same_as<common_type_t<_T, _U>, common_type_t<_U, _T>> &&
    requires { static_cast<common_type_t<_T, _U>>(declval<_T>()); static_cast<common_type_t<_T, _U>>(declval<_U>()); } &&
    common_reference_with<__add_lvalue_reference(const _T), __add_lvalue_reference(const _U)>;
}
//: integral
namespace std {
template <class _T> concept integral = __is_integral(_T);
}
//: signed_integral
namespace std {
template <class _T> concept signed_integral = integral<_T> && __is_signed(_T);
}
//: unsigned_integral
namespace std {
template <class _T> concept unsigned_integral = integral<_T> && !signed_integral<_T>;
}
//: floating_point
namespace std {
template <class _T> concept floating_point = is_floating_point_v<_T>;
}
//: assignable_from
namespace std {
template <class _To, class _From> concept assignable_from = __is_lvalue_reference(_To) &&
    common_reference_with<const __remove_reference_t(_To) &, const __remove_reference_t(_From) &> &&
    requires(_To __to, _From &&__from) { { __to = static_cast<_From &&>(__from) } -> same_as<_To>; };
}
//: destructible
namespace std {
template <class _T> concept destructible = __is_nothrow_destructible(_T);
}
//: constructible_from
namespace std {
template <class _T, class... _Args> concept constructible_from = destructible<_T> && __is_constructible(_T, _Args...);
}
//: default_initializable
namespace std {
template <class _T> concept default_initializable = constructible_from<_T> && requires { _T{}; } && (__is_class(_T) || !__is_const(_T));
}
//: move_constructible
namespace std {
template <class _T> concept move_constructible = constructible_from<_T, _T> && convertible_to<_T, _T>;
}
//: copy_constructible
namespace std {
template <class _T> concept copy_constructible = move_constructible<_T> && constructible_from<_T, _T &> && convertible_to<_T &, _T> &&
    constructible_from<_T, const _T &> && convertible_to<const _T &, _T> && constructible_from<_T, const _T> && convertible_to<const _T, _T>;
}
//: swappable
namespace std {
template <class _T> concept swappable = is_swappable_v<_T>;
}
//: swappable_with
namespace std {
template <class _T, class _U> concept swappable_with = common_reference_with<_T, _U> && is_swappable_with_v<_T, _T> && is_swappable_with_v<_U, _U> && is_swappable_with_v<_T, _U>;
}
//: movable
namespace std {
template <class _T> concept movable = __is_object(_T) && move_constructible<_T> && assignable_from<_T &, _T> && swappable<_T>;
}
//: copyable
namespace std {
template <class _T> concept copyable = copy_constructible<_T> && movable<_T> && assignable_from<_T &, _T &> &&
    assignable_from<_T &, const _T &> && assignable_from<_T &, const _T>;
}
//: semiregular
namespace std {
template <class _T> concept semiregular = copyable<_T> && default_initializable<_T>;
}
//: __testable
namespace std {
template <class _T> concept __testable = convertible_to<_T, bool> && requires(_T &&__x) { { !static_cast<_T &&>(__x) } -> convertible_to<bool>; };
}
//: __has_equality
namespace std {
template <class _T, class _U> concept __has_equality = requires(const __remove_reference_t(_T) &__a, const __remove_reference_t(_U) &__b) {
  { __a == __b } -> __testable; { __a != __b } -> __testable; { __b == __a } -> __testable; { __b != __a } -> __testable;
};
}
//: __has_order
namespace std {
template <class _T, class _U> concept __has_order = requires(const __remove_reference_t(_T) &__a, const __remove_reference_t(_U) &__b) {
  { __a < __b } -> __testable; { __a > __b } -> __testable; { __a <= __b } -> __testable; { __a >= __b } -> __testable;
};
}
//: equality_comparable
namespace std {
template <class _T> concept equality_comparable = __has_equality<_T, _T>;
}
//: equality_comparable_with
namespace std {
template <class _T, class _U> concept equality_comparable_with = equality_comparable<_T> && equality_comparable<_U> &&
    equality_comparable<common_reference_t<const __remove_reference_t(_T) &, const __remove_reference_t(_U) &>> && __has_equality<_T, _U>;
}
//: totally_ordered
namespace std {
template <class _T> concept totally_ordered = equality_comparable<_T> && __has_order<_T, _T>;
}
//: totally_ordered_with
namespace std {
template <class _T, class _U> concept totally_ordered_with = totally_ordered<_T> && totally_ordered<_U> && equality_comparable_with<_T, _U> &&
    __has_order<_T, _U> && __has_order<_U, _T>;
}
//: regular
namespace std {
template <class _T> concept regular = semiregular<_T> && equality_comparable<_T>;
}
//: invocable
namespace std {
template <class _F, class... _Args> concept invocable = is_invocable_v<_F, _Args...>;
}
//: regular_invocable
namespace std {
template <class _F, class... _Args> concept regular_invocable = invocable<_F, _Args...>;
}
//: predicate
namespace std {
template <class _F, class... _Args> concept predicate = regular_invocable<_F, _Args...> && __testable<invoke_result_t<_F, _Args...>>;
}
//: relation
namespace std {
template <class _F, class _T, class _U> concept relation = predicate<_F, _T, _T> && predicate<_F, _U, _U> && predicate<_F, _T, _U> && predicate<_F, _U, _T>;
}
//: equivalence_relation
namespace std {
template <class _F, class _T, class _U> concept equivalence_relation = relation<_F, _T, _U>;
}
//: strict_weak_order
namespace std {
template <class _F, class _T, class _U> concept strict_weak_order = relation<_F, _T, _U>;
}
