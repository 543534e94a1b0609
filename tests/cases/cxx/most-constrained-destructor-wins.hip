// FLAGS: -std=c++20 -target-cpu gfx942
template <class T> concept Wide = sizeof(T) > 1;
template <class T> concept Wider = Wide<T> && sizeof(T) > 2;
template <class T> struct Guard {
  __device__ ~Guard() requires Wide<T>;
  __device__ ~Guard() requires Wider<T>;
};
__device__ void both() {
  Guard<short> wide;
  Guard<int> wider;
}
