struct Box { template <class T> __device__ Box(T &&); };
struct Text { __device__ Text(const Text &); __device__ Text(Text &&); };
__device__ Box number(int value) { return value; }
__device__ Text forwarded(Text &&text) { return text; }
