struct Fp8 { __device__ operator float() const; };
__device__ double widen(const Fp8 &v) {
  return v;
}
