template <class T> struct Box { T value; };
template <class T> Box(T *) -> Box<const T *>;
__device__ void open(Box<const int *> &);
__device__ void call(int *p) { Box b{p}; open(b); }
