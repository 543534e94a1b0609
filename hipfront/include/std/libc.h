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
// The host's alone. They are declared so that a launch can deduce from their results.
//: atoi
extern "C" int atoi(const char *);
namespace std { using ::atoi; }
//: atol
extern "C" long atol(const char *);
namespace std { using ::atol; }
//: atoll
extern "C" long long atoll(const char *);
namespace std { using ::atoll; }
//: atof
extern "C" double atof(const char *);
namespace std { using ::atof; }
//: strtol
extern "C" long strtol(const char *, char **, int);
namespace std { using ::strtol; }
//: strtoul
extern "C" unsigned long strtoul(const char *, char **, int);
namespace std { using ::strtoul; }
//: strtod
extern "C" double strtod(const char *, char **);
namespace std { using ::strtod; }
