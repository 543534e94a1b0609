// The types of the host API that appear in kernel signatures and ordinary declarations.
//: dim3
struct dim3 {
  unsigned x, y, z;
  constexpr __host__ __device__ dim3(unsigned __x = 1, unsigned __y = 1, unsigned __z = 1) : x(__x), y(__y), z(__z) {}
};
//: hipError_t hipSuccess hipErrorInvalidValue hipErrorOutOfMemory hipErrorMemoryAllocation hipErrorNotInitialized hipErrorInitializationError hipErrorDeinitialized hipErrorProfilerDisabled hipErrorProfilerNotInitialized hipErrorProfilerAlreadyStarted hipErrorProfilerAlreadyStopped hipErrorInvalidConfiguration hipErrorInvalidPitchValue hipErrorInvalidSymbol hipErrorInvalidDevicePointer hipErrorInvalidMemcpyDirection hipErrorInsufficientDriver hipErrorMissingConfiguration hipErrorPriorLaunchFailure hipErrorInvalidDeviceFunction hipErrorNoDevice hipErrorInvalidDevice hipErrorInvalidImage hipErrorInvalidContext hipErrorContextAlreadyCurrent hipErrorMapFailed hipErrorMapBufferObjectFailed hipErrorUnmapFailed hipErrorArrayIsMapped hipErrorAlreadyMapped hipErrorNoBinaryForGpu hipErrorAlreadyAcquired hipErrorNotMapped hipErrorNotMappedAsArray hipErrorNotMappedAsPointer hipErrorECCNotCorrectable hipErrorUnsupportedLimit hipErrorContextAlreadyInUse hipErrorPeerAccessUnsupported hipErrorInvalidKernelFile hipErrorInvalidGraphicsContext hipErrorInvalidSource hipErrorFileNotFound hipErrorSharedObjectSymbolNotFound hipErrorSharedObjectInitFailed hipErrorOperatingSystem hipErrorInvalidHandle hipErrorInvalidResourceHandle hipErrorIllegalState hipErrorNotFound hipErrorNotReady hipErrorIllegalAddress hipErrorLaunchOutOfResources hipErrorLaunchTimeOut hipErrorPeerAccessAlreadyEnabled hipErrorPeerAccessNotEnabled hipErrorSetOnActiveProcess hipErrorContextIsDestroyed hipErrorAssert hipErrorHostMemoryAlreadyRegistered hipErrorHostMemoryNotRegistered hipErrorLaunchFailure hipErrorCooperativeLaunchTooLarge hipErrorNotSupported hipErrorStreamCaptureUnsupported hipErrorStreamCaptureInvalidated hipErrorStreamCaptureMerge hipErrorStreamCaptureUnmatched hipErrorStreamCaptureUnjoined hipErrorStreamCaptureIsolation hipErrorStreamCaptureImplicit hipErrorCapturedEvent hipErrorStreamCaptureWrongThread hipErrorGraphExecUpdateFailure hipErrorInvalidChannelDescriptor hipErrorInvalidTexture hipErrorUnknown hipErrorRuntimeMemory hipErrorRuntimeOther hipErrorTbd
enum hipError_t {
  hipSuccess, hipErrorInvalidValue, hipErrorOutOfMemory, hipErrorMemoryAllocation = 2, hipErrorNotInitialized,
  hipErrorInitializationError = 3, hipErrorDeinitialized, hipErrorProfilerDisabled, hipErrorProfilerNotInitialized,
  hipErrorProfilerAlreadyStarted, hipErrorProfilerAlreadyStopped, hipErrorInvalidConfiguration,
  hipErrorInvalidPitchValue = 12, hipErrorInvalidSymbol, hipErrorInvalidDevicePointer = 17,
  hipErrorInvalidMemcpyDirection = 21, hipErrorInsufficientDriver = 35, hipErrorMissingConfiguration = 52,
  hipErrorPriorLaunchFailure, hipErrorInvalidDeviceFunction = 98, hipErrorNoDevice = 100, hipErrorInvalidDevice,
  hipErrorInvalidImage = 200, hipErrorInvalidContext, hipErrorContextAlreadyCurrent, hipErrorMapFailed = 205,
  hipErrorMapBufferObjectFailed = 205, hipErrorUnmapFailed, hipErrorArrayIsMapped, hipErrorAlreadyMapped,
  hipErrorNoBinaryForGpu, hipErrorAlreadyAcquired, hipErrorNotMapped, hipErrorNotMappedAsArray,
  hipErrorNotMappedAsPointer, hipErrorECCNotCorrectable, hipErrorUnsupportedLimit, hipErrorContextAlreadyInUse,
  hipErrorPeerAccessUnsupported, hipErrorInvalidKernelFile, hipErrorInvalidGraphicsContext, hipErrorInvalidSource = 300,
  hipErrorFileNotFound, hipErrorSharedObjectSymbolNotFound, hipErrorSharedObjectInitFailed, hipErrorOperatingSystem,
  hipErrorInvalidHandle = 400, hipErrorInvalidResourceHandle = 400, hipErrorIllegalState, hipErrorNotFound = 500,
  hipErrorNotReady = 600, hipErrorIllegalAddress = 700, hipErrorLaunchOutOfResources, hipErrorLaunchTimeOut,
  hipErrorPeerAccessAlreadyEnabled = 704, hipErrorPeerAccessNotEnabled, hipErrorSetOnActiveProcess = 708,
  hipErrorContextIsDestroyed, hipErrorAssert, hipErrorHostMemoryAlreadyRegistered = 712,
  hipErrorHostMemoryNotRegistered, hipErrorLaunchFailure = 719, hipErrorCooperativeLaunchTooLarge,
  hipErrorNotSupported = 801, hipErrorStreamCaptureUnsupported = 900, hipErrorStreamCaptureInvalidated,
  hipErrorStreamCaptureMerge, hipErrorStreamCaptureUnmatched, hipErrorStreamCaptureUnjoined,
  hipErrorStreamCaptureIsolation, hipErrorStreamCaptureImplicit, hipErrorCapturedEvent,
  hipErrorStreamCaptureWrongThread, hipErrorGraphExecUpdateFailure = 910, hipErrorInvalidChannelDescriptor,
  hipErrorInvalidTexture, hipErrorUnknown = 999, hipErrorRuntimeMemory = 1052, hipErrorRuntimeOther, hipErrorTbd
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
//: hipTextureObject_t cudaTextureObject_t CUtexObject
#ifdef __NVPTX__
typedef unsigned long long hipTextureObject_t, cudaTextureObject_t, CUtexObject;
#else
typedef struct __hip_texture *hipTextureObject_t;
#endif
//: hipSurfaceObject_t cudaSurfaceObject_t CUsurfObject
#ifdef __NVPTX__
typedef unsigned long long hipSurfaceObject_t, cudaSurfaceObject_t, CUsurfObject;
#else
typedef struct __hip_surface *hipSurfaceObject_t;
#endif
