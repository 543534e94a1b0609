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
namespace std {
struct destroying_delete_t {};
}
struct K {
  __device__ ~K();
  __device__ void operator delete(K *, std::destroying_delete_t, size_t);
  __device__ void operator delete(void *);
};
struct L : V {
  __device__ ~L();
  __device__ void operator delete(L *, std::destroying_delete_t);
};
__device__ L::~L() {}
struct Inc;
__device__ void f(K *k, L *l, Inc *i, void *v) {
  delete k;
  delete l;
  ::delete k;
  delete i;
  delete v;
}
static_assert(noexcept(delete (K *)0));
