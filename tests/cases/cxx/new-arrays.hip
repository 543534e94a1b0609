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
namespace case1 {
__device__ void f(int n, size_t m) {
  delete[] new int[n];
  new char[m];
  new int[4];
  new int[n]();
  new int[3]{};
  delete[] new C[n];
  new C[2];
  delete[] new A[n];
  new P[n]();
  new P[n]{};
  new C[0];
}
}
namespace case2 {
__device__ void f(int n) {
  new int[n]{1, 2};
  new int[4]{1, n};
  new int[]{1, 2, 3};
  new C[n]{1, 2};
  new C[3]{1};
  new C[n]();
  new P[n]{{1, 2}};
  new int[2](1, 2);
}
}
namespace case3 {
using T = int[3];
struct Q {
  int a = 1;
};
__device__ void f(int n, void *p) {
  delete[] new int[n][3];
  delete[] new C[n][2];
  new T;
  new (int[2]);
  new int[n][2]{{1, 2}, {3}};
  new (p) C[n];
  new char[n][4]();
  new Q[2]();
  new (int Q::*[2])();
}
}
namespace case4 {
__device__ void f(int n) {
  new char[n]{"abc"};
  new char[8]{"abc"};
  new char[]{"abc"};
}
}
