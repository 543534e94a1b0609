//: __half
#define __HIPFRONT_NO_HALF_CONVERSIONS
