template <class... T> __device__ void sink(T...);
template <class F> __device__ void keep(F);
template <class... A> __device__ void wrap(char tag, A... items) { auto f = [=] { sink((items + tag)...); }; }
__device__ void use() { wrap('a'); wrap('a', 1.0, short(2)); }
