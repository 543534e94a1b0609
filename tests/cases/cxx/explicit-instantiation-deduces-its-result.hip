template <class T> __global__ auto kernel(T) {}
template __global__ auto kernel(int);
template <class T> struct Box { T held; __device__ auto get() { return held; } __device__ auto undefined(); };
template struct Box<float>;
