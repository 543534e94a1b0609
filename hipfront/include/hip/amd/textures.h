// AMD's textures and surfaces. An object points at the descriptor of an image, and a texture's sampler follows that.
//: hipChannelFormatDesc
struct hipChannelFormatDesc { int x, y, z, w; hipChannelFormatKind f; };
//: surfaceReference
struct surfaceReference { hipSurfaceObject_t surfaceObject; };
//: textureReference
struct textureReference {
  int normalized;
  hipTextureReadMode readMode;
  hipTextureFilterMode filterMode;
  hipTextureAddressMode addressMode[3];
  hipChannelFormatDesc channelDesc;
  int sRGB;
  unsigned maxAnisotropy;
  hipTextureFilterMode mipmapFilterMode;
  float mipmapLevelBias, minMipmapLevelClamp, maxMipmapLevelClamp;
  hipTextureObject_t textureObject;
  int numChannels;
  hipArray_Format format;
};
//: texture
// The attribute puts a reference on the device, where the host's runtime fills it in when it binds an image.
template <class _Tp, int _Kind = 1, hipTextureReadMode _Mode = hipReadModeElementType>
struct __attribute__((device_builtin_texture_type)) texture : textureReference {
  constexpr texture(int = 0, hipTextureFilterMode = hipFilterModePoint, hipTextureAddressMode = hipAddressModeClamp,
                    hipChannelFormatDesc = {})
      : textureReference() {}
};
//: __hip_read_as
// What a reference to a texture of _Tp gives, as a vector of _Count lanes if that is not 0.
template <class _Tp, hipTextureReadMode _Mode, int _Count = __is_class(_Tp) * __hip_channels<_Tp>::__count>
__device__ inline auto __hip_read_as() {
  if constexpr (_Count) return HIP_vector_type<decltype(__hip_read_as<typename __hip_channels<_Tp>::__lane, _Mode>()), _Count>();
  else if constexpr (_Mode == hipReadModeElementType) return _Tp();
  else return 0.0f;
}
//: __HIP_FETCH_REFERENCE
// `kind` is the value of hipTextureType1D or one of its kin.
#define __HIP_FETCH_REFERENCE(name, kind, texel, ...) \
  template <class _Tp, hipTextureReadMode _Mode> __device__ inline auto name(texture<_Tp, kind, _Mode> __reference, __VA_ARGS__) { \
    const hipTextureObject_t __t = __reference.textureObject; \
    return __hip_from_texel<decltype(__hip_read_as<_Tp, _Mode>())>(texel); \
  }
//: __HIP_FETCH_BOTH
#define __HIP_FETCH_BOTH(name, kind, ...) __HIP_FETCH(name, __VA_ARGS__) __HIP_FETCH_REFERENCE(name, kind, __VA_ARGS__)
//: __HIP_SAMPLE
#define __HIP_SAMPLE(function, ...) function((__hip_descriptor)__t, (__hip_descriptor)__t + 12, __VA_ARGS__)
//: tex1Dfetch
__HIP_FETCH_BOTH(tex1Dfetch, 1, __ockl_image_load_1Db((__hip_descriptor)__t, __x), int __x)
//: tex1D
__HIP_FETCH_BOTH(tex1D, 1, __HIP_SAMPLE(__ockl_image_sample_1D, __x),
                 float __x)
//: tex1DLod
__HIP_FETCH_BOTH(tex1DLod, 1, __HIP_SAMPLE(__ockl_image_sample_lod_1D, __x, __level),
                 float __x, float __level)
//: tex1DGrad
__HIP_FETCH_BOTH(tex1DGrad, 1, __HIP_SAMPLE(__ockl_image_sample_grad_1D, __x, __dx, __dy),
                 float __x, float __dx, float __dy)
//: tex2D
__HIP_FETCH_BOTH(tex2D, 2, __HIP_SAMPLE(__ockl_image_sample_2D, (__hip_float2{__x, __y})),
                 float __x, float __y)
