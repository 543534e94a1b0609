// FLAGS: -std=c++20
template <class T> struct Lane {
  int kind;
  __device__ Lane(T) requires(sizeof(T) == 4) : kind(4) {}
  __device__ Lane(T) requires(sizeof(T) != 4) : kind(0) {}
};
__device__ int kind() { return Lane('a').kind; }
