// The uses of a variable whose declaration failed are not errors too.
__device__ int use() {
  unknown_t value = 1;
  value += 2;
  return value;
}
