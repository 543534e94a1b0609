__device__ bool skip(), stop();
__device__ void loop() {
  for (int i = 0; i < 4; i++) {
    if (skip()) continue;
    if (stop()) break;
  }
}
