__device__ void jump() { goto in; ({ in:; }); }
__device__ void references(int x) { int & &a = x; int &const b = x; }
__device__ void captures(int x) { [=, x] {}; [x](int x) {}; [x]() static {}; }
struct S { __device__ void f() { [this, this] {}; } };
__device__ void storage() { extern int a = 1; static void g(); struct L { static int b; }; }
__device__ void defaults(int a, int b = a) { defaults(1); }
constexpr const int &dead() { int a = 1; return a; }
constexpr int read = dead();
