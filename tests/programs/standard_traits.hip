// FLAGS: --offload-arch=gfx942 -std=gnu++23 -w
// EXPECT: same-output
// <type_traits>, <limits>, and the types and macros of the C headers.
#include <hip/hip_runtime.h>

#include <cfloat>
#include <cinttypes>
#include <climits>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <sys/types.h>
#include <type_traits>

using namespace std;

enum Plain { plain };
enum class Scoped : short {};
struct Empty {};
struct Derived final : Empty { int n; };
union Either { int n; float x; };
struct Owner { Owner() {} Owner(const Owner &) = delete; Owner(Owner &&) noexcept {} ~Owner() {} };
struct Abstract { virtual void f() = 0; virtual ~Abstract() {} };
struct Call { long operator()(int) const; };

// One bit for each type.
template <template <class> class Trait, class... T> constexpr unsigned bits() {
  unsigned all = 0;
  return ((all = all * 2 + Trait<T>::value), ...), all;
}
#define TYPES \
  void, bool, char, const int, volatile unsigned, float, const double, _Float16, __int128, nullptr_t, int *, int &, int &&, \
  int[2], const int[], int(int), Plain, Scoped, Empty, Derived, Either, Owner, Abstract
template <template <class...> class Trait, class... T> constexpr unsigned pairs() {
  unsigned all = 0;
  return ((all = all * 16 + Trait<T, int>::value + 2 * Trait<T, Derived>::value + 4 * Trait<Derived, T>::value), ...), all;
}
#define ONE(name) PUT(bits<name, TYPES>()); static_assert(name##_v<Derived> == name<Derived>::value)
#define TWO(name) PUT(pairs<name, int, int &, Empty, Empty &, Derived, Owner, Plain, float>()); static_assert(name##_v<int &, int> == name<int &, int>::value)

// The kernels' names spell out what each transformation gives.
template <int, class...> struct List {};
#define GIVES(name) \
  __global__ void of_##name(List<0, name##_t<const volatile int>, name##_t<const int &>, name##_t<int &&>, name##_t<int *const>, \
                                 name##_t<const int[2][3]>, name##_t<void>, name<int(int)>::type>) {}
GIVES(remove_cv) GIVES(remove_const) GIVES(remove_volatile) GIVES(remove_cvref) GIVES(remove_pointer)
GIVES(remove_extent) GIVES(remove_all_extents) GIVES(add_pointer) GIVES(add_lvalue_reference)
GIVES(add_rvalue_reference) GIVES(decay) GIVES(remove_reference) GIVES(add_const) GIVES(add_volatile) GIVES(add_cv)
GIVES(type_identity)
__global__ void others(List<0, make_signed_t<unsigned long>, make_unsigned_t<const char>, make_unsigned_t<Scoped>, underlying_type_t<Scoped>,
                            common_type_t<int, float>, common_type_t<char, const short &, unsigned>, common_type_t<const int>,
                            conditional_t<false, int, char>, enable_if_t<true>, void_t<int>, invoke_result_t<Call, char>,
                            result_of_t<Call(int)>, decltype(declval<int>()), true_type, false_type, bool_constant<true>,
                            integral_constant<int, 3>>) {}
__global__ void typedefs(List<0,
    size_t, ptrdiff_t, nullptr_t, int8_t, uint8_t, int16_t, uint16_t, int32_t, uint32_t, int64_t, uint64_t,
    int_least8_t, uint_least8_t, int_least16_t, uint_least16_t, int_least32_t, uint_least32_t, int_least64_t,
    uint_least64_t, int_fast8_t, uint_fast8_t, int_fast16_t, uint_fast16_t, int_fast32_t, uint_fast32_t, int_fast64_t,
    uint_fast64_t, intptr_t, uintptr_t, intmax_t, uintmax_t, ssize_t, off_t, uint, ushort, ulong, u_char, u_short,
    u_int, u_long, u_int8_t, __int8_t, __uint8_t, u_int16_t, __int16_t, __uint16_t, u_int32_t, __int32_t, __uint32_t,
    u_int64_t, __int64_t, __uint64_t, time_t, clock_t,
    byte, float_t, double_t>) {}

// A trait in a kernel's signature is mangled as it is written.
template <class T, enable_if_t<is_integral<T>::value && !is_same_v<T, bool>, int> = 0>
__global__ void constrained(T, conditional_t<is_signed_v<T>, long, make_unsigned_t<T>>, typename remove_cv<T>::type) {}
template __global__ void constrained<short>(short, long, short);

static_assert(rank_v<int[2][3]> == 2 && extent_v<int[2][3], 1> == 3 && extent<int[][3]>::value == 0 && alignment_of_v<double> == 8);
static_assert(conjunction_v<true_type, negation<false_type>> && !conjunction_v<false_type, void> && disjunction_v<true_type, void>);
static_assert(!disjunction<>::value && negation_v<false_type> && is_constant_evaluated() && true_type{}() && true_type{});
static_assert(is_invocable_v<Call, int> && !is_invocable_v<Call> && is_invocable_r_v<int, Call, int> && !is_invocable_r_v<Empty, Call, int>);
static_assert(sizeof(aligned_storage_t<5, 4>) == 8 && sizeof(max_align_t) == 16 && alignof(max_align_t) == 8);
static_assert(is_same_v<wint_t, unsigned>);
static_assert(to_integer<int>((~byte{0x0f} >> 4 | byte{0x30}) << 1 & byte{0x7c} ^ byte{1}) == 0x7d && offsetof(Derived, n) == 0);

