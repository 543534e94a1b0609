// A call that expands a pack is looked up again in its instance, even if the pack holds values or nothing.
namespace n {
template <class... T> struct List {};
struct Tag {};
template <class... T> __device__ List<T...> make(T...) { return {}; }
__device__ int pick(...);
template <int... N> __device__ int nested() { return pick(make(N...)); }
template <int... N> __device__ int beside() { return pick(Tag(), N...); }
template <int... N> __device__ int through_a_variable() { auto list = make(N...); return pick(list); }
template <int... N> __device__ int in_a_cast() { return pick(Tag(), int(N...)); }
template <int... N> __device__ int counted() { return pick(Tag(), int(sizeof...(N))); }
__device__ int pick(List<int, int>);
__device__ int pick(Tag);
__device__ int pick(Tag, int);
}
__global__ void k(int *p) {
  p[0] = n::nested<1, 2>();
  p[1] = n::beside<>();
  p[2] = n::beside<1>();
  p[3] = n::through_a_variable<1, 2>();
  p[4] = n::in_a_cast<1>();
  p[5] = n::counted<1>();
}
