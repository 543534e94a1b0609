// Conversions with a stated rounding: to nearest even (rn), down (rd), up (ru) and towards zero (rz).
// Those to integers saturate.
//: __float2int_rn
__HIP_CONVERSION(int, __float2int_rn, float, __nvvm_f2i_rn)
//: __float2int_rd
__HIP_CONVERSION(int, __float2int_rd, float, __nvvm_f2i_rm)
//: __float2int_ru
__HIP_CONVERSION(int, __float2int_ru, float, __nvvm_f2i_rp)
//: __float2int_rz
__HIP_CONVERSION(int, __float2int_rz, float, __nvvm_f2i_rz)
//: __float2uint_rn
__HIP_CONVERSION(unsigned, __float2uint_rn, float, __nvvm_f2ui_rn)
//: __float2uint_rd
__HIP_CONVERSION(unsigned, __float2uint_rd, float, __nvvm_f2ui_rm)
//: __float2uint_ru
__HIP_CONVERSION(unsigned, __float2uint_ru, float, __nvvm_f2ui_rp)
//: __float2uint_rz
__HIP_CONVERSION(unsigned, __float2uint_rz, float, __nvvm_f2ui_rz)
//: __float2ll_rn
__HIP_CONVERSION(long long, __float2ll_rn, float, __nvvm_f2ll_rn)
//: __float2ll_rd
__HIP_CONVERSION(long long, __float2ll_rd, float, __nvvm_f2ll_rm)
//: __float2ll_ru
__HIP_CONVERSION(long long, __float2ll_ru, float, __nvvm_f2ll_rp)
//: __float2ll_rz
__HIP_CONVERSION(long long, __float2ll_rz, float, __nvvm_f2ll_rz)
//: __float2ull_rn
__HIP_CONVERSION(unsigned long long, __float2ull_rn, float, __nvvm_f2ull_rn)
//: __float2ull_rd
__HIP_CONVERSION(unsigned long long, __float2ull_rd, float, __nvvm_f2ull_rm)
//: __float2ull_ru
__HIP_CONVERSION(unsigned long long, __float2ull_ru, float, __nvvm_f2ull_rp)
//: __float2ull_rz
__HIP_CONVERSION(unsigned long long, __float2ull_rz, float, __nvvm_f2ull_rz)
//: __int2float_rn
__HIP_CONVERSION(float, __int2float_rn, int, __nvvm_i2f_rn)
//: __int2float_rd
__HIP_CONVERSION(float, __int2float_rd, int, __nvvm_i2f_rm)
//: __int2float_ru
__HIP_CONVERSION(float, __int2float_ru, int, __nvvm_i2f_rp)
//: __int2float_rz
__HIP_CONVERSION(float, __int2float_rz, int, __nvvm_i2f_rz)
//: __uint2float_rn
__HIP_CONVERSION(float, __uint2float_rn, unsigned, __nvvm_ui2f_rn)
//: __uint2float_rd
__HIP_CONVERSION(float, __uint2float_rd, unsigned, __nvvm_ui2f_rm)
//: __uint2float_ru
__HIP_CONVERSION(float, __uint2float_ru, unsigned, __nvvm_ui2f_rp)
//: __uint2float_rz
__HIP_CONVERSION(float, __uint2float_rz, unsigned, __nvvm_ui2f_rz)
//: __ll2float_rn
__HIP_CONVERSION(float, __ll2float_rn, long long, __nvvm_ll2f_rn)
//: __ll2float_rd
__HIP_CONVERSION(float, __ll2float_rd, long long, __nvvm_ll2f_rm)
//: __ll2float_ru
__HIP_CONVERSION(float, __ll2float_ru, long long, __nvvm_ll2f_rp)
//: __ll2float_rz
__HIP_CONVERSION(float, __ll2float_rz, long long, __nvvm_ll2f_rz)
//: __ull2float_rn
__HIP_CONVERSION(float, __ull2float_rn, unsigned long long, __nvvm_ull2f_rn)
//: __ull2float_rd
__HIP_CONVERSION(float, __ull2float_rd, unsigned long long, __nvvm_ull2f_rm)
//: __ull2float_ru
__HIP_CONVERSION(float, __ull2float_ru, unsigned long long, __nvvm_ull2f_rp)
//: __ull2float_rz
__HIP_CONVERSION(float, __ull2float_rz, unsigned long long, __nvvm_ull2f_rz)
//: __double2int_rn
__HIP_CONVERSION(int, __double2int_rn, double, __nvvm_d2i_rn)
//: __double2int_rd
__HIP_CONVERSION(int, __double2int_rd, double, __nvvm_d2i_rm)
//: __double2int_ru
__HIP_CONVERSION(int, __double2int_ru, double, __nvvm_d2i_rp)
//: __double2int_rz
__HIP_CONVERSION(int, __double2int_rz, double, __nvvm_d2i_rz)
//: __double2uint_rn
__HIP_CONVERSION(unsigned, __double2uint_rn, double, __nvvm_d2ui_rn)
//: __double2uint_rd
__HIP_CONVERSION(unsigned, __double2uint_rd, double, __nvvm_d2ui_rm)
//: __double2uint_ru
__HIP_CONVERSION(unsigned, __double2uint_ru, double, __nvvm_d2ui_rp)
//: __double2uint_rz
__HIP_CONVERSION(unsigned, __double2uint_rz, double, __nvvm_d2ui_rz)
//: __double2ll_rn
__HIP_CONVERSION(long long, __double2ll_rn, double, __nvvm_d2ll_rn)
//: __double2ll_rd
__HIP_CONVERSION(long long, __double2ll_rd, double, __nvvm_d2ll_rm)
//: __double2ll_ru
__HIP_CONVERSION(long long, __double2ll_ru, double, __nvvm_d2ll_rp)
//: __double2ll_rz
__HIP_CONVERSION(long long, __double2ll_rz, double, __nvvm_d2ll_rz)
//: __double2ull_rn
__HIP_CONVERSION(unsigned long long, __double2ull_rn, double, __nvvm_d2ull_rn)
//: __double2ull_rd
__HIP_CONVERSION(unsigned long long, __double2ull_rd, double, __nvvm_d2ull_rm)
//: __double2ull_ru
__HIP_CONVERSION(unsigned long long, __double2ull_ru, double, __nvvm_d2ull_rp)
//: __double2ull_rz
__HIP_CONVERSION(unsigned long long, __double2ull_rz, double, __nvvm_d2ull_rz)
//: __int2double_rn
__HIP_CONVERSION(double, __int2double_rn, int, __nvvm_i2d_rn)
//: __uint2double_rn
__HIP_CONVERSION(double, __uint2double_rn, unsigned, __nvvm_ui2d_rn)
//: __ll2double_rn
__HIP_CONVERSION(double, __ll2double_rn, long long, __nvvm_ll2d_rn)
//: __ll2double_rd
__HIP_CONVERSION(double, __ll2double_rd, long long, __nvvm_ll2d_rm)
//: __ll2double_ru
__HIP_CONVERSION(double, __ll2double_ru, long long, __nvvm_ll2d_rp)
//: __ll2double_rz
__HIP_CONVERSION(double, __ll2double_rz, long long, __nvvm_ll2d_rz)
//: __ull2double_rn
__HIP_CONVERSION(double, __ull2double_rn, unsigned long long, __nvvm_ull2d_rn)
//: __ull2double_rd
__HIP_CONVERSION(double, __ull2double_rd, unsigned long long, __nvvm_ull2d_rm)
//: __ull2double_ru
__HIP_CONVERSION(double, __ull2double_ru, unsigned long long, __nvvm_ull2d_rp)
//: __ull2double_rz
__HIP_CONVERSION(double, __ull2double_rz, unsigned long long, __nvvm_ull2d_rz)
//: __double2float_rn
__HIP_CONVERSION(float, __double2float_rn, double, __nvvm_d2f_rn)
//: __double2float_rd
__HIP_CONVERSION(float, __double2float_rd, double, __nvvm_d2f_rm)
//: __double2float_ru
__HIP_CONVERSION(float, __double2float_ru, double, __nvvm_d2f_rp)
//: __double2float_rz
__HIP_CONVERSION(float, __double2float_rz, double, __nvvm_d2f_rz)
