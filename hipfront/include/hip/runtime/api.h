// The types of the host API that appear in kernel signatures and ordinary declarations.
//: dim3
struct dim3 {
  unsigned x, y, z;
  constexpr __host__ __device__ dim3(unsigned __x = 1, unsigned __y = 1, unsigned __z = 1) : x(__x), y(__y), z(__z) {}
};
//: hipError_t hipSuccess hipErrorInvalidValue hipErrorOutOfMemory hipErrorNotReady hipErrorNotSupported hipErrorUnknown
enum hipError_t {
  hipSuccess = 0,
  hipErrorInvalidValue = 1,
  hipErrorOutOfMemory = 2,
  hipErrorNotReady = 600,
  hipErrorNotSupported = 801,
  hipErrorUnknown = 999
};
//: hipMemcpyKind
enum hipMemcpyKind {
  hipMemcpyHostToHost,
  hipMemcpyHostToDevice,
  hipMemcpyDeviceToHost,
  hipMemcpyDeviceToDevice,
  hipMemcpyDefault,
  hipMemcpyDeviceToDeviceNoCU = 1024
};
//: hipPitchedPtr
struct hipPitchedPtr { void *ptr; size_t pitch, xsize, ysize; };
//: hipExtent
struct hipExtent { size_t width, height, depth; };
//: hipPos
struct hipPos { size_t x, y, z; };
//: hipLaunchParm
typedef int hipLaunchParm;
//: hipDevice_t
typedef int hipDevice_t;
//: hipDeviceptr_t
typedef void *hipDeviceptr_t;
//: hipStream_t
typedef struct ihipStream_t *hipStream_t;
//: hipEvent_t
typedef struct ihipEvent_t *hipEvent_t;
//: hipCtx_t
typedef struct ihipCtx_t *hipCtx_t;
//: hipModule_t
typedef struct ihipModule_t *hipModule_t;
//: hipFunction_t
typedef struct ihipModuleSymbol_t *hipFunction_t;
//: hipMemPool_t
typedef struct ihipMemPoolHandle_t *hipMemPool_t;
//: hipGraph_t
typedef struct ihipGraph *hipGraph_t;
//: hipGraphNode_t
typedef struct hipGraphNode *hipGraphNode_t;
//: hipGraphExec_t
typedef struct hipGraphExec *hipGraphExec_t;
//: hipArray_t
typedef struct hipArray *hipArray_t;
//: hipTextureObject_t
typedef struct __hip_texture *hipTextureObject_t;
//: hipSurfaceObject_t
typedef struct __hip_surface *hipSurfaceObject_t;
