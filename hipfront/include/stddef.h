#pragma once
#pragma hipfront library "std/types.h"
namespace std {}
#ifndef NULL
#define NULL __null
#endif
#define offsetof(type, member) __builtin_offsetof(type, member)
