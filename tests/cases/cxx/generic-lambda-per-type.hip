__device__ void call() {
  auto ignore = [](auto) {};
  ignore(1), ignore(1.0f);
}
