// FLAGS: -target-cpu gfx942 -O3 -disable-llvm-passes
struct Busy { char n; __device__ ~Busy(); };
struct Holds { Busy busy; };
struct Dynamic { Holds held[2]; __device__ virtual void f() {} };
struct Moves : Busy { __device__ Moves(const Moves &); Moves &operator=(Moves &&) = default; };
union Number { double real; };
struct Numbers { Number all[8]; };
__device__ Moves make(const int & = 0);
__device__ void f(Dynamic *d, bool b) {
  d->~Dynamic();
  Moves m = b ? make() : make();
  Numbers numbers = {{{1.0 * b}}};
}
