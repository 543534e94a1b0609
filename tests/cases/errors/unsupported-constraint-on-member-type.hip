// FLAGS: -target-cpu gfx942 -std=c++20
template <class T> struct Box {
  struct Item {};
  __device__ void open() requires(sizeof(Item) > 0) {}
};
__device__ void use(Box<int> box) { box.open(); }
