template <class T> struct Rank { static constexpr int value = 0; };
template <class T, int N> struct Rank<T[N]> { static constexpr int value = 1 + Rank<T>::value; };
__device__ int rank = Rank<float[2][3]>::value;
