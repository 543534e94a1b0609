template <class T> __device__ void load(T);
template <class T> __device__ void load(T *);
__device__ void call() { load("text"), load(1); }
