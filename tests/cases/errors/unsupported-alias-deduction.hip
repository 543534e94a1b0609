// FLAGS: -std=c++20
template <class T> struct Box { __device__ Box(T); };
template <class T> using Alias = Box<T>;
__device__ void call() { Alias a(1); }
