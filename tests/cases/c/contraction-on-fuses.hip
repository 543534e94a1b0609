// FLAGS: -ffp-contract=on
__device__ float square_plus_one(float x) {
  return x * x + 1;
}
