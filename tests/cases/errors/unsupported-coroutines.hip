// FLAGS: -std=c++20
__device__ void resume() { co_return; }
