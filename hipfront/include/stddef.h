#pragma once
#pragma hipfront library "std/types.h"
namespace std {}
