struct Traits { using type = float; };
template <class T> __device__ void clear() { T::type zero = 0; }
template __device__ void clear<Traits>();