//: tex2DLod
__HIP_FETCH_BOTH(tex2DLod, 2, __HIP_SAMPLE(__ockl_image_sample_lod_2D, (__hip_float2{__x, __y}), __level),
                 float __x, float __y, float __level)
//: tex2DGrad
__HIP_FETCH_BOTH(tex2DGrad, 2, __HIP_SAMPLE(__ockl_image_sample_grad_2D, (__hip_float2{__x, __y}), (__hip_float2{__dx.x, __dx.y}), (__hip_float2{__dy.x, __dy.y})),
                 float __x, float __y, float2 __dx, float2 __dy)
//: tex3D
__HIP_FETCH_BOTH(tex3D, 3, __HIP_SAMPLE(__ockl_image_sample_3D, (__hip_float4{__x, __y, __z, 0})),
                 float __x, float __y, float __z)
//: tex3DLod
__HIP_FETCH_BOTH(tex3DLod, 3, __HIP_SAMPLE(__ockl_image_sample_lod_3D, (__hip_float4{__x, __y, __z, 0}), __level),
                 float __x, float __y, float __z, float __level)
//: tex3DGrad
// As with AMD's header, an object's second gradient serves for both.
__HIP_FETCH(tex3DGrad, __HIP_SAMPLE(__ockl_image_sample_grad_3D, (__hip_float4{__x, __y, __z, 0}), (__hip_float4{__dy.x, __dy.y, __dy.z, 0}), (__hip_float4{__dy.x, __dy.y, __dy.z, 0})),
            float __x, float __y, float __z, float4 __dx, float4 __dy)
__HIP_FETCH_REFERENCE(tex3DGrad, 3, __HIP_SAMPLE(__ockl_image_sample_grad_3D, (__hip_float4{__x, __y, __z, 0}), (__hip_float4{__dx.x, __dx.y, __dx.z, 0}), (__hip_float4{__dy.x, __dy.y, __dy.z, 0})),
                      float __x, float __y, float __z, float4 __dx, float4 __dy)
//: tex1DLayered
__HIP_FETCH_BOTH(tex1DLayered, 0xF1, __HIP_SAMPLE(__ockl_image_sample_1Da, (__hip_float2{__x, float(__layer)})),
                 float __x, int __layer)
//: tex1DLayeredLod
// As with AMD's header, an object's level is passed over.
__HIP_FETCH(tex1DLayeredLod, __HIP_SAMPLE(__ockl_image_sample_1Da, (__hip_float2{__x, float(__layer)})),
            float __x, int __layer, float __level)
__HIP_FETCH_REFERENCE(tex1DLayeredLod, 0xF1, __HIP_SAMPLE(__ockl_image_sample_lod_1Da, (__hip_float2{__x, float(__layer)}), __level),
                      float __x, int __layer, float __level)
//: tex1DLayeredGrad
__HIP_FETCH_BOTH(tex1DLayeredGrad, 0xF1, __HIP_SAMPLE(__ockl_image_sample_grad_1Da, (__hip_float2{__x, float(__layer)}), __dx, __dy),
                 float __x, int __layer, float __dx, float __dy)
//: tex2DLayered
__HIP_FETCH_BOTH(tex2DLayered, 0xF2, __HIP_SAMPLE(__ockl_image_sample_2Da, (__hip_float4{__x, __y, float(__layer), 0})),
                 float __x, float __y, int __layer)
//: tex2DLayeredLod
// As with AMD's header, an object's level is passed over.
__HIP_FETCH(tex2DLayeredLod, __HIP_SAMPLE(__ockl_image_sample_2Da, (__hip_float4{__x, __y, float(__layer), 0})),
            float __x, float __y, int __layer, float __level)
