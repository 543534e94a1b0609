// The part of the C library that device code has, under std.
//: printf
namespace std { using ::printf; }
//: memcpy
namespace std { using ::memcpy; }
//: memset
namespace std { using ::memset; }
//: malloc
namespace std { using ::malloc; }
//: free
namespace std { using ::free; }
//: abort
namespace std { using ::abort; }
