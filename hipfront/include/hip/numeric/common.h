// What the narrow floating-point types share. In the macros, H is a 16-bit type, P its pair, and N the
// built-in type that holds its value, in the member `data`.
//: __HIPFRONT_BOTH
#define __HIPFRONT_BOTH __attribute__((host, device)) inline
//: __HIPFRONT_EXTRA
// For a function that ROCm lacks. It is a template, so that a program's own definition wins.
#define __HIPFRONT_EXTRA template <class = void>
//: __hipfront_saturate
// A plain cast would be undefined out of range.
template <class T> __HIPFRONT_BOTH T __hipfront_saturate(float x) {
  constexpr T high = T(~0ull >> (64 - 8 * sizeof(T) + __is_signed(T))), low = __is_signed(T) ? T(-high - 1) : T(0);
#ifdef __NVPTX__
  if (x != x && sizeof(T) == 8) return T(1ull << 63);
#endif
  return x != x ? T(0) : x <= float(low) ? low : x >= float(high) ? high : T(x);
}
//: __hipfront_exact
// A value that rounds to a narrow type as x does. Bits that a double cannot hold are kept as one sticky bit.
template <class T> constexpr auto __hipfront_exact(T x) {
  if constexpr (sizeof(T) < 4 || __is_same(T, float)) return float(x);
  else if constexpr (sizeof(T) == 4 || __is_floating_point(T)) return double(x);
  else {
    const auto n = +x;
    return double((n >> 53) == 0 || (n < 0 && (n >> 53) + 1 == 0) || n % 2048 == 0 ? n : (n >> 11 | 1) * 2048);
  }
}
//: __hipfront_directed
// Rounds down if direction is -1, towards zero if 0, and up if 1.
template <class H> __HIPFRONT_BOTH H __hipfront_directed(float x, int direction) {
  H result = H::__of(x);
  const float nearest = result.data;
  if (__builtin_fabsf(nearest) > __builtin_fabsf(x)) --result.__x;
  if ((nearest < x || nearest > x) && direction == (x < 0 ? -1 : 1)) ++result.__x;
  return result;
}
//: __hipfront_unit
template <class H> __HIPFRONT_BOTH H __hipfront_unit(H x) {
#ifdef __NVPTX__
  if (!(x.data > 0)) return H::__of(0);
#endif
  return x.data < 0 ? H::__of(0) : x.data > 1 ? H::__of(1) : x;
}
//: __HIPFRONT_HNE __HIPFRONT_UNEQUAL
// In CUDA, __hne is false for a NaN, and two pairs are unequal only if both lanes are.
#ifdef __NVPTX__
#define __HIPFRONT_HNE a < b || a > b
#define __HIPFRONT_UNEQUAL(all) all(a.data != b.data)
#else
#define __HIPFRONT_HNE a != b
#define __HIPFRONT_UNEQUAL(all) !all(a.data == b.data)
#endif
//: __HIPFRONT_INFINITY
#ifdef __NVPTX__
#define __HIPFRONT_INFINITY(result, H, bits) __HIPFRONT_BOTH int __hisinf(H a) { return (a.__x == bits) - (a.__x == (0x8000 | bits)); }
#else
#define __HIPFRONT_INFINITY(result, H, bits) __HIPFRONT_BOTH result __hisinf(H a) { return (a.__x & 0x7fff) == bits; }
#endif
//: __hipfront_atomic_add
template <class H> __device__ inline H __hipfront_atomic_add(H *address, H x) {
  return H::__of(__hip_atomic_fetch_add(&address->data, x.data, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT));
}
//: __hipfront_atomic_add_two
// The packed instruction is safe on any memory on the chips that have its flat form. gfx90a's is not.
template <bool is_unsafe, class P> __device__ inline P __hipfront_atomic_add_two(P *address, P x) {
  constexpr bool is_half = __is_same(decltype(x.x.data), _Float16);
  typedef decltype(x.data) Lanes;
#if __has_builtin(__builtin_amdgcn_flat_atomic_fadd_v2f16)
  typedef short Bits __attribute__((ext_vector_type(2)));
  if constexpr (is_half) return __builtin_amdgcn_flat_atomic_fadd_v2f16((Lanes *)address, x.data);
  else return __builtin_bit_cast(P, __builtin_amdgcn_flat_atomic_fadd_v2bf16((Bits *)address, __builtin_bit_cast(Bits, x)));
#elif __has_builtin(__builtin_amdgcn_global_atomic_fadd_v2f16)
  if constexpr (is_half && is_unsafe)
    if (!__builtin_amdgcn_is_shared(address) && !__builtin_amdgcn_is_private(address))
      return __builtin_amdgcn_global_atomic_fadd_v2f16((__attribute__((address_space(1))) Lanes *)address, x.data);
#elif defined(__CUDA_ARCH__)
  if constexpr (__CUDA_ARCH__ >= (is_half ? 600 : 900)) {
    unsigned bits = __builtin_bit_cast(unsigned, x);
    if constexpr (is_half) __asm__ volatile("atom.add.noftz.f16x2 %0, [%1], %0;" : "+r"(bits) : "l"(address) : "memory");
    else __asm__ volatile("atom.add.noftz.bf16x2 %0, [%1], %0;" : "+r"(bits) : "l"(address) : "memory");
    return __builtin_bit_cast(P, bits);
  }
#endif
  unsigned old = __hip_atomic_load((unsigned *)address, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  while (!__hip_atomic_compare_exchange_strong((unsigned *)address, &old, __builtin_bit_cast(unsigned, __builtin_bit_cast(Lanes, old) + x.data),
                                               __ATOMIC_RELAXED, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT)) {}
  return __builtin_bit_cast(P, old);
}
//: __hipfront_unsafe_atomic_add
// Where there is a packed instruction, it adds minus zero to the other half of the word, which keeps its value.
template <class P, class H> __device__ inline H __hipfront_unsafe_atomic_add(H *address, H x) {
#if __has_builtin(__builtin_amdgcn_flat_atomic_fadd_v2f16)
  const bool is_high = (__UINTPTR_TYPE__)address & 2;
  const H nothing = H::__of(-0.0f);
  const P old = __hipfront_atomic_add_two<true>((P *)(address - is_high), is_high ? P(nothing, x) : P(x, nothing));
  return is_high ? old.y : old.x;
#else
  return __hipfront_atomic_add(address, x);
#endif
}
//: __HIPFRONT_STORAGE
// Constructors take values and not references, which lets the compiler copy the type without weighing them.
#define __HIPFRONT_STORAGE(H, N, Raw) \
  union { \
    N data; \
    unsigned short __x; \
  }; \
  H() = default; \
  constexpr H(Raw raw) : __x(raw.x) {} \
  __HIPFRONT_BOTH H &operator=(const Raw &raw) { __x = raw.x; return *this; } \
  __HIPFRONT_BOTH volatile H &operator=(const Raw &raw) volatile { __x = raw.x; return *this; } \
  __HIPFRONT_BOTH volatile H &operator=(const volatile Raw &raw) volatile { __x = raw.x; return *this; } \
  __HIPFRONT_BOTH operator Raw() const { Raw raw; raw.x = __x; return raw; } \
  __HIPFRONT_BOTH operator Raw() const volatile { Raw raw; raw.x = __x; return raw; } \
  __HIPFRONT_BOTH static H __of(N x) { H result; result.data = x; return result; }
//: __HIPFRONT_CONVERSIONS
#define __HIPFRONT_CONVERSIONS(H, N, widen) \
  template <class T, std::enable_if_t<__is_arithmetic(T) || (__is_enum(T) && !__is_scoped_enum(T)), int> = 0> \
  constexpr H(T x) : data(N(widen(x))) {} \
  template <class T, std::enable_if_t<__is_class(T) && __is_convertible(const T &, float), int> = 0> \
  explicit constexpr H(T x) : data(N(float(x))) {} \
  constexpr operator float() const { return data; } \
  template <class T, std::enable_if_t<__is_integral(T) || (__is_floating_point(T) && sizeof(T) == 2), int> = 0> \
  constexpr operator T() const { return T(float(data)); }
//: __HIPFRONT_OPERATOR
#define __HIPFRONT_OPERATOR(T, op) \
  __HIPFRONT_BOTH T operator op(const T &a, const T &b) { return T::__of(a.data op b.data); } \
  __HIPFRONT_BOTH T &operator op##=(T &a, const T &b) { a.data = a.data op b.data; return a; }
//: __HIPFRONT_COMPARISON
#define __HIPFRONT_COMPARISON(T, all, op) __HIPFRONT_BOTH bool operator op(const T &a, const T &b) { return all(a.data op b.data); }
//: __hipfront_both_lanes
template <class V> __HIPFRONT_BOTH bool __hipfront_both_lanes(V lanes) { return lanes[0] && lanes[1]; }
//: __HIPFRONT_OPERATORS __HIPFRONT_CLASS
// Outside a class, an operator is not parsed until it is used. In the namespace of an empty base, it is still found
// only through an operand, as a friend would be.
#define __HIPFRONT_CLASS(T) namespace T##_operators { struct __base {}; } struct T : T##_operators::__base
#define __HIPFRONT_OPERATORS(T, N, all) \
  namespace T##_operators { \
  __HIPFRONT_OPERATOR(T, +) __HIPFRONT_OPERATOR(T, -) __HIPFRONT_OPERATOR(T, *) __HIPFRONT_OPERATOR(T, /) \
  __HIPFRONT_COMPARISON(T, all, ==) __HIPFRONT_COMPARISON(T, all, <) __HIPFRONT_COMPARISON(T, all, <=) \
  __HIPFRONT_COMPARISON(T, all, >) __HIPFRONT_COMPARISON(T, all, >=) \
  __HIPFRONT_BOTH bool operator!=(const T &a, const T &b) { return __HIPFRONT_UNEQUAL(all); } \
  __HIPFRONT_BOTH T operator+(const T &a) { return a; } \
  __HIPFRONT_BOTH T operator-(const T &a) { return T::__of(-a.data); } \
  __HIPFRONT_BOTH T &operator++(T &a) { a.data = a.data + N(1); return a; } \
  __HIPFRONT_BOTH T &operator--(T &a) { a.data = a.data - N(1); return a; } \
  __HIPFRONT_BOTH T operator++(T &a, int) { T old = a; ++a; return old; } \
  __HIPFRONT_BOTH T operator--(T &a, int) { T old = a; --a; return old; } \
  }
