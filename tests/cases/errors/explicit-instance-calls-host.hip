long host_time();
template <class T> struct Timer { constexpr T now(T fixed) const { return fixed ? fixed : host_time(); } };
template struct Timer<long>;
__global__ void k(long *p) { *p = Timer<long>().now(*p); }