__HIP_FETCH_REFERENCE(tex2DLayeredLod, 0xF2, __HIP_SAMPLE(__ockl_image_sample_lod_2Da, (__hip_float4{__x, __y, float(__layer), 0}), __level),
                      float __x, float __y, int __layer, float __level)
//: tex2DLayeredGrad
__HIP_FETCH_BOTH(tex2DLayeredGrad, 0xF2, __HIP_SAMPLE(__ockl_image_sample_grad_2Da, (__hip_float4{__x, __y, float(__layer), 0}), (__hip_float2{__dx.x, __dx.y}), (__hip_float2{__dy.x, __dy.y})),
                 float __x, float __y, int __layer, float2 __dx, float2 __dy)
//: texCubemap
__HIP_FETCH_BOTH(texCubemap, 0x0C, __HIP_SAMPLE(__ockl_image_sample_CM, (__hip_float4{__x, __y, __z, 0})),
                 float __x, float __y, float __z)
//: texCubemapLod
__HIP_FETCH_BOTH(texCubemapLod, 0x0C, __HIP_SAMPLE(__ockl_image_sample_lod_CM, (__hip_float4{__x, __y, __z, 0}), __level),
                 float __x, float __y, float __z, float __level)
//: texCubemapGrad
// The device library has no such function, and AMD's header gives zero.
__HIP_FETCH_BOTH(texCubemapGrad, 0x0C, __hip_float4(),
                 float __x, float __y, float __z, float4 __dx, float4 __dy)
//: texCubemapLayered
__HIP_FETCH_BOTH(texCubemapLayered, 0xFC, __HIP_SAMPLE(__ockl_image_sample_CMa, (__hip_float4{__x, __y, __z, float(__layer)})),
                 float __x, float __y, float __z, int __layer)
//: texCubemapLayeredLod
__HIP_FETCH_BOTH(texCubemapLayeredLod, 0xFC, __HIP_SAMPLE(__ockl_image_sample_lod_CMa, (__hip_float4{__x, __y, __z, float(__layer)}), __level),
                 float __x, float __y, float __z, int __layer, float __level)
//: texCubemapLayeredGrad
// The device library has no such function, and AMD's header gives zero.
__HIP_FETCH_BOTH(texCubemapLayeredGrad, 0xFC, __hip_float4(),
                 float __x, float __y, float __z, int __layer, float4 __dx, float4 __dy)
//: tex2Dgather
__device__ inline __hip_float4 __hip_gather(hipTextureObject_t __t, __hip_float2 __at, int __channel) {
  return __channel == 1   ? __HIP_SAMPLE(__ockl_image_gather4g_2D, __at)
         : __channel == 2 ? __HIP_SAMPLE(__ockl_image_gather4b_2D, __at)
         : __channel == 3 ? __HIP_SAMPLE(__ockl_image_gather4a_2D, __at)
                          : __HIP_SAMPLE(__ockl_image_gather4r_2D, __at);
}
// As with AMD's header, an object's channels count from 1, and any other number is the fourth.
__HIP_FETCH(tex2Dgather, (__hip_gather(__t, {__x, __y}, __channel >= 1 && __channel <= 3 ? __channel - 1 : 3)),
            float __x, float __y, int __channel = 0)
