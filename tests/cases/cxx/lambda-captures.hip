__device__ void add(int by_value, int by_reference) {
  [by_value, &by_reference] { by_reference += by_value; }();
}
