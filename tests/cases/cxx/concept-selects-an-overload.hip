// FLAGS: -std=c++20
template <class T> concept Wide = sizeof(T) > 4;
template <Wide T> __device__ void store(T);
template <class T> __device__ void store(T);
__device__ void call() { store(1.0), store(1.0f); }
