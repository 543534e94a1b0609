__device__ void measured() { sizeof(struct S {}); }
__device__ struct R {} result();
struct C { const C(); void f(); };
void C::f();
__device__ void names(int n) { using n = int; typename C c; decltype(auto)(n); }
