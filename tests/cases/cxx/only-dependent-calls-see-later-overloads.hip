namespace shapes { struct Box {}; __device__ int area(Box, long); __device__ int operator*(Box, long); }
template <int N, class T> struct User {
  shapes::Box own;
  T given;
  __device__ int early() { return area(own, N) + area(shapes::Box(given), 0) + own * N; }
  __device__ int late() { auto copy = given; return area(copy, 0) + given * 0; }
};
namespace shapes { __device__ int area(Box, int); __device__ int operator*(Box, int); }
__device__ int use(User<1, shapes::Box> user) { return user.early() + user.late(); }