template <class T> __device__ void put(unsigned *&out, T value) {
  __builtin_memcpy(out, &value, sizeof value);
  out[4] = sizeof value * 4 + is_signed_v<T> * 2 + is_integral_v<T>;
  out += 5;
}
#define PUT(...) put(out, __VA_ARGS__)

template <class T> __device__ void limits(unsigned *&out) {
  using L = numeric_limits<T>;
  PUT(L::is_specialized); PUT(L::is_signed); PUT(L::is_integer); PUT(L::is_exact); PUT(L::is_iec559);
  PUT(L::is_bounded); PUT(L::is_modulo); PUT(L::has_infinity); PUT(L::has_quiet_NaN); PUT(L::has_signaling_NaN);
  PUT(L::has_denorm_loss); PUT(L::tinyness_before); PUT(L::digits); PUT(L::digits10); PUT(L::max_digits10);
  PUT(L::radix); PUT(L::min_exponent); PUT(L::min_exponent10); PUT(L::max_exponent); PUT(L::max_exponent10);
  PUT(L::has_denorm); PUT(L::round_style); PUT(L::min()); PUT(L::max()); PUT(L::lowest()); PUT(L::epsilon());
  PUT(L::round_error()); PUT(L::infinity()); PUT(L::quiet_NaN()); PUT(L::signaling_NaN()); PUT(L::denorm_min());
}

