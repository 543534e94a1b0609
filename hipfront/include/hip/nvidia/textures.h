// CUDA's textures and surfaces.
//: __HIP_TEXEL
// The four words that `instruction` gives for the object `__t`. In `text`, the operands in `...` count from %5.
#define __HIP_TEXEL_OF(instruction, word, index, text, ...) \
  __asm__ volatile(instruction ".v4." word "." index " {%0, %1, %2, %3}, [%4, " text ";" \
                   : "=r"(__r), "=r"(__g), "=r"(__b), "=r"(__a) : "l"(__t), __VA_ARGS__)
#define __HIP_TEXEL(instruction, ...) \
  [&] { \
    typedef typename __hip_channels<_Tp>::__lane _Lane; \
    typedef int _Words __attribute__((ext_vector_type(4))); \
    int __r, __g, __b, __a; \
    if constexpr (__is_same(_Lane, float)) __HIP_TEXEL_OF(instruction, "f32", __VA_ARGS__); \
    else if constexpr (__is_signed(_Lane)) __HIP_TEXEL_OF(instruction, "s32", __VA_ARGS__); \
    else __HIP_TEXEL_OF(instruction, "u32", __VA_ARGS__); \
    return _Words{__r, __g, __b, __a}; \
  }()
//: tex1Dfetch
__HIP_FETCH(tex1Dfetch, __HIP_TEXEL("tex.1d", "s32", "{%5}]", "r"(__x)), int __x)
//: tex1D
__HIP_FETCH(tex1D,
            __HIP_TEXEL("tex.1d", "f32", "{%5}]", "f"(__x)),
            float __x)
//: tex1DLod
__HIP_FETCH(tex1DLod,
            __HIP_TEXEL("tex.level.1d", "f32", "{%5}], %6", "f"(__x), "f"(__level)),
            float __x, float __level)
//: tex1DGrad
__HIP_FETCH(tex1DGrad,
            __HIP_TEXEL("tex.grad.1d", "f32", "{%5}], {%6}, {%7}", "f"(__x), "f"(__dx), "f"(__dy)),
            float __x, float __dx, float __dy)
//: tex2D
__HIP_FETCH(tex2D,
            __HIP_TEXEL("tex.2d", "f32", "{%5, %6}]", "f"(__x), "f"(__y)),
            float __x, float __y)
//: tex2DLod
__HIP_FETCH(tex2DLod,
            __HIP_TEXEL("tex.level.2d", "f32", "{%5, %6}], %7", "f"(__x), "f"(__y), "f"(__level)),
            float __x, float __y, float __level)
//: tex2DGrad
__HIP_FETCH(tex2DGrad,
            __HIP_TEXEL("tex.grad.2d", "f32", "{%5, %6}], {%7, %8}, {%9, %10}", "f"(__x), "f"(__y), "f"(__dx.x), "f"(__dx.y), "f"(__dy.x), "f"(__dy.y)),
            float __x, float __y, float2 __dx, float2 __dy)
//: tex3D
__HIP_FETCH(tex3D,
            __HIP_TEXEL("tex.3d", "f32", "{%5, %6, %7, %7}]", "f"(__x), "f"(__y), "f"(__z)),
            float __x, float __y, float __z)
//: tex3DLod
__HIP_FETCH(tex3DLod,
            __HIP_TEXEL("tex.level.3d", "f32", "{%5, %6, %7, %7}], %8", "f"(__x), "f"(__y), "f"(__z), "f"(__level)),
            float __x, float __y, float __z, float __level)
//: tex3DGrad
__HIP_FETCH(tex3DGrad,
            __HIP_TEXEL("tex.grad.3d", "f32", "{%5, %6, %7, %7}], {%8, %9, %10, %10}, {%11, %12, %13, %13}", "f"(__x), "f"(__y), "f"(__z), "f"(__dx.x), "f"(__dx.y), "f"(__dx.z), "f"(__dy.x), "f"(__dy.y), "f"(__dy.z)),
            float __x, float __y, float __z, float4 __dx, float4 __dy)
//: tex1DLayered
__HIP_FETCH(tex1DLayered,
            __HIP_TEXEL("tex.a1d", "f32", "{%5, %6}]", "r"(__layer), "f"(__x)),
            float __x, int __layer)
//: tex1DLayeredLod
__HIP_FETCH(tex1DLayeredLod,
            __HIP_TEXEL("tex.level.a1d", "f32", "{%5, %6}], %7", "r"(__layer), "f"(__x), "f"(__level)),
            float __x, int __layer, float __level)
