template <template <class> class Test, class T> struct Apply { static constexpr bool value = Test<T>::value; };
template <class T> struct IsWide { static constexpr bool value = sizeof(T) > 4; };
__device__ bool wide() { return Apply<IsWide, double>::value; }
