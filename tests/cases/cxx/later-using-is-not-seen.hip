namespace fast { __device__ int scale(int); constexpr int width = 2; }
__device__ int scale(long);
__device__ int scale(int, int);
constexpr int width = 1;
namespace app { template <class T> __device__ int run(T t) { return scale(t) + width; } using fast::width; }
__device__ int scale(int, int = 0);
__device__ int use() {
  auto inner = [](auto v) { return scale(v, v) + width; };
  using fast::width;
  return app::run(1) + inner(1);
}
