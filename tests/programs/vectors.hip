// FLAGS: --offload-arch=gfx942
// EXPECT: same-output
// Vector types: their layout in kernel signatures, constructors and operators.
#include "check.h"

#define MEMBER(type, ...) CHECK(make_##type(__VA_ARGS__)); CHECK(sizeof(type) * 100 + alignof(type))
#define FAMILY(name) MEMBER(name##1, a); MEMBER(name##2, a, b); MEMBER(name##3, a, b, c); MEMBER(name##4, a, b, c, d)
#define VECTOR_FIRST(op) CHECK(u op v); CHECK(u op 3); CHECK(w = u, w op##= v)
#define FORMS(op) VECTOR_FIRST(op); CHECK(100 op v)

// A program's own operator takes the place of the header's.
__device__ double4 operator+(double4 a, double4 b) { return a - b; }

__global__ void signature(char1, uchar2, short3, ulong4, longlong2, float3, double4 *, dim3, hipError_t, hipStream_t,
                          hipEvent_t, hipPitchedPtr, hipExtent, hipPos, hipMemcpyKind, hipTextureObject_t) {}

template <class V> __device__ V filled(const unsigned *words, unsigned limit) {
  V v;
  for (unsigned i = 0; i < sizeof v / sizeof v.x; i++) v[i] = words[i] % limit + 1;
  return v;
}

template <class V> __device__ void arithmetic(unsigned *out, unsigned id, const unsigned *words) {
  V u = filled<V>(words, 200), v = filled<V>(words + 4, 7), w = filled<V>(words, 2);
  CHECK(w == v); CHECK(w != v); CHECK(w == 1); CHECK(2 == w); CHECK(w != 1); CHECK(2 != w);
  CHECK(++w); CHECK(w++); CHECK(--w); CHECK(w--); CHECK(w += 2); CHECK(w -= 1); CHECK(w *= 3); CHECK(w /= 2);
  FORMS(+);
  FORMS(-);
  FORMS(*);
  FORMS(/);
}

template <class V> __device__ void integer(unsigned *out, unsigned id, const unsigned *words) {
  arithmetic<V>(out, id, words);
  V u = filled<V>(words, 200), v = filled<V>(words + 4, 7), w;
  CHECK(~u);
  FORMS(%);
  FORMS(&);
  FORMS(|);
  FORMS(^);
  VECTOR_FIRST(<<);
  FORMS(>>);
}

extern "C" __global__ void run(unsigned *out, const unsigned *in) {
  const unsigned id = rank_in_grid();
  const unsigned *words = in + 8 * id;
  arithmetic<float4>(out, id, words); arithmetic<float3>(out, id, words); arithmetic<double2>(out, id, words);
  integer<int4>(out, id, words); integer<uint3>(out, id, words); integer<uchar2>(out, id, words);
  integer<longlong1>(out, id, words);
  const int a = words[0], b = words[1], c = words[2], d = words[3];
  FAMILY(char);
  FAMILY(uchar);
  FAMILY(short);
  FAMILY(ushort);
  FAMILY(int);
  FAMILY(uint);
  FAMILY(long);
  FAMILY(ulong);
  FAMILY(longlong);
  FAMILY(ulonglong);
  FAMILY(float);
  FAMILY(double);
  CHECK(float4(a)); CHECK(float2{a, 0.5}); CHECK(int3{}); CHECK(uint2(a, b)[id % 2]); CHECK(-make_float3(a, b, 0));
  CHECK(-make_short4(a, b, c, d)); CHECK(make_int2(a, b) * make_int2(c, d));
  CHECK(make_ushort2(a, b) * make_ushort2(c, d)); CHECK(make_int2(a, b) / 2.5f);
  CHECK(make_double4(a, b, c, d) + make_double4(1, 2, 3, 4));
  constexpr int2 constant{3, 4};
  static_assert(constant.y == 4 && __is_trivially_copyable(float4) && __is_trivially_constructible(float4));
  static_assert(__is_standard_layout(float4));
}
