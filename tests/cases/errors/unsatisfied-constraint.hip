// FLAGS: -std=c++20
template <class T> concept Wide = sizeof(T) > 4;
template <Wide T> __device__ void store(T);
__device__ void call() { store('c'); }
