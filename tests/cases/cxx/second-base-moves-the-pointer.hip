struct A { int a; };
struct B { int b; };
struct Both : A, B {};
__device__ B *second(Both *p) { return p; }
