// Each alias is spelled as the standard spells it, because that spelling is mangled into the names of kernels.
//: integral_constant
namespace std {
template <class _T, _T _V> struct integral_constant {
  static constexpr _T value = _V;
  using value_type = _T;
  using type = integral_constant;
  constexpr operator _T() const noexcept { return _V; }
  constexpr _T operator()() const noexcept { return _V; }
};
}
//: bool_constant
namespace std {
template <bool _V> using bool_constant = integral_constant<bool, _V>;
}
//: true_type
namespace std {
using true_type = integral_constant<bool, true>;
}
//: false_type
namespace std {
using false_type = integral_constant<bool, false>;
}
//: enable_if enable_if_t
namespace std {
template <bool, class = void> struct enable_if {};
template <class _T> struct enable_if<true, _T> { using type = _T; };
template <bool _If, class _T = void> using enable_if_t = typename enable_if<_If, _T>::type;
}
//: conditional conditional_t
namespace std {
template <bool, class _T, class> struct conditional { using type = _T; };
template <class _T, class _F> struct conditional<false, _T, _F> { using type = _F; };
template <bool _If, class _T, class _F> using conditional_t = typename conditional<_If, _T, _F>::type;
}
//: void_t
namespace std {
template <class...> using void_t = void;
}
//: declval
namespace std {
template <class _T> __attribute__((host, device)) __add_rvalue_reference(_T) declval() noexcept;
}
//: remove_cv remove_cv_t
namespace std {
template <class _T> struct remove_cv { using type = __remove_cv(_T); };
template <class _T> using remove_cv_t = typename remove_cv<_T>::type;
}
//: remove_const remove_const_t
namespace std {
template <class _T> struct remove_const { using type = __remove_const(_T); };
template <class _T> using remove_const_t = typename remove_const<_T>::type;
}
//: remove_volatile remove_volatile_t
namespace std {
template <class _T> struct remove_volatile { using type = __remove_volatile(_T); };
template <class _T> using remove_volatile_t = typename remove_volatile<_T>::type;
}
//: remove_cvref remove_cvref_t
namespace std {
template <class _T> struct remove_cvref { using type = __remove_cvref(_T); };
template <class _T> using remove_cvref_t = typename remove_cvref<_T>::type;
}
//: remove_pointer remove_pointer_t
namespace std {
template <class _T> struct remove_pointer { using type = __remove_pointer(_T); };
template <class _T> using remove_pointer_t = typename remove_pointer<_T>::type;
}
//: remove_extent remove_extent_t
namespace std {
template <class _T> struct remove_extent { using type = __remove_extent(_T); };
template <class _T> using remove_extent_t = typename remove_extent<_T>::type;
}
//: remove_all_extents remove_all_extents_t
namespace std {
template <class _T> struct remove_all_extents { using type = __remove_all_extents(_T); };
template <class _T> using remove_all_extents_t = typename remove_all_extents<_T>::type;
}
//: add_pointer add_pointer_t
namespace std {
template <class _T> struct add_pointer { using type = __add_pointer(_T); };
template <class _T> using add_pointer_t = typename add_pointer<_T>::type;
}
//: add_lvalue_reference add_lvalue_reference_t
namespace std {
template <class _T> struct add_lvalue_reference { using type = __add_lvalue_reference(_T); };
template <class _T> using add_lvalue_reference_t = typename add_lvalue_reference<_T>::type;
}
//: add_rvalue_reference add_rvalue_reference_t
namespace std {
template <class _T> struct add_rvalue_reference { using type = __add_rvalue_reference(_T); };
template <class _T> using add_rvalue_reference_t = typename add_rvalue_reference<_T>::type;
}
//: decay decay_t
namespace std {
template <class _T> struct decay { using type = __decay(_T); };
template <class _T> using decay_t = typename decay<_T>::type;
}
//: make_signed make_signed_t
namespace std {
template <class _T> struct make_signed { using type = __make_signed(_T); };
template <class _T> using make_signed_t = typename make_signed<_T>::type;
}
//: make_unsigned make_unsigned_t
namespace std {
template <class _T> struct make_unsigned { using type = __make_unsigned(_T); };
template <class _T> using make_unsigned_t = typename make_unsigned<_T>::type;
}
//: remove_reference remove_reference_t
namespace std {
template <class _T> struct remove_reference { using type = __remove_reference_t(_T); };
template <class _T> using remove_reference_t = typename remove_reference<_T>::type;
}
//: add_const add_const_t
namespace std {
template <class _T> struct add_const { using type = const _T; };
template <class _T> using add_const_t = typename add_const<_T>::type;
}
//: add_volatile add_volatile_t
namespace std {
template <class _T> struct add_volatile { using type = volatile _T; };
template <class _T> using add_volatile_t = typename add_volatile<_T>::type;
}
//: add_cv add_cv_t
namespace std {
template <class _T> struct add_cv { using type = const volatile _T; };
template <class _T> using add_cv_t = typename add_cv<_T>::type;
}
//: type_identity type_identity_t
namespace std {
template <class _T> struct type_identity { using type = _T; };
template <class _T> using type_identity_t = typename type_identity<_T>::type;
}
//: underlying_type underlying_type_t
namespace std {
template <class _T, bool = __is_enum(_T)> struct __underlying {};
template <class _T> struct __underlying<_T, true> { using type = __underlying_type(_T); };
template <class _T> struct underlying_type : __underlying<_T> {};
template <class _T> using underlying_type_t = typename underlying_type<_T>::type;
}
//: __is_standard_float
namespace std {
// As in libstdc++, _Float16 and __bf16 are not floating-point types.
template <class _T> inline constexpr bool __is_standard_float =
    __is_same(const volatile _T, const volatile float) || __is_same(const volatile _T, const volatile double) ||
    __is_same(const volatile _T, const volatile long double);
}
//: is_floating_point
namespace std {
template <class _T> struct is_floating_point : integral_constant<bool, __is_standard_float<_T>> {};
}
//: is_floating_point_v
namespace std {
template <class _T> inline constexpr bool is_floating_point_v = __is_standard_float<_T>;
}
//: is_arithmetic
namespace std {
template <class _T> struct is_arithmetic : integral_constant<bool, __is_integral(_T) || __is_standard_float<_T>> {};
}
//: is_arithmetic_v
namespace std {
template <class _T> inline constexpr bool is_arithmetic_v = __is_integral(_T) || __is_standard_float<_T>;
}
//: is_signed
namespace std {
template <class _T> struct is_signed : integral_constant<bool, __is_floating_point(_T) ? __is_standard_float<_T> : __is_signed(_T)> {};
}
//: is_signed_v
namespace std {
template <class _T> inline constexpr bool is_signed_v = __is_floating_point(_T) ? __is_standard_float<_T> : __is_signed(_T);
}
//: is_fundamental
namespace std {
template <class _T> struct is_fundamental : integral_constant<bool, __is_floating_point(_T) ? __is_standard_float<_T> : __is_fundamental(_T)> {};
}
//: is_fundamental_v
namespace std {
template <class _T> inline constexpr bool is_fundamental_v = __is_floating_point(_T) ? __is_standard_float<_T> : __is_fundamental(_T);
}
//: is_scalar
namespace std {
template <class _T> struct is_scalar : integral_constant<bool, __is_floating_point(_T) ? __is_standard_float<_T> : __is_scalar(_T)> {};
}
//: is_scalar_v
namespace std {
template <class _T> inline constexpr bool is_scalar_v = __is_floating_point(_T) ? __is_standard_float<_T> : __is_scalar(_T);
}
//: is_compound
namespace std {
template <class _T> struct is_compound : integral_constant<bool, !is_fundamental_v<_T>> {};
}
//: is_compound_v
namespace std {
template <class _T> inline constexpr bool is_compound_v = !is_fundamental_v<_T>;
}
//: is_null_pointer
namespace std {
template <class _T> struct is_null_pointer : integral_constant<bool, __is_same(__remove_cv(_T), decltype(nullptr))> {};
}
//: is_null_pointer_v
namespace std {
template <class _T> inline constexpr bool is_null_pointer_v = __is_same(__remove_cv(_T), decltype(nullptr));
}
//: is_void
namespace std {
template <class _T> struct is_void : integral_constant<bool, __is_void(_T)> {};
}
//: is_void_v
namespace std {
template <class _T> inline constexpr bool is_void_v = __is_void(_T);
}
//: is_integral
namespace std {
template <class _T> struct is_integral : integral_constant<bool, __is_integral(_T)> {};
}
//: is_integral_v
namespace std {
template <class _T> inline constexpr bool is_integral_v = __is_integral(_T);
}
//: is_unsigned
namespace std {
template <class _T> struct is_unsigned : integral_constant<bool, __is_unsigned(_T)> {};
}
//: is_unsigned_v
namespace std {
template <class _T> inline constexpr bool is_unsigned_v = __is_unsigned(_T);
}
//: is_object
namespace std {
template <class _T> struct is_object : integral_constant<bool, __is_object(_T)> {};
}
//: is_object_v
namespace std {
template <class _T> inline constexpr bool is_object_v = __is_object(_T);
}
//: is_array
namespace std {
template <class _T> struct is_array : integral_constant<bool, __is_array(_T)> {};
}
//: is_array_v
namespace std {
template <class _T> inline constexpr bool is_array_v = __is_array(_T);
}
//: is_bounded_array
namespace std {
template <class _T> struct is_bounded_array : integral_constant<bool, __is_bounded_array(_T)> {};
}
//: is_bounded_array_v
namespace std {
template <class _T> inline constexpr bool is_bounded_array_v = __is_bounded_array(_T);
}
//: is_unbounded_array
namespace std {
template <class _T> struct is_unbounded_array : integral_constant<bool, __is_unbounded_array(_T)> {};
}
//: is_unbounded_array_v
namespace std {
template <class _T> inline constexpr bool is_unbounded_array_v = __is_unbounded_array(_T);
}
//: is_pointer
namespace std {
template <class _T> struct is_pointer : integral_constant<bool, __is_pointer(_T)> {};
}
//: is_pointer_v
namespace std {
template <class _T> inline constexpr bool is_pointer_v = __is_pointer(_T);
}
//: is_reference
namespace std {
template <class _T> struct is_reference : integral_constant<bool, __is_reference(_T)> {};
}
//: is_reference_v
namespace std {
template <class _T> inline constexpr bool is_reference_v = __is_reference(_T);
}
//: is_lvalue_reference
namespace std {
template <class _T> struct is_lvalue_reference : integral_constant<bool, __is_lvalue_reference(_T)> {};
}
//: is_lvalue_reference_v
namespace std {
template <class _T> inline constexpr bool is_lvalue_reference_v = __is_lvalue_reference(_T);
}
//: is_rvalue_reference
namespace std {
template <class _T> struct is_rvalue_reference : integral_constant<bool, __is_rvalue_reference(_T)> {};
}
//: is_rvalue_reference_v
namespace std {
template <class _T> inline constexpr bool is_rvalue_reference_v = __is_rvalue_reference(_T);
}
//: is_function
namespace std {
template <class _T> struct is_function : integral_constant<bool, __is_function(_T)> {};
}
//: is_function_v
namespace std {
template <class _T> inline constexpr bool is_function_v = __is_function(_T);
}
//: is_enum
namespace std {
template <class _T> struct is_enum : integral_constant<bool, __is_enum(_T)> {};
}
//: is_enum_v
namespace std {
template <class _T> inline constexpr bool is_enum_v = __is_enum(_T);
}
//: is_scoped_enum
namespace std {
template <class _T> struct is_scoped_enum : integral_constant<bool, __is_scoped_enum(_T)> {};
}
//: is_scoped_enum_v
namespace std {
template <class _T> inline constexpr bool is_scoped_enum_v = __is_scoped_enum(_T);
}
//: is_class
namespace std {
template <class _T> struct is_class : integral_constant<bool, __is_class(_T)> {};
}
//: is_class_v
namespace std {
template <class _T> inline constexpr bool is_class_v = __is_class(_T);
}
//: is_union
namespace std {
template <class _T> struct is_union : integral_constant<bool, __is_union(_T)> {};
}
//: is_union_v
namespace std {
template <class _T> inline constexpr bool is_union_v = __is_union(_T);
}
//: is_const
namespace std {
template <class _T> struct is_const : integral_constant<bool, __is_const(_T)> {};
}
//: is_const_v
namespace std {
template <class _T> inline constexpr bool is_const_v = __is_const(_T);
}
//: is_volatile
namespace std {
template <class _T> struct is_volatile : integral_constant<bool, __is_volatile(_T)> {};
}
//: is_volatile_v
namespace std {
template <class _T> inline constexpr bool is_volatile_v = __is_volatile(_T);
}
//: is_member_pointer
namespace std {
template <class _T> struct is_member_pointer : integral_constant<bool, __is_member_pointer(_T)> {};
}
//: is_member_pointer_v
namespace std {
template <class _T> inline constexpr bool is_member_pointer_v = __is_member_pointer(_T);
}
//: is_member_object_pointer
namespace std {
template <class _T> struct is_member_object_pointer : integral_constant<bool, __is_member_object_pointer(_T)> {};
}
//: is_member_object_pointer_v
namespace std {
template <class _T> inline constexpr bool is_member_object_pointer_v = __is_member_object_pointer(_T);
}
//: is_member_function_pointer
namespace std {
template <class _T> struct is_member_function_pointer : integral_constant<bool, __is_member_function_pointer(_T)> {};
}
//: is_member_function_pointer_v
namespace std {
template <class _T> inline constexpr bool is_member_function_pointer_v = __is_member_function_pointer(_T);
}
//: is_empty
namespace std {
template <class _T> struct is_empty : integral_constant<bool, __is_empty(_T)> {};
}
//: is_empty_v
namespace std {
template <class _T> inline constexpr bool is_empty_v = __is_empty(_T);
}
//: is_polymorphic
namespace std {
template <class _T> struct is_polymorphic : integral_constant<bool, __is_polymorphic(_T)> {};
}
//: is_polymorphic_v
namespace std {
template <class _T> inline constexpr bool is_polymorphic_v = __is_polymorphic(_T);
}
//: is_abstract
namespace std {
template <class _T> struct is_abstract : integral_constant<bool, __is_abstract(_T)> {};
}
//: is_abstract_v
namespace std {
template <class _T> inline constexpr bool is_abstract_v = __is_abstract(_T);
}
//: is_final
namespace std {
template <class _T> struct is_final : integral_constant<bool, __is_final(_T)> {};
}
//: is_final_v
namespace std {
template <class _T> inline constexpr bool is_final_v = __is_final(_T);
}
//: is_aggregate
namespace std {
template <class _T> struct is_aggregate : integral_constant<bool, __is_aggregate(_T)> {};
}
//: is_aggregate_v
namespace std {
template <class _T> inline constexpr bool is_aggregate_v = __is_aggregate(_T);
}
//: is_trivial
namespace std {
template <class _T> struct is_trivial : integral_constant<bool, __is_trivial(_T)> {};
}
//: is_trivial_v
namespace std {
template <class _T> inline constexpr bool is_trivial_v = __is_trivial(_T);
}
//: is_trivially_copyable
namespace std {
template <class _T> struct is_trivially_copyable : integral_constant<bool, __is_trivially_copyable(_T)> {};
}
//: is_trivially_copyable_v
namespace std {
template <class _T> inline constexpr bool is_trivially_copyable_v = __is_trivially_copyable(_T);
}
//: is_standard_layout
namespace std {
template <class _T> struct is_standard_layout : integral_constant<bool, __is_standard_layout(_T)> {};
}
//: is_standard_layout_v
namespace std {
template <class _T> inline constexpr bool is_standard_layout_v = __is_standard_layout(_T);
}
//: is_pod
namespace std {
template <class _T> struct is_pod : integral_constant<bool, __is_pod(_T)> {};
}
//: is_pod_v
namespace std {
template <class _T> inline constexpr bool is_pod_v = __is_pod(_T);
}
//: has_virtual_destructor
namespace std {
template <class _T> struct has_virtual_destructor : integral_constant<bool, __has_virtual_destructor(_T)> {};
}
//: has_virtual_destructor_v
namespace std {
template <class _T> inline constexpr bool has_virtual_destructor_v = __has_virtual_destructor(_T);
}
//: is_same
namespace std {
template <class _T, class _U> struct is_same : integral_constant<bool, __is_same(_T, _U)> {};
}
//: is_same_v
namespace std {
template <class _T, class _U> inline constexpr bool is_same_v = __is_same(_T, _U);
}
//: is_base_of
namespace std {
template <class _T, class _U> struct is_base_of : integral_constant<bool, __is_base_of(_T, _U)> {};
}
//: is_base_of_v
namespace std {
template <class _T, class _U> inline constexpr bool is_base_of_v = __is_base_of(_T, _U);
}
//: is_convertible
namespace std {
template <class _T, class _U> struct is_convertible : integral_constant<bool, __is_convertible(_T, _U)> {};
}
//: is_convertible_v
namespace std {
template <class _T, class _U> inline constexpr bool is_convertible_v = __is_convertible(_T, _U);
}
//: is_nothrow_convertible
namespace std {
template <class _T, class _U> struct is_nothrow_convertible : integral_constant<bool, __is_nothrow_convertible(_T, _U)> {};
}
//: is_nothrow_convertible_v
namespace std {
template <class _T, class _U> inline constexpr bool is_nothrow_convertible_v = __is_nothrow_convertible(_T, _U);
}
//: is_constructible
namespace std {
template <class _T, class... _Args> struct is_constructible : integral_constant<bool, __is_constructible(_T, _Args...)> {};
}
//: is_constructible_v
namespace std {
template <class _T, class... _Args> inline constexpr bool is_constructible_v = __is_constructible(_T, _Args...);
}
//: is_default_constructible
namespace std {
template <class _T> struct is_default_constructible : integral_constant<bool, __is_constructible(_T)> {};
}
//: is_default_constructible_v
namespace std {
template <class _T> inline constexpr bool is_default_constructible_v = __is_constructible(_T);
}
//: is_assignable
namespace std {
template <class _T, class _U> struct is_assignable : integral_constant<bool, __is_assignable(_T, _U)> {};
}
//: is_assignable_v
namespace std {
template <class _T, class _U> inline constexpr bool is_assignable_v = __is_assignable(_T, _U);
}
//: is_copy_constructible
namespace std {
template <class _T> struct is_copy_constructible : integral_constant<bool, __is_constructible(_T, __add_lvalue_reference(const _T))> {};
}
//: is_copy_constructible_v
namespace std {
template <class _T> inline constexpr bool is_copy_constructible_v = __is_constructible(_T, __add_lvalue_reference(const _T));
}
//: is_copy_assignable
namespace std {
template <class _T> struct is_copy_assignable : integral_constant<bool, __is_assignable(__add_lvalue_reference(_T), __add_lvalue_reference(const _T))> {};
}
//: is_copy_assignable_v
namespace std {
template <class _T> inline constexpr bool is_copy_assignable_v = __is_assignable(__add_lvalue_reference(_T), __add_lvalue_reference(const _T));
}
//: is_move_constructible
namespace std {
template <class _T> struct is_move_constructible : integral_constant<bool, __is_constructible(_T, __add_rvalue_reference(_T))> {};
}
//: is_move_constructible_v
namespace std {
template <class _T> inline constexpr bool is_move_constructible_v = __is_constructible(_T, __add_rvalue_reference(_T));
}
//: is_move_assignable
namespace std {
template <class _T> struct is_move_assignable : integral_constant<bool, __is_assignable(__add_lvalue_reference(_T), __add_rvalue_reference(_T))> {};
}
//: is_move_assignable_v
namespace std {
template <class _T> inline constexpr bool is_move_assignable_v = __is_assignable(__add_lvalue_reference(_T), __add_rvalue_reference(_T));
}
//: is_destructible
namespace std {
template <class _T> struct is_destructible : integral_constant<bool, __is_destructible(_T)> {};
}
//: is_destructible_v
namespace std {
template <class _T> inline constexpr bool is_destructible_v = __is_destructible(_T);
}
//: is_trivially_constructible
namespace std {
template <class _T, class... _Args> struct is_trivially_constructible : integral_constant<bool, __is_trivially_constructible(_T, _Args...)> {};
}
//: is_trivially_constructible_v
namespace std {
template <class _T, class... _Args> inline constexpr bool is_trivially_constructible_v = __is_trivially_constructible(_T, _Args...);
}
//: is_trivially_default_constructible
namespace std {
template <class _T> struct is_trivially_default_constructible : integral_constant<bool, __is_trivially_constructible(_T)> {};
}
//: is_trivially_default_constructible_v
namespace std {
template <class _T> inline constexpr bool is_trivially_default_constructible_v = __is_trivially_constructible(_T);
}
//: is_trivially_assignable
namespace std {
template <class _T, class _U> struct is_trivially_assignable : integral_constant<bool, __is_trivially_assignable(_T, _U)> {};
}
//: is_trivially_assignable_v
namespace std {
template <class _T, class _U> inline constexpr bool is_trivially_assignable_v = __is_trivially_assignable(_T, _U);
}
//: is_trivially_copy_constructible
namespace std {
template <class _T> struct is_trivially_copy_constructible : integral_constant<bool, __is_trivially_constructible(_T, __add_lvalue_reference(const _T))> {};
}
//: is_trivially_copy_constructible_v
namespace std {
template <class _T> inline constexpr bool is_trivially_copy_constructible_v = __is_trivially_constructible(_T, __add_lvalue_reference(const _T));
}
//: is_trivially_copy_assignable
namespace std {
template <class _T> struct is_trivially_copy_assignable : integral_constant<bool, __is_trivially_assignable(__add_lvalue_reference(_T), __add_lvalue_reference(const _T))> {};
}
//: is_trivially_copy_assignable_v
namespace std {
template <class _T> inline constexpr bool is_trivially_copy_assignable_v = __is_trivially_assignable(__add_lvalue_reference(_T), __add_lvalue_reference(const _T));
}
//: is_trivially_move_constructible
namespace std {
template <class _T> struct is_trivially_move_constructible : integral_constant<bool, __is_trivially_constructible(_T, __add_rvalue_reference(_T))> {};
}
//: is_trivially_move_constructible_v
namespace std {
template <class _T> inline constexpr bool is_trivially_move_constructible_v = __is_trivially_constructible(_T, __add_rvalue_reference(_T));
}
//: is_trivially_move_assignable
namespace std {
template <class _T> struct is_trivially_move_assignable : integral_constant<bool, __is_trivially_assignable(__add_lvalue_reference(_T), __add_rvalue_reference(_T))> {};
}
//: is_trivially_move_assignable_v
namespace std {
template <class _T> inline constexpr bool is_trivially_move_assignable_v = __is_trivially_assignable(__add_lvalue_reference(_T), __add_rvalue_reference(_T));
}
//: is_trivially_destructible
namespace std {
template <class _T> struct is_trivially_destructible : integral_constant<bool, __is_trivially_destructible(_T)> {};
}
//: is_trivially_destructible_v
namespace std {
template <class _T> inline constexpr bool is_trivially_destructible_v = __is_trivially_destructible(_T);
}
//: is_nothrow_constructible
namespace std {
template <class _T, class... _Args> struct is_nothrow_constructible : integral_constant<bool, __is_nothrow_constructible(_T, _Args...)> {};
}
//: is_nothrow_constructible_v
namespace std {
template <class _T, class... _Args> inline constexpr bool is_nothrow_constructible_v = __is_nothrow_constructible(_T, _Args...);
}
//: is_nothrow_default_constructible
namespace std {
template <class _T> struct is_nothrow_default_constructible : integral_constant<bool, __is_nothrow_constructible(_T)> {};
}
//: is_nothrow_default_constructible_v
namespace std {
template <class _T> inline constexpr bool is_nothrow_default_constructible_v = __is_nothrow_constructible(_T);
}
//: is_nothrow_assignable
namespace std {
template <class _T, class _U> struct is_nothrow_assignable : integral_constant<bool, __is_nothrow_assignable(_T, _U)> {};
}
//: is_nothrow_assignable_v
namespace std {
template <class _T, class _U> inline constexpr bool is_nothrow_assignable_v = __is_nothrow_assignable(_T, _U);
}
//: is_nothrow_copy_constructible
namespace std {
template <class _T> struct is_nothrow_copy_constructible : integral_constant<bool, __is_nothrow_constructible(_T, __add_lvalue_reference(const _T))> {};
}
//: is_nothrow_copy_constructible_v
namespace std {
template <class _T> inline constexpr bool is_nothrow_copy_constructible_v = __is_nothrow_constructible(_T, __add_lvalue_reference(const _T));
}
//: is_nothrow_copy_assignable
namespace std {
template <class _T> struct is_nothrow_copy_assignable : integral_constant<bool, __is_nothrow_assignable(__add_lvalue_reference(_T), __add_lvalue_reference(const _T))> {};
}
//: is_nothrow_copy_assignable_v
namespace std {
template <class _T> inline constexpr bool is_nothrow_copy_assignable_v = __is_nothrow_assignable(__add_lvalue_reference(_T), __add_lvalue_reference(const _T));
}
//: is_nothrow_move_constructible
namespace std {
template <class _T> struct is_nothrow_move_constructible : integral_constant<bool, __is_nothrow_constructible(_T, __add_rvalue_reference(_T))> {};
}
//: is_nothrow_move_constructible_v
namespace std {
template <class _T> inline constexpr bool is_nothrow_move_constructible_v = __is_nothrow_constructible(_T, __add_rvalue_reference(_T));
}
//: is_nothrow_move_assignable
namespace std {
template <class _T> struct is_nothrow_move_assignable : integral_constant<bool, __is_nothrow_assignable(__add_lvalue_reference(_T), __add_rvalue_reference(_T))> {};
}
//: is_nothrow_move_assignable_v
namespace std {
template <class _T> inline constexpr bool is_nothrow_move_assignable_v = __is_nothrow_assignable(__add_lvalue_reference(_T), __add_rvalue_reference(_T));
}
//: is_nothrow_destructible
namespace std {
template <class _T> struct is_nothrow_destructible : integral_constant<bool, __is_nothrow_destructible(_T)> {};
}
//: is_nothrow_destructible_v
namespace std {
template <class _T> inline constexpr bool is_nothrow_destructible_v = __is_nothrow_destructible(_T);
}
//: alignment_of
namespace std {
template <class _T> struct alignment_of : integral_constant<size_t, alignof(_T)> {};
}
//: alignment_of_v
namespace std {
template <class _T> inline constexpr size_t alignment_of_v = alignof(_T);
}
//: rank rank_v
namespace std {
template <class> struct rank : integral_constant<size_t, 0> {};
template <class _T> struct rank<_T[]> : integral_constant<size_t, rank<_T>::value + 1> {};
template <class _T, size_t _N> struct rank<_T[_N]> : rank<_T[]> {};
template <class _T> inline constexpr size_t rank_v = rank<_T>::value;
}
//: extent extent_v
namespace std {
template <class, unsigned = 0> struct extent : integral_constant<size_t, 0> {};
template <class _T, unsigned _I> struct extent<_T[], _I> : integral_constant<size_t, _I ? extent<_T, _I - 1>::value : 0> {};
template <class _T, size_t _N, unsigned _I>
struct extent<_T[_N], _I> : integral_constant<size_t, _I ? extent<_T, _I - 1>::value : _N> {};
template <class _T, unsigned _I = 0> inline constexpr size_t extent_v = extent<_T, _I>::value;
}
//: conjunction conjunction_v
namespace std {
template <class...> struct conjunction : true_type {};
template <class _B> struct conjunction<_B> : _B {};
template <class _B, class... _Rest> struct conjunction<_B, _Rest...> : conditional_t<bool(_B::value), conjunction<_Rest...>, _B> {};
template <class... _B> inline constexpr bool conjunction_v = conjunction<_B...>::value;
}
//: disjunction disjunction_v
namespace std {
template <class...> struct disjunction : false_type {};
template <class _B> struct disjunction<_B> : _B {};
template <class _B, class... _Rest> struct disjunction<_B, _Rest...> : conditional_t<bool(_B::value), _B, disjunction<_Rest...>> {};
template <class... _B> inline constexpr bool disjunction_v = disjunction<_B...>::value;
}
//: negation
namespace std {
template <class _T> struct negation : integral_constant<bool, !bool(_T::value)> {};
}
//: negation_v
namespace std {
template <class _T> inline constexpr bool negation_v = !bool(_T::value);
}
//: common_type common_type_t
namespace std {
template <class...> struct common_type {};
template <class... _T> using common_type_t = typename common_type<_T...>::type;
template <class, class, class = void> struct __common_pair {};
template <class _T, class _U> struct __common_pair<_T, _U, void_t<decltype(true ? declval<_T>() : declval<_U>())>> {
  using type = decay_t<decltype(true ? declval<_T>() : declval<_U>())>;
};
template <class, class...> struct __common_fold {};
template <class _T, class _U, class... _Rest>
struct __common_fold<void_t<common_type_t<_T, _U>>, _T, _U, _Rest...> : common_type<common_type_t<_T, _U>, _Rest...> {};
template <class _T> struct common_type<_T> : common_type<_T, _T> {};
template <class _T, class _U>
struct common_type<_T, _U> : conditional_t<is_same_v<_T, decay_t<_T>> && is_same_v<_U, decay_t<_U>>,
                                           __common_pair<_T, _U>, common_type<decay_t<_T>, decay_t<_U>>> {};
template <class _T, class _U, class _V, class... _Rest>
struct common_type<_T, _U, _V, _Rest...> : __common_fold<void, _T, _U, _V, _Rest...> {};
}
//: basic_common_reference common_reference common_reference_t
namespace std {
#if __cplusplus >= 202002L
template <class, class, template <class> class, template <class> class> struct basic_common_reference {};
template <class _From> struct __qualifiers_of {
  template <class _T, class _Const = conditional_t<__is_const(__remove_reference_t(_From)), const _T, _T>>
  using __with_cv = conditional_t<__is_volatile(__remove_reference_t(_From)), volatile _Const, _Const>;
  template <class _T>
  using __on = conditional_t<__is_lvalue_reference(_From), __with_cv<_T> &, conditional_t<__is_reference(_From), __with_cv<_T> &&, __with_cv<_T>>>;
};
template <class _T, class _U> using __either_t = decltype(false ? declval<_T (&)()>()() : declval<_U (&)()>()());
template <class _T, class _U>
using __either_lvalue_t = __either_t<typename __qualifiers_of<_U>::template __with_cv<__remove_reference_t(_T)> &,
                                     typename __qualifiers_of<_T>::template __with_cv<__remove_reference_t(_U)> &>;
template <class, class> struct __joint_reference {};
template <class _T, class _U> requires __is_reference(__either_lvalue_t<_T, _U>)
struct __joint_reference<_T &, _U &> { using type = __either_lvalue_t<_T, _U>; };
template <class _T, class _U> requires __is_reference(__either_lvalue_t<_T, _U>)
struct __joint_reference<_T &&, _U &&> { using type = __remove_reference_t(__either_lvalue_t<_T, _U>) &&; };
template <class _T, class _U> struct __joint_reference<_T &, _U &&> : __joint_reference<_T &, const _U &> {};
template <class _T, class _U> struct __joint_reference<_T &&, _U &> : __joint_reference<const _T &, _U &> {};
template <class _T, class _U> auto __common_reference_of() {
  using _Custom = basic_common_reference<__remove_cvref(_T), __remove_cvref(_U), __qualifiers_of<_T>::template __on, __qualifiers_of<_U>::template __on>;
  if constexpr (requires { typename __joint_reference<_T, _U>::type; }) return __joint_reference<_T, _U>();
  else if constexpr (requires { typename _Custom::type; }) return _Custom();
  else if constexpr (requires { typename __either_t<_T, _U>; }) return type_identity<__either_t<_T, _U>>();
  else return common_type<_T, _U>();
}
template <class...> struct common_reference {};
template <class... _T> using common_reference_t = typename common_reference<_T...>::type;
template <class _T> struct common_reference<_T> { using type = _T; };
template <class _T, class _U> struct common_reference<_T, _U> : decltype(std::__common_reference_of<_T, _U>()) {};
template <class _T, class _U, class _V, class... _Rest> requires requires { typename common_reference<_T, _U>::type; }
struct common_reference<_T, _U, _V, _Rest...> : common_reference<common_reference_t<_T, _U>, _V, _Rest...> {};
#endif
}
//: __unwrap_decay_t __unwrap
namespace std {
// <functional> specialises this for reference_wrapper.
template <class _T> struct __unwrap { using type = _T; };
template <class _T> using __unwrap_decay_t = typename __unwrap<__decay(_T)>::type;
}
//: unwrap_reference unwrap_reference_t unwrap_ref_decay unwrap_ref_decay_t
namespace std {
#if __cplusplus >= 202002L
template <class _T> struct unwrap_reference : __unwrap<_T> {};
template <class _T> using unwrap_reference_t = typename unwrap_reference<_T>::type;
template <class _T> struct unwrap_ref_decay : __unwrap<__decay(_T)> {};
template <class _T> using unwrap_ref_decay_t = typename unwrap_ref_decay<_T>::type;
#endif
}
//: __HIPFRONT_FORWARD
#define __HIPFRONT_FORWARD(x) static_cast<decltype(x) &&>(x)
//: __HIPFRONT_RETURNS
// The rest of a function that is one expression, and exists only where that is valid.
#define __HIPFRONT_RETURNS(...) noexcept(noexcept(__VA_ARGS__)) -> decltype(__VA_ARGS__) { return __VA_ARGS__; }
//: __invoke
namespace std {
template <class _F, class... _Args> constexpr auto __invoke(_F &&__f, _Args &&...__args)
    __HIPFRONT_RETURNS(static_cast<_F &&>(__f)(static_cast<_Args &&>(__args)...))
// A pointer to a member applies to an object, to a reference_wrapper of one, or to what points to one.
template <class _Class, class _T, enable_if_t<__is_same(_Class, __decay(_T)) || __is_base_of(_Class, __decay(_T)), int> = 0>
constexpr _T &&__object_of(_T &&__x, int) noexcept { return static_cast<_T &&>(__x); }
template <class _Class, class _T, enable_if_t<__is_reference(__unwrap_decay_t<_T>), int> = 0>
constexpr __unwrap_decay_t<_T> __object_of(_T &&__x, int) noexcept { return __x.get(); }
template <class _Class, class _T> constexpr auto __object_of(_T &&__x, long) __HIPFRONT_RETURNS(*static_cast<_T &&>(__x))
template <class _M, class _Class, class _T, class... _Args, enable_if_t<__is_function(_M), int> = 0>
constexpr auto __invoke(_M _Class::*__member, _T &&__x, _Args &&...__args)
    __HIPFRONT_RETURNS((std::__object_of<_Class>(static_cast<_T &&>(__x), 0).*__member)(static_cast<_Args &&>(__args)...))
template <class _M, class _Class, class _T, enable_if_t<!__is_function(_M), int> = 0> constexpr auto __invoke(_M _Class::*__member, _T &&__x)
    __HIPFRONT_RETURNS(std::__object_of<_Class>(static_cast<_T &&>(__x), 0).*__member)
}
//: __invocation
namespace std {
template <class, class, class...> struct __invocation {};
template <class _F, class... _Args> struct __invocation<void_t<decltype(std::__invoke(declval<_F>(), declval<_Args>()...))>, _F, _Args...> {
  using type = decltype(std::__invoke(declval<_F>(), declval<_Args>()...));
};
}
//: invoke_result invoke_result_t
namespace std {
template <class _F, class... _Args> struct invoke_result : __invocation<void, _F, _Args...> {};
template <class _F, class... _Args> using invoke_result_t = typename invoke_result<_F, _Args...>::type;
}
//: result_of result_of_t
namespace std {
template <class> struct result_of;
template <class _F, class... _Args> struct result_of<_F(_Args...)> : __invocation<void, _F, _Args...> {};
template <class _T> using result_of_t = typename result_of<_T>::type;
}
//: __yields
namespace std {
template <class _R, class _Call, class = void> struct __yields : false_type {};
template <class _R, class _Call>
struct __yields<_R, _Call, void_t<typename _Call::type>> : bool_constant<__is_void(_R) || __is_convertible(typename _Call::type, _R)> {};
}
//: is_invocable
namespace std {
template <class _F, class... _Args> struct is_invocable : integral_constant<bool, __yields<void, invoke_result<_F, _Args...>>::value> {};
}
//: is_invocable_v
namespace std {
template <class _F, class... _Args> inline constexpr bool is_invocable_v = __yields<void, invoke_result<_F, _Args...>>::value;
}
//: is_invocable_r
namespace std {
template <class _R, class _F, class... _Args> struct is_invocable_r : integral_constant<bool, __yields<_R, invoke_result<_F, _Args...>>::value> {};
}
//: is_invocable_r_v
namespace std {
template <class _R, class _F, class... _Args> inline constexpr bool is_invocable_r_v = __yields<_R, invoke_result<_F, _Args...>>::value;
}
//: aligned_storage aligned_storage_t
namespace std {
template <size_t _Size, size_t _Align = alignof(max_align_t)> struct aligned_storage {
  union type { alignas(_Align) unsigned char __bytes[_Size]; };
};
template <size_t _Size, size_t _Align = alignof(max_align_t)> using aligned_storage_t = typename aligned_storage<_Size, _Align>::type;
}
//: is_constant_evaluated
namespace std {
constexpr bool is_constant_evaluated() noexcept { return __builtin_is_constant_evaluated(); }
}
//: __yields_without_throwing
namespace std {
template <class, class _R, class _F, class... _Args> inline constexpr bool __yields_without_throwing = false;
template <class _R, class _F, class... _Args>
inline constexpr bool __yields_without_throwing<enable_if_t<noexcept(std::__invoke(declval<_F>(), declval<_Args>()...))>, _R, _F, _Args...> =
    __is_void(_R) || __is_nothrow_convertible(invoke_result_t<_F, _Args...>, _R);
}
//: is_nothrow_invocable is_nothrow_invocable_v
namespace std {
template <class _F, class... _Args> inline constexpr bool is_nothrow_invocable_v = __yields_without_throwing<void, void, _F, _Args...>;
template <class _F, class... _Args> struct is_nothrow_invocable : integral_constant<bool, is_nothrow_invocable_v<_F, _Args...>> {};
}
//: is_nothrow_invocable_r is_nothrow_invocable_r_v
namespace std {
template <class _R, class _F, class... _Args> inline constexpr bool is_nothrow_invocable_r_v = __yields_without_throwing<void, _R, _F, _Args...>;
template <class _R, class _F, class... _Args> struct is_nothrow_invocable_r : integral_constant<bool, is_nothrow_invocable_r_v<_R, _F, _Args...>> {};
}
//: has_unique_object_representations has_unique_object_representations_v
namespace std {
template <class _T> inline constexpr bool has_unique_object_representations_v = __has_unique_object_representations(_T);
template <class _T> struct has_unique_object_representations : integral_constant<bool, has_unique_object_representations_v<_T>> {};
}
//: aligned_union aligned_union_t
namespace std {
template <class... _Sizes> constexpr size_t __largest(size_t __size, _Sizes... __others) {
  return ((__size = __size < __others ? __others : __size), ..., __size);
}
template <size_t _Size, class... _T> struct aligned_union {
  static constexpr size_t alignment_value = std::__largest(1, alignof(_T)...);
  using type = aligned_storage_t<std::__largest(_Size, sizeof(_T)...), alignment_value>;
};
template <size_t _Size, class... _T> using aligned_union_t = typename aligned_union<_Size, _T...>::type;
}
//: __HIPFRONT_CONSTEXPR_20
// Until C++20 these are host functions, and programs rely on that to overload them for the device.
#if __cplusplus >= 202002L
#define __HIPFRONT_CONSTEXPR_20 constexpr
#else
#define __HIPFRONT_CONSTEXPR_20 inline
#endif
//: swap
namespace std {
template <class _T> __HIPFRONT_CONSTEXPR_20 enable_if_t<__is_constructible(_T, _T) && __is_assignable(_T &, _T)>
swap(_T &__a, _T &__b) noexcept(__is_nothrow_constructible(_T, _T) && __is_nothrow_assignable(_T &, _T)) {
  _T __old = static_cast<_T &&>(__a);
  __a = static_cast<_T &&>(__b);
  __b = static_cast<_T &&>(__old);
}
template <class _T, size_t _N> __HIPFRONT_CONSTEXPR_20 void swap(_T (&__a)[_N], _T (&__b)[_N]) noexcept(__is_nothrow_constructible(__remove_all_extents(_T), __remove_all_extents(_T))) {
  for (size_t __i = 0; __i < _N; ++__i) swap(__a[__i], __b[__i]);
}
}
//: __swapping
namespace std {
// 0 if they cannot be swapped, 1 if that may throw, and otherwise 2.
template <class, class, class = void> inline constexpr int __swapping = 0;
template <class _T, class _U>
inline constexpr int __swapping<_T, _U, void_t<decltype(swap(declval<_T>(), declval<_U>())), decltype(swap(declval<_U>(), declval<_T>()))>> =
    1 + (noexcept(swap(declval<_T>(), declval<_U>())) && noexcept(swap(declval<_U>(), declval<_T>())));
}
//: is_swappable_with is_swappable_with_v
namespace std {
template <class _T, class _U> inline constexpr bool is_swappable_with_v = __swapping<_T, _U> != 0;
template <class _T, class _U> struct is_swappable_with : integral_constant<bool, is_swappable_with_v<_T, _U>> {};
}
//: is_nothrow_swappable_with is_nothrow_swappable_with_v
namespace std {
template <class _T, class _U> inline constexpr bool is_nothrow_swappable_with_v = __swapping<_T, _U> == 2;
template <class _T, class _U> struct is_nothrow_swappable_with : integral_constant<bool, is_nothrow_swappable_with_v<_T, _U>> {};
}
//: is_swappable is_swappable_v
namespace std {
template <class _T> inline constexpr bool is_swappable_v = is_swappable_with_v<__add_lvalue_reference(_T), __add_lvalue_reference(_T)>;
template <class _T> struct is_swappable : integral_constant<bool, is_swappable_v<_T>> {};
}
//: is_nothrow_swappable is_nothrow_swappable_v
namespace std {
template <class _T> inline constexpr bool is_nothrow_swappable_v = is_nothrow_swappable_with_v<__add_lvalue_reference(_T), __add_lvalue_reference(_T)>;
template <class _T> struct is_nothrow_swappable : integral_constant<bool, is_nothrow_swappable_v<_T>> {};
}
