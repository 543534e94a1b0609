// FLAGS: -std=c++20 -target-cpu gfx942
template <bool Owns> struct Handle {
  int id;
  __device__ ~Handle() requires Owns;
  ~Handle() = default;
};
__device__ void both() {
  Handle<true> owner;
  Handle<false> view;
}
