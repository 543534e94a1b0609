struct Base { virtual __device__ void first(); virtual __device__ void second(); };
struct Derived : Base { __device__ void second() override; };
__device__ void Derived::second() {}
