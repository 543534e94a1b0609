struct Base { virtual __device__ void f(); };
struct Derived : Base {};
__device__ Derived *down(Base *b) { return dynamic_cast<Derived *>(b); }
__device__ void identify(Base *b) { typeid(*b); }
