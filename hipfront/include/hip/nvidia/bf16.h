// CUDA's names for the bfloat16 types, which are the ones in a kernel's symbol. HIP's are other names for them.
//: __hip_bfloat16 __nv_bfloat16 nv_bfloat16
typedef struct __nv_bfloat16 __hip_bfloat16, nv_bfloat16;
#define __hip_bfloat16 __nv_bfloat16
//: __hip_bfloat162 __nv_bfloat162 nv_bfloat162
typedef struct __nv_bfloat162 __hip_bfloat162, nv_bfloat162;
#define __hip_bfloat162 __nv_bfloat162
//: __hip_bfloat16_raw __nv_bfloat16_raw
typedef struct __nv_bfloat16_raw __hip_bfloat16_raw;
#define __hip_bfloat16_raw __nv_bfloat16_raw
//: __hip_bfloat162_raw __nv_bfloat162_raw
typedef struct __nv_bfloat162_raw __hip_bfloat162_raw;
#define __hip_bfloat162_raw __nv_bfloat162_raw
