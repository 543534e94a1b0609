// FLAGS: -target-cpu gfx942 -std=c++14
struct Sizes { static constexpr int rows = 3; static const int columns = 2; };
template <class T> struct Limits { static constexpr T low = 1, high = 5; };
template <class T> constexpr T Limits<T>::high;
__device__ int take(const int &);
__device__ int use() {
  return take(Sizes::rows) + take(Sizes::columns) + take(Limits<int>::low) + take(Limits<int>::high);
}