//: tex1DLayeredGrad
__HIP_FETCH(tex1DLayeredGrad,
            __HIP_TEXEL("tex.grad.a1d", "f32", "{%5, %6}], {%7}, {%8}", "r"(__layer), "f"(__x), "f"(__dx), "f"(__dy)),
            float __x, int __layer, float __dx, float __dy)
//: tex2DLayered
__HIP_FETCH(tex2DLayered,
            __HIP_TEXEL("tex.a2d", "f32", "{%5, %6, %7, %7}]", "r"(__layer), "f"(__x), "f"(__y)),
            float __x, float __y, int __layer)
//: tex2DLayeredLod
__HIP_FETCH(tex2DLayeredLod,
            __HIP_TEXEL("tex.level.a2d", "f32", "{%5, %6, %7, %7}], %8", "r"(__layer), "f"(__x), "f"(__y), "f"(__level)),
            float __x, float __y, int __layer, float __level)
//: tex2DLayeredGrad
__HIP_FETCH(tex2DLayeredGrad,
            __HIP_TEXEL("tex.grad.a2d", "f32", "{%5, %6, %7, %7}], {%8, %9}, {%10, %11}", "r"(__layer), "f"(__x), "f"(__y), "f"(__dx.x), "f"(__dx.y), "f"(__dy.x), "f"(__dy.y)),
            float __x, float __y, int __layer, float2 __dx, float2 __dy)
//: texCubemap
__HIP_FETCH(texCubemap,
            __HIP_TEXEL("tex.cube", "f32", "{%5, %6, %7, %7}]", "f"(__x), "f"(__y), "f"(__z)),
            float __x, float __y, float __z)
//: texCubemapLod
__HIP_FETCH(texCubemapLod,
            __HIP_TEXEL("tex.level.cube", "f32", "{%5, %6, %7, %7}], %8", "f"(__x), "f"(__y), "f"(__z), "f"(__level)),
            float __x, float __y, float __z, float __level)
//: texCubemapGrad
__HIP_FETCH(texCubemapGrad,
            __HIP_TEXEL("tex.grad.cube", "f32", "{%5, %6, %7, %7}], {%8, %9, %10, %10}, {%11, %12, %13, %13}", "f"(__x), "f"(__y), "f"(__z), "f"(__dx.x), "f"(__dx.y), "f"(__dx.z), "f"(__dy.x), "f"(__dy.y), "f"(__dy.z)),
            float __x, float __y, float __z, float4 __dx, float4 __dy)
//: texCubemapLayered
__HIP_FETCH(texCubemapLayered,
            __HIP_TEXEL("tex.acube", "f32", "{%5, %6, %7, %8}]", "r"(__layer), "f"(__x), "f"(__y), "f"(__z)),
            float __x, float __y, float __z, int __layer)
//: texCubemapLayeredLod
__HIP_FETCH(texCubemapLayeredLod,
            __HIP_TEXEL("tex.level.acube", "f32", "{%5, %6, %7, %8}], %9", "r"(__layer), "f"(__x), "f"(__y), "f"(__z), "f"(__level)),
            float __x, float __y, float __z, int __layer, float __level)
//: texCubemapLayeredGrad
__HIP_FETCH(texCubemapLayeredGrad,
            __HIP_TEXEL("tex.grad.acube", "f32", "{%5, %6, %7, %8}], {%9, %10, %11, %11}, {%12, %13, %14, %14}", "r"(__layer), "f"(__x), "f"(__y), "f"(__z), "f"(__dx.x), "f"(__dx.y), "f"(__dx.z), "f"(__dy.x), "f"(__dy.y), "f"(__dy.z)),
            float __x, float __y, float __z, int __layer, float4 __dx, float4 __dy)
//: tex2Dgather
#define __HIP_GATHER(channel) __HIP_TEXEL("tld4." #channel ".2d", "f32", "{%5, %6}]", "f"(__x), "f"(__y))
__HIP_FETCH(tex2Dgather,
            __channel == 1 ? __HIP_GATHER(g) : __channel == 2 ? __HIP_GATHER(b) : __channel == 3 ? __HIP_GATHER(a) : __HIP_GATHER(r),
            float __x, float __y, int __channel = 0)
//: cudaSurfaceBoundaryMode cudaBoundaryModeZero cudaBoundaryModeClamp cudaBoundaryModeTrap
enum cudaSurfaceBoundaryMode { cudaBoundaryModeZero, cudaBoundaryModeClamp, cudaBoundaryModeTrap };
//: __HIP_SURFACE
// A surface is read and written as plain bytes, which are the operands %0 to %3. In `at`, those in `...` count from %5.
#define __HIP_SURFACE_LOAD(form, data, at, ...) \
  __asm__ volatile("suld.b." form " " data ", [%4, " at "];" \
                   : "=r"(__w[0]), "=r"(__w[1]), "=r"(__w[2]), "=r"(__w[3]) : "l"(__s), __VA_ARGS__ : "memory")
