// What only CUDA has for halves and bfloat16s. H is either type, and P a pair of them.
//: __HIPFRONT_MASK
#define __HIPFRONT_MASK(name, test) \
  template <class P> __HIPFRONT_BOTH unsigned name(P a, P b) { return test(a.x, b.x) * 0xffffu | test(a.y, b.y) * 0xffff0000u; }
//: __heq2_mask
__HIPFRONT_MASK(__heq2_mask, __heq)
//: __hequ2_mask
__HIPFRONT_MASK(__hequ2_mask, __hequ)
//: __hne2_mask
__HIPFRONT_MASK(__hne2_mask, __hne)
//: __hneu2_mask
__HIPFRONT_MASK(__hneu2_mask, __hneu)
//: __hlt2_mask
__HIPFRONT_MASK(__hlt2_mask, __hlt)
//: __hltu2_mask
__HIPFRONT_MASK(__hltu2_mask, __hltu)
//: __hle2_mask
__HIPFRONT_MASK(__hle2_mask, __hle)
//: __hleu2_mask
__HIPFRONT_MASK(__hleu2_mask, __hleu)
//: __hgt2_mask
__HIPFRONT_MASK(__hgt2_mask, __hgt)
//: __hgtu2_mask
__HIPFRONT_MASK(__hgtu2_mask, __hgtu)
//: __hge2_mask
__HIPFRONT_MASK(__hge2_mask, __hge)
//: __hgeu2_mask
__HIPFRONT_MASK(__hgeu2_mask, __hgeu)
//: __hfma_relu
template <class H> __device__ inline H __hfma_relu(H a, H b, H c) {
  const H sum = __hfma(a, b, c);
  return sum.data <= 0 ? H::__of(0) : sum;
}
//: __hfma2_relu
template <class P> __device__ inline P __hfma2_relu(P a, P b, P c) { return {__hfma_relu(a.x, b.x, c.x), __hfma_relu(a.y, b.y, c.y)}; }
//: __hcmadd
// Each pair is a complex number.
template <class P> __device__ inline P __hcmadd(P a, P b, P c) {
  return {__hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)), __hfma(a.y, b.x, __hfma(a.x, b.y, c.y))};
}
