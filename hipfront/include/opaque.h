// What stands in for each header in opaque.txt: the names that programs get from such headers without asking.
#pragma once
#pragma hipfront opaque
#include "initializer_list"
#include "limits"
#pragma hipfront library "std/utility.h"
#include "stdlib.h"
#include "std/implicit.h"