extern "C" __global__ void run(unsigned *out, const unsigned *) {
  if (blockIdx.x || blockIdx.y || blockIdx.z || threadIdx.x || threadIdx.y || threadIdx.z) return;
  ONE(is_floating_point); ONE(is_arithmetic); ONE(is_signed); ONE(is_fundamental); ONE(is_scalar); ONE(is_compound);
  ONE(is_null_pointer); ONE(is_void); ONE(is_integral); ONE(is_unsigned); ONE(is_object); ONE(is_array);
  ONE(is_bounded_array); ONE(is_unbounded_array); ONE(is_pointer); ONE(is_reference); ONE(is_lvalue_reference);
  ONE(is_rvalue_reference); ONE(is_function); ONE(is_enum); ONE(is_scoped_enum); ONE(is_class); ONE(is_union);
  ONE(is_const); ONE(is_volatile); ONE(is_member_pointer); ONE(is_member_object_pointer);
  ONE(is_member_function_pointer); ONE(is_empty); ONE(is_polymorphic); ONE(is_abstract); ONE(is_final);
  ONE(is_aggregate); ONE(is_trivial); ONE(is_trivially_copyable); ONE(is_standard_layout); ONE(is_pod);
  ONE(has_virtual_destructor); ONE(is_default_constructible); ONE(is_copy_constructible); ONE(is_copy_assignable);
  ONE(is_move_constructible); ONE(is_move_assignable); ONE(is_destructible); ONE(is_trivially_default_constructible);
  ONE(is_trivially_copy_constructible); ONE(is_trivially_copy_assignable); ONE(is_trivially_move_constructible);
  ONE(is_trivially_move_assignable); ONE(is_trivially_destructible); ONE(is_nothrow_default_constructible);
  ONE(is_nothrow_copy_constructible); ONE(is_nothrow_copy_assignable); ONE(is_nothrow_move_constructible);
  ONE(is_nothrow_move_assignable); ONE(is_nothrow_destructible);
  TWO(is_same); TWO(is_base_of); TWO(is_convertible); TWO(is_nothrow_convertible); TWO(is_assignable);
  TWO(is_trivially_assignable); TWO(is_nothrow_assignable); TWO(is_constructible); TWO(is_trivially_constructible);
  TWO(is_nothrow_constructible);
  out += 1000;
  limits<bool>(out); limits<char>(out); limits<signed char>(out); limits<unsigned char>(out); limits<short>(out);
  limits<unsigned short>(out); limits<int>(out); limits<unsigned>(out); limits<long>(out); limits<unsigned long>(out);
  limits<long long>(out); limits<unsigned long long>(out); limits<__int128>(out); limits<char16_t>(out);
  limits<float>(out); limits<const double>(out); limits<Plain>(out);
  PUT(INT8_MIN); PUT(INT8_MAX); PUT(UINT8_MAX); PUT(INT16_MIN); PUT(INT16_MAX); PUT(UINT16_MAX); PUT(INT32_MIN);
  PUT(INT32_MAX); PUT(UINT32_MAX); PUT(INT64_MIN); PUT(INT64_MAX); PUT(UINT64_MAX); PUT(INT_LEAST8_MIN);
  PUT(INT_LEAST8_MAX); PUT(UINT_LEAST8_MAX); PUT(INT_LEAST16_MIN); PUT(INT_LEAST16_MAX); PUT(UINT_LEAST16_MAX);
  PUT(INT_LEAST32_MIN); PUT(INT_LEAST32_MAX); PUT(UINT_LEAST32_MAX); PUT(INT_LEAST64_MIN); PUT(INT_LEAST64_MAX);
  PUT(UINT_LEAST64_MAX); PUT(INT_FAST8_MIN); PUT(INT_FAST8_MAX); PUT(UINT_FAST8_MAX); PUT(INT_FAST16_MIN);
  PUT(INT_FAST16_MAX); PUT(UINT_FAST16_MAX); PUT(INT_FAST32_MIN); PUT(INT_FAST32_MAX); PUT(UINT_FAST32_MAX);
  PUT(INT_FAST64_MIN); PUT(INT_FAST64_MAX); PUT(UINT_FAST64_MAX); PUT(INTPTR_MIN); PUT(INTPTR_MAX); PUT(UINTPTR_MAX);
  PUT(INTMAX_MIN); PUT(INTMAX_MAX); PUT(UINTMAX_MAX); PUT(PTRDIFF_MIN); PUT(PTRDIFF_MAX); PUT(SIZE_MAX);
  PUT(WCHAR_MIN); PUT(WCHAR_MAX); PUT(INT8_C(7)); PUT(UINT8_C(7)); PUT(INT16_C(7)); PUT(UINT16_C(7)); PUT(INT32_C(7));
  PUT(UINT32_C(7)); PUT(INT64_C(7)); PUT(UINT64_C(7)); PUT(INTMAX_C(7)); PUT(UINTMAX_C(7)); PUT(CHAR_BIT);
  PUT(MB_LEN_MAX); PUT(CHAR_MIN); PUT(CHAR_MAX); PUT(SCHAR_MIN); PUT(SCHAR_MAX); PUT(UCHAR_MAX); PUT(SHRT_MIN);
  PUT(SHRT_MAX); PUT(USHRT_MAX); PUT(INT_MIN); PUT(INT_MAX); PUT(UINT_MAX); PUT(LONG_MIN); PUT(LONG_MAX);
  PUT(ULONG_MAX); PUT(LLONG_MIN); PUT(LLONG_MAX); PUT(ULLONG_MAX); PUT(LONG_LONG_MIN); PUT(LONG_LONG_MAX);
  PUT(ULONG_LONG_MAX); PUT(SSIZE_MAX); PUT(PATH_MAX); PUT(FLT_RADIX); PUT(FLT_EVAL_METHOD); PUT(DECIMAL_DIG);
  PUT(FLT_MANT_DIG); PUT(FLT_DIG); PUT(FLT_DECIMAL_DIG); PUT(FLT_MIN_EXP); PUT(FLT_MIN_10_EXP); PUT(FLT_MAX_EXP);
  PUT(FLT_MAX_10_EXP); PUT(FLT_MIN); PUT(FLT_MAX); PUT(FLT_EPSILON); PUT(FLT_TRUE_MIN); PUT(FLT_HAS_SUBNORM);
  PUT(DBL_MANT_DIG); PUT(DBL_DIG); PUT(DBL_DECIMAL_DIG); PUT(DBL_MIN_EXP); PUT(DBL_MIN_10_EXP); PUT(DBL_MAX_EXP);
  PUT(DBL_MAX_10_EXP); PUT(DBL_MIN); PUT(DBL_MAX); PUT(DBL_EPSILON); PUT(DBL_TRUE_MIN); PUT(DBL_HAS_SUBNORM);
  PUT(M_E); PUT(M_LOG2E); PUT(M_LOG10E); PUT(M_LN2); PUT(M_LN10); PUT(M_PI); PUT(M_PI_2); PUT(M_PI_4); PUT(M_1_PI);
  PUT(M_2_PI); PUT(M_2_SQRTPI); PUT(M_SQRT2); PUT(M_SQRT1_2); PUT(M_Ef); PUT(M_LOG2Ef); PUT(M_LOG10Ef); PUT(M_LN2f);
  PUT(M_LN10f); PUT(M_PIf); PUT(M_PI_2f); PUT(M_PI_4f); PUT(M_1_PIf); PUT(M_2_PIf); PUT(M_2_SQRTPIf); PUT(M_SQRT2f);
  PUT(M_SQRT1_2f); PUT(INFINITY); PUT(NAN); PUT(HUGE_VAL); PUT(HUGE_VALF); PUT(MAXFLOAT); PUT(FP_NAN);
  PUT(FP_INFINITE); PUT(FP_ZERO); PUT(FP_SUBNORMAL); PUT(FP_NORMAL); PUT(FP_ILOGB0); PUT(FP_ILOGBNAN);
  PUT(EXIT_SUCCESS); PUT(EXIT_FAILURE); PUT(RAND_MAX); PUT(EOF); PUT(BUFSIZ);
  PUT(PRId64[0]); PUT(PRIu32[0]); PUT(PRIxPTR[1]);
}
