using Mask = bool __attribute__((ext_vector_type(12)));
template <class T> struct Kind { static constexpr int value = 0; };
template <> struct Kind<Mask> { static constexpr int value = 1; };
struct Unused { _Atomic int count; Mask mask; };
static_assert(sizeof(Unused) == 8 && Kind<Mask>::value == 1);
__device__ int magnitude(int);
__device__ int magnitude(_Atomic(long));
__device__ int use(short number) { return magnitude(number) + Kind<int>::value; }
