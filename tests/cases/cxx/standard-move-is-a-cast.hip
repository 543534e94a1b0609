namespace std {
template <class T> constexpr T &&move(T &value) { return static_cast<T &&>(value); }
}
__device__ void take(int &&);
__device__ void give(int value) { take(std::move(value)); }