//: __HIPFRONT_UNFUSED __HIPFRONT_UNFUSED_PAIR
#ifdef __NVPTX__
// CUDA's defaults fuse in spite of the pragma, but never these. A float is wide enough for rounding twice to do no harm.
#define __HIPFRONT_UNFUSED(T, name, op, operation) \
  __HIPFRONT_BOTH T name(T a, T b) { return T::__of(__HIPFRONT_IN_FLOAT_##operation(float(a.data), float(b.data))); }
#define __HIPFRONT_UNFUSED_PAIR(T, name, op, one) \
  __HIPFRONT_BOTH T name(T a, T b) { return {one(a.x, b.x), one(a.y, b.y)}; }
#define __HIPFRONT_IN_FLOAT_add(a, b) __nvvm_add_rn_f(a, b)
#define __HIPFRONT_IN_FLOAT_sub(a, b) __nvvm_add_rn_f(a, -b)
#define __HIPFRONT_IN_FLOAT_mul(a, b) __nvvm_mul_rn_f(a, b)
#else
#define __HIPFRONT_UNFUSED(T, name, op, operation) \
  __HIPFRONT_BOTH T name(T a, T b) { _Pragma("clang fp contract(off)") return T::__of(a.data op b.data); }
#define __HIPFRONT_UNFUSED_PAIR __HIPFRONT_UNFUSED
#endif
//: __HIPFRONT_TEST
#define __HIPFRONT_TEST(H, name, test) \
  __HIPFRONT_BOTH bool name(H x, H y) { const auto a = x.data, b = y.data; return test; }
//: __HIPFRONT_PAIR_TEST
#define __HIPFRONT_PAIR_TEST(H, P, each, both, one) \
  __HIPFRONT_BOTH P each(P a, P b) { return {H::__of(float(one(a.x, b.x))), H::__of(float(one(a.y, b.y)))}; } \
  __HIPFRONT_BOTH bool both(P a, P b) { return one(a.x, b.x) && one(a.y, b.y); }
//: __HIPFRONT_DIRECTED
// T converts to float exactly wherever H is finite.
#define __HIPFRONT_DIRECTED(H, name, T) \
  __HIPFRONT_BOTH H name##_rn(T x) { return H::__of(float(x)); } \
  __HIPFRONT_BOTH H name##_rd(T x) { return __hipfront_directed<H>(x, -1); } \
  __HIPFRONT_BOTH H name##_rz(T x) { return __hipfront_directed<H>(x, 0); } \
  __HIPFRONT_BOTH H name##_ru(T x) { return __hipfront_directed<H>(x, 1); }
//: __HIPFRONT_TO_INTEGER
#define __HIPFRONT_TO_INTEGER(H, name, T, ...) \
  __VA_ARGS__ __HIPFRONT_BOTH T name##_rn(H x) { return __hipfront_saturate<T>(__builtin_rintf(x.data)); } \
  __VA_ARGS__ __HIPFRONT_BOTH T name##_rd(H x) { return __hipfront_saturate<T>(__builtin_floorf(x.data)); } \
  __VA_ARGS__ __HIPFRONT_BOTH T name##_rz(H x) { return __hipfront_saturate<T>(float(x.data)); } \
  __VA_ARGS__ __HIPFRONT_BOTH T name##_ru(H x) { return __hipfront_saturate<T>(__builtin_ceilf(x.data)); }
//: __HIPFRONT_SHUFFLE
#define __HIPFRONT_SHUFFLE(T, Bits, name, Lane) \
  __device__ inline T name(__attribute__((maybe_undef)) T x, Lane lane, int width = warpSize) { \
    return __builtin_bit_cast(T, static_cast<Bits>(name(int(__builtin_bit_cast(Bits, x)), lane, width))); \
  }
