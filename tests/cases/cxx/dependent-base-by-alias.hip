template <class T> struct Base { static constexpr int value = 1; };
constexpr int value = 2;
template <class T> struct Outer {
  using Fixed = Base<int>;
  using Varying = Base<T>;
  struct A : Fixed { static constexpr int found = value; };
  struct B : Varying { static constexpr int found = value; };
};
__device__ int found[] = {Outer<int>::A::found, Outer<int>::B::found};
