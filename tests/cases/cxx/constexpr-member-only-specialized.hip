// A member without an initialiser is an error only if it is needed.
template <class T> struct Limit { static constexpr T value; };
template <> const int Limit<int>::value = 10;

__global__ void k(int *out) { *out = Limit<int>::value + sizeof(Limit<char>); }
