enum Level { high = 3 };
constexpr auto negate = [](auto) { return -high; };
template <class T> struct Box { friend __device__ int open(Box) { return -high; } };
__device__ int operator-(Level);
__device__ int use() { return negate(1) + open(Box<int>()); }