template <class _Tp, hipTextureReadMode _Mode>
__device__ inline auto tex2Dgather(texture<_Tp, 2, _Mode> __reference, float __x, float __y, int __channel = 0) {
  return __hip_from_texel<decltype(__hip_read_as<_Tp, _Mode, 4>())>(__hip_gather(__reference.textureObject, {__x, __y}, __channel));
}
//: __hip_to_texel
template <class _Tp> __device__ inline __hip_float4 __hip_to_texel(_Tp __value) {
  __hip_check_texel<_Tp>();
  typename __hip_channels<_Tp>::__lane __lanes[4] = {};
  __builtin_memcpy(__lanes, &__value, sizeof __value);
  if constexpr (sizeof *__lanes == 4) return __builtin_bit_cast(__hip_float4, __lanes);
  else return __builtin_bit_cast(__hip_float4, (__hip_int4{__lanes[0], __lanes[1], __lanes[2], __lanes[3]}));
}
//: __hip_column
// From a count of bytes along a row to one of texels. The numbers of HSA's channel types and channel orders choose,
// from these strings, the bytes in a channel and the channels in a texel.
__device__ inline int __hip_column(int __bytes, int __type, int __order) {
  const auto __divided = [](int __n, char __digit) { return __digit == '3' ? __n / 3 : __n >> (__digit - '0') / 2; };
  return __divided(__divided(__bytes, "1212322212412424"[__type]), "11223234444434441111"[__order]);
}
//: __HIP_SURFACE
// `at` is the arguments that say where, made of `__x` and of the parameters in `...`.
#define __HIP_LIST(...) __VA_ARGS__
#define __HIP_SURFACE(name, type, order, load, store, at, ...) \
  template <class _Tp> __device__ inline void name##read(_Tp *__out, hipSurfaceObject_t __s, __VA_ARGS__, int = 0) { \
    const __hip_descriptor __image = (__hip_descriptor)__s; \
    __x = __hip_column(__x, type(__image), order(__image)); \
    *__out = __hip_from_texel<_Tp>(load(__image, __HIP_LIST at)); \
  } \
  template <class _Tp> __device__ inline void name##write(_Tp __value, hipSurfaceObject_t __s, __VA_ARGS__) { \
    const __hip_descriptor __image = (__hip_descriptor)__s; \
    __x = __hip_column(__x, type(__image), order(__image)); \
    store(__image, __HIP_LIST at, __hip_to_texel(__value)); \
  }
//: surf1Dread surf1Dwrite
__HIP_SURFACE(surf1D, __ockl_image_channel_data_type_1D, __ockl_image_channel_order_1D, __ockl_image_load_1D,
              __ockl_image_store_1D, (__x), int __x)
//: surf2Dread surf2Dwrite
__HIP_SURFACE(surf2D, __ockl_image_channel_data_type_2D, __ockl_image_channel_order_2D, __ockl_image_load_2D,
              __ockl_image_store_2D, (__hip_int2{__x, __y}), int __x, int __y)
//: surf3Dread surf3Dwrite
__HIP_SURFACE(surf3D, __ockl_image_channel_data_type_3D, __ockl_image_channel_order_3D, __ockl_image_load_3D,
              __ockl_image_store_3D, (__hip_int4{__x, __y, __z, 0}), int __x, int __y, int __z)
//: surf1DLayeredread surf1DLayeredwrite
__HIP_SURFACE(surf1DLayered, __ockl_image_channel_data_type_1D, __ockl_image_channel_order_1D, __ockl_image_load_lod_1D,
              __ockl_image_store_lod_1D, (__x, __layer), int __x, int __layer)
//: surf2DLayeredread surf2DLayeredwrite
__HIP_SURFACE(surf2DLayered, __ockl_image_channel_data_type_2D, __ockl_image_channel_order_2D, __ockl_image_load_lod_2D,
              __ockl_image_store_lod_2D, (__hip_int2{__x, __y}, __layer), int __x, int __y, int __layer)
//: surfCubemapread surfCubemapwrite
__HIP_SURFACE(surfCubemap, __ockl_image_channel_data_type_2D, __ockl_image_channel_order_2D, __ockl_image_load_CM,
              __ockl_image_store_CM, (__hip_int2{__x, __y}, __face), int __x, int __y, int __face)
//: surfCubemapLayeredread surfCubemapLayeredwrite
__HIP_SURFACE(surfCubemapLayered, __ockl_image_channel_data_type_2D, __ockl_image_channel_order_2D, __ockl_image_load_lod_CM,
              __ockl_image_store_lod_CM, (__hip_int2{__x, __y}, __face, __layer), int __x, int __y, int __face, int __layer)
