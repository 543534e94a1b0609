template <int N> struct Shape { __device__ virtual int sides() { return N; } };
template struct Shape<3>;
template <int N> struct OnHost { virtual int sides() { return N; } };
template struct OnHost<3>;
