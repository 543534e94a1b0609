template <class F> __global__ void run(F f) { f(); }
const void *entry(int *out) {
  int on_stack = 1;
  auto store = [&on_stack, out] __device__ { *out = on_stack; };
  return (const void *)run<decltype(store)>;
}
