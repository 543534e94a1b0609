//: half
typedef __half half;
//: half2
typedef __half2 half2;
