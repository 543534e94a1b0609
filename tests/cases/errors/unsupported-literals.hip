__device__ int suffixed = 'a'_code;
__device__ const void *mixed = u"a" U"b";
