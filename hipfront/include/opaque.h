// What stands in for each header in opaque.txt: the names that programs get from such headers without asking.
#pragma once
#pragma hipfront opaque
#include "array"
#include "limits"
#include "stdlib.h"
#pragma hipfront library "std/algorithm.h"
