using Seven = _BitInt(7);
using Nibble = _BitInt(4) unsigned;
using Bytes = _BitInt(8) __attribute__((ext_vector_type(4)));
static_assert(Nibble(15) + Nibble(1) == 0 && Nibble(15) + 1 == 16 && sizeof(_BitInt(24)) == 4);
__device__ _BitInt(65) wide[2] = {-2, 3};
__device__ Seven sum(Seven a, Nibble b, Seven *c) { a++; return a + b + *c; }
__device__ Bytes twice(Bytes lanes) { return lanes + lanes; }
