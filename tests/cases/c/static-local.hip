__device__ int next_id() {
  static int id = 10;
  return id++;
}
