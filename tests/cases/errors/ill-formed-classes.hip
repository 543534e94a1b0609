struct Cycle { __device__ Cycle(int) : Cycle() {} __device__ Cycle() : Cycle(1) {} };
union Twice { int a, b; __device__ Twice() : a(1), b(2) {} };
union Members { int a = 1, b = 2; int &r; virtual void f(); };
struct Methods { void f() &; void f(); void g() final; virtual auto h(); };
struct Operators { int operator++(float); int operator+(int = 1); static int operator-(int); };
struct Assigns { void operator=(const Assigns &) = default; };
struct Weak { alignas(1) int a; };
enum class Scoped; enum Scoped : int {};
