// FLAGS: --offload-arch=gfx1100
// EXPECT: same-output
// The old and the new value of every atomic operation.
#include "check.h"

#define CALL(T, ...) { T *p = static_cast<T *>(cell); *p = a; CHECK(__VA_ARGS__); CHECK(*p); }
#define UPDATE(name, T) CALL(T, name(p, b))
#define INTEGERS(name) UPDATE(name, int) UPDATE(name, unsigned) UPDATE(name, unsigned long) UPDATE(name, u64)
#define FLOATS(name) UPDATE(name, float) UPDATE(name, double)
#define SWAP(T) CALL(T, atomicCAS(p, b, id)) CALL(T, atomicCAS_system(p, b, id))

extern "C" __global__ void run(unsigned *out, const unsigned *in) {
  const unsigned id = rank_in_grid();
  const i64 a = wide_input(in, id), b = id % 8 ? wide_input(in, id + 4000) : a;
  void *cell = out + 65536 + 2 * id;
  INTEGERS(atomicAdd); INTEGERS(atomicSub); INTEGERS(atomicExch);
  INTEGERS(atomicMin); INTEGERS(atomicMax); UPDATE(atomicMin, i64); UPDATE(atomicMax, i64);
  INTEGERS(atomicAnd); INTEGERS(atomicOr); INTEGERS(atomicXor);
  FLOATS(atomicAdd); FLOATS(atomicSub); FLOATS(atomicExch);
  FLOATS(atomicMin); FLOATS(atomicMax);
  INTEGERS(atomicAdd_system); INTEGERS(atomicSub_system); INTEGERS(atomicExch_system);
  INTEGERS(atomicMin_system); INTEGERS(atomicMax_system); UPDATE(atomicMin_system, i64); UPDATE(atomicMax_system, i64);
  INTEGERS(atomicAnd_system); INTEGERS(atomicOr_system); INTEGERS(atomicXor_system);
  FLOATS(atomicAdd_system); FLOATS(atomicSub_system); FLOATS(atomicExch_system);
  FLOATS(atomicMin_system); FLOATS(atomicMax_system);
  FLOATS(unsafeAtomicAdd); FLOATS(unsafeAtomicMin); FLOATS(unsafeAtomicMax);
  FLOATS(safeAtomicAdd); FLOATS(safeAtomicMin); FLOATS(safeAtomicMax);
  UPDATE(atomicInc, unsigned); UPDATE(atomicDec, unsigned);
  SWAP(unsigned short); SWAP(int); SWAP(unsigned); SWAP(unsigned long); SWAP(u64); SWAP(float); SWAP(double);
  float *sum = reinterpret_cast<float *>(cell);
  CHECK(*sum = a, atomicAddNoRet(sum, b), *sum);
}
