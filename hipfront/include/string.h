#pragma once
#pragma hipfront opaque
#include "stddef.h"
#pragma hipfront library "hip/runtime/libc.h" "std/libc.h"
