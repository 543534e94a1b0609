// FLAGS: -std=c++20
using size_t = decltype(sizeof 0);
namespace std {
enum class align_val_t : size_t {};
struct nothrow_t {};
}
__device__ void *operator new(size_t, void *p) noexcept;
__device__ void *operator new[](size_t, void *p) noexcept;
__device__ void *operator new(size_t, const std::nothrow_t &) noexcept;
__device__ void *operator new[](size_t, const std::nothrow_t &) noexcept;
struct P {
  int a;
  float b;
};
struct C {
  int x;
  __device__ C();
  __device__ C(int);
  __device__ ~C();
};
struct alignas(64) A {
  int x;
  __device__ ~A();
};
struct V {
  __device__ virtual ~V();
};
struct O {
  __device__ void *operator new(size_t, int, float = 1);
  __device__ void *operator new[](size_t) noexcept;
  __device__ void operator delete(void *);
  __device__ void operator delete(void *, size_t);
  __device__ void operator delete[](void *, size_t);
  int i;
};
struct alignas(32) L {
  __device__ void *operator new(size_t);
  __device__ void *operator new[](size_t, std::align_val_t);
  __device__ void operator delete(void *, std::align_val_t);
  __device__ void operator delete(void *);
};
struct Pool {};
template <class T> __device__ void *operator new(size_t, Pool &, T);
struct K {
  __device__ operator C *();
};
__device__ void f(int n, Pool p, K k, void *q) {
  delete new (1) O;
  delete[] new O[n];
  ::delete[] ::new O[n];
  delete new L;
  new L[2];
  new (p, 1.0) int;
  delete k;
}
