template <class F> __global__ void apply(F f) { f(); }
void launch() {
  apply<<<1, 1>>>([] { try {} catch (...) {} });
}