#define __HIP_SURFACE_STORE(form, data, at, ...) \
  __asm__ volatile("sust.b." form " [%4, " at "], " data ";" \
                   : : "r"(__w[0]), "r"(__w[1]), "r"(__w[2]), "r"(__w[3]), "l"(__s), __VA_ARGS__ : "memory")
#define __HIP_SURFACE_MODES(move, form, ...) \
  if (__mode == cudaBoundaryModeZero) move(form ".zero", __VA_ARGS__); \
  else if (__mode == cudaBoundaryModeClamp) move(form ".clamp", __VA_ARGS__); \
  else move(form ".trap", __VA_ARGS__);
#define __HIP_SURFACE_SIZES(move, shape, ...) \
  static_assert(sizeof(_Tp) <= 16 && !(sizeof(_Tp) & (sizeof(_Tp) - 1)), "a surface's element must have 1, 2, 4, 8 or 16 bytes"); \
  if constexpr (sizeof(_Tp) == 1) { __HIP_SURFACE_MODES(move, shape ".b8", "{%0}", __VA_ARGS__) } \
  else if constexpr (sizeof(_Tp) == 2) { __HIP_SURFACE_MODES(move, shape ".b16", "{%0}", __VA_ARGS__) } \
  else if constexpr (sizeof(_Tp) == 4) { __HIP_SURFACE_MODES(move, shape ".b32", "{%0}", __VA_ARGS__) } \
  else if constexpr (sizeof(_Tp) == 8) { __HIP_SURFACE_MODES(move, shape ".v2.b32", "{%0, %1}", __VA_ARGS__) } \
  else { __HIP_SURFACE_MODES(move, shape ".v4.b32", "{%0, %1, %2, %3}", __VA_ARGS__) }
#define __HIP_LIST(...) __VA_ARGS__
#define __HIP_SURFACE(name, parameters, ...) \
  template <class _Tp> \
  __device__ inline _Tp name##read(cudaSurfaceObject_t __s, __HIP_LIST parameters, cudaSurfaceBoundaryMode __mode = cudaBoundaryModeTrap) { \
    unsigned __w[4]; \
    __HIP_SURFACE_SIZES(__HIP_SURFACE_LOAD, __VA_ARGS__) \
    _Tp __value; \
    __builtin_memcpy(&__value, __w, sizeof __value); \
    return __value; \
  } \
  template <class _Tp, class... _At> __device__ inline void name##read(_Tp *__out, cudaSurfaceObject_t __s, _At... __at) { \
    *__out = name##read<_Tp>(__s, __at...); \
  } \
  template <class _Tp> __device__ inline void name##write(_Tp __value, cudaSurfaceObject_t __s, __HIP_LIST parameters, \
                                                          cudaSurfaceBoundaryMode __mode = cudaBoundaryModeTrap) { \
    unsigned __w[4] = {}; \
    __builtin_memcpy(__w, &__value, sizeof __value); \
    __HIP_SURFACE_SIZES(__HIP_SURFACE_STORE, __VA_ARGS__) \
  }
//: surf1Dread surf1Dwrite
__HIP_SURFACE(surf1D, (int __x), "1d", "{%5}", "r"(__x))
//: surf2Dread surf2Dwrite
__HIP_SURFACE(surf2D, (int __x, int __y), "2d", "{%5, %6}", "r"(__x), "r"(__y))
//: surf3Dread surf3Dwrite
__HIP_SURFACE(surf3D, (int __x, int __y, int __z), "3d", "{%5, %6, %7, %7}", "r"(__x), "r"(__y), "r"(__z))
//: surf1DLayeredread surf1DLayeredwrite
__HIP_SURFACE(surf1DLayered, (int __x, int __layer), "a1d", "{%5, %6}", "r"(__layer), "r"(__x))
//: surf2DLayeredread surf2DLayeredwrite
__HIP_SURFACE(surf2DLayered, (int __x, int __y, int __layer), "a2d", "{%5, %6, %7, %7}", "r"(__layer), "r"(__x), "r"(__y))
//: surfCubemapread surfCubemapwrite
__HIP_SURFACE(surfCubemap, (int __x, int __y, int __face), "a2d", "{%5, %6, %7, %7}", "r"(__face), "r"(__x), "r"(__y))
//: surfCubemapLayeredread surfCubemapLayeredwrite
__HIP_SURFACE(surfCubemapLayered, (int __x, int __y, int __face), "a2d", "{%5, %6, %7, %7}", "r"(__face), "r"(__x), "r"(__y))
