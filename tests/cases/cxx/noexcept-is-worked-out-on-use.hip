template <class T> __device__ T &&value() noexcept;
struct Throwing { __device__ Throwing(); __device__ Throwing(Throwing &&) noexcept; };
struct Holder { Throwing member; };
struct Early { __device__ void f() noexcept(sizeof(later) == 4); int later; };
template <class T> struct List { T *head; __device__ void clear() noexcept(sizeof(T) > 0); };
struct Node { List<Node> children; };
__device__ bool verdicts[] = {__is_nothrow_constructible(Holder), __is_nothrow_constructible(Holder, Holder),
                              noexcept(value<Early>().f()), noexcept(value<Node>().children.clear())};
