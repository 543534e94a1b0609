struct dim3 { dim3(int); };
extern "C" int hipConfigureCall(dim3, dim3, unsigned long = 0, void * = 0);
template <class F> __global__ void apply(F f) { f(2); }
void launch(float *p) {
  apply<<<1, 1>>>([=] __device__(int n) {
#pragma clang fp contract(off)
#pragma unroll 2
    for (int i = 0; i < n; i++) *p *= 3;
  });
}
