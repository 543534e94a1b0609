_BitInt(1) lone_sign;
typedef _BitInt(7) Odd __attribute__((ext_vector_type(4)));
enum Small : _BitInt(8) {};
constexpr _BitInt(7) overflow = _BitInt(7)(63) + _BitInt(7)(1);
__device__ void operand(_BitInt(8) narrow) { asm("" : : "v"(narrow)); }
