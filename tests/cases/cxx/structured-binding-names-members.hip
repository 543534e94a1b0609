struct Pair { int key; float value; };
__device__ float value_of(Pair &p) {
  auto &[key, value] = p;
  return value;
}
