// CUDA's names for the host API's types, which are the ones in a kernel's symbol.
//: hipPitchedPtr cudaPitchedPtr
typedef struct cudaPitchedPtr hipPitchedPtr;
#define hipPitchedPtr cudaPitchedPtr
//: hipExtent cudaExtent
typedef struct cudaExtent hipExtent;
#define hipExtent cudaExtent
//: hipPos cudaPos
typedef struct cudaPos hipPos;
#define hipPos cudaPos
//: ihipStream_t cudaStream_t
typedef struct CUstream_st *cudaStream_t;
#define ihipStream_t CUstream_st
