struct Tile { using element = float; };
template <class T> __device__ void pick(typename T::element *);
template <class T> __device__ void pick(...);
__device__ void call() { pick<Tile>(nullptr), pick<int>(0); }
